package spec

import (
	"encoding/json"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"
)

const schemaDialect = "https://json-schema.org/draft/2020-12/schema"

// Schema returns a new JSON Schema for a kind, or nil if there is no such kind.
// It describes the plain spelling of each value: Parse also takes the likes of
// "10" for 10, and applies rules that a schema cannot state.
func Schema(kind Kind) *jsonschema.Schema { return newSections("#/$defs/", false).kind(kind) }

// StoredSchema is like Schema, but has only the short forms that are stored. That is how the API
// returns a definition, and what a form edits.
func StoredSchema(kind Kind) *jsonschema.Schema { return newSections("#/$defs/", true).kind(kind) }

// StoredSchemas returns the stored form of every kind and of their parts, by the name
// of its type. References to them start with prefix.
func StoredSchemas(prefix string) map[string]*jsonschema.Schema {
	defs := newSections(prefix, true)
	for _, t := range kinds {
		defs.section(t.typ)
	}
	return defs.byName
}

func (defs sections) kind(kind Kind) *jsonschema.Schema {
	t, ok := kinds[kind]
	if !ok {
		return nil
	}
	s := defs.root(t.typ)
	s.Title = string(kind)
	s.Properties["kind"].Const = new(any(string(kind)))
	return s
}

func (defs sections) root(t reflect.Type) *jsonschema.Schema {
	s := defs.object(t)
	s.Schema, s.Defs = schemaDialect, defs.byName
	return s
}

// sections holds the schemas of nested structs by name. They are referred to
// rather than inlined so that a struct can contain itself.
type sections struct {
	byName map[string]*jsonschema.Schema
	prefix string
	// stored leaves the short forms out.
	stored bool
}

func newSections(prefix string, stored bool) sections {
	return sections{map[string]*jsonschema.Schema{}, prefix, stored}
}

func (defs sections) object(t reflect.Type) *jsonschema.Schema {
	s := &jsonschema.Schema{
		Type:                 "object",
		Properties:           map[string]*jsonschema.Schema{},
		PropertyOrder:        keysOf(t),
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
	for _, f := range fieldsOf(t) {
		property := defs.value(f.typ, f.rules)
		property.Description = f.doc
		if f.preset != nil {
			property.Default = f.presetJSON()
		}
		if f.required {
			s.Required = append(s.Required, f.key)
			switch property.Type {
			case "string":
				property.MinLength = new(1)
			case "array":
				property.MinItems = new(1)
			}
		}
		if f.prose && !defs.stored {
			property = orFromFile(property)
		}
		s.Properties[f.key] = property
	}
	return s
}

func (defs sections) value(t reflect.Type, r rules) *jsonschema.Schema {
	switch {
	case isFree(t):
		return &jsonschema.Schema{}
	case t == durationType && defs.stored:
		return &jsonschema.Schema{Type: "string", Pattern: durationPattern, Examples: []any{"90s", "10m", "2d"}}
	case t == durationType:
		seconds := &jsonschema.Schema{Type: "integer", Minimum: new(1.0)}
		if r.min != nil {
			seconds.Minimum = new(r.min.value / 1e9)
		}
		if r.max != nil {
			seconds.Maximum = new(r.max.value / 1e9)
		}
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string", Pattern: durationPattern}, seconds}}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return defs.value(t.Elem(), r)
	case reflect.Slice:
		list := &jsonschema.Schema{Type: "array", Items: defs.value(t.Elem(), r)}
		if r.single && !defs.stored {
			return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{list, defs.value(t.Elem(), r)}}
		}
		return list
	case reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: defs.value(t.Elem(), r)}
	case reflect.Struct:
		return defs.section(t)
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.String:
		return r.textSchema()
	case reflect.Float32, reflect.Float64:
		return r.numberSchema("number")
	default:
		return r.numberSchema("integer")
	}
}

func (defs sections) section(t reflect.Type) *jsonschema.Schema {
	if _, begun := defs.byName[t.Name()]; !begun {
		defs.byName[t.Name()] = nil
		defs.byName[t.Name()] = defs.object(t)
	}
	ref := &jsonschema.Schema{Ref: defs.prefix + t.Name()}
	// A struct that writes its own JSON may be stored in its short form.
	if short, ok := shorthandOf(t); ok && (!defs.stored || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Marshaler]())) {
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{defs.value(short.typ, short.rules), ref}}
	}
	return ref
}

func (r rules) textSchema() *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, choice := range r.enum {
		s.Enum = append(s.Enum, choice)
	}
	if r.format.pattern != nil {
		s.Pattern = r.format.pattern.String()
	}
	return s
}

func (r rules) numberSchema(typ string) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: typ}
	if r.min != nil {
		s.Minimum = new(r.min.value)
	}
	if r.max != nil {
		s.Maximum = new(r.max.value)
	}
	return s
}
