package spec

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"errand/internal/expr"
)

// Action is one thing that a connector can do.
type Action struct {
	Name        string          `json:"name" spec:"required,format=action" doc:"Bound as CONNECTOR/NAME."`
	Description string          `json:"description,omitempty" doc:"Tells the model when to use it."`
	Arguments   json.RawMessage `json:"arguments,omitempty" doc:"Each argument's name, with its JSON Schema or, for text, just its description."`
	Required    []string        `json:"required,omitempty" spec:"single" doc:"The arguments that a call must give."`
	InputSchema json.RawMessage `json:"input_schema,omitempty" doc:"The arguments as one JSON Schema, instead of arguments and required."`
	ReadOnly    bool            `json:"read_only,omitempty" doc:"It changes nothing, so a dry run makes its calls. That goes without saying if it is safe by default."`
	Safe        *bool           `json:"safe,omitempty" doc:"Whether a call can be repeated without harm. Without it, if all its requests are GET or HEAD, or its query only reads."`
	Destructive *bool           `json:"destructive,omitempty" doc:"Whether a call needs approval, unless a binding says otherwise. Without it, if a request is DELETE, or its query deletes, truncates or drops."`
	Sends       []string        `json:"sends,omitempty" spec:"single" doc:"The arguments to which never_send applies. Without it, all, but none of a query that only reads."`
	Recipients  []string        `json:"recipients,omitempty" spec:"single" doc:"The arguments that say who is written to. An outsider's run needs each fixed or granted."`

	Tool string `json:"tool,omitempty" doc:"With mcp, the server's name for the tool, if that is not name."`
	Statement

	Before []EarlierRequest `json:"before,omitempty" doc:"Requests to make first. Later ones read their bodies as $before[0] and so on."`
	Request
	Paging *Paging         `json:"paging,omitempty" doc:"How to get the further pages of a list."`
	Error  *ErrorShape     `json:"error,omitempty" doc:"Replaces the connector's."`
	Result json.RawMessage `json:"result,omitempty" doc:"What a call gives, made of $body, $headers and $status. With paging, one page's list. Without it, the body."`
	Fields []string        `json:"fields,omitempty" spec:"single" doc:"The only keys to keep of the result, or of each item, such as user.login."`
}

// Request is one HTTP request. Its strings may hold expressions.
type Request struct {
	Line    string          `json:"request,omitempty" doc:"The method and path, such as GET /orders/{id}. {+name} keeps an argument's slashes."`
	Query   json.RawMessage `json:"query,omitempty" doc:"Query parameters, by name."`
	Headers json.RawMessage `json:"headers,omitempty" doc:"Headers, by name."`
	JSON    json.RawMessage `json:"json,omitempty" doc:"A JSON body."`
	Form    json.RawMessage `json:"form,omitempty" doc:"A URL-encoded body, by name."`
	Text    string          `json:"text,omitempty" doc:"A body that is sent as it is."`
	Mail    json.RawMessage `json:"mail,omitempty" doc:"Makes $mail, a message in base64url, of from, to, cc, bcc, reply_to, subject, text and in_reply_to."`
}

// EarlierRequest prepares for an action's main request.
type EarlierRequest struct {
	Request
	Until string `json:"until,omitempty" doc:"For a GET, a condition on the response. The request is repeated until it holds."`
}

// ErrorShape says how a service reports a failure.
type ErrorShape struct {
	When    string `json:"when,omitempty" doc:"A condition under which a 2xx response is a failure, such as $body.ok == false."`
	Message string `json:"message,omitempty" doc:"What went wrong, such as \"{{ $body.error }}\". Without it, the body."`
	InDoubt string `json:"in_doubt,omitempty" doc:"A condition under which a write that failed may still have had its effect, so that no step's retry repeats it."`
}

// Paging says how the pages of a list follow each other.
type Paging struct {
	By        string `json:"by" spec:"required,shorthand,enum=link|cursor|offset|page" doc:"The Link header, a cursor from the response, a count of items, or a page's number."`
	Parameter string `json:"parameter,omitempty" doc:"Carries the cursor, offset or number."`
	InBody    bool   `json:"in_body,omitempty" doc:"The parameter is in the JSON body, where dots lead into objects, and not in the query."`
	Next      string `json:"next,omitempty" doc:"The next cursor or, for link, a URL that replaces the header's. With no value, the list has ended."`
	More      string `json:"more,omitempty" doc:"A condition that holds while pages are left. Without it, offset and page go on to an empty one."`
	First     int    `json:"first" spec:"default=1,min=0,max=1" doc:"The first page's number."`
	Limit     int    `json:"limit" spec:"default=30,min=1,max=1000" doc:"How many items a call gives unless it asks for another number."`
}

// The arguments that paging adds.
const (
	LimitArgument = "limit"
	SkipArgument  = "skip"
)

// The variables of an action's expressions.
var (
	RequestVariables  = []string{"env", "args", "before", "mail", "now"}
	ResponseVariables = []string{"args", "before", "body", "headers", "status", "now"}
)

// MailKeys are the keys of [Request.Mail].
var MailKeys = []string{"from", "to", "cc", "bcc", "reply_to", "subject", "text", "in_reply_to"}

