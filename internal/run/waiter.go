package run

import (
	"context"

	"errand/internal/event"
)

// Wait returns a run once it has ended or needs a person. If ctx ends or the
// engine shuts down first, it returns the run as it stands.
func (e *Engine) Wait(ctx context.Context, id string) (*Run, error) {
	return e.waitThroughOutage(ctx, id, func(r *Run) (bool, error) { return e.needsPerson(ctx, r) })
}

// WaitEnd is like Wait, but also sits out a wait for a person.
func (e *Engine) WaitEnd(ctx context.Context, id string) (*Run, error) {
	return e.waitUntil(ctx, id, func(*Run) (bool, error) { return false, nil })
}

func (e *Engine) needsPerson(ctx context.Context, r *Run) (bool, error) {
	if r.inLine {
		return e.BehindAPerson(ctx, r.SessionID)
	}
	return r.Status == event.Waiting, nil
}

func (e *Engine) waitUntil(ctx context.Context, id string, enough func(*Run) (bool, error)) (*Run, error) {
	w := e.waiter(id, &watcher{wants: settled, woken: make(chan struct{}, 1)})
	defer w.Stop()
	for {
		if r, over, err := w.look(ctx, enough); over || err != nil {
			return r, err
		}
		if e.await(ctx, w.watcher) != nil {
			return e.Get(ctx, id)
		}
	}
}

// Waiter is [Engine.Wait] for a caller that keeps no goroutine at it.
type Waiter struct {
	// Found is the run once [Waiter.Over] has seen it end or need a person.
	Found *Run

	engine  *Engine
	feed    *feed
	watcher *watcher
	// leaveLine is nil unless the run has been seen in its session's line.
	leaveRun, leaveLine func()
}

// NewWaiter calls wake whenever [Waiter.Over] may have come true. Wake must not block.
func (e *Engine) NewWaiter(id string, wake func()) *Waiter {
	return e.waiter(id, &watcher{wants: settled, onWake: wake})
}

func (e *Engine) waiter(id string, w *watcher) *Waiter {
	f, leave := e.feeds.attach(id, w)
	return &Waiter{engine: e, feed: f, watcher: w, leaveRun: leave}
}

// Over reports whether the wait has ended. If that leaves Found nil, [Engine.Wait] has the rest.
func (w *Waiter) Over(ctx context.Context) bool {
	r, over, err := w.look(ctx, func(r *Run) (bool, error) { return w.engine.needsPerson(ctx, r) })
	if over && err == nil {
		w.Found = r
	}
	return over || err != nil || ctx.Err() != nil
}

func (w *Waiter) look(ctx context.Context, enough func(*Run) (bool, error)) (r *Run, over bool, err error) {
	if r, err = w.engine.Get(ctx, w.feed.runID); err != nil || r.Status.Ended() {
		return r, true, err
	}
	if r.inLine && w.leaveLine == nil {
		_, w.leaveLine = w.engine.feeds.attach(r.SessionID, w.watcher)
	}
	over, err = enough(r)
	return r, over, err
}

// Stop ends the calls of wake.
func (w *Waiter) Stop() {
	if w.leaveRun(); w.leaveLine != nil {
		w.leaveLine()
	}
}
