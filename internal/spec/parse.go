package spec

import (
	"fmt"
	"reflect"
	"strings"
)

// Doc is a definition and where it was written.
type Doc struct {
	Def  Definition
	File string
	// BasedOn, if set, is the version that Def was edited from, or zero for a new definition.
	BasedOn *int64
	// Beside is its file's [File.Beside], and Carried those of them to store, by their path on the server.
	Beside, Carried map[string][]byte
	// Declared lets it be saved though its secret or key has no value yet.
	Declared bool
	// Shipped marks a built-in definition that is just as this release has it.
	Shipped bool
	places  map[string]position // by path
}

// Problem reports on a key such as "tools[1].use". For a key that was not
// written, it points at the nearest thing around it that was.
func (d Doc) Problem(path, format string, args ...any) Problem {
	p := d.locate(path).problem(format, args...)
	p.File, p.Path = d.File, path
	return p
}

// Wrote reports whether a key was written, rather than left to its default.
func (d Doc) Wrote(path string) bool {
	_, written := d.places[path]
	return written
}

func (d Doc) locate(path string) position {
	for {
		if at, ok := d.places[path]; ok || path == "" {
			return at
		}
		path = parent(path)
	}
}

// Parse reads the definitions in files, in order, and fills in their defaults.
// A file is YAML with any number of documents, or JSON; a document is one
// definition or a list of them. The error is Problems, and comes with no docs.
func Parse(files ...File) ([]Doc, error) { return parse(files).result() }

// Load is Parse and then Check, with the mistakes of both in one report.
func Load(catalogue Catalogue, files ...File) ([]Doc, error) {
	b := parse(files)
	catalogue.incomplete = b.incomplete
	for _, p := range check(b.docs, catalogue) {
		if !b.explains(p) {
			b.problems = append(b.problems, p.Problem)
		}
	}
	return b.result()
}

// Decode reads what json.Marshal made of a parsed definition. Keys added to the
// kind since then get their defaults. Rules such as ranges are not applied
// again, so that a stricter release still opens what an older one stored: use
// Parse for anything that a user wrote.
func Decode(kind Kind, data []byte) (Definition, error) {
	root, problems := readJSON(string(data))
	if problems == nil {
		d := decoder{trusted: true}
		d.definition(root)
		if problems = d.problems; problems == nil {
			if stored := d.doc.Def.Head().Kind; stored != kind {
				return nil, fmt.Errorf("decode stored %s: its kind is %s", kind, stored)
			}
			return d.doc.Def, nil
		}
	}
	// Not Problems: callers take those for a user's mistake.
	return nil, fmt.Errorf("decode stored %s (was it saved by a newer Errand?): %s", kind, problems.Error())
}

// definition decodes root as the kind that it names. If it names none, the
// doc is left without a definition.
func (d *decoder) definition(root *node) {
	d.doc.places = map[string]position{"": root.at}
	if root.shape != mapShape {
		// Plain text is not shown: this may be a key file named by mistake.
		d.report("", "this is not a definition; write keys and values, starting with kind: and name:")
		return
	}
	e, ok := root.find("kind")
	if !ok || !e.value.scalar() || e.value.blank() {
		for _, e := range root.entries {
			if e.key != "kind" && Nearest(e.key, []string{"kind"}) != "" {
				d.doc.places["kind"] = e.at
				d.report("kind", "%s", unknown("key", e.key, []string{"kind"}))
				return
			}
		}
		d.report("kind", "this definition has no kind; add kind: with one of %s", strings.Join(kindNames(), ", "))
		return
	}
	d.doc.places["kind"] = e.at
	t, ok := kinds[Kind(e.value.text)]
	if !ok {
		d.report("kind", "%s", unknown("kind", e.value.text, kindNames()))
		return
	}
	v := reflect.New(t.typ)
	d.section("", root, v.Elem())
	d.doc.Def = v.Interface().(Definition)
}

// A batch is what could be read of some files, mistakes and all.
type batch struct {
	docs       []Doc
	faults     []Problems // of each doc
	problems   Problems
	incomplete bool // some text gave no doc, or one with no name
	read       bulk
}

func parse(files []File) *batch {
	b := &batch{}
	for _, f := range files {
		b.add(f)
		if excess := b.read.excess(); excess != nil {
			return &batch{problems: excess}
		}
	}
	if len(b.docs) == 0 && len(b.problems) == 0 {
		b.problems = position{}.fatal("there are no definitions here; write one, starting with kind: and name:")
		if len(files) == 1 {
			b.problems[0].File = files[0].Name
		}
	}
	first := map[identity]Doc{}
	for _, doc := range b.docs {
		id := identify(doc)
		if earlier, taken := first[id]; !taken {
			first[id] = doc
		} else if id.name != "" {
			b.problems = append(b.problems, doc.Problem("name", "%s %s is already defined at %s; rename or remove one",
				id.kind, quote(id.name), earlier.Problem("name", "").place()))
		}
	}
	return b
}

func (b *batch) add(f File) {
	if len(b.problems) > maxProblems {
		b.incomplete = true
		return
	}
	roots, problems := f.roots(&b.read)
	if b.read.excess() != nil {
		return
	}
	for _, p := range problems {
		p.File = f.Name
		b.problems = append(b.problems, p)
	}
	included := 0
	for _, root := range roots {
		if root == nil || len(b.problems) > maxProblems {
			b.incomplete = true
			continue
		}
		d := decoder{doc: Doc{File: f.Name, Beside: f.Beside}, included: &included}
		d.definition(root)
		b.problems = append(b.problems, d.problems...)
		if d.doc.Def != nil {
			b.docs, b.faults = append(b.docs, d.doc), append(b.faults, d.problems)
		}
		b.incomplete = b.incomplete || d.doc.Def == nil || d.doc.Def.Head().Name == ""
	}
	b.read.text += included
}

// explains reports whether f merely follows from a mistake found in parsing:
// one at the same key or around it, or a misspelling of that key.
func (b *batch) explains(f finding) bool {
	for _, p := range b.faults[f.doc] {
		for path := f.Path; path != ""; path = parent(path) {
			if _, written := b.docs[f.doc].places[path]; path == p.Path ||
				!written && parent(path) == parent(p.Path) && Nearest(lastKey(p.Path), []string{lastKey(path)}) != "" {
				return true
			}
		}
	}
	return false
}

func lastKey(path string) string { return strings.TrimPrefix(path[len(parent(path)):], ".") }

func (b *batch) result() ([]Doc, error) {
	if err := b.problems.Err(); err != nil {
		return nil, err
	}
	return b.docs, nil
}

// An identity is what no two definitions share.
type identity struct {
	kind Kind
	name string
}

func identify(d Doc) identity { return identity{d.Def.Head().Kind, d.Def.Head().Name} }
