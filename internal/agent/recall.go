package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/memory"
	"errand/internal/model"
	"errand/internal/redact"
	"errand/internal/run"
	"errand/internal/session"
	"errand/internal/spec"
)

// ErrNoMemory means that an agent's memory is off.
var ErrNoMemory = errors.New("has no memory")

// usualBytesPerToken turns memory.max_tokens into a size.
const usualBytesPerToken = 4

// Memory returns what an agent, or a workflow, remembers at an address. Its Agent is a ref.
func (r *Runner) Memory(ctx context.Context, at memory.Address) (*memory.Memory, error) {
	a, err := r.runnable(ctx, at.Agent, at.Caller)
	if err != nil {
		return nil, err
	}
	return r.memoryOf(a, at)
}

// Redactor returns what removes an agent's never_send. It may be nil.
func (r *Runner) Redactor(ctx context.Context, agent string) (*redact.Redactor, error) {
	a, err := r.current(ctx, agent)
	if err != nil {
		return nil, err
	}
	return redact.New(a.neverSend)
}

// address returns where the run's memory under a key is, but for whose it is.
func (w *work) address(key string) memory.Address {
	task := w.journal.Task
	at := memory.Address{Caller: w.journal.RunAs, Channel: task.Policy.Channel, Key: key}
	// A saved agent is in the workflow whose step it is.
	if at.Workflow, _ = event.SplitRef(w.journal.Agent); at.Workflow == "" && task.Ancestors != nil {
		at.Workflow, _ = event.SplitRef(task.Ancestors[len(task.Ancestors)-1].Agent)
	}
	return at
}

// join has a request take its turn in the conversation at an address, if that has a key.
// Its attachments, which are in the session from, are copied there.
func (r *Runner) join(ctx context.Context, a *compiled, req *run.Request, at memory.Address, from session.Session) error {
	if strings.TrimSpace(at.Key) == "" {
		return nil
	}
	m, err := r.memoryOf(a, at)
	if err != nil {
		return err
	}
	req.Session = m.Session()
	return r.copyAttachments(ctx, req, from)
}

func (r *Runner) memoryOf(a *compiled, at memory.Address) (*memory.Memory, error) {
	if !a.Memory.On() {
		return nil, fmt.Errorf("agent %q %w; add memory to its definition", a.Name, ErrNoMemory)
	}
	if at.Owner, at.Agent, at.Key = a.entry.Owner, a.ref, strings.TrimSpace(at.Key); a.flow != nil {
		at.Workflow = a.flow.Name
	}
	store := r.builtinMemory
	if a.Memory.Store == spec.StoreMongoDB && !sandboxed(at.Channel) {
		var err error
		if store, err = r.mongo.Store(*a.Memory.MongoDB); err != nil {
			return nil, err
		}
	}
	return memory.Open(store, a.Memory, at), nil
}

// openMemory finds the run's memory, and returns the settings of its window.
func (w *work) openMemory() (settings *spec.Memory, err error) {
	if w.journal.Task.Chat != nil {
		w.memory, settings, err = w.chatMemory()
		return settings, err
	}
	w.memory, err = w.memoryOf(w.agent, w.address(w.journal.Task.MemoryKey))
	return w.agent.Memory, err
}

// recall loads the window of earlier exchanges. The run has the session's turn,
// so no other run adds to them meanwhile.
func (w *work) recall(ctx context.Context) error {
	j := w.journal
	if j.Task.History != "" {
		if j.HasTurn { // A rehearsal's memory tools have a memory to work on.
			if _, err := w.openMemory(); err != nil {
				return w.unavailable(err)
			}
		}
		return w.recallHistory(context.WithoutCancel(ctx))
	}
	if !j.HasTurn {
		return nil
	}
	settings, err := w.openMemory()
	if err != nil {
		return w.unavailable(err)
	}
	// A store outside the journal has this run's own exchange if a crash came just
	// before the end.
	window := settings.Window
	exchanges, err := w.memory.Exchanges(ctx, memory.Newest, window+1)
	var cleared bool
	if err == nil && len(exchanges) > 0 {
		cleared, err = w.cleared(ctx)
	}
	if err != nil {
		return w.unavailable(err)
	}
	if cleared {
		return nil // The key now names another conversation, perhaps another person's.
	}
	exchanges = slices.DeleteFunc(exchanges, func(e memory.Exchange) bool { return e.ID == j.ID })
	for _, e := range slices.Backward(exchanges[:min(len(exchanges), window)]) {
		w.earlier, w.sending.through = append(w.earlier, e.Messages), e.Seq
	}
	// The last exchange stays whatever its size: the message may make no sense without it.
	if kept := latest(w.earlier, settings.MaxTokens*usualBytesPerToken); len(w.earlier) > 0 {
		w.earlier = w.earlier[len(w.earlier)-max(len(kept), 1):]
	}
	for _, exchange := range w.earlier {
		w.hasCutResult = w.hasCutResult || slices.ContainsFunc(exchange, mentionsCut)
	}
	return w.loadEarlierMedia(ctx)
}

// cleared reports whether the conversation was cleared after the run joined it.
func (w *work) cleared(ctx context.Context) (bool, error) {
	named, err := w.sessions.Find(ctx, w.memory.Session())
	if db.NotFound(err) {
		return true, nil
	}
	return err == nil && named.ID != w.journal.Session.ID, err
}

// unavailable deals with memory or knowledge that cannot be read. A new run fails
// at once with the cause. For one that has done work, or if the database is away, it returns err itself.
func (w *work) unavailable(err error) error {
	if interrupt := w.journal.Interrupted(); errors.Is(interrupt, run.ErrCancelled) {
		return nil
	} else if interrupt != nil {
		return interrupt
	}
	if run.Last[*event.ModelCall](w.journal, turnStep(1)) != nil || db.Away(err) {
		return err
	}
	return &halt{by: event.StopError, problem: err.Error()}
}

// remember stages the run's messages as an exchange, to commit with its end.
func (w *work) remember(ctx context.Context, messages []model.Message, end *event.RunEnded) error {
	// A message that failed before any reply might fail every later run too.
	if w.memory == nil || !w.keepsMemory() || len(messages) == 1 && end.Status != event.Cancelled {
		return nil
	}
	ctx = context.WithoutCancel(ctx)
	cleared, err := w.cleared(ctx)
	if cleared {
		return nil
	}
	var write memory.Write
	if err == nil {
		write, err = w.memory.Add(ctx, w.journal.ID, messages)
	}
	switch {
	case err == nil:
		w.journal.Do(write)
	case end.Status == event.Cancelled:
		w.log.Warn("a cancelled run was not remembered", "run", w.journal.ID, "error", err)
		return nil
	}
	return err
}
