package db

import (
	"context"
	"crypto/tls"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	probeInterval = time.Second
	// probeAgain is the interval while the server is away.
	probeAgain   = 200 * time.Millisecond
	probeTimeout = 3 * time.Second
)

var (
	errSilent   = errors.New("no answer in " + probeTimeout.String())
	errReadOnly = errors.New("the server is read-only")
)

// link watches the way to a PostgreSQL server. When a network goes silent, TCP takes a
// quarter of an hour to give up. A deadline for each statement would cost a timer, and
// cut off those that are merely slow. So one probe finds the silence, and ends them all.
type link struct {
	*health
	dial  pgconn.DialFunc
	conns sync.Map
	// writes is set for a node. After a failover, it must leave a server that has become a standby.
	writes atomic.Bool
}

type linkConn struct {
	net.Conn
	link *link
	// heard is set by each answer, and cleared by each probe.
	heard atomic.Bool
}

func (c *linkConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.heard.Store(true)
	}
	return n, err
}

func (c *linkConn) Close() error {
	if _, open := c.link.conns.LoadAndDelete(c); !open {
		return nil
	}
	return c.Conn.Close()
}

// checkOpen keeps a pool from handing out a connection that was hung up while it lay there.
func (l *link) checkOpen(_ context.Context, c *pgx.Conn) error {
	conn := c.PgConn().Conn()
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	if _, open := l.conns.Load(conn); !open {
		return driver.ErrBadConn
	}
	return nil
}

// connect is a [pgconn.DialFunc]. During an outage only the probe gets to wait for the server.
func (l *link) connect(ctx context.Context, network, address string) (net.Conn, error) {
	if o := l.Outage(); o != nil && ctx.Value(l) == nil {
		return nil, o
	}
	conn, err := l.dial(ctx, network, address)
	if err != nil {
		return nil, err
	}
	tracked := &linkConn{Conn: conn, link: l}
	l.conns.Store(tracked, nil)
	return tracked, nil
}

func (l *link) each(do func(*linkConn)) {
	l.conns.Range(func(conn, _ any) bool {
		do(conn.(*linkConn))
		return true
	})
}

// watch probes until ctx ends.
func (l *link) watch(ctx context.Context, pool *sql.DB) {
	ctx = context.WithValue(ctx, l, true)
	for pause := probeInterval; ; {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		if err := l.probe(ctx, pool); err == nil {
			l.mend()
			pause = probeInterval
		} else if ctx.Err() == nil {
			// One failure may be a lost connection, or a pause of this process.
			if pause == 0 || l.Outage() != nil {
				l.fail(&Outage{unreachable, err})
				l.each(hangUp)
				pause = probeAgain
			} else {
				pause = 0
			}
		}
	}
}

func hangUp(c *linkConn) { _ = c.Close() } // Whoever uses it gets the error.

// probe returns nil if the server is there.
func (l *link) probe(ctx context.Context, pool *sql.DB) error {
	l.each(func(c *linkConn) { c.heard.Store(false) })
	limited, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	var readOnly string
	err := pool.QueryRowContext(limited, `SHOW transaction_read_only`).Scan(&readOnly)
	if readOnly == "on" && l.writes.Load() {
		return errReadOnly
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && !goingDown(refusal) {
		return nil // It has no room for one more connection, say. The others work.
	}
	if err == nil || ctx.Err() != nil || limited.Err() == nil {
		return err
	}
	// After a failover, new connections work and old ones stay silent.
	err = errSilent
	l.each(func(c *linkConn) {
		if !c.heard.Load() {
			hangUp(c)
		} else if l.Outage() == nil {
			err = nil // It is only slow.
		}
	})
	return err
}
