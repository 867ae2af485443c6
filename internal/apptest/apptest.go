// Package apptest runs the whole of Errand for a test: the real app and router
// on a fresh database, beside a scripted model and an API for its tools.
//
// Its methods fail the test rather than return errors, so they belong on the
// test's own goroutine. The package's TestMain must call [Main].
package apptest

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"errand/internal/api"
	"errand/internal/app"
	"errand/internal/keyring"
	"errand/internal/model/modeltest"
	"errand/internal/principal"
	"errand/internal/testenv"
)

// Token is the administrator's bearer token.
const Token = "test-admin-token"

// Errand is one node of a deployment. Its fields may be changed while it is stopped.
type Errand struct {
	// Model is behind the connection "mock", once [Errand.Agent] has defined that.
	Model *modeltest.Server
	// Ollama is at OLLAMA_HOST. It has no models until it is offered some.
	Ollama *modeltest.Server
	Tools  *modeltest.Tools
	// Env is the whole of the environment.
	Env map[string]string
	// Config's Env and Log are filled in at each start.
	Config app.Config
	API    api.Config
	// Log holds all that has been logged, and is shown if the test fails.
	Log *Output

	// URL changes with each start.
	URL string
	// App is set from Start until the node stops.
	App *app.App

	// Token goes with every request. Me is its user, as they were made.
	Token string
	Me    *principal.User

	t      testing.TB
	server *httptest.Server
	// views holds the node and each view of it.
	views *[]*Errand
}

// Each runs test with a started Errand on each database, in parallel with each
// other and with other tests.
func Each(t *testing.T, test func(t *testing.T, e *Errand)) {
	t.Helper()
	testenv.EachDatabase(t, func(t *testing.T, url string) { test(t, New(t, url).Start()) })
}

// New returns an Errand that has not been started. With no URL it uses SQLite.
func New(t testing.TB, databaseURL string) *Errand {
	e := &Errand{
		Model: modeltest.New(t), Ollama: modeltest.New(t), Tools: modeltest.NewTools(t),
		Config: app.Config{DatabaseURL: databaseURL}, API: api.Config{AdminToken: Token, Version: "test"},
		Log: &Output{}, t: t,
		Token: Token, Me: &principal.User{ID: principal.FirstAdmin, Name: "Administrator", Role: principal.Admin, Active: true},
	}
	e.Env = map[string]string{"HOME": t.TempDir(), "OLLAMA_HOST": e.Ollama.URL, "ERRAND_ADMIN_TOKEN": Token}
	if databaseURL != "" {
		e.Env[keyring.EnvVar] = keyring.Generate()
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("Errand's log:\n%s", e.Log)
		}
	})
	return e.Node()
}

// Node returns another node of the same deployment, not yet started, with a
// data directory of its own.
func (e *Errand) Node() *Errand {
	node := *e
	node.Env, node.Config.DataDir = maps.Clone(e.Env), e.t.TempDir()
	node.URL, node.App, node.server = "", nil, nil
	node.views = &[]*Errand{&node}
	e.t.Cleanup(node.Interrupt)
	return &node
}

func (e *Errand) getenv(name string) string { return e.Env[name] }

// Open opens the app without starting it, for tests of what start-up refuses.
func (e *Errand) Open() (*app.App, error) {
	e.Config.Env, e.Config.Log = e.getenv, slog.New(slog.NewTextHandler(e.Log, nil))
	return app.Open(e.t.Context(), e.Config)
}

// Start runs the node in this process, and returns e.
func (e *Errand) Start() *Errand {
	e.t.Helper()
	var err error
	e.App, err = e.Open()
	require.NoError(e.t, err)
	e.server = httptest.NewServer(api.New(e.App, e.API))
	e.URL = e.server.URL
	e.App.SetPublicURL(e.URL)
	e.moved()
	e.App.UpdateBuiltIns(e.t.Context())
	require.NoError(e.t, e.App.Work(e.t.Context()))
	return e
}

// Stop ends what Start began, letting the steps under way finish.
func (e *Errand) Stop() { e.stop(testenv.Patience) }

// Interrupt ends what Start began, cutting short the steps under way.
func (e *Errand) Interrupt() { e.stop(0) }

func (e *Errand) stop(grace time.Duration) {
	if e.App == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	require.NoError(e.t, e.App.Drain(ctx))
	e.server.Close()
	require.NoError(e.t, e.App.Close())
	e.App = nil
	e.moved()
}

// Restart stops the node and starts it on the same data.
func (e *Errand) Restart() {
	e.t.Helper()
	e.Stop()
	e.Start()
}

// Definitions returns YAML for the connection "mock" and an agent with the given
// top-level lines. Unless they say otherwise, the agent uses mock/main, and has
// http_request with e.Tools on its allowlist. A line "KEY:" leaves a key out.
func (e *Errand) Definitions(name string, lines ...string) string {
	agent := "\n" + strings.Join(lines, "\n") + "\n"
	for _, usual := range [][2]string{
		{"instructions", "Help the customer."},
		{"model", "mock/main"},
		{"tools", "[http_request]"},
		{"http_allowlist", fmt.Sprintf("[%q]", e.Tools.Host)},
	} {
		if key := "\n" + usual[0] + ":"; !strings.Contains(agent, key) {
			agent += usual[0] + ": " + usual[1] + "\n"
		} else if !strings.Contains(agent, key+"\n ") {
			agent = strings.Replace(agent, key+"\n", "\n", 1)
		}
	}
	return fmt.Sprintf("kind: connection\nname: mock\nprovider: openai-compatible\nbase_url: %s\n---\nkind: agent\nname: %s%s",
		e.Model.URL, name, agent)
}

// Agent applies [Errand.Definitions].
func (e *Errand) Agent(name string, lines ...string) {
	e.t.Helper()
	e.Apply(e.Definitions(name, lines...))
}

// Output collects text. It is safe for concurrent use.
type Output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *Output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *Output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// Await waits until the output contains text.
func (o *Output) Await(t testing.TB, text string) {
	t.Helper()
	testenv.Until(t, fmt.Sprintf("the output %q", text), func() bool { return strings.Contains(o.String(), text) })
}
