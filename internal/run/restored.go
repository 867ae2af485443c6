package run

import (
	"context"
	"strconv"
	"time"

	"errand/internal/db"
	"errand/internal/event"
)

// A restore turns time back. A run that is older than the restore may have gone on in the
// installation that was backed up, and made effects of which its journal knows nothing. It
// is held: it asks a person before each call that is not safe to repeat, and before its reply.

const (
	heldCall  = "this run was restored from a backup, and may have made this call after the backup was taken"
	heldReply = "This run was restored from a backup, and may have sent a reply after the backup was taken. Approve only if it did not."
)

// restoration is the latest restore. It never changes while a server runs.
type restoration struct {
	// at is in Unix milliseconds, and 0 for data that has never been restored.
	at    int64
	slept map[string]bool
}

// ReadRestoration learns which runs are held. It must precede [Engine.Work].
func (e *Engine) ReadRestoration(ctx context.Context) error {
	if err := e.db.Get(ctx, &e.restored.at, `SELECT restored_at FROM installation`); err != nil || e.restored.at == 0 {
		return err
	}
	var ids []string
	err := e.db.Select(ctx, &ids, `SELECT id FROM slept_through`)
	e.restored.slept = make(map[string]bool, len(ids))
	for _, id := range ids {
		e.restored.slept[id] = true
	}
	return err
}

// BeforeRestore reports whether something that came about at t may have been dealt with
// already, by the installation that this one was restored from.
func (e *Engine) BeforeRestore(t time.Time) bool { return !t.IsZero() && t.UnixMilli() < e.restored.at }

// Held reports whether a run is held, and so whether one that comes of it must be.
func (e *Engine) Held(runID string, policy *event.Policy) bool {
	return policy.Held || e.restored.at != 0 && db.TimeOf(runID) < e.restored.at && !e.restored.slept[runID]
}

// heldStep is new with each restore, since an answer given before it is out of date.
func (j *Journal) heldStep(step string) string {
	return step + "/restored/" + strconv.FormatInt(j.engine.restored.at, 10)
}

// Held is [Engine.Held] for this run.
func (j *Journal) Held() bool { return j.engine.Held(j.ID, &j.Task.Policy) }

// AskAsHeld is [Journal.Ask] about a call that a held run is about to make at step.
func (j *Journal) AskAsHeld(ctx context.Context, step string, call event.ToolCall) (*event.RequestDecided, error) {
	return j.Ask(ctx, j.heldStep(step), event.RequestOpened{Kind: event.UnknownOutcome, ToolCall: call, Reason: heldCall})
}

// reviewIfHeld has a person approve a held run's reply, even one that was approved before the backup.
func (j *Journal) reviewIfHeld(ctx context.Context, end *event.RunEnded) (*event.RunEnded, error) {
	if !j.Held() {
		return end, nil
	}
	review := event.Review{Title: heldReply}
	if usual := j.Task.Policy.Review; usual != nil {
		review.Approvers = usual.Approvers
	}
	return j.review(ctx, j.heldStep(ReviewStep), &review, end)
}

// Holds counts what a restore has held back.
type Holds struct {
	// Runs are unfinished and held, and Requests are those of theirs that wait for a person.
	Runs, Requests int64
	// Sleeping runs are not held: their delay has yet to end.
	Sleeping int64
	// Endings are those of triggered runs, whose replies and failure notices were about to be queued and are dropped.
	Endings int64
}

// Hold is for data that has just been restored, at the time given. No server may be using it.
func Hold(ctx context.Context, tx *db.Tx, at time.Time) (h Holds, err error) {
	// Only the clock can wake such a run.
	const asleep = `SELECT id FROM runs r WHERE stopped_by IS NULL AND parked AND wake_at > $1
		AND NOT EXISTS (SELECT 1 FROM requests WHERE run_id = r.id AND decision IS NULL)
		AND NOT EXISTS (SELECT 1 FROM runs WHERE parent_id = r.id AND ended_at IS NULL)`
	for _, statement := range []string{
		`DELETE FROM slept_through WHERE id NOT IN (` + asleep + `)`,
		// One that an earlier restore held stays held.
		`INSERT INTO slept_through ` + asleep + ` AND created_at >= (SELECT restored_at FROM installation)`,
		`UPDATE installation SET restored_at = $1`,
	} {
		if err := tx.Exec(statement, at.UnixMilli()); err != nil {
			return h, err
		}
	}
	const endings = ` FROM river_job WHERE kind = 'task' AND args ->> 'name' = '` + TaskRunEnded + `'`
	err = tx.Get(ctx, &h, `SELECT
		(SELECT count(*) FROM runs WHERE stopped_by IS NULL) - (SELECT count(*) FROM slept_through) AS runs,
		(SELECT count(*) FROM requests WHERE decision IS NULL) AS requests,
		(SELECT count(*) FROM slept_through) AS sleeping,
		(SELECT count(*)`+endings+`) AS endings`)
	if err != nil {
		return h, err
	}
	return h, tx.Exec(`DELETE` + endings)
}
