package agent

import (
	"cmp"
	"encoding/json"
	"slices"

	"errand/internal/spec"
	"errand/internal/tool"
)

// workflow compiles what only a workflow has.
func (c *compiler) workflow() {
	a := c.a
	if a.flow.InputSchema != nil || a.flow.Input != nil {
		a.input = c.schema(c.inputSchema(a.flow))
	}
	a.steps = map[string][]*spec.Expression{}
	for s := range spec.All(a.flow.Steps) {
		for _, field := range s.Fields() {
			x, err := field.Compile()
			if c.check(err); err != nil {
				continue
			}
			a.steps[s.Name] = append(a.steps[s.Name], x)
			if field.Role != spec.ForAgent {
				c.names(x.EnvNames())
			}
			if t := a.tools[s.Name]; t != nil && field.Role == spec.AsInput && field.Constant() && t.binding.Fixed[field.Key] == nil {
				t.constant = append(slices.Clip(t.constant), field.Key)
			}
		}
	}
}

// workflowTool describes a workflow as a tool. callee may be nil.
func (c *compiler) workflowTool(name string, callee *spec.Workflow) *tool.Tool {
	t := &tool.Tool{Name: name, Description: "Runs the workflow " + name + " and returns its response.", Schema: []byte(noArguments)}
	if callee != nil {
		t.Description, t.Schema = cmp.Or(callee.Description, t.Description), c.inputSchema(callee)
	}
	return t
}

func (c *compiler) inputSchema(flow *spec.Workflow) json.RawMessage {
	if flow.InputSchema != nil {
		return flow.InputSchema
	}
	return c.withParameters([]byte(noArguments), flow.Input)
}
