// Package expr compiles and evaluates the {{ … }} expressions in definitions.
//
// The syntax and the parser are those of expr-lang/expr. Its virtual machine is
// not used: it computes in floats, reads a missing key as nil, finds a string
// and a number simply unequal, and takes $env for its own.
//
// Whatever this package compiles is safe for concurrent use.
package expr

import (
	"errors"
	"fmt"
	"slices"
)

// Scope holds what expressions can read.
type Scope struct {
	// Env gives $env.NAME. If its error wraps [ErrMissing], ?? supplies a default.
	Env func(name string) (string, error)
	// Vars gives the other variables, by name without the $. A value is a
	// json.RawMessage, a time.Time, or anything that encoding/json can marshal.
	// Of a map[string]any or map[string]json.RawMessage, only the entries that
	// an expression names are read.
	Vars map[string]any
	// Locale is for the functions that format, where a call names none. Empty means en.
	Locale string
}

// ErrMissing marks the use of a variable, key or item that is not there.
var ErrMissing = errors.New("missing")

const (
	maxTemplate   = 1 << 20 // Bytes of a template, or of JSON that holds templates.
	maxExpression = 4096    // Bytes of one expression.
	maxDepth      = 64      // Nesting of an expression, or of JSON that holds templates.
	maxResult     = 16 << 20
	// maxWork is the allowance of one rendering. A step costs one, and so does
	// every bytesPerStep bytes read or made.
	maxWork      = 4_000_000
	bytesPerStep = 32
)

var (
	errTemplateSize = fmt.Errorf("the text is larger than %d MiB; shorten it", maxTemplate>>20)
	errResultSize   = fmt.Errorf("the result is larger than %d MiB; pass on less data", maxResult>>20)
	errDepth        = fmt.Errorf("it is nested more than %d deep; simplify it", maxDepth)
	errWork         = fmt.Errorf("it takes too much work, over %d steps; use less data or fewer nested loops", maxWork)
)

const envVariable = "env"

// references records which keys of which variables are named outright.
type references struct {
	keys map[string][]string
	// whole are the variables that are used in any other way.
	whole []string
}

func (r *references) add(variable, key string) {
	if r.keys == nil {
		r.keys = map[string][]string{}
	}
	if i, found := slices.BinarySearch(r.keys[variable], key); !found {
		r.keys[variable] = slices.Insert(r.keys[variable], i, key)
	}
}

// Keys returns the sorted keys of a variable that are named outright: for
// "nodes", the steps in $nodes['Research Agent'] and $nodes.Reply.
func (r *references) Keys(variable string) []string { return slices.Clone(r.keys[variable]) }

// Reads reports whether a key of a variable can be read, by name or as part of
// the whole.
func (r *references) Reads(variable, key string) bool {
	return slices.Contains(r.whole, variable) || slices.Contains(r.keys[variable], key)
}

// EnvNames returns, sorted, every name that can be read from $env.
func (r *references) EnvNames() []string { return r.Keys(envVariable) }
