package wire

import (
	"io"
	"net/http"
)

// withBody gives req what encode returns. A model takes seconds to answer, and the request
// holds the whole conversation, so the bytes are dropped once they are sent. They are
// encoded again for a redirect, or if the connection turns out to be closed.
func withBody(req *http.Request, encode func() ([]byte, error)) error {
	body, err := encode()
	req.Body, req.ContentLength = &fleeting{body}, int64(len(body))
	req.GetBody = func() (io.ReadCloser, error) {
		again, err := encode()
		return &fleeting{again}, err
	}
	return err
}

// fleeting lets go of its bytes when the last is read.
type fleeting struct{ unread []byte }

func (f *fleeting) Read(p []byte) (int, error) {
	n := copy(p, f.unread)
	if f.unread = f.unread[n:]; len(f.unread) > 0 {
		return n, nil
	}
	f.unread = nil
	return n, io.EOF
}

func (*fleeting) Close() error { return nil }
