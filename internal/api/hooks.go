package api

import (
	"errors"
	"io"
	"net/http"
	"time"

	"errand/internal/db"
	"errand/internal/run"
	"errand/internal/trigger/channel"
	"errand/internal/trigger/webhook"
)

func (s *server) addHooks() {
	s.handlePublic(webhook.Path+"{token}", s.hook)
	s.handlePublic(channel.Path+"{id}", s.channelHook)
}

func (s *server) hook(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if r.Method != http.MethodPost && r.Method != http.MethodPut {
		w.Header().Set("Allow", "POST, PUT")
		writeProblem(w, http.StatusMethodNotAllowed, "A webhook takes POST or PUT. This request has started nothing.")
		return
	}
	reply, err := s.Webhooks.Receive(r, r.PathValue("token"))
	if err != nil {
		s.refuseHook(w, err)
		return
	}
	if reply.Status == http.StatusFailedDependency {
		w.Header().Set("X-Slack-No-Retry", "1")
	}
	w.Header().Set("Content-Type", reply.ContentType)
	w.WriteHeader(reply.Status)
	_, _ = w.Write(reply.Body) // The caller may have gone.
}

func (s *server) channelHook(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	reply, err := s.Channels.Receive(r, r.PathValue("id"))
	if err != nil {
		s.refuseHook(w, err)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, reply) // The caller may have gone.
}

func (s *server) refuseHook(w http.ResponseWriter, err error) {
	refusal, ok := errors.AsType[*webhook.Refusal](err)
	if overloaded(err) {
		refusal = &webhook.Refusal{Status: http.StatusTooManyRequests, Detail: "The server has too much work. Send this again later.", RetryAfter: run.RetryAfter}
	} else if !ok {
		refusal = &webhook.Refusal{Status: http.StatusServiceUnavailable, Detail: "The request was not stored. Send it again.", RetryAfter: 5 * time.Second}
		if outage, away := errors.AsType[*db.Outage](err); away {
			refusal.Detail = outage.Reason
		} else {
			s.Log.Error("a webhook could not take a request", "error", err)
		}
	}
	if refusal.RetryAfter > 0 {
		askToRetry(w.Header(), refusal.RetryAfter)
	}
	writeProblem(w, refusal.Status, refusal.Detail)
}
