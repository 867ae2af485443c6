package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"errand/internal/apptest"
	"errand/internal/model/modeltest"
	"errand/internal/schema"
)

// everything returns all that a request could have changed.
func everything(e *apptest.Errand) []any {
	return []any{
		e.Get("/runs").Body, e.Get("/approvals").Body, e.Get("/agents").Body, e.Get("/connections").Body,
		len(e.Model.Requests()), e.Tools.Count("/pay"),
	}
}

func assertProblem(t *testing.T, resp *apptest.Response, status int, about string) {
	t.Helper()
	if assert.Equal(t, status, resp.Status, "%s: %s", about, resp.Body) {
		assert.Equal(t, "application/problem+json", resp.Header.Get("Content-Type"), about)
		assert.EqualValues(t, status, resp.Get("status").Int(), about)
		assert.NotEmpty(t, resp.Get("title").Str, about)
		assert.NotEmpty(t, resp.Get("detail").Str, about)
	}
}

func TestARefusalIsAProblemAndChangesNothing(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		e.Agent("paused", "active: false")
		id, question := waitOnLostPayment(e)
		before := everything(e)
		const start, hello = "POST /agents/desk/runs", `{"message":"Hello."}`
		decide := "POST /approvals/" + question.ID

		for _, c := range []struct {
			route, body, header string
			status              int
			mentions            string
		}{
			{route: "POST /agents/nobody/runs", body: hello, status: 404, mentions: "nobody"},
			{route: "POST /agents/paused/runs", body: hello, status: 409, mentions: "active: true"},
			{route: start, status: 400, mentions: "body"},
			{route: start, body: `{"message":`, status: 400},
			{route: start, body: `{"message":" ","input":null}`, status: 422, mentions: "give a message, an input or an attachment"},
			{route: start, body: `{"message":7}`, status: 422, mentions: "body.message"},
			{route: start, body: `{"mssg":"Hello."}`, status: 422, mentions: "mssg"},
			{route: start, body: `{"message":"Hello.","wait_seconds":-1}`, status: 422, mentions: "wait_seconds"},
			{route: start, body: `{"message":"` + strings.Repeat("a", 4<<20) + `"}`, status: 413},
			{route: start, body: hello, header: "Idempotency-Key: " + strings.Repeat("k", 256), status: 422},
			{route: start, body: hello, header: "Content-Type: text/plain", status: 415, mentions: "Content-Type: application/json"},
			{route: start + "?wait=false", body: hello, status: 422, mentions: "wait"},
			{route: "GET /agents/desk/runs", status: 405, mentions: "POST"},
			{route: "GET /nowhere", status: 404, mentions: "openapi.json"},

			{route: "GET /runs/unknown", status: 404},
			{route: "GET /runs/unknown/events", status: 404},
			{route: "GET /runs/unknown/steps", status: 404},
			{route: "POST /runs/unknown/cancel", status: 404},
			{route: "GET /runs/" + id + "/cancel", status: 405},
			{route: "GET /runs/" + id + "/events", header: "Last-Event-ID: 999", status: 422},
			{route: "GET /runs/" + id + "/steps?cursor=x", status: 422},
			{route: "GET /runs?status=done", status: 422, mentions: "succeeded"},
			{route: "GET /runs?limit=201", status: 422},
			{route: "GET /runs?limit=0", status: 422},

			{route: "POST /approvals/unknown", body: `{"decision":"retry"}`, status: 404},
			{route: decide, body: `{"decision":"approve"}`, status: 422, mentions: "retry"},
			{route: decide, body: `{"decision":"withdrawn"}`, status: 422},
			{route: decide, body: `{}`, status: 422, mentions: "decision"},

			{route: "POST /apply", body: `{"files":[]}`, status: 422},
			{route: "PUT /agents/desk", body: "{kind: agent, name: other, instructions: Help.}", status: 422, mentions: "desk"},
			{route: "DELETE /agents/nobody", status: 404},
			{route: "DELETE /connections/mock", status: 409, mentions: "desk"},
			{route: "GET /agents/nobody/versions", status: 404},
			{route: "GET /connections/nowhere/models", status: 404},
			{route: "GET /schemas/nothing", status: 404, mentions: "agent"},
		} {
			method, path, _ := strings.Cut(c.route, " ")
			about := fmt.Sprintf("%s %.40s %.40s", c.route, c.body, c.header)
			resp := e.Do(method, path, c.body, c.header)
			assertProblem(t, resp, c.status, about)
			assert.Contains(t, resp.Body, c.mentions, about)
			require.Equal(t, before, everything(e), about)
		}
	})
}

func TestAURLThatIsNotTextIsTheClientsMistake(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		for _, path := range []string{"/runs/%00", "/agents/%ff", "/runs?agent=%00", "/approvals?cursor=%c3"} {
			assertProblem(t, e.Do(http.MethodGet, path, nil), http.StatusBadRequest, path)
		}
	})
}

