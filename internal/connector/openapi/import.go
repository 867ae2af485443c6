package openapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"errand/internal/fault"
	"errand/internal/spec"
)

// Choice says what to make of a description.
type Choice struct {
	Name       string   `json:"name,omitempty" doc:"The connector's name. Without it, one made of the title."`
	Operations []string `json:"operations,omitempty" doc:"Each is a name, an operationId, \"METHOD /path\" or tag:TAG. Without any, all that can be imported."`
	BaseURL    string   `json:"base_url,omitempty" doc:"Replaces the description's first server."`
	Security   string   `json:"security,omitempty" doc:"A security scheme's name. Without it, the one that most of the operations take."`
	Secret     string   `json:"secret,omitempty" doc:"The name of the secret with the credential. If the description has no scheme, it is sent as a bearer token."`
	ClientID   string   `json:"client_id,omitempty" doc:"For OAuth2."`
}

// ImportedConnector is a connector that has not been saved.
type ImportedConnector struct {
	Name       string   `json:"name"`
	Definition string   `json:"definition" doc:"YAML, to save with PUT /connectors/{name}."`
	Secret     string   `json:"secret,omitempty" doc:"YAML for the secret that the connector names, which an administrator saves if it is new."`
	Actions    int      `json:"actions"`
	Warnings   []string `json:"warnings" nullable:"false"`
}

const (
	maxActionProse = 800
	// maxActions is the JSON that, as YAML, is still a file that can be saved.
	maxActions = 6 << 20
)

// Import makes a connector of the chosen operations.
func (d *Description) Import(choice Choice) (*ImportedConnector, error) {
	choice.Name = cmp.Or(choice.Name, strings.Trim(fmt.Sprintf("%.24s", snake(d.Title)), "_"), "api")
	if choice.BaseURL = strings.TrimRight(cmp.Or(choice.BaseURL, d.BaseURL), "/"); choice.BaseURL == "" {
		return nil, fault.Invalid("the description does not say where its server is; give a base URL")
	}
	out := &ImportedConnector{Name: choice.Name, Warnings: append([]string{}, d.Warnings...)}
	warn := func(op *Operation, text string) { out.Warnings = append(out.Warnings, op.Name+": "+text) }
	chosen, err := d.choose(choice.Operations, warn)
	if err != nil {
		return nil, err
	}
	def := &spec.Connector{Header: spec.Header{Kind: spec.KindConnector, Name: choice.Name, Description: prose(d.Title, 200)}, BaseURL: choice.BaseURL}
	if def.Auth, err = d.auth(choice, chosen, warn); err != nil {
		return nil, err
	}
	size := 0
	for _, op := range chosen {
		action := d.action(op, warn)
		if size += len(action.Arguments) + len(action.InputSchema) + len(action.Description); size > maxActions {
			return nil, errTooMany
		}
		def.Actions = append(def.Actions, action)
	}
	if def.Auth != nil {
		if out.Secret, err = spec.YAML(secretFor(def.Auth, def.BaseURL)); err != nil {
			return nil, err
		}
		if def.Auth.OAuth2() && choice.ClientID == "" {
			out.Warnings = append(out.Warnings, "register a client with the service, and add its client_id to auth")
		}
	}
	out.Actions = len(def.Actions)
	if out.Definition, err = spec.YAML(def); len(out.Definition) > spec.MaxConnectorFile {
		return nil, errTooMany
	}
	return out, err
}

var errTooMany = fault.TooLarge("these operations make a connector too large to save, with over %d MiB of actions; choose fewer", maxActions>>20)

// choose keeps the description's order. Only an operation that is named outright must be importable.
func (d *Description) choose(wanted []string, warn func(*Operation, string)) (chosen []*Operation, err error) {
	byLabel := map[string][]int{}
	var known []string
	for i, op := range d.Operations {
		known = append(known, op.Name)
		for _, label := range []string{op.Name, op.ID, op.Method + " " + op.Path} {
			byLabel[label] = append(byLabel[label], i)
		}
		for _, tag := range op.Tags {
			byLabel["tag:"+tag] = append(byLabel["tag:"+tag], i)
		}
	}
	delete(byLabel, "")
	picked := make([]bool, len(d.Operations))
	for _, label := range wanted {
		label = strings.TrimSpace(label)
		if byLabel[label] == nil {
			if nearest := spec.Nearest(label, known); nearest != "" {
				return nil, fault.Invalid("the description has no operation %.200q; did you mean %q?", label, nearest)
			}
			return nil, fault.Invalid("the description has no operation %.200q; list its operations to see their names", label)
		}
		for _, i := range byLabel[label] {
			if picked[i] = true; d.Operations[i].Problem != "" && !strings.HasPrefix(label, "tag:") {
				return nil, fault.Invalid("%s cannot be imported: %s", label, d.Operations[i].Problem)
			}
		}
	}
	for i := range d.Operations {
		switch op := &d.Operations[i]; {
		case len(wanted) > 0 && !picked[i]:
		case op.Problem != "":
			warn(op, "it is left out: "+op.Problem)
		default:
			chosen = append(chosen, op)
		}
	}
	if chosen == nil {
		return nil, fault.Invalid("there is no operation that can be imported; list the description's operations to see why")
	}
	return chosen, nil
}

func (d *Description) action(op *Operation, warn func(*Operation, string)) spec.Action {
	p, _ := d.plan(op) // One with a problem is never chosen.
	summary, details := prose(op.keys["summary"].Str, maxActionProse), op.keys["description"].Str
	if summary != "" && details != "" && !strings.HasPrefix(details, summary) {
		details = strings.TrimSuffix(summary, ".") + ". " + details
	}
	a := spec.Action{Name: op.Name, Description: prose(cmp.Or(details, summary, op.Method+" "+op.Path), maxActionProse)}
	a.Line, a.Query, a.Headers = op.Method+" "+p.path, p.query.raw(), p.headers.raw()
	switch p.bodyKey {
	case "json":
		a.JSON = json.RawMessage(p.body)
	case "form":
		a.Form = json.RawMessage(p.body)
	case "text":
		a.Text = gjson.Parse(p.body).Str
	}

	c := &converter{Description: d, defined: map[string]string{}, taken: names{}}
	var properties object
	var required []string
	for _, arg := range p.arguments {
		// An argument reads best with its own schema in place.
		schema, err := d.resolve(arg.schema)
		if err != nil || arg.schema.Get("nullable").Bool() {
			schema = arg.schema
		}
		properties.set(arg.name, c.convert(schema, cmp.Or(arg.description, arg.schema.Get("description").Str), 0))
		if arg.required {
			a.Required, required = append(a.Required, arg.name), append(required, quoted(arg.name))
		}
	}
	if defs := c.definitions(); defs == nil {
		a.Arguments = properties.raw()
	} else {
		a.Required, a.InputSchema = nil, fmt.Appendf(nil,
			`{"type":"object","properties":%s,"required":%s,"additionalProperties":false,"$defs":%s}`, properties, list(required), defs)
	}
	for _, text := range slices.Concat(p.warnings, c.warnings) {
		warn(op, text)
	}
	return a
}

func (o object) raw() json.RawMessage {
	if o == nil {
		return nil
	}
	return json.RawMessage(o.String())
}
