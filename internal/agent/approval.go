package agent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/redact"
	"errand/internal/run"
)

func (c *toolCall) approvalStep() string { return c.step + "/approval" }

// approve lets a call go on, with the arguments that a person approved if one had
// to. It returns a result only for a call that was turned down.
func (w *work) approve(ctx context.Context, c *toolCall, current *compiled) (*event.ToolFinished, error) {
	question := event.RequestOpened{Kind: event.Approval, ToolCall: c.ToolCall}
	// A rule that was added during the run applies, and so does one since removed.
	needed := run.Last[*event.RequestOpened](w.journal, c.approvalStep()) != nil
	for _, a := range []*compiled{current, w.agent} {
		if t := a.toolFor(c.ToolCall); !needed && t != nil {
			needed, question.Reason = w.needsApproval(a, t, c)
			if rule := t.binding.Approval; needed && rule != nil {
				question.Approvers, question.ExpiresAt = rule.Approvers, rule.Deadline()
			}
		}
	}
	if c.tool.Propose != nil && run.Last[*event.RequestOpened](w.journal, c.approvalStep()) == nil {
		actor, err := w.actor(ctx)
		if err != nil {
			return nil, err
		}
		if question.Proposal, err = c.tool.Propose(ctx, actor, c.Arguments); err != nil {
			return c.failed("%v", err), nil
		}
		// The change is made in the user's name, so a definition cannot hand the decision to others.
		needed, question.Reason, question.Approvers = true, question.Proposal.Summary, nil
	}
	if !needed {
		return nil, nil
	}
	if w.journal.Task.Policy.Rehearsal.Unattended() {
		return w.unapproved(c), nil
	}
	if c.tool.fixed != nil || c.tool.extras != nil {
		question.Editable = json.RawMessage(c.tool.shown(json.RawMessage(c.withExtras)).redacted(w.journal.Redactor, c.tool.leaves))
	}
	decided, err := w.journal.Ask(ctx, c.approvalStep(), question)
	if err != nil {
		return nil, err
	}
	switch decided.Decision {
	case event.Approve:
		if decided.Arguments == nil {
			return nil, nil
		}
		// Fixed arguments may be made of those that were edited.
		c.Arguments, c.edit = decided.Arguments, decided.Arguments
		return w.complete(c), nil
	case event.Reject:
		done := c.skipped("a person rejected it")
		done.Result = withReason(done.Result, decided)
		return done, nil
	default:
		return c.skipped("nobody approved it in time"), nil
	}
}

// proposal returns what a person was shown of a call, or nil.
func (w *work) proposal(c *toolCall) *event.Proposal {
	if opened := run.Last[*event.RequestOpened](w.journal, c.approvalStep()); opened != nil {
		return opened.Proposal
	}
	return nil
}

func (w *work) needsApproval(a *compiled, t *boundTool, c *toolCall) (needed bool, reason string) {
	if t.condition == nil {
		return t.always, ""
	}
	holds, err := t.condition.Holds(w.callScope(a, c.withExtras))
	if err != nil {
		return true, "the condition could not be checked: " + err.Error()
	}
	return holds, t.binding.Approval.When
}

// Decide answers a request and resumes its run.
func (r *Runner) Decide(ctx context.Context, user *principal.User, requestID string, decision event.RequestDecided) (*run.Question, error) {
	q, err := r.engine.QuestionFor(ctx, user, requestID)
	if err != nil {
		return nil, err
	}
	if !q.DecidedFor(user) {
		return nil, fault.Forbidden("this request is for %s to decide", strings.Join(q.Approvers, " or "))
	}
	if q.Proposal != nil && decision.Decision == event.Approve {
		if err := principal.NeedScopes(ctx, "approving this", q.Proposal.Scope); err != nil {
			return nil, err
		}
	}
	decision.By = user.ID
	secrets, err := r.vault.For(ctx, q.UserID)
	if err != nil {
		return nil, err
	}
	decision.Reason = secrets.Scrub(decision.Reason)
	if string(decision.Arguments) == "null" {
		decision.Arguments = nil
	}
	if decision.Arguments != nil && q.Kind == event.Approval {
		a, err := r.at(ctx, q.Revision, q.Ref)
		if err != nil {
			return nil, err
		}
		redactor, err := r.engine.Redactor(ctx, q.RunID)
		if err != nil {
			return nil, err
		}
		edited := secrets.Scrub(string(decision.Arguments))
		if decision.Arguments, err = a.checkEdit(q, jsontext.Value(edited), redactor); err != nil {
			return nil, fmt.Errorf("%w: %w", run.ErrBadDecision, err)
		}
	}
	if q, err = r.engine.Decide(ctx, q, decision); errors.Is(err, run.ErrDecided) && q.DecidedBy != nil {
		if first, unknown := r.people.User(ctx, *q.DecidedBy); unknown == nil {
			err = fmt.Errorf("%w: %s chose %q at %s", run.ErrDecided, first.Label(), *q.Decision, q.DecidedAt.Format(time.RFC3339))
		}
	}
	return q, err
}

// checkEdit returns what an approver's edit puts in place of the model's arguments,
// or nil if it changes nothing. It refuses what it would have to change itself.
func (a *compiled) checkEdit(q *run.Question, edited jsontext.Value, redactor *redact.Redactor) (json.RawMessage, error) {
	if edited.Compact(jsontext.AllowDuplicateNames(false)) != nil || edited.Kind() != '{' {
		return nil, fmt.Errorf("arguments must be one JSON object, with each key once")
	}
	if sameJSON(q.Arguments, json.RawMessage(edited)) {
		return nil, nil
	}
	if q.CallID == run.ReviewStep {
		if reply := object(edited).get("reply"); strings.TrimSpace(reply.Str) == "" || redactor.String(reply.Str) != reply.Str {
			return nil, fmt.Errorf("reply must be text, with nothing in it that %q must never send", a.Name)
		}
		return json.RawMessage(edited), nil
	}
	t, args, shown := a.toolFor(event.ToolCall{Tool: q.Tool, CallID: q.CallID}), object(edited), object(q.Arguments)
	if t == nil {
		return json.RawMessage(edited), nil // It is the data of a workflow's approval step.
	}
	for _, fixed := range t.fixed {
		was := json.RawMessage(shown.get(fixed.name).Raw)
		if now := args.get(fixed.name); now.Exists() && !sameJSON(was, json.RawMessage(now.Raw)) {
			return nil, fmt.Errorf("%s is fixed by the agent's definition and cannot be edited; what can be is %s", fixed.name, q.Editable)
		}
		args = args.without(fixed.name)
	}
	if string(args.redacted(redactor, t.leaves)) != string(args) {
		return nil, fmt.Errorf("the arguments hold something that agent %q must never send; take it out", a.Name)
	}
	if missing := t.missing(args); missing != nil {
		return nil, fmt.Errorf("the arguments lack %s; an edit replaces them all", strings.Join(missing, " and "))
	}
	return json.RawMessage(args), t.asked.Validate(args)
}
