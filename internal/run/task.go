package run

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/riverqueue/river"

	"errand/internal/db"
)

const (
	taskQueue   = "tasks"
	taskWorkers = 32
	// maxTaskPause is the longest wait before a failed task is tried again.
	maxTaskPause = 10 * time.Minute
)

// task is durable background work that is not a run, such as indexing a file.
type task struct {
	Name string `json:"name"`
	ID   string `json:"id"`
}

func (task) Kind() string { return "task" }

// Handle says how the tasks of one name are done. It must precede [Engine.Work].
//
// A task is done at least once: after an error or a crash, do is called again with
// the same id, on any node. A failure that will not mend is for do to record.
// Shutdown ends its context.
func (e *Engine) Handle(name string, do func(ctx context.Context, id string) error) {
	e.handlers[name] = do
}

// HandleBulk is like [Engine.Handle], for tasks that come by the thousand. Any other task goes first.
func (e *Engine) HandleBulk(name string, do func(ctx context.Context, id string) error) {
	e.handlers[name], e.bulk = do, append(e.bulk, name)
}

// The tasks that the engine itself adds, if they have a handler.
const (
	// TaskRequestOpened has a request's id.
	TaskRequestOpened = "request_opened"
	// TaskRunEnded has the id of a run that a trigger started.
	TaskRunEnded = "run_ended"
)

func (e *Engine) announce(ctx context.Context, name, id string) Effect {
	return func(tx *db.Tx) error {
		if e.handlers[name] == nil {
			return nil
		}
		return e.Enqueue(ctx, tx, name, id)
	}
}

// Enqueue adds a task that starts once tx has committed.
func (e *Engine) Enqueue(ctx context.Context, tx *db.Tx, name, id string) error {
	options := &river.InsertOpts{Queue: taskQueue, MaxAttempts: math.MaxInt16, Priority: river.PriorityDefault}
	if slices.Contains(e.bulk, name) {
		options.Priority++
	}
	return e.insertJob(ctx, tx, task{name, id}, options)
}

// Later is what a task's handler returns to be called again after a pause, without having failed.
func Later(pause time.Duration) error { return river.JobSnooze(pause) }

type taskKey struct{}

// Once is for a task's handler, with the context that it was given. It makes a write and
// ends the task in one transaction, so that the write happens exactly once.
func (e *Engine) Once(ctx context.Context, write Effect) error {
	return e.db.Write(ctx, func(tx *db.Tx) error {
		first, err := tx.Changed(`DELETE FROM river_job WHERE id = $1`, ctx.Value(taskKey{}).(int64))
		if err != nil || !first {
			return err
		}
		return write(tx)
	})
}

type taskWorker struct {
	river.WorkerDefaults[task]
	engine *Engine
}

func (*taskWorker) NextRetry(j *river.Job[task]) time.Time {
	return time.Now().Add(min(time.Duration(j.Attempt*j.Attempt)*time.Second, maxTaskPause))
}

func (w *taskWorker) Work(ctx context.Context, j *river.Job[task]) error {
	e := w.engine
	defer e.node.take(j.ID)()
	do := e.handlers[j.Args.Name]
	if do == nil {
		return fmt.Errorf("task %q is from a later Errand", j.Args.Name)
	}
	ctx, cancel := context.WithCancel(context.WithValue(ctx, taskKey{}, j.ID))
	defer cancel()
	defer context.AfterFunc(e.working, cancel)()
	err := do(ctx, j.Args.ID)
	if _, later := errors.AsType[*river.JobSnoozeError](err); later {
		return err
	}
	if db.Away(err) {
		e.sitOut(ctx)
	}
	if err != nil && e.Draining() || db.Away(err) {
		return river.JobSnooze(0)
	}
	if err != nil {
		e.log.Warn("a task failed and will be tried again", "task", j.Args.Name, "id", j.Args.ID, "attempt", j.Attempt, "error", err)
	}
	return err
}
