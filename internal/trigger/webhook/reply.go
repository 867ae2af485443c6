package webhook

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/tidwall/gjson"

	"errand/internal/event"
	"errand/internal/run"
	"errand/internal/spec"
	"errand/internal/trigger"
)

// Reply is all that a caller is told. They are an outsider, and never see the run itself.
type Reply struct {
	Status      int
	ContentType string
	Body        []byte
}

func text(status int, body string) *Reply {
	return &Reply{status, "text/plain; charset=utf-8", []byte(body)}
}

func value(v json.RawMessage) *Reply {
	if parsed := gjson.ParseBytes(v); parsed.Type == gjson.String {
		return text(http.StatusOK, parsed.Str)
	}
	return &Reply{http.StatusOK, "application/json", v}
}

func (s service) acknowledge(status int, word string) *Reply {
	if s.terse {
		return text(http.StatusOK, "")
	}
	return &Reply{status, "application/json", []byte(`{"status":"` + word + `"}`)}
}

// await waits for a run's answer, for as long as the webhook allows.
func (r *Receiver) await(ctx context.Context, t *trigger.Trigger, from service, runID string) *Reply {
	ctx, cancel := context.WithTimeout(ctx, time.Duration(t.Def.Webhook.WaitSeconds)*time.Second)
	defer cancel()
	engine, isWorkflow := r.Triggers.Engine, event.IsWorkflow(t.Target)
	steps, watched := responseWatch{engine: engine, runID: runID}, make(chan struct{})
	go func() {
		defer close(watched)
		if isWorkflow && steps.look(ctx) {
			cancel()
		}
	}()
	state, err := engine.Wait(ctx, runID)
	cutShort := ctx.Err() != nil || engine.Draining()
	cancel()
	<-watched

	switch replies := t.Of.Triggered(); {
	// The watch may have been behind. With ctx ended, it reads what there is and returns.
	case isWorkflow && steps.look(ctx):
		return value(steps.response)
	case errors.Is(err, run.ErrPruned): // A late repeat, whose answer is gone.
		return from.acknowledge(http.StatusOK, "done")
	case err != nil:
		// The run is stored, so the sender must not be led to repeat the request.
		r.Triggers.Log.Error("could not wait for a webhook's run", "run", runID, "error", err)
	case !state.Status.Ended():
		if !cutShort && replies.HoldingReply != "" {
			return text(from.acknowledge(http.StatusAccepted, "").Status, replies.HoldingReply)
		}
	case state.Status != event.Succeeded && state.Status != event.PartialSuccess:
		// Clients repeat a request that gets a 5xx.
		return text(http.StatusFailedDependency, replies.FallbackReply)
	case isWorkflow || state.Output == nil:
		// A last step's result is no answer: it may hold usage, or what a tool was told.
		return from.acknowledge(http.StatusOK, "done")
	case state.OutputJSON != nil:
		return value(state.OutputJSON)
	default:
		return text(http.StatusOK, *state.Output)
	}
	return from.acknowledge(http.StatusAccepted, "accepted")
}

var errResponded = errors.New("the workflow has responded")

// responseWatch follows a workflow's journal up to its first respond step.
type responseWatch struct {
	engine   *run.Engine
	runID    string
	after    int64
	response json.RawMessage
}

// look reads on until there is a response, or the run or ctx ends, and reports whether there is one.
func (w *responseWatch) look(ctx context.Context) bool {
	if w.response != nil {
		return true
	}
	err := w.engine.Watch(ctx, w.runID, w.after, func(events []event.Event) error {
		for _, ev := range events {
			w.after = max(w.after, ev.Seq)
			if done, ok := ev.Data.(*event.StepFinished); ok && done.Kind == string(spec.StepRespond) && done.Status == event.StepSucceeded {
				w.response = done.Output
				return errResponded
			}
		}
		return nil
	})
	return errors.Is(err, errResponded)
}
