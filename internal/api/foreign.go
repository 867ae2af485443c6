package api

import (
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/completion"
	"errand/internal/fault"
	"errand/internal/intake"
)

var (
	readsRuns  = need{runsArea.role, runsArea.name + ":read"}
	startsRuns = need{runsArea.role, runsArea.name + ":write"}
)

// handleForeign adds a route of someone else's protocol, which is no part of the API's description.
func (s *server) handleForeign(pattern string, n need, handler http.HandlerFunc) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if refusal := n.refusal(callerOf(r.Context())); refusal != "" {
			refuse(w, r, http.StatusForbidden, refusal)
			return
		}
		handler(w, r)
	})
}

// refuse answers in the shape that the route's clients can read.
func refuse(w http.ResponseWriter, r *http.Request, status int, detail string) {
	switch {
	case !strings.HasPrefix(r.URL.Path, openAIPrefix):
		writeProblem(w, status, detail)
	case status == http.StatusUnauthorized:
		writeOpenAIError(w, completion.NewError(status, invalidKey, detail))
	default:
		writeOpenAIError(w, completion.NewError(status, "", detail))
	}
}

// readBody returns a body that is meant to be JSON.
func readBody(r *http.Request, limit int64) ([]byte, error) {
	body, err := intake.Read(r, limit)
	if errors.Is(err, fault.ErrInvalid) {
		return nil, huma.Error400BadRequest(err.Error())
	} else if err != nil {
		return nil, err
	}
	return body, checkShape(body)
}
