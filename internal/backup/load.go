package backup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
	"github.com/jmoiron/sqlx"

	"errand/internal/db"
)

// Triggers must not fire for rows that they have seen before, foreign keys would dictate an
// order, and an index is built quickest at the end. These select how to drop and make each.
const (
	sqliteExtras = `
		SELECT 'DROP ' || type || ' "' || name || '"' AS remove, sql AS make FROM sqlite_schema
		WHERE type IN ('trigger', 'index') AND sql IS NOT NULL AND tbl_name NOT LIKE 'river\_%' ESCAPE '\' ORDER BY rowid`
	postgresExtras = `
		WITH own AS (SELECT oid FROM pg_class WHERE relnamespace = ` + ownSchema + ` AND relname NOT LIKE 'river\_%')
		SELECT remove, make FROM (
			SELECT 1 AS place, format('DROP TRIGGER %I ON %s', tgname, tgrelid::regclass) AS remove, pg_get_triggerdef(oid) AS make
			FROM pg_trigger WHERE NOT tgisinternal AND tgrelid IN (SELECT oid FROM own)
			UNION ALL
			SELECT 2, format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
				format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
			FROM pg_constraint WHERE contype = 'f' AND conrelid IN (SELECT oid FROM own)
			UNION ALL
			SELECT 3, format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
			FROM pg_index WHERE indrelid IN (SELECT oid FROM own) AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)
		) extras ORDER BY place`

	// sequences selects the statements that put each sequence beyond the numbers in use.
	sequences = `
		SELECT format('SELECT setval(%L, max(%I)) FROM %I HAVING max(%2$I) > 0', sequence, column_name, table_name) FROM (
			SELECT table_name, column_name, CASE WHEN (table_name, column_name) = ('documents', 'seq') THEN 'document_seq'
				ELSE pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) END AS sequence
			FROM information_schema.columns WHERE table_schema = current_schema()
		) numbered WHERE sequence IS NOT NULL`
)

// loader fills a database that is in the archive's format.
type loader struct {
	db   *db.DB
	conn *sqlx.Conn
	tx   *sqlx.Tx
	// mended counts the texts that PostgreSQL would not have taken as they were, by table.
	mended map[string]int
}

// load reads every table from the archive, in one transaction.
func load(ctx context.Context, d *db.DB, r *reader, tables []Table) (mended map[string]int, err error) {
	l := &loader{db: d, mended: map[string]int{}}
	if l.conn, err = d.Conn(ctx); err != nil {
		return nil, err
	}
	defer func() { _ = l.conn.Close() }()
	if !d.Postgres() {
		// A failure discards the file, so nothing needs undoing. Indexes are sorted on disk.
		if err := execAll(ctx, l.conn, `PRAGMA journal_mode = OFF`, `PRAGMA temp_store = FILE`, `PRAGMA cache_size = -8192`); err != nil {
			return nil, err
		}
	}
	if l.tx, err = l.conn.BeginTxx(ctx, nil); err != nil {
		return nil, err
	}
	defer func() { _ = l.tx.Rollback() }() // It does nothing after a commit.
	if err := l.fill(ctx, r, tables); err != nil {
		return nil, err
	}
	if err := l.tx.Commit(); err != nil || d.Postgres() {
		return l.mended, err
	}
	return l.mended, execAll(ctx, l.conn, `PRAGMA journal_mode = WAL`)
}

