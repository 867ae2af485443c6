package retention

import (
	"context"
	"errors"
	"time"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/run"
)

// A run is pruned together with all the runs below it, so only top-level runs are chosen.

const (
	choosePage = 1000
	// shrinkEvery keeps SQLite's list of free pages short, which it searches for each page that it moves.
	shrinkEvery = 20 * choosePage
)

type candidate struct {
	ID      string       `db:"id"`
	Agent   string       `db:"agent"`
	Status  event.Status `db:"status"`
	Trigger string       `db:"trigger_kind"`
}

// pruneRuns returns how many top-level runs it pruned.
func (p *Pruner) pruneRuns(ctx context.Context, cutoff, now time.Time) (pruned int, err error) {
	var need *needs
	for after, seen := "", 0; ; {
		// An id holds the time of creation, so this reads only the old end of the primary key.
		var page []candidate
		err := p.DB.Select(ctx, &page, `
			SELECT id, agent, status, trigger_kind FROM runs WHERE id > $1 AND id < $2 AND parent_id IS NULL AND ended_at < $3 ORDER BY id LIMIT $4`,
			after, db.FirstID(cutoff), cutoff.UnixMilli(), choosePage)
		if err != nil || len(page) == 0 {
			return pruned, err
		}
		if after, p.logDue = page[len(page)-1].ID, true; need == nil {
			if need, err = p.begin(ctx, cutoff); err != nil {
				return pruned, err
			}
		}
		err = p.repeat(ctx, func(tx *db.Tx) (bool, error) {
			// What the last step began is finished first, so that the queue stays short.
			if busy, err := p.clear(ctx, tx, now); err != nil || busy || len(page) == 0 {
				return busy, err
			}
			some := page[:min(p.step, len(page))]
			ids, err := p.unneeded(ctx, tx, some, need)
			if err != nil {
				return false, err
			}
			taken, err := p.take(ctx, tx, ids, nil, now)
			tx.AfterCommit(func() { page, pruned = page[len(some):], pruned+taken })
			return true, err
		})
		if err != nil {
			return pruned, err
		}
		if seen += choosePage; seen%shrinkEvery == 0 {
			if err := p.shrink(ctx); err != nil {
				return pruned, err
			}
		}
	}
}

// needs is what unfinished work still needs of old runs. Apart from a retry, nothing comes to
// need a run after its end, so what is found at the start of a pass covers all of that.
type needs struct {
	cutoff int64
	// families holds top-level runs.
	families map[string]bool
	// evalsFrom is the oldest evaluation under way, which finds its runs again after a restart.
	evalsFrom string
}

const openJob = ` FROM river_job WHERE state NOT IN ('completed', 'cancelled', 'discarded') AND kind = `

// begin records that runs are going, and finds which may not.
func (p *Pruner) begin(ctx context.Context, cutoff time.Time) (*needs, error) {
	var ids []string
	err := p.DB.Select(ctx, &ids, `
		WITH RECURSIVE needed (id) AS (
			SELECT args ->> 'run'`+openJob+`'notice'
			UNION SELECT args ->> 'id'`+openJob+`'task' AND args ->> 'name' = '`+run.TaskRunEnded+`'
			UNION SELECT run_id FROM channel_owed
			UNION SELECT c.by_run FROM watched_changes w JOIN changes c ON c.id = w.change_id
			UNION SELECT coalesce(parent_id, '') FROM runs WHERE stopped_by IS NULL
			UNION SELECT r.parent_id FROM needed n JOIN runs r ON r.id = n.id WHERE r.parent_id IS NOT NULL)
		SELECT id FROM needed`)
	if err != nil {
		return nil, err
	}
	n := &needs{cutoff: cutoff.UnixMilli(), families: map[string]bool{}}
	for _, id := range ids {
		n.families[id] = true
	}
	if err := p.DB.Get(ctx, &n.evalsFrom, `SELECT coalesce(min(id), 'g') FROM evaluations WHERE ended_at IS NULL`); err != nil {
		return nil, err
	}
	return n, p.DB.Write(ctx, func(tx *db.Tx) error {
		return tx.Exec(`UPDATE installation SET pruned_before = $1 WHERE pruned_before < $1`, n.cutoff)
	})
}

func (p *Pruner) unneeded(ctx context.Context, tx *db.Tx, candidates []candidate, n *needs) (ids []string, err error) {
	for _, c := range candidates {
		needed := n.families[c.ID] || c.Trigger == event.EvalTrigger && c.ID > n.evalsFrom
		if !needed && event.IsWorkflow(c.Agent) && c.Status != event.Succeeded {
			if needed, err = n.retried(ctx, tx, c.ID); err != nil {
				return nil, err
			}
		}
		if !needed {
			ids = append(ids, c.ID)
		}
	}
	return ids, nil
}

// retried reports whether a run has a retry that stays, or a retry of that. A retry reads
// the journals of the runs before it, and of their children.
func (n *needs) retried(ctx context.Context, tx *db.Tx, id string) (bool, error) {
	for {
		// A retry that is being started holds this too, so it is either seen or refused.
		if err := run.Pin(ctx, tx, id); errors.Is(err, run.ErrNotFound) {
			return false, nil
		} else if err != nil {
			return false, err
		}
		var retry struct {
			ID      string `db:"id"`
			EndedAt *int64 `db:"ended_at"`
		}
		switch err := tx.Get(ctx, &retry, `SELECT id, ended_at FROM runs WHERE dedupe_key = $1`, run.RetryKey(id)); {
		case db.NotFound(err):
			return false, nil
		case err != nil:
			return false, err
		case retry.EndedAt == nil || *retry.EndedAt >= n.cutoff || n.families[retry.ID]:
			return true, nil
		}
		id = retry.ID
	}
}
