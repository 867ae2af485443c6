package record

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"errand/internal/db/dbtest"
	"errand/internal/fault"
)

// A query is answered, or refused as the caller's mistake. A filter and its opposite share the records out.
func FuzzQuery(f *testing.F) {
	for _, seed := range []string{
		`{"filters": [{"field": "name", "op": "in", "value": ["ACME", "é"]}], "sort": ["-sum", "due"], "limit": 1, "cursor": ""}`,
		`{"filters": [{"field": "sum", "op": "eq", "value": "12.5"}], "sum": ["sum", "n"], "group_by": "due:month"}`,
		`{"filters": [{"field": "created_at", "op": "eq", "value": "2026-01-31"}, {"field": "n", "op": "lt", "value": -1e3}], "fields": ["due"]}`,
		`{"filters": [{"field": "name", "op": "empty"}, {"field": "name", "op": "contains", "value": "x"}], "search": "acme"}`,
	} {
		f.Add(seed)
	}
	store := newFixture(f, dbtest.Open(f, ""))
	store.define("bills", "fields: [name, {name: sum, type: money, currency: EUR}, {name: due, type: date}, {name: n, type: number}]")
	rows := []string{`{"name": "Acme", "sum": "12.50", "due": "2026-01-31", "n": -1.5}`, `{"name": "` + strings.Repeat("éx", 60) + `", "n": 1e9}`, `{"sum": "0"}`}
	for _, row := range rows {
		store.create("bills", row)
	}
	opposites := map[string]string{"eq": "ne", "in": "not_in", "empty": "not_empty"}
	f.Fuzz(func(t *testing.T, text string) {
		var q Query
		if json.Unmarshal([]byte(text), &q) != nil {
			return
		}
		if _, err := store.Query(t.Context(), admin, "bills", q); err != nil {
			require.True(t, fault.Lasting(err), err)
			return
		}
		total := func(filter Filter) int {
			result, err := store.Query(t.Context(), admin, "bills", Query{Filters: []Filter{filter}})
			require.NoError(t, err)
			return result.Total
		}
		for _, filter := range q.Filters {
			if op := opposites[filter.Op]; op != "" {
				require.Equal(t, len(rows), total(filter)+total(Filter{filter.Field, op, filter.Value}))
			}
		}
	})
}
