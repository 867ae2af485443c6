package backup

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivertype"

	"errand/internal/db"
)

// jobs are River's unfinished ones. Its table differs by database and by its own version,
// so the archive has only these columns, and River's driver writes them back.
var jobs = Table{Name: "river_job", Columns: []string{"kind", "queue", "args", "metadata", "priority", "attempt", "max_attempts", "running", "scheduled_at"}}

func selectJobs(tx *sqlx.Tx) string {
	return `SELECT kind, queue, ` + either(tx, `json(args), json(metadata)`, `args::text, metadata::text`) +
		`, priority, attempt, max_attempts, state = 'running', CAST(` +
		either(tx, `unixepoch(scheduled_at, 'subsec')`, `extract(epoch FROM scheduled_at)`) + ` * 1000 AS BIGINT)
		FROM river_job WHERE finalized_at IS NULL ORDER BY id`
}

func loadJobs(ctx context.Context, d *db.DB, tx *sqlx.Tx, next nextRow) error {
	queue, now := d.River().UnwrapExecutor(tx.Tx), time.Now()
	for {
		row, err := next()
		if row == nil {
			return err
		}
		text := func(i int) string { value, _ := row[i].(string); return value }
		number := func(i int) int64 { value, _ := row[i].(int64); return value }
		job := &riverdriver.JobInsertFullParams{
			Kind: text(0), Queue: text(1), EncodedArgs: []byte(text(2)), Metadata: []byte(text(3)),
			Priority: int(number(4)), Attempt: int(number(5)), MaxAttempts: int(number(6)),
			State: rivertype.JobStateAvailable, ScheduledAt: new(time.UnixMilli(number(8))), Tags: []string{},
		}
		if number(7) != 0 {
			// The first server takes it over as it would a dead node's, under a new epoch.
			job.State, job.AttemptedAt, job.AttemptedBy = rivertype.JobStateRunning, &now, []string{"restored"}
		}
		if _, err := queue.JobInsertFull(ctx, job); err != nil {
			return err
		}
	}
}
