package retention

import (
	"bytes"
	"context"
	"time"

	"errand/internal/db"
	"errand/internal/trigger/email"
)

// A family can be too large for a transaction, so it goes from the top down. A run's own row
// moves to the table pruning, and from then on the run is gone. Its children and its journal
// follow. So any run that can be found is whole, and neither an undo nor a retry meets half of one.

const (
	// KeysHold is how long a deduplication key outlasts its run. A mail's does so for good,
	// since a folder can offer an old mail again at any time.
	KeysHold = 90 * day

	// A step of one run stands for this many events, or bytes of blobs.
	stepEvents = 16
	stepBytes  = 32 << 10
)

type leaving struct {
	RunID      string `db:"run_id"`
	SessionID  string `db:"session_id"`
	LastSeq    int64  `db:"last_seq"`
	BlobsUntil *int64 `db:"blobs_until"`
}

// take moves runs to the table pruning, and returns how many were still there. inherited has
// the blobs_until of their parents.
func (p *Pruner) take(ctx context.Context, tx *db.Tx, ids []string, inherited map[string]*int64, now time.Time) (int, error) {
	if len(ids) == 0 {
		return 0, nil
	}
	var rows []struct {
		leaving
		Parent  string `db:"parent"`
		Trigger string `db:"trigger_kind"`
		Key     []byte `db:"dedupe_key"`
		Hash    []byte `db:"request_hash"`
	}
	err := tx.Select(ctx, &rows, `DELETE FROM runs WHERE id`+p.listed+`
		RETURNING id AS run_id, session_id, last_seq, expires_at AS blobs_until, coalesce(parent_id, '') AS parent, trigger_kind, dedupe_key, request_hash`, p.list(ids))
	if err != nil {
		return 0, err
	}
	var queue, keys []any
	for _, r := range rows {
		if above := inherited[r.Parent]; above != nil && (r.BlobsUntil == nil || *above < *r.BlobsUntil) {
			r.BlobsUntil = above
		}
		queue = append(queue, r.RunID, r.SessionID, r.LastSeq, r.BlobsUntil)
		// A key that is its own fingerprint is Errand's way of finding the run again, and no sender's.
		if r.Key != nil && !bytes.Equal(r.Key, r.Hash) {
			until := new(now.Add(KeysHold).UnixMilli())
			if r.Trigger == email.Kind {
				until = nil
			}
			keys = append(keys, r.Key, r.Hash, r.RunID, until)
		}
	}
	if err := tx.InsertRows(`INSERT INTO pruned_keys (dedupe_key, request_hash, run_id, expires_at)`, `ON CONFLICT DO NOTHING`, 4, keys); err != nil {
		return 0, err
	}
	return len(rows), tx.InsertRows(`INSERT INTO pruning (run_id, session_id, last_seq, blobs_until)`, ``, 4, queue)
}

// finishPruning takes up what a shutdown or a crash cut short.
func (p *Pruner) finishPruning(ctx context.Context, now time.Time) error {
	var left bool
	if err := p.DB.Get(ctx, &left, `SELECT EXISTS (SELECT 1 FROM pruning)`); err != nil || !left {
		return err
	}
	return p.repeat(ctx, func(tx *db.Tx) (bool, error) { return p.clear(ctx, tx, now) })
}

// clear does one step's work on the table pruning, and reports whether there was any.
func (p *Pruner) clear(ctx context.Context, tx *db.Tx, now time.Time) (busy bool, err error) {
	// Children are newer than their parents, so they go first.
	var batch []leaving
	err = tx.Select(ctx, &batch, `SELECT run_id, session_id, last_seq, blobs_until FROM pruning ORDER BY run_id DESC LIMIT $1`, p.step)
	if err != nil || len(batch) == 0 {
		return false, err
	}
	room := int64(p.step * stepEvents)
	if long := batch[0]; long.LastSeq > room {
		// From the end, so that whoever is reading the journal meets no gap.
		if err := tx.Exec(`DELETE FROM events WHERE run_id = $1 AND seq > $2`, long.RunID, long.LastSeq-room); err != nil {
			return false, err
		}
		return true, tx.Exec(`UPDATE pruning SET last_seq = $2 WHERE run_id = $1`, long.RunID, long.LastSeq-room)
	}

	var ids, sessions, unspared, children []string
	until := map[string]*int64{}
	for _, r := range batch {
		if room -= r.LastSeq; room < 0 {
			break
		}
		ids, sessions, until[r.RunID] = append(ids, r.RunID), append(sessions, r.SessionID), r.BlobsUntil
		if r.BlobsUntil == nil {
			unspared = append(unspared, r.RunID)
		}
	}
	if err := tx.Select(ctx, &children, `SELECT id FROM runs WHERE parent_id`+p.listed+` LIMIT $2`, p.list(ids), p.step); err != nil {
		return false, err
	}
	if len(children) > 0 {
		_, err := p.take(ctx, tx, children, until, now)
		return true, err
	}
	if more, err := p.deleteBlobs(ctx, tx, unspared); err != nil || more {
		return true, err
	}
	err = p.exec(tx, ids,
		`INSERT INTO spared_blobs (run_id, expires_at) SELECT run_id, blobs_until FROM pruning p
			WHERE run_id`+p.listed+` AND blobs_until IS NOT NULL AND EXISTS (SELECT 1 FROM blobs WHERE run_id = p.run_id)`,
		`DELETE FROM events WHERE run_id`+p.listed,
		`DELETE FROM approvers WHERE request_id IN (SELECT id FROM requests WHERE run_id`+p.listed+`)`,
		`DELETE FROM requests WHERE run_id`+p.listed,
		`DELETE FROM scratch WHERE run_id`+p.listed,
		`DELETE FROM reservations WHERE run_id`+p.listed,
		`DELETE FROM undone_runs WHERE run_id`+p.listed,
		`DELETE FROM slept_through WHERE id`+p.listed,
		`DELETE FROM spending WHERE account IN (SELECT 'run/' || run_id FROM pruning WHERE run_id`+p.listed+`)`,
		`DELETE FROM pruning WHERE run_id`+p.listed)
	if err != nil {
		return false, err
	}
	return true, p.exec(tx, sessions, `DELETE FROM sessions WHERE id`+p.listed+` AND `+sessionIsOver)
}

// A session with a name goes on, and one with an expiry has yet to be erased.
const sessionIsOver = `name IS NULL AND expires_at IS NULL AND NOT EXISTS (SELECT 1 FROM runs WHERE session_id = sessions.id)`

// deleteBlobs deletes a step's worth of some runs' blobs, and reports whether that may have left any.
func (p *Pruner) deleteBlobs(ctx context.Context, tx *db.Tx, runIDs []string) (more bool, err error) {
	if len(runIDs) == 0 {
		return false, nil
	}
	var blobs []struct {
		SessionID string `db:"session_id"`
		ID        string `db:"id"`
		Size      int    `db:"size"`
	}
	err = tx.Select(ctx, &blobs, `SELECT session_id, id, length(sealed) AS size FROM blobs WHERE run_id`+p.listed+` LIMIT $2`, p.list(runIDs), p.step)
	if err != nil {
		return false, err
	}
	room := p.step * stepBytes
	for _, b := range blobs {
		if err := tx.Exec(`DELETE FROM blobs WHERE session_id = $1 AND id = $2`, b.SessionID, b.ID); err != nil {
			return false, err
		}
		if room -= b.Size; room < 0 {
			return true, nil
		}
	}
	return len(blobs) == p.step, nil
}
