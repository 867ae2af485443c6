package db

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Emptying SQLite's log waits for readers, and every write waits meanwhile. A backup reads for
// minutes, so the wait is short, and what it leaves undone is tried again in the background.
const (
	purgePatience      = 250 * time.Millisecond
	purgeAgainPatience = 10 * time.Millisecond
	// usualPatience is the busy timeout that connections are opened with.
	usualPatience   = 10 * time.Second
	purgeAgainAfter = time.Second
)

func (s *sqliteBackend) purge(ctx context.Context) error {
	if s.purgeOwed.Load() {
		return nil
	}
	busy, err := s.emptyLog(ctx, purgePatience)
	if busy && s.purgeOwed.CompareAndSwap(false, true) {
		time.AfterFunc(purgeAgainAfter, s.purgeAgain)
	}
	return err
}

func (s *sqliteBackend) purgeAgain() {
	// Cleared first, so that whatever is deleted from here on has a purge of its own.
	s.purgeOwed.Store(false)
	// An error, such as that the database is closed, ends the series.
	if busy, _ := s.emptyLog(context.Background(), purgeAgainPatience); busy && s.purgeOwed.CompareAndSwap(false, true) {
		time.AfterFunc(purgeAgainAfter, s.purgeAgain)
	}
}

// emptyLog reports whether a reader kept it from finishing.
func (s *sqliteBackend) emptyLog(ctx context.Context, patience time.Duration) (busy bool, err error) {
	ctx = context.WithoutCancel(ctx)
	conn, err := s.writer.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close() }()
	wait := func(d time.Duration) error {
		_, err := conn.ExecContext(ctx, fmt.Sprintf(`PRAGMA busy_timeout = %d`, d.Milliseconds()))
		return err
	}
	if err := wait(patience); err != nil {
		return false, err
	}
	var pages int64
	err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &pages)
	return busy, errors.Join(err, wait(usualPatience))
}
