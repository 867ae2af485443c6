package extract

import (
	"encoding/xml"
	"iter"
	"slices"
	"strconv"
)

// element is XML without namespaces, which differ between the strict and the
// transitional format. A nil element has nothing in it, so that lookups chain.
type element struct {
	name     string
	attrs    []xml.Attr
	children []*element
	text     []byte
}

func (e *element) attr(name string) string {
	if e != nil {
		for _, a := range e.attrs {
			if a.Name.Local == name {
				return a.Value
			}
		}
	}
	return ""
}

// all yields the children with that name, also from inside the wrappers that
// Word may put around any of them.
func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) { e.visit(name, yield) }
}

func (e *element) visit(name string, yield func(*element) bool) bool {
	if e == nil {
		return true
	}
	for _, c := range e.children {
		switch c.name {
		case name:
			if !yield(c) {
				return false
			}
		case "sdt", "sdtContent", "customXml":
			if !c.visit(name, yield) {
				return false
			}
		}
	}
	return true
}

func (e *element) child(name string) *element {
	for c := range e.all(name) {
		return c
	}
	return nil
}

// value is the setting of a property, which is a child with a val attribute.
func (e *element) value(property string) string { return e.child(property).attr("val") }

func (e *element) number(property string) (int, bool) {
	n, err := strconv.Atoi(e.value(property))
	return n, err == nil
}

// on reports whether a switch is present and not turned off.
func (e *element) on(property string) bool {
	return e.child(property) != nil && !slices.Contains([]string{"0", "false", "off"}, e.value(property))
}
