package run

import (
	"context"
	"errors"

	"errand/internal/db"
	"errand/internal/event"
)

const manyEntries = 128

// Record stages an entry and commits.
func (j *Journal) Record(ctx context.Context, step string, data event.Data, effects ...Effect) error {
	j.Stage(step, data, effects...)
	return j.Commit(ctx)
}

// Commit returns once all that was staged is on disk, even if ctx has ended. It
// fails if the run has been taken over, so it also proves the right to act.
func (j *Journal) Commit(ctx context.Context) error {
	return j.commit(ctx, j.take())
}

// CommitStaged is Commit if anything is staged. Otherwise it does not wait for a
// commit under way, so it proves nothing.
func (j *Journal) CommitStaged(ctx context.Context) error {
	j.mu.Lock()
	pending, err := len(j.staged)+len(j.effects), j.broken
	j.mu.Unlock()
	if pending == 0 {
		return err
	}
	return j.Commit(ctx)
}

// CommitIfMany is Commit once enough is staged to be worth it, for steps that have
// no effects and so need no commit of their own.
func (j *Journal) CommitIfMany(ctx context.Context) error {
	j.mu.Lock()
	pending := len(j.staged)
	j.mu.Unlock()
	if pending < manyEntries {
		return nil
	}
	return j.Commit(ctx)
}

// batch is what one commit writes.
type batch struct {
	staged  []storedEvent
	effects []Effect
	totals  totals
	// entries are the staged ones as observers see them.
	entries []Entry
	// broken is the error that lost entries. None may follow them.
	broken error
}

// stored returns the number of the last entry that precedes the batch.
func (b *batch) stored() int64 { return b.totals.LastSeq - int64(len(b.staged)) }

// take waits for any commit under way, and holds off others until [Journal.commit].
func (j *Journal) take() *batch {
	j.committing.Lock()
	j.mu.Lock()
	defer j.mu.Unlock()
	b := j.batch
	j.staged, j.effects, j.entries = nil, nil, nil
	return &b
}

func (j *Journal) commit(ctx context.Context, b *batch) error {
	defer j.committing.Unlock()
	err := b.broken
	if err != nil || len(b.staged)+len(b.effects) == 0 {
		return err
	}
	if err = j.persist(ctx, b.stored(), func(tx *db.Tx) error { return j.write(ctx, tx, b) }); err == nil {
		j.tellObservers(b.entries)
		j.feed.committed(b.totals.LastSeq)
		return nil
	}
	j.mu.Lock()
	j.broken = err
	j.mu.Unlock()
	j.stretch.cancelAll(err)
	return err
}

func (j *Journal) write(ctx context.Context, tx *db.Tx, b *batch) error {
	// Effects come first because they lock sessions, requests and parents, which
	// everyone locks before the run. The check below undoes them if it fails.
	for _, effect := range b.effects {
		if err := effect(tx); err != nil {
			return err
		}
	}
	if err := j.advanceRow(ctx, tx, &b.totals, len(b.staged)); err != nil {
		return err
	}
	for i := range b.staged {
		if err := b.staged[i].insert(tx, j.ID); err != nil {
			return err
		}
	}
	return nil
}

// advanceRow stores the run's totals, if this job still owns it, and notices a
// cancellation on the way.
func (j *Journal) advanceRow(ctx context.Context, tx *db.Tx, t *totals, added int) error {
	before := t.LastSeq - int64(added)
	for cancelling := errors.Is(context.Cause(j.stretch.effects), ErrCancelled); ; {
		stored, err := tx.Changed(`
			UPDATE runs SET last_seq = $5, model = $6, turns = $7, tool_calls = $8, input_tokens = $9, output_tokens = $10,
				cost = $11, unpriced = $12, active_ms = $13
			WHERE id = $1 AND epoch = $2 AND last_seq = $3 AND (NOT cancelling OR $4)`,
			j.ID, j.epoch, before, cancelling,
			t.LastSeq, t.Model, t.Turns, t.ToolCalls, t.InputTokens, t.OutputTokens, t.Cost, t.Unpriced, j.Active().Milliseconds())
		if stored {
			j.prove()
		}
		if stored || err != nil {
			return err
		}
		var now struct {
			Epoch   int64 `db:"epoch"`
			LastSeq int64 `db:"last_seq"`
		}
		switch err := tx.Get(ctx, &now, `SELECT epoch, last_seq FROM runs WHERE id = $1`, j.ID); {
		case err != nil:
			return err
		case now.Epoch != j.epoch:
			return errTakenOver
		case now.LastSeq != before:
			// A commit that an earlier stretch gave up on went through. The journal
			// must be read again.
			return errSignalled
		}
		cancelling = true
		j.stretch.cancelAll(ErrCancelled)
	}
}
