package spec

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/net/http/httpguts"

	"errand/internal/connector/shipped"
	"errand/internal/expr"
	"errand/internal/schema"
)

var methods = []string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}

func (c *Connector) check(k *checker) {
	if c.From != "" && Shipped(c.From) == nil {
		k.report("from", "%s", unknown("shipped connector", c.From, shipped.Names()))
		return
	}
	whole := c.Whole()
	if whole.Auth != nil {
		k.within("auth", func() { whole.Auth.check(k) })
	}
	for _, name := range slices.Sorted(maps.Keys(c.Headers)) {
		k.headerName("headers", name)
		k.template(child("headers", name), c.Headers[name], SettingVariables)
	}
	switch {
	case given(c.BaseURL != "" || c.From != "" || c.Error != nil, c.MCP != nil, c.Postgres != nil) > 1:
		k.report("", "a connector has only one of mcp, postgres, and base_url with from and error")
	case c.MCP != nil:
		c.checkMCP(k)
	case c.Postgres != nil:
		c.checkPostgres(k)
	default:
		whole.checkHTTP(k)
	}
	seen := map[string]bool{}
	for i := range c.Actions {
		a := &c.Actions[i]
		k.within(index("actions", i), func() {
			if seen[a.Name] {
				k.report("name", "two actions are named %s; rename one", quote(a.Name))
			}
			if seen[a.Name] = true; a.checkArguments(k) {
				a.checkFor(k, whole.Backend())
			}
		})
	}
	switch test := whole.Action(whole.Test); {
	case whole.Test == "":
	case test == nil:
		k.report("test", "%s", whole.unknownAction(whole.Test))
	case !test.IsSafe() || gjson.GetBytes(test.Schema(), "required.0").Exists():
		k.report("test", "a test must be safe to repeat and need no arguments; name another action")
	}
}

func (c *Connector) checkHTTP(k *checker) {
	if c.BaseURL == "" {
		k.report("base_url", "this connector has no base_url; add the service's address, such as https://example.com/api")
	} else if strings.ContainsAny(c.BaseURL, "?#@") && !hasExpression(c.BaseURL) {
		k.report("base_url", "base_url holds credentials, a query or a fragment; use auth, or an action's query")
	}
	k.url("base_url", c.BaseURL, false)
	if c.Actions == nil {
		k.report("actions", "this connector does nothing; add actions, or take a shipped connector's with from")
	}
	c.Error.check(k, nil)
}

// checkFor refuses the keys of other backends, and checks this one's.
func (a *Action) checkFor(c *checker, backend string) {
	request := a.Line != "" || len(a.templates()) > 1 || a.Before != nil || a.Paging != nil || a.Error != nil || a.Result != nil || a.Fields != nil
	switch {
	case request && backend != BackendHTTP:
		c.report("", "an action of a connector with %s has no request, paging, error, result or fields; remove them", backend)
	case a.Tool != "" && backend != BackendMCP:
		c.report("tool", "only a connector with mcp has tools; remove this")
	case a.Statement != Statement{} && backend != BackendPostgres:
		c.report("", "only a connector with postgres has sql, free_query, writes and max_rows; remove them")
	case backend == BackendHTTP:
		a.checkHTTP(c)
	case backend == BackendPostgres:
		a.checkStatement(c)
	}
}

// checkArguments reports whether the schema is sound.
func (a *Action) checkArguments(c *checker) bool {
	at := "arguments"
	if a.InputSchema != nil {
		at = "input_schema"
	}
	switch {
	case a.InputSchema != nil && (a.Arguments != nil || a.Required != nil):
		c.report(at, "an action has arguments and required, or an input_schema, not both")
	case a.InputSchema != nil && gjson.GetBytes(a.InputSchema, "type").Str != "object":
		c.report(at, `input_schema must describe an object; give it "type": "object"`)
	case a.Arguments != nil && !gjson.ParseBytes(a.Arguments).IsObject():
		c.report(at, "arguments is a mapping, such as {id: The order's number.}")
	default:
		if _, err := schema.Compile(a.ownSchema()); err != nil {
			c.report(at, "%v", err)
			return false
		}
		c.named("required", a, a.Required)
		c.named("sends", a, a.Sends)
		c.named("recipients", a, a.Recipients)
		return true
	}
	return false
}

// named checks that an action, which may be nil, has the arguments.
func (c *checker) named(path string, a *Action, names []string) {
	if a == nil || names == nil {
		return
	}
	known := PropertyNames(a.Schema())
	for _, name := range names {
		if !slices.Contains(known, name) {
			c.report(path, "%s", unknown("argument", name, known))
		}
	}
}

