// Package db opens Errand's database, SQLite or PostgreSQL, behind one API.
// Queries are written once, with $1 placeholders, in the packages that own
// their tables.
package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river/riverdriver"
)

// DB is an open, migrated database. It is safe for concurrent use.
type DB struct {
	backend
	*health
	reader *sqlx.DB
	river  *wakingDriver

	reads, writes lane
}

// backend is what differs between the two databases.
type backend interface {
	write(ctx context.Context, fn func(*Tx) error) error
	// migrating runs fn while no other process can migrate.
	migrating(ctx context.Context, fn func(migrationTarget) error) error
	close() error

	// Shared reports whether other processes may be using the database too.
	Shared() bool
	// Purge drops the copies of deleted rows that a write-ahead log still holds.
	Purge(ctx context.Context) error
}

// Open connects to the PostgreSQL server at url or, if url is empty, to the
// SQLite file in dir. It brings the schema up to date.
func Open(ctx context.Context, dir, url string) (*DB, error) {
	d, err := Connect(ctx, dir, url)
	if err != nil {
		return nil, err
	}
	d.openLanes()
	if err = d.checkWhole(ctx); err == nil {
		err = d.migrate(ctx, migrations)
	}
	if err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// Postgres reports whether queries are to be in PostgreSQL's dialect, for the few
// that cannot be written once.
func (d *DB) Postgres() bool {
	_, is := d.backend.(*postgresBackend)
	return is
}

// River returns the job queue's driver.
func (d *DB) River() riverdriver.Driver[*sql.Tx] { return d.river }

// Pool returns the connections that reads use, and on PostgreSQL writes too. It is for their statistics.
func (d *DB) Pool() *sql.DB { return d.reader.DB }

// Wake tells this process's workers that a job was committed to queue.
func (d *DB) Wake(queue string) { d.river.wake(queue) }

// Close waits for writes under way, then closes every connection.
func (d *DB) Close() error {
	return errors.Join(d.reader.Close(), d.close())
}

// Write runs fn in a transaction and returns once that is on disk. If fn fails,
// nothing it wrote is kept. A write that has begun is not stopped by ctx, so
// the caller learns how it went, unless the error is an [Outage].
//
// fn must be quick, must not call Write, and may be called again after a
// deadlock.
func (d *DB) Write(ctx context.Context, fn func(*Tx) error) error {
	return d.writeInLane(context.WithoutCancel(ctx), fn)
}

// Reader is a [DB] or a [Tx].
type Reader interface {
	// Get scans one row into dest. With no row, the error satisfies [NotFound].
	Get(ctx context.Context, dest any, query string, args ...any) error
	// Select scans every row into the slice that dest points to.
	Select(ctx context.Context, dest any, query string, args ...any) error
}

// Get implements [Reader].
func (d *DB) Get(ctx context.Context, dest any, query string, args ...any) error {
	defer d.reads.enter(ctx).leave()
	// Watching ctx takes two goroutines, which cost more than reading a row.
	return sorted(d.reader.GetContext(context.WithoutCancel(ctx), dest, query, args...))
}

// Select implements [Reader].
func (d *DB) Select(ctx context.Context, dest any, query string, args ...any) error {
	defer d.reads.enter(ctx).leave()
	return sorted(d.reader.SelectContext(context.WithoutCancel(ctx), dest, query, args...))
}

// NotFound reports whether err says that a query found no row.
func NotFound(err error) bool { return errors.Is(err, sql.ErrNoRows) }

// Tx is the transaction of one Write. Its statements ignore cancellation, which
// on SQLite would roll back the other writes in the same commit.
type Tx struct {
	tx    *sqlx.Tx
	after []func()
}

// Get implements [Reader].
func (t *Tx) Get(_ context.Context, dest any, query string, args ...any) error {
	return sorted(t.tx.Get(dest, query, args...))
}

// Select implements [Reader].
func (t *Tx) Select(_ context.Context, dest any, query string, args ...any) error {
	return sorted(t.tx.Select(dest, query, args...))
}

// Exec runs a statement that returns no rows.
func (t *Tx) Exec(query string, args ...any) error {
	_, err := t.tx.Exec(query, args...)
	return sorted(err)
}

// ExecAll runs statements that take no arguments, up to the first that fails.
func (t *Tx) ExecAll(queries ...string) error {
	for _, query := range queries {
		if err := t.Exec(query); err != nil {
			return err
		}
	}
	return nil
}

// Changed runs a statement and reports whether it changed any row.
func (t *Tx) Changed(query string, args ...any) (bool, error) {
	result, err := t.tx.Exec(query, args...)
	if err != nil {
		return false, sorted(err)
	}
	n, err := result.RowsAffected()
	return n > 0, err
}

// SQL returns the transaction in the form that River takes.
func (t *Tx) SQL() *sql.Tx { return t.tx.Tx }

// AfterCommit calls fn once the write is on disk, before Write returns.
func (t *Tx) AfterCommit(fn func()) { t.after = append(t.after, fn) }

// run calls fn. A panic becomes an error, so that it costs only this write.
func (t *Tx) run(fn func(*Tx) error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in a database write: %v", p)
		}
	}()
	if err = fn(t); err != nil && !Away(err) {
		// River's statements do not pass through t.
		if reason := outageReason(err); reason != "" {
			return &Outage{reason, err}
		}
	}
	return err
}

func (t *Tx) committed() {
	for _, fn := range t.after {
		fn()
	}
}
