package run

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"errand/internal/db"
	"errand/internal/session"
)

// ErrPruned means that retention has removed a run. Such an error is also [ErrNotFound] and
// [session.ErrErased], so whatever copes with either copes with it.
var ErrPruned = errors.New("pruned")

type prunedError struct {
	id     string
	before time.Time
}

func (p prunedError) Error() string {
	return fmt.Sprintf("run %q is no longer kept: this server's retention has removed the runs that ended before %s",
		p.id, p.before.Format("2006-01-02 15:04 MST"))
}

func (prunedError) Unwrap() []error { return []error{ErrPruned, ErrNotFound, session.ErrErased} }

// missing is the error for a run that is not stored, or not the caller's. It goes by the
// time in the id alone, and so does not tell those two apart.
func missing(ctx context.Context, from db.Reader, id string) error {
	if parsed, err := uuid.Parse(id); err == nil && parsed.Version() == 7 {
		var before int64
		if err := from.Get(ctx, &before, `SELECT pruned_before FROM installation`); err != nil {
			return err
		}
		if db.TimeOf(id) < before {
			return prunedError{id, *db.Time(&before)}
		}
	}
	return notFound("run", id)
}

func orMissing(ctx context.Context, from db.Reader, err error, id string) error {
	if db.NotFound(err) {
		return missing(ctx, from, id)
	}
	return err
}

// Pin keeps a run from being pruned until tx ends, or fails if it has been.
func Pin(ctx context.Context, tx *db.Tx, id string) error {
	return orMissing(ctx, tx, tx.Get(ctx, &id, `UPDATE runs SET signals = signals WHERE id = $1 RETURNING id`, id), id)
}

// RetryKey is the deduplication key of a run's retry, by which pruning finds that.
func RetryKey(id string) []byte { return db.Hash("retry", id) }

// stillStored fails if a run has been pruned, which is how its journal can end before its last event.
func (e *Engine) stillStored(ctx context.Context, id string) error {
	var one int
	return orMissing(ctx, e.db, e.db.Get(ctx, &one, `SELECT 1 FROM runs WHERE id = $1`, id), id)
}
