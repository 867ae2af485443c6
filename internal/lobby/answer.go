package lobby

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"net"
	"net/http"
	"time"
)

// sendTimeout drops a caller who does not take the answer.
const sendTimeout = 2 * time.Minute

// Answer is the [http.ResponseWriter] of a guest. It starts with the headers that were set
// before the guest was admitted.
type Answer struct {
	header http.Header
	status int
	body   bytes.Buffer
}

// Header implements [http.ResponseWriter].
func (a *Answer) Header() http.Header { return a.header }

// WriteHeader implements [http.ResponseWriter].
func (a *Answer) WriteHeader(status int) { a.status = cmp.Or(a.status, status) }

// Write implements [http.ResponseWriter].
func (a *Answer) Write(data []byte) (int, error) { return a.body.Write(data) }

// Status returns the status that will be sent.
func (a *Answer) Status() int { return cmp.Or(a.status, http.StatusOK) }

func (a *Answer) send(conn net.Conn, minor int) error {
	now := time.Now()
	if err := conn.SetWriteDeadline(now.Add(sendTimeout)); err != nil {
		return err
	}
	a.header.Set("Date", now.UTC().Format(http.TimeFormat))
	response := http.Response{
		ProtoMajor: 1, ProtoMinor: minor, StatusCode: a.Status(), Header: a.header, Close: true,
		Body: io.NopCloser(&a.body), ContentLength: int64(a.body.Len()),
	}
	out := bufio.NewWriter(conn)
	if err := response.Write(out); err != nil {
		return err
	}
	return out.Flush()
}
