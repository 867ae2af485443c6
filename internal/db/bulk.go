package db

import (
	"context"
	"database/sql"
	"slices"
	"strconv"
	"strings"
)

// Snapshot runs fn with a reader that sees the database as it was at one moment.
// fn holds a connection, so it must not wait for a client or use d itself.
func (d *DB) Snapshot(ctx context.Context, fn func(Reader) error) error {
	var options *sql.TxOptions
	if d.Postgres() {
		options = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	}
	tx, err := d.reader.BeginTxx(context.WithoutCancel(ctx), options)
	if err != nil {
		return sorted(err)
	}
	defer func() { _ = tx.Rollback() }() // It wrote nothing.
	return fn(&Tx{tx: tx})
}

// InsertRows runs "head VALUES (…), (…) tail" for args, of which each width make a row.
func (t *Tx) InsertRows(head, tail string, width int, args []any) error {
	// PostgreSQL pays for each statement. SQLite pays for each parameter, and the
	// more of them there are, the more for each.
	rows := 1
	if t.tx.DriverName() == "pgx" {
		rows = 64
	}
	query, size := "", 0
	for chunk := range slices.Chunk(args, rows*width) {
		if len(chunk) != size {
			query, size = head+" VALUES "+placeholders(len(chunk), width)+" "+tail, len(chunk)
		}
		if err := t.Exec(query, chunk...); err != nil {
			return err
		}
	}
	return nil
}

func placeholders(count, width int) string {
	var b strings.Builder
	for i := range count {
		switch {
		case i == 0:
			b.WriteString("($")
		case i%width == 0:
			b.WriteString("), ($")
		default:
			b.WriteString(", $")
		}
		b.WriteString(strconv.Itoa(i + 1))
	}
	return b.String() + ")"
}
