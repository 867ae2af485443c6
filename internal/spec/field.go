package spec

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A field is one key of a struct. Its json tag names it, its doc tag describes
// it, and its spec tag holds these options, separated by commas:
//
//	required     the key must be given, and not be empty
//	shorthand    a scalar in place of the whole struct sets this key
//	single       one item may stand in place of the list
//	prose        the text may be kept in a file, as {from_file: PATH}
//	default=V    the value when the key is left out, as a user would write it
//	min=V max=V  the range of a number or Duration
//	enum=A|B     the choices for text, or for each item of a list
//	format=F     a rule from formats for text, or for each item of a list
//
// A struct that is left out gets its own keys' defaults. A pointer to one stays
// nil, and gets them once any part of it is given. A field with a default must
// not be omitempty, or a zero would come back from storage as the default. One
// with neither a default nor required should be, or its zero must pass its rules.
type field struct {
	key   string
	doc   string
	typ   reflect.Type
	index []int
	rules
	required  bool
	shorthand bool
	prose     bool
	preset    *node // the default, or nil
}

// rules restrict a scalar, or each item of a list.
type rules struct {
	min, max *bound
	enum     []string
	format   format
	single   bool
}

// A bound is one end of a range.
type bound struct {
	text  string
	value float64
}

var (
	durationType = reflect.TypeFor[Duration]()
	rawType      = reflect.TypeFor[json.RawMessage]()
)

// isFree reports whether t holds any JSON at all.
func isFree(t reflect.Type) bool { return t == rawType || t.Kind() == reflect.Interface }

var fieldCache sync.Map // reflect.Type to []field

// fieldsOf lists a struct's keys, with those of embedded structs. It panics on
// a malformed tag, which any test that reads the type will show.
func fieldsOf(t reflect.Type) []field {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]field)
	}
	var fields []field
	for _, sf := range reflect.VisibleFields(t) {
		if sf.Anonymous || !sf.IsExported() || sf.Tag.Get("json") == "-" {
			continue
		}
		f, err := newField(sf)
		if err != nil {
			panic(fmt.Sprintf("spec: %s.%s: %v", t, sf.Name, err))
		}
		fields = append(fields, f)
	}
	fieldCache.Store(t, fields)
	return fields
}

func newField(sf reflect.StructField) (field, error) {
	key, jsonOptions, _ := strings.Cut(sf.Tag.Get("json"), ",")
	f := field{key: key, doc: sf.Tag.Get("doc"), typ: sf.Type, index: sf.Index}
	if f.key == "" || f.doc == "" {
		return f, fmt.Errorf("tag %q needs both json and doc", sf.Tag)
	}
	for option := range strings.FieldsFuncSeq(sf.Tag.Get("spec"), func(r rune) bool { return r == ',' }) {
		name, value, _ := strings.Cut(option, "=")
		ok := true
		switch name {
		case "required":
			f.required = true
		case "shorthand":
			f.shorthand = true
		case "prose":
			f.prose = true
		case "single":
			f.single = true
		case "default":
			f.preset, ok = &node{shape: textShape, text: value}, jsonOptions == ""
		case "min":
			f.min, ok = newBound(f.typ, value)
		case "max":
			f.max, ok = newBound(f.typ, value)
		case "enum":
			f.enum = strings.Split(value, "|")
		case "format":
			f.format, ok = formats[value]
		default:
			ok = false
		}
		if !ok {
			return f, fmt.Errorf("option %q is unknown or does not fit the field", option)
		}
	}
	return f, nil
}

// presetJSON returns the default as it is stored.
func (f field) presetJSON() json.RawMessage {
	v := reflect.New(leaf(f.typ)).Elem()
	setScalar(v, f.preset.text)
	return jsonOf(v.Interface())
}

func newBound(t reflect.Type, text string) (*bound, bool) {
	v := reflect.New(leaf(t)).Elem()
	if !setScalar(v, text) {
		return nil, false
	}
	value, ok := magnitude(v)
	return &bound{text, value}, ok
}

// leaf returns what is inside t's pointers, lists and maps.
func leaf(t reflect.Type) reflect.Type {
	for !isFree(t) && slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map}, t.Kind()) {
		t = t.Elem()
	}
	return t
}

func shorthandOf(t reflect.Type) (field, bool) {
	return findField(t, func(f field) bool { return f.shorthand })
}

func findField(t reflect.Type, match func(field) bool) (field, bool) {
	fields := fieldsOf(t)
	if i := slices.IndexFunc(fields, match); i >= 0 {
		return fields[i], true
	}
	return field{}, false
}

func keysOf(t reflect.Type) []string {
	var keys []string
	for _, f := range fieldsOf(t) {
		keys = append(keys, f.key)
	}
	return keys
}
