package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Outage is the error of a statement that failed through no fault of its own, and
// may do once the database is back. On PostgreSQL, a write that fails so may have
// been committed all the same.
type Outage struct {
	// Reason names the cause and the remedy, and may be shown to anyone.
	Reason string
	cause  error
}

const (
	unreachable = "the database cannot be reached; try again shortly"
	diskFull    = "the database's disk is full; work goes on by itself once space is freed"
	diskFailing = "the database's disk refuses writes, as when it is failing or a quota or file size limit is reached; work goes on by itself once it takes them"
)

func (o *Outage) Error() string { return o.Reason + " (" + o.cause.Error() + ")" }
func (o *Outage) Unwrap() error { return o.cause }

// Away reports whether err comes of an [Outage].
func Away(err error) bool {
	_, is := errors.AsType[*Outage](err)
	return is
}

// sorted returns a driver's error, as an [Outage] if it is one.
func sorted(err error) error {
	if err == nil || NotFound(err) || Away(err) {
		return err
	}
	if reason := outageReason(err); reason != "" {
		return &Outage{reason, err}
	}
	_, broken := errors.AsType[*net.OpError](err)
	_, refused := errors.AsType[*pgconn.ConnectError](err)
	if broken || refused || errors.Is(err, driver.ErrBadConn) || errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, io.ErrUnexpectedEOF) {
		return &Outage{unreachable, err}
	}
	return err
}

// outageReason goes by the database's own codes alone, so it suits an error from anywhere.
func outageReason(err error) string {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() {
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE:
			return diskFull
		case sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC:
			return diskFailing
		}
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		const full, idleTooLong, readOnly = "53100", "25P03", "25006" // After a failover, the old primary is read-only.
		switch {
		case failure.Code == full:
			return diskFull
		case goingDown(failure), slices.Contains([]string{idleTooLong, readOnly}, failure.Code):
			return unreachable
		}
	}
	return ""
}

// goingDown is true of what a server says as it stops or starts, or ends a session.
func goingDown(failure *pgconn.PgError) bool { return strings.HasPrefix(failure.Code, "57P") }

// health says whether an outage is under way. Each backend has its own way to find out.
type health struct{ current atomic.Pointer[spell] }

type spell struct {
	*Outage
	over chan struct{}
}

// fail reports whether the outage is new.
func (h *health) fail(o *Outage) bool {
	return h.current.CompareAndSwap(nil, &spell{o, make(chan struct{})})
}

func (h *health) mend() {
	if s := h.current.Swap(nil); s != nil {
		close(s.over)
	}
}

// Outage returns the one that is under way, or nil.
func (h *health) Outage() *Outage {
	if s := h.current.Load(); s != nil {
		return s.Outage
	}
	return nil
}

// Await returns once no outage is under way, or ctx has ended.
func (h *health) Await(ctx context.Context) {
	if s := h.current.Load(); s != nil {
		select {
		case <-s.over:
		case <-ctx.Done():
		}
	}
}
