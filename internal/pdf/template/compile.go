package template

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"errand/internal/expr"
	"errand/internal/schema"
)

// Mistake is what is wrong at one key of a template, such as "body[2].table.rows".
type Mistake struct {
	Path string
	Err  error
}

func (m *Mistake) Error() string { return m.Path + ": " + m.Err.Error() }

func (m *Mistake) Unwrap() error { return m.Err }

// Template is a compiled definition. It is safe for concurrent use.
type Template struct {
	def                  *Definition
	schema               *schema.Schema
	title                text
	locale               setting[locale]
	accent               setting[color]
	paper                setting[paper]
	values               func(*filler) (undo func())
	header, footer, body block
}

// A compiler carries on past mistakes. What it then returns is never run.
type compiler struct {
	// variables are those in scope, without the $.
	variables []string
	// keys are all that $data can have, or nil if that is open.
	keys     []string
	mistakes []*Mistake
}

// Compile checks a definition, apart from its sample. It returns a template or mistakes.
func Compile(def *Definition) (*Template, []*Mistake) {
	c := &compiler{variables: []string{"data", "now"}}
	t := &Template{def: def, schema: c.schema(def.Schema)}
	t.locale = newSetting(c, "locale", def.Locale, expr.ParseLocale)
	t.values = c.values("values", def.Values)
	t.title = c.text("title", def.Title)
	t.accent = newSetting(c, "accent", def.Accent, parseColor)
	t.paper = newSetting(c, "page.size", def.Page.Size, parsePaper)
	t.body = c.blocks("body", def.Body)
	c.variables = append(c.variables, "page", "pages")
	t.header, t.footer = c.blocks("header", def.Top), c.blocks("footer", def.Bottom)
	if c.mistakes != nil {
		return nil, c.mistakes
	}
	return t, nil
}

func (c *compiler) report(path, format string, args ...any) {
	c.mistakes = append(c.mistakes, &Mistake{path, fmt.Errorf(format, args...)})
}

// ok reports err, if there is one.
func (c *compiler) ok(path string, err error) bool {
	if err != nil {
		c.mistakes = append(c.mistakes, &Mistake{path, err})
	}
	return err == nil
}

// scoped returns what ends the scope of the variables that are declared after it.
func (c *compiler) scoped() (end func()) {
	count := len(c.variables)
	return func() { c.variables = c.variables[:count] }
}

func (c *compiler) schema(raw json.RawMessage) *schema.Schema {
	s := gjson.ParseBytes(raw)
	if s.Get("type").Str != "object" {
		c.report("schema", "the schema must describe an object; give it type: object and properties")
		return nil
	}
	if s.Get("additionalProperties").Type == gjson.False && !s.Get("patternProperties").Exists() {
		c.keys = slices.Sorted(maps.Keys(s.Get("properties").Map()))
	}
	compiled, err := schema.Compile(raw)
	c.ok("schema", err)
	return compiled
}

// known reports keys of $data that cannot exist. Behind ??, no sample would show them up.
func (c *compiler) known(path string, keys []string) {
	for _, key := range keys {
		if c.keys != nil && !slices.Contains(c.keys, key) {
			c.report(path, "$data.%s is not in the schema; add it there, or use one of %s", key, strings.Join(c.keys, ", "))
		}
	}
}

// template never returns nil.
func (c *compiler) template(path, source string) *expr.Template {
	t, err := expr.Compile(source, c.variables...)
	if !c.ok(path, err) {
		return new(expr.Template)
	}
	c.known(path, t.Keys("data"))
	return t
}

type text func(*filler) string

func (c *compiler) text(path, source string) text {
	t := c.template(path, source)
	return func(f *filler) string {
		rendered, err := t.Render(f.scope)
		f.produced(path, len(rendered), err)
		return rendered
	}
}

func (c *compiler) list(path, source string) func(*filler) []expr.Datum {
	before := len(c.mistakes)
	t := c.template(path, source)
	if t.Static() && len(c.mistakes) == before {
		c.report(path, `this takes a list; write an expression such as "{{ $data.items }}"`)
	}
	return func(f *filler) []expr.Datum {
		if f.err != nil {
			return nil
		}
		items, err := t.Items(f.scope)
		if f.items += len(items); f.items > MaxItems {
			f.fail(errTooManyItems)
		}
		if !f.produced(path, 0, err) {
			return nil
		}
		return items
	}
}

// A setting is a choice that may be an expression. Left out, it gives T's zero.
type setting[T any] func(*filler) T

func newSetting[T any](c *compiler, path, source string, parse func(string) (T, error)) setting[T] {
	before := len(c.mistakes)
	t := c.template(path, source)
	if t.Static() {
		var fixed T
		if source != "" && len(c.mistakes) == before {
			var err error
			fixed, err = parse(source)
			c.ok(path, err)
		}
		return func(*filler) T { return fixed }
	}
	return func(f *filler) (value T) {
		rendered, err := t.Render(f.scope)
		if err == nil {
			value, err = parse(rendered)
		}
		f.produced(path, 0, err)
		return value
	}
}

func at(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }
