package api

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

const (
	eventStream      = "text/event-stream"
	defaultHeartbeat = 5 * time.Second
	// writeTimeout drops a client that has stopped reading. It can reconnect.
	writeTimeout = 30 * time.Second
)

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
