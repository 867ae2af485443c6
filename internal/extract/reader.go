// Package extract turns PDF, Word, Excel, CSV, HTML and text files into text,
// written as Markdown where the file has structure.
package extract

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"
)

// Limits on one file, in bytes.
const (
	MaxSize = 64 << 20
	// MaxUnpacked bounds a Word or Excel file once it is decompressed.
	MaxUnpacked = 128 << 20
	MaxText     = 32 << 20
)

// Revision rises when the same bytes come to give another Document. Whoever
// keeps documents keeps it with them.
const Revision = 1

const (
	// maxReads bounds the memory that files take, however many callers there are.
	maxReads = 2
	maxTime  = 5 * time.Minute
)

// Reader reads files. It is safe for concurrent use, and meant to be shared.
type Reader struct {
	slots chan struct{}
	pdf   *pdfEngine
}

// New returns a Reader, which costs nothing until it is used. It keeps the
// compiled PDF engine under cacheDir, or nowhere if that is empty.
func New(cacheDir string) *Reader {
	return &Reader{slots: make(chan struct{}, maxReads), pdf: &pdfEngine{cacheDir: cacheDir, linger: pdfLinger}}
}

// Close gives back the PDF engine's memory, as soon as reads in progress end.
func (r *Reader) Close() { r.pdf.close() }

// Read returns the text of a file, of which there is always some. Its content
// decides what kind it is; name and contentType, which may be empty, tell kinds
// of text apart. If name is a URL, a page's links are resolved against it.
//
// An error starts with name, and wraps a [Cause] if the file is at fault.
func (r *Reader) Read(ctx context.Context, name, contentType string, data []byte) (*Document, error) {
	doc, err := r.read(ctx, file{name: name, contentType: contentType, data: data})
	switch {
	case err != nil:
	case doc.Size() == 0:
		err = errEmpty
	case doc.Size() > MaxText:
		err = errTooLong
	default:
		return doc, nil
	}
	return nil, fmt.Errorf("%s: %w", name, err)
}

// CheckSize returns an error if a file of that many bytes is too large to read,
// so that a caller need not load it to find out.
func CheckSize(size int64) error {
	if size > MaxSize {
		return tooLarge("the limit is %d MiB", MaxSize>>20)
	}
	return nil
}

func (r *Reader) read(ctx context.Context, f file) (doc *Document, err error) {
	if err := CheckSize(int64(len(f.data))); err != nil {
		return nil, err
	}
	select {
	case r.slots <- struct{}{}:
		defer func() { <-r.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	ctx, cancel := context.WithTimeoutCause(ctx, maxTime, tooLarge("reading takes more than %d minutes", int(maxTime.Minutes())))
	defer cancel()
	defer func() {
		// A parser that trips over one file must not take the server down.
		if p := recover(); p != nil {
			err = damaged(fmt.Errorf("%v", p))
		}
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
	}()

	switch err := f.checkStart(); {
	case err != nil:
		return nil, err
	case f.isPDF():
		return r.pdf.read(ctx, f.data)
	case bytes.HasPrefix(f.data, []byte(zipMagic)):
		return readOffice(ctx, f.data)
	case bytes.HasPrefix(f.data, []byte(compoundMagic)):
		return nil, refuseCompound(f.data)
	default:
		return readText(f)
	}
}

// CheckStart returns an error if a file's first kilobyte shows that it cannot be read,
// so that a caller need not load the rest of a film to find out.
func CheckStart(name, contentType string, start []byte) error {
	return file{name: name, contentType: contentType, data: start}.checkStart()
}

func (f file) checkStart() error {
	switch {
	case len(f.data) == 0:
		return errEmpty
	case f.isPDF(), bytes.HasPrefix(f.data, []byte(zipMagic)), bytes.HasPrefix(f.data, []byte(compoundMagic)):
	case f.hasExtension(".pdf", ".docx", ".xlsx"):
		// Typically the sign-in page that came in place of a download.
		return damaged(errors.New("its content is not what its extension says"))
	case !f.looksLikeText():
		return unsupported("it is no document that Errand knows")
	}
	return nil
}

// file is what Read was given.
type file struct {
	name, contentType string
	data              []byte
}

// address is where the file came from, and empty unless its name is a URL.
func (f file) address() *url.URL {
	if u, err := url.Parse(f.name); err == nil && u.Host != "" {
		return u
	}
	return &url.URL{}
}

func (f file) hasExtension(extensions ...string) bool {
	name := f.name
	if u := f.address(); u.Host != "" {
		name = u.Path
	}
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

func (f file) hasType(types ...string) bool {
	mediaType, _, _ := strings.Cut(f.contentType, ";")
	return slices.Contains(types, strings.ToLower(strings.TrimSpace(mediaType)))
}

// isPDF lets a file that claims to be a PDF have a kilobyte of anything before
// its header, as viewers do.
func (f file) isPDF() bool {
	at := bytes.Index(f.data[:min(len(f.data), 1024)], []byte("%PDF-"))
	return at == 0 || at > 0 && (f.hasExtension(".pdf") || f.hasType("application/pdf"))
}
