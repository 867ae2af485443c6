package extract

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"errand/internal/extract/page"
)

func readText(f file) (*Document, error) {
	sniffed := file{contentType: http.DetectContentType(f.data)}
	markdown := f.hasExtension(".md", ".markdown", ".mdx", ".txt") || f.hasType("text/markdown")
	table := f.hasExtension(".csv", ".tsv", ".tab") || f.hasType("text/csv", "text/tab-separated-values")
	// A server's word outranks the extension: code hosts show notes.md as a page.
	html := f.hasType("text/html", "application/xhtml+xml") || f.hasExtension(".html", ".htm", ".xhtml") ||
		sniffed.hasType("text/html") && !markdown && !table

	contentType := f.contentType
	if (!html || utf8.Valid(f.data)) && !strings.Contains(strings.ToLower(contentType), "charset=") {
		// The library's default is the web's, Windows-1252, wherever the first
		// kilobyte is ASCII. Files are UTF-8.
		contentType = "text/plain; charset=utf-8"
	}
	text, err := decode(f.data, contentType)
	switch {
	case err != nil:
		return nil, err
	case html:
		return Markdown(page.Text([]byte(text), f.address())), nil
	case table:
		return readCSV(text)
	}
	doc := Markdown(text)
	// In code and configuration, # starts a comment.
	doc.Markdown = markdown || f.hasExtension("")
	return doc, nil
}

func (f file) looksLikeText() bool {
	return (strings.HasPrefix(http.DetectContentType(f.data), "text/") || f.claimsText()) && !bytes.HasPrefix(f.data, []byte(`{\rtf`))
}

// claimsText outranks a sniffer that takes "BMW,…" for the start of a bitmap.
func (f file) claimsText() bool {
	return strings.HasPrefix(f.contentType, "text/") || f.hasExtension(".txt", ".md", ".csv", ".tsv", ".html", ".htm")
}

// decode refuses what it would garble, since a model would quote it as it is.
func decode(data []byte, contentType string) (string, error) {
	r, err := charset.NewReader(bytes.NewReader(data), contentType)
	if err != nil {
		return "", damaged(err)
	}
	var decoded strings.Builder
	decoded.Grow(len(data))
	if _, err := io.Copy(&decoded, r); err != nil {
		return "", damaged(err)
	}
	// Unlike a Replacer, these copy no text that they leave as it is.
	text := strings.ReplaceAll(strings.ReplaceAll(strings.Trim(decoded.String(), "\uFEFF\x1A"), "\r\n", "\n"), "\r", "\n")
	garbled := "\x00\uFFFD"
	if bytes.Contains(data, []byte("\uFFFD")) {
		garbled = "\x00"
	}
	if at := strings.IndexAny(text, garbled); at >= 0 {
		return "", fmt.Errorf(`%w: line %d is not UTF-8 text; save the file as UTF-8 (in Excel, "CSV UTF-8" or .xlsx)`,
			ErrUnsupported, 1+strings.Count(text[:at], "\n"))
	}
	return text, nil
}
