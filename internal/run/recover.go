package run

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"errand/internal/db"
	"errand/internal/event"
)

// River does not notice a dead worker, so nodes keep a heartbeat and look for
// jobs that nobody is working on.

// A fetch can commit and its answer be lost, which leaves a job with a live node and no
// worker. One that is merely beginning or ending is not found so this often in a row.
// Other work than a run would be done twice, so River gets longer to mark it as done.
const (
	idleRunLooks   = 2
	idleChoreLooks = 8
)

type runningJob struct {
	ID    int64  `db:"id"`
	Kind  string `db:"kind"`
	Args  string `db:"args"`
	Owner string `db:"owner"`
}

// jobOwner selects the node that has a row of river_job.
func (e *Engine) jobOwner() string {
	if e.db.Shared() {
		return `attempted_by[cardinality(attempted_by)] AS owner`
	}
	return `attempted_by ->> '$[#-1]' AS owner`
}

func (e *Engine) runningJobs(ctx context.Context) (jobs []runningJob, err error) {
	args := `json(args)`
	if e.db.Shared() {
		args = `args::text`
	}
	err = e.node.db.Select(ctx, &jobs, `SELECT id, kind, `+args+` AS args, `+e.jobOwner()+` FROM river_job WHERE state = 'running'`)
	return jobs, err
}

// recover puts abandoned jobs back in the queue.
func (e *Engine) recover(ctx context.Context) error {
	if lost := e.node.lost.Swap(0); lost > 0 {
		e.log.Warn("runs were taken over while this node seemed dead", "count", lost)
	}
	// Jobs are read first: a node beats before it takes any.
	running, err := e.runningJobs(ctx)
	if err != nil {
		return err
	}
	dead, err := e.node.judge(ctx)
	if err != nil {
		return err
	}
	starting, idle := e.node.idle == nil, map[int64]int{}
	abandoned := slices.DeleteFunc(running, func(r runningJob) bool {
		if r.Owner != e.node.id {
			return !dead(r.Owner)
		}
		working, looks := e.hasWorker(r)
		if !working {
			idle[r.ID] = e.node.idle[r.ID] + 1
		}
		return !starting && idle[r.ID] < looks
	})
	e.node.idle = idle
	var resumed int
	for batch := range slices.Chunk(abandoned, 200) {
		count, err := e.requeue(ctx, batch)
		if err != nil {
			return err
		}
		resumed += count
	}
	if resumed > 0 {
		e.log.Info("resuming interrupted runs", "count", resumed)
		e.recovered.Add(int64(resumed))
	}
	return nil
}

// hasWorker also says at how many looks one of this node's jobs may be without.
func (e *Engine) hasWorker(r runningJob) (working bool, looks int) {
	if j, isRun := r.run(); isRun {
		return e.stretchOf(j) != nil, idleRunLooks
	}
	_, working = e.node.chores.Load(r.ID)
	return working, idleChoreLooks
}

func (r runningJob) run() (j job, isRun bool) {
	isRun = r.Kind == j.Kind() && json.Unmarshal([]byte(r.Args), &j) == nil
	return j, isRun
}

func (e *Engine) requeue(ctx context.Context, abandoned []runningJob) (resumed int, err error) {
	err = e.node.db.Write(ctx, func(tx *db.Tx) error {
		resumed = 0
		free, err := e.lockJobs(ctx, tx, abandoned)
		if err != nil {
			return err
		}
		for _, r := range free {
			j, isRun := r.run()
			if !isRun {
				if err := tx.Exec(`UPDATE river_job SET state = 'available' WHERE id = $1`, r.ID); err != nil {
					return err
				}
				continue
			}
			// A new job and a new epoch: if the old owner has only stalled, it can
			// neither write to the journal nor mark the work as done.
			if err := tx.Exec(`DELETE FROM river_job WHERE id = $1`, r.ID); err != nil {
				return err
			}
			err := tx.Get(ctx, &j, `
				UPDATE runs SET epoch = epoch + 1 WHERE id = $1 AND epoch = $2 AND NOT parked AND ended_at IS NULL
				RETURNING id, epoch`, j.Run, j.Epoch)
			if db.NotFound(err) {
				continue
			}
			if err != nil {
				return err
			}
			if err := e.enqueue(ctx, tx, j); err != nil {
				return err
			}
			resumed++
		}
		return nil
	})
	return resumed, err
}

// lockJobs locks those of some jobs that have not moved on, and their runs. It leaves
// what others have locked for the next look, so recovery never waits for a node that
// may be about to stall, and nodes that recover at once share the work.
func (e *Engine) lockJobs(ctx context.Context, tx *db.Tx, jobs []runningJob) ([]runningJob, error) {
	if !e.db.Shared() {
		return jobs, nil
	}
	ids, owners := make([]int64, len(jobs)), make([]string, len(jobs))
	for i, r := range jobs {
		ids[i], owners[i] = r.ID, r.Owner
	}
	var free []runningJob
	err := tx.Select(ctx, &free, `
		WITH jobs AS MATERIALIZED (
			SELECT id, kind, args, `+e.jobOwner()+` FROM river_job
			WHERE id = ANY($1) AND state = 'running' AND attempted_by[cardinality(attempted_by)] = ANY($2) FOR UPDATE SKIP LOCKED)
		SELECT id, kind, args::text AS args, owner FROM jobs
		WHERE kind <> 'run' OR NOT EXISTS (SELECT 1 FROM runs WHERE id = args ->> 'run' OFFSET 0)
			OR EXISTS (SELECT 1 FROM runs WHERE id = args ->> 'run' FOR NO KEY UPDATE SKIP LOCKED)`, ids, owners)
	return free, err
}

// AbandonAll fails every unfinished run. It is for data whose key is lost, where
// no journal can be read.
func AbandonAll(tx *db.Tx) error {
	now := time.Now().UnixMilli()
	err := tx.Exec(`
		UPDATE runs SET status = $1, stopped_by = $2, ended_at = $3, cancelling = FALSE, place_in_line = NULL, wake_at = NULL
		WHERE ended_at IS NULL`,
		event.Failed, event.StopError, now)
	if err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE requests SET decision = $1, decided_at = $2 WHERE decision IS NULL`, event.Withdrawn, now); err != nil {
		return err
	}
	return tx.ExecAll(`DELETE FROM river_job`, `DELETE FROM reservations`)
}
