package run

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/riverqueue/river"

	"errand/internal/db"
	"errand/internal/event"
)

const (
	noticeQueue   = "notices"
	noticeWorkers = 100
	noticeTimeout = 15 * time.Second
)

// With River's backoff, the last attempt comes about three days after the first.
var noticeOptions = &river.InsertOpts{Queue: noticeQueue, MaxAttempts: 17}

// Notice tells an outside service of one event.
type Notice struct {
	event.Event
	// Run is the run as it stands when the notice is sent.
	Run *Run `json:"run"`
}

// Notifier is an [Executor] whose runs have a [event.Policy] with Notify.
type Notifier interface {
	// Notify makes one attempt at delivery. After an error it is called again, with
	// the same id, and later each time.
	Notify(ctx context.Context, id string, n Notice) error
}

// notice is the job. It commits with its event, so none is lost or made up.
type notice struct {
	Run string `json:"run"`
	Seq int64  `json:"seq"`
}

func (notice) Kind() string { return "notice" }

func (j *Journal) notifies(data event.Data) bool {
	if started, ok := data.(*event.RunStarted); ok && started.Resumed {
		return false
	}
	return slices.Contains(j.Task.Policy.Notify, data.Type())
}

func (e *Engine) notify(n notice) Effect {
	return func(tx *db.Tx) error { return e.insertJob(context.Background(), tx, n, noticeOptions) }
}

// AwaitNotices returns once delivery of every notice has at least begun. Shutdown
// waits for those under way, so a short-lived process then loses none untried.
func (e *Engine) AwaitNotices(ctx context.Context) error {
	for {
		var untried bool
		err := e.db.Get(ctx, &untried, `SELECT count(*) > 0 FROM river_job WHERE queue = $1 AND state = 'available' AND attempt = 0`, noticeQueue)
		if err != nil || !untried {
			return err
		}
		time.Sleep(5 * time.Millisecond)
	}
}

type noticeWorker struct {
	river.WorkerDefaults[notice]
	engine *Engine
}

func (*noticeWorker) Timeout(*river.Job[notice]) time.Duration { return noticeTimeout }

func (w *noticeWorker) Work(ctx context.Context, job *river.Job[notice]) error {
	e, n := w.engine, job.Args
	defer e.node.take(job.ID)()
	events, err := e.Events(ctx, n.Run, n.Seq-1, 1)
	if err != nil {
		return err
	}
	r, err := e.Get(ctx, n.Run)
	if err != nil {
		return err
	}
	err = e.executor.(Notifier).Notify(ctx, fmt.Sprintf("%s_%d", n.Run, n.Seq), Notice{events[0], r})
	if err != nil {
		e.log.Warn("a notification was not delivered", "run", n.Run, "event", events[0].Type,
			"attempt", job.Attempt, "of", job.MaxAttempts, "error", err)
	}
	return err
}
