package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/testenv"
)

func TestTextAndArgumentsAreStreamedRedactedByAnyNode(t *testing.T) {
	t.Parallel()
	owner := apptest.New(t, testenv.Postgres(t)).Start()
	owner.Agent("desk", "tools: [log]", "never_send: [card]")
	const card, arguments = "4111 1111 1111 1111", `{"message":"Pay with 4111 1111 1111 1111 today"}`
	long, calling, writing := strings.Repeat("Café 😀 ", 3000), modeltest.NewGate(), modeltest.NewGate()
	call := modeltest.Call("log", arguments).HeldAt(calling)
	call.Text, call.Early = long+card+" is it. ", strings.Index(arguments, "1111 today")
	owner.Model.Turns(call, modeltest.Reply{Text: "It has ", Gate: writing, Rest: "shipped."})
	id := owner.Begin("desk", "Go.")
	calling.Reached(t)
	second, third := owner.Node().Start(), owner.Node().Start() // Only now, so that neither has the run.

	plain, whole := second.Watch(id, 0), third.Stream(http.MethodGet, "/runs/"+id+"/events?arguments=true", nil)
	plain.Until(func(apptest.Frame) bool { return strings.Contains(textOf(plain.Frames, "turn/1"), " is it.") })
	assert.True(t, strings.HasPrefix(textOf(plain.Frames, "turn/1"), long))
	whole.Until(named("arguments_delta"))
	assert.Equal(t, `{"message":"Pay with `, argumentsIn(t, whole.Frames))
	calling.Release()
	readText(plain, "turn/2", "It has ")
	readText(whole, "turn/2", "It has ")
	writing.Release()

	for _, stream := range []*apptest.Stream{plain, whole} {
		frames := stream.Rest()
		assert.Equal(t, "It has shipped.", textOf(frames, "turn/2"))
		assert.Equal(t, owner.Journal(id), journaled(frames))
		for _, frame := range frames {
			assert.NotContains(t, frame.Data, "4111 1111")
		}
	}
}

func TestRatesBudgetsAndLinesHoldAcrossNodes(t *testing.T) {
	t.Parallel()
	one := apptest.New(t, testenv.Postgres(t)).Start()
	nodes := []*apptest.Errand{one, one.Node().Start()}
	one.Model.Turns(modeltest.Say("Done."))

	one.Agent("hooked", "triggers: [{webhook: {per_minute: 2}}]")
	var statuses []int
	for i := range 4 {
		statuses = append(statuses, callHook(nodes[i%2], "{}").Status)
	}
	assert.Equal(t, []int{202, 202, 429, 429}, statuses)

	one.Agent("talker", "memory: builtin")
	held := modeltest.NewGate()
	one.Model.Turns(modeltest.Say("Done.").HeldAt(held))
	var last string
	for i := range 6 {
		last = nodes[i%2].Begin("talker", fmt.Sprint(i), apptest.Object{"memory_key": "k"})
	}
	held.Release()
	one.Succeeded(one.Ended(last))
	assert.Equal(t, strings.Fields("0 1 2 3 4 5"), one.Model.Last().Texts("user"))

	one.Apply("{kind: price, name: dear, model: mock/dear, input: 0, output: 1000}")
	one.Agent("spender", "model: mock/dear", "max_tokens: 100", "budget: {per_month: 0.15}")
	one.Model.Turns(modeltest.Say(strings.Repeat("word ", 50)))
	var calls []func() *apptest.Response
	for i := range 8 {
		calls = append(calls, nodes[i%2].Go(http.MethodPost, "/agents/spender/runs", apptest.Object{"message": "Go."}))
	}
	spent, stops := 0.0, map[string]bool{}
	for _, call := range calls {
		resp := call().Expect(http.StatusOK)
		spent, stops[resp.Get("stopped_by").Str] = spent+resp.Get("usage.cost_usd").Num, true
	}
	assert.True(t, stops["budget"] && spent > 0 && spent <= 0.15, "spent %g, stopped by %v", spent, stops)

	limitConnection(one, "requests_per_minute: 1")
	one.Succeeded(one.Run("desk", "First."))
	asked := len(one.Model.Requests())
	for _, node := range nodes {
		node.Stop() // So that each has the run in turn, and has forgotten the first.
		node.Start()
		assert.False(t, node.Run("desk", "Later.", apptest.Object{"wait_seconds": 0.2}).Status.Ended())
	}
	assert.Len(t, one.Model.Requests(), asked)
}

