package telemetry

import (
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
		began, answer := time.Now(), &answer{ResponseWriter: w, status: http.StatusInternalServerError}
		// A handler may panic: to break a download off, or before it has set a status.
		defer func() {
			took, status := time.Since(began), answer.status
			m.httpRequests.WithLabelValues(route, strconv.Itoa(status)).Inc()
			m.httpTime.WithLabelValues(route).Observe(took.Seconds())
			log.LogAttrs(r.Context(), slog.LevelDebug, "a request was answered",
				slog.String("route", route), slog.Int("status", status), slog.Int64("duration_ms", took.Milliseconds()))
		}()
		next.ServeHTTP(answer, r)
		answer.begin(http.StatusOK)
	})
}

// answer notes a response's status.
type answer struct {
	http.ResponseWriter
	status int
	begun  bool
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
