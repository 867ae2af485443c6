package channel

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/keyring"
	"errand/internal/trigger"
	"errand/internal/trigger/channel/service"
)

// The tasks. Each has the id of an item that is first in its lane.
const (
	startTask = "start a chat message's run"
	replyTask = "send a chat reply"
)

// letter is what an item holds: a message that has come, or a reply that is to go.
type letter struct {
	Trigger string           `json:"trigger"`
	Arrival *service.Arrival `json:"arrival,omitempty"`

	To    service.Address `json:"to,omitzero"`
	Text  string          `json:"text,omitempty"`
	RunID string          `json:"run_id,omitempty"`
}

// item is a letter in the queue.
type item struct {
	letter    `db:"-"`
	ID        string `db:"id"`
	Lane      []byte `db:"lane"`
	Encrypted []byte `db:"encrypted"`
	Done      int    `db:"done"`
	Sending   bool   `db:"sending"`
	QueuedAt  int64  `db:"queued_at"`
}

func (it *item) age() time.Duration { return time.Since(time.UnixMilli(it.QueuedAt)) }

func label(id string) string { return "channel_queue/" + id }

func (l letter) task() string {
	if l.Arrival != nil {
		return startTask
	}
	return replyTask
}

func (l letter) lane() []byte {
	if l.Arrival != nil {
		return db.Hash("in", l.Trigger, l.Arrival.Conversation)
	}
	return db.Hash("out", l.Trigger, l.To.Chat, l.To.Thread)
}

// push adds a letter to the end of its lane.
func (d *Desk) push(ctx context.Context, tx *db.Tx, l letter) error {
	plain, err := json.Marshal(l)
	if err != nil {
		return err
	}
	var place int64
	id, lane := db.NewID(), l.lane()
	err = tx.Get(ctx, &place, `
		INSERT INTO channel_lanes (lane, last_place) VALUES ($1, 1)
		ON CONFLICT (lane) DO UPDATE SET last_place = channel_lanes.last_place + 1 RETURNING last_place`, lane)
	if err == nil {
		err = tx.Exec(`INSERT INTO channel_queue (id, lane, place, encrypted, queued_at) VALUES ($1, $2, $3, $4, $5)`,
			id, lane, place, d.Key.Seal(plain, label(id)), time.Now().UnixMilli())
	}
	if err != nil || place > 1 {
		return err
	}
	return d.engine.Enqueue(ctx, tx, l.task(), id)
}

// pop removes an item, and gives the next in its lane a task. also, which may be nil, is
// written with that, and so happens once.
func (d *Desk) pop(ctx context.Context, it *item, also func(*db.Tx) error) error {
	return d.db.Write(ctx, func(tx *db.Tx) error {
		if err := tx.Exec(`UPDATE channel_lanes SET last_place = last_place WHERE lane = $1`, it.Lane); err != nil {
			return err
		}
		if found, err := tx.Changed(`DELETE FROM channel_queue WHERE id = $1`, it.ID); err != nil || !found {
			return err
		}
		var next string
		err := tx.Get(ctx, &next, `SELECT id FROM channel_queue WHERE lane = $1 ORDER BY place LIMIT 1`, it.Lane)
		if err == nil {
			err = d.engine.Enqueue(ctx, tx, it.task(), next)
		} else if db.NotFound(err) {
			err = tx.Exec(`DELETE FROM channel_lanes WHERE lane = $1`, it.Lane)
		}
		if err != nil || also == nil {
			return err
		}
		return also(tx)
	})
}

// load returns a task's item and its trigger. With no trigger there is nothing left to do.
func (d *Desk) load(ctx context.Context, id string) (*item, *trigger.Trigger, error) {
	it := &item{}
	err := d.db.Get(ctx, it, `SELECT id, lane, encrypted, done, sending, queued_at FROM channel_queue WHERE id = $1`, id)
	if db.NotFound(err) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	plain, err := d.Key.Open(it.Encrypted, label(id))
	if err == nil {
		err = json.Unmarshal(plain, &it.letter)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("read %s: %w", label(id), err)
	}
	t, err := d.Triggers.Get(ctx, it.Trigger)
	if errors.Is(err, fault.ErrNotFound) {
		err = d.pop(ctx, it, nil)
	}
	return it, t, err
}

// claim reports whether a key is unused, and uses it for a period. sender may be nil.
func claim(tx *db.Tx, key, sender []byte, period time.Duration) (bool, error) {
	now := time.Now()
	return tx.Changed(`
		INSERT INTO channel_once (hash, sender, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (hash) DO UPDATE SET expires_at = $3 WHERE channel_once.expires_at < $4`, key, sender, now.Add(period).UnixMilli(), now.UnixMilli())
}

// Expire deletes the claims that have run out.
func (d *Desk) Expire(ctx context.Context) error {
	return d.db.Write(ctx, func(tx *db.Tx) error {
		return tx.Exec(`DELETE FROM channel_once WHERE expires_at < $1`, time.Now().UnixMilli())
	})
}

// Rekey encrypts the queue under a new key or, with no old key, empties it.
func Rekey(ctx context.Context, tx *db.Tx, from, to *keyring.Key) error {
	if from == nil {
		return tx.ExecAll(`DELETE FROM channel_queue`, `DELETE FROM channel_lanes`, `DELETE FROM channel_owed`)
	}
	return keyring.Reseal(ctx, tx, from, to, "channel_queue", "id", label)
}
