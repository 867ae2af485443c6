package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/run"
	"errand/internal/testenv"
)

func handTo(agent string) modeltest.Reply {
	return modeltest.Call(agent, modeltest.Args{"task": "Over to " + agent + "."})
}

// relay delegates, and then answers with the result.
func relay(to string) modeltest.Script {
	return func(r *modeltest.Request) modeltest.Reply {
		return modeltest.Turns(handTo(to), modeltest.Say(to+" says: "+r.Last()))(r)
	}
}

// chainOfCommand has boss delegate to manager, and manager to a clerk with the given
// script and lines.
func chainOfCommand(e *apptest.Errand, clerk modeltest.Script, lines ...string) {
	e.Agent("clerk", append(lines, "model: mock/clerk")...)
	e.Agent("manager", "model: mock/manager", "tools: [{agent: clerk}]")
	e.Agent("boss", "model: mock/boss", "tools: [{agent: manager}]")
	e.Model.Play(modeltest.ByModel(map[string]modeltest.Script{"boss": relay("manager"), "manager": relay("clerk"), "clerk": clerk}))
}

func childOf(t *testing.T, e *apptest.Errand, runID string) *run.Run {
	t.Helper()
	children := apptest.Items[*run.Run](e, "/runs?parent_id="+runID)
	require.Len(t, children, 1)
	return children[0]
}

func TestASubAgentSeesOnlyItsTaskAndAnswersItsParent(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		e.Agent("clerk", "model: mock/clerk", "description: Knows the stock.", "memory: builtin", "output: {example: {count: 1}}")
		e.Agent("boss", "memory: builtin", "tools: [{agent: clerk}]")
		ask := modeltest.Call("clerk", modeltest.Args{"task": "Count.", "input": modeltest.Args{"item": "kettle"}})
		e.Model.Play(modeltest.ByModel(map[string]modeltest.Script{
			"main":  modeltest.Turns(modeltest.Together(ask, ask), modeltest.Say("Four.")),
			"clerk": modeltest.Turns(modeltest.Say(`Here: {"count": 4}`)),
		}))

		r := e.Run("boss", "How many?", under("ann"))

		assert.Equal(t, "Four.", e.Succeeded(r))
		requests := e.Model.Requests()
		require.Len(t, requests, 4)
		assert.Contains(t, requests[0].Tools[0].Function.Description, "Knows the stock.")
		assert.Equal(t, []string{"Count.\n\nInput:\n" + `{"item":"kettle"}`}, requests[2].Texts("user"))
		assert.Equal(t, []string{`{"count":4}`, `{"count":4}`}, requests[3].Results())
		children := apptest.Items[*run.Run](e, "/runs?parent_id="+r.ID)
		require.Len(t, children, 2)
		assert.Equal(t, []string{"agent", r.SessionID}, []string{children[0].Trigger, children[0].SessionID})
	})
}

func TestASubAgentActsForItsParentsCustomerAndItsWaitIsNotified(t *testing.T) {
	e := onSQLite(t)
	chainOfCommand(e, modeltest.Turns(modeltest.Call("refund", modeltest.Args{})),
		fmt.Sprintf("tools: [{name: refund, url: %q, fixed: {customer: '{{ $memory_key }}'}, approval: required}]", e.Tools.URL+"/refund"))
	e.Agent("boss", "model: mock/boss", "tools: [{agent: manager}]", "memory: builtin", "notification_webhook_url: "+e.Tools.URL+"/events")

	id := e.Begin("boss", "Refund me.", under("ann"))

	assert.JSONEq(t, `{"customer":"ann"}`, string(e.Waiting(id)[0].Arguments))
	notices := awaitHits(t, e, "/events", 2)
	assert.Contains(t, notices[0].Body+notices[1].Body, `"type":"run_waiting"`)
}

func TestAnAgentWithoutMemoryReadsItsMemoryKeyAndRemembersNothing(t *testing.T) {
	e := onSQLite(t)
	e.Agent("desk", fmt.Sprintf("tools: [{name: refund, url: %q, fixed: {customer: '{{ $memory_key }}'}, approval: required}]", e.Tools.URL+"/refund"))
	e.Model.Play(modeltest.Turns(modeltest.Call("refund", modeltest.Args{})))

	first, second := e.Run("desk", "Refund me.", under("ann")), e.Run("desk", "Refund me.", under("ann"))

	assert.JSONEq(t, `{"customer":"ann"}`, string(e.Waiting(first.ID)[0].Arguments))
	assert.NotEqual(t, first.SessionID, second.SessionID)
}

