package retention

import (
	"context"
	"errors"
	"slices"
	"time"

	"errand/internal/db"
	"errand/internal/memory"
	"errand/internal/session"
)

// spendingStays covers the current month's accounts in any time zone.
const spendingStays = 62 * day

// pruneRest removes the history that is not part of a run. Much of it waits for runs to go.
func (p *Pruner) pruneRest(ctx context.Context, cutoff, now time.Time) error {
	firstID, ms := db.FirstID(cutoff), cutoff.UnixMilli()
	closed := time.UnixMilli(min(ms, now.Add(-spendingStays).UnixMilli())).UTC()
	deleting := func(statements ...string) func(*db.Tx, []string) error {
		return func(tx *db.Tx, keys []string) error { return p.exec(tx, keys, statements...) }
	}
	return errors.Join(
		p.sweep(ctx, `SELECT id FROM chats WHERE id > $1 AND id < $2 AND updated_at < $3
			AND NOT EXISTS (SELECT 1 FROM runs WHERE session_id = chats.session_id) ORDER BY id`,
			[]any{firstID, ms}, func(tx *db.Tx, ids []string) error { return p.deleteChats(tx, ids, ms) }),

		p.pruneEvaluations(ctx, cutoff),

		// A conversation can end long after its last run was pruned.
		p.sweep(ctx, `SELECT id FROM sessions WHERE id > $1 AND id < $2 AND wrapped_key IS NULL AND `+sessionIsOver+` ORDER BY id`,
			[]any{firstID}, deleting(`DELETE FROM sessions WHERE id`+p.listed)),

		// The blobs themselves go at once with an erased conversation.
		p.sweep(ctx, `SELECT run_id FROM spared_blobs s WHERE run_id > $1 AND NOT EXISTS (SELECT 1 FROM blobs WHERE run_id = s.run_id) ORDER BY run_id`,
			nil, deleting(`DELETE FROM spared_blobs WHERE run_id`+p.listed)),

		// An undo needs all of a run's changes, and a trigger those that it has yet to see.
		p.sweep(ctx, `SELECT id FROM changes c WHERE id > $1 AND id < $2 AND NOT EXISTS (SELECT 1 FROM runs WHERE id = c.by_run)
			AND id NOT IN (SELECT change_id FROM watched_changes) ORDER BY id`,
			[]any{firstID}, func(tx *db.Tx, ids []string) error { return p.deleteChanges(ctx, tx, ids) }),

		p.sweep(ctx, `SELECT DISTINCT run_id FROM replaced_shares s WHERE run_id > $1 AND run_id < $2
			AND NOT EXISTS (SELECT 1 FROM runs WHERE id = s.run_id) ORDER BY run_id`,
			[]any{firstID}, deleting(`DELETE FROM replaced_shares WHERE run_id`+p.listed)),

		p.sweep(ctx, `SELECT id FROM record_imports WHERE id > $1 AND id < $2 AND status <> 'running' ORDER BY id`,
			[]any{firstID}, deleting(`DELETE FROM record_imports WHERE id`+p.listed)),

		p.sweep(ctx, `SELECT account FROM spending WHERE account > $1 AND (
			(account LIKE 'day/%' OR account LIKE 'user-day/%') AND substr(account, length(account) - 9) < $2 OR
			(account LIKE 'month/%' OR account LIKE 'user-month/%') AND substr(account, length(account) - 6) < $3) ORDER BY account`,
			[]any{closed.Format(time.DateOnly), closed.Format("2006-01")}, deleting(`DELETE FROM spending WHERE account`+p.listed)),

		p.prunePrompts(ctx, cutoff, now))
}

// deleteChats leaves each chat's memory to the erasure of its session.
func (p *Pruner) deleteChats(tx *db.Tx, ids []string, cutoff int64) error {
	var gone []string
	for _, id := range ids {
		// A message that is being sent locks the session and then the chat, so this does too.
		name := memory.ChatSession(id)
		if err := tx.Exec(`UPDATE sessions SET active_run = active_run WHERE name = $1`, name.Hash); err != nil {
			return err
		}
		unused, err := tx.Changed(`DELETE FROM chats WHERE id = $1 AND updated_at < $2`, id, cutoff)
		if err == nil && unused {
			gone, err = append(gone, id), session.End(tx, name)
		}
		if err != nil {
			return err
		}
	}
	return p.exec(tx, gone, `DELETE FROM chat_entries WHERE chat_id`+p.listed)
}

