package api

import (
	"net/http"

	"errand/internal/principal"
)

// metricsArea has no other route, so a token with only its scope can do nothing else.
var metricsArea = area{name: "metrics", role: principal.Admin}

func (s *server) addMetrics() {
	s.areas[metricsArea.name] = true
	s.handleForeign("GET /metrics", need{metricsArea.role, metricsArea.name + ":read"}, func(w http.ResponseWriter, r *http.Request) {
		s.Scrape().ServeHTTP(w, r)
	})
}

func (s *server) observed(next http.Handler) http.Handler {
	return s.Metrics.Requests(s.mux, s.Log, s.Tracer.Joining(next))
}
