package wire

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"strings"

	"github.com/openai/openai-go/v3/packages/ssestream"
	"github.com/tidwall/gjson"
)

// Handler takes the data of one server-sent event, and reports whether it is the last.
type Handler func(data []byte) (last bool, err error)

// ReadEvents passes each event to handle, until that reports the last one or the stream ends.
// It closes the stream.
func ReadEvents(stream io.ReadCloser, handle Handler) error {
	// The decoder would drop a last event that lacks its blank line.
	events := ssestream.NewDecoder(&http.Response{Body: readCloser{io.MultiReader(stream, strings.NewReader("\n\n")), stream}})
	defer func() { _ = events.Close() }()
	for events.Next() {
		event := events.Event()
		data := bytes.TrimSpace(event.Data)
		if event.Type == "error" {
			return StreamFailure(data)
		}
		if len(data) == 0 {
			continue
		}
		if last, err := handle(data); last || err != nil {
			return err
		}
	}
	return events.Err()
}

// asEventStream makes the body an event stream. Some servers ignore the request
// to stream; their whole answer becomes one event.
func asEventStream(res *http.Response) error {
	if strings.HasPrefix(res.Header.Get("Content-Type"), "text/event-stream") {
		return nil
	}
	// Streams come under all sorts of labels, so the first byte decides.
	buffered := bufio.NewReader(res.Body)
	res.Body = readCloser{buffered, res.Body}
	switch firstByte(buffered) {
	case '<':
		return Rejected("the server answered with a web page; check that base_url ends in the API version, such as /v1")
	case '{':
		whole, err := io.ReadAll(buffered)
		if err != nil {
			return err
		}
		res.Body = readCloser{strings.NewReader("data: " + gjson.GetBytes(whole, "@ugly").Raw), res.Body}
	}
	return nil
}

type readCloser struct {
	io.Reader
	io.Closer
}

// firstByte skips white space and peeks at what follows, if anything.
func firstByte(r *bufio.Reader) byte {
	for {
		b, err := r.ReadByte()
		if err != nil {
			return 0
		}
		if b > ' ' {
			_ = r.UnreadByte()
			return b
		}
	}
}