// PathArgument matches {name} and {+name}, in the part of a path that is no expression.
var PathArgument = regexp.MustCompile(`\{(\+?)([^{}/]+)\}`)

// Target returns the method and the path.
func (r *Request) Target() (method, path string) {
	method, path, _ = strings.Cut(strings.TrimSpace(r.Line), " ")
	return strings.ToUpper(method), strings.TrimSpace(path)
}

// Reads reports whether the request changes nothing.
func (r *Request) Reads() bool {
	method, _ := r.Target()
	return method == http.MethodGet || method == http.MethodHead
}

// templates returns the keys that are given, as JSON.
func (r *Request) templates() map[string]json.RawMessage {
	all := map[string]json.RawMessage{"request": jsonOf(r.Line), "query": r.Query, "headers": r.Headers, "json": r.JSON, "form": r.Form, "mail": r.Mail}
	if r.Text != "" {
		all["text"] = jsonOf(r.Text)
	}
	maps.DeleteFunc(all, func(_ string, raw json.RawMessage) bool { return raw == nil })
	return all
}

func compileRequestValue(raw json.RawMessage) (*expr.Value, error) {
	return expr.CompileValue(raw, RequestVariables...)
}

// pathArguments lists the arguments that the path names in single braces.
func (r *Request) pathArguments() (names []string) {
	if t, err := expr.Compile(r.Line, RequestVariables...); err == nil {
		texts, _ := t.Split()
		for _, match := range PathArgument.FindAllStringSubmatch(strings.Join(texts, "/"), -1) {
			names = append(names, match[2])
		}
	}
	return names
}

// Requests lists all that a call makes, in order.
func (a *Action) Requests() (all []*Request) {
	for i := range a.Before {
		all = append(all, &a.Before[i].Request)
	}
	return append(all, &a.Request)
}

// Unplaced lists the action's own arguments that none of its requests mentions. For a GET,
// it leaves out those that result reads, which pick from the response.
func (a *Action) Unplaced() []string {
	names := PropertyNames(a.ownSchema())
	if result, err := expr.CompileValue(a.Result, ResponseVariables...); err == nil && a.Reads() {
		names = slices.DeleteFunc(names, func(name string) bool { return result.Reads("args", name) })
	}
	for _, r := range a.Requests() {
		inPath := r.pathArguments()
		for _, raw := range r.templates() {
			if value, err := compileRequestValue(raw); err == nil {
				names = slices.DeleteFunc(names, func(name string) bool { return value.Reads("args", name) || slices.Contains(inPath, name) })
			}
		}
	}
	return names
}

// IsSafe is Safe with its default.
func (a *Action) IsSafe() bool {
	if a.Safe != nil {
		return *a.Safe
	}
	if a.SQL != "" || a.FreeQuery {
		return !a.Writes
	}
	return !slices.ContainsFunc(a.Requests(), func(r *Request) bool { return !r.Reads() })
}

// IsReadOnly is ReadOnly with its default. Safe alone says too little: a write can be safe to repeat.
func (a *Action) IsReadOnly() bool {
	undeclared := *a
	undeclared.Safe = nil
	return a.ReadOnly || a.IsSafe() && undeclared.IsSafe()
}

// IsDestructive is Destructive with its default.
func (a *Action) IsDestructive() bool {
	if a.Destructive != nil {
		return *a.Destructive
	}
	if a.Writes {
		return destroys.MatchString(a.SQL)
	}
	return slices.ContainsFunc(a.Requests(), func(r *Request) bool {
		method, _ := r.Target()
		return method == http.MethodDelete
	})
}

// Schema returns the JSON Schema of a call's arguments.
func (a *Action) Schema() json.RawMessage {
	schema := a.ownSchema()
	if a.Paging != nil {
		// Only a malformed path fails.
		schema, _ = sjson.SetRawBytes(schema, "properties."+LimitArgument, fmt.Appendf(nil,
			`{"type":"integer","minimum":1,"maximum":1000,"description":"The most items to return. Without it, %d."}`, a.Paging.Limit))
		schema, _ = sjson.SetRawBytes(schema, "properties."+SkipArgument, []byte(
			`{"type":"integer","minimum":0,"maximum":1000000000,"description":"To go on with a list, the next_skip of the last result."}`))
	}
	return schema
}

// ownSchema is edited as text, because the order of properties affects what a model writes.
func (a *Action) ownSchema() json.RawMessage {
	if a.FreeQuery {
		return []byte(freeQuerySchema)
	}
	if a.InputSchema != nil {
		return slices.Clone(a.InputSchema)
	}
	var properties []string
	for name, value := range gjson.ParseBytes(a.Arguments).ForEach {
		if value.Type == gjson.String {
			value.Raw = `{"type":"string","description":` + value.Raw + `}`
		}
		properties = append(properties, name.Raw+":"+value.Raw)
	}
	required := ""
	if a.Required != nil {
		required = `,"required":` + string(jsonOf(a.Required))
	}
	return fmt.Appendf(nil, `{"type":"object","properties":{%s}%s,"additionalProperties":false}`, strings.Join(properties, ","), required)
}

// PropertyNames lists those of a JSON Schema, in their order.
func PropertyNames(schema json.RawMessage) (names []string) {
	for name := range gjson.GetBytes(schema, "properties").ForEach {
		names = append(names, name.Str)
	}
	return names
}
