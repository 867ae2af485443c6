package run

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"errand/internal/db"
	"errand/internal/event"
)

var (
	// ErrDecided means that a request is no longer open.
	ErrDecided = errors.New("already decided")
	// ErrBadDecision means that an answer does not fit its request.
	ErrBadDecision = errors.New("the decision does not fit the request")
)

// Decide answers a request and resumes its run. Of several answers, the first
// stands and the rest get [ErrDecided], with the request.
func (e *Engine) Decide(ctx context.Context, q *Question, answer event.RequestDecided) (*Question, error) {
	if allowed := q.Kind.Decisions(); !slices.Contains(allowed, answer.Decision) {
		return nil, fmt.Errorf("%w: %s takes one of %v", ErrBadDecision, q.Kind, allowed)
	}
	if answer.Arguments != nil && answer.Decision != event.Approve {
		return nil, fmt.Errorf("%w: arguments can be edited only with %s", ErrBadDecision, event.Approve)
	}
	answer.RequestID = q.ID
	sealed, err := seal(q.session, q.ID, &answer)
	if err != nil {
		return nil, err
	}
	var first bool
	err = e.db.Write(ctx, func(tx *db.Tx) (err error) {
		now := time.Now().UnixMilli()
		first, err = tx.Changed(`
			UPDATE requests SET decision = $2, decided_by = $3, decided_at = $4, sealed = $5
			WHERE id = $1 AND decision IS NULL AND (expires_at IS NULL OR expires_at > $4)`, q.ID, answer.Decision, answer.By, now, sealed)
		if err != nil || !first {
			return err
		}
		return e.signalFamily(ctx, tx, q.RunID)
	})
	if err != nil {
		return nil, err
	}
	if q, err = e.Question(ctx, q.ID); err != nil || first {
		return q, err
	}
	if q.Decision == nil {
		return q, fmt.Errorf("%w: the request %s", ErrDecided, event.Expired)
	}
	return q, fmt.Errorf("%w: %s at %s", ErrDecided, *q.Decision, q.DecidedAt.Format(time.RFC3339))
}

func (e *Engine) expireRequests(ctx context.Context) error {
	now := time.Now().UnixMilli()
	var due []questionRow
	err := e.db.Select(ctx, &due, `
		SELECT id, run_id FROM requests WHERE decision IS NULL AND expires_at IS NOT NULL AND expires_at <= $1 LIMIT 500`, now)
	for _, q := range due {
		err = errors.Join(err, e.db.Write(ctx, func(tx *db.Tx) error {
			open, err := tx.Changed(`UPDATE requests SET decision = $2, decided_at = $3 WHERE id = $1 AND decision IS NULL`, q.ID, event.Expired, now)
			if err != nil || !open {
				return err
			}
			return e.signalFamily(ctx, tx, q.RunID)
		}))
	}
	return err
}
