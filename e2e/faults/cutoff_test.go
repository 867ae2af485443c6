package faults

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/testenv"
)

// holdPayment defines an agent whose one call, a POST to /pay, stops at a gate.
func holdPayment(e *apptest.Errand) *modeltest.Gate {
	e.Agent("desk", "tools: [{use: http_request, timeout: 1h}]")
	paying := modeltest.NewGate()
	e.Tools.On("/pay", modeltest.Answer{Gate: paying})
	e.Model.Turns(e.Tools.Post("/pay"), modeltest.Say("Paid."))
	return paying
}

func health(e *apptest.Errand) int { return e.Do(http.MethodGet, e.URL+"/healthz", nil).Status }

func awaitReady(t *testing.T, e *apptest.Errand) {
	t.Helper()
	testenv.Until(t, "the server to be ready", func() bool { return health(e) == http.StatusOK })
}

func TestANodeThatIsCutOffTellsItsCallersAndKeepsItsResultsUntilTheDatabaseIsBack(t *testing.T) {
	t.Parallel()
	cable := testenv.NewCable(t, testenv.Postgres(t))
	e := apptest.New(t, cable.URL).Start()
	paying := holdPayment(e)
	patient := e.Go(http.MethodPost, "/agents/desk/runs", apptest.Object{"message": "Pay."})
	paying.Reached(t)
	impatient := e.Go(http.MethodPost, "/agents/desk/runs", apptest.Object{"message": "Pay.", "wait_seconds": 2})
	paying.Reached(t)

	cable.Cut()
	paying.Release()

	for _, refused := range []*apptest.Response{e.Do(http.MethodGet, "/runs", nil), e.Post("/agents/desk/runs", `{"message":"Pay."}`)} {
		assert.Contains(t, refused.Expect(http.StatusServiceUnavailable).Body, "database cannot be reached")
		assert.NotEmpty(t, refused.Header.Get("Retry-After"))
	}
	assert.Equal(t, http.StatusServiceUnavailable, health(e))
	id := impatient().Expect(http.StatusAccepted).Get("id").Str
	e.Log.Await(t, "runs are waiting for the database")

	cable.Mend()
	awaitReady(t, e)

	assert.Equal(t, "Paid.", patient().Expect(http.StatusOK).Get("output").Str)
	e.Succeeded(e.Ended(id))
	assert.Empty(t, apptest.Steps[*event.RequestOpened](e, id), "the call's result was kept")
	assert.Equal(t, 2, e.Tools.Count("/pay"))
	e.Log.Await(t, "the database is back")
	assert.Less(t, strings.Count(e.Log.String(), "\n"), 15, "the log is not flooded")
}

// Sessions keep the setting that they began with, as they would keep a former primary.
func TestANodeLeavesAServerThatHasBecomeReadOnly(t *testing.T) {
	t.Parallel()
	url := testenv.Postgres(t)
	e := apptest.New(t, url).Start()
	e.Agent("desk")
	setReadOnly := func(to, then string) {
		require.NoError(t, testenv.ExecPostgres(url, `BEGIN READ WRITE;
			DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = `+to+`', current_database()); END $$; COMMIT;`+then))
	}

	setReadOnly("on", `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	e.Post("/agents/desk/runs", `{"message":"Hello."}`).Expect(http.StatusServiceUnavailable)
	testenv.Until(t, "the server not to be ready", func() bool { return health(e) == http.StatusServiceUnavailable })
	setReadOnly("off", "")

	awaitReady(t, e)
	e.Succeeded(e.Run("desk", "Hello."))
}

func TestARunThatLosesTheDatabaseWhileItReadsItsMemoryGoesOn(t *testing.T) {
	t.Parallel()
	url := testenv.Postgres(t)
	e := apptest.New(t, url).Start()
	e.Agent("desk", "memory: builtin")
	e.Run("desk", "First.", apptest.Object{"memory_key": "k"})
	var id string

	require.NoError(t, dbtest.Open(t, url).Write(t.Context(), func(tx *db.Tx) error {
		require.NoError(t, tx.ExecAll(`SET LOCAL idle_in_transaction_session_timeout = 0`, `LOCK TABLE memories`))
		id = e.Begin("desk", "Second.", apptest.Object{"memory_key": "k"})
		testenv.Until(t, "the run's reading to be cut short", func() bool {
			var cut []bool
			require.NoError(t, e.App.DB.Select(t.Context(), &cut, `
				SELECT pg_terminate_backend(pid) FROM pg_stat_activity
				WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '%ORDER BY m.seq DESC%'`))
			return len(cut) > 0
		})
		return nil
	}))

	e.Succeeded(e.Ended(id))
	assert.Equal(t, []string{"First.", "Second."}, e.Model.Last().Texts("user"))
}
