package agent

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"errand/internal/event"
	"errand/internal/expr"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/secret"
	"errand/internal/spec"
)

// replayedModel stands where a model's name would in a turn that came from a script.
const replayedModel = "replay/recorded"

// sandboxPrefix starts the channel of a run whose memory is its own.
const sandboxPrefix = "sandbox/"

// Sandbox returns a [event.Policy.Channel] whose memory starts empty, is nobody's, and stays in
// Errand's own store.
func Sandbox(id string) string { return sandboxPrefix + id }

func sandboxed(channel string) bool { return strings.HasPrefix(channel, sandboxPrefix) }

// Script is what answers in place of tools and models in an [event.Rehearsal].
type Script struct {
	Results []spec.CannedResult `json:"results,omitempty"`
	// Replies and Past are by place and step. Past answers the call there, whatever its arguments.
	Replies map[string]spec.CannedReply  `json:"replies,omitempty"`
	Past    map[string]spec.CannedResult `json:"past,omitempty"`
	// Made are the calls that a fork's original made. No write among them is made again.
	Made []spec.CannedResult `json:"made,omitempty"`
	// Instructions replace those of the outermost run's agent.
	Instructions string `json:"instructions,omitempty"`
}

// DryRun returns the policy of a run whose reads are real and whose writes are only listed.
func DryRun() event.Policy { return event.Policy{Rehearsal: &event.Rehearsal{Mode: event.Dry}} }

// rehearsed returns the definition that a rehearsal runs. Whoever may change it may also
// run it switched off, as it once was, or with other instructions.
func (r *Runner) rehearsed(ctx context.Context, current *compiled, task Task) (a *compiled, err error) {
	if a = current; task.Revision != 0 {
		if a, err = r.at(ctx, task.Revision, task.Agent); err != nil {
			return nil, err
		}
	}
	user, err := r.people.User(ctx, task.Caller)
	switch {
	case err != nil:
		return nil, err
	case current.entry.ChangesFor(user) && user.Role.AtLeast(principal.Builder):
		a = a.activated()
	case task.Script != nil && task.Script.Instructions != "":
		return nil, fault.Forbidden("only those who may change %s can run it with other instructions", a.Name)
	case !current.Active:
		return current, nil
	}
	if task.Script != nil && task.Script.Instructions != "" {
		if a.isWorkflow() {
			return nil, fault.Invalid("a workflow has no instructions; change its steps, and then fork the run")
		}
		if _, err := expr.Compile(task.Script.Instructions, spec.RunVariables...); err != nil {
			return nil, fault.Invalid("the instructions: %w", err)
		}
	}
	return a, nil
}

// keepScript stores a script beside the journal, where descendants find it too.
func (r *Runner) keepScript(ctx context.Context, req *run.Request, script *Script, secrets *secret.Set) error {
	if req.Task.Policy.Rehearsal == nil {
		return nil
	}
	rehearsal := *req.Task.Policy.Rehearsal
	req.Task.Policy.Rehearsal = &rehearsal
	if rehearsal.ForkOf != "" {
		earlier, in, err := r.engine.Task(ctx, rehearsal.ForkOf)
		if err != nil {
			return err
		}
		req.Task.Attachments = earlier.Attachments
		if err := r.copyAttachments(ctx, req, in); err != nil {
			return err
		}
	}
	if script == nil {
		return nil
	}
	text, err := json.Marshal(script)
	if text = []byte(secrets.Scrub(string(text))); err == nil && !json.Valid(text) {
		return fmt.Errorf("%w: a canned result holds a secret outside a string", ErrBadTask)
	}
	rehearsal.Script = newBlobID()
	req.Blobs[rehearsal.Script] = text
	return err
}

// modelIn returns the model that a run of a starts with, or "" for the default.
func (a *compiled) modelIn(r *event.Rehearsal) string {
	switch {
	case r == nil || a.isWorkflow():
	case r.Replayed:
		return replayedModel
	case r.Model != "":
		return r.Model
	}
	return a.Model
}

// handedOn returns the rehearsal of a run's child, but for its place.
func (w *work) handedOn() *event.Rehearsal {
	own := w.journal.Task.Policy.Rehearsal
	if own == nil {
		return nil
	}
	handed := *own
	if handed.ForkOf = ""; !w.agent.isWorkflow() {
		handed.Model = ""
	}
	return &handed
}

// now returns the time as a run is told it.
func now(task *event.RunQueued) time.Time {
	if r := task.Policy.Rehearsal; r != nil && !r.Now.IsZero() {
		return r.Now
	}
	return time.Now()
}
