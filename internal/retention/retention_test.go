package retention

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/db"
	"errand/internal/db/dbtest"
)

func newPruner(t testing.TB, d *db.DB) *Pruner {
	return New(Config{DB: d, Dir: t.TempDir(), Period: Period(day), Log: slog.New(slog.DiscardHandler)})
}

func exec(t testing.TB, d *db.DB, statements ...string) {
	require.NoError(t, d.Write(t.Context(), func(tx *db.Tx) error { return tx.ExecAll(statements...) }))
}

func count(t testing.TB, d *db.DB, from string) (n int) {
	require.NoError(t, d.Get(t.Context(), &n, `SELECT count(*) FROM `+from))
	return n
}

func numbers(n int) string {
	return fmt.Sprintf(`WITH RECURSIVE numbers (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM numbers WHERE i < %d) `, n)
}

// seed stores runs that ended in 1970, each with a session, a key and events of 400 bytes. Their
// ids are prefix and a number of seven digits, from 1000001. parent is SQL.
func seed(t testing.TB, d *db.DB, prefix, parent string, runs, events int) {
	id, noise, key := `'`+prefix+`' || (1000000 + i)`, `randomblob(400)`, `randomblob(32)`
	if d.Postgres() {
		noise, key = `decode(repeat(md5(id), 25), 'hex')`, `sha256(uuid_send(gen_random_uuid()))`
	}
	ours := ` WHERE id > '` + prefix + `' AND id < '` + prefix + `2'`
	exec(t, d, numbers(runs)+fmt.Sprintf(`
		INSERT INTO runs (id, session_id, parent_id, dedupe_key, run_as, agent, status, stopped_by, created_at, ended_at,
			agent_version, revision, trigger_kind, epoch, parked, last_seq, model)
		SELECT %s, %[1]s, %s, %s, 'admin', 'desk', 'succeeded', 'completed', 1, 2, 1, 1, 'api', 1, FALSE, %d, 'mock/main' FROM numbers`, id, parent, key, events),
		`INSERT INTO sessions (id, wrapped_key) SELECT id, dedupe_key FROM runs`+ours,
		numbers(events)+`INSERT INTO events (run_id, seq, format, type, step, at, sealed)
			SELECT id, i, 1, 'model_call', 'turn/1', 1, `+noise+` FROM runs CROSS JOIN numbers`+ours,
		`DELETE FROM session_news`)
}

func TestEveryTableHasAStatedRule(t *testing.T) {
	page, err := os.ReadFile("../../docs/retention.md")
	require.NoError(t, err)
	_, rules, _ := strings.Cut(string(page), "\n## Every table\n")
	rules, _, _ = strings.Cut(rules, "\n## ")
	var tables []string
	require.NoError(t, dbtest.Open(t, "").Select(t.Context(), &tables, `
		SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual')
		AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'river%' AND name NOT LIKE 'goose%'`))

	require.Contains(t, tables, "runs")
	for _, table := range tables {
		if !strings.Contains(rules, "`"+table+"`") {
			t.Errorf("docs/retention.md does not say what keeps the table %s from growing without bound", table)
		}
	}
}

func TestAPeriodThatMayBeASlipIsRefused(t *testing.T) {
	for text, want := range map[string]time.Duration{"90d": 90 * day, "90 Days": 90 * day, "1h": time.Hour, "12w": 84 * day, "2y": 730 * day, "off": 0} {
		p := Period(1)
		require.NoError(t, p.Set(text))
		assert.Equal(t, Period(want), p, text)
	}
	for text, want := range map[string]string{
		"90": "write 90d", "0": "write off", "0d": "write off", "6m": "minutes or months", "90s": "unit", "3mo": "unit",
		"-1d": "whole number", "1.5d": "whole number", "": "whole number", "101y": "100 years", "99999999999999999999d": "100 years",
	} {
		assert.ErrorContains(t, new(Period).Set(text), want, text)
	}
}

func TestALargeFamilyIsNeverFoundInPartAndIsFinishedAfterACrash(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		seed(t, d, "000a", "NULL", 1, 1000)
		seed(t, d, "000b", "'000a1000001'", 60, 3)
		seed(t, d, "000c", "'000b1000007'", 30, 3)
		p, ctx := newPruner(t, d), t.Context()
		require.NoError(t, d.Write(ctx, func(tx *db.Tx) error {
			_, err := p.take(ctx, tx, []string{"000a1000001"}, nil, time.Now())
			return err
		}))

		for count(t, d, "runs") > 20 {
			require.NoError(t, d.Write(ctx, func(tx *db.Tx) error {
				_, err := p.clear(ctx, tx, time.Now())
				return err
			}))
			require.Zero(t, count(t, d, `runs WHERE last_seq <> (SELECT count(*) FROM events WHERE run_id = runs.id)`))
			if count(t, d, `runs WHERE id = '000b1000007'`) > 0 {
				require.Equal(t, 30, count(t, d, `runs WHERE parent_id = '000b1000007'`))
			}
		}
		next := newPruner(t, d)
		next.Period = 0
		require.NoError(t, next.Prune(ctx, time.Now()))

		assert.Zero(t, count(t, d, "runs")+count(t, d, "events")+count(t, d, "sessions")+count(t, d, "pruning"))
	})
}

