package run

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"errand/internal/event"
)

// ErrStopped means that the engine shut down before the run ended. The run goes
// on after the next start.
var ErrStopped = errors.New("the server has shut down; the run goes on when it is back")

const (
	watchPage = 100
	// textInterval is the least time between deltas. It batches a fast model's
	// tokens, and is too short to see.
	textInterval = 15 * time.Millisecond
)

// await returns when there may be something new for w.
func (e *Engine) await(ctx context.Context, w *watcher) error {
	select {
	case <-w.woken:
	case <-ctx.Done():
		return ctx.Err()
	case <-e.stopped:
		return ErrStopped
	}
	return nil
}

// Watch passes emit the events that follow the one numbered after, in batches,
// and the model's text as it is written. It returns after the run's last event.
// A watcher that leaves has no effect on the run.
func (e *Engine) Watch(ctx context.Context, id string, after int64, emit func([]event.Event) error) error {
	return e.watch(ctx, id, after, wroteText, emit)
}

// WatchArguments is like Watch, and also passes tool calls' arguments as they are written.
func (e *Engine) WatchArguments(ctx context.Context, id string, after int64, emit func([]event.Event) error) error {
	return e.watch(ctx, id, after, wroteArguments, emit)
}

func (e *Engine) watch(ctx context.Context, id string, after int64, wants change, emit func([]event.Event) error) error {
	feed, w, stop := e.feeds.watch(id, wants)
	defer stop()
	journal, err := e.reader(ctx, id)
	if err != nil {
		return err
	}
	feed.key.Store(journal.session.Key)
	e.relay.ask(feed)
	// A watcher that is back may hold text that has been superseded since.
	text := textSender{runID: id, replace: after > 0}
	var calls *argumentSender
	if wants == wroteArguments {
		calls = &argumentSender{runID: id, redactor: journal.censor.Redactor, replace: after > 0}
	}
	for stopping := false; ; {
		var batch []event.Event
		if w.stale.Swap(false) {
			events, err := journal.read(ctx, after, watchPage)
			if err != nil {
				return err
			}
			for _, ev := range events {
				batch = append(calls.before(text.before(batch, ev), ev), ev)
				after = ev.Seq
			}
			if n := len(events); n > 0 && events[n-1].Ends() {
				return emit(batch)
			}
			if journal.session.Key == nil && len(events) < watchPage {
				return emit(batch) // Only a session with no unfinished run is erased.
			}
			if len(events) == watchPage {
				w.stale.Store(true)
			}
		}
		journaledCount := len(batch)
		if d := feed.currentDraft(); d.after == after && after > 0 {
			batch = calls.catchUp(text.catchUp(batch, d.step, d.attempt, d.text), d)
		}
		if len(batch) > 0 {
			if err := emit(batch); err != nil {
				return err
			}
		}
		switch {
		case w.stale.Load():
			continue
		case stopping:
			return ErrStopped
		case len(batch) > journaledCount:
			e.pauseText(ctx, id)
		}
		switch err := e.await(ctx, w); {
		case errors.Is(err, ErrStopped):
			stopping = true // One more look, for what was written during the shutdown.
			w.stale.Store(true)
		case err != nil:
			return err
		}
	}
}

// pauseText lets text gather for a moment. A journaled event ends the pause.
func (e *Engine) pauseText(ctx context.Context, id string) {
	_, w, stop := e.feeds.watch(id, journaled)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, textInterval)
	defer cancel()
	_ = e.await(ctx, w) // The caller's own wait reports why it ended.
}

// textSender tracks what one watcher has of the text being written, so that its
// deltas always add up to the text of the turn.
type textSender struct {
	runID   string
	step    string
	attempt int
	sent    string
	points  int
	// replace makes the next text a snapshot, even if it is empty.
	replace bool
}

// catchUp adds what it takes to bring the watcher's text to text.
func (t *textSender) catchUp(batch []event.Event, step string, attempt int, text string) []event.Event {
	rest, continues := strings.CutPrefix(text, t.sent)
	switch {
	case text == t.sent && !t.replace:
		return batch
	case t.replace || !continues:
		batch = append(batch, event.New(t.runID, step, &event.Snapshot{Attempt: attempt, Text: text}))
		t.points = utf8.RuneCountInString(text)
	default:
		batch = append(batch, event.New(t.runID, step, &event.Delta{Attempt: attempt, Offset: t.points, Text: rest}))
		t.points += utf8.RuneCountInString(rest)
	}
	t.step, t.attempt, t.sent, t.replace = step, attempt, text, false
	return batch
}

// before adds the text that must precede a journaled event: the rest of a turn,
// or the withdrawal of one that broke off.
func (t *textSender) before(batch []event.Event, ev event.Event) []event.Event {
	switch data := ev.Data.(type) {
	case *event.ModelCall:
		batch = t.catchUp(batch, ev.Step, data.Attempt.Attempt, data.Text)
	case *event.ModelFailed:
		// The watcher may hold this attempt's text from an earlier connection.
		batch = append(batch, event.New(t.runID, ev.Step, &event.Snapshot{Attempt: data.Attempt.Attempt}))
	default:
		if t.sent != "" {
			batch = t.catchUp(batch, t.step, t.attempt, "")
		}
	}
	t.sent, t.points = "", 0
	return batch
}
