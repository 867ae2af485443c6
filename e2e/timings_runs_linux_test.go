package e2e

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
)

// runTimings are those of agents and workflows, and of the ways to start them and look at them.
func runTimings() (rows []timing) {
	for _, format := range streamFormats {
		on := func(feature string) string { return feature + " on " + format.connection }
		model := "model: " + format.connection + "/main"
		rows = append(rows,
			timing{on("turns"), viaAPI, 5, func(s *stage) { s.lookUps(s.n, 1, model) }, (*stage).run},
			timing{on("tools"), viaAPI, 10, func(s *stage) { s.lookUps(5, s.n, model) }, (*stage).run},
			timing{on("chunks"), viaAPI, 100, func(s *stage) { s.answers(s.n, model) }, (*stage).run},
		)
	}
	return append(rows, []timing{
		{"streamed chunks", viaAPI, 100, longAnswer, streamRun},
		{"never_send chunks", viaAPI, 100, func(s *stage) { s.answers(s.n, "never_send: [card, email, phone, api_key, Project Falcon]") }, streamRun},
		{"remembered exchanges", viaAPI, 10, func(s *stage) {
			s.answers(60, fmt.Sprintf("memory: {store: builtin, window: %d}", s.n))
			for range s.n {
				remember(s)
			}
		}, remember},
		{"structured items", viaAPI, 10, func(s *stage) {
			s.desk("output: {example: {orders: [{number: 1, state: shipped}], note: Done.}}")
			s.models.say(`{"orders":[` + numbered(`{"number":%d, "state":"shipped"}`, ", ", s.n) + `],"note":"Done."}`)
		}, (*stage).run},
		{"sub-agents", viaAPI, 3, func(s *stage) {
			s.Agent("clerk", "description: Knows the stock.")
			s.calls(s.n, modeltest.Call("clerk", modeltest.Args{"task": "Look."}), "tools: [{agent: clerk}]")
		}, (*stage).run},
		{"approvals", viaAPI, 2, func(s *stage) {
			s.calls(s.n, modeltest.Call("calculator", modeltest.Args{"expression": "1+1"}), "tools: [{use: calculator, approval: required}]")
		}, approveEach},
		{"attached KB", viaAPI, 500, func(s *stage) { s.answers(60) }, func(s *stage) {
			s.has(s.Succeeded(s.Run("desk", "Look.", attaching(apptest.Object{"data": picture(s.n * 1000)}))), "Done.")
		}},
		{"knowledge sections", viaAPI, 100, func(s *stage) {
			manual := s.File("manual.md", times(s.n, func(i int) string { return fmt.Sprintf("# Part %d\n\n%s\n\n", i, prose(i, 150)) }))
			s.calls(1, modeltest.Call("knowledge_search", modeltest.Args{"query": prose(1, 4)}), "tools:", "http_allowlist:", fmt.Sprintf("knowledge: [{file: %q}]", manual))
		}, (*stage).run},

		{"workflow steps", viaAPI, 10, manySteps, runWorkflow},
		{"for_each items", viaAPI, 100, func(s *stage) { s.forEach(`tool: calculator, args: {expression: "{{ $item }} * 3"}`) }, runWorkflow},
		{"agent steps", viaAPI, 10, agentSteps, runWorkflow},

		{"webhook KB", viaAPI, 10, func(s *stage) {
			s.Apply(`[{kind: secret, name: KEY, value: the-key}, {kind: workflow, name: flow, steps: [{name: Reply, respond: Done.}],
				triggers: [{webhook: {wait: true, per_minute: 1000000, ` + verifying("github") + `}}]}]`)
			s.id, s.content = hookURL(s.Errand), "["+numbered(`{"id": %7d, "title": "A typo in the README"}`, ", ", s.n*20)+"]"
		}, func(s *stage) {
			s.has(s.Post(s.id, s.content, fmt.Sprint("X-GitHub-Delivery: ", s.round), "X-Hub-Signature-256: sha256="+hexMAC("the-key", s.content)).Body, "Done.")
		}},
		{"incoming mail KB", viaAPI, 10, func(s *stage) {
			s.desk(onMail("recipient_contains: support@"))
			s.content = times(s.n*1000/78, func(i int) string { return prose(i, 11) + "\n" })
		}, func(s *stage) {
			outcome := s.Post("/mail/deliver", letter("Orders")+s.content, "Content-Type: message/rfc822").Expect(http.StatusOK)
			s.Succeeded(s.Ended(outcome.Get("triggers.0.run_id").Str))
		}},
		{"v1 messages", viaAPI, 10, func(s *stage) {
			s.answers(60)
			s.content = strings.Repeat(fmt.Sprintf(`{"role":"user","content":%q},{"role":"assistant","content":%[1]q},`, prose(0, 60)), s.n/2)
		}, func(s *stage) {
			s.has(s.Post(s.URL+"/v1/chat/completions", `{"model":"desk","stream":true,"messages":[`+s.content+`{"role":"user","content":"Report."}]}`).Body, "Done.")
		}},
		{"mcp turns", viaAPI, 5, manyTurns, func(s *stage) {
			s.has(s.mcp(`"tools/call","params":{"name":"desk","arguments":{"message":"Report."}}`), "Done.")
		}},
		{"mcp listed agents", viaAPI, 10, manyAgents, func(s *stage) { s.has(s.mcp(`"tools/list"`), "agent-1") }},

		{"chat page of messages", viaAPI, 100, longChat, func(s *stage) { s.page(s.id + "/messages") }},
		{"chat reply after messages", viaAPI, 100, longChat, chatOnce},
		{"history of runs", viaAPI, 200, manyRuns, func(s *stage) { s.page("/history?status=succeeded") }},
		{"list of runs", viaAPI, 200, manyRuns, func(s *stage) { s.page("/runs") }},
		{"dashboard of runs", viaAPI, 200, manyRuns, func(s *stage) { s.has(s.Get("/dashboard").Body, "flow") }},
		{"trace of turns", viaAPI, 5, manyTurns, func(s *stage) { s.has(s.Get("/runs/"+s.id+"/steps?limit=200").Body, "run_ended") }},
		{"eval cases", viaAPI, 10, manyCases, func(s *stage) {
			s.await("/evaluations/"+beginEvaluation(s.Errand, "suite"), "status", "passed")
		}},

		{"runs start turns", viaCLI, 5, manyTurns, func(s *stage) { s.command("Done.", "runs", "start", "desk", "Report.") }},
		{"runs start steps", viaCLI, 10, manySteps, func(s *stage) { s.command("Done.", "runs", "start", "--workflow", "flow") }},
		{"chat chunks", viaCLI, 100, longAnswer, func(s *stage) { s.command("Done.", "chat", "desk", "Report.") }},
		{"runs", viaCLI, 200, manyRuns, func(s *stage) { s.command("succeeded", "runs") }},
		{"runs show turns", viaCLI, 5, manyTurns, func(s *stage) { s.command("Done.", "runs", "show", s.id) }},
		{"eval cases", viaCLI, 10, manyCases, func(s *stage) { s.command("passed", "eval", "suite") }},
	}...)
}

