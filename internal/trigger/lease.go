package trigger

import (
	"cmp"
	"context"
	"crypto/rand"
	"time"

	"errand/internal/db"
)

// Leases lets one node of a cluster read each source, such as a folder or a bot. A lease only
// saves connections: two readers would start no run twice. It is for one goroutine at a time.
type Leases struct {
	db     *db.DB
	period time.Duration
	holder string
	// until is when they run out unless they are renewed.
	until time.Time
}

// NewLeases returns leases that pass to another node once their holder has been unheard
// for a period, or [db.NodeTimeout] if that is zero.
func NewLeases(d *db.DB, period time.Duration) *Leases {
	return &Leases{db: d, period: cmp.Or(period, db.NodeTimeout), holder: rand.Text()}
}

// Hold takes or renews the leases on sources, gives up all others, and returns the sources that are this node's.
func (l *Leases) Hold(ctx context.Context, sources []string) (held []string, err error) {
	if !l.db.Shared() || len(sources) == 0 && l.until.IsZero() {
		return sources, nil
	}
	keys := [][]byte{}
	for _, source := range sources {
		keys = append(keys, []byte(source))
	}
	until := time.Now().Add(l.period)
	// The table is named for the first sources that had leases.
	err = l.db.Write(db.Ahead(ctx), func(tx *db.Tx) error {
		if err := tx.Exec(`DELETE FROM mail_leases WHERE holder = $1 AND source <> ALL ($2::bytea[])`, l.holder, keys); err != nil {
			return err
		}
		held = nil
		return tx.Select(ctx, &held, `
			INSERT INTO mail_leases (source, holder, expires_at) SELECT source, $1, `+db.Now+` + $3 FROM unnest($2::bytea[]) AS source ORDER BY source
			ON CONFLICT (source) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
			WHERE mail_leases.holder = excluded.holder OR mail_leases.expires_at < `+db.Now+`
			RETURNING source`, l.holder, keys, l.period.Milliseconds())
	})
	if err != nil {
		return nil, err
	}
	if l.until = until; len(held) == 0 {
		l.until = time.Time{}
	}
	return held, nil
}

// Lapsed reports whether another node may have taken over since Hold last succeeded.
func (l *Leases) Lapsed() bool { return l.db.Shared() && time.Now().After(l.until) }

// Pause returns when it is time to renew the leases or to try again after failure, which
// may be nil; at a nudge; or as ctx ends. Any goroutine may call it.
func (l *Leases) Pause(ctx context.Context, nudged <-chan struct{}, failure error) {
	// Alone, a node hears of every change.
	var again <-chan time.Time
	if failure != nil || l.db.Shared() {
		again = time.After(l.period / 10)
	}
	select {
	case <-again:
	case <-nudged:
	case <-ctx.Done():
	}
}
