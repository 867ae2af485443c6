package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"errand/internal/datadir"
	"errand/internal/db"
)

// Move copies a stopped installation's SQLite data into the empty PostgreSQL database that it
// names, and puts the SQLite files out of use. No time passes for the data, so nothing is held.
func Move(ctx context.Context, in Installation) (_ *Restored, err error) {
	dir, unlock, err := datadir.Borrow(in.DataDir)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, unlock(err != nil)) }()

	out, into := io.Pipe()
	written := make(chan error, 1)
	go func() {
		_, err := Write(ctx, Installation{DataDir: in.DataDir}, into, Options{})
		written <- err
		_ = into.CloseWithError(err) // It cannot fail.
	}()
	// finishReading says why the archive broke off, if it did, which is more than its reader knows.
	finishReading := sync.OnceValue(func() error {
		_ = out.Close() // It cannot fail.
		if err := <-written; !errors.Is(err, io.ErrClosedPipe) {
			return err
		}
		return nil
	})
	r, header, err := openArchive(out)
	if err != nil {
		return nil, cmp.Or(finishReading(), err)
	}
	defer r.zstd.Close()
	t, err := claim(ctx, in)
	if err != nil {
		return nil, cmp.Or(finishReading(), err)
	}
	defer func() { err = errors.Join(err, t.release(ctx)) }()
	done, err := t.fill(ctx, r, header)
	if err := cmp.Or(finishReading(), err); err != nil {
		return nil, err
	}
	// At no moment can both be served. A crash between the two leaves neither, and each says why.
	if err := retire(dir); err != nil {
		return nil, err
	}
	if err := t.publish(ctx); err != nil {
		return nil, fmt.Errorf("%w; the SQLite files are whole in %s", err, dir.Path(db.MovedDir))
	}
	return done, nil
}

// retire puts the SQLite files where no release of Errand looks for them.
func retire(dir *datadir.Dir) error {
	if err := os.Mkdir(dir.Path(db.MovedDir), 0o700); err != nil {
		return err
	}
	for _, name := range []string{db.FileName, db.FileName + "-wal", db.FileName + "-shm"} {
		if err := os.Rename(dir.Path(name), filepath.Join(dir.Path(db.MovedDir), name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return errors.Join(datadir.Sync(dir.Path(db.MovedDir)), datadir.Sync(dir.Path("")))
}
