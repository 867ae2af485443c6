package spec

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	// Not goccy/go-yaml, which silently drops tabs and trailing spaces from
	// some scalars: a prompt must arrive as it was written.
	"go.yaml.in/yaml/v4"
)

// readYAML returns a node for each document in text, and nil for one that
// cannot be read.
func readYAML(text string) ([]*node, Problems) {
	r := yamlReader{text: text}
	for r.text != "" && len(r.problems) <= maxProblems {
		r.stream()
	}
	return r.documents, r.problems
}

type yamlReader struct {
	text      string // what is left to read
	skipped   int    // the lines before text
	expanding bool   // inside an alias
	anchored  bool   // inside what an alias may read again
	expanded  int    // roughly the bytes that aliases have added to the file
	documents []*node
	problems  Problems
}

// stream reads documents up to the end of the text or a syntax error.
func (r *yamlReader) stream() {
	documents := yaml.NewDecoder(strings.NewReader(r.text))
	for len(r.problems) <= maxProblems {
		var document yaml.Node
		err := documents.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			problem := explainYAML(err, r.text)
			problem.Line += r.skipped
			r.documents, r.problems = append(r.documents, nil), append(r.problems, problem)
			r.skipToDocumentAfter(problem.Line)
			return
		}
		root, fatal := r.value(document.Content[0], 0)
		r.documents, r.problems = append(r.documents, root), append(r.problems, fatal...)
	}
	r.text = ""
}

var documentStart = regexp.MustCompile(`^---(\s|$)`)

// skipToDocumentAfter lets reading go on, so that one mistake does not hide
// those in later documents.
func (r *yamlReader) skipToDocumentAfter(line int) {
	for r.text != "" {
		_, r.text, _ = strings.Cut(r.text, "\n")
		if r.skipped++; r.skipped >= line && documentStart.MatchString(r.text) {
			return
		}
	}
}

func (r *yamlReader) place(source *yaml.Node) position {
	return position{r.skipped + source.Line, source.Column}
}

func (r *yamlReader) value(source *yaml.Node, depth int) (*node, Problems) {
	at := r.place(source)
	if r.expanding {
		if r.expanded += 8 + len(source.Value); r.expanded > maxExpansion {
			return nil, at.fatal("aliases expand to more than %d MiB; use fewer of them", maxExpansion>>20)
		}
	}
	if source.Anchor != "" && !r.anchored {
		r.anchored = true
		defer func() { r.anchored = false }()
	}
	switch {
	case depth > maxDepth: // An alias inside its own anchor ends here too.
		return nil, tooDeep(at)
	case source.Style&yaml.TaggedStyle != 0 && source.Tag != "!!str":
		return nil, at.fatal("the YAML tag %s is not supported; remove it, or put quotes around text that starts with !", quote(source.Tag))
	case source.Kind == yaml.AliasNode:
		defer func(was bool) { r.expanding = was }(r.expanding)
		r.expanding = true
		return r.value(source.Alias, depth)
	case source.Kind == yaml.MappingNode:
		return r.mapping(source, depth)
	case source.Kind == yaml.SequenceNode:
		return r.list(source, depth)
	}
	n := &node{shape: textShape, at: at, text: source.Value}
	switch plain := source.Style == 0; {
	case plain && source.ShortTag() == "!!null":
		n.shape = nullShape
	case plain && literalSyntax.MatchString(n.text):
		n.shape = literalShape
	}
	return n, nil
}

// literalSyntax matches the unquoted scalars that are not text. It is narrower
// than YAML's own rule, which would mangle a postcode such as 01234 or a phone
// number such as +4930123.
var literalSyntax = regexp.MustCompile(`^(true|True|TRUE|false|False|FALSE|-?((0|[1-9][0-9]*)(\.[0-9]+)?|\.[0-9]+)([eE][+-]?[0-9]+)?)$`)

// jsonLiteral respells a match of literalSyntax as JSON.
func jsonLiteral(s string) string {
	if strings.EqualFold(s, "true") || strings.EqualFold(s, "false") {
		return strings.ToLower(s)
	}
	if strings.HasPrefix(strings.TrimPrefix(s, "-"), ".") {
		return strings.Replace(s, ".", "0.", 1)
	}
	return s
}

// drop lets go of the parser's nodes once they are read, so that a large file is not held twice.
func (r *yamlReader) drop(read []*yaml.Node) {
	if !r.anchored {
		clear(read)
	}
}

func (r *yamlReader) list(source *yaml.Node, depth int) (*node, Problems) {
	n := &node{shape: listShape, at: r.place(source), entries: slices.Grow([]entry(nil), len(source.Content))}
	for i, item := range source.Content {
		value, fatal := r.value(item, depth+1)
		if fatal != nil {
			return nil, fatal
		}
		n.add(entry{at: r.place(item), value: value})
		r.drop(source.Content[i : i+1])
	}
	return n, nil
}

func (r *yamlReader) mapping(source *yaml.Node, depth int) (*node, Problems) {
	n := &node{shape: mapShape, at: r.place(source), entries: slices.Grow([]entry(nil), len(source.Content)/2)}
	seen := keySet{}
	var merged []entry
	for pair := range slices.Chunk(source.Content, 2) {
		e, fatal := r.entry(pair[0], pair[1], depth+1)
		switch {
		case fatal != nil:
			return nil, fatal
		case e.key == "<<" && pair[0].Style == 0:
			merged = append(merged, r.merge(e)...)
		case seen.admit(e, &r.problems):
			n.add(e)
		}
		r.drop(pair)
	}
	// A mapping's own keys win over merged ones, and earlier merges over later.
	for _, e := range merged {
		if _, taken := seen[e.key]; !taken {
			seen[e.key] = e.at
			n.add(e)
		}
	}
	return n, nil
}

func (r *yamlReader) entry(key, value *yaml.Node, depth int) (entry, Problems) {
	e := entry{at: r.place(key)}
	name, fatal := r.value(key, depth)
	switch {
	case fatal != nil:
		return e, fatal
	case name.shape == mapShape:
		return e, e.at.fatal("YAML reads {{ as a mapping inside a mapping; put quotes around the whole text")
	case name.shape == listShape:
		return e, e.at.fatal("a key cannot be a list; if this is text, put quotes around it")
	case len(name.text) > maxKeyLength:
		return e, keyTooLong(e.at)
	}
	e.key = name.text
	e.value, fatal = r.value(value, depth)
	return e, fatal
}

// merge returns the entries that a "<<" key brings in.
func (r *yamlReader) merge(e entry) []entry {
	sources := []entry{e}
	if e.value.shape == listShape {
		sources = e.value.entries
	}
	var entries []entry
	for _, source := range sources {
		if source.value.shape != mapShape {
			r.problems = append(r.problems, source.at.problem("<< %s", cannotBe(source.value.describe(), "the alias of a mapping")))
			continue
		}
		entries = append(entries, source.value.entries...)
	}
	return entries
}
