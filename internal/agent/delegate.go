package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"errand/internal/catalog"
	"errand/internal/connection"
	"errand/internal/event"
	"errand/internal/memory"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/session"
	"errand/internal/spec"
	"errand/internal/tool"
)

// The tools here have no Run: a child run makes their calls.

type delegateArgs struct {
	Task  string          `json:"task" jsonschema:"what to do, with all that is needed for it; the agent sees nothing else of this conversation"`
	Input json.RawMessage `json:"input,omitempty" jsonschema:"data for the task, if there is any"`
}

// delegation describes a sub-agent as a tool. callee may be nil.
func delegation(name string, callee *spec.Agent) *tool.Tool {
	description := fmt.Sprintf("Hands a task to the agent %s and returns its answer.", name)
	if callee != nil && callee.Description != "" {
		description += " " + callee.Description
	}
	t := tool.New[delegateArgs](name, description, nil)
	t.Run = nil
	return t
}

type runWorkflowArgs struct {
	Name  string          `json:"name" jsonschema:"the workflow"`
	Input json.RawMessage `json:"input,omitempty" jsonschema:"an object with its input fields"`
}

const (
	runWorkflow = "run_workflow"
	// maxBriefed is the most workflows that a model is told of.
	maxBriefed = 100
)

func (r *Runner) runWorkflowTool() *tool.Tool {
	t := tool.New[runWorkflowArgs](runWorkflow, "Runs a workflow by name, waits for it and returns its response.", nil)
	t.Run = nil
	t.Brief = func(ctx context.Context, actor principal.Actor, fixed map[string]json.RawMessage) (string, error) {
		if fixed["name"] != nil || actor.Confined != nil {
			return "", nil
		}
		entries, err := r.catalog.All(ctx, spec.KindWorkflow)
		var lines []string
		for _, entry := range entries {
			if flow := entry.Def.(*spec.Workflow); flow.Active && entry.RunsFor(actor.User) && choosable(entry, actor) && len(lines) < maxBriefed {
				lines = append(lines, fmt.Sprintf("- %s: %s Input: %s", flow.Name, flow.Description, new(compiler).inputSchema(flow)))
			}
		}
		return "The workflows that you can run:\n" + cmp.Or(strings.Join(lines, "\n"), "none"), err
	}
	return t
}

// delegate starts the child run that makes a call.
func (w *work) delegate(ctx context.Context, c *toolCall) (*event.ToolFinished, []run.Effect, error) {
	to, task, err := w.addressee(ctx, c)
	var req run.Request
	if err == nil {
		// The key is the one thing that the child is told of who is asking that no model wrote.
		task.MemoryKey = w.journal.Task.MemoryKey
		_, req, err = w.childRequest(ctx, to, task)
	}
	if errors.Is(err, ErrRefused) {
		return c.failed("The task was not handed on: %v", err), nil, nil
	}
	if err != nil {
		return nil, nil, err
	}
	w.journal.Stage(c.step, &event.ToolStarted{ToolCall: c.ToolCall, Attempt: 1})
	id, err := w.journal.StartChild(ctx, c.step, req)
	if err != nil {
		return nil, nil, err
	}
	return w.awaitChild(ctx, c, id)
}

// addressee reads whom a call is for, and what they are asked.
func (w *work) addressee(ctx context.Context, c *toolCall) (to string, task event.RunQueued, err error) {
	switch binding := c.tool.binding; {
	case binding.Agent != "":
		var args delegateArgs
		err = json.Unmarshal(c.Arguments, &args)
		return binding.Agent, event.RunQueued{Message: args.Task, Input: args.Input}, err
	case binding.Workflow != "":
		return event.WorkflowRef(binding.Workflow, ""), event.RunQueued{Input: c.Arguments}, nil
	}
	var args runWorkflowArgs
	if err := json.Unmarshal(c.Arguments, &args); err != nil {
		return "", task, err
	}
	to, task.Input = event.WorkflowRef(args.Name, ""), args.Input
	if slices.Contains(c.tool.constant, "name") {
		return to, task, nil
	}
	// A name that a model chose gets no more than its user could ask for.
	actor, err := w.actor(ctx)
	if err != nil {
		return "", task, err
	}
	if actor.Confined != nil {
		return "", task, failure("a run for an outsider can start only a workflow whose name is fixed")
	}
	flow, err := w.catalog.GetFor(ctx, actor.User, spec.KindWorkflow, args.Name)
	if err == nil && !choosable(flow, actor) {
		err = failure("another user saved workflow %q, so a triggered run can start it only if its definition names it", args.Name)
	}
	return to, task, refusal(err)
}

