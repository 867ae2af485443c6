package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"errand/internal/apptest"
	"errand/internal/model/modeltest"
	"errand/internal/run"
	"errand/internal/testenv"
)

// trialBacklog stands in for the default, which takes minutes to reach.
const trialBacklog = 1000

// countTrials are those that take a series of requests, or an outside server.
func (p *prober) countTrials() []limitTrial {
	repeat := strings.Repeat
	logs := func(n int) []modeltest.Reply {
		return slices.Repeat([]modeltest.Reply{modeltest.Call("log", object{"message": "a"})}, n)
	}
	remember := func(from, upTo, length int) reply {
		var calls []modeltest.Reply
		for i := from; i < upTo; i++ {
			calls = append(calls, modeltest.Call("fact_remember", object{"topic": fmt.Sprintf("%04d", i), "fact": filler(length - 4)}))
		}
		return p.toldOf(p.converse([]string{"memory: builtin", "tools: [fact_remember]", "limits: {max_tool_calls: 1000}"}, modeltest.Together(calls...)))
	}
	// hops serves a chain of n answers, each of which names the next.
	hops := func(n int, answer func(w http.ResponseWriter, r *http.Request, next int)) string {
		return serviceAt(p.t, func(w http.ResponseWriter, r *http.Request) {
			at, _ := strconv.Atoi(r.FormValue("after_id")) // The first request has none.
			answer(w, r, (at+1)%n)
		})
	}
	sql := func(query string) reply {
		d := newShopDatabase(p.t, "CREATE TABLE orders (id int)")
		p.Apply(fmt.Sprintf("[{kind: secret, name: DB, value: %s, hosts: 127.0.0.1}, {kind: connector, name: shop, postgres: {url: %q, password: DB}, actions: [{name: a, description: A., sql: %q}]}]",
			databasePassword, d.url+"?sslmode=disable", query))
		answer := p.perform("{name: a, tool: shop/a}", nil)
		answer.Body = cmp.Or(answer.Get("error").Str, regexp.MustCompile(`Only the first[^"]*`).FindString(answer.Body))
		return answer
	}
	// mailIn offers n mails of one sender to a trigger that replies, and returns what its user is told.
	mailIn := func(n int, header string) reply {
		name := p.fresh()
		p.triggerOf(name, onMail("reply: send, recipient_contains: "+name))
		for range n {
			p.Post("/mail/deliver", letter("Hi", "From: "+name+"@example.org", "To: "+name+"@example.com", header), "Content-Type: message/rfc822").Expect(http.StatusOK)
		}
		return p.inboxOnceIdle()
	}
	guess := func(who func(i int) (address, source int)) sender {
		return func(n int) reply {
			name := p.fresh()
			return repeatedly(n, func(i int) reply {
				address, source := who(i)
				// The source is only named in a header.
				return signInAs(p.Errand, fmt.Sprint(name, address, "@example.com"), "a wrong password", fmt.Sprintf("X-Forwarded-For: 2001:db8:%x:%x::1", p.names, source))
			})
		}
	}

	return []limitTrial{
		{"Form on an approval's page", cheap, func(n int) reply {
			approver, sent := p.newcomer().Me.Email, len(p.smtp.Messages())
			p.perform("{name: a, approval: {message: Go on., approvers: '"+approver+"'}}", nil)
			for !slices.Contains(p.smtp.Await(sent + 1)[sent].To, approver) {
				sent++
			}
			page := p.announce(p.URL + approvalLink(p.t, p.smtp.Messages()[sent]))(n)
			_, page.Body, _ = strings.Cut(page.Body, "</style>")
			return page
		}},
		{"Large bodies that arrive or wait at a node", costly, func(n int) reply {
			// All but the last stall before their end.
			const each = 62 << 20
			for ; n > each; n -= each {
				defer stall(p.t, p.Errand, "/api/v1/agents/desk/runs", each)()
			}
			return p.Post("/agents/desk/runs", paddedTo(n+n%2*16<<20, runBody)) // The sockets may still hold some.
		}},
		{"Turns", cheap, func(n int) reply {
			return p.converse([]string{"tools: [log]", "limits: {max_tool_calls: 99}"}, logs(n)...)
		}},
		{"Tool calls", cheap, func(n int) reply { return p.converse([]string{"tools: [log]"}, modeltest.Together(logs(n)...)) }},
		{"Levels of sub-agents", cheap, func(n int) reply {
			p.Agent(fmt.Sprint("level", n), "tools: [log]")
			for i := n - 1; i >= 0; i-- {
				p.Agent(fmt.Sprint("level", i), fmt.Sprintf("tools: [{agent: level%d}]", i+1))
			}
			defer p.Model.Turns(stillHere)
			p.Model.Play(func(r *modeltest.Request) modeltest.Reply {
				if to := r.ToolNames()[0]; to != "log" {
					return relay(to)(r)
				}
				return stillHere
			})
			return p.Post("/agents/level0/runs", runBody)
		}},
		{"Changes in one undo", costly, func(n int) reply {
			return p.Post("/runs/"+p.each(n, "tool: entity_create, args: {entity: notes, fields: {text: a}}").Get("id").Str+"/undo", nil)
		}},
		{"Model's stream", costly, func(n int) reply {
			p.Apply("{kind: connection, name: wordy, provider: openai-compatible, base_url: '" + p.Tools.URL + "/" + p.fresh() + "'}")
			p.Tools.On(fmt.Sprintf("/n%dx/chat/completions", p.names), modeltest.Answer{ContentType: "text/event-stream", Body: repeat(":"+filler(1021)+"\n\n", n>>10) +
				`data: {"choices": [{"delta": {"content": "Hi"}, "finish_reason": "stop"}]}` + "\n\ndata: [DONE]\n\n"})
			return p.converse([]string{"model: wordy/main"})
		}},
		{"Pages of a list of models", cheap, func(n int) reply {
			p.Apply("{kind: connection, name: paged, provider: anthropic, api_key: sk-test, base_url: '" + hops(n, func(w http.ResponseWriter, _ *http.Request, next int) {
				_ = json.NewEncoder(w).Encode(object{"data": []object{{"id": strconv.Itoa(next)}}, "has_more": next > 0, "last_id": strconv.Itoa(next)})
			}) + "/v1'}")
			defer p.Do(http.MethodDelete, "/connections/paged", nil)
			return p.Do(http.MethodGet, "/connections/paged/models", nil)
		}},
		{"Records of an `entity_query` step", cheap, p.call("entity_query", func(n int) string { return fmt.Sprint("entity: notes, limit: ", n) })},
		{"Levels of agents and workflows below one", cheap, func(n int) reply {
			p.Apply(fmt.Sprintf("{kind: workflow, name: below%d, steps: [{name: a, set: {a: 1}}]}", n))
			for i := n - 1; i >= 0; i-- {
				p.Apply(fmt.Sprintf("{kind: workflow, name: below%d, steps: [{name: a, workflow: below%d}]}", i, i+1))
			}
			return p.Post("/workflows/below0/runs", object{})
		}},

		{"Triggers that set each other off in a row", cheap, func(n int) reply {
			name := p.fresh()
			for i := range n {
				p.Apply(fmt.Sprintf("{kind: workflow, name: %s%d, triggers: [{file: {folder: %[1]s%[2]d}}], steps: [{name: a, tool: document_create, args: {path: %[1]s%[3]d/a.md, text: a}}]}", name, i, i+1))
			}
			putDocument(p.Errand, name+"0/a.md", "a")
			var problem string
			testenv.Until(p.t, "the chain to end", func() bool {
				problem = p.Get("/triggers?limit=200").Get(fmt.Sprintf(`items.#(workflow=="%s%d").problem`, name, n-1)).Str
				return problem != "" || p.Do(http.MethodGet, fmt.Sprintf("/documents/%s%d/a.md", name, n), nil).Status == http.StatusOK
			})
			return &apptest.Response{Body: problem}
		}},
		{"Webhook's runs in a minute, on all nodes", costly, func(n int) reply {
			defer p.inboxOnceIdle()
			hook := p.triggerOf(p.fresh(), "triggers: [{webhook: {}}]")
			// The allowance comes back bit by bit while it is used.
			return repeatedly(n+n%2*n, func(int) reply { return p.Post(hook, "{}") })
		}},
		{"Body from a chat app", cheap, func(n int) reply {
			return p.announce(p.triggerOf("chatter", chatTrigger("whatsapp", p.Tools.URL, "")))(n)
		}},
		{"Messages of one sender in an hour", costly, func(n int) reply {
			hook := p.triggerOf("chatter", chatTrigger("whatsapp", p.Tools.URL, ""))
			for i := range n {
				body := whatsAppText(fmt.Sprint("447700900", n), fmt.Sprint(n, "-", i), "Hi")
				p.Post(hook, body, "X-Hub-Signature-256: sha256="+hexMAC(chatKey, body)).Expect(http.StatusOK)
			}
			return p.inboxOnceIdle()
		}},
		{"Messages that a reply is split into", cheap, func(n int) reply {
			p.Apply("{kind: workflow, name: tell, " + chatTrigger("whatsapp", p.Tools.URL, "active: false") +
				", steps: [{name: a, tool: send_whatsapp, args: {to: '" + customer + "', text: '{{ $input }}'}}]}")
			return p.Post("/workflows/tell/runs", object{"input": repeat(filler(4000)+"\n\n", n)})
		}},
		{"Replies in 24 hours", cheap, func(n int) reply { return mailIn(n, "References: <first@example.org>") }},
		{"Replies in 24 hours#2", costly, func(n int) reply { return mailIn(n, "X-Note: a") }},

		{"Redirects", cheap, func(n int) reply {
			chain := hops(n+1, func(w http.ResponseWriter, r *http.Request, next int) {
				if next > 0 {
					http.Redirect(w, r, fmt.Sprint("/?after_id=", next), http.StatusFound)
				}
			})
			p.Apply("{kind: workflow, name: follow, http_allowlist: ['" + path.Base(chain) + "'], steps: [{name: a, tool: http_get, args: {url: '" + chain + "'}}]}")
			return p.Post("/workflows/follow/runs", object{})
		}},
		{"Pages of an MCP server's list of tools", cheap, func(n int) reply {
			server := newToolServer(true)
			for i := range 2 * n { // It lists two on a page.
				server.add(sdk.Tool{Name: fmt.Sprint("t", i)}, nil)
			}
			p.Apply("{kind: connector, name: lengthy, mcp: '" + serviceAt(p.t, server.ServeHTTP) + "'}")
			return p.Post("/connectors/lengthy/discover", object{})
		}},
		{"Rows of an SQL result", costly, func(n int) reply { return sql(fmt.Sprintf("SELECT generate_series(1, %d) AS n", n)) }},
		{"SQL result", costly, func(n int) reply {
			return sql(fmt.Sprintf("SELECT repeat('a', %d) AS a FROM generate_series(1, 8)", n/8))
		}},
		{"Row of an SQL result", costly, func(n int) reply { return sql(fmt.Sprintf("SELECT repeat('a', %d) AS a", n+1024)) }},

		{"Records exported as XLSX", costly | pastOnly, func(n int) reply {
			p.Apply("{kind: entity, name: many, fields: [text]}")
			progress := "/imports/" + p.Post("/records/many/imports", "text\n"+repeat("a\n", n), "Content-Type: text/csv").Expect(http.StatusAccepted).Get("id").Str
			for done := int64(0); done < int64(n); done = p.Get(progress).Get("created").Int() {
				testenv.Until(p.t, "the import to go on", func() bool { return p.Get(progress).Get("created").Int() > done })
			}
			return p.Do(http.MethodGet, "/records/many/export?format=xlsx", nil)
		}},
		{"Documents moved, copied or deleted in one call", costly, func(n int) reply {
			first, _, _ := strings.Cut(p.files(n-1, "bin", "x"), ",")
			return p.Post("/files/"+p.Get("/documents/"+path.Dir(first)+"?as=info").Get("id").Str+"/copy", object{"name": p.fresh()})
		}},
		{"Scratch files of a run", costly, func(n int) reply {
			return p.each(n, "tool: scratch_write, args: {path: '{{ $item }}.txt', content: a}")
		}},
		{"Files and folders in a chat", cheap, func(n int) reply {
			chat, files := p.Post("/chats", object{}).Get("id").Str, strings.Split(p.files(n, "bin", "x"), ",")
			return repeatedly(n, func(i int) reply { return p.Post("/chats/"+chat+"/items", object{"document": files[i]}) })
		}},
		{"Schedules that one user makes from chats", cheap, func(n int) reply {
			user, name := p.newcomer(), p.fresh()
			user.Apply("{kind: agent, name: " + name + ", model: mock/main, instructions: Help.}")
			return repeatedly(n, func(i int) reply {
				return user.Post("/chats/schedules", object{"name": fmt.Sprint("s", i), "agent": name, "message": "Go.", "cron": "0 0 29 2 *"})
			})
		}},
		{"Facts of a memory key", costly, func(n int) reply {
			p.fresh()
			remember(1, n, 5)
			return remember(0, 1, 5)
		}},
		{"Facts of a memory key#2", cheap, func(n int) reply {
			p.fresh()
			return remember(0, 1, n)
		}},
		{"Tries of an evaluation", cheap | pastOnly, func(n int) reply {
			p.Apply("{kind: eval, name: long, agent: desk, repeat: 100, cases: [" + numbered("{name: c%d, message: Hi, expect: {contains: a}}", ",", n/100+1) + "]}")
			return p.Post("/evals/long/evaluations", object{})
		}},

		{"Wrong passwords in 15 minutes, for one address from one source", costly, guess(func(int) (int, int) { return 0, 0 })},
		{"The same for one address", costly, guess(func(i int) (int, int) { return 0, i })},
		{"The same from one source: an IPv4 address or an IPv6 /64", costly, guess(func(i int) (int, int) { return i, 0 })},
		{"Tokens of a user", cheap, func(n int) reply {
			user := p.newcomer() // Who has one already.
			return repeatedly(n-1, func(i int) reply { return user.Post("/users/me/tokens", object{"name": fmt.Sprint("t", i)}) })
		}},
		{"Runs that are queued or running, on all nodes", costly | pastOnly, func(n int) reply {
			held := modeltest.NewGate()
			p.Model.Turns(stillHere.HeldAt(held))
			defer p.inboxOnceIdle()
			defer held.Release()
			// One more than the table's value is one more than trialBacklog, if the table has the default.
			return repeatedly(trialBacklog+n-run.DefaultMaxBacklog, func(int) reply { return p.Post("/agents/desk/runs", object{"message": "Hi", "wait": false}) })
		}},
	}
}

// inboxOnceIdle returns the notifications that tell of a limit, once no run is at work.
func (p *prober) inboxOnceIdle() reply {
	testenv.Until(p.t, "the runs to end", func() bool {
		return p.Get("/runs?limit=1&status=queued").Get("items.#").Int()+p.Get("/runs?limit=1&status=running").Get("items.#").Int() == 0
	})
	return &apptest.Response{Body: p.Get("/notifications?limit=200").Get(`items.#(body%"*raise that limit*")#.body`).Raw}
}
