package extract

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/richardlehane/mscfb"
	"golang.org/x/net/html/charset"
)

const (
	zipMagic      = "PK\x03\x04"
	compoundMagic = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"

	maxElements = 3_000_000
	maxNesting  = 256
)

// refuseCompound explains a file in the container that Office used before 2007,
// and still uses to wrap an encrypted file.
func refuseCompound(data []byte) error {
	container, err := mscfb.New(bytes.NewReader(data))
	if err != nil {
		return damaged(err)
	}
	if slices.ContainsFunc(container.File, func(f *mscfb.File) bool { return f.Name == "EncryptedPackage" }) {
		return errLocked
	}
	return unsupported("an old Office format, such as .doc or .xls")
}

func readOffice(ctx context.Context, data []byte) (*Document, error) {
	office, err := openOffice(data)
	if err != nil {
		return nil, damaged(err)
	}
	main, err := office.main()
	if err != nil {
		return nil, damaged(err)
	}

	var doc *Document
	switch {
	case strings.HasPrefix(main, "word/"):
		doc, err = readWord(office, main)
	case strings.HasPrefix(main, "xl/") && path.Ext(main) == ".xml":
		doc, err = readWorkbook(ctx, data)
	default:
		return nil, unsupported("an archive, a presentation or an OpenDocument file")
	}
	if err != nil {
		return nil, damaged(err)
	}
	return doc, nil
}

// office is a ZIP archive of XML parts.
type office struct {
	parts    map[string]*zip.File // by lower-case name
	elements int                  // how many have been parsed
}

func openOffice(data []byte) (*office, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	o := &office{parts: map[string]*zip.File{}}
	left := uint64(MaxUnpacked)
	for _, f := range archive.File {
		// The declared size is binding: archive/zip fails a part that outgrows it.
		if f.UncompressedSize64 > left {
			return nil, tooLarge("it unpacks to more than %d MiB", MaxUnpacked>>20)
		}
		left -= f.UncompressedSize64
		o.parts[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	return o, nil
}

// main names the part that the others hang from, if there is one.
func (o *office) main() (name string, err error) {
	links, err := o.relationships("")
	for _, link := range links {
		if link.kind == "officeDocument" {
			name = link.target
		}
	}
	return name, err
}

// relationship leads from a part to another part, or to a URL.
type relationship struct {
	id, kind, target string
}

// relationships lists those of a part, or of the archive if name is empty.
func (o *office) relationships(name string) ([]relationship, error) {
	dir, base := path.Split(name)
	root, err := o.parse(dir + "_rels/" + base + ".rels")
	var links []relationship
	for e := range root.all("Relationship") {
		target := e.attr("Target")
		if e.attr("TargetMode") != "External" {
			if !path.IsAbs(target) {
				target = path.Join(dir, target)
			}
			target = strings.TrimPrefix(target, "/")
		}
		links = append(links, relationship{id: e.attr("Id"), kind: path.Base(e.attr("Type")), target: target})
	}
	return links, err
}

// parse returns the root element of a part, or nil if there is no such part.
func (o *office) parse(name string) (*element, error) {
	part := o.parts[strings.ToLower(name)]
	if part == nil {
		return nil, nil
	}
	r, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()

	decoder := xml.NewDecoder(r)
	decoder.CharsetReader = charset.NewReaderLabel
	open := []*element{{}}
	for {
		token, err := decoder.Token()
		top := open[len(open)-1]
		if errors.Is(err, io.EOF) && len(top.children) > 0 {
			return top.children[0], nil
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if o.elements++; o.elements > maxElements {
				return nil, tooLarge("it has more than %d XML elements", maxElements)
			}
			if len(open) > maxNesting {
				return nil, fmt.Errorf("%s nests more than %d deep", name, maxNesting)
			}
			e := &element{name: token.Name.Local, attrs: token.Attr}
			top.children = append(top.children, e)
			open = append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			top.text = append(top.text, token...)
		}
	}
}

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
