package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/mail/mailtest"
	"errand/internal/model/modeltest"
	"errand/internal/principal"
)

// A limitTrial sends input of a size, in the unit of a row of docs/limits.md.
type limitTrial struct {
	// limit is the row's name. With #2 after it, the trial is of the second number in the row's value.
	limit string
	cost  trialCost
	send  sender
}

type trialCost int

const (
	cheap trialCost = 0
	// costly is for input that takes long to make or to refuse.
	costly trialCost = 1
	// pastOnly is for a limit that is out of reach from below.
	pastOnly trialCost = 2
)

type (
	sender = func(size int) *apptest.Response
	reply  = *apptest.Response
	object = apptest.Object
)

// prober makes the senders for one server.
type prober struct {
	*apptest.Errand
	t     *testing.T
	smtp  *mailtest.Server
	names int
}

var stillHere = modeltest.Say("Still here.")

func newProber(t *testing.T, e *apptest.Errand) *prober {
	p := &prober{Errand: e, t: t, smtp: mailtest.New(t, mailtest.Options{})}
	e.Model.Turns(stillHere)
	e.Agent("desk", "triggers: [{webhook: {}}]")
	e.Apply(chatSecrets + p.smtp.Mailbox("office") + `---
[{kind: entity, name: notes, fields: [text]}, {kind: secret, name: OWN, per_user: true, hosts: [example.com]},
 {kind: entity, name: prices, fields: [{name: amount, type: money, currency: JPY}]},
 {kind: template, name: list, schema: {type: object}, sample: {rows: []}, body: [{each: "{{ $data.rows }}", text: "{{ $item }}"}]}]`)
	return p
}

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

func filler(n int) string { return strings.Repeat("a", n) }

// fresh returns a name that nothing has yet.
func (p *prober) fresh() string {
	p.names++
	return fmt.Sprintf("n%dx", p.names)
}

func (p *prober) newcomer() *apptest.Errand {
	return p.User(p.fresh()+"@example.com", principal.Builder)
}

// announce does as curl does: it states a body's length, and sends it only if the server asks.
func (p *prober) announce(path string) sender { return p.announceBy(http.MethodPost, path) }

func (p *prober) announceBy(method, path string) sender {
	if strings.HasPrefix(path, "/") {
		path = p.URL + "/api/v1" + path
	}
	return func(n int) reply {
		req, err := http.NewRequestWithContext(p.t.Context(), method, path, io.LimitReader(spaces{}, int64(n)))
		require.NoError(p.t, err)
		req.ContentLength = int64(n)
		req.Header = http.Header{"Authorization": {"Bearer " + p.Token}, "Expect": {"100-continue"}, "Content-Type": {"application/json"}}
		answer, err := http.DefaultClient.Do(req)
		require.NoError(p.t, err)
		defer func() { _ = answer.Body.Close() }()
		body, err := io.ReadAll(answer.Body)
		require.NoError(p.t, err)
		return &apptest.Response{Status: answer.StatusCode, Header: answer.Header, Body: string(body)}
	}
}

type spaces struct{}

func (spaces) Read(into []byte) (int, error) { return copy(into, strings.Repeat(" ", len(into))), nil }

// repeatedly sends n requests, and returns the first refusal or else the last answer.
func repeatedly(n int, send func(i int) reply) (answer reply) {
	for i := 0; i < n && (answer == nil || answer.Status < 400 || answer.Status == http.StatusUnauthorized); i++ {
		answer = send(i)
	}
	return answer
}

func (p *prober) post(path string, body func(n int) any, headers ...string) sender {
	return func(n int) reply { return p.Post(path, body(n), headers...) }
}

func (p *prober) start(body func(n int) any) sender { return p.post("/agents/desk/runs", body) }

func (p *prober) query(body func(n int) any) sender { return p.post("/records/notes/query", body) }

func (p *prober) load(file func(n int) any) sender {
	return p.post("/records/notes/imports?dry_run=true", file, "Content-Type: text/csv")
}

