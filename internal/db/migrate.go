package db

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"
)

// The same files serve both databases, but for pairs that end in .sqlite.sql and
// .postgres.sql. A file's number is the storage format that it makes. Never edit
// one that has been released. All that an upgrade needs run in one transaction.
//
//go:embed migrations/*.sql
var migrations embed.FS

type migrationTarget struct {
	pool    *sqlx.DB
	dialect goose.Dialect
	// backUp copies data that is about to be upgraded, where that is possible.
	backUp func(format int64) error
}

// Format returns the storage format that this binary writes.
func Format() int64 {
	names, _ := fs.Glob(migrations, "migrations/*") // Only a malformed pattern fails.
	format, _ := goose.NumericComponent(names[len(names)-1])
	return format
}

func (d *DB) migrate(ctx context.Context, files fs.FS) error {
	files, err := fs.Sub(files, "migrations")
	if err != nil {
		return err
	}
	return d.migrating(ctx, func(target migrationTarget) error {
		foreign := "*.postgres.sql"
		if d.Postgres() {
			foreign = "*.sqlite.sql"
		}
		excluded, err := fs.Glob(files, foreign)
		if err != nil {
			return err
		}
		provider, err := goose.NewProvider(target.dialect, target.pool.DB, files,
			goose.WithDisableGlobalRegistry(true), goose.WithExcludeNames(excluded))
		if err != nil {
			return err
		}
		stored, known, err := provider.GetVersions(ctx)
		if err != nil {
			return fmt.Errorf("read the storage format: %w", err)
		}
		if stored > known {
			return target.checkReadable(ctx, stored, known)
		}
		if stored > 0 && stored < firstToStepDown && stored < known {
			if err := d.checkAlone(ctx); err != nil {
				return err
			}
		}
		if stored > 0 && stored < known && target.backUp != nil {
			if err := target.backUp(stored); err != nil {
				return fmt.Errorf("back up before upgrading the data: %w", err)
			}
		}
		queue, err := rivermigrate.New(d.river, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
		if err != nil {
			return err
		}
		if _, err := queue.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
			return fmt.Errorf("upgrade the job queue: %w", err)
		}
		if stored == known {
			return nil
		}
		// goose would commit each file by itself, and a failure would leave a format that no release has.
		err = d.Write(ctx, func(tx *Tx) error { return upgrade(tx, files, provider.ListSources(), stored) })
		if err != nil {
			return fmt.Errorf("upgrade the data from format %d: %w", stored, err)
		}
		return nil
	})
}

// upgrade applies the migrations that follow the format stored.
func upgrade(tx *Tx, files fs.FS, all []*goose.Source, stored int64) error {
	for _, next := range all {
		if next.Version <= stored {
			continue
		}
		statements, err := fs.ReadFile(files, next.Path)
		if err != nil {
			return err
		}
		if err := tx.Exec(string(statements)); err != nil {
			return fmt.Errorf("%s failed, so nothing was changed: %w", next.Path, err)
		}
		if err := tx.Exec(`INSERT INTO `+goose.DefaultTablename+` (version_id, is_applied) VALUES ($1, TRUE)`, next.Version); err != nil {
			return err
		}
	}
	return nil
}

// checkReadable decides on data that a later release has migrated.
func (t migrationTarget) checkReadable(ctx context.Context, stored, known int64) error {
	var oldest int64
	if err := t.pool.GetContext(ctx, &oldest, `SELECT oldest_reader FROM installation`); err != nil {
		return fmt.Errorf("read the storage format: %w", err)
	}
	if oldest > known {
		return fmt.Errorf("the data is in format %d, from a later Errand, and this one reads up to format %d; upgrade Errand", stored, known)
	}
	return nil
}
