package run

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"errand/internal/db"
)

// A workflow's branches wait in place while any of them can work, so that one is not
// held up by another. Once all wait, they give up together and the run is parked.

// linger is how long a run stays in memory for a child at work or a short delay.
const linger = 10 * time.Second

// childAtWork is the [ErrWaiting] of a step whose child needs nobody.
type childAtWork struct{ id string }

func (childAtWork) Error() string { return ErrWaiting.Error() }
func (childAtWork) Unwrap() error { return ErrWaiting }

type waits struct {
	mu sync.Mutex
	// busy counts the branches that are not waiting.
	busy    int
	waiters map[*waiter]bool
	// progress is when a wait last ended.
	progress time.Time
	// parking is closed when the branches give up. wakeAt is then the earliest time that any waits for.
	parking chan struct{}
	parked  bool
	wakeAt  time.Time
}

type waiter struct {
	woken chan struct{}
	// child is set while the waiter is blocked on a child at work, and wakeAt is its alarm.
	child  string
	wakeAt time.Time
}

func newWaits() *waits {
	return &waits{busy: 1, waiters: map[*waiter]bool{}, progress: time.Now(), parking: make(chan struct{})}
}

// wake has those look again whom a signal may concern. from is the child that sent it, if one did.
func (s *waits) wake(from string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for w := range s.waiters {
		if from == "" || w.child == "" || w.child == from {
			wake(w.woken)
		}
	}
}

// rest notes that a branch has stopped working. s.mu is held.
func (s *waits) rest() {
	if s.busy--; s.busy > 0 || s.parked {
		return
	}
	for w := range s.waiters {
		if w.child != "" && time.Since(s.progress) < linger || !w.wakeAt.IsZero() && time.Until(w.wakeAt) < linger {
			return
		}
	}
	s.parked = true
	close(s.parking)
}

func (s *waits) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// Until calls check for as long as that gives [ErrWaiting]: again after each signal,
// at wakeAt unless that is zero, and when stop closes. It returns ErrWaiting itself once
// the run is to be parked. It is for workflows.
func (j *Journal) Until(ctx context.Context, stop <-chan struct{}, wakeAt time.Time, check func() error) error {
	s, w := j.waits, &waiter{woken: make(chan struct{}, 1)}
	// It listens before it looks, so no signal falls between the two.
	s.locked(func() { s.waiters[w] = true })
	defer s.locked(func() { delete(s.waiters, w) })
	for {
		select {
		case <-stop:
			stop = nil
		default:
		}
		if !wakeAt.After(time.Now()) {
			wakeAt = time.Time{}
		}
		interrupt := j.Interrupted()
		waiting := check()
		if !errors.Is(waiting, ErrWaiting) {
			s.locked(func() { s.progress = time.Now() })
			return waiting
		}
		if errors.Is(interrupt, ErrCancelled) {
			return waiting // A child that is being cancelled will signal its end.
		} else if interrupt != nil {
			return interrupt
		}
		if err := j.CommitStaged(ctx); err != nil {
			return err
		}
		child, _ := errors.AsType[childAtWork](waiting)
		if j.block(w, child.id, stop, wakeAt) {
			return waiting
		}
	}
}

// block waits for a reason to look again, and reports whether the run is parked instead.
func (j *Journal) block(w *waiter, child string, stop <-chan struct{}, wakeAt time.Time) (parked bool) {
	s, pause := j.waits, backstopInterval
	if !wakeAt.IsZero() {
		pause = min(pause, time.Until(wakeAt))
	}
	s.locked(func() {
		w.child, w.wakeAt = child, wakeAt
		if !s.parked {
			j.needsPerson.Store(false) // Only what is still waited for when the run is parked counts.
		}
		s.rest()
	})
	select {
	case <-s.parking:
		parked = true
	case <-w.woken:
	case <-stop:
	case <-time.After(pause):
	case <-j.stretch.steps.Done():
	case <-j.engine.working.Done():
	}
	s.locked(func() {
		s.busy++
		w.child = ""
		if parked && !wakeAt.IsZero() && (s.wakeAt.IsZero() || wakeAt.Before(s.wakeAt)) {
			s.wakeAt = wakeAt
		}
	})
	if parked && child == "" {
		j.needsPerson.Store(true)
	}
	return parked
}

// Fork runs n branches of a workflow side by side, and returns when all have.
func (j *Journal) Fork(ctx context.Context, n int, branch func(i int)) {
	if n <= 1 {
		for i := range n {
			branch(i)
		}
		return
	}
	s, left := j.waits, n
	s.locked(func() { s.busy += n - 1 })
	var group sync.WaitGroup
	var panicked error
	for i := range n {
		group.Go(func() {
			defer func() {
				p := recover()
				s.locked(func() {
					if p != nil {
						panicked = fmt.Errorf("%v\n%s", p, debug.Stack())
					}
					if left--; left > 0 { // The last hands its place back to the caller.
						s.rest()
					}
				})
			}()
			branch(i)
			// The others may be in a slow call. If this fails, so does every later commit.
			_ = j.CommitStaged(ctx)
		})
	}
	if group.Wait(); panicked != nil {
		panic(panicked) // Here it costs the run. In its own goroutine it would end the process.
	}
}

// wakeSleepers signals the parked runs whose time has come.
func (e *Engine) wakeSleepers(ctx context.Context) error {
	for {
		var due []string // Every node takes them in one order, so none waits for another's locks in a ring.
		err := e.db.Select(ctx, &due, `SELECT id FROM runs WHERE wake_at IS NOT NULL AND wake_at <= $1 ORDER BY wake_at, id LIMIT 200`, time.Now().UnixMilli())
		if err != nil || len(due) == 0 {
			return err
		}
		err = e.db.Write(ctx, func(tx *db.Tx) error {
			for _, id := range due {
				if err := e.signalFamily(ctx, tx, id); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil || e.Draining() {
			return err
		}
	}
}