func TestDelegationStopsAtTheDepthLimit(t *testing.T) {
	e := onSQLite(t)
	e.Agent("deputy", "model: mock/deputy", "tools: [{agent: deputy}]", "limits: {max_depth: 10}")
	e.Agent("boss", "tools: [{agent: deputy}]", "limits: {max_depth: 2}")
	e.Model.Play(relay("deputy"))

	assert.Regexp(t, "^(deputy says: ){3}.*only 2 deep", e.Succeeded(e.Run("boss", "Start.")))
	assert.Len(t, e.Runs(), 3)
}

func TestAChildWithoutAnAnswerIsAToolError(t *testing.T) {
	e := onSQLite(t)
	chainOfCommand(e, untilToolsRunOut(e.Tools.Get("/read")), "limits: {max_turns: 1}")
	r := e.Run("manager", "Start.")
	assert.Regexp(t, "(?s)status is limited.*limits.max_turns.*may be incomplete: I got halfway", e.Succeeded(r))
	assert.True(t, apptest.Steps[*event.ToolFinished](e, r.ID)[0].IsError)

	e.Agent("clerk", "active: false")
	assert.Contains(t, e.Succeeded(e.Run("manager", "Start.")), `"clerk" is not active`)
}

func TestApprovalsDeepDownHoldEveryAncestorAcrossARestart(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		chainOfCommand(e, modeltest.Turns(modeltest.Together(e.Tools.Post("/pay"), e.Tools.Post("/pay")), modeltest.Say("Paid twice.")),
			"tools: [{use: http_request, approval: required}]")
		boss := e.Run("boss", "Pay.")
		require.Equal(t, event.Waiting, boss.Status)
		questions := e.Waiting(boss.ID)
		require.Len(t, questions, 2)
		assert.Equal(t, []string{"clerk", "http_request"}, []string{questions[0].Agent, questions[0].Tool})
		assert.Len(t, e.Get("/runs?status=waiting").Get("items").Array(), 3)

		e.Restart()
		e.Decide(questions[0].ID, event.Approve)
		assert.Equal(t, questions[1:], e.Waiting(boss.ID))
		assert.Equal(t, 1, e.Tools.Count("/pay"))
		assert.Len(t, e.Model.Requests(), 3)

		e.Restart()
		e.Decide(questions[1].ID, event.Approve)
		assert.Equal(t, "manager says: clerk says: Paid twice.", e.Succeeded(e.Ended(boss.ID)))
		assert.Equal(t, 2, e.Tools.Count("/pay"))
		assertUsage(t, e, e.Lookup(boss.ID))
	})
}

func TestCancelReachesEveryDescendant(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		held := modeltest.NewGate()
		e.Tools.On("/slow", modeltest.Answer{Gate: held})
		for _, reply := range []modeltest.Reply{
			modeltest.Say("Well").HeldAt(held), e.Tools.Post("/slow"), modeltest.Call("gated", modeltest.Args{"url": e.Tools.URL + "/never"}),
		} {
			chainOfCommand(e, modeltest.Turns(reply), "tools: [{use: http_request, timeout: 1h}, {use: http_post, name: gated, approval: required}]")
			id := e.Begin("boss", "Start.")
			if len(reply.Calls) > 0 && reply.Calls[0].Name == "gated" {
				e.Waiting(id)
			} else {
				held.Reached(t)
			}
			assertStopped(t, e.Cancel(id), event.Cancelled, event.StopCancelled)
		}
		held.Abandoned(t)
		held.Abandoned(t)
		assert.Len(t, e.Get("/runs?status=cancelled").Get("items").Array(), 9)
		assert.Empty(t, e.Get("/approvals").Get("items").Array())
		e.Stop()
		assert.Len(t, e.Model.Requests(), 9)
		assert.Zero(t, e.Tools.Count("/never"))
	})
}

func TestCancellingAChildLeavesItsParentToGoOn(t *testing.T) {
	e := onSQLite(t)
	held := modeltest.NewGate()
	chainOfCommand(e, modeltest.Turns(modeltest.Say("Well").HeldAt(held)))
	id := e.Begin("manager", "Start.")
	held.Reached(t)

	e.Cancel(childOf(t, e, id).ID)

	assert.Contains(t, e.Succeeded(e.Ended(id)), "status is cancelled")
}

func TestAKillStartsNoChildTwice(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		e := apptest.New(t, url)
		server := e.Serve()
		held := modeltest.NewGate()
		chainOfCommand(e, modeltest.Turns(e.Tools.Post("/pay"), modeltest.Say("Paid.").HeldAt(held)))
		id := e.Begin("boss", "Pay.")
		held.Reached(t)

		server.Kill()
		held.Release()
		e.Serve()

		assert.Equal(t, "manager says: clerk says: Paid.", e.Succeeded(e.Ended(id)))
		assert.Len(t, e.Runs(), 3)
		assert.Equal(t, 1, e.Tools.Count("/pay"))
		assertProblem(t, e.Do(http.MethodDelete, "/agents/clerk", nil), http.StatusConflict, "a sub-agent is in use")
	})
}
