package run

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/event"
	"errand/internal/keyring"
	"errand/internal/principal"
	"errand/internal/session"
	"errand/internal/testenv"
)

type executorFunc func(ctx context.Context, j *Journal) (*event.RunEnded, error)

func (f executorFunc) Execute(ctx context.Context, j *Journal) (*event.RunEnded, error) {
	return f(ctx, j)
}

// idleEngine returns an engine that accepts runs and works on none.
func idleEngine(t *testing.T, d *db.DB) *Engine {
	t.Helper()
	secret, err := keyring.Parse(keyring.Generate())
	require.NoError(t, err)
	e, err := New(Config{DB: d, Sessions: session.NewStore(d, secret), Log: slog.New(slog.DiscardHandler), Node: "node"})
	require.NoError(t, err)
	return e
}

func workingEngine(t *testing.T, d *db.DB, execute executorFunc) *Engine {
	t.Helper()
	e := idleEngine(t, d)
	require.NoError(t, e.Work(t.Context(), execute))
	t.Cleanup(func() { assert.NoError(t, e.Shutdown(t.Context())) })
	return e
}

func start(t require.TestingT, e *Engine) string {
	id, err := e.Start(context.Background(), &Request{Agent: "desk", Task: event.RunQueued{Message: "Hello."}})
	require.NoError(t, err)
	return id
}

func ended(t *testing.T, e *Engine, id string) *Run {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), testenv.Patience)
	defer cancel()
	r, err := e.WaitEnd(ctx, id)
	require.NoError(t, err)
	require.True(t, r.Status.Ended(), "the run is still %s", r.Status)
	return r
}

// askOnce ends a run with the decision on one question. parking is called
// whenever the run is about to wait for that.
func askOnce(question event.RequestOpened, parking func(*Journal)) executorFunc {
	return func(ctx context.Context, j *Journal) (*event.RunEnded, error) {
		answer, err := j.Ask(ctx, "ask", question)
		if errors.Is(err, ErrWaiting) {
			parking(j)
		}
		if err != nil {
			return nil, err
		}
		return event.Ended(event.StopCompleted, string(answer.Decision), ""), nil
	}
}

func approve(t *testing.T, j *Journal) {
	t.Helper()
	open, err := j.engine.Pending(t.Context(), &principal.User{Role: principal.Admin}, j.Session.ID, "", 1)
	if assert.NoError(t, err) && assert.Len(t, open, 1) {
		_, err = j.engine.Decide(t.Context(), open[0], event.RequestDecided{Decision: event.Approve})
		assert.NoError(t, err)
	}
}

func TestADecisionIsNotLostWhileTheRunParks(t *testing.T) {
	for name, decide := range map[string]func(approve func(), later *sync.WaitGroup){
		"just before":      func(approve func(), _ *sync.WaitGroup) { approve() },
		"at the same time": func(approve func(), later *sync.WaitGroup) { later.Go(approve) },
	} {
		t.Run(name, func(t *testing.T) {
			dbtest.Each(t, func(t *testing.T, d *db.DB) {
				var later sync.WaitGroup
				defer later.Wait()
				e := workingEngine(t, d, askOnce(event.RequestOpened{Kind: event.Approval}, func(j *Journal) {
					decide(func() { approve(t, j) }, &later)
				}))
				var ids []string
				for range 25 {
					ids = append(ids, start(t, e))
				}
				for _, id := range ids {
					assert.Equal(t, new("approve"), ended(t, e, id).Output)
				}
			})
		})
	}
}

func TestAWaitingRunHoldsNoJob(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		e := workingEngine(t, d, askOnce(event.RequestOpened{Kind: event.Approval}, func(*Journal) {}))
		r, err := e.Wait(t.Context(), start(t, e))
		require.NoError(t, err)
		require.Equal(t, event.Waiting, r.Status)

		testenv.Until(t, "the job to be over", func() bool {
			var jobs int
			require.NoError(t, d.Get(t.Context(), &jobs, `SELECT count(*) FROM river_job WHERE finalized_at IS NULL`))
			return jobs == 0
		})
		e.mu.Lock()
		defer e.mu.Unlock()
		assert.Empty(t, e.stretches)
	})
}

func TestAQuestionThatNobodyAnswersExpires(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		e := workingEngine(t, d, askOnce(event.RequestOpened{Kind: event.Approval, ExpiresAt: time.Now()}, func(*Journal) {}))
		assert.Equal(t, new("expired"), ended(t, e, start(t, e)).Output)
	})
}

