package api

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/agent"
	"errand/internal/run"
)

const (
	// maxStartBody has room for two of the largest attachments, in base64.
	maxStartBody     = 64 << 20
	usualWaitSeconds = 60.0
)

// starting is the operation of a route that starts a run.
func (s *server) starting(a area, id, path, summary string) huma.Operation {
	runSchema := s.schemaOf(reflect.TypeFor[run.Run]())
	start := a.operation(id, http.MethodPost, path, summary)
	start.MaxBodyBytes = maxStartBody
	start.Responses = map[string]*huma.Response{
		"200": {Description: "The run has ended, or its events follow.", Content: map[string]*huma.MediaType{
			"application/json": {Schema: runSchema}, eventStream: s.streamMedia(),
		}},
		"202": {Description: "The run goes on.", Content: map[string]*huma.MediaType{"application/json": {Schema: runSchema}}},
	}
	start.Errors = []int{http.StatusNotFound, http.StatusConflict, http.StatusFailedDependency, http.StatusTooManyRequests}
	return start
}

func (s *server) schemaOf(t reflect.Type) *huma.Schema {
	return s.api.OpenAPI().Components.Schemas.Schema(t, true, "")
}

// StartRun is the body that starts a run.
type StartRun struct {
	Message     string             `json:"message,omitempty" doc:"The task. It may be left out if there is an input or an attachment."`
	Input       json.RawMessage    `json:"input,omitempty" doc:"Any JSON. The model is shown it after the message."`
	Attachments []agent.Attachment `json:"attachments,omitempty" doc:"Images, audio, video and documents, of up to 20 MB each."`
	MemoryKey   string             `json:"memory_key,omitempty" maxLength:"1000" doc:"Names the conversation, for an agent that has memory."`
	DryRun      bool               `json:"dry_run,omitempty" doc:"Make reads, and only list writes."`
	Waiting
}

// Waiting says how long a caller waits for a run, and what counts as an error.
type Waiting struct {
	Wait        *bool    `json:"wait,omitempty" default:"true" doc:"False answers as soon as the run is stored."`
	WaitSeconds *float64 `json:"wait_seconds,omitempty" default:"60" minimum:"0" maximum:"3600"`
	FailOnError bool     `json:"fail_on_error,omitempty" doc:"Answer 424 if the run ends without succeeding."`
}

// Answering is the headers that say how a run is sent back.
type Answering struct {
	Accept string `header:"Accept" doc:"text/event-stream streams the run's events."`
	Resuming
}

// Starting is the path and headers of a request that starts a run.
type Starting struct {
	Name           string `path:"name" pattern:"^[^:/]+$" patternDescription:"a definition's name"`
	IdempotencyKey string `header:"Idempotency-Key" maxLength:"255" doc:"Requests that share a key share one run."`
	Answering
}

type startInput[B any] struct {
	Starting
	Body B
}

// RunProblem is the answer to fail_on_error.
type RunProblem struct {
	huma.ErrorModel
	Run *run.Run `json:"run"`
}

func (s *server) startRun(ctx context.Context, in *startInput[StartRun]) (*huma.StreamResponse, error) {
	return s.start(ctx, in.Starting, in.Body.Waiting, in.Body.task(in.Name))
}

// refuseRepeat is for clients that reconnect by repeating their request, which would repeat its effects.
func (in Answering) refuseRepeat(idempotencyKey string) error {
	if in.LastEventID > 0 && idempotencyKey == "" {
		return huma.Error422UnprocessableEntity(
			"This would start a second run. To resume a stream, get " + prefix + "/runs/{id}/events, or send the first request's Idempotency-Key.")
	}
	return nil
}

func (s *server) start(ctx context.Context, in Starting, waiting Waiting, task agent.Task) (*huma.StreamResponse, error) {
	if err := in.refuseRepeat(in.IdempotencyKey); err != nil {
		return nil, err
	}
	if task.Trigger, task.Caller, task.IdempotencyKey = "api", actorOf(ctx).User.ID, in.IdempotencyKey; task.Test {
		task.Trigger = "test"
	}
	id, err := s.Agents.Start(ctx, task)
	if err != nil {
		return nil, err
	}
	return s.answer(ctx, id, in.Answering, waiting)
}

// answer sends a run that has just been started.
func (s *server) answer(ctx context.Context, id string, in Answering, how Waiting) (*huma.StreamResponse, error) {
	if strings.Contains(strings.ToLower(in.Accept), eventStream) {
		return s.stream(ctx, id, in.Resuming)
	}
	a := awaited{id: id, failOnError: how.FailOnError}
	if how.Wait == nil || *how.Wait {
		a.until = time.Now().Add(time.Duration(*cmp.Or(how.WaitSeconds, new(usualWaitSeconds)) * float64(time.Second)))
	}
	return s.afterwards(ctx, a), nil
}

// notSucceeded is a 4xx because clients retry a 5xx, and would repeat the run's effects.
func notSucceeded(r *run.Run) error {
	const status = http.StatusFailedDependency
	return &RunProblem{ErrorModel: huma.ErrorModel{Status: status, Title: http.StatusText(status), Detail: r.Shortfall()}, Run: r}
}

func (b StartRun) task(ref string) agent.Task {
	task := agent.Task{Agent: ref, Message: b.Message, Input: b.Input, Attachments: b.Attachments, MemoryKey: b.MemoryKey}
	if b.DryRun {
		task.Policy = agent.DryRun()
	}
	return task
}
