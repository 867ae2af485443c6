package run

import (
	"context"

	"errand/internal/db"
)

// Cancel asks a run, and so its children, to stop. The run's own job ends it,
// within moments, so that what it was doing is on record. Cancelling a run that
// has ended changes nothing.
func (e *Engine) Cancel(ctx context.Context, runID string) error {
	return e.db.Write(ctx, func(tx *db.Tx) error {
		var current job
		err := tx.Get(ctx, &current, `UPDATE runs SET cancelling = ended_at IS NULL WHERE id = $1 RETURNING id, epoch`, runID)
		if err != nil {
			return orMissing(ctx, tx, err, runID)
		}
		tx.AfterCommit(func() {
			e.cancelHere(current)
			e.tellOwner(topicCancelled, current, "")
		})
		return e.signal(ctx, tx, runID)
	})
}

// CancelSession cancels every unfinished run of a session.
func (e *Engine) CancelSession(ctx context.Context, sessionID string) error {
	return e.cancelIn(ctx, sessionID, `ended_at IS NULL`)
}

// CancelLine cancels the runs that wait for their turn in a session.
func (e *Engine) CancelLine(ctx context.Context, sessionID string) error {
	return e.cancelIn(ctx, sessionID, `place_in_line IS NOT NULL`)
}

// cancelIn begins with the last in line, so that none gets its turn.
func (e *Engine) cancelIn(ctx context.Context, sessionID, condition string) error {
	var ids []string
	err := e.db.Select(ctx, &ids, `SELECT id FROM runs WHERE session_id = $1 AND `+condition+` ORDER BY coalesce(place_in_line, 0) DESC, id DESC`, sessionID)
	for i := 0; err == nil && i < len(ids); i++ {
		err = e.Cancel(ctx, ids[i])
	}
	return err
}

func (e *Engine) cancelHere(j job) {
	if s := e.stretchOf(j); s != nil {
		s.cancelAll(ErrCancelled)
	}
}

// noticeCancellations stops the runs here that were cancelled on another node, whose message was lost.
func (e *Engine) noticeCancellations(ctx context.Context) error {
	var jobs []job
	err := e.db.Select(ctx, &jobs, `SELECT id, epoch FROM runs WHERE cancelling`)
	for _, j := range jobs {
		e.cancelHere(j)
	}
	return err
}
