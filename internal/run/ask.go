package run

import (
	"context"
	"time"

	"errand/internal/db"
	"errand/internal/event"
)

// Ask puts a question to a person at step, unless an earlier stretch did, and
// returns the answer. Until there is one the error is [ErrWaiting].
func (j *Journal) Ask(ctx context.Context, step string, question event.RequestOpened) (*event.RequestDecided, error) {
	if answer := Last[*event.RequestDecided](j, step); answer != nil {
		return answer, nil
	}
	opened := Last[*event.RequestOpened](j, step)
	if opened == nil {
		return nil, j.open(ctx, step, &question)
	}
	var row struct {
		Decision *event.Decision `db:"decision"`
		Sealed   []byte          `db:"sealed"`
	}
	if err := j.engine.db.Get(ctx, &row, `SELECT decision, sealed FROM requests WHERE id = $1`, opened.RequestID); err != nil {
		return nil, err
	}
	if row.Decision == nil {
		j.needsPerson.Store(true)
		return nil, ErrWaiting
	}
	answer := &event.RequestDecided{RequestID: opened.RequestID, Decision: *row.Decision}
	if row.Sealed != nil {
		if err := unseal(j.Session, row.Sealed, opened.RequestID, answer); err != nil {
			return nil, err
		}
	}
	j.Stage(step, answer)
	return answer, nil
}

func (j *Journal) open(ctx context.Context, step string, question *event.RequestOpened) error {
	question.RequestID = db.NewID()
	j.hasAsked.Store(true)
	var expires *int64
	if !question.ExpiresAt.IsZero() {
		expires = new(question.ExpiresAt.UnixMilli())
	}
	// A commit made by another call must not see the effect before seq is known.
	j.committing.Lock()
	var seq int64
	seq = j.Stage(step, question, func(tx *db.Tx) error {
		for _, entry := range question.Approvers.Entries() {
			if err := tx.Exec(`INSERT INTO approvers (request_id, entry) VALUES ($1, $2)`, question.RequestID, entry); err != nil {
				return err
			}
		}
		return tx.Exec(`INSERT INTO requests (id, run_id, seq, expires_at) VALUES ($1, $2, $3, $4)`, question.RequestID, j.ID, seq, expires)
	}, j.engine.announce(ctx, TaskRequestOpened, question.RequestID))
	j.committing.Unlock()
	if err := j.Commit(ctx); err != nil {
		return err
	}
	j.needsPerson.Store(true)
	return ErrWaiting
}

// Withdraw closes the request at step, unless a person has just decided it.
func (j *Journal) Withdraw(ctx context.Context, step string) error {
	opened := Last[*event.RequestOpened](j, step)
	if opened == nil {
		return nil
	}
	j.Do(func(tx *db.Tx) error {
		return tx.Exec(`UPDATE requests SET decision = $2, decided_at = $3 WHERE id = $1 AND decision IS NULL`,
			opened.RequestID, event.Withdrawn, time.Now().UnixMilli())
	})
	return j.Commit(ctx)
}

func (j *Journal) withdrawRequests(tx *db.Tx) error {
	return tx.Exec(`UPDATE requests SET decision = $2, decided_at = $3 WHERE run_id = $1 AND decision IS NULL`,
		j.ID, event.Withdrawn, time.Now().UnixMilli())
}
