package extract

import (
	"archive/zip"
	"bufio"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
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

var errTooManyElements = tooLarge("it has more than %d XML elements", maxElements)

// startTags counts a part's elements far faster than parsing does, to which it leaves any damage.
func startTags(part *zip.File) (n int) {
	r, err := part.Open()
	if err != nil {
		return 0
	}
	defer func() { _ = r.Close() }()
	text := bufio.NewReader(r)
	for {
		if _, err := text.ReadSlice('<'); errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		next, err := text.ReadByte()
		if err != nil {
			return n
		}
		if next != '/' && next != '?' && next != '!' {
			n++
		}
	}
}

// parse returns the root element of a part, or nil if there is no such part.
func (o *office) parse(name string) (*element, error) {
	part := o.parts[strings.ToLower(name)]
	if part == nil {
		return nil, nil
	}
	if room := maxElements - o.elements; part.UncompressedSize64/uint64(len("<a/>")) > uint64(room) && startTags(part) > room {
		return nil, errTooManyElements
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
				return nil, errTooManyElements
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
