package postgres

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// No text that names a forbidden function as a word of its own gets through, in any case.
func FuzzFreeQuery(f *testing.F) {
	for _, seed := range []string{"SELECT total FROM orders", `SELECT pg_catalog."pg_cancel_backend"(1)`, "select/**/TS_STAT ('x')", `SELECT U&"t\0073"()`, "SELECT my_ts_stat, 1.5e3 FROM t", "7pg_cancel_backend"} {
		f.Add(seed)
	}
	// PostgreSQL's own rule for a name without quotes.
	word := regexp.MustCompile(`[A-Za-z_[:^ascii:]][\w$[:^ascii:]]*(&")?`)
	f.Fuzz(func(t *testing.T, sql string) {
		for _, at := range word.FindAllStringIndex(sql, -1) {
			switch strings.ToLower(sql[at[0]:at[1]]) {
			case "pg_cancel_backend", "pg_terminate_backend", "pg_logical_emit_message", "ts_stat", "query_to_xml", `u&"`:
				require.Error(t, checkText(sql))
			}
		}
	})
}
