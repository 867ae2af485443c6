package change

import (
	"context"
	"errors"

	"errand/internal/db"
	"errand/internal/principal"
)

// Share is the kind of a [Reversal] of a document's share. Shares are not in the log.
const Share Kind = "share"

// ErrSince comes in a conflict, for a subject that is no longer as a change left it.
var ErrSince = errors.New("has been changed since")

// Reversal is what taking a change back does to its subject.
type Reversal struct {
	Kind   Kind   `json:"kind" enum:"record,file,folder,share"`
	ID     string `json:"id" doc:"That of the record, file or folder."`
	Name   string `json:"name" doc:"A document's path, or a record's entity with its first text."`
	Result string `json:"result" doc:"What happens to it, in words that follow its name."`
}

// Tally counts what a transaction's changes mean for triggers.
type Tally struct {
	// Quiet keeps the changes from starting runs.
	Quiet bool
	// Runs is the most that they start, or would.
	Runs int
}

type tallyKey struct{}

// WithTally returns a context whose changes are counted in t.
func WithTally(ctx context.Context, t *Tally) context.Context {
	return context.WithValue(ctx, tallyKey{}, t)
}

// Fires counts one change that a trigger watches, and reports whether the trigger is to hear of it.
func Fires(ctx context.Context) bool {
	t, ok := ctx.Value(tallyKey{}).(*Tally)
	if ok {
		t.Runs++
	}
	return !ok || !t.Quiet
}

// ByRun returns up to limit of the changes that one run made, newest first.
func ByRun(ctx context.Context, from db.Reader, runID string, limit int) ([]Change, error) {
	return list(ctx, from, `by_run = $1 AND by_run <> '' ORDER BY id DESC LIMIT $2`, runID, limit)
}

// Follower returns who last changed the subject of c after it, apart from its own run and
// before the id until. It is zero if nobody did.
func Follower(ctx context.Context, from db.Reader, c Change, until string) (principal.By, error) {
	found, err := list(ctx, from, `subject = $1 AND id > $2 AND id < $3 AND by_run <> $4 ORDER BY id DESC LIMIT 1`, c.Subject, c.ID, until, c.By.RunID)
	if len(found) == 0 {
		return principal.By{}, err
	}
	return found[0].By, nil
}

// Life returns how many changes a record has had, pruned ones included, and the time of the first in Unix milliseconds.
func Life(ctx context.Context, from db.Reader, subject string) (changes, first int64, err error) {
	var life struct{ Changes, Began int64 }
	err = from.Get(ctx, &life, `SELECT CAST(SUM(changes) AS BIGINT) AS changes, MIN(began) AS began FROM (
		SELECT 1 AS changes, at AS began FROM changes WHERE subject = $1
		UNION ALL SELECT changes, began FROM pruned_changes WHERE subject = $1) life`, subject)
	return life.Changes, life.Began, err
}
