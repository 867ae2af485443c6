package run

import (
	"context"

	"errand/internal/event"
)

// CountUnfinished counts the runs that have not ended, on all nodes.
func (e *Engine) CountUnfinished(ctx context.Context) (map[event.Status]int, error) {
	var rows []struct {
		Status event.Status `db:"status"`
		Runs   int          `db:"runs"`
	}
	// The expression keeps the planner from walking the index of all runs by status.
	err := e.db.Select(ctx, &rows, `SELECT status || '' AS status, count(*) AS runs FROM runs WHERE stopped_by IS NULL GROUP BY 1`)
	counts := map[event.Status]int{}
	for _, row := range rows {
		counts[row.Status] = row.Runs
	}
	return counts, err
}

// OpenRequests returns the ids of all the requests that wait for a person.
func (e *Engine) OpenRequests(ctx context.Context) (ids []string, err error) {
	err = e.db.Select(ctx, &ids, `SELECT id FROM requests WHERE decision IS NULL`)
	return ids, err
}

// Recovered counts the interrupted runs that this process has put back in the queue.
func (e *Engine) Recovered() int64 { return e.recovered.Load() }
