package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// MaxNotification is the most bytes that PostgreSQL takes as one payload.
	MaxNotification = 7999
	// listenPing is the silence after which a listener checks its connection.
	listenPing = 10 * time.Second
)

// Notify sends payloads, in order, to all who listen on a channel of PostgreSQL. It has a
// transaction of its own, since those that notify commit one at a time.
func (d *DB) Notify(ctx context.Context, channel string, payloads []string) error {
	var sent int
	return d.Get(Ahead(ctx), &sent, `SELECT count(pg_notify($1, payload)) FROM unnest($2::text[]) AS payload`, channel, payloads)
}

// Listen passes hear what is sent on a channel from the call of ready on, until ctx ends or
// the connection fails. It holds one of the pool's connections.
func (d *DB) Listen(ctx context.Context, channel string, ready func(), hear func(payload string)) error {
	conn, err := d.reader.Conn(ctx)
	if err != nil {
		return err
	}
	// ErrBadConn closes the connection, which must not go back to the pool still listening.
	return conn.Raw(func(raw any) error {
		return errors.Join(listen(ctx, raw.(*stdlib.Conn).Conn(), channel, ready, hear), driver.ErrBadConn)
	})
}

func listen(ctx context.Context, conn *pgx.Conn, channel string, ready func(), hear func(string)) error {
	if _, err := conn.Exec(ctx, `LISTEN `+pgx.Identifier{channel}.Sanitize()); err != nil {
		return err
	}
	for ready(); ; {
		waiting, stop := context.WithTimeout(ctx, listenPing)
		notification, err := conn.WaitForNotification(waiting)
		if stop(); err == nil {
			hear(notification.Payload)
			continue
		}
		pinging, stop := context.WithTimeout(ctx, listenPing)
		err = conn.Ping(pinging)
		if stop(); err != nil {
			return err
		}
	}
}
