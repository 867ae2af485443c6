// Package lobby keeps callers whose answer is a long way off, in little memory.
//
// For as long as a handler runs, net/http holds two goroutines and three buffers,
// about 28 KiB. The lobby takes the connection over and holds one small goroutine.
// The price is that the connection closes after the answer, so it is for crowds.
package lobby

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// maxChatter is how much a caller may send while waiting. It is all dropped: a client
// sends a pipelined request again when it sees the connection close.
const maxChatter = 64 << 10

// Lobby is safe for concurrent use.
type Lobby struct {
	seats  int64
	seated atomic.Int64
	log    *slog.Logger

	mu      sync.Mutex
	guests  map[*Guest]struct{}
	closed  atomic.Bool
	leaving sync.WaitGroup
}

// New returns a lobby for the callers that come after the first seats.
func New(seats int, log *slog.Logger) *Lobby {
	return &Lobby{seats: int64(seats), log: log, guests: map[*Guest]struct{}{}}
}

// Sit reports whether a caller may wait in its handler. If so, it must call Rise afterwards.
func (l *Lobby) Sit() bool {
	if l.seated.Add(1) <= l.seats {
		return true
	}
	l.Rise()
	return false
}

// Rise frees a seat.
func (l *Lobby) Rise() { l.seated.Add(-1) }

// Guest is a caller whose connection the lobby has.
type Guest struct {
	lobby   *Lobby
	conn    net.Conn
	chatter io.LimitedReader
	until   time.Time
	header  http.Header
	minor   int
	ready   func() bool
	answer  func(*Answer, bool)
}

// Admit takes over the connection of a request whose body has been read, and to which nothing
// has been written. The handler must then call [Guest.Wait] and return. If the result is nil,
// the request is still the handler's to answer.
func (l *Lobby) Admit(w http.ResponseWriter, r *http.Request, until time.Time) *Guest {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed.Load() {
		return nil
	}
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil // HTTP/2 has no connection to give.
	}
	_ = conn.SetReadDeadline(until) // A broken connection fails its read as well.
	g := &Guest{lobby: l, conn: conn, chatter: io.LimitedReader{R: conn, N: maxChatter}, until: until, header: w.Header(), minor: r.ProtoMinor}
	l.guests[g] = struct{}{}
	l.leaving.Add(1)
	return g
}

// Wake has the guest ask again whether its answer is ready. It does not block.
func (g *Guest) Wake() { _ = g.conn.SetReadDeadline(time.Unix(1, 0)) }

// Wait asks ready, now and after each Wake, and calls answer once that says yes. It also
// does so, with cut set, if the time is up, the caller hangs up or the lobby closes.
// What answer writes is sent when it returns. Wait does not stay for any of this.
func (g *Guest) Wait(ready func() bool, answer func(w *Answer, cut bool)) {
	g.ready, g.answer = ready, answer
	g.look(false)
}

func (g *Guest) look(cut bool) {
	defer func() {
		// As net/http does for a handler.
		if cause := recover(); cause != nil {
			g.lobby.log.Error("a request failed", "panic", cause, "stack", string(debug.Stack()))
			g.leave()
		}
	}()
	if !cut && !g.ready() {
		// A new goroutine, since this one's stack has grown.
		go func() { g.look(!g.sleep()) }()
		return
	}
	w := &Answer{header: g.header}
	g.answer(w, cut)
	_ = w.send(g.conn, g.minor) // The client may have gone.
	g.leave()
}

// sleep returns true if the guest was woken and may go on waiting.
func (g *Guest) sleep() bool {
	// With io.Discard's own ReadFrom, each guest would hold 8 KiB.
	_, err := io.CopyBuffer(struct{ io.Writer }{io.Discard}, &g.chatter, make([]byte, 64))
	// This undoes any Wake so far, whose cause the look that follows will see.
	_ = g.conn.SetReadDeadline(g.until)
	return errors.Is(err, os.ErrDeadlineExceeded) && time.Now().Before(g.until) && !g.lobby.closed.Load()
}

func (g *Guest) leave() {
	_ = g.conn.Close()
	g.lobby.mu.Lock()
	defer g.lobby.mu.Unlock()
	delete(g.lobby.guests, g)
	g.lobby.leaving.Done()
}

// Close wakes every guest, and returns once they are answered. When ctx ends it hangs up
// on those who are left. [http.Server.Shutdown] does neither for them.
func (l *Lobby) Close(ctx context.Context) {
	l.closeAnd((*Guest).Wake)
	defer context.AfterFunc(ctx, func() { l.closeAnd(func(g *Guest) { _ = g.conn.Close() }) })()
	l.leaving.Wait()
}

func (l *Lobby) closeAnd(do func(*Guest)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed.Store(true)
	for g := range l.guests {
		do(g)
	}
}
