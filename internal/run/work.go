package run

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/riverqueue/river"

	"errand/internal/db"
	"errand/internal/event"
)

var (
	// ErrWaiting means that a step needs a person or another run. An executor
	// returns it once all that can be done meanwhile is done.
	ErrWaiting = errors.New("the run is waiting")
	// ErrCancelled is the cause of a cancelled run's context. The executor then
	// records what was interrupted and returns an ending.
	ErrCancelled = errors.New("the run was cancelled")

	errShutdown  = errors.New("the server is shutting down")
	errTakenOver = errors.New("another job has taken the run over")
	errSignalled = errors.New("the run was signalled while it worked")
)

// stretch is a job at work.
type stretch struct {
	// steps ends before effects at a shutdown. Otherwise they end together.
	steps, effects         context.Context
	cancelSteps, cancelAll context.CancelCauseFunc
	// waits is set for a workflow, whose branches hear of signals while it works.
	waits atomic.Pointer[waits]
}

type worker struct {
	river.WorkerDefaults[job]
	engine *Engine
}

func (w *worker) NextRetry(j *river.Job[job]) time.Time {
	return time.Now().Add(time.Duration(min(j.Attempt, 30)) * time.Second)
}

func (w *worker) Work(ctx context.Context, j *river.Job[job]) error {
	if j.Queue == chatQueue {
		ctx = db.Ahead(ctx)
	}
	err := errSignalled
	for errors.Is(err, errSignalled) || db.Away(err) && !w.engine.Draining() {
		err = w.engine.advance(context.WithoutCancel(ctx), j.Args)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errTakenOver):
		w.engine.node.lost.Add(1)
		return nil
	case errors.Is(err, errShutdown), db.Away(err):
		return river.JobSnooze(0)
	default:
		w.engine.log.Error("a run was interrupted and will be resumed", "run", j.Args.Run, "error", err)
		return err
	}
}

// advance takes a run to its end or its next wait.
func (e *Engine) advance(ctx context.Context, j job) (err error) {
	// The stretch is registered before the run is read, so that a cancellation
	// is found by one or the other.
	s := &stretch{}
	s.effects, s.cancelAll = context.WithCancelCause(ctx)
	s.steps, s.cancelSteps = context.WithCancelCause(s.effects)
	e.mu.Lock()
	e.stretches[j] = s
	e.mu.Unlock()
	feed := e.feeds.open(j.Run)
	defer func() {
		if db.Away(err) {
			e.sitOut(e.working) // While the stretch is registered, its job is not taken for abandoned.
		}
		e.feeds.release(feed)
		e.mu.Lock()
		delete(e.stretches, j)
		e.mu.Unlock()
		s.cancelAll(nil)
	}()

	journal, err := e.openJournal(ctx, j, s, feed)
	if err != nil {
		return err
	}
	if err := journal.begin(ctx); err != nil {
		return err
	}
	end, err := e.execute(s.steps, journal)
	if err == nil {
		end, err = journal.reply(ctx, end)
	}
	switch {
	case err == nil:
		return journal.end(ctx, end)
	case errors.Is(err, ErrWaiting):
		return journal.park(ctx)
	default:
		// What was staged has happened, and should not be paid for twice.
		return errors.Join(err, journal.Commit(ctx))
	}
}

func (e *Engine) execute(ctx context.Context, j *Journal) (end *event.RunEnded, err error) {
	defer func() {
		// A panic would come again at every retry.
		if p := recover(); p != nil {
			e.log.Error("a run panicked", "run", j.ID, "panic", p, "stack", string(debug.Stack()))
			end, err = event.Ended(event.StopError, "", fmt.Sprintf("internal error: %v", p)), nil
		}
	}()
	return e.executor.Execute(ctx, j)
}

func (e *Engine) stretchOf(j job) *stretch {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.stretches[j]
}

// begin does not wait for the disk, since nothing is lost with this entry. If the
// commit fails, so does every later one, and the stretch is interrupted.
func (j *Journal) begin(ctx context.Context) error {
	if err := j.Interrupted(); errors.Is(err, errShutdown) {
		return err
	}
	j.Stage("", &event.RunStarted{Resumed: j.Resumed}, func(tx *db.Tx) error {
		return tx.Exec(`UPDATE runs SET status = 'running', started_at = coalesce(started_at, $2) WHERE id = $1`, j.ID, j.began.UnixMilli())
	})
	started := j.take()
	go func() { _ = j.commit(ctx, started) }()
	return nil
}

// park leaves the run without a job until it is signalled.
func (j *Journal) park(ctx context.Context) error {
	if err := j.Commit(ctx); err != nil {
		return err
	}
	status := event.Running // It only waits for its children.
	if j.needsPerson.Load() {
		status = event.Waiting
		j.Stage("", &event.RunWaiting{}, j.signalParent(ctx))
	}
	var wakeAt *int64
	if j.waits != nil && !j.waits.wakeAt.IsZero() {
		wakeAt = new(j.waits.wakeAt.UnixMilli() + 1)
	}
	return j.commitAndSettle(ctx, func(tx *db.Tx) error {
		parked, err := tx.Changed(`UPDATE runs SET parked = TRUE, status = $2, wake_at = $4 WHERE id = $1 AND signals = $3`, j.ID, status, j.signals, wakeAt)
		if err == nil && !parked {
			return errSignalled
		}
		return err
	})
}

func (j *Journal) end(ctx context.Context, end *event.RunEnded) error {
	if err := j.listWrites(ctx, end); err != nil {
		return err
	}
	if j.takesTurns {
		j.Do(func(tx *db.Tx) error { return j.engine.leaveLine(ctx, tx, j.Session.ID, j.ID) })
	}
	if j.hasAsked.Load() {
		j.Do(j.withdrawRequests)
	}
	if j.Task.Policy.Trigger != "" {
		j.Do(j.engine.announce(ctx, TaskRunEnded, j.ID))
	}
	j.Stage("", end, j.signalParent(ctx))
	return j.commitAndSettle(ctx, func(tx *db.Tx) error {
		return tx.Exec(`
			UPDATE runs SET status = $2, stopped_by = $3, ended_at = $4, expires_at = $4 + keep_ms, cancelling = FALSE, place_in_line = NULL
			WHERE id = $1`,
			j.ID, end.Status, end.StoppedBy, time.Now().UnixMilli())
	})
}

func (j *Journal) commitAndSettle(ctx context.Context, transition Effect) error {
	j.Do(transition)
	err := j.Commit(ctx)
	if err == nil {
		j.settle()
	}
	return err
}
