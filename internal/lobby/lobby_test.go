package lobby_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/lobby"
	"errand/internal/testenv"
)

// desk is a server that sends every caller to its lobby.
type desk struct {
	*httptest.Server
	lobby *lobby.Lobby
	log   bytes.Buffer
	// guests has each one after its handler has returned, and looks a sign for each question.
	guests chan *lobby.Guest
	looks  chan struct{}
	cuts   chan bool
	ready  atomic.Bool
	answer func(io.Writer)
}

func newDesk(t *testing.T, patience time.Duration) *desk {
	d := &desk{guests: make(chan *lobby.Guest, 8), looks: make(chan struct{}, 8), cuts: make(chan bool, 8), answer: func(io.Writer) {}}
	d.lobby = lobby.New(0, slog.New(slog.NewTextHandler(&d.log, nil)))
	d.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Before", "set")
		g := d.lobby.Admit(w, r, time.Now().Add(patience))
		if g == nil {
			_, _ = io.WriteString(w, "not admitted")
			return
		}
		context.AfterFunc(r.Context(), func() { d.guests <- g })
		g.Wait(func() bool {
			defer func() { d.looks <- struct{}{} }()
			return d.ready.Load()
		}, func(w *lobby.Answer, cut bool) {
			d.cuts <- cut
			w.WriteHeader(http.StatusAccepted)
			_, _ = fmt.Fprint(w, "cut: ", cut)
			d.answer(w)
		})
	}))
	t.Cleanup(d.Close)
	return d
}

// call sends a request and returns once its handler has.
func (d *desk) call(t *testing.T, protocol string) (net.Conn, *lobby.Guest) {
	d.Start()
	conn, err := net.Dial("tcp", d.Listener.Addr().String())
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(testenv.Patience)))
	_, err = fmt.Fprintf(conn, "GET / %s\r\nHost: desk\r\n\r\n", protocol)
	require.NoError(t, err)
	testenv.Receive(t, d.looks, "the first look")
	return conn, testenv.Receive(t, d.guests, "the handler to return")
}

// read returns all that is sent until the connection closes, which must be one response.
func read(t *testing.T, conn net.Conn) (status string, header http.Header, body string) {
	t.Helper()
	from := bufio.NewReader(conn)
	resp, err := http.ReadResponse(from, nil)
	require.NoError(t, err)
	defer func() { _ = resp.Body.Close() }()
	text, err := io.ReadAll(resp.Body)
	require.NoError(t, err)
	assert.True(t, resp.Close)
	_, err = from.ReadByte()
	// Closing is a reset if what the caller pipelined has not been read by then.
	assert.True(t, errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET), "the connection is not closed: %v", err)
	return resp.Proto + " " + resp.Status, resp.Header, string(text)
}

func TestAGuestIsAnsweredOnceItsAnswerIsReady(t *testing.T) {
	for _, protocol := range []string{"HTTP/1.1", "HTTP/1.0"} {
		d := newDesk(t, time.Hour)
		conn, guest := d.call(t, protocol)
		_, err := io.WriteString(conn, "GET /pipelined HTTP/1.1\r\nHost: desk\r\n\r\n")
		require.NoError(t, err)
		for range 3 {
			guest.Wake()
			testenv.Receive(t, d.looks, "another look")
		}
		assert.Empty(t, d.cuts)

		d.ready.Store(true)
		guest.Wake()

		status, header, body := read(t, conn)
		assert.Equal(t, protocol+" 202 Accepted", status)
		assert.Equal(t, "cut: false", body)
		assert.Equal(t, "set", header.Get("Before"))
		assert.NotEmpty(t, header.Get("Date"))
	}
}

func TestAWaitIsCutShort(t *testing.T) {
	t.Run("by its time", func(t *testing.T) {
		conn, _ := newDesk(t, 20*time.Millisecond).call(t, "HTTP/1.1")
		_, _, body := read(t, conn)
		assert.Equal(t, "cut: true", body)
	})
	for name, act := range map[string]func(*desk, net.Conn){
		"by a caller who hangs up": func(_ *desk, conn net.Conn) { _ = conn.Close() },
		"by a caller who chatters": func(_ *desk, conn net.Conn) { _, _ = io.WriteString(conn, strings.Repeat("x", 65<<10)) },
		"by closing":               func(d *desk, _ net.Conn) { d.lobby.Close(context.Background()) },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, time.Hour)
			conn, _ := d.call(t, "HTTP/1.1")
			act(d, conn)
			assert.True(t, testenv.Receive(t, d.cuts, "the answer"))
		})
	}
}

func TestClosingHangsUpOnACallerWhoDoesNotRead(t *testing.T) {
	d := newDesk(t, time.Hour)
	ctx, giveUp := context.WithCancel(t.Context())
	d.answer = func(w io.Writer) {
		_, _ = w.Write(make([]byte, 32<<20))
		giveUp()
	}
	d.call(t, "HTTP/1.1")
	closed := make(chan struct{})
	go func() {
		d.lobby.Close(ctx)
		close(closed)
	}()
	testenv.Receive(t, closed, "the lobby to close")
}

func TestAPanicEndsOnlyItsRequest(t *testing.T) {
	d := newDesk(t, time.Hour)
	d.answer = func(io.Writer) { panic("broken") }
	conn, _ := d.call(t, "HTTP/1.1")

	d.lobby.Close(t.Context())

	sent, err := io.ReadAll(conn)
	require.NoError(t, err)
	assert.Empty(t, sent)
	assert.Contains(t, d.log.String(), "panic=broken")
}

func TestTheHandlerKeepsWhomTheLobbyCannotTake(t *testing.T) {
	closed, multiplexed := newDesk(t, time.Hour), newDesk(t, time.Hour)
	closed.lobby.Close(t.Context())
	multiplexed.EnableHTTP2 = true
	for _, d := range []*desk{closed, multiplexed} {
		d.StartTLS()
		resp, err := d.Client().Get(d.URL)
		require.NoError(t, err)
		body, _ := io.ReadAll(resp.Body)
		require.NoError(t, resp.Body.Close())
		assert.Equal(t, "not admitted", string(body))
	}
}

func TestASeatIsFreeAgainWhenItsCallerRises(t *testing.T) {
	l := lobby.New(2, nil)
	assert.Equal(t, []bool{true, true, false, false}, []bool{l.Sit(), l.Sit(), l.Sit(), l.Sit()})
	l.Rise()
	assert.Equal(t, []bool{true, false}, []bool{l.Sit(), l.Sit()})
}
