package gemini

import (
	"bufio"
	"io"
	"strings"
)

// bareErrors makes an event of an error that Gemini writes into a stream as plain JSON,
// which a reader of events would skip.
type bareErrors struct {
	io.Closer
	lines *bufio.Reader
	// unread is the rest of the current line.
	unread []byte
}

func withBareErrors(stream io.ReadCloser) io.ReadCloser {
	return &bareErrors{Closer: stream, lines: bufio.NewReader(stream)}
}

func (b *bareErrors) Read(p []byte) (int, error) {
	if len(b.unread) == 0 {
		line, err := b.lines.ReadBytes('\n')
		if len(line) == 0 {
			return 0, err
		}
		if b.unread = line; strings.IndexByte("{} \t", line[0]) >= 0 {
			b.unread = append([]byte("data:"), line...)
		}
	}
	n := copy(p, b.unread)
	b.unread = b.unread[n:]
	return n, nil
}
