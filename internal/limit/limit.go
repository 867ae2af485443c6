// Package limit holds rates, and bounds on how many may do something at once, for a whole
// deployment. One node counts in memory, and the nodes of a cluster in their database.
package limit

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"time"

	"errand/internal/bus"
	"errand/internal/db"
)

// Keeper is safe for concurrent use. The zero Keeper counts in memory.
type Keeper struct {
	// shared is nil unless other nodes count too.
	shared *db.DB
	bus    *bus.Bus
	log    *slog.Logger
	lease  time.Duration

	// gates holds a *gate by its name, and tickets this node's rows of slots as keys.
	gates, tickets sync.Map

	mu sync.Mutex
	// due is the time up to which each rate is known to be used up.
	due map[string]time.Time
}

// New returns the keeper for a database. In a cluster, Renew must be called well within each
// lease, after which the slots of a silent node go to others.
func New(d *db.DB, b *bus.Bus, lease time.Duration, log *slog.Logger) *Keeper {
	if !d.Shared() {
		return &Keeper{}
	}
	k := &Keeper{shared: d, bus: b, log: log, lease: lease}
	b.On(topicFreed, func(name string) {
		if g, ok := k.gates.Load(name); ok {
			g.(*gate).stir()
		}
	})
	return k
}

// Sweep forgets the rates that have recovered, and what dead nodes have left.
func (k *Keeper) Sweep(ctx context.Context, now time.Time) error {
	k.mu.Lock()
	maps.DeleteFunc(k.due, func(_ string, due time.Time) bool { return due.Before(now) })
	k.mu.Unlock()
	if k.shared == nil {
		return nil
	}
	return k.write(ctx, func(tx *db.Tx) error {
		if err := tx.Exec(`DELETE FROM rates WHERE due < $1`, now.UnixNano()); err != nil {
			return err
		}
		return tx.Exec(`DELETE FROM slots WHERE expires_at < ` + db.Now)
	})
}

// write waits neither behind runs nor for the disk. A crash of the database may forget a moment's counts.
func (k *Keeper) write(ctx context.Context, fn func(*db.Tx) error) error {
	return k.shared.Write(db.Ahead(ctx), func(tx *db.Tx) error {
		if err := tx.Exec(`SET LOCAL synchronous_commit = off`); err != nil {
			return err
		}
		return fn(tx)
	})
}
