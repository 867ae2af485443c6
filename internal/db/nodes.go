package db

import (
	"context"
	"time"
)

const (
	// Now is PostgreSQL's clock in Unix milliseconds, by which all nodes agree on what has run out.
	Now = `(extract(epoch FROM clock_timestamp()) * 1000)::bigint`
	// NodeTimeout is how long a silent node keeps its runs, slots and leases.
	NodeTimeout = 8 * time.Second
	// NodeConnections is the most connections to PostgreSQL that a process opens.
	NodeConnections = postgresConnections + urgentConnections + listenerConnections
)

// LiveNodes counts the nodes of a cluster that have lately shown that they are alive. On SQLite there are none.
func (d *DB) LiveNodes(ctx context.Context) (n int, err error) {
	if d.Shared() {
		err = d.Get(ctx, &n, `SELECT count(*) FROM nodes WHERE seen_at > `+Now+` - $1`, NodeTimeout.Milliseconds())
	}
	return n, err
}

// AnyNodeConnected goes by the names that [DB.Name] gives, so it needs no table.
func (d *DB) AnyNodeConnected(ctx context.Context) (connected bool, err error) {
	if d.Shared() {
		err = d.Get(ctx, &connected, `SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND application_name ~ ' [A-Z2-7]{26}$'`)
	}
	return connected, err
}

// Lock makes the transactions that give the same name take turns from here on, as all do on SQLite.
func (t *Tx) Lock(name string) error {
	if t.tx.DriverName() != "pgx" {
		return nil
	}
	return t.Exec(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, name)
}
