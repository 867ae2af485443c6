package api

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/lobby"
	"errand/internal/run"
	"errand/internal/telemetry"
)

// A caller may wait minutes for a run, and thousands may at once. So they wait after the
// router has returned, which halves each one's stack and frees its decoded body. A crowd
// waits in the lobby.

type restKey struct{}

// serveAll is next.ServeHTTP, and then what the route has left to [server.afterwards].
func serveAll(ctx context.Context, next http.Handler, w http.ResponseWriter, r *http.Request) {
	var rest func()
	next.ServeHTTP(w, r.WithContext(context.WithValue(ctx, restKey{}, &rest)))
	if finish := rest; finish != nil {
		rest = nil // A context that outlives the request must not hold its buffers.
		finish()
	}
}

// awaited is a run whose caller is yet to be answered.
type awaited struct {
	id string
	// until is zero if the caller does not wait.
	until       time.Time
	failOnError bool
	operationID string
}

// afterwards is the response that sends a run once it has ended or needs a person.
func (s *server) afterwards(ctx context.Context, a awaited) *huma.StreamResponse {
	return &huma.StreamResponse{Body: func(out huma.Context) {
		r, w := humago.Unwrap(out)
		a.operationID = out.Operation().OperationID
		*ctx.Value(restKey{}).(*func()) = func() {
			// The lobby would not hear that the caller has lost access already.
			if a.until.After(time.Now()) && ctx.Err() == nil {
				if s.config.Lobby.Sit() {
					defer s.config.Lobby.Rise()
				} else if guest := s.config.Lobby.Admit(w, r, a.until); guest != nil {
					s.sendFromLobby(ctx, guest, a, telemetry.CountLater(w))
					return
				}
			}
			s.sendRun(ctx, w, a, nil)
		}
	}}
}

// sendFromLobby returns before the run is sent, and the request's context then ends.
func (s *server) sendFromLobby(request context.Context, guest *lobby.Guest, a awaited, count func(status int)) {
	ctx, done := s.Accounts.While(context.WithoutCancel(request), callerOf(request))
	ignoreEnd := context.AfterFunc(ctx, guest.Wake)
	waiter := s.Engine.NewWaiter(a.id, guest.Wake)
	guest.Wait(func() bool { return waiter.Over(ctx) }, func(w *lobby.Answer, cut bool) {
		waiter.Stop()
		ignoreEnd()
		defer done()
		if cut {
			a.until = time.Now()
		}
		s.sendRun(ctx, w, a, waiter.Found)
		count(w.Status())
	})
}

// sendRun gets the run itself if r is nil.
func (s *server) sendRun(ctx context.Context, w http.ResponseWriter, a awaited, r *run.Run) {
	var err error
	if r == nil {
		r, err = s.outcome(ctx, a)
	}
	status := http.StatusAccepted
	if err == nil && !a.until.IsZero() && r.Status.Ended() {
		status = http.StatusOK
		if a.failOnError && r.Status != event.Succeeded {
			err = notSucceeded(r)
		}
	}
	if err != nil {
		writeFailure(w, s.failure(ctx, a.operationID, err))
		return
	}
	w.Header().Set("Location", prefix+"/runs/"+a.id)
	writeJSON(w, status, r)
}

func (s *server) outcome(ctx context.Context, a awaited) (*run.Run, error) {
	if !a.until.IsZero() {
		ctx, cancel := context.WithDeadline(ctx, a.until)
		defer cancel()
		return s.Engine.Wait(ctx, a.id)
	}
	r, err := s.Engine.Get(ctx, a.id)
	if db.Away(err) {
		return run.Stored(a.id), nil
	}
	return r, err
}
