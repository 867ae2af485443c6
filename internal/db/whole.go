package db

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
)

// These are for commands that take a database as a whole: backup, restore, move and doctor.

const (
	// MovedDir is where a data directory keeps the SQLite files whose data has moved to PostgreSQL.
	MovedDir = "moved-to-postgresql"
	// UnfinishedTable exists from the start of a restore until its end.
	UnfinishedTable = "restore_unfinished"
)

// ErrNoData means that no Errand has used a data directory or database.
var ErrNoData = errors.New("no Errand has stored anything there; give the server's own --data and --database-url")

// Connect is like [Open], but leaves the schema as it is.
func Connect(ctx context.Context, dir, url string) (*DB, error) {
	if url != "" {
		return openPostgres(ctx, url)
	}
	if err := CheckNotMoved(dir); err != nil {
		return nil, err
	}
	return openSQLite(ctx, dir)
}

// CheckNotMoved refuses a data directory whose SQLite data now lives in PostgreSQL. Served beside
// that, it would do all unfinished work a second time.
func CheckNotMoved(dir string) error {
	moved := filepath.Join(dir, MovedDir)
	if _, err := os.Stat(moved); err == nil {
		return fmt.Errorf("the data of %s has moved to PostgreSQL; give --database-url. To go back to it as it was at the move, "+
			"stop every server, move the files in %s up a level and remove that directory", dir, moved)
	}
	return nil
}

// checkWhole refuses what a restore is filling, or was filling when it was killed.
func (d *DB) checkWhole(ctx context.Context) error {
	if unfinished, err := d.hasTable(ctx, UnfinishedTable); err != nil || !unfinished {
		return err
	}
	return errors.New("a restore or a move into this database has not finished; if none is under way, drop the database, create it anew and try again")
}

func (d *DB) hasTable(ctx context.Context, name string) (has bool, err error) {
	query := `SELECT count(*) > 0 FROM sqlite_schema WHERE name = $1`
	if d.Postgres() {
		query = `SELECT to_regclass($1) IS NOT NULL`
	}
	err = d.Get(ctx, &has, query, name)
	return has, err
}

// Inspect opens existing data for reading, in whatever format it has and whoever is using it.
func Inspect(ctx context.Context, dir, url string) (*DB, error) {
	open, source := inspectSQLite, dir
	if url != "" {
		open, source = openPostgres, url
	}
	d, err := open(ctx, source)
	if err != nil {
		return nil, err
	}
	used, err := d.hasTable(ctx, "installation")
	if err == nil {
		err = d.checkWhole(ctx)
	}
	if err == nil && !used {
		err = fmt.Errorf("the database is empty: %w", ErrNoData)
	}
	if err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func inspectSQLite(_ context.Context, dir string) (*DB, error) {
	if err := CheckNotMoved(dir); err != nil {
		return nil, err
	}
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err == nil {
		_, err = os.Stat(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s has no %s: %w", dir, FileName, ErrNoData)
	}
	if err != nil {
		return nil, err
	}
	// A reader makes a log where there is none, and only one that may write removes it again.
	mode := "rw"
	if _, err := os.Stat(path + "-wal"); err == nil {
		mode = "ro"
	}
	pool, err := sqlitePool(path, 2, url.Values{"mode": {mode}, "_pragma": {"query_only(1)"}})
	if err != nil {
		return nil, err
	}
	group := newGroupCommitter(pool, path)
	return &DB{backend: &sqliteBackend{path: path, writer: pool, group: group}, health: group.health, reader: pool}, nil
}

// Conn takes a connection for the caller alone. On SQLite it is the one that writes.
func (d *DB) Conn(ctx context.Context) (*sqlx.Conn, error) {
	if s, is := d.backend.(*sqliteBackend); is {
		return s.writer.Connx(ctx)
	}
	return d.reader.Connx(ctx)
}

// StoredFormat selects the storage format that the data is in.
const StoredFormat = `SELECT max(version_id) FROM goose_db_version`

// MigrateTo brings the schema up to a format, and no further.
func (d *DB) MigrateTo(ctx context.Context, format int64) error {
	return d.migrate(ctx, upTo{migrations, format})
}

// upTo leaves the migrations after a format out of listings.
type upTo struct {
	embed.FS
	format int64
}

func (u upTo) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := u.FS.ReadDir(name)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		format, _ := goose.NumericComponent(entry.Name()) // A directory has none.
		return format > u.format
	}), err
}

// OwnTables returns the name of every table that a migration makes. Others may share their schema.
func OwnTables() map[string]bool {
	made, own := regexp.MustCompile(`(?:CREATE (?:\w+ )?TABLE(?: IF NOT EXISTS)?|RENAME TO) (\w+)`), map[string]bool{}
	names, _ := fs.Glob(migrations, "migrations/*") // Only a malformed pattern fails.
	for _, name := range names {
		text, _ := migrations.ReadFile(name) // It is embedded.
		for _, match := range made.FindAllSubmatch(text, -1) {
			own[string(match[1])] = true
		}
	}
	return own
}
