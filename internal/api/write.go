package api

import (
	"errors"
	"maps"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
)

// These answer what the router does not.

func writeJSON(w http.ResponseWriter, status int, value any) {
	writeAs(w, status, "application/json", value)
}

func writeProblem(w http.ResponseWriter, status int, detail string) {
	writeAs(w, status, problemJSON, huma.NewError(status, detail))
}

func writeFailure(w http.ResponseWriter, err error) {
	if extra, ok := errors.AsType[interface {
		error
		GetHeaders() http.Header
	}](err); ok {
		maps.Copy(w.Header(), extra.GetHeaders())
	}
	problem, _ := errors.AsType[huma.StatusError](err) // Every failure is one.
	writeAs(w, problem.GetStatus(), problemJSON, problem)
}

func writeAs(w http.ResponseWriter, status int, contentType string, value any) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_ = huma.DefaultJSONFormat.Marshal(w, value) // The client may have gone.
}
