package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"errand/internal/agent"
	"errand/internal/catalog"
	"errand/internal/completion"
	"errand/internal/fault"
	"errand/internal/intake"
	"errand/internal/run"
	"errand/internal/spec"
)

const openAIPrefix = "/v1/"

func (s *server) addOpenAI() {
	completions := &completion.Service{Agents: s.Agents, Engine: s.Engine, Log: s.Log, PublicURL: s.PublicURL}
	handle := func(pattern string, n need, answer func(http.ResponseWriter, *http.Request) error) {
		s.handleForeign(pattern, n, func(w http.ResponseWriter, r *http.Request) {
			if err := answer(w, r); err != nil {
				writeOpenAIError(w, s.openAIError(r.Context(), err))
			}
		})
	}
	handle("GET /v1/models", readsRuns, s.listAgentModels)
	handle("GET /v1/models/{name}", readsRuns, s.getAgentModel)
	handle("POST /v1/chat/completions", startsRuns, func(w http.ResponseWriter, r *http.Request) error { return s.complete(w, r, completions) })
	handle(openAIPrefix, readsRuns, func(http.ResponseWriter, *http.Request) error {
		return completion.NewError(http.StatusNotFound, "unknown_url",
			"Errand serves GET /v1/models and POST /v1/chat/completions. If the client uses the Responses API, switch that off.")
	})
}

func (s *server) listAgentModels(w http.ResponseWriter, r *http.Request) error {
	offers, err := s.Agents.Offers(r.Context(), actorOf(r.Context()).User, spec.KindAgent)
	if err == nil {
		writeJSON(w, http.StatusOK, completion.ModelsOf(offers))
	}
	return err
}

func (s *server) getAgentModel(w http.ResponseWriter, r *http.Request) error {
	offer, err := s.Agents.Offer(r.Context(), actorOf(r.Context()).User, spec.KindAgent, r.PathValue("name"))
	switch {
	case err != nil:
		return err
	case !offer.Active:
		return completion.NewError(http.StatusNotFound, modelNotFound, "The agent "+offer.Name+" "+agent.ErrInactive.Error()+".")
	}
	writeJSON(w, http.StatusOK, completion.ModelOf(offer))
	return nil
}

func (s *server) complete(w http.ResponseWriter, r *http.Request, completions *completion.Service) (err error) {
	ctx := r.Context()
	retries, _ := strconv.Atoi(r.Header.Get("X-Stainless-Retry-Count")) // The official clients send it.
	in := completion.Sending{Caller: actorOf(ctx).User, Pass: callerOf(ctx).PassID, IdempotencyKey: r.Header.Get("Idempotency-Key"), Retry: retries > 0}
	if len(in.IdempotencyKey) > maxIdempotencyKey {
		return fault.Invalid("an Idempotency-Key may be up to %d characters long", maxIdempotencyKey)
	}
	if in.Body, err = readBody(r, maxStartBody); err != nil {
		return err
	}
	call, err := completions.Begin(ctx, in)
	if err != nil {
		return err
	}
	intake.Release(ctx)
	if w.Header().Set("X-Request-Id", call.RunID); call.Stream {
		s.streamCompletion(ctx, w, call)
		return nil
	}
	answer, err := call.Answer(ctx)
	if err == nil {
		writeJSON(w, http.StatusOK, answer)
	}
	return err
}

func (s *server) streamCompletion(ctx context.Context, w http.ResponseWriter, call *completion.Call) {
	stream := s.prepareSSE(w)
	defer stream.close()
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	add := func(data any) {
		text.WriteString("data: ")
		_ = encoder.Encode(data) // These are strings and numbers.
		text.WriteByte('\n')
	}
	last, err := call.Follow(ctx, func(chunk completion.Completion) error {
		defer text.Reset()
		add(chunk)
		return stream.send(text.Bytes())
	})
	for _, chunk := range last {
		add(chunk)
	}
	if err != nil {
		add(s.openAIError(ctx, err).Body())
	}
	text.WriteString("data: [DONE]\n\n")
	_ = stream.send(text.Bytes()) // The client may have gone.
}

const (
	modelNotFound     = "model_not_found"
	maxIdempotencyKey = 255
)

func (s *server) openAIError(ctx context.Context, err error) *completion.Error {
	if e, ok := errors.AsType[*completion.Error](err); ok {
		return e
	}
	if ctx.Err() != nil {
		// A client that has left reads nothing, which leaves one whose token was revoked.
		return completion.NewError(http.StatusUnauthorized, invalidKey, "The caller's access ended while the request was under way.")
	}
	if errors.Is(err, catalog.ErrNotFound) {
		return completion.NewError(http.StatusNotFound, modelNotFound, err.Error()+"; those that you may run are listed at /v1/models")
	}
	problem := s.explain("chat-completions", err)
	status := problem.GetStatus()
	if status == http.StatusUnprocessableEntity || status == http.StatusConflict {
		status = http.StatusBadRequest // Each of those is retried by some client.
	}
	return completion.NewError(status, "", problem.Error())
}

const invalidKey = "invalid_api_key"

func writeOpenAIError(w http.ResponseWriter, e *completion.Error) {
	full := e.Status == http.StatusTooManyRequests
	if full {
		askToRetry(w.Header(), run.RetryAfter)
	}
	w.Header().Set("X-Should-Retry", strconv.FormatBool(full || e.Status >= http.StatusInternalServerError))
	writeJSON(w, e.Status, e.Body())
}
