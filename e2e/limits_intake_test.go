package e2e

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/intake"
	"errand/internal/model/modeltest"
)

// wholeShare is the size from which a body takes half of a pool.
const wholeShare = 4 << 20

func paddedTo(size int, body string) string { return body + strings.Repeat(" ", size-len(body)) }

const (
	runBody        = `{"message": "Hi"}`
	completionBody = `{"model": "desk", "messages": [{"role": "user", "content": "Hi"}]}`
	mcpBody        = `{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "desk", "arguments": {"message": "Hi"}}}`
	acceptsMCP     = "Accept: application/json, text/event-stream"
)

func TestWhileTheLargestRequestsAreInHandOnlyOtherLargeOnesAreRefused(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	e.API.Patience = time.Millisecond
	e.Start().Agent("desk", "triggers: [{webhook: {}}]")
	// A request is in hand while its attachment is fetched.
	fetch := modeltest.NewGate()
	e.Tools.On("/slow", modeltest.Answer{Gate: fetch})
	var inHand []func() *apptest.Response
	for range 2 {
		inHand = append(inHand, e.Go(http.MethodPost, "/agents/desk/runs", paddedTo(wholeShare, `{"attachments": [{"url": "`+e.Tools.URL+`/slow"}]}`)))
		fetch.Reached(t)
	}

	e.Tools.On("/openapi.json", modeltest.Answer{Body: paddedTo(intake.Small+1, `{"openapi": "3.1.0"}`)})
	for path, body := range map[string]string{
		"/agents/desk/runs":            paddedTo(intake.Small+1, runBody),
		e.URL + "/v1/chat/completions": paddedTo(intake.Small+1, completionBody),
		e.URL + "/mcp":                 paddedTo(intake.Small+1, mcpBody),
		"/import":                      zipOf(t, 1, func(int) (string, string) { return "a.yaml", paddedTo(intake.Small+1, "") }),
		"/openapi-operations":          `{"url": "` + e.Tools.URL + `/openapi.json"}`,
	} {
		refused := e.Post(path, body).Expect(http.StatusTooManyRequests)
		assert.Contains(t, refused.Body, "busy with other large requests", path)
		assert.Equal(t, "5", refused.Header.Get("Retry-After"), path)
	}
	assert.Empty(t, e.Runs())
	e.Post("/agents/desk/runs", paddedTo(intake.Small, runBody)).Expect(http.StatusOK)
	// Strangers have a pool of their own.
	e.With("").Post(hookURL(e), paddedTo(intake.Small+1, "{}")).Expect(http.StatusAccepted)

	fetch.Release()
	for _, answer := range inHand {
		answer().Expect(http.StatusOK)
	}
	e.Post("/agents/desk/runs", paddedTo(wholeShare, runBody)).Expect(http.StatusOK)
}

func TestCallersWhoWaitForTheirRunsOrStallHoldNoShare(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "").Start()
	e.Agent("desk", "triggers: [{webhook: {wait: true}}]")
	for _, path := range []string{"/api/v1/agents/desk/runs", "/mcp"} {
		defer stall(t, e, path, wholeShare)()
	}

	model := modeltest.NewGate()
	e.Model.Turns(modeltest.Say("Done.").HeldAt(model))
	var waiting []func() *apptest.Response
	for _, way := range [][3]string{
		{"/agents/desk/runs", runBody, "Accept: application/json"},
		{"/agents/desk/runs", runBody, "Accept: text/event-stream"},
		{e.URL + "/v1/chat/completions", completionBody, "Accept: application/json"},
		{e.URL + "/mcp", mcpBody, acceptsMCP},
		{hookURL(e), "{}", "Accept: application/json"},
	} {
		// A pool has room for two.
		for i := range 3 {
			waiting = append(waiting, e.Go(http.MethodPost, way[0], paddedTo(wholeShare+i, way[1]), way[2]))
			model.Reached(t)
		}
	}
	model.Release()
	for _, answer := range waiting {
		assert.Contains(t, answer().Expect(http.StatusOK).Body, "Done.")
	}
}

// stall sends all but the last byte of a body, and then nothing until it is told to hang up.
func stall(t *testing.T, e *apptest.Errand, path string, part int) (hangUp func()) {
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(e.URL, "http://"))
	require.NoError(t, err)
	_, err = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: errand\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s",
		path, e.Token, part+1, paddedTo(part, ""))
	require.NoError(t, err)
	return func() {
		// The server answers once it has let go of the part.
		require.NoError(t, conn.(*net.TCPConn).CloseWrite())
		answer, err := io.ReadAll(conn)
		require.NoError(t, errors.Join(err, conn.Close()))
		assert.Regexp(t, "(?s)^HTTP/1.1 4(00.*did not arrive whole|29)", string(answer))
	}
}

// zipOf packs the files that it is given by their number. Unless they are very many, it compresses them.
func zipOf(t *testing.T, count int, file func(i int) (name, content string)) string {
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	for i := range count {
		name, content := file(i)
		header := &zip.FileHeader{Name: name}
		if count < 1000 {
			header.Method = zip.Deflate
		}
		f, err := w.CreateHeader(header)
		require.NoError(t, err)
		_, err = io.WriteString(f, content)
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	return archive.String()
}