// childRequest checks that the run may hand a task to an agent or a workflow, and
// that this can take it. If not, the error is [ErrRefused].
func (w *work) childRequest(ctx context.Context, to string, task event.RunQueued) (callee *compiled, req run.Request, err error) {
	family, err := w.family(ctx)
	if err != nil {
		return nil, req, err
	}
	for i, member := range family {
		if len(family)-i > member.Limits.MaxDepth {
			return nil, req, failure("sub-agents may go only %d deep", member.Limits.MaxDepth)
		}
	}
	if callee, err = w.at(ctx, w.journal.Revision, to); callee == nil || callee.step == "" {
		callee, err = w.available(ctx, to)
	}
	if err == nil {
		task.Policy.Rehearsal = w.handedOn()
		req, err = w.requestFor(ctx, callee, task, w.model)
	}
	req.Trigger = "agent"
	if w.agent.isWorkflow() {
		req.Trigger = "workflow"
	}
	if w.rehearsal != nil && w.journal.Trigger == event.EvalTrigger {
		req.Trigger = event.EvalTrigger
	}
	return callee, req, refusal(err)
}

// available returns a saved agent or workflow as the run has pinned it, unless it has
// been switched off or closed to the user since.
func (w *work) available(ctx context.Context, ref string) (*compiled, error) {
	callee, err := w.current(ctx, ref)
	if err != nil || !callee.Active {
		return callee, err
	}
	actor, err := w.actor(ctx)
	// An administrator's agent may use one that its user could not run directly. A
	// builder cannot open one up that way.
	if err == nil && !actor.Vetted {
		err = callee.mayRun(actor.User)
	}
	if err != nil {
		return nil, err
	}
	return w.at(ctx, w.journal.Revision, ref)
}

// refusal turns the errors that another attempt would meet too into [ErrRefused].
func refusal(err error) error {
	for _, lasting := range []error{catalog.ErrNotFound, ErrInactive, ErrBadTask, ErrNoMemory, connection.ErrNoModel, session.ErrErased, memory.ErrMongoDB} {
		if errors.Is(err, lasting) {
			return failure("%v", err)
		}
	}
	return err
}

// awaitChild returns the result of a call's child run once that has ended.
func (w *work) awaitChild(ctx context.Context, c *toolCall, id string) (*event.ToolFinished, []run.Effect, error) {
	child, err := w.journal.Child(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	var result tool.Result
	if child.Output != nil {
		result.Text = cmp.Or(string(child.OutputJSON), *child.Output)
		if child.Status == event.PartialSuccess {
			result.Text = marked(result.Text, "warning", "Part of the workflow failed: "+child.Ending.Error)
		}
	} else {
		result = tool.Result{IsError: true, Text: fmt.Sprintf("The agent gave no answer. Its run's status is %s.", child.Status)}
		if child.Error != nil {
			result.Text += " Cause: " + *child.Error
		}
		if child.PartialOutput != nil {
			result.Text += "\nIts last words, which may be incomplete: " + *child.PartialOutput
		}
	}
	done, effects := w.capped(c, result)
	done.Spend, done.DurationMS = child.Spend(), child.EndedAt.Sub(child.CreatedAt).Milliseconds()
	done.Wrote = child.Ending.Unrepeatable || event.IsWorkflow(child.Ref)
	return done, effects, nil
}

// relative is a run's agent, or one of its ancestors'.
type relative struct {
	*compiled
	runID string
}

// family lists the run's ancestors, outermost first, and then itself.
func (w *work) family(ctx context.Context) ([]relative, error) {
	var family []relative
	for _, ancestor := range w.journal.Task.Ancestors {
		a, err := w.at(ctx, w.journal.Revision, ancestor.Agent)
		if err != nil {
			return nil, err
		}
		family = append(family, relative{a, ancestor.RunID})
	}
	return append(family, relative{w.agent, w.journal.ID}), nil
}
