package spec

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sample uses what tags offer beyond the needs of the real kinds.
type sample struct {
	Window *window           `json:"window,omitempty" doc:"Optional."`
	Fixed  map[string]any    `json:"fixed,omitempty" doc:"Free values."`
	Raw    json.RawMessage   `json:"raw,omitempty" doc:"Free JSON."`
	Named  map[string]window `json:"named,omitempty" doc:"Sections by name."`
	Fields []string          `json:"fields,omitempty" spec:"enum=reply|mood" doc:"Choices."`
	Budget *float64          `json:"budget,omitempty" spec:"min=0" doc:"Zero is not absent."`
	Nested []sample          `json:"nested,omitempty" doc:"Itself."`
}

type window struct {
	Size int `json:"size" spec:"shorthand,default=10,min=1" doc:"How many."`
	Keep int `json:"keep" spec:"default=2" doc:"How many stay."`
}

func (w *window) validate(report reporter) {
	if w.Keep > w.Size {
		report("keep", "keep is more than %d", w.Size)
	}
}

func decodeSample(t *testing.T, text string) (sample, Problems) {
	t.Helper()
	roots, problems := file(text).roots(new(bulk))
	require.Empty(t, problems)
	var s sample
	d := decoder{doc: Doc{places: map[string]position{}}}
	d.section("", roots[0], reflect.ValueOf(&s).Elem())
	return s, d.problems
}

func TestSections(t *testing.T) {
	schema := compile(t, newSections("#/$defs/", false).root(reflect.TypeFor[sample]()))
	for text, want := range map[string]sample{
		"window:":                        {},
		"window: {}":                     {Window: &window{10, 2}},
		"window: 5":                      {Window: &window{5, 2}},
		"named: {a: 3, b: {keep: 0}}":    {Named: map[string]window{"a": {3, 2}, "b": {10, 0}}},
		"nested: [{fields: [mood]}]":     {Nested: []sample{{Fields: []string{"mood"}}}},
		"budget: 0":                      {Budget: new(0.0)},
		"fixed: {a: [1.10], b: , c: ''}": {Fixed: map[string]any{"a": []any{json.Number("1.10")}, "b": nil, "c": ""}},
		"raw: {z: 12345678901234567890123, a: [-.5, TRUE, no, '1', 01234, +49, ~]}": {
			Raw: json.RawMessage(`{"z":12345678901234567890123,"a":[-0.5,true,"no","1","01234","+49",null]}`),
		},
	} {
		got, problems := decodeSample(t, text)
		require.Empty(t, problems, text)
		assert.Equal(t, want, got, text)

		stored := marshal(t, got)
		again, problems := decodeSample(t, stored)
		require.Empty(t, problems, stored)
		assert.Equal(t, want, again, stored)
		assert.NoError(t, validate(t, schema, stored))
	}
}

func TestSectionMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"window: {size: 3, keep: 4}": "1:19: keep is more than 3",
		"named: {a: 1}":              "1:9: keep is more than 1",
		"window: 0":                  "1:1: window.size cannot be 0; use a whole number of at least 1",
		"fields: [reply, mod]":       `1:17: fields[1] cannot be "mod"; did you mean "mood"?`,
		"fixed: [a]":                 "1:1: fixed cannot be a list; use a mapping, written as {key: value}",
		"size: 1":                    `1:1: unknown key "size"; it belongs under "window"`,
	} {
		_, problems := decodeSample(t, text)
		assert.EqualError(t, problems, want)
	}
}

func TestMalformedTags(t *testing.T) {
	for _, tag := range []reflect.StructTag{
		`json:"a"`,
		`json:"a" doc:"A." spec:"requierd"`,
		`json:"a" doc:"A." spec:"min=few"`,
		`json:"a" doc:"A." spec:"format=nope"`,
		`json:"a,omitempty" doc:"A." spec:"default=1"`,
	} {
		typ := reflect.StructOf([]reflect.StructField{{Name: "A", Type: reflect.TypeFor[int](), Tag: tag}})
		assert.Panics(t, func() { fieldsOf(typ) }, tag)
	}
}
