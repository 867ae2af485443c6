package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"errand/internal/apptest"
	"errand/internal/db"
	"errand/internal/keyring"
	"errand/internal/testenv"
)

// examined returns a function that gives a check's status and detail.
func examined(e *apptest.Errand, flags ...string) func(check string) string {
	report := onData(e, append([]string{"doctor", "--json"}, flags...)...).Out
	return func(check string) string {
		f := gjson.Get(report, `checks.#(check=="`+check+`")`)
		return f.Get("status").Str + ": " + f.Get("detail").Str
	}
}

func TestDoctorFindsWhatIsWrongWithRunsTriggersModelsAndSettings(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		e.Env["SPARE_KEY"] = "k"
		e.Agent("clerk", `triggers: [{schedule: {name: Weekly, cron: "0 9 * * 1"}}]`)
		e.Apply("{kind: connection, name: spare, provider: openai-compatible, api_key_env: SPARE_KEY, base_url: " + e.Model.URL + "}")
		flow(e, "later", `steps: [{name: Wait, delay: 1d}]`)
		id := runFlow(e, "later", nil).ID
		finding := examined(e, "--dial", "--default-model", "spare/main", "--public-url", e.URL)
		for _, check := range []string{"database", "format", "integrity", "key", "runs", "backlog", "triggers", "connections", "default-model", "public-url"} {
			assert.Regexp(t, "^ok: ", finding(check), check)
		}
		if e.Config.DatabaseURL != "" {
			assert.Contains(t, finding("durability"), "failed: off: autovacuum, fsync")
			assert.Contains(t, finding("servers"), "ok: 1 alive")
			assert.Regexp(t, "^ok: ", finding("clock"))
		}

		e.Stop()
		delete(e.Env, "SPARE_KEY")
		d, err := db.Open(t.Context(), e.Config.DataDir, e.Config.DatabaseURL)
		require.NoError(t, err)
		require.NoError(t, d.Write(t.Context(), func(tx *db.Tx) error {
			return tx.ExecAll(`UPDATE runs SET parked = FALSE`, `DELETE FROM river_job`, `UPDATE triggers SET problem = 'It missed Monday.'`,
				`INSERT INTO river_job (kind, state, attempt, max_attempts, args) VALUES ('task', 'retryable', 9, 25, '{}')`)
		}))
		require.NoError(t, d.Close())
		finding = examined(e, "--default-model", "gone/main", "--listen", ":8080")
		assert.Equal(t, "failed: 1 cannot go on: "+id, finding("runs"))
		assert.Contains(t, finding("backlog"), "warning: deliveries or tasks")
		assert.Contains(t, finding("triggers"), `warning: 1 of 1 failing: "Weekly" of clerk: It missed Monday.`)
		assert.Contains(t, finding("connections"), `failed: connection "spare" has no key; set SPARE_KEY`)
		assert.Contains(t, finding("default-model"), "failed: gone/main cannot be used")
		assert.Contains(t, finding("public-url"), "warning: none is set")
		assert.Equal(t, "note: none is running", finding("servers"))

		e.Env[keyring.EnvVar] = keyring.Generate()
		assert.Contains(t, examined(e)("key"), "failed: the data was not encrypted with the key in ERRAND_SECRET_KEY")
	})
}

func TestDoctorChangesNothingAndItsStatusSaysHowBadItIs(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	assert.Equal(t, 1, onData(e, "doctor").Code)
	assert.NoFileExists(t, filepath.Join(e.Config.DataDir, db.FileName))
	e.Start().Stop()
	file := filepath.Join(e.Config.DataDir, db.FileName)
	state := func() (names []string, content []byte) {
		names, _ = filepath.Glob(filepath.Join(e.Config.DataDir, "*"))
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		return names, content
	}
	names, content := state()

	require.NoError(t, os.Chmod(e.Config.DataDir, 0o755))
	require.NoError(t, os.Chmod(filepath.Join(e.Config.DataDir, keyring.FileName), 0o644))
	warned := onData(e, "doctor")

	assert.Equal(t, 2, warned.Code, warned.Out)
	assert.Empty(t, warned.Err)
	assert.Contains(t, warned.Out, "other users can read or change secret.key. Run: chmod")
	namesAfter, contentAfter := state()
	assert.Equal(t, names, namesAfter)
	assert.True(t, string(content) == string(contentAfter))

	clear(content[len(content)/2:][:32<<10])
	require.NoError(t, os.WriteFile(file, content, 0o600))
	damaged := onData(e, "doctor")
	assert.Equal(t, 1, damaged.Code)
	assert.Regexp(t, `failed +(integrity|database) .*restore a backup`, damaged.Out)
}

func TestDoctorSeesAConnectionLimit(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, testenv.Postgres(t)).Start()
	require.NoError(t, testenv.ExecPostgres(e.Config.DatabaseURL, `DO $$ BEGIN EXECUTE format('ALTER DATABASE %I CONNECTION LIMIT 20', current_database()); END $$`))

	assert.Regexp(t, `^warning: \d+ connections are free`, examined(e)("headroom"))
}