// desk saves the agent that most timings run.
func (s *stage) desk(lines ...string) {
	if !strings.Contains(strings.Join(lines, ""), "model:") {
		lines = append(lines, "model: chat/main")
	}
	s.Agent("desk", append(lines, "limits: {max_turns: 100, max_tool_calls: 100}")...)
}

func (s *stage) answers(chunks int, lines ...string) {
	s.desk(lines...)
	s.models.say(prose(0, chunks-1) + "Done.")
}

// calls has the desk make a call in each of n turns, and then answer in 60 chunks. It leaves a run under s.id.
func (s *stage) calls(n int, call modeltest.Reply, lines ...string) {
	s.desk(lines...)
	s.models.script.Store(&vendorScript{calls: n, call: call, answer: prose(0, 59) + "Done."})
	s.id = s.Run("desk", "Report.").ID
	for _, finished := range apptest.Steps[*event.ToolFinished](s.Errand, s.id) {
		require.False(s.b, finished.IsError, finished.Result)
	}
}

// lookUps gives the desk tools of three parameters, of which it calls one, for 1 KB of JSON, in each turn but the last.
func (s *stage) lookUps(turns, tools int, lines ...string) {
	s.Tools.On("/orders", modeltest.Answer{Body: "[" + numbered(`{"name":"Stainless steel bracket, medium size","price":19.99,"quantity":1,"sku":"SKU-%d"}`, ",", 11) + "]"})
	s.calls(turns-1, modeltest.Call("find_0", modeltest.Args{"order": "1042"}), append(lines, "tools:"+times(tools, func(i int) string {
		return fmt.Sprintf("\n  - {name: find_%d, description: %s, url: '%s/orders', parameters: [{name: order, required: true, description: %s}, {name: limit, type: number}, note]}",
			i, prose(i, 25), s.Tools.URL, prose(i, 8))
	}))...)
	require.Equal(s.b, turns-1, s.Tools.Count("/orders"))
}

