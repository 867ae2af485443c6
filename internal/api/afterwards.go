package api

import (
	"context"
	"errors"
	"maps"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// A caller may wait minutes for a run, and thousands may at once. So they wait after the
// router has returned, which halves each one's stack and frees its decoded body.

type restKey struct{}

// serveAll is next.ServeHTTP, and then what the route has left to [server.afterwards].
func serveAll(ctx context.Context, next http.Handler, w http.ResponseWriter, r *http.Request) {
	var rest func()
	next.ServeHTTP(w, r.WithContext(context.WithValue(ctx, restKey{}, &rest)))
	if rest != nil {
		rest()
	}
}

// afterwards is a response that finish writes. If finish fails, it must have written nothing.
func (s *server) afterwards(ctx context.Context, finish func(http.ResponseWriter) error) *huma.StreamResponse {
	return &huma.StreamResponse{Body: func(out huma.Context) {
		_, w := humago.Unwrap(out)
		operationID := out.Operation().OperationID
		*ctx.Value(restKey{}).(*func()) = func() {
			if err := finish(w); err != nil {
				s.writeFailure(w, s.failure(ctx, operationID, err))
			}
		}
	}}
}

func (s *server) writeFailure(w http.ResponseWriter, err error) {
	if extra, ok := errors.AsType[interface {
		error
		GetHeaders() http.Header
	}](err); ok {
		maps.Copy(w.Header(), extra.GetHeaders())
	}
	problem, _ := errors.AsType[huma.StatusError](err) // Every failure is one.
	s.writeJSON(w, problem.GetStatus(), problemJSON, problem)
}

func (s *server) writeJSON(w http.ResponseWriter, status int, contentType string, value any) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_ = s.api.Marshal(w, "application/json", value) // The client may have gone.
}
