package wire

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

const (
	// maxSilence is long, because a reasoning model may think without a sound.
	maxSilence = 5 * time.Minute
	// maxStream allows for some 300 bytes of framing around each token.
	maxStream    = 64 << 20
	maxErrorBody = 64 << 10
	// A connection is reused only if its body is read to the end, which normally
	// comes right after the last event.
	maxDrain     = 4 << 10
	maxDrainWait = 100 * time.Millisecond
)

// watchdog ends an exchange that has gone silent or grown too large. It does so
// through the context, whose cause survives however the break is reported.
type watchdog struct {
	silence *time.Timer
	abort   context.CancelCauseFunc
	// sent is set once a request has been made.
	sent bool
	// streams is set if the answer is read as server-sent events.
	streams bool
}

type watchdogKey struct{}

func watch(ctx context.Context) (context.Context, *watchdog) {
	ctx, abort := context.WithCancelCause(ctx)
	dog := &watchdog{abort: abort, silence: time.AfterFunc(maxSilence, func() {
		abort(Transient("the provider sent nothing for " + maxSilence.String()))
	})}
	return context.WithValue(ctx, watchdogKey{}, dog), dog
}

func (d *watchdog) stop() {
	d.silence.Stop()
	d.abort(nil)
}

// guard puts the watchdog on each response, and turns any vendor's error into a [Failure].
type guard struct{ next http.RoundTripper }

func (g guard) RoundTrip(req *http.Request) (*http.Response, error) {
	dog, ok := req.Context().Value(watchdogKey{}).(*watchdog)
	if !ok {
		return nil, errors.New("request made outside Endpoint.Do")
	}
	dog.sent = true
	res, err := g.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	dog.silence.Reset(maxSilence)
	res.Body = &watchedBody{ReadCloser: res.Body, dog: dog}
	switch {
	case res.StatusCode >= http.StatusBadRequest:
		// The status alone will do if the body breaks off.
		body, _ := io.ReadAll(io.LimitReader(res.Body, maxErrorBody))
		_ = res.Body.Close()
		return nil, httpFailure(res.StatusCode, res.Header, body)
	case res.StatusCode < http.StatusMultipleChoices && dog.streams:
		if err := asEventStream(res); err != nil {
			_ = res.Body.Close()
			return nil, err
		}
	}
	return res, nil
}

type watchedBody struct {
	io.ReadCloser
	dog  *watchdog
	size int
	// ended is set once there is nothing left to drain.
	ended bool
}

func (b *watchedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.dog.silence.Reset(maxSilence)
	if b.size += n; b.size > maxStream {
		n, err = 0, tooLarge(maxStream)
		b.dog.abort(err)
	}
	b.ended = err != nil
	return n, err
}

func (b *watchedBody) Close() error {
	if !b.ended {
		b.ended = true
		giveUp := time.AfterFunc(maxDrainWait, func() { _ = b.ReadCloser.Close() })
		_, _ = io.CopyN(io.Discard, b.ReadCloser, maxDrain)
		giveUp.Stop()
	}
	return b.ReadCloser.Close()
}