func (l *loader) fill(ctx context.Context, r *reader, tables []Table) error {
	var before, after []string
	if postgres(l.tx) {
		before = append(before, unhurried)
		if err := l.tx.SelectContext(ctx, &after, sequences); err != nil {
			return err
		}
	}
	var extras []struct{ Remove, Make string }
	if err := l.tx.SelectContext(ctx, &extras, either(l.tx, sqliteExtras, postgresExtras)); err != nil {
		return err
	}
	for _, extra := range extras {
		before, after = append(before, extra.Remove), slices.Insert(after, 0, extra.Make)
	}
	targets, _, err := tablesOf(ctx, l.tx)
	if err != nil {
		return err
	}
	for _, t := range targets {
		before = append(before, `DELETE FROM `+quoted(t.Name)) // Migrations store a few rows.
		if postgres(l.tx) {
			after = append(after, `ANALYZE `+quoted(t.Name))
		}
	}
	if err := execAll(ctx, l.tx, before...); err != nil {
		return err
	}
	for _, t := range tables {
		switch i := slices.IndexFunc(targets, func(target Table) bool { return target.Name == t.Name }); {
		case t.Name == jobs.Name && slices.Equal(t.Columns, jobs.Columns):
			err = loadJobs(ctx, l.db, l.tx, r.rows(t))
		case i < 0:
			err = errors.New("the archive's format has no such table")
		case postgres(l.tx) && targets[i].words:
			err = l.copyWords(ctx, t, r.rows(t))
		case postgres(l.tx):
			err = l.copy(ctx, t, targets[i].types, r.rows(t))
		default:
			err = l.insert(ctx, t, r.rows(t))
		}
		if err != nil {
			return fmt.Errorf("restore the table %s: %w", t.Name, err)
		}
	}
	return execAll(ctx, l.tx, after...)
}

func (l *loader) insert(ctx context.Context, t Table, next nextRow) error {
	statement, err := l.tx.PrepareContext(ctx, `INSERT INTO `+quoted(t.Name)+` (`+quoted(t.Columns...)+`) VALUES (`+
		strings.TrimSuffix(strings.Repeat("?,", len(t.Columns)), ",")+`)`)
	if err != nil {
		return err
	}
	defer func() { _ = statement.Close() }()
	for {
		row, err := next()
		if row == nil {
			return err
		}
		// Watching ctx would take a goroutine for each row, and its end closes the transaction anyway.
		if _, err := statement.ExecContext(context.Background(), row...); err != nil {
			return err
		}
	}
}

func (l *loader) copy(ctx context.Context, t Table, types map[string]string, next nextRow) error {
	source := pgx.CopyFromFunc(func() ([]any, error) {
		row, err := next()
		for i, value := range row {
			row[i] = l.typed(t.Name, types[t.Columns[i]], value)
		}
		return row, err
	})
	return l.conn.Raw(func(conn any) error {
		_, err := conn.(interface{ Conn() *pgx.Conn }).Conn().CopyFrom(ctx, pgx.Identifier{t.Name}, t.Columns, source)
		return err
	})
}

// copyWords has the server parse the terms, which pgx cannot send as a tsvector.
func (l *loader) copyWords(ctx context.Context, t Table, next nextRow) error {
	err := execAll(ctx, l.tx, `CREATE TEMPORARY TABLE restored_words (rowid BIGINT, terms TEXT)`)
	if err == nil {
		err = l.copy(ctx, Table{Name: "restored_words", Columns: t.Columns}, nil, next)
	}
	if err != nil {
		return err
	}
	return execAll(ctx, l.tx, `INSERT INTO `+quoted(t.Name)+` SELECT rowid, terms::tsvector FROM restored_words`, `DROP TABLE restored_words`)
}

// typed gives a value its PostgreSQL column's type. SQLite keeps whatever it is given.
func (l *loader) typed(table, columnType string, value any) any {
	switch v := value.(type) {
	case int64:
		if columnType == "boolean" {
			return v != 0
		}
	case []byte:
		if columnType != "bytea" {
			return l.typed(table, columnType, string(v))
		}
	case string:
		if columnType == "bytea" {
			return []byte(v)
		}
		if !utf8.ValidString(v) || strings.Contains(v, "\x00") {
			l.mended[table]++
			return strings.ReplaceAll(strings.ToValidUTF8(v, "\uFFFD"), "\x00", "\uFFFD")
		}
	}
	return value
}
