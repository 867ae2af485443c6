package db

import (
	"context"
	"errors"
	"time"
)

const (
	// spareBytes of free space are left in the file, since the next writes take them.
	spareBytes = 1 << 20
	// vacuumSlice is how long one transaction gives pages back.
	vacuumSlice = 5 * time.Millisecond
	incremental = 2
)

// ErrCannotShrink means that the SQLite file was made without the map that moving its pages takes.
var ErrCannotShrink = errors.New("the database file was rebuilt by another program, and cannot shrink; " +
	`stop Errand and run: sqlite3 errand.db "PRAGMA auto_vacuum = incremental; VACUUM"`)

// Reclaim moves SQLite's pages into the gaps that deleted rows have left, in short transactions,
// and reports whether there were enough to be worth it. The file shrinks with the next [DB.EmptyLog].
func (d *DB) Reclaim(ctx context.Context) (moved bool, err error) {
	if d.Postgres() {
		return false, nil
	}
	var file struct{ Free, Mode int64 }
	err = d.Get(ctx, &file, `SELECT freelist_count * page_size AS free, auto_vacuum AS mode FROM pragma_freelist_count, pragma_page_size, pragma_auto_vacuum`)
	switch {
	case err != nil || file.Free <= spareBytes:
		return false, err
	case file.Mode != incremental:
		return false, ErrCannotShrink
	}
	return true, d.Gently(ctx, func(tx *Tx) (more bool, err error) {
		for began := time.Now(); err == nil; {
			// The pragma frees one page for each row that is read.
			var freed int
			if freed, err = tx.count(`PRAGMA incremental_vacuum(32)`); freed == 0 || time.Since(began) > vacuumSlice {
				return freed > 0, err
			}
		}
		return false, err
	})
}

func (t *Tx) count(query string) (n int, err error) {
	rows, err := t.tx.Query(query)
	if err != nil {
		return 0, err
	}
	for rows.Next() {
		n++
	}
	return n, errors.Join(rows.Err(), rows.Close())
}

// Gently gives each step a transaction of its own, for as long as there is more to do. On
// SQLite it rests after each for as long as that took, which leaves the writer to runs.
func (d *DB) Gently(ctx context.Context, step func(*Tx) (more bool, err error)) error {
	for more := true; more; {
		if err := ctx.Err(); err != nil {
			return err
		}
		var took time.Duration
		err := d.Write(ctx, func(tx *Tx) (err error) {
			began := time.Now()
			more, err = step(tx)
			took = time.Since(began)
			return err
		})
		if err != nil {
			return err
		}
		if !d.Postgres() {
			time.Sleep(took)
		}
	}
	return nil
}

// EmptyLog writes SQLite's log into the database and cuts both files to size. Unlike Purge it
// waits for no long read, such as a backup's, and reports that it has to be called again.
func (d *DB) EmptyLog(ctx context.Context) (done bool, err error) {
	s, is := d.backend.(*sqliteBackend)
	if !is {
		return true, nil
	}
	// The copying is done beside the writer, which is then held only for what has come since.
	var busy, frames, copied int
	if err := d.reader.QueryRowContext(context.WithoutCancel(ctx), `PRAGMA wal_checkpoint(PASSIVE)`).Scan(&busy, &frames, &copied); err != nil {
		return false, err
	}
	held, err := s.emptyLog(ctx, purgeAgainPatience)
	return err == nil && !held, err
}
