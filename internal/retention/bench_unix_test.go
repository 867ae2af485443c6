//go:build unix

package retention

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/testenv"
)

// BenchmarkPrune prunes runs of seven events beside a writer that commits every 10 ms. On
// PostgreSQL it then vacuums and stores as many again. Run it with -benchtime 1x.
func BenchmarkPrune(b *testing.B) {
	for _, database := range []string{"sqlite", "postgres"} {
		for _, runs := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(database, "/", runs), func(b *testing.B) {
				url, size := "", `SELECT page_count * page_size / 1e6 FROM pragma_page_count, pragma_page_size`
				if database == "postgres" {
					url, size = testenv.Postgres(b), `SELECT pg_database_size(current_database()) / 1e6`
				}
				d := dbtest.Open(b, url)
				measure := func(unit string) {
					var mb float64
					require.NoError(b, d.Get(b.Context(), &mb, size))
					b.ReportMetric(mb, unit)
				}
				fill := func(first int) {
					for i := range runs / 10_000 {
						seed(b, d, fmt.Sprint("000", first+i, "a"), "NULL", 10_000, 7)
					}
				}
				fill(10)
				if d.Postgres() {
					require.NoError(b, testenv.ExecPostgres(url, "ANALYZE")) // The test server has no autovacuum.
				}
				b.ResetTimer()
				measure("MB-before")
				p, pruned, before := newPruner(b, d), make(chan error, 1), testenv.CPU(b)
				go func() { pruned <- p.Prune(b.Context(), time.Now()) }()
				var waits []time.Duration
				for ; len(pruned) == 0; time.Sleep(10 * time.Millisecond) {
					began := time.Now()
					require.NoError(b, d.Write(b.Context(), func(tx *db.Tx) error { return tx.Exec(`UPDATE access SET revision = revision + 1`) }))
					waits = append(waits, time.Since(began))
				}
				b.StopTimer()
				require.NoError(b, <-pruned)
				b.ReportMetric((testenv.CPU(b) - before).Seconds(), "cpu-s")
				require.Zero(b, count(b, d, "runs"))
				slices.Sort(waits)
				for unit, i := range map[string]int{"median-wait-ms": len(waits) / 2, "p99-wait-ms": len(waits) * 99 / 100, "longest-wait-ms": len(waits) - 1} {
					b.ReportMetric(waits[i].Seconds()*1000, unit)
				}
				if measure("MB-after"); d.Postgres() {
					require.NoError(b, testenv.ExecPostgres(url, "VACUUM (TRUNCATE false)"))
					fill(30)
					measure("MB-refilled")
				}
			})
		}
	}
}
