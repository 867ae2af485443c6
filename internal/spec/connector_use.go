package spec

import (
	"fmt"
	"slices"
)

// connectorOf returns the connector of a CONNECTOR/ACTION, or nil, and the action's name.
func (c *checker) connectorOf(use string) (*Connector, string) {
	name, action, ok := SplitAction(use)
	if !ok {
		return nil, ""
	}
	if def, ok := c.definition(KindConnector, name).(*Connector); ok {
		return def.Whole(), action
	}
	return nil, ""
}

// usesAction reports whether use is written as CONNECTOR/ACTION, and checks it if so.
func (c *checker) usesAction(path, use string) bool {
	name, _, ok := SplitAction(use)
	if !ok {
		return false
	}
	remedy := "define it with kind: connector"
	if Shipped(name) != nil {
		remedy += " and from: " + name
	}
	c.reference(path, KindConnector, name, remedy)
	def, actionName := c.connectorOf(use)
	if def == nil || def.From != "" && Shipped(def.From) == nil {
		return true
	}
	action := def.Action(actionName)
	switch {
	case action == nil:
		c.report(path, "%s", def.unknownAction(actionName))
	case c.Builder == nil || slices.Contains(c.names[KindConnector], name):
	case !c.Builder.MayBind(name):
		c.report(path, "you may not use connector %s; ask its owner to add you to its usable_by", quote(name))
	default:
		c.env(path, def.EnvNames(action))
	}
	return true
}

func (c *Connector) unknownAction(name string) string {
	const mostListed = 30
	names := make([]string, len(c.Actions))
	for i := range c.Actions {
		names[i] = c.Actions[i].Name
	}
	remedy := suggest(name, names)
	if len(names) > mostListed && Nearest(name, names) == "" {
		remedy = fmt.Sprintf("`errand connectors actions %s` lists them", c.Name)
	}
	return fmt.Sprintf("connector %s has no action %s; %s", c.Name, quote(name), remedy)
}

// argumentsOf lists those of a built-in tool or an action, if all of them are known.
func (c *checker) argumentsOf(use string) (names []string, known bool) {
	if c.Arguments != nil && slices.Contains(c.Tools, use) {
		return c.Arguments(use), true
	}
	if def, name := c.connectorOf(use); def != nil {
		if a := def.Action(name); a != nil {
			names = PropertyNames(a.Schema())
			return names, names != nil || a.InputSchema == nil
		}
	}
	return nil, false
}
