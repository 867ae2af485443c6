// Package run queues runs, journals their steps, parks them while they wait and
// resumes them after a crash. What a run does is up to an [Executor].
package run

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/riverqueue/river"

	"errand/internal/bus"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/session"
)

// Executor does a run's work.
type Executor interface {
	// Execute carries a run as far as it can go. It is called again after each
	// wait or restart, and must then read finished steps back from the journal
	// rather than repeat them.
	//
	// It returns how the run ended, even if that is a failure. An error means
	// that the run is not over: pass on those that the journal gives, and any
	// other has the run tried again shortly.
	Execute(ctx context.Context, j *Journal) (*event.RunEnded, error)
}

// Config is what an Engine needs.
type Config struct {
	DB       *db.DB
	Sessions *session.Store
	Log      *slog.Logger
	// Node names this process among those that share the database. If it is the
	// same after a restart, the node resumes its own runs at once.
	Node string
	// NodeTimeout is how long a node may be silent before others take its runs.
	// Zero means [db.NodeTimeout].
	NodeTimeout time.Duration
	// MaxBacklog is the [Backlog] at which callers are refused. Zero means [DefaultMaxBacklog].
	MaxBacklog int
}

const (
	// Each queue has workers of its own, so a burst of triggers leaves those of people free.
	queue           = "runs"
	backgroundQueue = "background"
	chatQueue       = "chat"
	// At shutdown, a step that can be repeated gets stepGrace to finish. A call
	// that cannot gets longer, since cutting it leaves a question for a person.
	stepGrace   = 5 * time.Second
	effectGrace = 30 * time.Second
	// backstopInterval is how soon a node sees what it was not told of.
	backstopInterval = time.Second
)

// Engine runs runs. It is safe for concurrent use.
type Engine struct {
	db       *db.DB
	sessions *session.Store
	log      *slog.Logger
	executor Executor
	river    *river.Client[*sql.Tx]
	feeds    feeds
	node     *node

	mu        sync.Mutex
	stretches map[job]*stretch

	backlog backlog
	// bus and relay are nil on SQLite.
	bus   *bus.Bus
	relay *relay

	handlers map[string]func(context.Context, string) error
	bulk     []string
	restored restoration

	observers []func(*Journal, Entry)
	recovered atomic.Int64

	// working ends when Shutdown begins, and stopped is closed when it is done.
	working context.Context
	drain   context.CancelFunc
	stopped chan struct{}
	chores  sync.WaitGroup
	// lasting ends when Shutdown waits no longer, not even for the database.
	lasting context.Context
	giveUp  context.CancelFunc
}

// New returns an engine that accepts runs, and works on none until [Engine.Work].
func New(c Config) (*Engine, error) {
	e := &Engine{
		db: c.DB, sessions: c.Sessions, log: c.Log,
		node:      newNode(c),
		feeds:     feeds{byRun: map[string]*feed{}},
		stretches: map[job]*stretch{},
		handlers:  map[string]func(context.Context, string) error{},
		backlog:   backlog{most: cmp.Or(c.MaxBacklog, DefaultMaxBacklog), byParty: map[party]int{}},
		stopped:   make(chan struct{}),
	}
	e.working, e.drain = context.WithCancel(context.Background())
	e.lasting, e.giveUp = context.WithCancel(context.Background())
	e.bus = bus.New(c.DB, c.Log)
	e.relay = newRelay(e.bus, &e.feeds)
	e.feeds.left = e.relay.ask
	workers := river.NewWorkers()
	river.AddWorker(workers, &worker{engine: e})
	river.AddWorker(workers, &noticeWorker{engine: e})
	river.AddWorker(workers, &taskWorker{engine: e})
	var err error
	e.river, err = river.NewClient(c.DB.River(), &river.Config{
		ID:      c.Node,
		Logger:  slog.New(&quiet{Handler: c.Log.Handler(), db: c.DB}),
		Workers: workers,
		Queues: map[string]river.QueueConfig{
			queue: {MaxWorkers: river.QueueNumWorkersMax}, backgroundQueue: {MaxWorkers: river.QueueNumWorkersMax},
			chatQueue: {MaxWorkers: river.QueueNumWorkersMax}, noticeQueue: {MaxWorkers: noticeWorkers}, taskQueue: {MaxWorkers: taskWorkers},
		},
		// Runs have their own timeouts, and a dead node's jobs are found by its heartbeat.
		JobTimeout:    -1,
		FetchCooldown: river.FetchCooldownMin,
		// The journal is the record. A finished job says nothing more.
		CompletedJobRetentionPeriod: time.Second,
	})
	return e, err
}

// Work resumes the runs that this node left unfinished, and from then on takes
// runs from the queue, until Shutdown.
func (e *Engine) Work(ctx context.Context, executor Executor) error {
	e.executor = executor
	ctx = context.WithoutCancel(ctx)
	if err := e.join(ctx); err != nil {
		return err
	}
	if err := e.river.Start(ctx); err != nil {
		return err
	}
	e.Every(ctx, time.Second, "expire requests", e.expireRequests)
	e.Every(ctx, time.Second, "wake delayed runs", e.wakeSleepers)
	e.Every(ctx, time.Second, "erase expired runs", e.eraseExpired)
	if e.db.Shared() {
		e.meetOthers(ctx)
	}
	return nil
}

// Every does a chore at intervals, until Shutdown is done.
func (e *Engine) Every(ctx context.Context, interval time.Duration, what string, chore func(context.Context) error) {
	e.chores.Go(func() {
		ctx, ticker := db.Ahead(ctx), time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				if err := chore(ctx); err != nil {
					e.log.Error("could not "+what, "error", err)
				}
			case <-e.stopped:
				return
			}
		}
	})
}

// Shutdown takes no more runs, lets each finish its current step, and leaves it
// queued for the next start or another node. Then it releases every caller of
// Wait and Watch. The end of ctx cuts the steps short.
func (e *Engine) Shutdown(ctx context.Context) error {
	e.drain()
	steps := time.AfterFunc(stepGrace, func() { e.interruptAll(false) })
	defer steps.Stop()
	ctx, cancel := context.WithTimeout(ctx, effectGrace)
	defer cancel()
	defer context.AfterFunc(ctx, func() { e.interruptAll(true) })()
	context.AfterFunc(ctx, e.giveUp)

	err := e.river.Stop(context.WithoutCancel(ctx))
	close(e.stopped)
	e.chores.Wait()
	return errors.Join(err, e.node.leave(ctx))
}

// Draining reports whether Shutdown has begun.
func (e *Engine) Draining() bool { return e.working.Err() != nil }

// Working returns a context that ends when Shutdown begins.
func (e *Engine) Working() context.Context { return e.working }

func (e *Engine) interruptAll(effectsToo bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, s := range e.stretches {
		s.cancelSteps(errShutdown)
		if effectsToo {
			s.cancelAll(errShutdown)
		}
	}
}
