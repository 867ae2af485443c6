package api

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"errand/internal/mcpserver"
	"errand/internal/run"
)

const (
	maxMCPBody = 8 << 20
	// mcpWaitSeconds ends a call before the minute after which most clients cancel it.
	mcpWaitSeconds = "50"
	maxWaitSeconds = 3600
)

func (s *server) addMCP() {
	server := mcpserver.New(mcpserver.Config{
		Agents: s.Agents, Engine: s.Engine, Version: s.config.Version, PublicURL: s.PublicURL,
		Heartbeat: cmp.Or(s.config.Heartbeat, defaultHeartbeat), Explain: func(err error) string { return s.explain("mcp", err).Error() },
	})
	s.handleForeign("/mcp", startsRuns, func(w http.ResponseWriter, r *http.Request) {
		wait, err := strconv.ParseUint(cmp.Or(r.URL.Query().Get("wait_seconds"), mcpWaitSeconds), 10, 16)
		if err != nil || wait > maxWaitSeconds {
			writeProblem(w, http.StatusBadRequest, "wait_seconds must be a whole number from 0 to 3600.")
			return
		}
		body, err := readBody(r, maxMCPBody)
		if err == nil {
			err = server.Serve(w, r, body, actorOf(r.Context()).User, time.Duration(wait)*time.Second)
		}
		if overloaded(err) {
			askToRetry(w.Header(), run.RetryAfter)
		}
		if err != nil {
			problem := s.explain("mcp", err)
			writeProblem(w, problem.GetStatus(), problem.Error())
		}
	})
}
