package agent

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"errand/internal/expr"
	"errand/internal/model"
	"errand/internal/schema"
	"errand/internal/spec"
	"errand/internal/tool"
)

// boundTool is a tool as one agent has it.
type boundTool struct {
	*tool.Tool
	binding spec.Binding
	action
	// offer is what the model sees, and asked checks what it sends. whole checks
	// the arguments once the fixed ones are in.
	offer        model.Tool
	asked, whole *schema.Schema
	fixed        []fixedArgument
	// constant names those of them that no message, input or model has a say in.
	constant []string
	// extras are parameters that the tool itself does not take.
	extras []string
	// A call needs approval if always is set or condition holds.
	always    bool
	condition *expr.Condition
	// supplied marks a tool that the engine adds, which no definition names.
	supplied bool
}

type fixedArgument struct {
	name   string
	render func(expr.Scope) (json.RawMessage, error)
	// reads reports whether it is made of one of the model's arguments.
	reads func(argument string) bool
}

const noArguments = `{"type":"object","properties":{}}`

// bind adds the agent's tool at position i.
func (c *compiler) bind(i int, binding spec.Binding) {
	key := binding.Called()
	if c.a.isWorkflow() {
		key, binding.Name = binding.Name, ""
	}
	if entry := c.entry(spec.KindTool, binding.Use); entry != nil {
		saved := entry.Def.(*spec.Tool)
		// The tool may reach an address that a builder could not, but only on its own terms.
		if rule := binding.Loosens(saved); rule != "" && entry.ByAdmin && !c.a.entry.ByAdmin {
			c.check(fmt.Errorf("an administrator saved tool %s, so only one can replace its %s; leave that out", saved.Name, rule))
		}
		c.savedAs(entry)
		binding = binding.Over(saved)
	}
	var t *tool.Tool
	var from action
	switch connector, name, isAction := spec.SplitAction(binding.Use); {
	case isAction:
		if t, from = c.action(connector, name); t == nil {
			return
		}
	case binding.Agent != "":
		callee, _ := c.lookUp(spec.KindAgent, binding.Agent).(*spec.Agent)
		t = delegation(binding.Agent, callee)
	case binding.Workflow != "":
		callee, _ := c.lookUp(spec.KindWorkflow, binding.Workflow).(*spec.Workflow)
		t = c.workflowTool(binding.Workflow, callee)
	case binding.IsWebhook():
		endpoint := c.endpoint(cmp.Or(binding.URL, c.a.ToolWebhookURL))
		if endpoint.URL == "" {
			c.a.unbound = append(c.a.unbound, i)
			return
		}
		arguments := binding.InputSchema
		if arguments == nil {
			arguments = c.withParameters([]byte(noArguments), binding.Parameters)
		}
		t = endpoint.Tool(binding.Called(), binding.Description, arguments)
	default:
		if t = c.tools[binding.Use]; t == nil {
			c.check(fmt.Errorf("there is no tool named %s", binding.Use))
			return
		}
	}

	b := &boundTool{Tool: t, binding: binding, action: from, always: t.Destructive}
	shown := t.Schema
	if !binding.IsWebhook() {
		shown = c.withParameters(shown, binding.Parameters)
		for _, p := range binding.Parameters {
			if !gjson.GetBytes(t.Schema, property(p.Name)).Exists() {
				b.extras = append(b.extras, p.Name)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(binding.Fixed)) {
		b.fixed = append(b.fixed, c.fixed(name, binding.Fixed[name]))
		shown = c.without(shown, name)
		if spec.Constant(binding.Fixed[name]) {
			b.constant = append(b.constant, name)
		}
	}
	b.offer = model.Tool{Name: binding.Called(), Description: cmp.Or(binding.Description, t.Description), Schema: shown, Eager: t.Eager}
	b.asked, b.whole = c.schema(shown), c.schema(t.Schema)
	if binding.Approval != nil {
		var err error
		b.condition, b.always, err = binding.Approval.Condition(c.variables(spec.CallVariables))
		if c.check(err); b.condition != nil {
			c.names(b.condition.EnvNames())
		}
	}
	c.a.tools[key] = b
	c.a.offered = append(c.a.offered, b.offer)
}

// supply binds a tool that the engine adds by itself.
func supply(t *tool.Tool, arguments *schema.Schema) *boundTool {
	return &boundTool{
		Tool: t, supplied: true, asked: arguments, whole: arguments,
		binding: spec.Binding{ToolSettings: spec.ToolSettings{Use: t.Name, Timeout: spec.Duration(time.Minute)}},
		offer:   model.Tool{Name: t.Name, Description: t.Description, Schema: t.Schema},
	}
}

func (c *compiler) schema(raw json.RawMessage) *schema.Schema {
	s, err := c.schemaOf(raw)
	c.check(err)
	return s
}

// schemaOf compiles each schema once, since every revision needs the same few.
func (r *Runner) schemaOf(raw json.RawMessage) (*schema.Schema, error) {
	if s, ok := r.schemas.Get(string(raw)); ok {
		return s, nil
	}
	s, err := schema.Compile(raw)
	if err == nil {
		r.schemas.Add(string(raw), s)
	}
	return s, err
}

// fixed compiles one fixed argument. Values put into a URL stay in their place.
func (c *compiler) fixed(name string, raw json.RawMessage) fixedArgument {
	value, err := expr.CompileValue(raw, c.variables(spec.CallVariables)...)
	if c.check(err); err != nil {
		return fixedArgument{}
	}
	c.names(value.EnvNames())
	f := fixedArgument{name, value.Render, func(argument string) bool { return value.Reads("args", argument) }}
	if text := gjson.ParseBytes(raw); name == "url" && text.Type == gjson.String {
		t := c.template(text.Str, spec.CallVariables)
		f.render = func(scope expr.Scope) (json.RawMessage, error) {
			url, err := t.RenderURL(scope)
			return gjson.AppendJSONString(nil, url), err
		}
	}
	return f
}
