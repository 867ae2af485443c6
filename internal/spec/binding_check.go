package spec

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"errand/internal/expr"
)

func (t *Tool) check(c *checker) {
	if t.Name == ReadResult || slices.Contains(c.Tools, t.Name) {
		c.report("name", "%s is a built-in tool; choose another name", t.Name)
	}
	if t.Use != "" && !slices.Contains(c.Tools, t.Use) && !c.usesAction("use", t.Use) {
		c.report("use", "%s", unknown("built-in tool", t.Use, c.Tools))
	}
	c.settings("", &t.ToolSettings)
}

func (c *checker) bindings(bindings []Binding) {
	first := map[string]int{}
	for i, b := range bindings {
		at := index("tools", i)
		if b.Use != "" && b.Use != ReadResult && !slices.Contains(c.Tools, b.Use) && !c.usesAction(at+".use", b.Use) {
			if !c.defined(KindTool, b.Use) {
				c.report(at+".use", "%s", c.unknownTool(b.Use))
				continue
			}
			if b.Parameters != nil {
				c.report(at+".parameters", "a saved tool has its own parameters; change them there")
			}
		}
		// With a tool_webhook_url, this slip would send the calls there.
		bare := b.IsWebhook() && b.URL == "" && b.Description == "" && b.Parameters == nil && b.InputSchema == nil
		if bare && (slices.Contains(c.Tools, b.Name) || c.defined(KindTool, b.Name)) {
			c.report(at+".name", "with only a name, this is a new webhook tool; write use: %s for the existing one, or add a description", b.Name)
		}
		c.settings(at, &b.ToolSettings)
		switch earlier, taken := first[b.Called()]; {
		case b.Use == ReadResult:
			c.report(at+".use", "%s is reserved: the model gets it when a result is cut; remove it from tools", ReadResult)
		case b.Called() == ReadResult:
			c.report(at+".name", "the name %s is reserved for reading results that were cut; choose another", ReadResult)
		case taken:
			c.report(at+".name", "%s and %s are both called %s; remove one, or give it its own name: {use: %s, name: OTHER}",
				index("tools", earlier), at, quote(b.Called()), cmp.Or(b.Use, "…"))
		default:
			first[b.Called()] = i
		}
	}
}

func (c *checker) unknownTool(name string) string {
	switch {
	case c.defined(KindAgent, name):
		return fmt.Sprintf("%s is an agent; write {agent: %[1]s}", name)
	case c.defined(KindWorkflow, name):
		return fmt.Sprintf("%s is a workflow; write {workflow: %[1]s}", name)
	case c.defined(KindConnector, name):
		return fmt.Sprintf("%s is a connector; name one of its actions, as in %[1]s/ACTION", name)
	case name == "web_search":
		return "web search is a setting of the agent; write web_search: true"
	}
	return unknown("tool", name, slices.Concat(c.Tools, c.names[KindTool]))
}

func (c *checker) settings(at string, s *ToolSettings) {
	if s.Agent != "" {
		c.reference(child(at, "agent"), KindAgent, s.Agent, "define it with kind: agent")
	}
	if s.Workflow != "" {
		c.reference(child(at, "workflow"), KindWorkflow, s.Workflow, "define it with kind: workflow")
	}
	c.url(child(at, "url"), s.URL, true)
	c.fixedTemplate(child(at, "fixed"), s.Use, s.Fixed)
	for _, name := range slices.Sorted(maps.Keys(s.Fixed)) {
		path := child(child(at, "fixed"), name)
		if own, known := c.argumentsOf(s.Use); known && !slices.Contains(own, name) {
			c.report(path, "%s", unknown("argument", name, own))
		}
		if value, err := expr.CompileValue(s.Fixed[name], c.variables(CallVariables)...); err != nil {
			c.report(path, "%v", err)
		} else {
			c.env(path, value.EnvNames())
			c.nodes(path, value, c.place)
			c.arguments(path, s, value.Keys("args"))
		}
	}
	if s.Approval != nil {
		if condition, _, err := s.Approval.Condition(c.variables(CallVariables)); err != nil {
			c.report(child(at, "approval"), "approval is required, never or a condition: %v", err)
		} else if condition != nil {
			c.env(child(at, "approval"), condition.EnvNames())
			c.nodes(child(at, "approval"), condition, c.place)
			c.arguments(child(at, "approval"), s, condition.Keys("args"))
		}
	}
	c.arguments(child(at, "unredacted"), s, s.Unredacted)
}

// arguments checks that a tool has the named arguments, where all of them are
// known. A misspelt one behind ?? would silently turn a rule off.
func (c *checker) arguments(path string, s *ToolSettings, names []string) {
	known := slices.Sorted(maps.Keys(s.Fixed))
	for _, p := range s.Parameters {
		known = append(known, p.Name)
	}
	switch {
	case s.Agent != "":
		known = append(known, "task", "input")
	case s.InputSchema != nil:
		properties := gjson.GetBytes(s.InputSchema, "properties")
		if !properties.Exists() {
			return
		}
		known = append(known, slices.Sorted(maps.Keys(properties.Map()))...)
	case s.IsWebhook():
	default:
		own, complete := c.argumentsOf(s.Use)
		if !complete {
			return
		}
		known = append(known, own...)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			c.report(path, "%s", unknown("argument", name, known))
		}
	}
}