func TestNodesPruneSideBySideAndSpareWhatIsStillOwed(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		seed(t, d, "000a", "NULL", 200, 3)
		seed(t, d, "000b", "'000a1000001'", 1, 3)
		seed(t, d, "000c", "'000a1000004'", 1, 3)
		today := time.Now().Format(time.DateOnly)
		exec(t, d,
			`INSERT INTO river_job (kind, max_attempts, args) VALUES ('notice', 9, '{"run": "000b1000001"}'), ('task', 9, '{"name": "run_ended", "id": "000a1000002"}')`,
			`INSERT INTO channel_owed VALUES ('000a1000003', 't', '')`,
			`UPDATE runs SET ended_at = NULL, stopped_by = NULL WHERE id = '000c1000001'`,
			`UPDATE runs SET trigger_kind = 'eval' WHERE id = '000a1000005'`,
			`INSERT INTO evaluations VALUES ('000a', 'admin', '', 's', 1, 1, 'desk', 1, 1, '', 1, 1, 1, 'running', 0, NULL),
				('0009', 'admin', '', 's', 1, 1, 'desk', 1, 1, '', 1, 1, 1, 'passed', 1, 2)`,
			`INSERT INTO evaluation_tries VALUES ('0009', 0, TRUE, '')`,
			`INSERT INTO spending VALUES ('run/000a1000009', 1), ('day/desk/2020-01-31', 1), ('user-month/admin/2020-01', 1),
				('user-day/admin/`+today+`', 1), ('month/desk/`+today[:7]+`', 1)`)

		other, node := make(chan error), newPruner(t, d)
		go func() { other <- node.Prune(t.Context(), time.Now()) }()
		require.NoError(t, newPruner(t, d).Prune(t.Context(), time.Now()))
		require.NoError(t, <-other)

		var left []string
		require.NoError(t, d.Select(t.Context(), &left, `SELECT id FROM runs UNION ALL SELECT id FROM evaluations UNION ALL SELECT account FROM spending`))
		assert.ElementsMatch(t, []string{
			"000a1000001", "000b1000001", "000a1000002", "000a1000003", "000a1000004", "000c1000001", "000a1000005", "000a",
			"user-day/admin/" + today, "month/desk/" + today[:7],
		}, left)
		assert.Equal(t, 195, count(t, d, "pruned_keys"))
	})
}

func TestALongReadPutsOffTheShrinkingAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	d, err := db.Open(t.Context(), dir, "")
	require.NoError(t, err)
	defer func() { require.NoError(t, d.Close()) }()
	seed(t, d, "000a", "NULL", 500, 10)
	p := newPruner(t, d)
	logSize := func() int64 {
		info, err := os.Stat(filepath.Join(dir, db.FileName+"-wal"))
		require.NoError(t, err)
		return info.Size()
	}

	require.NoError(t, d.Snapshot(t.Context(), func(r db.Reader) error {
		require.NoError(t, r.Get(t.Context(), new(int), `SELECT count(*) FROM runs`))
		return p.Prune(t.Context(), time.Now())
	}))
	assert.NotZero(t, logSize())

	require.NoError(t, p.Tend(t.Context(), time.Now()))
	assert.Zero(t, logSize())
	assert.Zero(t, count(t, d, "pragma_freelist_count WHERE freelist_count > 0"))
}

func TestOnlyAnUpgradesOldCopiesAreDeleted(t *testing.T) {
	p := New(Config{DB: dbtest.Open(t, ""), Dir: t.TempDir(), Log: slog.New(slog.DiscardHandler)})
	for name, age := range map[string]time.Duration{"errand.db.format-1": 15 * day, "errand.db.format-21": 13 * day, "errand.db.format-1.mine": 15 * day} {
		path := filepath.Join(p.Dir, name)
		require.NoError(t, os.WriteFile(path, nil, 0o600))
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}

	require.NoError(t, p.Tend(context.Background(), time.Now()))

	assert.NoFileExists(t, filepath.Join(p.Dir, "errand.db.format-1"))
	assert.FileExists(t, filepath.Join(p.Dir, "errand.db.format-21"))
	assert.FileExists(t, filepath.Join(p.Dir, "errand.db.format-1.mine"))
}
