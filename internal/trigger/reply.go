package trigger

import (
	"cmp"
	"context"
	"errors"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/run"
	"errand/internal/session"
	"errand/internal/spec"
)

// ReplyOf returns what an ended run's sender is to be told, under the trigger's reply setting.
func (t *Trigger) ReplyOf(r *run.Run, task *event.RunQueued, setting string) (text string, due bool) {
	switch {
	case task.Policy.Reply == nil:
		return "", false
	case r.Status == event.Failed || r.Status == event.Limited:
		return t.Of.Triggered().FallbackReply, true
	}
	// Replies may have come to need approval since the run began.
	return r.Ending.Reply, setting != spec.ReplyDraft || task.Policy.Review != nil
}

// ReplyKey returns what a reply shares with the same one from another run, or nil if there
// can be none. A workflow that has not succeeded can be retried, and may come to the same words.
func ReplyKey(r *run.Run, task *event.RunQueued, text string) []byte {
	if first := task.Policy.FirstRun; first != "" || event.IsWorkflow(r.Ref) && r.Status != event.Succeeded {
		return db.Hash("reply", cmp.Or(first, r.ID), text)
	}
	return nil
}

// Hold has the holding reply sent for a run, if that is in line behind a request to a person.
// claim reports whether a key is new, so that each run and each request brings about one at most.
func (r *Registry) Hold(ctx context.Context, t *Trigger, runID string, claim func(tx *db.Tx, key []byte) (bool, error),
	send func(tx *db.Tx, held *run.Run, task *event.RunQueued, text string) error,
) error {
	text := t.Of.Triggered().HoldingReply
	if text == "" {
		return nil
	}
	held, err := r.Engine.Get(ctx, runID)
	if errors.Is(err, run.ErrPruned) {
		return nil // The event is a late repeat.
	}
	if err != nil || held.Status != event.Queued {
		return err
	}
	user, err := r.People.User(ctx, held.UserID)
	if err != nil {
		return err
	}
	open, err := r.Engine.Pending(ctx, user, held.SessionID, "", 1)
	if err != nil || len(open) == 0 || open[0].RunID == runID {
		return err
	}
	task, _, err := r.Engine.Task(ctx, runID)
	if err != nil || task.Policy.Reply == nil {
		return err
	}
	return r.DB.Write(ctx, func(tx *db.Tx) error {
		for _, id := range []string{runID, open[0].ID} {
			if first, err := claim(tx, db.Hash("holding", id)); err != nil || !first {
				return err
			}
		}
		return send(tx, held, task, text)
	})
}

// HoldBehind offers each hold the run that was last in line before a request was made, if a
// trigger started that. It may be called again.
func (r *Registry) HoldBehind(ctx context.Context, requestID string, holds ...func(context.Context, *Trigger, string) error) error {
	runID, err := r.Engine.LastBehind(ctx, requestID)
	if err != nil || runID == "" {
		return err
	}
	task, _, err := r.Engine.Task(ctx, runID)
	var t *Trigger
	if err == nil {
		t, err = r.Get(ctx, task.Policy.Trigger)
	}
	for i := 0; err == nil && i < len(holds); i++ {
		err = holds[i](ctx, t, runID)
	}
	if errors.Is(err, session.ErrErased) || errors.Is(err, fault.ErrNotFound) {
		return nil
	}
	return err
}
