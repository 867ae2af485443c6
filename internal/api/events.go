package api

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"reflect"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/run"
)

func (s *server) addEvents() {
	watch := runsArea.operation("watch-run", http.MethodGet, "/runs/{id}/events", "Stream a run's events")
	watch.Responses = map[string]*huma.Response{
		"200": {Description: "Server-sent events, up to run_ended.", Content: map[string]*huma.MediaType{eventStream: s.streamMedia()}},
		"204": {Description: "The run has ended, and the client has every event."},
	}
	watch.Errors = []int{http.StatusNotFound}
	route(s, watch, s.watchRun)
	route(s, runsArea.operation("list-steps", http.MethodGet, "/runs/{id}/steps", "List a run's journaled events"), s.listSteps)
}

// Streamed is the data of a server-sent event.
type Streamed struct {
	event.Event
	Run *run.Run `json:"run,omitempty" doc:"The finished run, with run_ended."`
}

func (s *server) streamMedia() *huma.MediaType {
	return &huma.MediaType{Schema: s.schemaOf(reflect.TypeFor[Streamed]())}
}

// Resuming says where an event stream starts, and what it carries.
type Resuming struct {
	LastEventID int64 `header:"Last-Event-ID" minimum:"0" doc:"Send only what follows this event."`
	Arguments   bool  `query:"arguments" doc:"In an event stream, also send tool calls' arguments as they are written."`
}

type watchInput struct {
	ByID
	Resuming
}

func (s *server) watchRun(ctx context.Context, in *watchInput) (*huma.StreamResponse, error) {
	return s.stream(ctx, in.ID, in.Resuming)
}

func (s *server) stream(ctx context.Context, id string, from Resuming) (*huma.StreamResponse, error) {
	r, err := s.runFor(ctx, id)
	switch {
	case err != nil:
		return nil, err
	case from.LastEventID > r.LastSeq():
		return nil, huma.Error422UnprocessableEntity(fmt.Sprintf("Last-Event-ID is past this run's latest event, %d.", r.LastSeq()))
	case from.LastEventID == r.LastSeq() && r.Status.Ended():
		// This is the one answer at which a browser stops reconnecting.
		return &huma.StreamResponse{Body: func(out huma.Context) { out.SetStatus(http.StatusNoContent) }}, nil
	}
	if r.Trigger == event.ChatTrigger && !s.Engine.FloodsChat(r.UserID) {
		ctx = db.Ahead(ctx)
	}
	return &huma.StreamResponse{Body: func(out huma.Context) {
		out.SetHeader("Location", prefix+"/runs/"+id)
		stream := s.openSSE(out)
		defer stream.close()
		watch := s.Engine.Watch
		if from.Arguments {
			watch = s.Engine.WatchArguments
		}
		err := watch(ctx, id, from.LastEventID, func(events []event.Event) error {
			text, err := s.encode(ctx, events)
			if err != nil {
				return err
			}
			return stream.send(text)
		})
		if err != nil && ctx.Err() == nil && !errors.Is(err, run.ErrStopped) {
			s.Log.Warn("an event stream broke off", "run", id, "error", err)
		}
	}}, nil
}

func (s *server) encode(ctx context.Context, events []event.Event) ([]byte, error) {
	var text bytes.Buffer
	for _, ev := range events {
		data := Streamed{Event: ev}
		if ev.Ends() {
			var err error
			if data.Run, err = s.Engine.Get(ctx, ev.RunID); err != nil {
				return nil, err
			}
		}
		var id string
		if ev.Seq != 0 {
			id = strconv.FormatInt(ev.Seq, 10)
		}
		if err := s.frame(&text, id, ev.Type, data); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

type stepsInput struct {
	ByID
	Paging
}

func (s *server) listSteps(ctx context.Context, in *stepsInput) (*body[Page[event.Event]], error) {
	after, err := in.number(0)
	if err == nil {
		_, err = s.runFor(ctx, in.ID)
	}
	if err != nil {
		return nil, err
	}
	after = min(after, math.MaxInt32)
	return paged(in.Paging, func(ev event.Event) string { return strconv.FormatInt(ev.Seq, 10) },
		func(limit int) ([]event.Event, error) { return s.Engine.Events(ctx, in.ID, after, limit) })
}
