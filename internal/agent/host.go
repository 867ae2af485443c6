package agent

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"

	"errand/internal/event"
	"errand/internal/expr"
	"errand/internal/memory"
	"errand/internal/model"
	"errand/internal/run"
	"errand/internal/spec"
)

// Host gives one stretch of a workflow's run what an agent's has: tools under the same
// rules, child runs and memory. It is safe for concurrent use.
type Host struct {
	*spec.Workflow
	work *work
}

// Host returns [ErrRefused] if the workflow cannot run.
func (r *Runner) Host(ctx context.Context, j *run.Journal) (*Host, error) {
	a, err := r.at(context.WithoutCancel(ctx), j.Revision, j.Agent)
	if err != nil {
		return nil, err
	}
	w := &work{Runner: r, journal: j, agent: a}
	return &Host{a.flow, w}, w.openRehearsal(context.WithoutCancel(ctx))
}

// Close ends the stretch, and with ended the run.
func (h *Host) Close(ended bool) {
	if h.work.release(); ended {
		h.work.closeAccount()
	}
}

// Expressions returns a step's fields, compiled.
func (h *Host) Expressions(step string) []*spec.Expression { return h.work.agent.steps[step] }

// Scope returns a new scope with the variables that every run has.
func (h *Host) Scope() expr.Scope { return h.work.agent.scope(h.work.journal.ID, h.work.journal.Task) }

// ToolUse is one attempt at a tool step.
type ToolUse struct {
	Step *spec.Step
	// Path is the attempt's place in the journal, and Key the same for every attempt.
	Path, Key string
	Args      json.RawMessage
	// Vars are what the step's approval condition reads of the workflow.
	Vars map[string]any
}

// Call makes a step's call, or gives its recorded result. The error may be [run.ErrWaiting].
func (h *Host) Call(ctx context.Context, use ToolUse) (done *event.ToolFinished, err error) {
	w := &work{Runner: h.work.Runner, journal: h.work.journal, agent: h.work.agent, rehearsal: h.work.rehearsal, use: &use}
	if key := w.journal.Task.MemoryKey; key != "" {
		if w.memory, err = h.Memory(ctx, w.agent.ref, key); err != nil {
			return nil, err
		}
	}
	return w.finish(ctx, use.Path, model.Call{ID: use.Step.Name, Name: h.toolName(use.Step), Arguments: string(use.Args)}, true)
}

func (h *Host) toolName(s *spec.Step) string {
	if t := h.work.agent.tools[s.Name]; t != nil {
		return t.Name
	}
	return s.Tool
}

// Doubt has the next Call take it that an earlier attempt may have had its effect.
func (h *Host) Doubt(use ToolUse) {
	call := event.ToolCall{Tool: h.toolName(use.Step), CallID: use.Step.Name, Arguments: use.Args}
	h.work.journal.Stage(use.Path, &event.ToolStarted{ToolCall: call, Attempt: 1})
}

// Delegates reports whether a child run makes a tool step's call.
func (h *Host) Delegates(s *spec.Step) bool {
	t := h.work.agent.tools[s.Name]
	return t != nil && t.Run == nil
}

// Handover is a task for an agent or another workflow.
type Handover struct {
	// To is a saved agent's name, or from [event.WorkflowRef].
	To   string
	Task event.RunQueued
	// MemoryKey is nil to leave the key to the agent, or else to the run.
	MemoryKey   *string
	Attachments bool
	// Afresh lets an agent into a conversation that the run has [Host.Left].
	Afresh bool
}

// Start starts a child run at a path. If the task cannot be run, the error is [ErrRefused].
func (h *Host) Start(ctx context.Context, path string, over Handover) (id string, err error) {
	w, task := h.work, over.Task
	if task.MemoryKey = w.journal.Task.MemoryKey; over.MemoryKey != nil {
		task.MemoryKey = *over.MemoryKey
	}
	if over.Attachments {
		task.Attachments = w.journal.Task.Attachments
	}
	callee, req, err := w.childRequest(ctx, over.To, task)
	if err != nil {
		return "", err
	}
	if task.RetryOf != "" {
		earlier, _, err := w.engine.Task(ctx, task.RetryOf)
		if err != nil {
			return "", refusal(err)
		}
		req.Task.Policy.FirstRun = cmp.Or(earlier.Policy.FirstRun, task.RetryOf)
	}
	if !callee.isWorkflow() && callee.Memory.On() {
		if over.MemoryKey == nil && callee.Memory.Key != "" {
			if req.Task.MemoryKey, err = callee.keyFor("", &req.Task); err != nil {
				return "", refusal(err)
			}
		}
		at, left := w.address(req.Task.MemoryKey), false
		m, err := w.memoryOf(callee, at)
		if err == nil && !over.Afresh {
			left, err = h.Left(ctx, m)
		}
		if err == nil && !left {
			err = w.join(ctx, callee, &req, at, w.journal.Session)
		}
		if err != nil {
			return "", refusal(err)
		}
	}
	return w.journal.StartChild(ctx, path, req)
}

// Memory returns what the workflow, or one of its agents, remembers under a key.
func (h *Host) Memory(ctx context.Context, ref, key string) (*memory.Memory, error) {
	w := h.work
	a, err := w.at(ctx, w.journal.Revision, ref)
	if err == nil && a.flow == nil {
		a, err = w.available(ctx, ref)
	}
	if err != nil {
		return nil, refusal(err)
	}
	m, err := w.memoryOf(a, w.address(key))
	return m, refusal(err)
}

// Left reports whether m is the run's own conversation, and has been cleared since the
// run joined it. The key then names another, perhaps another person's.
func (h *Host) Left(ctx context.Context, m *memory.Memory) (bool, error) {
	j := h.work.journal
	if !j.HasTurn {
		return false, nil
	}
	own, err := h.Memory(ctx, j.Agent, j.Task.MemoryKey)
	if err != nil || !bytes.Equal(own.Session().Hash, m.Session().Hash) {
		return false, err
	}
	return (&work{Runner: h.work.Runner, journal: j, memory: own}).cleared(ctx)
}
