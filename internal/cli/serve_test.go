package cli

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/app"
	"errand/internal/lobby"
	"errand/internal/testenv"
)

func TestShutdownTurnsNewCallersAwayWhileItAnswersTheLobby(t *testing.T) {
	t.Parallel()
	log := slog.New(slog.DiscardHandler)
	crowd, admitted, closed := lobby.New(0, log), make(chan struct{}), make(chan struct{})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		crowd.Admit(w, r, time.Now().Add(time.Hour)).Wait(func() bool { return false }, func(w *lobby.Answer, _ bool) {
			<-closed
			w.WriteHeader(http.StatusAccepted)
		})
		close(admitted)
	}))
	server.Config.RegisterOnShutdown(func() { close(closed) })
	server.Start()
	defer server.Close()
	stopped := make(chan error)
	go func() {
		<-admitted
		stopped <- shutDown(&app.App{Log: log}, server.Config, crowd, nil)
	}()

	resp, err := server.Client().Get(server.URL)

	require.NoError(t, err)
	require.NoError(t, resp.Body.Close())
	assert.Equal(t, http.StatusAccepted, resp.StatusCode)
	assert.NoError(t, testenv.Receive(t, stopped, "the shutdown"))
}
