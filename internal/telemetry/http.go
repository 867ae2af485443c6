package telemetry

import (
	"context"
	"log/slog"
	"net/http"
	"strconv"
	"time"
)

// Requests counts what next answers, and logs it for debugging. A request is known by the
// pattern of its route in mux, since a path can hold a name or a hook's token.
func (m *Metrics) Requests(mux *http.ServeMux, log *slog.Logger, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		route := "/"
		if r.Method != http.MethodConnect { // For that, the mux may give a path as the pattern.
			_, route = mux.Handler(r)
		}
		began := time.Now()
		answer := &answer{ResponseWriter: w, status: http.StatusInternalServerError, count: func(status int) {
			took := time.Since(began)
			m.httpRequests.WithLabelValues(route, strconv.Itoa(status)).Inc()
			m.httpTime.WithLabelValues(route).Observe(took.Seconds())
			log.LogAttrs(context.Background(), slog.LevelDebug, "a request was answered",
				slog.String("route", route), slog.Int("status", status), slog.Int64("duration_ms", took.Milliseconds()))
		}}
		// A handler may panic: to break a download off, or before it has set a status.
		defer func() { answer.count(answer.status) }()
		next.ServeHTTP(answer, r)
		answer.begin(http.StatusOK)
	})
}

// CountLater is for a request that is answered after its handler has returned. The caller
// counts it by giving the status to the result.
func CountLater(w http.ResponseWriter) (count func(status int)) {
	count = func(int) {}
	if a, ok := w.(*answer); ok {
		a.count, count = count, a.count
	}
	return count
}

// answer notes a response's status.
type answer struct {
	http.ResponseWriter
	status int
	begun  bool
	count  func(status int)
}

func (a *answer) begin(status int) {
	if !a.begun {
		a.status, a.begun = status, true
	}
}

func (a *answer) WriteHeader(status int) {
	a.begin(status)
	a.ResponseWriter.WriteHeader(status)
}

func (a *answer) Write(data []byte) (int, error) {
	a.begin(http.StatusOK)
	return a.ResponseWriter.Write(data)
}

// Unwrap lets an [http.ResponseController] set deadlines.
func (a *answer) Unwrap() http.ResponseWriter { return a.ResponseWriter }

// FlushError is the controller's way to flush, and Flush that of handlers which use none.
func (a *answer) FlushError() error { return http.NewResponseController(a.ResponseWriter).Flush() }

func (a *answer) Flush() { _ = a.FlushError() }
