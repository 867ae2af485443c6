package spec

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"errand/internal/connector/shipped"
	"errand/internal/principal"
)

// KindConnector is an outside service with named actions.
const KindConnector Kind = "connector"

// Connector is an outside service. Read it through [Connector.Whole].
type Connector struct {
	Header
	From     string             `json:"from,omitempty" spec:"format=name" doc:"A shipped connector, which gives whatever this leaves out."`
	BaseURL  string             `json:"base_url,omitempty" doc:"What each request's path is added to."`
	MCP      *MCPServer         `json:"mcp,omitempty" doc:"An MCP server, whose tools are the actions, instead of base_url. Text alone is its url."`
	Postgres *Database          `json:"postgres,omitempty" doc:"A PostgreSQL database, whose queries are the actions, instead of base_url."`
	Auth     *Auth              `json:"auth,omitempty" doc:"How calls prove who makes them. A name alone is the secret."`
	UsableBy principal.Audience `json:"usable_by,omitempty" spec:"single,format=audience" doc:"The builders who may bind its actions, besides its owner. Without it all may, but none with OAuth2, a command or a database that has no password. They need its secrets too."`
	Headers  map[string]string  `json:"headers,omitempty" doc:"Sent with every request."`
	Error    *ErrorShape        `json:"error,omitempty" doc:"How the service reports a failure."`
	Test     string             `json:"test,omitempty" doc:"The action that tests the connection. It is safe and needs no arguments."`
	Actions  []Action           `json:"actions,omitempty" doc:"What it can do. With from, these add to the shipped ones, or replace those of the same name."`
}

// What carries out actions: requests, an MCP server's tools, or queries.
const (
	BackendHTTP     = "http"
	BackendMCP      = "mcp"
	BackendPostgres = "postgres"
)

// Backend names what carries out the actions.
func (c *Connector) Backend() string {
	switch {
	case c.MCP != nil:
		return BackendMCP
	case c.Postgres != nil:
		return BackendPostgres
	}
	return BackendHTTP
}

// Address is the URL that the connector's credentials are meant for, as written.
func (c *Connector) Address() string {
	switch {
	case c.MCP != nil:
		return c.MCP.URL
	case c.Postgres != nil:
		return c.Postgres.URL
	}
	return c.BaseURL
}

var shippedConnectors sync.Map // name to *Connector

// Shipped returns a connector that comes with Errand, or nil. It must not be changed.
func Shipped(name string) *Connector {
	if known, ok := shippedConnectors.Load(name); ok {
		return known.(*Connector)
	}
	source, err := shipped.Source(name)
	if err != nil {
		return nil
	}
	docs, err := Parse(File{Name: name + ".yaml", Data: source})
	if err != nil {
		panic(fmt.Sprintf("spec: a shipped connector is broken: %v", err))
	}
	shippedConnectors.Store(name, docs[0].Def)
	return docs[0].Def.(*Connector)
}

// Whole returns the connector with all that it takes from the shipped one.
func (c *Connector) Whole() *Connector {
	base := Shipped(c.From)
	if base == nil {
		return c
	}
	whole := *c
	whole.Description, whole.BaseURL = cmp.Or(c.Description, base.Description), cmp.Or(c.BaseURL, base.BaseURL)
	whole.Auth, whole.Error, whole.Test = c.Auth.over(base.Auth), cmp.Or(c.Error, base.Error), cmp.Or(c.Test, base.Test)
	whole.Headers = overlay(base.Headers, c.Headers)
	kept := slices.DeleteFunc(slices.Clone(base.Actions), func(a Action) bool { return c.Action(a.Name) != nil })
	whole.Actions = slices.Concat(kept, c.Actions)
	return &whole
}

func overlay(below, above map[string]string) map[string]string {
	both := map[string]string{}
	maps.Copy(both, below)
	maps.Copy(both, above)
	return both
}

// Action returns nil if there is none of that name.
func (c *Connector) Action(name string) *Action {
	for i := range c.Actions {
		if c.Actions[i].Name == name {
			return &c.Actions[i]
		}
	}
	return nil
}

// OpenTo reports whether a builder who does not own the connector may bind its actions.
func (c *Connector) OpenTo(builder *principal.User) bool {
	// No secret's usable_by stands between builders and these.
	unguarded := c.Auth.OAuth2() || c.MCP != nil && c.MCP.Command != nil || c.Postgres != nil && c.Postgres.Password == ""
	return c.UsableBy == nil && !unguarded || c.UsableBy.Includes(builder)
}

// EnvNames lists the variables and secrets that calls of an action need. The action may
// be nil. An OAuth2 client's secret is not among them, since no call carries it.
func (c *Connector) EnvNames(action *Action) (names []string) {
	if c.Auth != nil && c.Auth.Secret != "" && !c.Auth.OAuth2() {
		names = append(names, c.Auth.Secret)
	}
	names = append(names, envNames(jsonOf(append(slices.Collect(maps.Values(c.Headers)), c.Address())))...)
	if c.MCP != nil {
		names = append(names, envNames(jsonOf(c.MCP.Env))...)
	}
	if c.Postgres != nil && c.Postgres.Password != "" {
		names = append(names, c.Postgres.Password)
	}
	if action != nil {
		names = append(names, action.EnvNames()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// EnvNames lists the variables and secrets that the action itself names.
func (a *Action) EnvNames() (names []string) {
	for _, r := range a.Requests() {
		for _, raw := range r.templates() {
			names = append(names, envNames(raw)...)
		}
	}
	return names
}

func envNames(raw json.RawMessage) []string {
	if value, err := compileRequestValue(raw); err == nil {
		return value.EnvNames()
	}
	return nil
}

// SplitAction takes CONNECTOR/ACTION apart.
func SplitAction(use string) (connector, action string, ok bool) { return strings.Cut(use, "/") }

var toolNamer = strings.NewReplacer("/", "_", ".", "_")

// ActionToolName is what a model calls CONNECTOR/ACTION.
func ActionToolName(use string) string { return toolNamer.Replace(use) }

func jsonOf(plain any) json.RawMessage {
	raw, _ := json.Marshal(plain) // All that a definition holds marshals.
	return raw
}
