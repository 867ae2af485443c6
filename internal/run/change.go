package run

import (
	"context"
	"errors"
	"slices"

	"errand/internal/db"
	"errand/internal/event"
)

// Refused is the error of a change that failed. The journal is as it was.
type Refused struct{ error }

func (r Refused) Unwrap() error { return r.error }

// RecordChange makes a change to Errand's own data and records the entry that it
// returns, in one transaction, so that the change happens exactly once. change
// may be called again, and must not use the journal.
func (j *Journal) RecordChange(ctx context.Context, step string, change func(*db.Tx) (event.Data, error)) error {
	j.committing.Lock()
	defer j.committing.Unlock()
	var committed []Entry
	defer func() { j.tellObservers(committed) }() // By then j.mu is free for them to read.
	// Nothing may be staged meanwhile, since the entry's number is not yet known to be taken.
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.broken != nil {
		return j.broken
	}
	var b batch
	var data event.Data
	err := j.persist(ctx, j.stored(), func(tx *db.Tx) (err error) {
		data, err = change(tx)
		if db.Retryable(err) || db.Away(err) {
			return err
		} else if err != nil {
			return Refused{err}
		}
		b = batch{staged: slices.Clip(j.staged), effects: slices.Clip(j.effects), entries: slices.Clip(j.entries), totals: j.totals}
		if j.add(&b, step, data); b.broken != nil {
			return Refused{b.broken}
		}
		return j.write(ctx, tx, &b)
	})
	if _, refused := errors.AsType[Refused](err); refused && !db.Away(err) {
		return err
	}
	if err != nil {
		j.broken = err
		j.stretch.cancelAll(err)
		return err
	}
	j.batch, committed = batch{totals: b.totals}, b.entries
	j.follow(step, data)
	j.feed.committed(b.totals.LastSeq)
	return nil
}
