package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/egress"
	"errand/internal/event"
	"errand/internal/memory"
	"errand/internal/run"
	"errand/internal/secret"
	"errand/internal/spec"
	"errand/internal/tool"
)

const (
	// idempotentAttempts is how often a call declared idempotent is sent before a
	// person is asked.
	idempotentAttempts = 3
	idempotentBackoff  = 250 * time.Millisecond

	stoppedDuringCall = "Errand stopped while the call was under way"
)

// perform makes a call, and never repeats one that may have had its effect
// unless that is harmless or a person has said to.
func (w *work) perform(ctx context.Context, c *toolCall) (*event.ToolFinished, []run.Effect, error) {
	if started := run.Last[*event.ChildStarted](w.journal, c.step); started != nil {
		return w.awaitChild(ctx, c, started.ChildID)
	}
	attempts := len(run.Past[*event.ToolStarted](w.journal, c.step))
	// doubt says why an earlier attempt may have had its effect.
	var doubt string
	if attempts > 0 && !c.safe() && c.tool.Run != nil {
		doubt = stoppedDuringCall
	}
	for {
		if err := w.journal.Interrupted(); errors.Is(err, run.ErrCancelled) {
			return c.cancelled(attempts > 0, doubt != ""), nil, nil
		} else if err != nil {
			return nil, nil, err
		}
		if doubt != "" && (!c.tool.binding.Idempotent || attempts >= idempotentAttempts) {
			if done, err := w.settle(ctx, c, attempts, doubt); done != nil || err != nil {
				return done, nil, err
			}
		}
		current, refusal, err := w.permit(ctx, c, doubt != "")
		if refusal != nil || err != nil {
			return refusal, nil, err
		}
		if attempts == 0 {
			if refusal, err := w.approve(ctx, c, current); refusal != nil || err != nil {
				return refusal, nil, err
			}
		}
		if c.tool.Run == nil {
			return w.delegate(ctx, c)
		}
		if done, err := w.settleHeld(ctx, c); done != nil || err != nil {
			return done, nil, err
		}
		secrets, err := w.vault.For(ctx, w.journal.RunAs)
		if err != nil {
			return nil, nil, err
		}

		call, err := w.callOf(ctx, c, current, secrets)
		if err != nil {
			return nil, nil, err
		}

		// This commit also proves, just before the send, that the run is still ours.
		attempts++
		if err := w.journal.Record(ctx, c.step, &event.ToolStarted{ToolCall: c.ToolCall, Attempt: attempts}); err != nil {
			return nil, nil, err
		}
		safe := c.safe()
		parent, timeout := ctx, time.Duration(c.tool.binding.Timeout)
		if safe {
			// The run's time cuts only a call that leaves no question behind.
			timeout = min(timeout, w.timeLeft())
		} else if parent, err = w.journal.BeginEffect(); err != nil {
			return nil, nil, err
		}
		began := time.Now()
		result, err := w.send(parent, timeout, c.tool.Tool, call)

		// A retry that fails to go out says nothing of the attempt before it.
		unknown := !safe && err != nil && (doubt != "" || errors.Is(err, tool.ErrOutcomeUnknown) || db.Away(err))
		switch {
		case unknown:
			doubt = strings.TrimPrefix(err.Error(), tool.ErrOutcomeUnknown.Error()+": ") // Whoever shows it says that.
			if c.tool.binding.Idempotent && attempts < idempotentAttempts {
				pause(ctx, idempotentBackoff<<(attempts-1))
			}
			continue
		case err != nil && parent.Err() != nil && (safe || errors.Is(context.Cause(parent), run.ErrCancelled)):
			continue // The top of the loop finds out why.
		case safe && db.Away(err):
			return nil, nil, err // It is not the tool that failed.
		case err != nil:
			// A write whose answer is too large to read has been handled.
			result = tool.Result{Text: err.Error(), IsError: true, InDoubt: !safe && errors.Is(err, egress.ErrTooLarge)}
		}
		report := func(result tool.Result) (*event.ToolFinished, []run.Effect) {
			// Egress has scrubbed the bytes. A tool may have decoded more out of them.
			result.Text, result.Whole = secrets.Scrub(result.Text), secrets.Scrub(result.Whole)
			done, effects := w.capped(c, result)
			done.DurationMS = time.Since(began).Milliseconds()
			return done, effects
		}
		if result.Change != nil {
			return w.change(ctx, c, result.Change, report)
		}
		done, effects := report(result)
		done.Wrote = !safe && err == nil
		return done, effects, nil
	}
}

// change commits a tool's change together with its result.
func (w *work) change(ctx context.Context, c *toolCall, change func(*db.Tx) (tool.Result, error),
	report func(tool.Result) (*event.ToolFinished, []run.Effect),
) (done *event.ToolFinished, effects []run.Effect, err error) {
	err = w.journal.RecordChange(ctx, c.step, func(tx *db.Tx) (event.Data, error) {
		result, err := change(tx)
		if err != nil {
			return nil, err
		}
		done, effects = report(result)
		done.Wrote = true
		for _, effect := range effects {
			err = errors.Join(err, effect(tx))
		}
		return done, err
	})
	if refused, ok := errors.AsType[run.Refused](err); ok && !db.Away(err) {
		done, effects = report(tool.Result{Text: refused.Error(), IsError: true})
		return done, effects, nil
	}
	c.recorded = true
	return done, nil, err
}

