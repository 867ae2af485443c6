package backup

import (
	"context"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"errand/internal/db"
)

// Table is a table as an archive has it.
type Table struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`

	// types are the database's own names, by column.
	types map[string]string
	// words is set for an index of package fulltext, which each database keeps in its own way.
	// Its rows are a key and terms, with spaces between them.
	words bool
}

// rebuilt reports whether a table is one that the target fills by itself: the record of
// migrations, who is alive and holds what, and River's, of which [jobs] carries what matters.
func rebuilt(table string) bool {
	return slices.Contains([]string{"goose_db_version", "nodes", "mail_leases", "slots"}, table) || strings.HasPrefix(table, "river_")
}

const (
	sqliteColumns = `
		SELECT t.name AS owner, c.name, lower(c.type) AS type, t.type = 'virtual' AS words
		FROM pragma_table_list t, pragma_table_info(t.name) c
		WHERE t.schema = 'main' AND t.type IN ('table', 'virtual') AND t.name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY t.name, c.cid`
	postgresColumns = `
		SELECT t.relname AS owner, c.attname AS name, c.atttypid::regtype::text AS type, c.atttypid = 'tsvector'::regtype AS words
		FROM pg_class t JOIN pg_attribute c ON c.attrelid = t.oid AND c.attnum > 0 AND NOT c.attisdropped AND c.attgenerated = ''
		WHERE t.relnamespace = ` + ownSchema + ` AND t.relkind IN ('r', 'p') AND NOT t.relispartition ORDER BY t.relname, c.attnum`

	ownSchema = `(SELECT oid FROM pg_namespace WHERE nspname = current_schema())`
)

// tablesOf asks the database's catalogue for the tables to copy, and names those that are not Errand's.
func tablesOf(ctx context.Context, tx *sqlx.Tx) (tables []Table, foreign []string, err error) {
	var columns []struct {
		Owner, Name, Type string
		Words             bool
	}
	if err := tx.SelectContext(ctx, &columns, either(tx, sqliteColumns, postgresColumns)); err != nil {
		return nil, nil, err
	}
	own := db.OwnTables()
	for i, c := range columns {
		first := i == 0 || columns[i-1].Owner != c.Owner
		if rebuilt(c.Owner) || c.Owner == db.UnfinishedTable {
			continue
		}
		if !own[c.Owner] {
			if first {
				foreign = append(foreign, c.Owner)
			}
			continue
		}
		if first {
			tables = append(tables, Table{Name: c.Owner, types: map[string]string{}})
		}
		t := &tables[len(tables)-1]
		if t.Columns, t.types[c.Name] = append(t.Columns, c.Name), c.Type; c.Words {
			t.Columns, t.words = []string{"rowid", "terms"}, true
		}
	}
	return tables, foreign, nil
}

func postgres(tx *sqlx.Tx) bool { return tx.DriverName() == "pgx" }

// either picks a statement by the database.
func either(tx *sqlx.Tx, onSQLite, onPostgres string) string {
	if postgres(tx) {
		return onPostgres
	}
	return onSQLite
}

func quoted(names ...string) string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return strings.Join(list, ", ")
}

func execAll(ctx context.Context, on sqlx.ExecerContext, statements ...string) error {
	for _, statement := range statements {
		if _, err := on.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// unhurried lifts the limits that keep a server's transactions short.
const unhurried = `SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0;
	SELECT set_config(name, '0', TRUE) FROM pg_settings WHERE name = 'transaction_timeout'`