func TestAnyTextSurvivesARun(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		const odd = "a\x00b 😀 <&> \u2028\r\n\ndata: {{ $env.HOME }}"
		e.Agent("desk")
		e.Model.Play(func(r *modeltest.Request) modeltest.Reply { return modeltest.Say(r.Last()) })

		r := e.Run("desk", odd)

		assert.Equal(t, odd, r.Message)
		assert.Equal(t, odd, e.Succeeded(r))
		assert.Equal(t, odd, textOf(e.Watch(r.ID, 0).Rest(), "turn/1"))
	})
}

func TestTheCallerChoosesHowLongToWait(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		paying := holdPayment(e)
		for _, options := range []string{`"wait":false`, `"wait_seconds":0`, `"wait_seconds":0.05,"fail_on_error":true`} {
			resp := e.Post("/agents/desk/runs", `{"message":"Pay.",`+options+`}`).Expect(http.StatusAccepted)
			assert.Contains(t, []string{"queued", "running"}, resp.Get("status").Str)
			assert.Equal(t, "[null,null,null]", resp.Get("[output,stopped_by,ended_at]").Raw)
			assert.Equal(t, "/api/v1/runs/"+resp.Get("id").Str, resp.Header.Get("Location"))
		}
		paying.Release()
		for _, r := range e.Runs() {
			e.Succeeded(e.Ended(r.ID))
		}

		e.Tools.On("/pay", modeltest.Answer{Drop: true})
		assert.Equal(t, "waiting", e.Post("/agents/desk/runs", `{"message":"Pay."}`).Expect(http.StatusAccepted).Get("status").Str)
	})
}

func TestFailOnErrorMakesAProblemOfAnythingButSuccess(t *testing.T) {
	e := onSQLite(t)
	e.Agent("desk")
	const strict = `{"message":"Hello.","fail_on_error":true}`
	e.Post("/agents/desk/runs", strict).Expect(http.StatusOK)

	e.Model.Turns(modeltest.Reply{Text: "Hel", Finish: "length"})
	e.Post("/agents/desk/runs", `{"message":"Hello."}`).Expect(http.StatusOK)
	resp := e.Post("/agents/desk/runs", strict)
	assertProblem(t, resp, http.StatusFailedDependency, "a limited run")
	assert.Equal(t, "limited", resp.Get("run.status").Str)
}

// allPages follows a list two items at a time, and returns one field of each.
func allPages(t *testing.T, e *apptest.Errand, path, field string) (values []string) {
	t.Helper()
	for cursor := ""; ; {
		page := e.Get(path + "limit=2&cursor=" + url.QueryEscape(cursor))
		items := page.Get("items.#." + field).Array()
		require.Contains(t, []int{1, 2}, len(items), page.Body)
		for _, item := range items {
			values = append(values, item.String())
		}
		if cursor = page.Get("next_cursor").Str; cursor == "" {
			return values
		}
	}
}

func TestListsComeInPages(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		assert.JSONEq(t, `{"items":[],"next_cursor":null}`, e.Get("/runs").Body)
		for _, name := range []string{"c", "a", "b"} {
			e.Agent(name)
			e.Agent("a", "description: After "+name)
			e.Run(name, "to "+name)
		}
		e.Tools.On("/pay", modeltest.Answer{Drop: true})
		e.Model.Turns(e.Tools.Post("/pay"))
		waiting := []string{e.Run("a", "one").ID, e.Run("b", "two").ID, e.Run("a", "three").ID}

		assert.Equal(t, []string{"three", "two", "one", "to b", "to a", "to c"}, allPages(t, e, "/runs?", "message"))
		assert.Equal(t, []string{"three", "one", "to a"}, allPages(t, e, "/runs?agent=a&", "message"))
		assert.Equal(t, []string{"to b"}, allPages(t, e, "/runs?agent=b&status=succeeded&", "message"))
		assert.Equal(t, waiting, allPages(t, e, "/approvals?", "run_id"))
		assert.Equal(t, types(e.Journal(waiting[0])), allPages(t, e, "/runs/"+waiting[0]+"/steps?", "type"))
		assert.Equal(t, []string{"a", "b", "c"}, allPages(t, e, "/agents?", "name"))
		assert.Equal(t, []string{"4", "3", "2", "1"}, allPages(t, e, "/agents/a/versions?", "version"))
	})
}

var pathParameter = regexp.MustCompile(`\{(\w+)\}`)

// operations calls fn for each operation in the API's description.
func operations(e *apptest.Errand, fn func(method, path string, operation gjson.Result)) {
	for path, item := range e.Get("/openapi.json").Get("paths").Map() {
		for method, operation := range item.Map() {
			fn(strings.ToUpper(method), path, operation)
		}
	}
}

