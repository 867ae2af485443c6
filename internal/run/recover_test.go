package run

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/testenv"
)

func completes(context.Context, *Journal) (*event.RunEnded, error) {
	return event.Ended(event.StopCompleted, "", ""), nil
}

// startOn returns a run whose job a node has, which has just been heard from.
func startOn(t *testing.T, e *Engine, node string) string {
	t.Helper()
	id := start(t, e)
	require.NoError(t, e.db.Write(t.Context(), func(tx *db.Tx) error {
		return tx.ExecAll(`UPDATE river_job SET state = 'running', attempted_by = '{`+node+`}'`, `INSERT INTO nodes (id, seen_at) VALUES ('`+node+`', `+db.Now+`)`)
	}))
	return id
}

func workImpatiently(t *testing.T, e *Engine) {
	t.Helper()
	e.node.timeout = time.Second
	require.NoError(t, e.Work(t.Context(), executorFunc(completes)))
	t.Cleanup(func() { assert.NoError(t, e.Shutdown(t.Context())) })
}

func TestTheLocksOfAStalledNodeDoNotHoldUpTheTakeover(t *testing.T) {
	t.Parallel()
	url := testenv.Postgres(t)
	e, stalled := idleEngine(t, dbtest.Open(t, url)), dbtest.Open(t, url)
	id := startOn(t, e, "stalled")
	stalled.Name("stalled")

	err := stalled.Write(t.Context(), func(tx *db.Tx) error {
		require.NoError(t, tx.ExecAll(`SET LOCAL idle_in_transaction_session_timeout = 0`, `UPDATE runs SET turns = 99`, `UPDATE river_job SET priority = 1`))
		workImpatiently(t, e)
		assert.Zero(t, ended(t, e, id).Turns)
		return nil
	})

	assert.True(t, db.Away(err), "the stalled node's write is refused, not %v", err)
}

func TestANodeWhoseConnectionsAreAllBusyStillBeatsAndRecovers(t *testing.T) {
	t.Parallel()
	url := testenv.Postgres(t)
	e, outside := idleEngine(t, dbtest.Open(t, url)), dbtest.Open(t, url)
	id := startOn(t, e, "dead")
	workImpatiently(t, e)

	var writes sync.WaitGroup
	defer writes.Wait()
	busy, release := context.WithCancel(t.Context())
	defer release()
	for range 100 {
		writes.Go(func() { _ = e.db.Write(busy, func(*db.Tx) error { <-busy.Done(); return nil }) })
	}

	testenv.Until(t, "the run to be taken over", func() bool {
		var epoch int64
		require.NoError(t, outside.Get(t.Context(), &epoch, `SELECT epoch FROM runs WHERE id = $1`, id))
		return epoch == 2
	})
}

func TestATaskThatWasFetchedButNeverHandedOverIsDone(t *testing.T) {
	t.Parallel()
	e, done := idleEngine(t, dbtest.Open(t, testenv.Postgres(t))), make(chan string, 1)
	e.Handle("note", func(_ context.Context, id string) error { done <- id; return nil })
	workImpatiently(t, e)

	require.NoError(t, e.db.Write(t.Context(), func(tx *db.Tx) error {
		require.NoError(t, e.Enqueue(t.Context(), tx, "note", "7"))
		return tx.Exec(`UPDATE river_job SET state = 'running', attempted_by = '{node}'`)
	}))

	assert.Equal(t, "7", testenv.Receive(t, done, "the task"))
}

func TestACommitWhoseAnswerIsLostCountsOnceAndTheRunGoesOn(t *testing.T) {
	t.Parallel()
	cable := testenv.NewCable(t, testenv.Postgres(t))
	ctx, e := t.Context(), idleEngine(t, dbtest.Open(t, cable.URL))
	id := start(t, e)
	j := takeUp(t, e, id, 1, &feed{})
	var lose atomic.Bool
	cable.OnCommit(func() bool { return lose.Swap(false) })
	var changes int

	lose.Store(true)
	require.NoError(t, j.Record(ctx, "call", &event.ToolStarted{}))
	require.False(t, lose.Swap(true))
	require.NoError(t, j.RecordChange(ctx, "call", func(*db.Tx) (event.Data, error) {
		changes++
		return &event.ToolFinished{}, nil
	}))
	require.False(t, lose.Load())
	require.NoError(t, j.end(ctx, event.Ended(event.StopCompleted, "", "")))

	assert.Equal(t, 1, changes)
	events, err := e.Events(ctx, id, 0, 100)
	require.NoError(t, err)
	assert.Len(t, events, 5)
}

func TestAChangeThatMeetsAnOutageIsMadeAgainRatherThanRefused(t *testing.T) {
	t.Parallel()
	e := idleEngine(t, dbtest.Open(t, testenv.Postgres(t)))
	j, query := takeUp(t, e, start(t, e), 1, &feed{}), `SELECT pg_terminate_backend(pg_backend_pid())`

	assert.NoError(t, j.RecordChange(t.Context(), "call", func(tx *db.Tx) (event.Data, error) {
		defer func() { query = `SELECT 1` }()
		return &event.ToolFinished{}, tx.Exec(query)
	}))
}

func TestANodeThatStallsBetweenAnIntentAndItsCallSendsOnlyIfTheRunIsStillItsOwn(t *testing.T) {
	t.Parallel()
	e, api := idleEngine(t, dbtest.Open(t, testenv.Postgres(t))), modeltest.NewTools(t)
	j := takeUp(t, e, start(t, e), 1, &feed{})
	effect, err := j.BeginEffect()
	require.NoError(t, err)
	sendAfterAStall := func() error {
		j.began = j.began.Add(-time.Minute)
		// Only the check on the connection is left to stop it.
		req, err := http.NewRequestWithContext(context.WithoutCancel(effect), http.MethodPost, api.URL+"/pay", nil)
		require.NoError(t, err)
		resp, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(req)
		if err != nil {
			return err
		}
		return resp.Body.Close()
	}

	require.NoError(t, sendAfterAStall())
	takeOver(t, e)
	require.Error(t, sendAfterAStall())

	assert.Equal(t, 1, api.Count("/pay"))
	_, err = j.BeginEffect()
	assert.ErrorIs(t, err, errTakenOver)
	assert.ErrorIs(t, j.CancelChild(t.Context(), "child"), errTakenOver)
	assert.ErrorIs(t, e.db.Write(t.Context(), j.Owned), errTakenOver)
}
