package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"reflect"
	"strconv"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/run"
)

const (
	eventStream      = "text/event-stream"
	defaultHeartbeat = 5 * time.Second
	// writeTimeout drops a client that has stopped reading. It can reconnect.
	writeTimeout = 30 * time.Second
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
	s.describeEvents()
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

// frame adds one server-sent event to text. Its id may be empty.
func (s *server) frame(text *bytes.Buffer, id, name string, data any) error {
	if id != "" {
		fmt.Fprintf(text, "id: %s\n", id)
	}
	fmt.Fprintf(text, "event: %s\ndata: ", name)
	// The encoder writes one line, with its line break.
	err := s.api.Marshal(text, "application/json", data)
	text.WriteByte('\n')
	return err
}

// sse writes an event stream, and keeps proxies from taking it for idle.
type sse struct {
	mu        sync.Mutex
	w         http.ResponseWriter
	interval  time.Duration
	heartbeat *time.Timer
	closed    bool
}

// openSSE sends the headers of an event stream.
func (s *server) openSSE(out huma.Context) *sse {
	_, w := humago.Unwrap(out)
	stream := s.prepareSSE(w)
	_ = stream.send(nil) // The headers.
	return stream
}

// prepareSSE leaves the headers to go with the first event.
func (s *server) prepareSSE(w http.ResponseWriter) *sse {
	w.Header().Set("Content-Type", eventStream)
	w.Header().Set("Cache-Control", "no-cache, no-transform")
	w.Header().Set("X-Accel-Buffering", "no")
	return newSSE(w, cmp.Or(s.config.Heartbeat, defaultHeartbeat))
}

func newSSE(w http.ResponseWriter, interval time.Duration) *sse {
	s := &sse{w: w, interval: interval}
	s.mu.Lock()
	// A write that fails also ends the request's context, and so the stream.
	s.heartbeat = time.AfterFunc(interval, func() { _ = s.send([]byte(": heartbeat\n\n")) })
	s.mu.Unlock()
	return s
}

func (s *sse) send(text []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil
	}
	s.heartbeat.Reset(s.interval)
	control := http.NewResponseController(s.w)
	if err := control.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	if _, err := s.w.Write(text); err != nil {
		return err
	}
	return errors.Join(control.Flush(), control.SetWriteDeadline(time.Time{}))
}

func (s *sse) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.heartbeat.Stop()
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
