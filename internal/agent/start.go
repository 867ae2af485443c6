package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/memory"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/session"
)

var (
	// ErrInactive means that an agent is switched off.
	ErrInactive = errors.New("is not active")
	// ErrBadTask means that a task cannot be run as it is.
	ErrBadTask = errors.New("the task cannot be run")
	// ErrTooLarge means that a task's text is past the limit.
	ErrTooLarge = errors.New("the task is too large")
)

const maxTask = 4 << 20

// Task asks an agent or a workflow to do something.
type Task struct {
	// Agent is an agent's name, or from [event.WorkflowRef].
	Agent       string
	Message     string
	Input       json.RawMessage
	Attachments []Attachment
	// MemoryKey is what $memory_key gives. It names the conversation, if the agent has memory.
	MemoryKey string
	// History takes the place of memory, so it goes with Fresh.
	History History
	// Chat makes the task a message in a chat. The never_send in Policy then adds to the agent's.
	Chat *event.Chat
	// Trigger is the way it came in, and Caller the user it runs as.
	Trigger, Caller string
	// IdempotencyKey makes all of a caller's tasks that carry it one run.
	IdempotencyKey string

	// Test runs a definition that the caller may change, even if it is inactive. Only and
	// Vars are those of [event.RunQueued].
	Test bool
	Only string
	Vars map[string]json.RawMessage

	// Script and Revision are for a Policy with a Rehearsal. Revision, unless it is zero, is the one to run.
	Script   *Script
	Revision int64

	// The rest is for triggers. Of Policy, the agent's own settings are filled in.
	Source *event.Source
	Policy event.Policy
	// DedupeKey is like IdempotencyKey, but of a repeat only Fingerprint need be the same.
	DedupeKey, Fingerprint []byte
	// Fresh leaves the agent's own memory.key unused.
	Fresh bool
	// Also commits with the run.
	Also func(tx *db.Tx, runID string) error
}

// Start queues a run on the current definitions, and returns its id once it
// cannot be lost.
func (r *Runner) Start(ctx context.Context, task Task) (string, error) {
	dedupeKey, fingerprint, err := task.identity()
	if err != nil {
		return "", err
	}
	if dedupeKey != nil {
		// A repeat gets its run even if the agent or a link has gone since.
		if id, err := r.engine.Earlier(ctx, dedupeKey, fingerprint); !errors.Is(err, run.ErrNotFound) {
			return id, err
		}
	}
	var chatUser string
	if task.Chat != nil {
		chatUser = task.Caller
	}
	if err := r.engine.Room(ctx, chatUser); err != nil {
		return "", err
	}
	req, err := r.requestOf(ctx, task)
	if err != nil {
		return "", badTask(err)
	}
	req.DedupeKey, req.Fingerprint, req.Also = dedupeKey, fingerprint, task.Also
	return r.engine.Start(ctx, &req)
}

func badTask(err error) error {
	if errors.Is(err, ErrRefused) {
		return fmt.Errorf("%w: %s", ErrBadTask, err.Error())
	}
	return err
}

// identity returns what makes a task's repeats one run, or nil without an
// idempotency key.
func (t *Task) identity() (dedupeKey, fingerprint []byte, err error) {
	if t.IdempotencyKey == "" {
		return t.DedupeKey, t.Fingerprint, nil
	}
	// Encoding it afresh makes the order of the input's keys irrelevant.
	input, err := json.Marshal(decoded(t.Input))
	parts := []string{t.IdempotencyKey, t.Message, string(input), t.MemoryKey}
	if t.Policy.Rehearsal != nil {
		parts = append(parts, "dry run")
	}
	for _, file := range t.Attachments {
		parts = append(parts, file.URL, file.Name, file.ContentType, string(file.Data))
	}
	return db.Hash(t.Caller, t.Agent, t.IdempotencyKey), db.Hash(append(parts, t.History.parts()...)...), err
}

