package e2e

import (
	"bufio"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/lobby"
	"errand/internal/model/modeltest"
	"errand/internal/principal"
	"errand/internal/testenv"
)

// crowded starts a server on which every caller waits in the lobby.
func crowded(e *apptest.Errand) *apptest.Errand {
	e.API.Lobby = lobby.New(0, slog.Default())
	return e.Start()
}

func TestACallerInTheLobbyGetsWhatAnyOtherWould(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		e := crowded(apptest.New(t, url))
		paying := holdPayment(e)
		late := e.Post("/agents/desk/runs", `{"message":"Pay.","wait_seconds":0.05}`).Expect(http.StatusAccepted)
		assert.Equal(t, "/api/v1/runs/"+late.Get("id").Str, late.Header.Get("Location"))
		paying.Release()
		e.Ended(late.Get("id").Str)

		// Its run is parked while the sub-agent works, which wakes the caller too soon.
		e.Agent("clerk", "model: mock/clerk")
		e.Agent("front", "tools: [{agent: clerk}]", "http_allowlist:")
		e.Model.Play(modeltest.ByModel(map[string]modeltest.Script{
			"main":  modeltest.Turns(modeltest.Call("clerk", modeltest.Args{"task": "Look."}), modeltest.Say("Found.")),
			"clerk": modeltest.Turns(modeltest.Say("Here.")),
		}))
		for range 2 { // The repeat finds its run ended.
			done := e.Post("/agents/front/runs", `{"message":"Look."}`, "Idempotency-Key: once").Expect(http.StatusOK)
			assert.Equal(t, "Found.", done.Get("output").Str)
			assert.Equal(t, "private", done.Header.Get("Cache-Control"))
			assert.Equal(t, "application/json", done.Header.Get("Content-Type"))
		}

		e.Model.Turns(modeltest.Reply{Text: "Hel", Finish: "length"})
		assertProblem(t, e.Post("/agents/desk/runs", `{"message":"Hello.","fail_on_error":true}`), http.StatusFailedDependency, "a limited run")

		answered := func(code string) string {
			return "http_requests_total{code=" + code + ",route=POST /api/v1/agents/{name}/runs}"
		}
		assertSeries(t, e, map[string]float64{answered("200"): 2, answered("202"): 1, answered("424"): 1})
	})
}

func TestCallersInTheLobbyAreToldOfAWaitForAPersonEvenInLine(t *testing.T) {
	e := crowded(apptest.New(t, ""))
	e.Agent("desk", "memory: {window: 5}", "tools: [{use: http_request, approval: required}]")
	thinking := modeltest.NewGate()
	e.Model.Turns(e.Tools.Post("/pay").HeldAt(thinking))
	const body = `{"message":"Pay.","memory_key":"one","wait_seconds":3600}`
	first := e.Go(http.MethodPost, "/agents/desk/runs", body)
	thinking.Reached(t)
	second := e.Go(http.MethodPost, "/agents/desk/runs", body)
	testenv.Until(t, "the second run", func() bool { return len(e.Runs()) == 2 })

	thinking.Release()

	assert.Equal(t, "waiting", first().Expect(http.StatusAccepted).Get("status").Str)
	assert.Equal(t, "queued", second().Expect(http.StatusAccepted).Get("status").Str)
}

func TestACallerInTheLobbyLosesTheAnswerWithTheirToken(t *testing.T) {
	e := crowded(apptest.New(t, ""))
	paying := holdPayment(e)
	defer paying.Release()
	ops := e.User("ops@example.com", principal.Admin)
	caller := ops.Go(http.MethodPost, "/agents/desk/runs", `{"message":"Pay.","wait_seconds":3600}`)
	paying.Reached(t)

	e.Do(http.MethodDelete, "/users/ops@example.com/tokens/"+ops.Get("/users/me/tokens").Get("items.0.id").Str, nil).Expect(http.StatusNoContent)

	assert.Equal(t, `["running",null]`, caller().Expect(http.StatusAccepted).Get("[status,output]").Raw)
}

func TestACallerWhoLosesTheirTokenWhileSendingDoesNotWaitInTheLobby(t *testing.T) {
	e := crowded(apptest.New(t, ""))
	paying := holdPayment(e)
	defer paying.Release()
	ops := e.User("ops@example.com", principal.Admin)
	conn, err := net.Dial("tcp", strings.TrimPrefix(e.URL, "http://"))
	require.NoError(t, err)
	defer func() { _ = conn.Close() }()
	require.NoError(t, conn.SetDeadline(time.Now().Add(testenv.Patience)))
	answers := bufio.NewReader(conn)
	send := func(text string) (status int, closing bool) {
		_, err := io.WriteString(conn, text)
		require.NoError(t, err)
		resp, err := http.ReadResponse(answers, nil)
		require.NoError(t, err)
		require.NoError(t, resp.Body.Close())
		return resp.StatusCode, resp.Close
	}
	const body = `{"message":"Pay.","wait_seconds":3600}`
	status, _ := send(fmt.Sprintf("POST /api/v1/agents/desk/runs HTTP/1.1\r\nHost: errand\r\nAuthorization: Bearer %s\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n", ops.Token, len(body)))
	require.Equal(t, http.StatusContinue, status)

	e.Post("/users/ops@example.com/revoke", nil).Expect(http.StatusNoContent)

	status, fromLobby := send(body)
	assert.Contains(t, []int{http.StatusAccepted, http.StatusUnauthorized}, status)
	assert.False(t, fromLobby)
}

func TestACallerInTheLobbyHearsOfAnEndOnAnotherNode(t *testing.T) {
	t.Parallel()
	worker := apptest.New(t, testenv.Postgres(t)).Start()
	paying := holdPayment(worker)
	const body, key = `{"message":"Pay.","wait_seconds":3600}`, "Idempotency-Key: once"
	first := worker.Go(http.MethodPost, "/agents/desk/runs", body, key)
	paying.Reached(t)
	other := crowded(worker.Node())
	second := other.Go(http.MethodPost, "/agents/desk/runs", body, key)
	other.Post("/agents/desk/runs", `{"message":"Pay.","wait_seconds":0.1}`, key).Expect(http.StatusAccepted)

	paying.Release()

	assert.Equal(t, first().Body, second().Expect(http.StatusOK).Body)
}
