package cli

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"errand/internal/api"
	"errand/internal/event"
	"errand/internal/run"
)

// runs is an engine, in this process or behind a server.
type runs interface {
	get(ctx context.Context, id string) (*run.Run, error)
	watch(ctx context.Context, id string, see func(event.Event) error) error
	cancel(ctx context.Context, id string) error
	pending(ctx context.Context, sessionID string) ([]*run.Question, error)
	decide(ctx context.Context, id string, decision api.Decision) error
}

const linePoll = 100 * time.Millisecond

// errNobodyToAsk stops following a run that waits for a person.
var errNobodyToAsk = errors.New("nobody to ask")

// follower shows a run as it happens, and puts its questions to the user.
type follower struct {
	sys    System
	runs   runs
	asJSON bool
	// owner makes an interrupt cancel the run, rather than just stop watching it.
	owner bool
	// afterWaiting says how to go on with a run that is left waiting.
	afterWaiting string
	// typed is for a caller that reads lines too. It may be nil.
	typed *keyboard
}

// follow fails unless the run succeeds.
func (f follower) follow(ctx context.Context, id string) error {
	interrupted := ctx
	if f.owner {
		var stop func()
		interrupted, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		defer context.AfterFunc(interrupted, func() {
			stop() // A second signal ends the process.
			if err := f.runs.cancel(ctx, id); err != nil {
				say(f.sys.Err, "errand: could not cancel the run: %v\n", err)
			}
		})()
	}
	show, typed := newRenderer(f.sys), cmp.Or(f.typed, &keyboard{sys: f.sys})
	err := f.runs.watch(ctx, id, func(ev event.Event) error {
		if !f.asJSON {
			show.event(ev)
		}
		switch data := ev.Data.(type) {
		case *event.RunQueued:
			if data.MemoryKey != "" {
				return f.standInLine(ctx, interrupted, id, typed)
			}
		case *event.RunWaiting:
			_, err := f.askWhile(ctx, interrupted, id, event.Waiting, typed)
			return err
		}
		return nil
	})
	if err != nil && !errors.Is(err, errNobodyToAsk) {
		return err
	}

	r, err := f.runs.get(ctx, id)
	switch {
	case err != nil:
		return err
	case f.asJSON:
		err = printJSON(f.sys.Out, r)
	case r.Status == event.Waiting:
		say(f.sys.Err, "Run %s is waiting for a person. %s\n", r.ID, f.afterWaiting)
	case r.Status == event.Queued:
		say(f.sys.Err, "Run %s is queued behind one that is waiting for a person. %s\n", r.ID, f.afterWaiting)
	default:
		show.summary(r)
	}
	if err == nil && r.Status != event.Succeeded {
		return errReported
	}
	return err
}

// standInLine returns once a run has its conversation's turn. It polls, because the
// runs ahead may need a person, and this run's events do not say so.
func (f follower) standInLine(ctx, interrupted context.Context, id string, typed *keyboard) error {
	for {
		if queued, err := f.askWhile(ctx, interrupted, id, event.Queued, typed); !queued || err != nil {
			return err
		}
		select {
		case <-time.After(linePoll):
		case <-interrupted.Done():
			return nil
		}
	}
}

// askWhile puts the open requests of a run's session to the user, if the run still
// has the status. It reports whether it had.
func (f follower) askWhile(ctx, interrupted context.Context, id string, status event.Status, typed *keyboard) (bool, error) {
	r, err := f.runs.get(ctx, id)
	if err != nil || r.Status != status {
		return false, err
	}
	questions, err := f.runs.pending(ctx, r.SessionID)
	if err != nil || len(questions) == 0 {
		return true, err
	}
	// A run that has started meanwhile may have opened them itself, and is still at work.
	if r, err = f.runs.get(ctx, id); err != nil || r.Status != status {
		return false, err
	}
	return true, f.ask(ctx, interrupted, questions, typed)
}

func (f follower) ask(ctx, interrupted context.Context, questions []*run.Question, typed *keyboard) error {
	if !isTerminal(f.sys.In) {
		return errNobodyToAsk
	}
	for _, q := range questions {
		say(f.sys.Err, "\n%s\n", describeQuestion(q))
		for open := true; open; {
			decision, err := typed.choose(interrupted, q.Kind.Decisions())
			if interrupted.Err() != nil {
				return nil // The cancellation's events follow.
			}
			if err != nil {
				return err
			}
			// Edited arguments may have been refused, which leaves the request open.
			if err = f.runs.decide(ctx, q.ID, decision); err != nil {
				say(f.sys.Err, "%s\n", printable(err.Error()))
			}
			open = err != nil && decision.Arguments != nil
		}
	}
	return nil
}

// startAndFollow posts body to a route that starts a run, and follows that as its owner.
func (r remote) startAndFollow(ctx context.Context, sys System, asJSON bool, path string, body any) error {
	started, err := fetch[run.Run](ctx, r, http.MethodPost, path, body)
	if err != nil {
		return err
	}
	return follower{sys: sys, runs: r, asJSON: asJSON, owner: true, afterWaiting: decideLater}.follow(ctx, started.ID)
}
