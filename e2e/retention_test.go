package e2e

import (
	"context"
	"crypto/rand"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/chat"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/principal"
	"errand/internal/retention"
	"errand/internal/run"
	"errand/internal/testenv"
)

const keptFor = 24 * time.Hour

// pruning is an Errand with a retention.
type pruning struct {
	*apptest.Errand
	t *testing.T
}

func newPruning(t *testing.T, url string) pruning {
	e := apptest.New(t, url)
	e.Config.Retention = retention.Period(keptFor)
	e.Model.Turns(modeltest.Say("Done."))
	return pruning{e.Start(), t}
}

func eachPruning(t *testing.T, test func(t *testing.T, p pruning)) {
	testenv.EachDatabase(t, func(t *testing.T, url string) { test(t, newPruning(t, url)) })
}

// moment returns a time that is after all that has happened, and before all that will.
func (p pruning) moment() time.Time {
	at := time.Now().Add(2 * time.Millisecond)
	testenv.Until(p.t, "the clock to move", func() bool { return time.Since(at) > 2*time.Millisecond })
	return at
}

// pruneUpTo makes the pass of one retention after a time.
func (p pruning) pruneUpTo(cutoff time.Time) {
	testenv.Until(p.t, "the tasks of ended runs", func() bool {
		return p.rows(`river_job WHERE kind = 'task' AND state <> 'completed'`) == 0
	})
	require.NoError(p.t, p.App.Pruner.Prune(p.t.Context(), cutoff.Add(keptFor)))
}

func (p pruning) prune() { p.pruneUpTo(p.moment()) }

func (p pruning) rows(from string) (n int) {
	require.NoError(p.t, p.App.DB.Get(p.t.Context(), &n, `SELECT count(*) FROM `+from))
	return n
}

func (p pruning) size(suffix string) int64 {
	info, err := os.Stat(filepath.Join(p.Config.DataDir, db.FileName+suffix))
	require.NoError(p.t, err)
	return info.Size()
}

func noise(bytes int) string {
	var text strings.Builder
	for text.Len() < bytes {
		text.WriteString(rand.Text())
	}
	return text.String()
}

func TestPruningShrinksBothFilesWithAStreamOpenAndSparesAWaitingRun(t *testing.T) {
	t.Parallel()
	p := newPruning(t, "")
	p.Agent("careful", "tools: [{use: http_request, approval: required}]")
	p.Agent("desk")
	p.Model.Turns(p.Tools.Post("/pay"), modeltest.Say("Paid."))
	waiting := p.Begin("careful", "Pay.")
	question, stream := p.Waiting(waiting)[0], p.Watch(waiting, 0)
	p.Model.Turns(modeltest.Say("Done."))
	for range 100 {
		p.Succeeded(p.Run("desk", noise(60_000)))
	}
	require.NoError(t, p.App.DB.Purge(t.Context()))
	for range 30 {
		p.Succeeded(p.Run("desk", noise(60_000)))
	}
	file, log := p.size(""), p.size("-wal")

	p.prune()

	testenv.Until(t, "both files to shrink", func() bool { return p.size("") < file/3 && p.size("-wal") < log/3 })
	require.Len(t, p.Runs(), 1)
	p.Model.Turns(p.Tools.Post("/pay"), modeltest.Say("Paid."))
	p.Decide(question.ID, event.Approve)
	frames := stream.Rest()
	assert.True(t, frames[len(frames)-1].Event.Ends())
	assert.Equal(t, "Paid.", p.Succeeded(p.Lookup(waiting)))
	p.Get("/runs/" + waiting + "/sent/3").Expect(http.StatusOK)
}

