package spec

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Brief writes a definition in YAML as a person would: without the keys that have their
// defaults, and in the short forms. Parse reads it back as the same definition.
func Brief(def Definition) (string, error) { return BriefWith(def, nil) }

// BriefWith is like Brief, but leaves prompts and knowledge on the shelf, unless that is nil.
func BriefWith(def Definition, shelf Shelf) (string, error) {
	data, err := json.Marshal(def)
	if err != nil {
		return "", err
	}
	root, problems := readJSON(string(data))
	if problems != nil {
		return "", problems
	}
	if shelf != nil {
		root.shelve(reflect.TypeOf(def), "", shelf)
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(root.shortened(reflect.TypeOf(def)).yaml()); err != nil {
		return "", err
	}
	err = encoder.Close()
	return text.String(), err
}

// shortened takes the JSON of a value of type t.
func (n *node) shortened(t reflect.Type) *node {
	switch {
	case isFree(t):
	case t.Kind() == reflect.Pointer:
		return n.shortened(t.Elem())
	case t.Kind() == reflect.Slice && n.shape == listShape, t.Kind() == reflect.Map && n.shape == mapShape:
		for i, e := range n.entries {
			n.entries[i].value = e.value.shortened(t.Elem())
		}
	case t.Kind() == reflect.Struct && n.shape == mapShape:
		for _, f := range fieldsOf(t) {
			i := slices.IndexFunc(n.entries, func(e entry) bool { return e.key == f.key })
			if i < 0 {
				continue
			}
			if n.entries[i].value = n.entries[i].value.shortened(f.typ); f.implies(n.entries[i].value) {
				n.entries = slices.Delete(n.entries, i, i+1)
			}
		}
		if short, ok := shorthandOf(t); ok && len(n.entries) == 1 && n.entries[0].key == short.key && n.entries[0].value.scalar() {
			return n.entries[0].value
		} else if ok && len(n.entries) == 0 && short.preset != nil {
			if short.typ.Kind() == reflect.Int {
				return &node{shape: literalShape, text: short.preset.text}
			}
			return short.preset
		}
	}
	return n
}

// implies reports whether leaving the key out comes to the same as giving it a value.
func (f field) implies(value *node) bool {
	if f.preset == nil {
		return f.typ.Kind() == reflect.Struct && value.shape == mapShape && len(value.entries) == 0
	}
	return bytes.Equal(f.presetJSON(), value.appendJSON(nil))
}

func (n *node) yaml() *yaml.Node {
	out := &yaml.Node{Kind: yaml.ScalarNode, Value: n.text}
	switch n.shape {
	case nullShape:
		out.Value = "null"
	case literalShape:
	case textShape:
		if out.Tag = "!!str"; strings.HasPrefix(n.text, "\n") || strings.Contains(n.text, "\t") {
			out.Style = yaml.DoubleQuotedStyle // A block would not always keep these.
		}
	case listShape:
		out.Kind = yaml.SequenceNode
	case mapShape:
		out.Kind = yaml.MappingNode
	}
	for _, e := range n.entries {
		if n.shape == mapShape {
			out.Content = append(out.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: e.key})
		}
		out.Content = append(out.Content, e.value.yaml())
	}
	return out
}
