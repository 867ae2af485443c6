package knowledge

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"

	"errand/internal/extract"
)

// Source is one piece of an agent's knowledge. Exactly one of Text, File and
// URL is set. The caller decides who may name a file or a private address.
type Source struct {
	// Name is what citations call the source. By default that is the file's base
	// name, the link without its credentials and query, or "notes".
	Name string
	// Text is Markdown, whose headings are topics.
	Text string
	// File is the path of a file, or of a directory of them, on the server.
	File string
	// URL is an http or https link.
	URL string
}

func (s Source) name() string {
	switch {
	case s.Name != "":
		return s.Name
	case s.File != "":
		return filepath.Base(s.File)
	case s.URL != "":
		return publicForm(s.URL)
	default:
		return "notes"
	}
}

// publicForm is a link without the parts that may hold a credential.
func publicForm(link string) string {
	u, err := url.Parse(link)
	if err != nil || u.Host == "" {
		return "link"
	}
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path, RawPath: u.RawPath}).String()
}

// entry is one document of a source, as the latest check found it. A document
// that is not inline is in the cache, so that checking need not hold its text.
type entry struct {
	// name is empty until the entry has a source, except in a directory, where
	// it is the path below that.
	name    string
	inline  string
	origin  digest // its key in the cache
	version digest // of its text in the cache
	// problem says why a file in a directory could not be read.
	problem string
}

// check returns the documents that s holds now.
func (l *Library) check(ctx context.Context, s Source) ([]entry, error) {
	var found []entry
	var err error
	switch {
	case s.File == "" && s.URL == "":
		found = []entry{{inline: s.Text}}
	case s.Text != "" || s.File != "" && s.URL != "":
		err = errors.New("it has more than one of text, file and url; make each a source of its own")
	case s.File != "":
		var path string
		if path, err = l.Locate(ctx, s.File); err == nil {
			found, err = share(ctx, &l.flights, "file "+path, func() ([]entry, error) { return l.checkPath(path) })
		}
	default:
		found, err = share(ctx, &l.flights, "link "+s.URL, func() ([]entry, error) { return l.checkLink(s.URL) })
	}
	name := s.name()
	if err != nil {
		return nil, fmt.Errorf("knowledge source %q: %w", name, err)
	}
	named := make([]entry, len(found))
	for i, e := range found {
		if e.name != "" {
			e.name = name + "/" + e.name
		}
		e.name = cmp.Or(e.name, name)
		named[i] = e
	}
	return named, nil
}

// download is a file or a link's answer, with what a server needs to tell
// whether it has changed since.
type download struct {
	name, contentType string
	data              []byte
	validators
}

// admit puts a download's text in the cache, unless last, which is what the
// cache holds for that origin, came from the same bytes.
func (l *Library) admit(origin digest, last *record, d download) (entry, error) {
	next := record{content: hash(d.contentType, digest(sha256.Sum256(d.data)).key()), validators: d.validators}
	if last != nil && last.content == next.content {
		e := entry{origin: origin, version: last.version}
		if last.validators == next.validators {
			return e, nil
		}
		return e, l.cache.revalidate(l.life, origin, d.validators)
	}
	doc, err := l.reader.Read(l.life, d.name, d.contentType, d.data)
	if err != nil {
		return entry{}, err
	}
	// Going by the text, a page with a new nonce in each answer keeps its index.
	next.version = hash(doc.Text())
	return entry{origin: origin, version: next.version}, l.cache.putDocument(l.life, origin, next, doc)
}

// open returns an entry's text, which may be newer than its check, and so
// brings its version up to date.
func (l *Library) open(e *entry) (doc *extract.Document, err error) {
	if e.origin == (digest{}) {
		return extract.Markdown(e.inline), nil
	}
	doc, e.version, err = l.cache.document(l.life, e.origin)
	return doc, err
}

type digest [sha256.Size]byte

func (d digest) key() string { return string(d[:]) }

// hash tells apart any two lists of strings.
func hash(fields ...string) (sum digest) {
	h := sha256.New()
	// The buffer spares a copy of each field, which may be megabytes long.
	w := bufio.NewWriterSize(h, 512)
	for _, field := range fields {
		_, _ = w.Write(binary.AppendUvarint(w.AvailableBuffer(), uint64(len(field))))
		_, _ = w.WriteString(field)
	}
	_ = w.Flush()
	h.Sum(sum[:0])
	return sum
}
