package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"errand/internal/apptest"
	"errand/internal/model/modeltest"
)

// sizeTrials are those that one request settles.
func (p *prober) sizeTrials() []limitTrial {
	hook, chat := hookURL(p.Errand), p.Post("/chats", object{}).Get("id").Str
	repeat := strings.Repeat
	flow := func(i int, value string) string {
		return fmt.Sprintf("{kind: workflow, name: w%d, steps: [{name: a, set: {a: %s}}]}\n", i, value)
	}
	aliased := func(value string, times int) string { return "[&a " + value + repeat(", *a", times) + "]" }
	email := func(args func(n int) string) sender {
		return p.call("send_email", func(n int) string { return "<<: {to: [billing@example.com], subject: a, body: a}, " + args(n) })
	}

	return []limitTrial{
		{"URL and headers", cheap, func(n int) reply { return p.Do(http.MethodGet, "/agents", nil, "X-Note: "+filler(n)) }},
		{"Body, unless named below", cheap, p.announce("/chats")},
		{"Body that signs in", cheap, p.announce("/sign-in")},
		{"Body that starts a run", cheap, p.announce("/agents/desk/runs")},
		{"Body of a chat completion", cheap, p.announce(p.URL + "/v1/chat/completions")},
		{"Body of a chat message", cheap, p.announce("/chats/" + chat + "/messages")},
		{"Body of an MCP request", cheap, p.announce(p.URL + "/mcp")},
		{"Body that holds definitions", cheap, p.announce("/apply")},
		{"Body that holds an OpenAPI description", cheap, p.announce("/openapi-import")},
		{"Nesting of a JSON body", cheap, p.start(func(n int) any { return `{"input": ` + within("", n-1) + "}" })},
		{"Values in a JSON body", cheap, p.start(func(n int) any { return `{"attachments": [0` + repeat(",0", n-3) + "]}" })},
		{"Items on a page of a list", cheap, func(n int) reply { return p.Do(http.MethodGet, fmt.Sprint("/runs?limit=", n), nil) }},
		{"`wait_seconds`", cheap, p.start(func(n int) any { return object{"message": "Hi", "wait_seconds": n} })},
		{"Characters of an `Idempotency-Key`", cheap, func(n int) reply { return p.Post("/agents/desk/runs", runBody, "Idempotency-Key: "+filler(n)) }},

		{"Message and input", costly, p.start(func(n int) any { return object{"message": filler(n)} })},
		{"Attachments of a run", cheap, p.start(func(n int) any {
			return `{"attachments": [` + numbered(`{"name": "%d.txt", "data": "YQ=="}`, ",", n) + "]}"
		})},
		{"Attachment", costly, p.start(func(n int) any { return object{"attachments": []object{{"name": "a.txt", "data": []byte(filler(n))}}} })},
		{"Characters of a `memory_key`", cheap, p.start(func(n int) any { return object{"message": "Hi", "memory_key": filler(n)} })},

		{"Model's reply", costly, func(n int) reply { return p.converse(nil, modeltest.Say(filler(n))) }},
		{"Calls and blocks in a reply", costly, func(n int) reply {
			return p.converse(nil, modeltest.Together(slices.Repeat([]modeltest.Reply{modeltest.Call("none", object{})}, n)...))
		}},

		{"Definition file", cheap, p.define(func(n int) string { return "#" + filler(n) })},
		{"File that holds a connector or an eval", costly, p.define(func(n int) string { return "kind: eval\n#" + filler(n) })},
		{"Commas, colons, brackets and dashes in a file", cheap, p.define(func(n int) string { return "kind: eval\ncases: [" + repeat("0,", n) + "]" })},
		{"Nesting of a definition", cheap, p.define(func(n int) string { return within("0", n) })},
		{"Bytes of a key", cheap, p.define(func(n int) string { return filler(n) + ": 1" })},
		{"What a file's YAML aliases add", cheap, p.define(func(n int) string { return flow(0, aliased(filler(n/64-7), 64)) })},
		{"What a file takes in with `from_file`", cheap, p.post("/apply", func(n int) any {
			content := []byte("{kind: agent, name: a, model: mock/main, instructions: {from_file: a.files/a.md}}")
			return object{"dry_run": true, "files": []object{{"name": "a.yaml", "content": content, "beside": object{"a.files/a.md": []byte(filler(n))}}}}
		})},
		{"Definitions saved together", cheap, p.unpack(func(n int) (int, func(int) string) {
			return n/5000 + 1, func(i int) string {
				return numbered(fmt.Sprintf("{kind: agent, name: a%d_%%d, instructions: Help., model: mock/main}\n", i), "---\n", min(5000, n-i*5000))
			}
		})},
		{"Values saved together", cheap, p.unpack(func(n int) (int, func(int) string) {
			return n/20_000 + n%2, func(i int) string { return flow(i, aliased("["+repeat("0,", 198)+"0]", 99)) }
		})},
		{"Text saved together", costly, p.unpack(func(n int) (int, func(int) string) {
			return n>>20 + n%2, func(i int) string { return flow(i, aliased(filler(1<<15-100), 31)) }
		})},
		{"Avatar", cheap, p.agent(func(n int) string { return "identity: {avatar: 'data:image/png;base64," + filler(n-22) + "'}" })},
		{"Model's API key", cheap, p.define(func(n int) string {
			return "{kind: connection, name: c, provider: openai-compatible, base_url: '" + p.Tools.URL + "/v1', api_key: " + filler(n) + "}"
		})},
		{"Nesting of an answer's example", cheap, p.agent(func(n int) string { return "output: {example: {a: " + within("1", n-1) + "}}" })},
		{"Bytes of a `never_send` value", cheap, p.agent(func(n int) string { return "never_send: [" + filler(n) + "]" })},
		{"Characters of a cron rule", cheap, p.agent(func(n int) string {
			return "triggers: [{schedule: {instruction: Go., cron: '0 9 * *" + repeat(" ", n-8) + "*'}}]"
		})},
		{"Archive", cheap, p.announce("/import")},
		{"Archive, unpacked", costly, p.unpack(func(n int) (int, func(int) string) {
			return 128, func(int) string { return repeat("- a: b\n", n/128/7+1) }
		})},
		{"Files in an archive", cheap, p.unpack(func(n int) (int, func(int) string) { return n, func(i int) string { return flow(i, "1") } })},

		{"Template or value", cheap, p.evaluate(func(n int) (string, any) { return filler(n), nil })},
		{"Bytes of an expression", cheap, p.evaluate(func(n int) (string, any) { return "{{$input+'" + filler(n-9) + "'}}", "" })},
		{"Nesting of an expression", cheap, p.evaluate(func(n int) (string, any) { return "{{" + within("$input", n) + "}}", "" })},
		{"Expression's result", cheap, p.evaluate(func(n int) (string, any) { return repeat("{{$input}}", 64), filler(n/64 + 1) })},
		{"Steps of one rendering", cheap, p.evaluate(func(n int) (string, any) {
			return "{{ count($input.times, $input.text contains 'b') }}", object{"times": upTo(n/32_000 + n%2), "text": filler(32 * 31_900)}
		})},
		{"Digits of a number", cheap, p.evaluate(func(n int) (string, any) { return "{{ number($input) * 10 }}", "1" + repeat("0", n-1) })},
		{"Characters of a number in a tool's arguments or an answer, and its exponent", cheap, func(n int) reply {
			p.converse([]string{"tools: [calculator]", "http_allowlist:"}, modeltest.Call("calculator", `{"expression": `+repeat("1", n)+"}"))
			return &apptest.Response{Body: p.Model.Last().Last()}
		}},
		{"Characters for the calculator", cheap, p.call("calculator", func(n int) string { return "expression: '1" + repeat(" ", n-3) + "+1'" })},

		{"Steps of a workflow", cheap, p.steps(func(n int) string { return numbered("{name: s%d, set: {a: 1}}", ",", n) })},
		{"Nesting of steps", cheap, p.steps(func(n int) string {
			return numbered("{name: s%d, steps: [", "", n) + "{name: a, set: {a: 1}}" + repeat("]}", n)
		})},
		{"A loop's `max`", cheap, p.steps(func(n int) string {
			return fmt.Sprintf("{name: l, loop: {max: %d}, steps: [{name: a, set: {a: 1}}]}", n)
		})},
		{"A `for_each`'s `concurrency`", cheap, p.steps(func(n int) string {
			return fmt.Sprintf("{name: l, for_each: [1], concurrency: %d, steps: [{name: a, set: {a: 1}}]}", n)
		})},
		{"A `delay`", cheap, p.steps(func(n int) string { return fmt.Sprintf("{name: a, delay: %dd}", n) })},
		{"Nesting of a step's value", cheap, func(n int) reply {
			return p.perform(fmt.Sprintf("{name: wrap, loop: %d, steps: [{name: a, set: {a: '{{ $nodes.a ?? 1 }}'}}]}", n-1), nil)
		}},
		{"A `for_each`'s `results`", costly, func(n int) reply {
			ended := p.perform("{name: each, for_each: ["+numbered("%d", ",", 16)+"], steps: [{name: a, set: '{{ $input }}'}]}", filler(n/16+1))
			return &apptest.Response{Status: ended.Status, Body: ended.Get("output_json.results_omitted").Str}
		}},

		{"Webhook's body", cheap, p.announce(hook)},
		{"Nesting of a webhook's JSON", cheap, p.post(hook, func(n int) any { return within("", n) })},
		{"Fields of a webhook's form", cheap, p.post(hook, func(n int) any { return numbered("f%d=1", "&", n) }, "Content-Type: application/x-www-form-urlencoded")},
		{"Incoming mail", cheap, p.announce("/mail/deliver")},
		{"Parts of a mail", cheap, p.mail(func(n int) string {
			return "Content-Type: multipart/mixed; boundary=b\r\n\r\n" + repeat("--b\r\n\r\nx\r\n", n) + "--b--\r\n"
		})},
		{"Nesting of a mail's parts", cheap, p.mail(func(n int) string {
			return numbered("Content-Type: multipart/mixed; boundary=b%[1]dx\r\n\r\n--b%[1]dx\r\n", "", n) + "\r\nx"
		})},
		{"Recipients of a mail", cheap, email(func(n int) string { return "to: [" + numbered("billing%d@example.com", ",", n) + "]" })},
		{"Characters of a subject", cheap, email(func(n int) string { return "subject: " + filler(n) })},
		{"Outgoing mail's body", cheap, email(func(n int) string { return "format: text, body: " + filler(n) })},
		{"Attachments of a mail", cheap, email(func(n int) string { return "attachments: [" + p.files(n, "bin", "x") + "]" })},
		{"Attachments of a mail#2", costly, email(func(n int) string { return "attachments: [" + p.files(2, "bin", filler(n/2+1)) + "]" })},
		{"Users and groups of a notification", cheap, p.call("send_notification", func(n int) string { return "title: a, to: [" + numbered("group:g%d", ",", n) + "]" })},
		{"Characters of a notification's title", cheap, p.call("send_notification", func(n int) string { return "title: " + filler(n) })},
		{"Characters of a notification's body", cheap, p.call("send_notification", func(n int) string { return "title: a, body: " + filler(n) })},

		{"Response, decompressed, or an MCP server's answer", costly, p.call("http_get", func(n int) string {
			p.Tools.On("/large", modeltest.Answer{Body: filler(n)})
			return "url: '" + p.Tools.URL + "/large'"
		})},
		{"OpenAPI description", costly, p.post("/openapi-operations", func(n int) any { return object{"content": "openapi: 3.1.0\nx: " + filler(n)} })},
		{"Operations of a description", cheap, p.post("/openapi-operations", func(n int) any {
			return object{"content": `{"openapi": "3.1.0", "paths": {` + numbered(`"/p%d": {"get": {}}`, ",", n) + "}}"}
		})},
		{"Actions that are imported together", costly, p.post("/openapi-import", func(n int) any {
			const operation = `"/p%d": {"post": {"requestBody": {"content": {"application/json": {"schema": {"$ref": "#/x"}}}}}}`
			return object{"name": "large", "base_url": "https://example.com", "content": `{"openapi": "3.1.0", "paths": {` + numbered(operation, ",", n>>15) +
				`}, "x": {"type": "object", "properties": {"a": {"enum": ["` + filler(1<<15) + `"]}}}}`}
		})},

		{"Fields of an entity", cheap, p.define(func(n int) string { return "{kind: entity, name: e, fields: [" + numbered("f%d", ",", n) + "]}" })},
		{"Characters of a text field", cheap, p.post("/records/notes", func(n int) any { return object{"fields": object{"text": filler(n)}} })},
		{"Digits of money", cheap, p.post("/records/prices", func(n int) any { return object{"fields": object{"amount": repeat("1", n)}} })},
		{"Filters of a query", cheap, p.query(func(n int) any { return `{"filters": [` + numbered(`{"field": "text", "value": "%d"}`, ",", n) + "]}" })},
		{"Values of a filter", cheap, p.query(func(n int) any {
			return `{"filters": [{"field": "text", "op": "in", "value": [` + numbered(`"%d"`, ",", n) + "]}]}"
		})},
		{"Fields to sort by", cheap, p.query(func(n int) any { return `{"sort": ["text"` + repeat(`,"text"`, n-1) + "]}" })},
		{"Characters of a search", cheap, p.query(func(n int) any { return object{"search": repeat("a ", n)[:n]} })},
		{"File of records", cheap, p.announce("/records/notes/imports")},
		{"Rows of a file of records", costly, p.load(func(n int) any { return "text\n" + repeat("a\n", n) })},
		{"Cells of a file of records", costly, p.load(func(n int) any { return "text" + repeat(",", 19) + "\n" + repeat("a"+repeat(",", 19)+"\n", n/20) })},
		{"Separators on a line of CSV", cheap, p.load(func(n int) any { return "text,more\n" + repeat(",", n) })},

		{"Bytes of a document's name", cheap, p.put(filler)},
		{"Levels of folders", cheap, p.put(func(n int) string { return repeat("d/", n) + "a.txt" })},
		{"PDF's data", cheap, p.announce("/pdf-templates/list/render")},
		{"Rows, repeated blocks and chart values", costly, p.post("/pdf-templates/list/render", func(n int) any {
			return `{"data": {"rows": [1` + repeat(",1", n-1) + "]}}"
		})},
		{"Characters of a message that is scheduled from a chat", cheap, p.post("/chats/schedules", func(n int) any {
			return object{"name": "s", "agent": "desk", "message": filler(n), "cron": "0 0 29 2 *"}
		})},
		{"Picture in a chat", cheap | pastOnly, p.post("/chats/"+chat+"/messages", func(n int) any {
			return object{"agent": "desk", "text": "Hi", "attachments": []string{p.files(1, "png", "\x89PNG\r\n\x1a\n"+filler(n-8))}}
		})},
		{"Editor's text in a chat message", cheap, p.post("/chats/"+chat+"/messages", func(n int) any {
			return object{"agent": "desk", "text": "Hi", "editor": object{"blocks": []string{filler(n)}}}
		})},
		{"Characters of a user's, group's or token's name", cheap, p.post("/groups", func(n int) any { return object{"name": filler(n)} })},
		{"Characters of a password", cheap, func(n int) reply {
			return useLink(p.Errand, newLinkSecret(p.Errand, p.newcomer().Me.ID), repeat("abcde", n)[:n])
		}},
		{"Characters of a user's own credential", cheap, func(n int) reply { return p.Do(http.MethodPut, "/credentials/OWN", object{"value": filler(n)}) }},
	}
}
