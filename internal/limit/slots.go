package limit

import (
	"context"
	"time"

	"errand/internal/bus"
	"errand/internal/db"
)

// topicFreed has the key of a gate.
const topicFreed bus.Topic = "freed"

// ticket is a place in the line that a cluster's nodes form for a gate. Those at its head hold the slots.
type ticket struct {
	gate  string
	place int64
}

func (g *gate) sharedSlot() (free func(), err error) {
	ctx, k, t := db.Ahead(context.Background()), g.keeper, ticket{gate: g.key}
	err = k.write(ctx, func(tx *db.Tx) error {
		// Without the lock, a ticket could appear ahead of one that has been let through.
		if err := tx.Lock(t.gate); err != nil {
			return err
		}
		// The clock keeps a place from being given twice.
		return tx.Get(ctx, &t.place, `
			INSERT INTO slots (name, place, expires_at)
			SELECT $1, greatest(max(place) + 1, `+db.Now+` * 1000), `+db.Now+` + $2 FROM slots WHERE name = $1
			RETURNING place`, t.gate, k.lease.Milliseconds())
	})
	if err != nil {
		return nil, err
	}
	k.tickets.Store(t, nil)
	free = func() {
		k.tickets.Delete(t)
		// If this fails, the ticket runs out.
		_ = k.write(ctx, func(tx *db.Tx) error {
			return tx.Exec(`DELETE FROM slots WHERE name = $1 AND place = $2`, t.gate, t.place)
		})
		g.stir()
		k.bus.Post(topicFreed, t.gate)
	}
	for {
		var ahead int
		err := k.shared.Get(ctx, &ahead, `SELECT count(*) FROM slots WHERE name = $1 AND place < $2 AND expires_at > `+db.Now, t.gate, t.place)
		if err == nil && ahead < g.Concurrent {
			return free, nil
		}
		if err != nil || !g.rest(time.After(lookAgain)) {
			free()
			return nil, err
		}
	}
}

// Renew keeps this node's slots its own for another lease. With none, it writes nothing.
func (k *Keeper) Renew(ctx context.Context) error {
	var gates []string
	var places []int64
	for key := range k.tickets.Range {
		t := key.(ticket)
		gates, places = append(gates, t.gate), append(places, t.place)
	}
	if gates == nil {
		return nil
	}
	return k.write(ctx, func(tx *db.Tx) error {
		return tx.Exec(`UPDATE slots SET expires_at = `+db.Now+` + $3 WHERE (name, place) IN (SELECT * FROM unnest($1::text[], $2::bigint[]))`,
			gates, places, k.lease.Milliseconds())
	})
}
