package run

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/redact"
	"errand/internal/session"
)

// Effect is a write to Errand's own data. It commits with a journal entry, so it
// happens exactly once.
type Effect = func(*db.Tx) error

// Journal is a run in the hands of its executor: what has happened so far, and
// the way to record more. It is safe for concurrent use.
type Journal struct {
	ID       string
	Agent    string
	Revision int64
	// Model is the one that the run was started with.
	Model   string
	RunAs   string
	Trigger string
	Task    *event.RunQueued
	Session session.Session
	// Redactor removes the run's never_send. It may be nil.
	Redactor *redact.Redactor
	// Resumed is set if an earlier stretch has worked on the run.
	Resumed bool
	// HasTurn is set for the run that has the turn in a named session, or shares it.
	HasTurn bool

	engine      *Engine
	epoch       int64
	signals     int64
	takesTurns  bool
	stretch     *stretch
	feed        *feed
	began       time.Time
	activeSoFar time.Duration
	// idle is the part of this stretch that does not count as active.
	idle atomic.Int64
	// proven is how long after began the run was last known to be this job's.
	proven      atomic.Int64
	needsPerson atomic.Bool
	hasAsked    atomic.Bool

	// waits is nil unless the run is a workflow's.
	waits *waits

	// mu guards the past, and the batch, which is what the next commit writes.
	mu sync.Mutex
	batch
	past       past
	nextCursor int64

	committing sync.Mutex
}

func (e *Engine) openJournal(ctx context.Context, job job, s *stretch, feed *feed) (*Journal, error) {
	var row struct {
		runRow
		Signals    int64   `db:"signals"`
		Cancelling bool    `db:"cancelling"`
		ActiveMS   int64   `db:"active_ms"`
		ActiveRun  *string `db:"active_run"`
		Cursor     *string `db:"cursor_json"`
	}
	err := e.db.Get(ctx, &row, `
		SELECT r.session_id, s.wrapped_key, s.active_run, r.parent_id, r.agent, r.revision, r.run_as, r.trigger_kind, r.signals, r.cancelling,
			r.active_ms, r.keep_ms IS NOT NULL AS named, r.cursor_json, `+totalsColumns+`, `+firstEvent+`
		FROM runs r JOIN sessions s ON s.id = r.session_id
		WHERE r.id = $1 AND r.epoch = $2 AND NOT r.parked AND r.ended_at IS NULL`, job.Run, job.Epoch)
	if db.NotFound(err) {
		return nil, errTakenOver
	}
	if err != nil {
		return nil, err
	}
	if row.Cancelling {
		s.cancelAll(ErrCancelled)
	}
	j := &Journal{
		ID: job.Run, Agent: row.Agent, Revision: row.Revision, Model: row.Model, RunAs: row.RunAs, Trigger: row.Trigger,
		Resumed: row.LastSeq > 1,
		HasTurn: row.ActiveRun != nil && *row.ActiveRun == job.Run,
		engine:  e, epoch: job.Epoch, signals: row.Signals, takesTurns: row.Named && row.ActiveRun != nil,
		stretch: s, feed: feed, nextCursor: cursorEvery,
		began: time.Now(), activeSoFar: time.Duration(row.ActiveMS) * time.Millisecond, batch: batch{totals: row.totals},
	}
	if j.Session, err = e.sessions.Unwrap(row.SessionID, row.WrappedKey); err != nil {
		return nil, err
	}
	var censor censor
	if j.Task, censor, err = openTask(j.Session, j.ID, row.First); err != nil {
		return nil, err
	}
	j.HasTurn = j.HasTurn || j.Task.Policy.SharesTurn
	if event.IsWorkflow(j.Agent) {
		j.waits = newWaits()
		s.waits.Store(j.waits)
	}
	if j.Redactor = censor.Redactor; !j.Resumed {
		return j, nil
	}
	return j, j.readPast(ctx, row.Cursor)
}

// Stage adds an entry, and its effects, to the next commit. It returns the
// entry's number.
func (j *Journal) Stage(step string, data event.Data, effects ...Effect) int64 {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.add(&j.batch, step, data, effects...)
	j.follow(step, data)
	return j.totals.LastSeq
}

func (j *Journal) add(b *batch, step string, data event.Data, effects ...Effect) {
	b.totals.count(data)
	stored, err := sealEvent(j.Session, j.ID, b.totals.LastSeq, step, data)
	if err != nil {
		b.broken = err
	}
	b.staged = append(b.staged, stored)
	b.entries = append(b.entries, Entry{b.totals.LastSeq, step, time.Now(), data})
	b.effects = append(b.effects, effects...)
	if j.notifies(data) {
		b.effects = append(b.effects, j.engine.notify(notice{Run: j.ID, Seq: stored.Seq}))
	}
}

// Do adds an effect to the next commit.
func (j *Journal) Do(effect Effect) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.effects = append(j.effects, effect)
}

// Untouched reports whether no earlier stretch can have acted. One that was killed early
// may have, though it left no entry: nothing waits for its first to be on disk.
func (j *Journal) Untouched() bool { return !j.Resumed && j.epoch == 1 }

// Interrupted says why no new step may begin, or returns nil. Any error but
// [ErrCancelled] is to be returned from Execute.
func (j *Journal) Interrupted() error {
	if err := context.Cause(j.stretch.steps); err != nil {
		return err
	}
	if j.engine.Draining() {
		return errShutdown
	}
	return nil
}

// Active returns how long the run has been worked on, leaving out its waits.
func (j *Journal) Active() time.Duration {
	return j.activeSoFar + time.Since(j.began) - time.Duration(j.idle.Load())
}

// Idle calls wait, whose time does not count as active.
func (j *Journal) Idle(wait func()) {
	began := time.Now()
	wait()
	j.idle.Add(int64(time.Since(began)))
}

// Drafted returns what watchers have been shown of the model call under way.
func (j *Journal) Drafted() string { return j.feed.currentDraft().text }

// Draft shows watchers the text of a model call as it is written. Nothing may
// be staged. The draft lasts until the next commit.
func (j *Journal) Draft(step string, attempt int) (write func(text string)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.feed.key.Store(j.Session.Key)
	show := j.feed.begin(j.totals.LastSeq, step, attempt)
	// What the stream still holds back at the end reaches watchers with the turn.
	redacted := j.Redactor.Stream()
	return func(text string) {
		if text = redacted.Write(text); text != "" {
			show(text)
		}
	}
}

// DraftArguments adds tool calls to the draft that has just begun.
func (j *Journal) DraftArguments() (write func(call int, tool, piece string)) {
	return j.feed.arguing()
}