func TestOnlyThePublicRoutesAnswerWithoutAToken(t *testing.T) {
	e := onSQLite(t)
	id, _ := waitOnLostPayment(e)
	before := everything(e)

	var open []string
	operations(e, func(method, path string, _ gjson.Result) {
		target := e.URL + strings.NewReplacer("{name}", "desk", "{id}", id).Replace(path)
		for _, credential := range []string{"", " Bearer", " Bearer wrong", " Basic " + apptest.Token, " " + apptest.Token} {
			resp := e.Do(method, target, `{"message":"Hello."}`, "Authorization:"+credential)
			if resp.Status != http.StatusUnauthorized {
				open = append(open, path)
				return
			}
			assertProblem(t, resp, http.StatusUnauthorized, path)
			assert.Equal(t, "Bearer", resp.Header.Get("WWW-Authenticate"))
		}
	})

	assert.ElementsMatch(t, []string{
		"/healthz", "/api/v1/sign-in", "/api/v1/sign-in", "/api/v1/sign-in/oidc", "/api/v1/links/open", "/api/v1/links/use",
	}, open)
	assert.Equal(t, before, everything(e))
	e.Do(http.MethodGet, "/openapi.json", nil, "Authorization:").Expect(http.StatusOK)
	e.Do(http.MethodGet, "/schema.json", nil, "Authorization:").Expect(http.StatusOK)
	e.Do(http.MethodGet, "/nowhere", nil, "Authorization:").Expect(http.StatusUnauthorized)
}

func TestTheDescriptionIsCompleteAndTrue(t *testing.T) {
	e := onSQLite(t)
	description := e.Get("/openapi.json")
	assert.Regexp(t, `^3\.1\.`, description.Get("openapi").Str)
	for suffix, version := range map[string]string{".yaml": "\nopenapi: 3.1.", "-3.0.yaml": "\nopenapi: 3.0.", "-3.0.json": `"openapi":"3.0.`} {
		assert.True(t, strings.Contains(e.Get("/openapi"+suffix).Body, version), suffix)
	}
	for _, ref := range description.Get("@dig:$ref").Array() {
		assert.True(t, description.Get(strings.ReplaceAll(strings.TrimPrefix(ref.Str, "#/"), "/", ".")).Exists(), ref.Str)
	}

	id, _ := waitOnLostPayment(e)
	e.Model.Turns(modeltest.Say("Hello."))
	e.Run("desk", "Hello.")
	seen, checked := map[string]bool{}, 0
	operations(e, func(method, path string, operation gjson.Result) {
		name := operation.Get("operationId").Str
		assert.False(t, name == "" || seen[name], "the operation id of %s %s", method, path)
		seen[name] = true
		for _, parameter := range pathParameter.FindAllStringSubmatch(path, -1) {
			assert.Contains(t, operation.Get(`parameters.#(in=="path")#.name`).Raw, parameter[1], path)
		}

		promised := operation.Get("responses.200.content.application/json.schema")
		if method != http.MethodGet || !promised.Exists() {
			return
		}
		resp := e.Do(method, e.URL+strings.NewReplacer("{name}", "desk", "{id}", id).Replace(path), nil)
		if resp.Status == http.StatusOK {
			compiled, err := schema.Compile(fmt.Appendf(nil, `{"allOf":[%s],"components":%s}`, promised.Raw, description.Get("components").Raw))
			require.NoError(t, err, path)
			assert.NoError(t, compiled.Validate([]byte(resp.Body)), path)
			checked++
		}
	})
	assert.GreaterOrEqual(t, checked, 9)
}

func TestABlankTokenIsNeverValid(t *testing.T) {
	e, _ := withoutServer(t)
	e.API.AdminToken = ""
	e.Start()
	for _, token := range []string{"", " ", "\u00a0"} {
		req, err := http.NewRequestWithContext(t.Context(), http.MethodGet, e.URL+"/api/v1/runs", nil)
		require.NoError(t, err)
		req.Header.Set("Authorization", "Bearer "+token)
		resp, err := http.DefaultClient.Do(req)
		require.NoError(t, err)
		assert.Equal(t, http.StatusUnauthorized, resp.StatusCode, "%q", token)
		require.NoError(t, resp.Body.Close())
	}
}

func TestARefusalDoesNotRepeatTheBody(t *testing.T) {
	e := onSQLite(t)
	resp := e.Post("/agents/desk/runs", `{"message":"My card is 4111.","order":7,"shop":"main"}`).Expect(http.StatusUnprocessableEntity)
	assert.Contains(t, resp.Body, "body.order")
	assert.NotContains(t, resp.Body, "4111")
}
