package db

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

const (
	postgresConnections = 18
	// urgentConnections are one for recovery, and one for the heartbeat and the probe.
	urgentConnections = 2
	// listenerConnections are the job queue's, for notifications.
	listenerConnections = 1
	// migrationLock is the key of an advisory lock: "errand" in ASCII.
	migrationLock    = 0x657272616e64
	deadlockDetected = "40P01"
	deadlockAttempts = 3
)

type postgresBackend struct {
	pool *sqlx.DB
	*postgresServer
}

// postgresServer is what a database and its urgent view share.
type postgresServer struct {
	urgent   *sqlx.DB
	listener *pgxpool.Pool
	link     *link
	// node ends the application_name of new connections.
	node      atomic.Pointer[string]
	stopWatch context.CancelFunc
	watching  sync.WaitGroup
}

func openPostgres(ctx context.Context, url string) (*DB, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// pgx's message can repeat parts of a malformed URL, password included.
		return nil, errors.New("the database URL is not valid; write it as postgres://USER:PASSWORD@HOST:5432/DATABASE")
	}
	way := &link{health: &health{}, dial: config.ConnConfig.DialFunc}
	config.ConnConfig.DialFunc = way.connect
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, 2*probeTimeout)
	// Others end a dead node's transactions sooner. This is for a process that is no node.
	config.ConnConfig.RuntimeParams["idle_in_transaction_session_timeout"] = "15s"
	p := &postgresBackend{postgresServer: &postgresServer{link: way}}
	p.pool, p.urgent = p.newPool(config.ConnConfig, postgresConnections), p.newPool(config.ConnConfig, urgentConnections)
	if err := p.pool.PingContext(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("reach PostgreSQL: %w", err), p.pool.Close(), p.urgent.Close())
	}
	config.MaxConns = listenerConnections
	if p.listener, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, errors.Join(err, p.pool.Close(), p.urgent.Close())
	}
	ctx, p.stopWatch = context.WithCancel(context.WithoutCancel(ctx))
	p.watching.Go(func() { way.watch(ctx, p.urgent.DB) })
	return &DB{
		backend: p, health: way.health, reader: p.pool,
		river: newWakingDriver(riverdatabasesql.NewWithPgxListener(p.pool.DB, p.listener)),
	}, nil
}

func (p *postgresServer) newPool(config *pgx.ConnConfig, size int) *sqlx.DB {
	pool := sqlx.NewDb(stdlib.OpenDB(*config, stdlib.OptionBeforeConnect(func(_ context.Context, own *pgx.ConnConfig) error {
		if node := p.node.Load(); node != nil {
			*own = *own.Copy()
			own.RuntimeParams["application_name"] = fmt.Sprintf("%.30s %s", cmp.Or(own.RuntimeParams["application_name"], "errand"), *node)
		}
		return nil
	}), stdlib.OptionResetSession(p.link.checkOpen)), "pgx")
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

// Urgent returns a view of the database with connections of its own, for what must
// not queue behind runs. It is not to be closed. On SQLite it is d.
func (d *DB) Urgent() *DB {
	p, ok := d.backend.(*postgresBackend)
	if !ok {
		return d
	}
	view := *d
	view.reads, view.writes = nil, nil
	view.backend, view.reader = &postgresBackend{p.urgent, p.postgresServer}, p.urgent
	return &view
}

// Name marks this process's connections as a node's, for [DB.Evict]. None may be in use.
func (d *DB) Name(node string) {
	if p, ok := d.backend.(*postgresBackend); ok {
		p.node.Store(&node)
		p.link.writes.Store(true)
		for _, pool := range []*sqlx.DB{p.pool, p.urgent} {
			pool.SetMaxIdleConns(0)
			pool.SetMaxIdleConns(pool.Stats().MaxOpenConnections)
		}
	}
}

// Evict rolls back the open transactions of a node on PostgreSQL, and so frees the rows that it has locked.
func (d *DB) Evict(ctx context.Context, node string) error {
	var ended []bool
	return d.Select(ctx, &ended, `
		SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE datname = current_database() AND usename = session_user AND xact_start IS NOT NULL AND pid <> pg_backend_pid()
			AND right(application_name, length($1::text)) = $1`, " "+node)
}

func (p *postgresBackend) Shared() bool { return true }

// Purge has nothing to do: the server's vacuum and log recycling see to it.
func (p *postgresBackend) Purge(context.Context) error { return nil }

func (p *postgresBackend) write(ctx context.Context, fn func(*Tx) error) error {
	for attempt := 1; ; attempt++ {
		err := p.writeOnce(ctx, fn)
		if !Retryable(err) || attempt == deadlockAttempts {
			return err
		}
	}
}

// Retryable reports whether a write lost a deadlock, and would do if made again.
func Retryable(err error) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == deadlockDetected
}

func (p *postgresBackend) writeOnce(ctx context.Context, fn func(*Tx) error) error {
	raw, err := p.pool.BeginTxx(ctx, nil)
	if err != nil {
		return sorted(err)
	}
	tx := &Tx{tx: raw}
	if err := tx.run(fn); err != nil {
		// If the connection is gone, that is why fn failed, whatever it made of it.
		if lost := raw.Rollback(); lost != nil && !Away(err) {
			return &Outage{unreachable, lost}
		}
		return err
	}
	if err := raw.Commit(); err != nil {
		return sorted(err)
	}
	tx.committed()
	return nil
}

func (p *postgresBackend) migrating(ctx context.Context, fn func(migrationTarget) error) error {
	conn, err := p.pool.Conn(ctx)
	if err != nil {
		return err
	}
	if _, err := conn.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return errors.Join(err, conn.Close())
	}
	err = fn(migrationTarget{
		pool:    p.pool,
		dialect: goose.DialectPostgres,
	})
	_, unlockErr := conn.ExecContext(ctx, `SELECT pg_advisory_unlock($1)`, migrationLock)
	return errors.Join(err, unlockErr, conn.Close())
}

// close leaves the pool to [DB.Close], which knows it as the reader.
func (p *postgresBackend) close() error {
	p.stopWatch()
	p.watching.Wait()
	p.listener.Close()
	return p.urgent.Close()
}