func TestAPrunedRunLeavesOnlyItsCountsAndIsSaidToBeGone(t *testing.T) {
	eachPruning(t, func(t *testing.T, p pruning) {
		u := newUndoable(t, p.Errand)
		made := u.does(modeltest.Call("entity_create", modeltest.Args{"entity": "orders", "fields": modeltest.Args{"title": "A"}}))
		u.Post(made, apptest.Object{}).Expect(http.StatusOK)
		p.Agent("careful", "tools: [{use: http_request, approval: required}]")
		p.Model.Turns(p.Tools.Post("/pay"), modeltest.Say("Paid."))
		id := p.Begin("careful", "Pay.", attaching(apptest.Object{"data": picture(100)}))
		p.Decide(p.Waiting(id)[0].ID, event.Approve)
		p.Succeeded(p.Ended(id))
		p.Model.Turns(modeltest.Say("Done."))
		flow(p.Errand, "w", "steps: [{name: Rows, for_each: [1, 2, 3], steps: [{name: Ask, agent: desk, prompt: Go.}]}]")
		p.Succeeded(runFlow(p.Errand, "w", nil))
		member := p.User("sales@example.com", principal.Member)
		counts := func() string { return p.Get("/dashboard").Get("[sessions,states,days,top_agents,spend]").Raw }
		before := counts()

		p.prune()

		assert.Equal(t, before, counts())
		assert.Empty(t, p.Runs())
		for _, table := range []string{"sessions", "events", "blobs", "requests", "approvers", "undone_runs", "changes", "pruned_changes", "pruning"} {
			assert.Zero(t, p.rows(table), table)
		}
		for _, path := range []string{"", "/events", "/steps", "/download", "/sent/3", "/undo"} {
			assert.Contains(t, p.Do(http.MethodGet, "/runs/"+id+path, nil).Expect(http.StatusGone).Body, "retention has removed", path)
		}
		for _, path := range []string{"/cancel", "/retry", "/undo", "/fork"} {
			p.Post("/runs/"+id+path, apptest.Object{}).Expect(http.StatusGone)
		}
		assert.Contains(t, p.Command("runs", "show", id).Err, "no longer kept")
		member.Do(http.MethodGet, "/runs/"+p.Run("desk", "New.").ID, nil).Expect(http.StatusNotFound)
		p.Do(http.MethodGet, "/runs/nonsense", nil).Expect(http.StatusNotFound)

		assert.NotZero(t, p.rows("prompts"))
		p.pruneUpTo(time.Now().Add(2 * time.Hour))
		assert.Zero(t, p.rows("prompts"))
	})
}

func TestAStreamEndsWhenItsRunIsPrunedUnderIt(t *testing.T) {
	t.Parallel()
	p := newPruning(t, "")
	flow(p.Errand, "w", `steps: [{name: Rows, for_each: "{{ $input }}", steps: [{name: A, set: 1}]}]`)
	id := runFlow(p.Errand, "w", make([]int, 150)).ID
	ctx, cancel := context.WithTimeout(t.Context(), testenv.Patience)
	defer cancel()

	err := p.App.Engine.Watch(ctx, id, 0, func([]event.Event) error {
		p.prune()
		return nil
	})

	assert.ErrorIs(t, err, run.ErrPruned)
}

func TestARepeatOfAPrunedRunStartsNoOther(t *testing.T) {
	eachPruning(t, func(t *testing.T, p pruning) {
		p.Agent("desk", "holding_reply: One moment.", "triggers: [{webhook: {wait: true}}, {email: {}}]")
		raw := letter("Invoice")
		hook := func() { callHook(p.Errand, `{}`, "X-GitHub-Delivery: a").Expect(http.StatusOK) }
		post := func(message string) *apptest.Response {
			return p.Post("/agents/desk/runs", apptest.Object{"message": message}, "Idempotency-Key: k")
		}
		hook()
		p.Ended(delivered(t, p.Errand, raw))
		post("Pay.").Expect(http.StatusOK)

		p.prune()

		hook()
		require.Zero(t, deliver(p.Errand, raw).Code)
		post("Pay.").Expect(http.StatusGone)
		post("Pay more.").Expect(http.StatusUnprocessableEntity)
		p.Get("/triggers").Expect(http.StatusOK)
		assert.Empty(t, p.Runs())

		p.pruneUpTo(time.Now().Add(retention.KeysHold + time.Hour))
		require.Zero(t, deliver(p.Errand, raw).Code)
		assert.Empty(t, p.Runs())
		assert.Equal(t, 1, p.rows("pruned_keys"))
		assert.NotContains(t, p.Log.String(), "level=ERROR")
	})
}