func (r *Runner) requestOf(ctx context.Context, task Task) (req run.Request, err error) {
	if len(task.Message)+len(task.Input)+task.History.size() >= maxTask {
		return req, fmt.Errorf("%w: its message and input reach %d MiB; attach large texts instead", ErrTooLarge, maxTask>>20)
	}
	a, err := r.runnable(ctx, task.Agent, task.Caller)
	if err != nil {
		return req, err
	}
	if a.step != "" {
		return req, fmt.Errorf("workflow %q %w", a.flow.Name+"/"+a.step, catalog.ErrNotFound)
	}
	if err := principal.NeedScopes(ctx, "starting "+a.Name, a.TokenScopes...); err != nil {
		return req, err
	}
	if task.Test {
		if a, err = r.underTest(ctx, a, task); err != nil {
			return req, err
		}
	}
	if task.Policy.Rehearsal != nil {
		if a, err = r.rehearsed(ctx, a, task); err != nil {
			return req, err
		}
	}
	secrets, err := r.vault.For(ctx, task.Caller)
	if err != nil {
		return req, err
	}
	// A secret that a user pastes reaches neither the model nor the journal.
	queued := event.RunQueued{Message: secrets.Scrub(task.Message), Only: task.Only, Vars: maps.Clone(task.Vars), Policy: task.Policy}
	scrubbed := func(data json.RawMessage) json.RawMessage {
		if data != nil {
			if data = []byte(secrets.Scrub(string(data))); !json.Valid(data) {
				err = fmt.Errorf("%w: its input holds a secret outside a string", ErrBadTask)
			}
		}
		return data
	}
	if queued.Input = scrubbed(task.Input); task.Source != nil {
		queued.Source = &event.Source{Name: task.Source.Name, Event: scrubbed(task.Source.Event)}
	}
	for name, value := range queued.Vars {
		queued.Vars[name] = scrubbed(value)
	}
	if err != nil {
		return req, err
	}
	if queued.Chat = task.Chat; task.Chat == nil && (!task.Fresh || task.MemoryKey != "") {
		if queued.MemoryKey, err = a.keyFor(task.MemoryKey, &queued); err != nil {
			return req, err
		}
	}
	// This only has the task count as not empty. attach fills it in.
	if queued.Attachments = make([]event.Attachment, len(task.Attachments)); task.Policy.Rehearsal != nil && task.Policy.Rehearsal.ForkOf != "" {
		queued.Attachments = make([]event.Attachment, 1)
	}
	if req, err = r.requestFor(ctx, a, queued, ""); err != nil {
		return req, err
	}
	req.Trigger, req.RunAs, req.Task.Attachments = task.Trigger, task.Caller, nil
	if task.Chat != nil {
		joinChat(&req, task.Policy.NeverSend, secrets)
	}
	if a.Memory.On() {
		at := memory.Address{Caller: task.Caller, Channel: task.Policy.Channel, Key: queued.MemoryKey}
		if err := r.join(ctx, a, &req, at, session.Session{}); err != nil {
			return req, err
		}
	}
	if err := r.attach(ctx, a, &req, task.Attachments, secrets); err != nil {
		return req, err
	}
	if err := r.keepScript(ctx, &req, task.Script, secrets); err != nil {
		return req, err
	}
	err = r.keepHistory(ctx, a, &req, task.History, secrets)
	return req, err
}

// underTest returns an active copy of a, for whoever may change it.
func (r *Runner) underTest(ctx context.Context, a *compiled, task Task) (*compiled, error) {
	user, err := r.people.User(ctx, task.Caller)
	switch {
	case err != nil:
		return nil, err
	case !a.entry.ChangesFor(user):
		return nil, fault.Forbidden("only those who may change %s can test it", a.Name)
	case task.Only != "" && a.flow.Step(task.Only) == nil:
		return nil, fmt.Errorf("%w: workflow %q has no step named %q", ErrBadTask, a.Name, task.Only)
	}
	active := a.activated()
	if task.Only != "" {
		active.input = nil // One step may need only part of it.
	}
	return active, nil
}

// activated returns a copy that is switched on.
func (a *compiled) activated() *compiled {
	active, def := *a, *a.Agent
	def.Active, active.Agent = true, &def
	return &active
}

// keyFor returns the run's memory key. An agent that remembers nothing keeps a given one too,
// since a fixed argument may read it to tie a call to the customer.
func (a *compiled) keyFor(given string, task *event.RunQueued) (string, error) {
	if given = strings.TrimSpace(given); given != "" || !a.Memory.On() {
		return given, nil
	}
	key, err := a.memoryKey.Render(a.scope("", task))
	if err != nil {
		return "", fmt.Errorf("%w: the agent's memory.key: %w", ErrBadTask, err)
	}
	return strings.TrimSpace(key), nil
}

// requestFor checks that an agent can take a task. inherited is the model for an
// agent that names none, if the deployment has no default.
func (r *Runner) requestFor(ctx context.Context, a *compiled, task event.RunQueued, inherited string) (req run.Request, err error) {
	if string(task.Input) == "null" {
		task.Input = nil
	}
	if !a.Active {
		return req, fmt.Errorf("%s %q %w; set active: true to run it", a.Kind, a.Name, ErrInactive)
	}
	if a.input != nil {
		if err := a.input.Validate([]byte(cmp.Or(string(task.Input), "{}"))); err != nil {
			return req, fmt.Errorf("%w: the input does not fit workflow %q: %w", ErrBadTask, a.Name, err)
		}
	}
	if !a.isWorkflow() && strings.TrimSpace(task.Message) == "" && task.Input == nil && len(task.Attachments) == 0 && task.Chat == nil {
		return req, fmt.Errorf("%w: give a message, an input or an attachment", ErrBadTask)
	}
	if !a.instructions.Static() {
		if _, err := a.instructions.Render(a.scope("", &task)); err != nil {
			return req, fmt.Errorf("%w: the agent's instructions: %w", ErrBadTask, err)
		}
	}
	given := task.Policy
	task.Identity, task.Policy.NeverSend, task.Policy.Notify, task.Policy.Unvetted = a.Identity, a.neverSend, a.notices(), a.builders != nil
	if given.Rehearsal != nil {
		// Whoever wrote a script steers the run too, and a fork holds what its original may not send.
		task.Policy.Notify, task.Policy.Unvetted = nil, given.Unvetted || task.Policy.Unvetted
		task.Policy.NeverSend = slices.Compact(slices.Sorted(slices.Values(slices.Concat(given.NeverSend, a.neverSend))))
	}
	req = run.Request{Agent: a.ref, AgentVersion: a.entry.Version, Revision: a.revision, Model: a.modelIn(given.Rehearsal), Task: task}
	if req.Model == "" && !a.isWorkflow() {
		if req.Model, err = r.connections.Default(ctx); err != nil && inherited != "" {
			req.Model, err = inherited, nil
		}
	}
	return req, err
}
