package run

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"errand/internal/db"
	"errand/internal/event"
)

const (
	outagePause = 100 * time.Millisecond
	// callerPatience is enough for a restart of the database.
	callerPatience = 15 * time.Second
)

// sitOut is the wait before another try at what met an outage. It always pauses,
// since the outage may not have been noticed yet.
func (e *Engine) sitOut(ctx context.Context) {
	e.db.Await(ctx)
	select {
	case <-time.After(outagePause + rand.N(outagePause)):
	case <-ctx.Done():
	}
}

// waitThroughOutage is waitUntil for the caller of a run that is stored. An error would have
// them send it again, so if the database stays away they get the run as it was last seen.
func (e *Engine) waitThroughOutage(ctx context.Context, id string, enough func(*Run) (bool, error)) (*Run, error) {
	var seen *Run
	for {
		r, err := e.waitUntil(ctx, id, func(r *Run) (bool, error) {
			seen = r
			return enough(r)
		})
		if !db.Away(err) {
			return r, err
		}
		patience, cancel := context.WithTimeout(ctx, callerPatience)
		e.sitOut(patience)
		over := patience.Err() != nil || e.Draining()
		if cancel(); over {
			return cmp.Or(seen, Stored(id)), nil
		}
	}
}

// Stored returns what is known of a run that has just been started, and cannot be read back.
func Stored(id string) *Run {
	return &Run{ID: id, Status: event.Queued, CreatedAt: *db.Time(new(db.TimeOf(id)))}
}

// outageReporter returns the chore that logs an outage when it begins, each minute, and
// when it ends. [Hushed] drops all else that fails for it.
func (e *Engine) outageReporter() func(context.Context) error {
	var began, reported time.Time
	// A disk that is all but full comes and goes.
	budget := rate.NewLimiter(rate.Every(time.Minute), 5)
	return func(context.Context) error {
		switch outage := e.db.Outage(); {
		case outage == nil && !began.IsZero():
			e.log.Info("the database is back", "after", time.Since(began).Round(time.Second))
			began, reported = time.Time{}, time.Time{}
		case outage != nil && time.Since(reported) > time.Minute && budget.Allow():
			e.log.Error("runs are waiting for the database", "cause", outage)
			if reported = time.Now(); began.IsZero() {
				began = reported
			}
		}
		return nil
	}
}

// Hushed returns a logger that leaves out errors which come of an outage, since the engine
// reports that. Of one that d does not know of, it lets an error through each minute.
func Hushed(log *slog.Logger, d *db.DB) *slog.Logger {
	return slog.New(hushed{log.Handler(), d, rate.NewLimiter(rate.Every(time.Minute), 1)})
}

type hushed struct {
	slog.Handler
	db     *db.DB
	budget *rate.Limiter
}

func (h hushed) Handle(ctx context.Context, r slog.Record) error {
	for attr := range r.Attrs {
		if attr.Key != "error" {
			continue
		}
		if err, _ := attr.Value.Any().(error); db.Away(err) && (h.db.Outage() != nil || !h.budget.Allow()) {
			return nil
		}
	}
	return h.Handler.Handle(ctx, r)
}

// quiet drops River's routine messages, its repeats, and all that it says during an outage.
type quiet struct {
	slog.Handler
	db *db.DB
	// said holds when each message was last logged.
	said sync.Map
}

func (q *quiet) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && q.db.Outage() == nil && q.Handler.Enabled(ctx, level)
}

func (q *quiet) Handle(ctx context.Context, r slog.Record) error {
	if last, ok := q.said.Load(r.Message); ok && r.Time.Sub(last.(time.Time)) < time.Minute {
		return nil
	}
	q.said.Store(r.Message, r.Time)
	return q.Handler.Handle(ctx, r)
}
