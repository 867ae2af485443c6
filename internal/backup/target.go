package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"errand/internal/datadir"
	"errand/internal/db"
)

// stagingDir, in the data directory, holds files until they are known to be whole.
const stagingDir = "restoring"

// objects selects the statements that drop what is in the schema, apart from extensions.
const objects = `
	SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
		SELECT CASE relkind WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END AS kind, oid::regclass::text AS name, oid, relnamespace AS place
		FROM pg_class WHERE relkind IN ('r', 'p', 'S')
		UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
		UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('e', 'd')
	) o WHERE place = ` + ownSchema + ` AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`

// target is an empty database that no server can use until it is published. On SQLite it is
// a file in the staging directory. On PostgreSQL it has [db.UnfinishedTable].
type target struct {
	Installation
	db      *db.DB
	staging string
}

// claim makes the target, in a data directory that the caller has locked.
func claim(ctx context.Context, in Installation) (*target, error) {
	t := &target{Installation: in, staging: filepath.Join(in.DataDir, stagingDir)}
	if in.DatabaseURL == "" {
		if err := db.CheckNotMoved(in.DataDir); err != nil {
			return nil, err
		}
		// A stray log would be played into the new file.
		for _, name := range []string{db.FileName, db.FileName + "-wal"} {
			if _, err := os.Lstat(filepath.Join(in.DataDir, name)); !errors.Is(err, fs.ErrNotExist) {
				return nil, fmt.Errorf("%s already holds %s, and nothing is ever overwritten; give an empty directory with --data, or move this one away", in.DataDir, name)
			}
		}
	}
	err := os.RemoveAll(t.staging) // One that was killed leaves it.
	if err == nil {
		err = os.Mkdir(t.staging, 0o700)
	}
	if err == nil {
		t.db, err = db.Connect(ctx, t.staging, in.DatabaseURL)
	}
	if err == nil && t.db.Postgres() {
		if err = t.mark(ctx); err != nil {
			err = errors.Join(err, t.db.Close())
		}
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(t.staging))
	}
	return t, nil
}

func (t *target) mark(ctx context.Context) error {
	return t.db.Write(ctx, func(tx *db.Tx) error {
		var there []string
		if err := tx.Select(ctx, &there, objects); err != nil {
			return err
		}
		if len(there) > 0 {
			return errors.New("the PostgreSQL database is not empty, and nothing is ever overwritten; create an empty one")
		}
		return tx.Exec(`CREATE TABLE ` + db.UnfinishedTable + ` (unused BOOLEAN)`)
	})
}

// checkUnused refuses a database that was dropped and made anew under a running node, which
// would take up the restored runs with none of them held.
func (t *target) checkUnused(ctx context.Context) error {
	connected, err := t.db.AnyNodeConnected(ctx)
	if connected {
		return errors.New("an Errand server is connected to this PostgreSQL database; stop every node first")
	}
	return err
}

// publish lets servers use the target.
func (t *target) publish(ctx context.Context) error {
	if err := placeFiles(t.staging, t.DataDir); err != nil {
		return err
	}
	if t.db.Postgres() {
		return t.db.Write(ctx, func(tx *db.Tx) error { return tx.Exec(`DROP TABLE ` + db.UnfinishedTable) })
	}
	// Closing folds the log into the file, and says nothing if that fails.
	err := t.db.Close()
	if t.db = nil; err != nil {
		return err
	}
	file := filepath.Join(t.staging, db.FileName)
	if _, err := os.Stat(file + "-wal"); err == nil {
		return errors.New("the database could not be written out; check that the disk has room")
	}
	if err := os.Rename(file, filepath.Join(t.DataDir, db.FileName)); err != nil {
		return err
	}
	return datadir.Sync(t.DataDir)
}

// release removes all that has not been published.
func (t *target) release(ctx context.Context) (err error) {
	if t.db != nil && t.db.Postgres() {
		err = t.db.Write(ctx, func(tx *db.Tx) error {
			// The database was empty when it was marked.
			var drops []string
			if err := tx.Select(ctx, &drops, objects+` AND to_regclass('`+db.UnfinishedTable+`') IS NOT NULL ORDER BY kind <> 'TABLE'`); err != nil {
				return err
			}
			return tx.ExecAll(drops...)
		})
	}
	if t.db != nil {
		err = errors.Join(err, t.db.Close())
	}
	return errors.Join(err, os.RemoveAll(t.staging))
}
