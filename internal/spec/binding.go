package spec

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"errand/internal/expr"
	"errand/internal/principal"
	"errand/internal/schema"
)

// ReadResult is the tool through which a model reads the rest of a result that
// was cut. The engine supplies it, so no binding may take its name.
const ReadResult = "read_result"

// Binding gives an agent one tool. A bare name is short for {use: NAME}.
type Binding struct {
	Name        string `json:"name,omitempty" spec:"format=tool" doc:"What the model calls it, with underscores for spaces. Without it, the tool's own name."`
	Description string `json:"description,omitempty" doc:"Tells the model when to use it. Replaces the tool's own description."`
	ToolSettings
}

// Tool is a binding that is saved for any agent to use. Its description is the
// one that the model sees.
type Tool struct {
	Header
	ToolSettings
}

// ToolSettings say what a tool does and how it is called. With none of Use,
// Agent and Workflow, it is a custom tool: a webhook.
type ToolSettings struct {
	Use         string                     `json:"use,omitempty" spec:"shorthand" doc:"A built-in or saved tool, or CONNECTOR/ACTION. Without this, agent or workflow, the tool is a webhook."`
	Agent       string                     `json:"agent,omitempty" spec:"format=name" doc:"An agent to hand a task to."`
	Workflow    string                     `json:"workflow,omitempty" spec:"format=name" doc:"A workflow to run. Its input fields are the arguments."`
	URL         string                     `json:"url,omitempty" doc:"Where a webhook tool's calls go. Without it, the agent's tool_webhook_url."`
	Parameters  []Parameter                `json:"parameters,omitempty" doc:"A webhook tool's arguments. For any other, extra ones that fixed can read from $args."`
	InputSchema json.RawMessage            `json:"input_schema,omitempty" doc:"A webhook tool's arguments as a JSON Schema, instead of parameters."`
	Fixed       map[string]json.RawMessage `json:"fixed,omitempty" doc:"Arguments that the model neither sees nor sets. They may hold expressions."`
	Approval    *Approval                  `json:"approval,omitempty" doc:"When a person must approve a call. Without it, only for destructive tools."`
	Unredacted  []string                   `json:"unredacted,omitempty" spec:"single" doc:"Arguments to which never_send does not apply, such as a recipient."`
	Timeout     Duration                   `json:"timeout" spec:"default=30s,max=1h" doc:"How long one call may take. A sub-agent has its own limits instead."`
	Idempotent  bool                       `json:"idempotent,omitempty" doc:"Declares calls safe to repeat with the same Idempotency-Key."`
	OnUnknown   OnUnknown                  `json:"on_unknown_outcome" spec:"default=ask,enum=ask|tell_model" doc:"Who deals with a call that may or may not have had its effect."`
}

// DefaultToolTimeout is the default of [ToolSettings.Timeout].
const DefaultToolTimeout = Duration(30 * time.Second)

// Parameter is one row of a tool's arguments.
type Parameter struct {
	Name        string `json:"name,omitempty" spec:"shorthand" doc:"A row without one is dropped."`
	Type        string `json:"type" spec:"default=string,enum=string|number|boolean" doc:"The kind of value."`
	Description string `json:"description,omitempty" doc:"Tells the model what to put there."`
	Required    bool   `json:"required,omitempty" doc:"A call that lacks it is not sent."`
}

// Approval says when a call waits for a person.
type Approval struct {
	When      string             `json:"when" spec:"shorthand,default=required" doc:"required, never, or a condition such as $args.amount > 100."`
	Timeout   Duration           `json:"timeout,omitempty" spec:"max=365d" doc:"After this, a call that nobody has decided is rejected. Without it, the run waits."`
	Approvers principal.Audience `json:"approvers,omitempty" spec:"single,format=audience" doc:"Who decides, besides administrators. Without it, the user that the run acts as."`
}

// Deadline returns when a request that is opened now expires, or zero for never.
func (a *Approval) Deadline() time.Time {
	if a.Timeout == 0 {
		return time.Time{}
	}
	return time.Now().Add(time.Duration(a.Timeout)).UTC()
}