func (s *stage) run() { s.has(s.Succeeded(s.Run("desk", "Report.")), "Done.") }

func (s *stage) page(path string) { require.EqualValues(s.b, 50, s.Get(path).Get("items.#").Int()) }

func (s *stage) mcp(request string) string {
	return s.Post(s.URL+"/mcp", `{"jsonrpc":"2.0","id":1,"method":`+request+"}", "Accept: application/json, text/event-stream").Body
}

func (s *stage) forEach(step string) {
	s.Apply(fmt.Sprintf("{kind: workflow, name: flow, steps: [{name: Each, for_each: [%s], concurrency: 5, steps: [{name: Do, %s}]}, {name: Reply, respond: Done.}]}",
		numbered("%d", ", ", s.n), step))
}

func longAnswer(s *stage) { s.answers(s.n) }

func manyTurns(s *stage) { s.lookUps(s.n, 1) }

func manySteps(s *stage) {
	s.Apply("{kind: workflow, name: flow, steps: [{name: S0, set: {result: 0}}, " + times(s.n-2, func(i int) string {
		return fmt.Sprintf(`{name: S%d, tool: calculator, args: {expression: "{{ len(string($nodes.S%d)) }} + 1"}}, `, i+1, i)
	}) + "{name: Reply, respond: Done.}]}")
}

func agentSteps(s *stage) {
	s.forEach(`agent: {instructions: Help., model: chat/main}, prompt: "Order {{ $item }}"`)
}

func manyRuns(s *stage) {
	agentSteps(s)
	runWorkflow(s)
}

func manyCases(s *stage) {
	s.lookUps(2, 1)
	s.Apply("{kind: eval, name: suite, agent: desk, results: [{tool: find_0, result: Shipped.}], cases: [" +
		numbered("{name: Case %d, message: Report., expect: {contains: Done., calls: find_0}}", ", ", s.n) + "]}")
}

func longChat(s *stage) {
	s.answers(60)
	s.id = "/chats/" + s.Post("/chats", "{}").Expect(http.StatusCreated).Get("id").Str
	for range s.n {
		chatOnce(s)
	}
}

func chatOnce(s *stage) {
	sent := s.Post(s.id+"/messages", `{"agent": "desk", "text": "Report."}`).Expect(http.StatusAccepted)
	s.has(s.Get("/runs/"+sent.Get("message.run_id").Str+"/events").Body, `"succeeded"`)
}

func streamRun(s *stage) {
	s.has(s.Post("/agents/desk/runs", `{"message": "Report."}`, "Accept: text/event-stream").Body, `"succeeded"`)
}

func remember(s *stage) { s.Succeeded(s.Run("desk", prose(s.round, 20), under("customer"))) }

func runWorkflow(s *stage) { s.has(s.Post("/workflows/flow/runs", "{}").Body, `"status":"succeeded"`) }

func approveEach(s *stage) {
	decided := 0
	stream := s.Stream(http.MethodPost, "/agents/desk/runs", `{"message": "Report."}`)
	stream.Until(func(f apptest.Frame) bool {
		if opened, ok := f.Event.Data.(*event.RequestOpened); ok {
			s.id = opened.RequestID
		} else if f.Name == "run_waiting" {
			s.Decide(s.id, event.Approve)
			decided++
		}
		return f.Name == "run_ended"
	})
	require.Equal(s.b, s.n, decided)
}
