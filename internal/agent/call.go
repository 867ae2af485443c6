package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"errand/internal/event"
	"errand/internal/model"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/tool"
)

// maxParallel is how many of one turn's calls are made at once.
const maxParallel = 16

// toolCall is one call on its way through the checks.
type toolCall struct {
	event.ToolCall
	step string
	tool *boundTool
	// withExtras is Arguments and the parameters that only expressions read.
	withExtras object
	// edit is what a person put in place of the model's arguments, if anything.
	edit json.RawMessage
	// user is the run's, as they were when the call was last permitted.
	user *principal.User
	// recorded is set once the result is in the journal.
	recorded bool
}

func (c *toolCall) finished(result string, isError bool) *event.ToolFinished {
	return &event.ToolFinished{ToolCall: c.ToolCall, Result: result, IsError: isError, Invented: c.tool == nil}
}

func (c *toolCall) failed(format string, args ...any) *event.ToolFinished {
	return c.finished(fmt.Sprintf(format, args...), true)
}

func (c *toolCall) skipped(because string) *event.ToolFinished {
	done := c.failed("This call was not made: %s.", because)
	done.Skipped = true
	return done
}

// call makes a turn's calls side by side. One that has to wait holds up no other.
func (w *work) call(ctx context.Context, turn int, calls []model.Call, allowed int) ([]model.Result, error) {
	results, errs := make([]model.Result, len(calls)), make([]error, len(calls))
	one := func(i int) {
		var done *event.ToolFinished
		if done, errs[i] = w.finish(ctx, callStep(turn, i), calls[i], i < allowed); done != nil {
			results[i] = resultOf(calls[i], done)
		}
	}
	if len(calls) == 1 {
		one(0)
	} else {
		var group errgroup.Group
		group.SetLimit(maxParallel)
		for i := range calls {
			group.Go(func() (panicked error) {
				defer func() {
					if p := recover(); p != nil {
						panicked = fmt.Errorf("%v\n%s", p, debug.Stack())
					}
				}()
				one(i)
				return nil
			})
		}
		if panicked := group.Wait(); panicked != nil {
			panic(panicked) // Here it costs the run. In its own goroutine it would end the process.
		}
	}

	var waiting error
	for _, err := range errs {
		if err != nil && !errors.Is(err, run.ErrWaiting) {
			return nil, err
		}
		waiting = cmp.Or(waiting, err)
	}
	return results, waiting
}

// finish returns a call's result: from the journal, or else once it is there.
func (w *work) finish(ctx context.Context, step string, call model.Call, allowed bool) (*event.ToolFinished, error) {
	done := run.Last[*event.ToolFinished](w.journal, step)
	if done == nil {
		c := &toolCall{step: step, ToolCall: event.ToolCall{Tool: call.Name, CallID: call.ID}}
		var effects []run.Effect
		var err error
		if done = w.admit(c, call.Arguments, allowed); done == nil {
			if done, effects = w.standIn(c); done == nil {
				done, effects, err = w.perform(ctx, c)
			}
		}
		if err == nil && !c.recorded {
			// A workflow commits before it next acts or waits, which is at once.
			if w.journal.Stage(step, done, effects...); w.use == nil {
				err = w.journal.Commit(ctx)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	w.learn(done)
	return done, nil
}

// learn notes what a result means for later turns.
func (w *work) learn(done *event.ToolFinished) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.hasCutResult = w.hasCutResult || done.ResultID != ""
	w.wrote = w.wrote || done.Wrote || done.OutcomeUnknown
	if done.OutcomeUnknown {
		w.unanswered = append(w.unanswered, done.ToolCall)
	}
}

// invoke runs the tool. A panic costs only the call.
func (w *work) invoke(ctx context.Context, t *tool.Tool, call tool.Call) (result tool.Result, err error) {
	defer func() {
		if p := recover(); p != nil {
			w.log.Error("a tool panicked", "tool", t.Name, "run", call.RunID, "panic", p)
			err = fmt.Errorf("%w: the tool broke down: %v", tool.ErrOutcomeUnknown, p)
		}
	}()
	return t.Run(ctx, call)
}
