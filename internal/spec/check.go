package spec

import (
	"slices"
)

// Catalogue is what definitions may refer to, beyond each other.
type Catalogue struct {
	// Tools and Providers are all the names that exist.
	Tools, Providers []string
	// Exists reports whether a definition is known already. Nil knows none.
	Exists func(Kind, string) bool
	// CheckAllowlist says what is wrong with allowlist entries. Nil accepts all.
	CheckAllowlist func([]string) error
	// Arguments lists the arguments of one of Tools. Nil accepts any.
	Arguments func(tool string) []string
	// Saved returns a definition that is known already, or nil. Nil knows none.
	Saved func(Kind, string) Definition

	// incomplete means that what seems undefined may be in a part that could not be read.
	incomplete bool
	// Builder is nil for an administrator.
	Builder *Builder
}

// Check reports what is wrong with docs given the world they will run in, such
// as a reference to something that does not exist. The error is Problems.
func Check(docs []Doc, catalogue Catalogue) error {
	var problems Problems
	for _, f := range check(docs, catalogue) {
		problems = append(problems, f.Problem)
	}
	return problems.Err()
}

// A checkable is a kind with rules for Check. Under Load it may hold keys that
// failed to parse; what it reports about those is dropped.
type checkable interface {
	check(c *checker)
}

// A finding is a problem with docs[doc].
type finding struct {
	Problem
	doc int
}

type checker struct {
	Catalogue
	docs     []Doc
	names    map[Kind][]string // defined by docs
	current  int
	findings []finding
	// at starts every path that is reported, and place is set inside a workflow's step.
	at    string
	place *place
	// reached, if set, is told what takes an administrator, which is then no mistake.
	reached func(path, what, value string)
}

func newChecker(docs []Doc, catalogue Catalogue) *checker {
	c := &checker{Catalogue: catalogue, docs: docs, names: map[Kind][]string{}}
	for _, doc := range docs {
		id := identify(doc)
		c.names[id.kind] = append(c.names[id.kind], id.name)
	}
	return c
}

func check(docs []Doc, catalogue Catalogue) []finding {
	c := newChecker(docs, catalogue)
	for i, doc := range docs {
		if def, ok := doc.Def.(checkable); ok && len(c.findings) <= maxProblems {
			c.current = i
			def.check(c)
		}
	}
	return c.findings
}

func (c *checker) report(path, format string, args ...any) {
	if len(c.findings) <= maxProblems {
		c.findings = append(c.findings, finding{c.docs[c.current].Problem(child(c.at, path), format, args...), c.current})
	}
}

func (c *checker) defined(kind Kind, name string) bool { return c.incomplete || c.known(kind, name) }

// within has check report below a path.
func (c *checker) within(path string, check func()) {
	outer := c.at
	c.at = child(outer, path)
	check()
	c.at = outer
}

// known is like defined, where being defined is the mistake.
func (c *checker) known(kind Kind, name string) bool {
	return slices.Contains(c.names[kind], name) || c.Exists != nil && c.Exists(kind, name)
}

// reference checks that the key at path names a definition. The remedy is
// given when no name comes close.
func (c *checker) reference(path string, kind Kind, name, remedy string) {
	if c.defined(kind, name) {
		if c.Builder != nil && kind.Runs() && !c.incomplete && !slices.Contains(c.names[kind], name) && !c.Builder.MayRun(kind, name) {
			c.report(path, "you may not run %s %s; ask its owner to add you to its access", kind, quote(name))
		}
		return
	}
	if Nearest(name, c.names[kind]) != "" {
		remedy = suggest(name, c.names[kind])
	}
	c.report(path, "unknown %s %s; %s", kind, quote(name), remedy)
}

// model checks a CONNECTION/MODEL, which may be left out.
func (c *checker) model(path, model string) {
	connection, _, ok := SplitModel(model)
	if !ok {
		return
	}
	remedy := "define it with kind: connection"
	switch provider := Nearest(connection, c.Providers); provider {
	case "", ProviderCompatible, ProviderReplay:
	case connection:
		remedy += ", or set that provider's API key in Errand's environment"
	default:
		remedy += ", or did you mean " + quote(provider) + "?"
	}
	c.reference(path, KindConnection, connection, remedy)
}

// allowlist checks entries one by one, so that each problem has its own line.
func (c *checker) allowlist(path string, entries []string) {
	for i, entry := range entries {
		if entry, ok := c.settled(index(path, i), entry, false); ok {
			c.allowed(index(path, i), entry)
		}
	}
}

func (c *checker) allowed(path, entry string) {
	if c.CheckAllowlist == nil {
		return
	}
	if err := c.CheckAllowlist([]string{entry}); err != nil {
		c.report(path, "%v", err)
	}
	c.address(path, entry)
}

// definition returns one that is being checked or is known already, or nil.
func (c *checker) definition(kind Kind, name string) Definition {
	for _, doc := range c.docs {
		if identify(doc) == (identity{kind, name}) {
			return doc.Def
		}
	}
	if c.Saved == nil {
		return nil
	}
	return c.Saved(kind, name)
}
