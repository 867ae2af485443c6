package doctor

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/dustin/go-humanize"

	"errand/internal/db"
	"errand/internal/keyring"
)

const (
	// patience is how long anything gets to answer.
	patience = 10 * time.Second
	// oldestPostgres is the oldest major version that Errand is tested on.
	oldestPostgres = 15
)

func (e *exam) database(ctx context.Context) (_ Finding, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	switch e.db, err = db.Inspect(ctx, e.DataDir, e.DatabaseURL); {
	case errors.Is(err, db.ErrNoData), err != nil && e.DatabaseURL == "" && db.CheckNotMoved(e.DataDir) != nil:
		return Finding{}, err
	case err != nil && e.DatabaseURL == "":
		return found(Failed, "%v", err).then("Run as the server's user. If the file is damaged, restore a backup into an empty directory."), nil
	case err != nil:
		return found(Failed, "%v", err).then("Check --database-url, and that PostgreSQL lets this machine in."), nil
	case !e.db.Postgres():
		return found(OK, "SQLite, %s", humanize.IBytes(e.sqliteSize())), nil
	}
	var server struct {
		Version, Size     uint64
		Encoding, Release string
		ReadOnly          bool
	}
	err = e.db.Get(ctx, &server, `SELECT current_setting('server_version_num')::int / 10000 AS version, pg_database_size(current_database()) AS size,
		current_setting('server_encoding') AS encoding, split_part(current_setting('server_version'), ' ', 1) AS release,
		current_setting('transaction_read_only') = 'on' AS readonly`)
	switch {
	case server.ReadOnly:
		return found(Failed, "the database is read-only").then("Point --database-url at the primary server."), err
	case server.Encoding != "UTF8":
		return found(Warning, "the database's encoding is %s, which cannot hold all text", server.Encoding).
			then("Back up, and restore into a database created with ENCODING 'UTF8'."), err
	case server.Version < oldestPostgres:
		return found(Warning, "PostgreSQL %s is older than any that Errand is tested on", server.Release).then("Upgrade to %d or later.", oldestPostgres), err
	default:
		return found(OK, "PostgreSQL %s, %s", server.Release, humanize.IBytes(server.Size)), err
	}
}

// sqliteSize includes the log, which has nearly all of a young database.
func (e *exam) sqliteSize() (size uint64) {
	for _, name := range []string{db.FileName, db.FileName + "-wal"} {
		if info, err := os.Stat(e.dir.Path(name)); err == nil && e.DatabaseURL == "" {
			size += uint64(info.Size())
		}
	}
	return size
}

func (e *exam) format(ctx context.Context) (Finding, error) {
	var data struct{ Stored, Oldest int64 }
	if err := e.db.Get(ctx, &data, `SELECT (`+db.StoredFormat+`) AS stored, oldest_reader AS oldest FROM installation`); err != nil {
		return Finding{}, err
	}
	known := db.Format()
	switch e.current = data.Oldest <= known && known <= data.Stored; {
	case data.Oldest > known:
		return found(Failed, "the data is in format %d, and this Errand reads up to %d", data.Stored, known).then("Upgrade Errand."), nil
	case data.Stored > known:
		return found(Note, "the data is in format %d, from a later Errand, and this one can still use it", data.Stored).then("Upgrade this one too."), nil
	case data.Stored < known:
		return found(Note, "the data is in format %d, so runs, triggers and models are not examined", data.Stored).
			then("The next start upgrades it to %d; run `errand backup` first.", known), nil
	default:
		return found(OK, "%d, the current one", known), nil
	}
}

func (e *exam) integrity(ctx context.Context) (Finding, error) {
	// PostgreSQL has no check of its own that an ordinary user may run. This is what it has noticed.
	query, sound := `
		SELECT format('the index %s is not valid', indexrelid::regclass) FROM pg_index JOIN pg_class c ON c.oid = indrelid
		WHERE NOT indisvalid AND pg_table_is_visible(c.oid)
		UNION ALL
		SELECT format('%s pages have failed their checksums', checksum_failures) FROM pg_stat_database
		WHERE datname = current_database() AND checksum_failures > 0`, "PostgreSQL knows of no damage"
	remedy := "Run REINDEX for an index. For damaged pages, restore a backup into an empty database."
	if !e.db.Postgres() {
		query, sound = `SELECT * FROM pragma_quick_check WHERE quick_check <> 'ok' LIMIT 3`, "every page has been read, and is sound"
		remedy = "Stop the server, keep a copy of the directory, and restore a backup into an empty one."
	}
	var problems []string
	if err := e.db.Select(ctx, &problems, query); err != nil {
		problems = append(problems, err.Error())
	}
	if problems != nil {
		return found(Failed, "%.300s", few(problems)).then("%s", remedy), nil
	}
	return found(OK, "%s", sound), nil
}

func (e *exam) secretKey(ctx context.Context) (Finding, error) {
	var check []byte
	if err := e.db.Get(ctx, &check, `SELECT key_check FROM installation`); err != nil {
		return Finding{}, err
	}
	if check == nil {
		return found(Note, "the data has no key yet").then("The first start makes one."), nil
	}
	key, err := keyring.Find(e.dir, e.Env(keyring.EnvVar))
	if err == nil {
		e.key, err = key.Fit(check)
	}
	if err != nil {
		return found(Failed, "%v", err).then("Put the original key there. If it is lost, see `errand key reset --help`."), nil
	}
	return found(OK, "the key in %s fits the data", key.Source), nil
}