func TestWhatAnUnfinishedRunNeedsIsNotPruned(t *testing.T) {
	eachPruning(t, func(t *testing.T, p pruning) {
		const ask = `{name: Ask, agent: desk, prompt: Go.}`
		flow(p.Errand, "w", "steps: ["+payStep+", "+ask+", "+brokenStep+"]")
		first := runFlow(p.Errand, "w", nil)
		second := retryRun(p.Errand, first.ID)
		flow(p.Errand, "w", "steps: ["+payStep+", "+ask+", "+strings.Replace(ask, "Ask", "Again", 1)+", {name: Ship, tool: http_post, args: {url: API/ship}, approval: required}]")
		third := retryRun(p.Errand, second.ID)
		question, stored := p.Waiting(third.ID)[0], len(p.Runs())

		p.prune()

		require.Len(t, p.Runs(), stored)
		p.Decide(question.ID, event.Approve)
		p.Succeeded(p.Ended(third.ID))
		assert.Equal(t, 1, p.Tools.Count("/pay"))
		p.prune()
		assert.Empty(t, p.Runs())
	})
}

func TestAConversationInUseKeepsItsMemoryAndAnUnusedChatGoes(t *testing.T) {
	eachPruning(t, func(t *testing.T, p pruning) {
		p.Agent("desk", "memory: builtin")
		key := apptest.Object{"memory_key": "ann"}
		p.Succeeded(p.Run("desk", "Look.", key, attaching(apptest.Object{"data": picture(100)})))
		used, unused := newChat(p.Errand, chat.NewChat{}), newChat(p.Errand, chat.NewChat{})
		used.say("desk", "One.")
		unused.say("desk", "Hello.")
		cutoff := p.moment()
		used.say("desk", "Two.")

		p.pruneUpTo(cutoff)

		require.Len(t, p.Runs(), 1)
		p.Do(http.MethodGet, unused.path, nil).Expect(http.StatusNotFound)
		assert.Equal(t, `["message","erased"]`, p.Get(used.path+"/messages").Get("items.#.kind").Raw)
		assert.Equal(t, []string{"One.", "Two.", "Three."}, used.say("desk", "Three.").Texts("user"))
		p.Succeeded(p.Run("desk", "And now?", key))
		assert.Contains(t, p.Model.Last().Body, "data:image/png")

		p.pruneUpTo(time.Now().Add(31 * 24 * time.Hour))
		assert.Zero(t, p.rows("blobs"))
	})
}

func TestAnUndoWorksAfterARecordsOlderHistoryIsPruned(t *testing.T) {
	eachPruning(t, func(t *testing.T, p pruning) {
		u := newUndoable(t, p.Errand)
		id := u.order(`{"title": "A"}`)
		before, cutoff := u.state(), p.moment()
		undo := u.does(modeltest.Call("entity_delete", modeltest.Args{"entity": "orders", "id": id}))

		p.pruneUpTo(cutoff)

		require.Equal(t, 1, p.rows("changes"))
		u.Post(undo, apptest.Object{}).Expect(http.StatusOK)
		assert.Equal(t, before, u.state())
		assert.EqualValues(t, 3, u.Get("/records/orders/"+id).Get("version").Int())
	})
}

func TestADeletedDocumentGivesItsSpaceBackWithNoRetention(t *testing.T) {
	t.Parallel()
	p := pruning{apptest.New(t, "").Start(), t}
	id := p.Do(http.MethodPut, "/documents/big.png", string(picture(6<<20))).Get("id").Str
	require.NoError(t, p.App.DB.Purge(t.Context()))
	file := p.size("")
	require.Less(t, p.Do(http.MethodDelete, "/files/"+id, nil).Status, 300)

	for _, later := range []time.Duration{100 * 24 * time.Hour, 101 * 24 * time.Hour} {
		require.NoError(t, p.App.Documents.Sweep(t.Context(), time.Now().Add(later)))
	}
	require.NoError(t, p.App.Pruner.Tend(t.Context(), time.Now()))

	testenv.Until(t, "both files to shrink", func() bool { return p.size("")+p.size("-wal") < file/3 })
}

func TestServeRefusesARetentionThatIsASlip(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	e.Env["ERRAND_RETENTION"] = "90"

	assert.Contains(t, e.Command("serve", "--data", e.Config.DataDir, "--listen", "127.0.0.1:0").Err, "ERRAND_RETENTION: the number has no unit; for days, write 90d")
}

func TestEveryStoredDatabaseCanShrink(t *testing.T) {
	files, err := filepath.Glob("testdata/format-*/" + db.FileName)
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, name := range files {
		file, err := os.ReadFile(name)
		require.NoError(t, err)
		assert.Equal(t, []byte{0, 0, 0, 1}, file[64:68], "the header of %s says whether vacuum is incremental", name)
	}
}
