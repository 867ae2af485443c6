// Package fulltext finds rows by their words, with SQLite's FTS5 or PostgreSQL's
// tsvector. Text is split and stemmed here, so both give the same matches.
package fulltext

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"errand/internal/db"
)

// Index maps integer keys to terms. It keeps no text.
type Index struct {
	table    string
	postgres bool
}

// New returns the index in a table of d, whose name must be a plain identifier.
func New(d *db.DB, table string) Index { return Index{table, d.Postgres()} }

// Entry is one row of an index.
type Entry struct {
	Key   int64
	Terms Terms
}

// Put adds entries, in place of any with the same keys. No key may come twice.
// Keys that rise are the fastest.
func (x Index) Put(tx *db.Tx, entries ...Entry) error {
	if len(entries) == 0 {
		return nil
	}
	if x.postgres {
		keys, terms := make([]int64, len(entries)), make([]string, len(entries))
		for i, e := range entries {
			keys[i], terms[i] = e.Key, e.Terms.list
		}
		return tx.Exec(`INSERT INTO `+x.table+` SELECT k, t::tsvector FROM unnest($1::bigint[], $2::text[]) AS e (k, t)
			ON CONFLICT (rowid) DO UPDATE SET terms = excluded.terms`, keys, terms)
	}
	// One statement for all, as FTS5 writes a segment for each.
	rows := []byte{'{'}
	for _, e := range entries {
		rows = fmt.Appendf(rows, `"%d":"%s",`, e.Key, e.Terms.list)
	}
	rows[len(rows)-1] = '}'
	return tx.Exec(`INSERT OR REPLACE INTO `+x.table+` (rowid, terms) SELECT CAST(key AS INTEGER), value FROM json_each($1)`, string(rows))
}

// Delete removes the entries with these keys, where there are any.
func (x Index) Delete(tx *db.Tx, keys ...int64) error {
	in, list := x.In("rowid", 1, keys)
	return tx.Exec(`DELETE FROM `+x.table+` WHERE `+in, list)
}

// Match returns the condition that q matches the index's row, and the value of
// its one parameter, $n. The query must have the index's table in its FROM, with
// no alias; the key is the column rowid. SQLite gives matches in the order of
// their keys, either way, without sorting.
func (x Index) Match(q Query, n int) (condition string, arg any) {
	if x.postgres {
		return fmt.Sprintf("%s.terms @@ $%d::text::tsquery", x.table, n), q.in(tsquery)
	}
	return fmt.Sprintf("%s MATCH $%d", x.table, n), q.in(fts5)
}

// In returns the condition that column is one of keys, however many there are,
// and the value of its one parameter, $n.
func (x Index) In(column string, n int, keys []int64) (condition string, arg any) {
	if x.postgres {
		return fmt.Sprintf("%s = ANY($%d::bigint[])", column, n), slices.Concat([]int64{}, keys)
	}
	numbers := make([]string, len(keys))
	for i, key := range keys {
		numbers[i] = strconv.FormatInt(key, 10)
	}
	return fmt.Sprintf("%s IN (SELECT value FROM json_each($%d))", column, n), "[" + strings.Join(numbers, ",") + "]"
}