func TestAnErrorResumesTheRunWithWhatItHadStaged(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		e := workingEngine(t, d, func(_ context.Context, j *Journal) (*event.RunEnded, error) {
			if turn := Last[*event.ModelCall](j, "turn/1"); turn != nil {
				return event.Ended(event.StopCompleted, turn.Text, ""), nil
			}
			j.Stage("turn/1", &event.ModelCall{Text: "Paid for once."})
			return nil, errors.New("the database is away")
		})

		r := ended(t, e, start(t, e))

		assert.Equal(t, new("Paid for once."), r.Output)
		assert.EqualValues(t, 1, r.Turns)
	})
}

func TestAPanicFailsOnlyItsRun(t *testing.T) {
	t.Parallel()
	var stretches atomic.Int32
	e := workingEngine(t, dbtest.Open(t, ""), func(context.Context, *Journal) (*event.RunEnded, error) {
		if stretches.Add(1) == 1 {
			panic("oops")
		}
		return event.Ended(event.StopCompleted, "", ""), nil
	})
	assert.Equal(t, new("internal error: oops"), ended(t, e, start(t, e)).Error)
	assert.Equal(t, event.Succeeded, ended(t, e, start(t, e)).Status)
}

// takeUp opens a run's journal as the job with the given epoch would.
func takeUp(t require.TestingT, e *Engine, id string, epoch int64, feed *feed) *Journal {
	ctx, s := context.Background(), &stretch{}
	s.effects, s.cancelAll = context.WithCancelCause(ctx)
	s.steps, s.cancelSteps = context.WithCancelCause(s.effects)
	j, err := e.openJournal(ctx, job{Run: id, Epoch: epoch}, s, feed)
	require.NoError(t, err)
	require.NoError(t, j.begin(ctx))
	require.NoError(t, j.Commit(ctx))
	return j
}

// takeOver treats every job as one that a dead node had.
func takeOver(t *testing.T, e *Engine) {
	t.Helper()
	owner := `'{dead}'`
	if !e.db.Shared() {
		owner = `jsonb('["dead"]')`
	}
	require.NoError(t, e.db.Write(t.Context(), func(tx *db.Tx) error {
		return tx.Exec(`UPDATE river_job SET state = 'running', attempted_by = ` + owner)
	}))
	jobs, err := e.runningJobs(t.Context())
	require.NoError(t, err)
	resumed, err := e.requeue(t.Context(), jobs)
	require.NoError(t, err)
	require.Equal(t, len(jobs), resumed)
}

func TestAnOwnerThatWasReplacedCanWriteNothing(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		ctx, e := t.Context(), idleEngine(t, d)
		id := start(t, e)
		stale := takeUp(t, e, id, 1, &feed{})
		takeOver(t, e)

		err := stale.Record(ctx, "call", &event.ToolStarted{}, stale.Session.PutBlob(stale.ID, "effect", []byte("too late")))

		require.ErrorIs(t, err, errTakenOver)
		require.ErrorIs(t, context.Cause(stale.stretch.effects), errTakenOver)
		require.ErrorIs(t, stale.end(ctx, event.Ended(event.StopCompleted, "", "")), errTakenOver)
		_, err = e.sessions.Blob(ctx, stale.Session, "effect")
		assert.True(t, db.NotFound(err))
		assert.Empty(t, Past[*event.ToolStarted](takeUp(t, e, id, 2, &feed{}), "call"))
	})
}

func TestAShutdownAllowsNoNewStepButLetsOneFinish(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		e, working := idleEngine(t, d), make(chan struct{})
		require.NoError(t, e.Work(t.Context(), executorFunc(func(_ context.Context, j *Journal) (*event.RunEnded, error) {
			close(working)
			<-e.working.Done()
			assert.NoError(t, j.stretch.effects.Err())
			j.Stage("call", &event.ToolFinished{})
			return event.Ended(event.StopCompleted, "", ""), j.Interrupted()
		})))
		id := start(t, e)
		testenv.Receive(t, working, "the run to start")

		require.NoError(t, e.Shutdown(t.Context()))

		r, err := e.WaitEnd(t.Context(), id)
		require.NoError(t, err)
		assert.Equal(t, event.Running, r.Status)
		assert.EqualValues(t, 1, r.ToolCalls)
	})
}