// pruneEvaluations gives each a transaction, as one can have a thousand tries.
func (p *Pruner) pruneEvaluations(ctx context.Context, cutoff time.Time) error {
	var ids []string
	err := p.DB.Select(ctx, &ids, `SELECT id FROM evaluations WHERE id < $1 AND ended_at < $2`, db.FirstID(cutoff), cutoff.UnixMilli())
	for i := 0; err == nil && i < len(ids); i++ {
		err = p.repeat(ctx, func(tx *db.Tx) (bool, error) {
			return false, p.exec(tx, ids[i:i+1],
				`DELETE FROM evaluation_tries WHERE evaluation_id`+p.listed,
				`DELETE FROM sessions WHERE id IN (SELECT session_id FROM evaluations WHERE id`+p.listed+`)`,
				`DELETE FROM evaluations WHERE id`+p.listed)
		})
	}
	return err
}

// deleteChanges keeps count of a record's, since one that an undo brings back takes its version
// and its time of creation from them. The count goes with the record's deletion.
func (p *Pruner) deleteChanges(ctx context.Context, tx *db.Tx, ids []string) error {
	var deleted []string
	if err := tx.Select(ctx, &deleted, `SELECT subject FROM changes WHERE id`+p.listed+` AND action = 'deleted'`, p.list(ids)); err != nil {
		return err
	}
	err := p.exec(tx, ids, `
		INSERT INTO pruned_changes AS t (subject, changes, began)
		SELECT subject, count(*), min(at) FROM changes WHERE id`+p.listed+` AND kind = 'record' GROUP BY subject
		ON CONFLICT (subject) DO UPDATE SET changes = t.changes + excluded.changes,
			began = CASE WHEN excluded.began < t.began THEN excluded.began ELSE t.began END`,
		`DELETE FROM changes WHERE id`+p.listed)
	if err != nil {
		return err
	}
	return p.exec(tx, deleted, `DELETE FROM pruned_changes WHERE subject`+p.listed+`
		AND NOT EXISTS (SELECT 1 FROM changes WHERE subject = pruned_changes.subject)`)
}

// prunePrompts goes by time, since only sealed journals say which runs were sent a prompt.
func (p *Pruner) prunePrompts(ctx context.Context, cutoff, now time.Time) error {
	var oldest []int64
	if err := p.DB.Select(ctx, &oldest, `SELECT created_at FROM runs ORDER BY id LIMIT 1`); err != nil {
		return err
	}
	before := slices.Min(append(oldest, cutoff.UnixMilli()))
	var due bool
	if err := p.DB.Get(ctx, &due, `SELECT EXISTS (SELECT 1 FROM prompts WHERE used_until IS NULL OR used_until < $1)`, before); err != nil || !due {
		return err
	}
	return p.repeat(ctx, func(tx *db.Tx) (bool, error) {
		dated, err := tx.Changed(`UPDATE prompts SET used_until = $1
			WHERE used_until IS NULL AND id IN (SELECT id FROM prompts WHERE used_until IS NULL LIMIT $2)`, now.UnixMilli(), p.step)
		if err != nil || dated {
			return true, err
		}
		return tx.Changed(`DELETE FROM prompts WHERE used_until < $1 AND id IN (SELECT id FROM prompts WHERE used_until < $1 LIMIT $2)`, before, p.step)
	})
}

// expire removes what pruning left for a time.
func (p *Pruner) expire(ctx context.Context, now time.Time) error {
	var due bool
	err := p.DB.Get(ctx, &due, `SELECT EXISTS (SELECT 1 FROM pruned_keys WHERE expires_at < $1) OR EXISTS (SELECT 1 FROM spared_blobs WHERE expires_at < $1)`, now.UnixMilli())
	if err != nil || !due {
		return err
	}
	p.logDue = true
	return p.repeat(ctx, func(tx *db.Tx) (more bool, err error) {
		more, err = tx.Changed(`DELETE FROM pruned_keys WHERE dedupe_key IN (SELECT dedupe_key FROM pruned_keys WHERE expires_at < $1 LIMIT $2)`, now.UnixMilli(), p.step)
		if err != nil || more {
			return more, err
		}
		var ids []string
		if err := tx.Select(ctx, &ids, `SELECT run_id FROM spared_blobs WHERE expires_at < $1 LIMIT $2`, now.UnixMilli(), p.step); err != nil || len(ids) == 0 {
			return false, err
		}
		if more, err = p.deleteBlobs(ctx, tx, ids); err != nil || more {
			return more, err
		}
		return true, p.exec(tx, ids, `DELETE FROM spared_blobs WHERE run_id`+p.listed)
	})
}

// DropUnreadable deletes what a lost key has made useless, and nothing else would remove.
func DropUnreadable(tx *db.Tx) error {
	return tx.ExecAll(`DELETE FROM chats`, `DELETE FROM chat_entries`, `DELETE FROM prompts`, `DELETE FROM spared_blobs`)
}
