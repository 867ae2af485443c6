package backup

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jmoiron/sqlx"

	"errand/internal/datadir"
	"errand/internal/db"
	"errand/internal/keyring"
)

// Installation says where an Errand keeps its data.
type Installation struct {
	DataDir string
	// DatabaseURL is empty for SQLite.
	DatabaseURL string
	// Key is the secret key if the environment gives it, in place of the key file.
	Key string
}

// Options are those of a backup.
type Options struct {
	// Version is this Errand's.
	Version    string
	IncludeKey bool
}

// Written describes a backup.
type Written struct {
	Header
	Manifest
	// KeySource is where the secret key is. KeyProblem is set if what is there does not fit the data.
	KeySource  string
	KeyProblem error
	// Foreign lists the tables that were left out because they are not Errand's.
	Foreign []string
}

// Write writes an archive of the installation as it is at one moment. It takes no lock and
// changes nothing, so a server may be at work.
func Write(ctx context.Context, from Installation, to io.Writer, o Options) (_ *Written, err error) {
	d, err := db.Inspect(ctx, from.DataDir, from.DatabaseURL)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, d.Close()) }()
	conn, err := d.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }()
	tx, err := snapshot(ctx, conn, d.Postgres())
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }() // It has stored nothing.

	done, err := describe(ctx, tx, from, o)
	if err != nil {
		return nil, err
	}
	w, err := newWriter(to, done.TakenAt)
	if err == nil {
		err = w.addJSON(headerName, done.Header)
	}
	if err != nil {
		return nil, err
	}
	for _, t := range done.Tables {
		if done.Manifest[tablesDir+t.Name], err = writeTable(ctx, tx, w, t); err != nil {
			return nil, fmt.Errorf("back up the table %s: %w", t.Name, err)
		}
	}
	copies, err := storedSets(ctx, tx, done.Manifest)
	if err != nil {
		return nil, err
	}
	// A snapshot keeps the database from reusing space, so it ends as soon as it can.
	if err := tx.Rollback(); err != nil {
		return nil, err
	}
	if err := writeFiles(w, from.DataDir, copies, done.Manifest); err != nil {
		return nil, err
	}
	if err := w.addJSON(manifestName, done.Manifest); err != nil {
		return nil, err
	}
	return done, w.close()
}

func snapshot(ctx context.Context, conn *sqlx.Conn, onPostgres bool) (*sqlx.Tx, error) {
	// SQLite's word indexes are read through temporary tables.
	setUp, options := `PRAGMA query_only = FALSE`, &sql.TxOptions{}
	if onPostgres {
		setUp, options = unhurried, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	}
	tx, err := conn.BeginTxx(ctx, options)
	if err != nil {
		return nil, err
	}
	if err := execAll(ctx, tx, setUp); err != nil {
		return nil, errors.Join(err, tx.Rollback())
	}
	return tx, nil
}

func describe(ctx context.Context, tx *sqlx.Tx, from Installation, o Options) (*Written, error) {
	done := &Written{Manifest: Manifest{}, Header: Header{
		Archive: archiveVersion, Errand: o.Version, Database: either(tx, "SQLite", "PostgreSQL"), TakenAt: time.Now().UTC(),
	}}
	err := tx.QueryRowContext(ctx, `SELECT (`+db.StoredFormat+`), key_check FROM installation`).Scan(&done.Format, &done.KeyCheck)
	if err != nil {
		return nil, err
	}
	if done.Format > db.Format() {
		return nil, fmt.Errorf("the data is in format %d, from a later Errand, and this one knows up to format %d; back up with the later one", done.Format, db.Format())
	}
	if done.Tables, done.Foreign, err = tablesOf(ctx, tx); err != nil {
		return nil, err
	}
	done.Tables = append(done.Tables, jobs)

	key, err := keyring.Find(datadir.At(from.DataDir), from.Key)
	if err == nil {
		_, err = key.Fit(done.KeyCheck)
	}
	if done.KeySource, done.KeyProblem = key.Source, err; o.IncludeKey {
		if err != nil {
			return nil, fmt.Errorf("the key cannot be included: %w", err)
		}
		done.Key = key.Text
	}
	return done, nil
}

// selectAll returns the query for a table's rows.
func selectAll(ctx context.Context, tx *sqlx.Tx, t Table) (string, error) {
	switch name := quoted(t.Name); {
	case t.Name == jobs.Name:
		return selectJobs(tx), nil
	case !t.words:
		return `SELECT ` + quoted(t.Columns...) + ` FROM ` + name, nil
	case postgres(tx):
		return `SELECT rowid, array_to_string(tsvector_to_array(terms), ' ') FROM ` + name + ` ORDER BY rowid`, nil
	default:
		// FTS5 keeps no text, only the keys of each term. SQLite turns that around on disk.
		terms := `temp.` + quoted(t.Name+"_terms")
		return `SELECT doc, coalesce(group_concat(term, ' '), '') FROM (SELECT doc, term FROM ` + terms + ` UNION ALL SELECT rowid, NULL FROM ` + name + `) GROUP BY doc`,
			execAll(ctx, tx, `CREATE VIRTUAL TABLE `+terms+` USING fts5vocab(main, `+name+`, instance)`)
	}
}

func writeTable(ctx context.Context, tx *sqlx.Tx, w *writer, t Table) (Sum, error) {
	query, err := selectAll(ctx, tx, t)
	if err != nil {
		return Sum{}, err
	}
	rows, err := tx.QueryContext(ctx, query)
	if err != nil {
		return Sum{}, err
	}
	defer func() { _ = rows.Close() }()
	var p piece
	into, sum := make([]any, len(t.Columns)), newSummer()
	for i := range into {
		into[i] = &p
	}
	for n, more := 0, true; more; n++ {
		for p = p[:0]; len(p) < pieceSize; sum.rows++ {
			if more = rows.Next(); !more {
				break
			}
			if err := rows.Scan(into...); err != nil {
				return Sum{}, err
			}
		}
		if len(p) == 0 {
			break
		}
		if err := w.add(fmt.Sprintf("%s%s/%06d", tablesDir, t.Name, n), int64(len(p)), io.TeeReader(bytes.NewReader(p), sum)); err != nil {
			return Sum{}, err
		}
	}
	return sum.sum(), rows.Err()
}
