package agent

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"errand/internal/spec"
)

func property(name string) string { return "properties." + gjson.Escape(name) }

// withParameters adds rows to a schema. Schemas are edited as text, because the
// order of properties affects what a model writes.
func (c *compiler) withParameters(raw json.RawMessage, rows []spec.Parameter) json.RawMessage {
	for _, p := range rows {
		raw = c.without(raw, p.Name)
		raw = c.set(raw, "properties."+member(p.Name), struct {
			Type        string `json:"type"`
			Description string `json:"description,omitempty"`
		}{p.Type, p.Description})
		if p.Required {
			raw = c.set(raw, "required", append(required(raw), p.Name))
		}
	}
	return raw
}

func (c *compiler) without(raw json.RawMessage, name string) json.RawMessage {
	raw, err := sjson.DeleteBytes(slices.Clone(raw), "properties."+member(name))
	c.check(err)
	if names := required(raw); slices.Contains(names, name) {
		return c.set(raw, "required", slices.DeleteFunc(names, func(other string) bool { return other == name }))
	}
	return raw
}

func (c *compiler) set(raw json.RawMessage, path string, value any) json.RawMessage {
	raw, err := sjson.SetBytes(raw, path, value)
	c.check(err)
	return raw
}

func required(schema json.RawMessage) (names []string) {
	for _, name := range gjson.GetBytes(schema, "required").Array() {
		names = append(names, name.Str)
	}
	return names
}