func (c *toolCall) safe() bool { return c.tool.Safe != nil && c.tool.Safe(c.Arguments) }

func (w *work) callOf(ctx context.Context, c *toolCall, current *compiled, secrets *secret.Set) (tool.Call, error) {
	actor := w.actorOf(c.user)
	key := w.journal.ID + "/" + c.step
	if w.use != nil {
		key = cmp.Or(w.journal.Task.Policy.FirstRun, w.journal.ID) + "/" + w.use.Key
	}
	// The version that the run began with steers it, whoever has saved one since.
	usable, err := w.usableOf(ctx, slices.Concat(current.secrets, c.tool.secrets), secrets, actor.Confined, slices.Concat(current.builders, w.agent.builders))
	return tool.Call{
		Args:  c.Arguments,
		Key:   uuid.NewSHA1(uuid.NameSpaceURL, []byte(key)).String(),
		Allow: current.allow, Secrets: secrets.Grant(usable),
		Actor: actor, Fixed: c.tool.constant, Session: w.journal.Session, Whole: w.use != nil, Approved: w.proposal(c),
	}, err
}

func (w *work) send(ctx context.Context, timeout time.Duration, t *tool.Tool, call tool.Call) (tool.Result, error) {
	ctx, cancel := context.WithTimeout(memory.In(ctx, w.memory), timeout)
	defer cancel()
	result, err := w.invoke(ctx, t, call)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = fmt.Errorf("the call timed out after %s: %w", timeout.Round(time.Millisecond), err)
	}
	return result, err
}

// permit checks a call against things as they are now, since rights can be taken
// away during a run. It returns the agent's current definition, or a refusal.
func (w *work) permit(ctx context.Context, c *toolCall, inDoubt bool) (*compiled, *event.ToolFinished, error) {
	current, err := w.current(ctx, w.agent.ref)
	if err == nil {
		c.user, err = w.stillAllowed(ctx, current)
	}
	if err == nil {
		err = w.mayBind(ctx, c.tool, current)
	}
	var refusal *event.ToolFinished
	stop, unfit := errors.AsType[*halt](err)
	switch {
	case unfit:
		refusal = c.skipped(stop.problem)
	case errors.Is(err, catalog.ErrNotFound):
		refusal = c.skipped("the agent has been deleted")
	case err != nil:
		return nil, nil, err
	case current.toolFor(c.ToolCall) == nil && !c.tool.supplied && w.use == nil:
		refusal = c.skipped("the tool has been taken from the agent")
	case w.timeLeft() <= 0 && !inDoubt:
		refusal = c.skipped("the run's time is up")
	case w.repeatsUnanswered(c):
		refusal = c.failed("This call was not sent: the same call was made before and may have had its effect. Check that first, or tell the user.")
	default:
		return current, nil, nil
	}
	if inDoubt {
		refusal.Result += " An earlier attempt may have had its effect."
		refusal.Skipped, refusal.OutcomeUnknown = false, true
	}
	return nil, refusal, nil
}

// settle decides what to make of a call that gave no answer. No result means
// that it is to be sent again.
func (w *work) settle(ctx context.Context, c *toolCall, attempt int, doubt string) (*event.ToolFinished, error) {
	if c.tool.binding.OnUnknown == spec.TellModel || w.journal.Task.Policy.Rehearsal.Unattended() {
		done := c.failed("The outcome is unknown: %s. The call may have had its effect, so do not send it again.", doubt)
		done.OutcomeUnknown = true
		return done, nil
	}
	decided, err := w.journal.Ask(ctx, c.step+"/outcome/"+strconv.Itoa(attempt),
		event.RequestOpened{Kind: event.UnknownOutcome, ToolCall: c.ToolCall, Reason: doubt})
	if err != nil || decided.Decision == event.Retry {
		return nil, err
	}
	if decided.Decision == event.CountDone {
		done := c.finished(withReason("The response was lost, but a person has confirmed that the call succeeded.", decided), false)
		done.Wrote = true
		return done, nil
	}
	return c.finished(withReason("The response was lost, and a person has found that the call failed.", decided), true), nil
}

func withReason(text string, decided *event.RequestDecided) string {
	if decided.Reason == "" {
		return text
	}
	return text + " They said: " + decided.Reason
}

func (c *toolCall) cancelled(started, inDoubt bool) *event.ToolFinished {
	if !started {
		return c.skipped("the run was cancelled")
	}
	done := c.failed("The run was cancelled before this call had finished.")
	if done.OutcomeUnknown = inDoubt; inDoubt {
		done.Result += " It may have had its effect."
	}
	return done
}

func (w *work) repeatsUnanswered(c *toolCall) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.ContainsFunc(w.unanswered, func(earlier event.ToolCall) bool {
		return earlier.Tool == c.Tool && sameJSON(earlier.Arguments, c.Arguments)
	})
}
