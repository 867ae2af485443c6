//go:build unix

package e2e

import (
	"net/http"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"errand/internal/apptest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/testenv"
)

func TestShutdownLetsAWriteFinishAndLeavesTheRestForLater(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		e := apptest.New(t, url)
		server := e.Serve()
		paying := holdPayment(e)
		e.Model.Turns(e.Tools.Post("/pay"), modeltest.Say("Paid."))
		caller := e.Go(http.MethodPost, "/agents/desk/runs", apptest.Object{"message": "Pay."})
		paying.Reached(t)

		server.Signal(syscall.SIGTERM)
		testenv.Until(t, "the health check to tell of the shutdown", func() bool {
			return e.Do(http.MethodGet, e.URL+"/healthz", nil).Status == http.StatusServiceUnavailable
		})
		paying.Release()

		id := caller().Expect(http.StatusAccepted).Get("id").Str
		assert.Zero(t, server.Wait())
		e.Start()
		e.Succeeded(e.Ended(id))
		assert.Equal(t, 1, e.Tools.Count("/pay"))
		assert.Len(t, apptest.Steps[*event.RunStarted](e, id), 2)
	})
}

func TestShutdownTellsACrowdOfCallersHowTheirRunsStand(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	server := e.Serve()
	paying := holdPayment(e)
	e.Agent("desk", "memory: {window: 5}")
	callers := make([]func() *apptest.Response, 100)
	for i := range callers {
		callers[i] = e.Go(http.MethodPost, "/agents/desk/runs", apptest.Object{"message": "Pay.", "memory_key": "one"})
	}
	paying.Reached(t)
	testenv.Until(t, "every run to be stored", func() bool { return len(e.Runs()) == len(callers) })

	server.Signal(syscall.SIGTERM)
	e.Log.Await(t, "shutting down")
	server.Signal(syscall.SIGTERM)

	for _, caller := range callers {
		caller().Expect(http.StatusAccepted)
	}
	assert.Zero(t, server.Wait())
}

func TestASecondSignalCutsAWriteShortAndLeavesAQuestion(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	server := e.Serve()
	paying := holdPayment(e)
	id := e.Begin("desk", "Pay.")
	paying.Reached(t)

	server.Signal(syscall.SIGINT)
	e.Log.Await(t, "shutting down")
	server.Signal(syscall.SIGINT)

	assert.Zero(t, server.Wait())
	assert.Equal(t, event.UnknownOutcome, e.Start().Waiting(id)[0].Kind)
	assert.Equal(t, 1, e.Tools.Count("/pay"))
}

func TestCtrlCCancelsTheRunOfTheRunCommand(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	thinking := modeltest.NewGate()
	e.Model.Turns(modeltest.Say("Thinking").HeldAt(thinking))
	command := e.Launch("run", e.File("desk.yaml", e.Definitions("desk")), "Think.", "--data", e.Config.DataDir)
	command.Out.Await(t, "Thinking")

	command.Signal(syscall.SIGINT)

	assert.Equal(t, 1, command.Wait())
	assertStopped(t, e.Start().Runs()[0], event.Cancelled, event.StopCancelled)
}

func TestAStalledNodeCannotActOnARunThatWasTakenOver(t *testing.T) {
	t.Parallel()
	stalled := apptest.New(t, testenv.Postgres(t))
	server := stalled.Serve()
	stalled.Agent("desk")
	thinking := modeltest.NewGate()
	stalled.Model.Play(modeltest.InOrder(stalled.Tools.Post("/stale").HeldAt(thinking), stalled.Tools.Post("/pay"), modeltest.Say("Paid.")))
	id := stalled.Begin("desk", "Pay.")
	thinking.Reached(t)
	server.Signal(syscall.SIGSTOP)

	heir := impatientNode(stalled)
	heir.Succeeded(heir.Ended(id))
	journal := heir.Journal(id)
	thinking.Release()
	server.Signal(syscall.SIGCONT)
	stalled.Log.Await(t, "taken over")

	assert.Equal(t, journal, heir.Journal(id))
	assert.Equal(t, []int{0, 1}, []int{heir.Tools.Count("/stale"), heir.Tools.Count("/pay")})
}
