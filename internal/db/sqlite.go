package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"modernc.org/sqlite"
)

// FileName is the SQLite database inside a data directory.
const FileName = "errand.db"

// sqliteBackend has one writing connection, which it shares with River.
type sqliteBackend struct {
	path   string
	writer *sqlx.DB
	group  *groupCommitter
	// purgeOwed is set while a purge that a reader held up is due to be tried again.
	purgeOwed atomic.Bool
}

func openSQLite(ctx context.Context, dir string) (*DB, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	// SQLite would make the file readable by all, and copies its mode to the log.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	writer, err := sqlitePool(path, 1, url.Values{
		"_txlock":      {"immediate"},
		"_auto_vacuum": {"incremental"},
		"_pragma": {
			"journal_mode(WAL)", "synchronous(FULL)", "temp_store(MEMORY)",
			// A destroyed key must not linger in free space.
			"secure_delete(ON)",
			"wal_autocheckpoint(4000)", "journal_size_limit(33554432)",
		},
	})
	if err != nil {
		return nil, err
	}
	if err := writer.PingContext(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), writer.Close())
	}
	reader, err := sqlitePool(path, min(max(runtime.GOMAXPROCS(0), 4), 16), url.Values{"_pragma": {"query_only(1)"}})
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	group := newGroupCommitter(writer, path)
	return &DB{
		backend: &sqliteBackend{path: path, writer: writer, group: group},
		health:  group.health,
		reader:  reader,
		river:   newWakingDriver(riversqlite.New(writer.DB)),
	}, nil
}

func sqlitePool(path string, size int, options url.Values) (*sqlx.DB, error) {
	options.Set("_busy_timeout", strconv.FormatInt(usualPatience.Milliseconds(), 10))
	// The leading slash makes a Windows path a valid file URL.
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	connector, err := sqlite.NewConnector(dsn.String())
	if err != nil {
		return nil, err
	}
	pool := sqlx.NewDb(sql.OpenDB(cachingConnector{connector}), "sqlite")
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool, nil
}

func (s *sqliteBackend) write(_ context.Context, fn func(*Tx) error) error { return s.group.write(fn) }

func (s *sqliteBackend) Shared() bool { return false }

func (s *sqliteBackend) Purge(ctx context.Context) error {
	err := sorted(s.purge(ctx))
	s.group.noteFailure(err)
	return err
}

// migrating needs no lock: the caller holds the data directory's.
func (s *sqliteBackend) migrating(ctx context.Context, fn func(migrationTarget) error) error {
	return fn(migrationTarget{
		pool:    s.writer,
		dialect: goose.DialectSQLite3,
		backUp: func(version int64) error {
			backup := fmt.Sprintf("%s.format-%d", s.path, version)
			// VACUUM INTO accepts an empty file, and keeps its mode.
			if err := os.WriteFile(backup, nil, 0o600); err != nil {
				return err
			}
			if _, err := s.writer.ExecContext(ctx, `VACUUM INTO $1`, backup); err != nil {
				return errors.Join(err, os.Remove(backup)) // Half a copy must not pass for a backup.
			}
			return nil
		},
	})
}

func (s *sqliteBackend) close() error {
	s.group.close()
	return s.writer.Close()
}