func (a *Action) checkHTTP(c *checker) {
	for i := range a.Before {
		c.within(index("before", i), func() {
			r := &a.Before[i]
			if r.check(c, a); r.Until != "" && !r.Reads() {
				c.report("until", "only a GET can be repeated; remove until")
			}
			c.responseCondition("until", r.Until, a)
		})
	}
	a.check(c, a)
	a.Error.check(c, a)
	c.responseValue("result", a.Result, a)
	if unplaced := a.Unplaced(); len(unplaced) > 0 && (a.Text != "" || a.JSON != nil && !gjson.ParseBytes(a.JSON).IsObject()) {
		c.report("arguments", "argument %s goes nowhere; use it in the request, or remove it", quote(unplaced[0]))
	}
	p := a.Paging
	if p == nil {
		return
	}
	c.responseValue("paging.next", jsonOf(p.Next), a)
	c.responseCondition("paging.more", p.More, a)
	switch own := PropertyNames(a.ownSchema()); {
	case !a.IsSafe():
		c.report("paging", "only an action that is safe to repeat has pages; if this one only reads, add safe: true")
	case p.By != "link" && p.Parameter == "":
		c.report("paging", "paging by %s needs the parameter that carries it", p.By)
	case p.By == "cursor" && p.Next == "":
		c.report("paging", `paging by cursor needs next, such as "{{ $body.next_cursor }}"`)
	case p.InBody && (a.Reads() || a.Form != nil || a.Text != ""):
		c.report("paging.in_body", "this request has no JSON body; remove in_body")
	case slices.Contains(own, LimitArgument) || slices.Contains(own, SkipArgument):
		c.report("paging", "paging adds the arguments %s and %s; give the action's own another name", LimitArgument, SkipArgument)
	}
}

func (r *Request) check(c *checker, a *Action) {
	switch method, path := r.Target(); {
	case !slices.Contains(methods, method) || !strings.HasPrefix(path, "/"):
		c.report("request", "request is a method and a path below base_url, such as GET /orders/{id}")
	case given(r.JSON != nil, r.Form != nil, r.Text != "") > 1:
		c.report("", "a request has only one of json, form and text")
	}
	c.named("request", a, r.pathArguments())
	templates := r.templates()
	for _, key := range slices.Sorted(maps.Keys(templates)) {
		value, err := compileRequestValue(templates[key])
		if err != nil {
			c.report(key, "%v", err)
			continue
		}
		c.env(key, value.EnvNames())
		c.named(key, a, value.Keys("args"))
		if Uses(value, "before") && r == a.Requests()[0] || Uses(value, "mail") && (r.Mail == nil || key == "mail") {
			c.report(key, "$before needs an earlier request under before, and $mail the key mail")
		}
		parsed := gjson.ParseBytes(templates[key])
		if key != "request" && key != "json" && key != "text" && !parsed.IsObject() && (key != "form" || value.Static()) {
			c.report(key, "%s is a mapping, written as {name: value}", key)
			continue
		}
		for name := range parsed.ForEach {
			if key == "headers" {
				c.headerName(key, name.Str)
			} else if key == "mail" && !slices.Contains(MailKeys, name.Str) {
				c.report(key, "%s", unknown("key", name.Str, MailKeys))
			}
		}
	}
}

func (c *checker) headerName(path, name string) {
	if !httpguts.ValidHeaderFieldName(name) {
		c.report(path, "%s is not a header's name", quote(name))
	}
}

func (e *ErrorShape) check(c *checker, a *Action) {
	if e != nil {
		c.responseCondition("error.when", e.When, a)
		c.responseCondition("error.in_doubt", e.InDoubt, a)
		c.responseValue("error.message", jsonOf(e.Message), a)
	}
}

func (c *checker) responseValue(path string, raw json.RawMessage, a *Action) {
	if raw == nil {
		return
	}
	if value, err := expr.CompileValue(raw, ResponseVariables...); err != nil {
		c.report(path, "%v", err)
	} else {
		c.named(path, a, value.Keys("args"))
	}
}

func (c *checker) responseCondition(path, text string, a *Action) {
	if text == "" {
		return
	}
	if condition, err := expr.CompileCondition(text, ResponseVariables...); err != nil {
		c.report(path, "%v", err)
	} else {
		c.named(path, a, condition.Keys("args"))
	}
}