func TestImportedKnowledgeIsOnEveryNodeAlsoIfItCameBeforeTheUpgrade(t *testing.T) {
	t.Parallel()
	one := apptest.New(t, testenv.Postgres(t))
	earlier := filepath.Join(one.Config.DataDir, "knowledge", strings.Repeat("0f", 16), "manuals")
	require.NoError(t, os.MkdirAll(earlier, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(earlier, "old.md"), []byte("Descale monthly."), 0o600))
	one.Start().Agent("old", fmt.Sprintf("knowledge: {file: %q}", earlier))
	source, name := apptest.New(t, "").Start(), strings.Repeat("n", 252)+".md"
	source.Apply(one.Definitions("new", fmt.Sprintf("knowledge: {file: %q}", source.File(name, "Open at nine."))))
	archive, _ := exported(t, source, "new")
	assert.NotContains(t, imported(t, one, archive, "--trust"), "one node")
	one.Stop()
	require.NoError(t, os.RemoveAll(one.Config.DataDir))

	other := one.Node().Start()
	other.Model.Turns(modeltest.Say("Done."))
	for agent, known := range map[string]string{"old": "Descale monthly.", "new": "Open at nine."} {
		_, files := exported(t, other, agent)
		assert.Contains(t, fmt.Sprintf("%s", files), known)
		other.Succeeded(other.Run(agent, "Hello."))
		assert.Contains(t, other.Model.Last().System(), known)
	}
}

func TestARollingUpgradeUnderLoadLosesNothing(t *testing.T) {
	t.Parallel()
	old := apptest.New(t, testenv.Postgres(t))
	server := old.Serve()
	old.Agent("desk")
	limitConnection(old, "max_concurrent: 8")
	thinking, writing := modeltest.NewGate(), modeltest.NewGate()
	old.Model.Turns(old.Tools.Post("/pay").HeldAt(thinking), modeltest.Reply{Text: "It is ", Gate: writing, Rest: "paid."})
	const callers = 20
	var calls []func() *apptest.Response
	for range callers {
		calls = append(calls, old.Go(http.MethodPost, "/agents/desk/runs", apptest.Object{"message": "Pay."}))
	}
	stream := old.Stream(http.MethodPost, "/agents/desk/runs", apptest.Object{"message": "Pay."})
	id := stream.Until(named("run_started")).Event.RunID
	testenv.Until(t, "the runs to be at work", func() bool {
		return len(old.Get("/runs?status=running&limit=100").Get("items").Array()) == callers+1 && len(old.Model.Requests()) == 8
	})
	next := old.Node().Start()

	server.Signal(syscall.SIGTERM)
	testenv.Until(t, "the drain", func() bool {
		return old.Do(http.MethodGet, old.URL+"/healthz", nil).Status == http.StatusServiceUnavailable
	})
	late := old.Begin("desk", "Pay.")
	thinking.Release()

	ids := []string{id, late}
	for _, call := range calls {
		ids = append(ids, call().Expect(http.StatusAccepted).Get("id").Str)
	}
	seen := journaled(stream.Rest())
	assert.Zero(t, server.Wait())
	resumed := next.Watch(id, seen[len(seen)-1].Seq)
	writing.Release()
	assert.Equal(t, "It is paid.", textOf(resumed.Rest(), "turn/2"))
	assert.Equal(t, next.Journal(id), append(seen, journaled(resumed.Frames)...))
	for _, id := range ids {
		assert.Equal(t, "It is paid.", next.Succeeded(next.Ended(id)))
		assert.Empty(t, apptest.Steps[*event.ModelFailed](next, id))
	}
	assert.Equal(t, len(ids), next.Tools.Count("/pay"))
	assert.Len(t, next.Model.Requests(), 2*len(ids))
}

func TestANodeWorksBesideANewerSchemaUntilThatOutgrowsIt(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, testenv.Postgres(t))
	server := e.Serve()
	e.Agent("desk")
	e.Model.Turns(modeltest.Say("Done."))
	e.Succeeded(e.Run("desk", "Go."))
	require.NoError(t, testenv.ExecPostgres(e.Config.DatabaseURL, `ALTER TABLE runs ADD COLUMN later TEXT`))
	e.Succeeded(e.Run("desk", "Go."))

	require.NoError(t, testenv.ExecPostgres(e.Config.DatabaseURL, fmt.Sprint(`UPDATE installation SET oldest_reader = `, db.Format()+1)))

	assert.Equal(t, 1, server.Wait())
	assert.Contains(t, e.Log.String(), "upgrade Errand on this node")
}

func TestASendersLimitHoldsForMessagesThatArriveAtOnce(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, testenv.Postgres(t)).Start()
	chatAgent(e, "whatsapp", "per_hour: 2")
	// While this is held, each message that has been let in waits, and none has committed.
	conn, err := e.App.DB.Conn(t.Context())
	require.NoError(t, err)
	defer func() { _ = conn.Close() }()
	_, err = conn.ExecContext(t.Context(), `BEGIN; LOCK channel_lanes`)
	require.NoError(t, err)
	var answers []func() *apptest.Response
	for i := range 5 {
		answers = append(answers, goWhatsApp(e, whatsAppText(customer, fmt.Sprint(i), "hi")))
	}
	testenv.Until(t, "all to wait", func() bool {
		var waiting int
		require.NoError(t, e.App.DB.Get(t.Context(), &waiting, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`))
		return waiting >= len(answers)
	})

	_, err = conn.ExecContext(t.Context(), `COMMIT`)

	require.NoError(t, err)
	for _, answer := range answers {
		answer().Expect(http.StatusOK)
	}
	chatsSettle(t, e)
	assert.Len(t, e.Runs(), 2)
}