func (p *prober) mail(rest func(n int) string) sender {
	return p.post("/mail/deliver", func(n int) any { return "From: billing@example.com\r\n" + rest(n) }, "Content-Type: message/rfc822")
}

func dryApply(yaml string) object {
	return object{"dry_run": true, "files": []object{{"name": "a.yaml", "content": []byte(yaml)}}}
}

func (p *prober) define(yaml func(n int) string) sender {
	return p.post("/apply", func(n int) any { return dryApply(yaml(n)) })
}

func (p *prober) agent(keys func(n int) string) sender {
	return p.define(func(n int) string {
		return "{kind: agent, name: a, model: mock/main, instructions: Help., " + keys(n) + "}"
	})
}

func (p *prober) steps(list func(n int) string) sender {
	return p.define(func(n int) string { return "{kind: workflow, name: w, steps: [" + list(n) + "]}" })
}

func (p *prober) evaluate(body func(n int) (source string, input any)) sender {
	return p.post("/evaluate", func(n int) any {
		source, input := body(n)
		return object{"as": "text", "source": source, "input": input}
	})
}

// perform runs a workflow of these steps.
func (p *prober) perform(steps string, input any) reply {
	p.Apply("{kind: workflow, name: call, http_allowlist: ['" + p.Tools.Host + "'], steps: [" + steps + "]}")
	return p.Post("/workflows/call/runs", object{"input": input})
}

func (p *prober) call(tool string, args func(n int) string) sender {
	return func(n int) reply { return p.perform("{name: a, tool: "+tool+", args: {"+args(n)+"}}", nil) }
}

// each runs a step for the numbers below n.
func (p *prober) each(n int, step string) reply {
	return p.perform("{name: each, for_each: '{{ $input }}', steps: [{name: a, "+step+"}]}", upTo(n))
}

// converse runs an agent with these lines on a model that gives these replies first.
func (p *prober) converse(lines []string, replies ...modeltest.Reply) reply {
	p.Agent("talker", lines...)
	p.Model.Turns(append(replies, stillHere)...)
	defer p.Model.Turns(stillHere)
	return p.Post("/agents/talker/runs", object{"message": "Hi", "memory_key": fmt.Sprint(p.names)})
}

// toldOf returns, in place of a run, the last thing that its model was told.
func (p *prober) toldOf(run reply) reply {
	return &apptest.Response{Status: run.Status, Body: p.Model.Last().Last()}
}

func (p *prober) put(path func(n int) string) sender {
	return func(n int) reply { return p.Do(http.MethodPut, "/documents/"+path(n), "x") }
}

// store returns the route of a new file.
func (p *prober) store(extension, content string) string {
	return putDocument(p.Errand, p.fresh()+"."+extension, content)
}

func (p *prober) read(extension string, content func(n int) string) sender {
	return func(n int) reply { return p.Do(http.MethodGet, p.store(extension, content(n))+"/content?as=text", nil) }
}

func (p *prober) convert(extension, to string, content func(n int) string) sender {
	return func(n int) reply { return p.Post(p.store(extension, content(n))+"/convert", object{"format": to}) }
}

// preview fills a template of these blocks with its sample.
func (p *prober) preview(blocks func(n int) string) sender {
	return p.post("/pdf-preview", func(n int) any {
		return "{kind: template, name: t, schema: {type: object}, sample: {one: [1]}, body: [" + blocks(n) + "]}"
	}, "Content-Type: application/yaml")
}

func (p *prober) unpack(files func(n int) (count int, content func(i int) string)) sender {
	return p.post("/import?dry_run=true&trust=true", func(n int) any {
		count, content := files(n)
		return zipOf(p.t, count, func(i int) (string, string) { return fmt.Sprintf("%d.yaml", i), content(i) })
	}, "Content-Type: application/zip")
}

// triggerOf saves an agent with a line of triggers, and returns its first one's URL, if it has one.
func (p *prober) triggerOf(name, triggers string) string {
	p.Agent(name, triggers)
	return p.Get("/triggers?limit=200").Get(`items.#(agent=="` + name + `").url`).Str
}
