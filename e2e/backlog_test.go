package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/chat"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/testenv"
)

func TestPastTheBacklogCallersGet429ButRepeatsChatAndTriggersDoNot(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		e := apptest.New(t, url)
		e.Config.MaxBacklog = 2
		first := e.Start()
		chatAgent(e, "whatsapp", "")
		e.Agent("clerk", "triggers: [{webhook: {}}]")
		e.Agent("asker", "memory: builtin", "tools: [{use: http_request, approval: required}]")
		e.Apply("{kind: workflow, name: flow, steps: [{name: Reply, respond: ok}]}")
		e.Model.Turns(modeltest.Say("Done."))
		postWhatsApp(e, whatsAppText(customer, "seen", "Hello."))
		chatsSettle(t, e)
		e.Model.Turns(e.Tools.Post("/pay"))
		for range 4 { // The first waits for a person, and the others in line behind it.
			require.False(t, e.Run("asker", "Pay.", apptest.Object{"memory_key": "k"}).Status.Ended())
		}
		held := modeltest.NewGate()
		e.Model.Turns(modeltest.Say("Done.").HeldAt(held))
		later := apptest.Object{"message": "Go.", "wait": false}
		keyed := e.Post("/agents/clerk/runs", later, "Idempotency-Key: a").Expect(http.StatusAccepted).Get("id").Str
		callHook(e, "{}", "Idempotency-Key: a").Expect(http.StatusAccepted)
		if url != "" {
			e = e.Node().Start()
			e.App.SetPublicURL(e.URL)
		}
		whatsApp := func(id string) *apptest.Response {
			body := whatsAppText(customer, id, "Hello.")
			return e.Post(e.Get("/triggers?kind=whatsapp").Get("items.0.url").Str, body, "X-Hub-Signature-256: sha256="+hexMAC(chatKey, body))
		}

		stored := len(e.Runs())
		for way, resp := range map[string]*apptest.Response{
			"agent":    e.Post("/agents/clerk/runs", later),
			"workflow": e.Post("/workflows/flow/runs", apptest.Object{}),
			"webhook":  callHook(e, "{}"),
			"openai":   complete(e, completionOf("Go.")),
			"mcp":      e.Post(e.URL+"/mcp", rpcBody("tools/call", apptest.Object{"name": "clerk", "arguments": apptest.Object{"message": "Go."}}), acceptsBoth),
			"channel":  whatsApp("new"),
		} {
			assert.Equal(t, "429 5", fmt.Sprint(resp.Status, " ", resp.Header.Get("Retry-After")), "%s: %s", way, resp.Body)
		}
		assert.Equal(t, keyed, e.Post("/agents/clerk/runs", later, "Idempotency-Key: a").Expect(http.StatusAccepted).Get("id").Str)
		callHook(e, "{}", "Idempotency-Key: a").Expect(http.StatusAccepted)
		whatsApp("seen").Expect(http.StatusOK)
		require.Len(t, e.Runs(), stored)

		message := chat.NewMessage{Agent: "clerk", Text: "Hello."}
		flooded := newChat(e, chat.NewChat{})
		flooded.send(message)
		flooded.send(message)
		e.Post(flooded.path+"/messages", message).Expect(http.StatusTooManyRequests)
		newChat(e.User("other@example.com", principal.Member), chat.NewChat{}).send(message)

		first.Agent("filer", "triggers: [{file: {path: note.txt}}]")
		e.Do(http.MethodPut, "/documents/note.txt", "Hello.").Expect(http.StatusCreated)
		testenv.Until(t, "the trigger's run", func() bool { return e.Runs()[0].Agent == "filer" })
		backlog, err := run.Backlog(t.Context(), e.App.DB)
		require.NoError(t, err)
		assert.Equal(t, 6, backlog)

		held.Release()
		testenv.Until(t, "room for the refused message", func() bool { return whatsApp("new").Status == http.StatusOK })
		testenv.Until(t, "its run", func() bool { return e.Runs()[0].Trigger == "whatsapp" })
	})
}

func TestABusyUserStarvesNeitherChatNorOthersOnAnyNode(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, testenv.Postgres(t)).Start()
	other := e.Node().Start().User("other@example.com", principal.Member)
	limitConnection(e, "max_concurrent: 1")
	held := modeltest.NewGate()
	e.Model.Turns(modeltest.Say("Done.").HeldAt(held))
	var ids []string
	arrive := func(id string) {
		ids = append(ids, id)
		testenv.Until(t, "the run to start", func() bool { return e.Lookup(id).Status == event.Running })
	}
	for range 10 {
		arrive(e.Begin("desk", "Flood."))
		arrive(newChat(e, chat.NewChat{}).send(chat.NewMessage{Agent: "desk", Text: "Flood."}))
	}
	arrive(other.Begin("desk", "Run."))
	arrive(newChat(other, chat.NewChat{}).send(chat.NewMessage{Agent: "desk", Text: "Chat."}))
	held.Reached(t)
	require.Len(t, e.Model.Requests(), 1, "the limit is for both nodes together")

	held.Release()

	for _, id := range ids {
		e.Succeeded(e.Ended(id))
	}
	var order []string
	for _, request := range e.Model.Requests() {
		order = append(order, request.Last())
	}
	// Each node has a line of its own, with four parties in it at most.
	assert.Subset(t, order[:12], []string{"Chat.", "Run."}, order)
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(order))), 3)
}
