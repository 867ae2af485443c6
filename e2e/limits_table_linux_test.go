package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/model/modeltest"
)

// A limitTrial sends input of a size, in the unit of a row of docs/limits.md.
type limitTrial struct {
	limit string
	// costly is for input that takes long to make or to refuse.
	costly bool
	send   sender
}

type sender = func(size int) *apptest.Response

// numbered joins format, in which %d is the count, n times.
func numbered(format, between string, n int) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, between)
}

func within(core string, levels int) string {
	return strings.Repeat("[", levels) + core + strings.Repeat("]", levels)
}

func limitTrials(t *testing.T, e *apptest.Errand) []limitTrial {
	type object = apptest.Object
	const cheap, costly = false, true
	well := modeltest.Say("Still here.")
	e.Model.Turns(well)
	e.Agent("desk", "triggers: [{webhook: {}}]")
	e.Apply(`[{kind: entity, name: notes, fields: [text]},
  {kind: template, name: list, schema: {type: object}, sample: {rows: []}, body: [{each: "{{ $data.rows }}", text: "{{ $item }}"}]}]`)
	hook, chat := hookURL(e), e.Post("/chats", object{}).Get("id").Str
	repeat := strings.Repeat
	text := func(n int) string { return repeat("a", n) }

	// As curl does, this announces a body, and sends it only if the server asks.
	announce := func(path string) sender {
		return func(n int) *apptest.Response { return e.Post(path, repeat(" ", n), "Expect: 100-continue") }
	}
	post := func(path string, body func(n int) any, headers ...string) sender {
		return func(n int) *apptest.Response { return e.Post(path, body(n), headers...) }
	}
	start := func(body func(n int) any) sender { return post("/agents/desk/runs", body) }
	query := func(body func(n int) any) sender { return post("/records/notes/query", body) }
	load := func(file func(n int) any) sender {
		return post("/records/notes/imports?dry_run=true", file, "Content-Type: text/csv")
	}
	mail := func(rest func(n int) string) sender {
		return post("/mail/deliver", func(n int) any { return "From: billing@example.com\r\n" + rest(n) }, "Content-Type: message/rfc822")
	}
	define := func(yaml func(n int) string) sender {
		return func(n int) *apptest.Response {
			return e.Post("/apply", object{"dry_run": true, "files": []object{{"name": "a.yaml", "content": []byte(yaml(n))}}})
		}
	}
	agent := func(keys func(n int) string) sender {
		return define(func(n int) string {
			return "{kind: agent, name: a, model: mock/main, instructions: Help., " + keys(n) + "}"
		})
	}
	steps := func(list func(n int) string) sender {
		return define(func(n int) string { return "{kind: workflow, name: w, steps: [" + list(n) + "]}" })
	}
	evaluate := func(body func(n int) (source string, input any)) sender {
		return post("/evaluate", func(n int) any {
			source, input := body(n)
			return object{"as": "text", "source": source, "input": input}
		})
	}
	call := func(tool string, args func(n int) string) sender {
		return func(n int) *apptest.Response {
			e.Apply("{kind: workflow, name: call, http_allowlist: ['" + e.Tools.Host + "'], steps: [{name: a, tool: " + tool + ", args: {" + args(n) + "}}]}")
			return e.Post("/workflows/call/runs", object{})
		}
	}
	reply := func(first modeltest.Reply) *apptest.Response {
		e.Model.Turns(first, well)
		defer e.Model.Turns(well)
		return e.Post("/agents/desk/runs", object{"message": "Hi"})
	}
	put := func(path func(n int) string) sender {
		return func(n int) *apptest.Response { return e.Do(http.MethodPut, "/documents/"+path(n), "x") }
	}
	unpack := func(files func(n int) (count int, content func(i int) string)) sender {
		return post("/import?dry_run=true&trust=true", func(n int) any {
			var archive bytes.Buffer
			w := zip.NewWriter(&archive)
			count, content := files(n)
			for i := range count {
				header := &zip.FileHeader{Name: fmt.Sprintf("%d.yaml", i)}
				if count < 1000 {
					header.Method = zip.Deflate
				}
				f, err := w.CreateHeader(header)
				require.NoError(t, err)
				_, err = f.Write([]byte(content(i)))
				require.NoError(t, err)
			}
			require.NoError(t, w.Close())
			return archive.String()
		}, "Content-Type: application/zip")
	}
	flow := func(i int, value string) string {
		return fmt.Sprintf("{kind: workflow, name: w%d, steps: [{name: a, set: {a: %s}}]}\n", i, value)
	}
	aliased := func(value string, times int) string { return "[&a " + value + repeat(", *a", times) + "]" }

	return []limitTrial{
		{"URL and headers", cheap, func(n int) *apptest.Response { return e.Do(http.MethodGet, "/agents", nil, "X-Note: "+text(n)) }},
		{"Body, unless named below", cheap, announce("/chats")},
		{"Body that signs in", cheap, announce("/sign-in")},
		{"Body that starts a run", cheap, announce("/agents/desk/runs")},
		{"Body of a chat completion", cheap, announce(e.URL + "/v1/chat/completions")},
		{"Body of a chat message", cheap, announce("/chats/" + chat + "/messages")},
		{"Body of an MCP request", cheap, announce(e.URL + "/mcp")},
		{"Body that holds definitions", cheap, announce("/apply")},
		{"Body that holds an OpenAPI description", cheap, announce("/openapi-import")},
		{"Nesting of a JSON body", cheap, start(func(n int) any { return `{"input": ` + within("", n-1) + "}" })},
		{"Values in a JSON body", cheap, start(func(n int) any { return `{"attachments": [0` + repeat(",0", n-3) + "]}" })},
		{"Items on a page of a list", cheap, func(n int) *apptest.Response { return e.Do(http.MethodGet, fmt.Sprint("/runs?limit=", n), nil) }},

		{"Message and input", costly, start(func(n int) any { return object{"message": text(n)} })},
		{"Attachments of a run", cheap, start(func(n int) any {
			return `{"attachments": [` + numbered(`{"name": "%d.txt", "data": "YQ=="}`, ",", n) + "]}"
		})},
		{"Attachment", costly, start(func(n int) any { return object{"attachments": []object{{"name": "a.txt", "data": []byte(text(n))}}} })},
		{"Characters of a `memory_key`", cheap, start(func(n int) any { return object{"message": "Hi", "memory_key": text(n)} })},

		{"Model's reply", costly, func(n int) *apptest.Response { return reply(modeltest.Say(text(n))) }},
		{"Calls and blocks in a reply", costly, func(n int) *apptest.Response {
			return reply(modeltest.Together(slices.Repeat([]modeltest.Reply{modeltest.Call("none", object{})}, n)...))
		}},

		{"Definition file", cheap, define(func(n int) string { return "#" + text(n) })},
		{"File that holds a connector or an eval", costly, define(func(n int) string { return "kind: eval\n#" + text(n) })},
		{"Commas, colons, brackets and dashes in a file", cheap, define(func(n int) string { return "kind: eval\ncases: [" + repeat("0,", n) + "]" })},
		{"Nesting of a definition", cheap, define(func(n int) string { return within("0", n) })},
		{"Bytes of a key", cheap, define(func(n int) string { return text(n) + ": 1" })},
		{"What a file's YAML aliases add", cheap, define(func(n int) string { return flow(0, aliased(text(n/64-7), 64)) })},
		{"What a file takes in with `from_file`", cheap, post("/apply", func(n int) any {
			content := []byte("{kind: agent, name: a, model: mock/main, instructions: {from_file: a.files/a.md}}")
			return object{"dry_run": true, "files": []object{{"name": "a.yaml", "content": content, "beside": object{"a.files/a.md": []byte(text(n))}}}}
		})},
		{"Definitions saved together", cheap, unpack(func(n int) (int, func(int) string) {
			return n/5000 + 1, func(i int) string {
				return numbered(fmt.Sprintf("{kind: agent, name: a%d_%%d, instructions: Help., model: mock/main}\n", i), "---\n", min(5000, n-i*5000))
			}
		})},
		{"Values saved together", cheap, unpack(func(n int) (int, func(int) string) {
			return n/20_000 + n%2, func(i int) string { return flow(i, aliased("["+repeat("0,", 198)+"0]", 99)) }
		})},
		{"Text saved together", costly, unpack(func(n int) (int, func(int) string) {
			return n>>20 + n%2, func(i int) string { return flow(i, aliased(text(1<<15-100), 31)) }
		})},
		{"Avatar", cheap, agent(func(n int) string { return "identity: {avatar: 'data:image/png;base64," + text(n-22) + "'}" })},
		{"Bytes of a `never_send` value", cheap, agent(func(n int) string { return "never_send: [" + text(n) + "]" })},
		{"Characters of a cron rule", cheap, agent(func(n int) string {
			return "triggers: [{schedule: {instruction: Go., cron: '0 9 * *" + repeat(" ", n-8) + "*'}}]"
		})},
		{"Archive", cheap, announce("/import")},
		{"Archive, unpacked", costly, unpack(func(n int) (int, func(int) string) {
			return 128, func(int) string { return repeat("- a: b\n", n/128/7+1) }
		})},
		{"Files in an archive", cheap, unpack(func(n int) (int, func(int) string) { return n, func(i int) string { return flow(i, "1") } })},

		{"Template or value", cheap, evaluate(func(n int) (string, any) { return text(n), nil })},
		{"Bytes of an expression", cheap, evaluate(func(n int) (string, any) { return "{{$input+'" + text(n-9) + "'}}", "" })},
		{"Nesting of an expression", cheap, evaluate(func(n int) (string, any) { return "{{" + within("$input", n) + "}}", "" })},
		{"Expression's result", cheap, evaluate(func(n int) (string, any) { return repeat("{{$input}}", 64), text(n/64 + 1) })},
		{"Characters for the calculator", cheap, call("calculator", func(n int) string { return "expression: '1" + repeat(" ", n-3) + "+1'" })},

		{"Steps of a workflow", cheap, steps(func(n int) string { return numbered("{name: s%d, set: {a: 1}}", ",", n) })},
		{"Nesting of steps", cheap, steps(func(n int) string {
			return numbered("{name: s%d, steps: [", "", n) + "{name: a, set: {a: 1}}" + repeat("]}", n)
		})},
		{"A loop's `max`", cheap, steps(func(n int) string {
			return fmt.Sprintf("{name: l, loop: {max: %d}, steps: [{name: a, set: {a: 1}}]}", n)
		})},

		{"Webhook's body", cheap, announce(hook)},
		{"Nesting of a webhook's JSON", cheap, post(hook, func(n int) any { return within("", n) })},
		{"Fields of a webhook's form", cheap, post(hook, func(n int) any { return numbered("f%d=1", "&", n) }, "Content-Type: application/x-www-form-urlencoded")},
		{"Incoming mail", cheap, announce("/mail/deliver")},
		{"Parts of a mail", cheap, mail(func(n int) string {
			return "Content-Type: multipart/mixed; boundary=b\r\n\r\n" + repeat("--b\r\n\r\nx\r\n", n) + "--b--\r\n"
		})},
		{"Nesting of a mail's parts", cheap, mail(func(n int) string {
			return numbered("Content-Type: multipart/mixed; boundary=b%[1]dx\r\n\r\n--b%[1]dx\r\n", "", n) + "\r\nx"
		})},
		{"Characters of a notification's title", cheap, call("send_notification", func(n int) string { return "title: " + text(n) })},
		{"Characters of a notification's body", cheap, call("send_notification", func(n int) string { return "title: a, body: " + text(n) })},

		{"Response, decompressed, or an MCP server's answer", costly, call("http_get", func(n int) string {
			e.Tools.On("/large", modeltest.Answer{Body: text(n)})
			return "url: '" + e.Tools.URL + "/large'"
		})},
		{"OpenAPI description", costly, post("/openapi-operations", func(n int) any { return object{"content": "openapi: 3.1.0\nx: " + text(n)} })},
		{"Operations of a description", cheap, post("/openapi-operations", func(n int) any {
			return object{"content": `{"openapi": "3.1.0", "paths": {` + numbered(`"/p%d": {"get": {}}`, ",", n) + "}}"}
		})},

		{"Fields of an entity", cheap, define(func(n int) string { return "{kind: entity, name: e, fields: [" + numbered("f%d", ",", n) + "]}" })},
		{"Characters of a text field", cheap, post("/records/notes", func(n int) any { return object{"fields": object{"text": text(n)}} })},
		{"Filters of a query", cheap, query(func(n int) any { return `{"filters": [` + numbered(`{"field": "text", "value": "%d"}`, ",", n) + "]}" })},
		{"Values of a filter", cheap, query(func(n int) any {
			return `{"filters": [{"field": "text", "op": "in", "value": [` + numbered(`"%d"`, ",", n) + "]}]}"
		})},
		{"Fields to sort by", cheap, query(func(n int) any { return `{"sort": ["text"` + repeat(`,"text"`, n-1) + "]}" })},
		{"Characters of a search", cheap, query(func(n int) any { return object{"search": repeat("a ", n)[:n]} })},
		{"File of records", cheap, announce("/records/notes/imports")},
		{"Rows of a file of records", costly, load(func(n int) any { return "text\n" + repeat("a\n", n) })},
		{"Cells of a file of records", costly, load(func(n int) any { return "text" + repeat(",", 19) + "\n" + repeat("a"+repeat(",", 19)+"\n", n/20) })},
		{"Separators on a line of CSV", cheap, load(func(n int) any { return "text,more\n" + repeat(",", n) })},

		{"Bytes of a document's name", cheap, put(text)},
		{"Levels of folders", cheap, put(func(n int) string { return repeat("d/", n) + "a.txt" })},
		{"PDF's data", cheap, announce("/pdf-templates/list/render")},
		{"Rows, repeated blocks and chart values", costly, post("/pdf-templates/list/render", func(n int) any {
			return `{"data": {"rows": [1` + repeat(",1", n-1) + "]}}"
		})},
		{"Editor's text in a chat message", cheap, post("/chats/"+chat+"/messages", func(n int) any {
			return object{"agent": "desk", "text": "Hi", "editor": object{"blocks": []string{text(n)}}}
		})},
		{"Characters of a user's, group's or token's name", cheap, post("/groups", func(n int) any { return object{"name": text(n)} })},
	}
}