func (a *Approval) is(words ...string) bool {
	return slices.Contains(words, strings.ToLower(strings.TrimSpace(a.When)))
}

func (a *Approval) always() bool { return a.is("required", "always", "true", "yes") }

func (a *Approval) conditional() bool { return !a.always() && !a.is("never", "none", "false", "no") }

// Condition returns nil and a verdict if approval does not depend on the call.
func (a *Approval) Condition(variables []string) (condition *expr.Condition, always bool, err error) {
	if a.conditional() {
		condition, err = expr.CompileCondition(a.When, variables...)
	}
	return condition, a.always(), err
}

// OnUnknown says who deals with an unknown outcome.
type OnUnknown string

// The choices. AskPerson is the default.
const (
	AskPerson OnUnknown = "ask"
	TellModel OnUnknown = "tell_model"
)

// Called is the name by which the model knows the tool.
func (b Binding) Called() string {
	if _, _, ok := SplitAction(b.Use); ok && b.Name == "" {
		return ActionToolName(b.Use)
	}
	return strings.ReplaceAll(strings.TrimSpace(cmp.Or(b.Name, b.Use, b.Agent, b.Workflow)), " ", "_")
}

// IsWebhook reports whether calls are sent to a URL of the user's.
func (s *ToolSettings) IsWebhook() bool { return s.Use == "" && s.Agent == "" && s.Workflow == "" }

// Over returns the binding that results from b using a saved tool. What b sets
// wins, and fixed arguments are merged.
func (b Binding) Over(saved *Tool) Binding {
	merged := Binding{Name: b.Called(), Description: cmp.Or(b.Description, saved.Description), ToolSettings: saved.ToolSettings}
	merged.Fixed = map[string]json.RawMessage{}
	maps.Copy(merged.Fixed, saved.Fixed)
	maps.Copy(merged.Fixed, b.Fixed)
	merged.Approval = cmp.Or(b.Approval, saved.Approval)
	merged.Unredacted = slices.Concat(saved.Unredacted, b.Unredacted)
	merged.Idempotent = b.Idempotent || saved.Idempotent
	if b.Timeout != DefaultToolTimeout {
		merged.Timeout = b.Timeout
	}
	if b.OnUnknown != AskPerson {
		merged.OnUnknown = b.OnUnknown
	}
	return merged
}

func (b *Binding) validate(report reporter) {
	if b.Called() == "" {
		report("", "this tool has no use, agent or name; say which tool it is")
	}
	b.ToolSettings.validate(report)
}

func (s *ToolSettings) validate(report reporter) {
	s.Parameters = slices.DeleteFunc(s.Parameters, func(p Parameter) bool { return strings.TrimSpace(p.Name) == "" })
	if len(s.Parameters) == 0 {
		s.Parameters = nil
	}
	for i := range s.Parameters {
		name := strings.TrimSpace(s.Parameters[i].Name)
		if slices.ContainsFunc(s.Parameters[:i], func(p Parameter) bool { return p.Name == name }) {
			report("parameters", "two parameters are named %s; remove one", quote(name))
		}
		s.Parameters[i].Name = name
	}
	switch {
	case given(s.Use != "", s.Agent != "", s.Workflow != "") > 1:
		report("", "a tool has only one of use, agent and workflow")
	case !s.IsWebhook() && s.URL != "":
		report("url", "only a webhook tool has a url; to set an argument, write fixed: {url: …}")
	case !s.IsWebhook() && s.InputSchema != nil:
		report("input_schema", "only a webhook tool has an input_schema; remove it, or remove use and agent")
	case s.InputSchema != nil && s.Parameters != nil:
		report("input_schema", "a tool has parameters or an input_schema, not both")
	case s.InputSchema != nil && gjson.GetBytes(s.InputSchema, "type").Str != "object":
		report("input_schema", `input_schema must describe an object; give it "type": "object"`)
	case s.InputSchema != nil:
		if _, err := schema.Compile(s.InputSchema); err != nil {
			report("input_schema", "%v", err)
		}
	}
}
