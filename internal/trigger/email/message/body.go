package message

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"mime"
	"runtime"
	"strings"

	"github.com/jhillyerd/enmime/v2"
	"github.com/jhillyerd/enmime/v2/mediatype"
)

const (
	// maxInner is how many attached mails are read, at any depth. Others are files like any other.
	maxInner = 10
	// maxDepth is of sections inside each other. Each level can double the parser's time.
	maxDepth = 10
	// maxLabel is of a Content-Type or Content-Disposition, whose time to parse grows with its square.
	maxLabel = 8 << 10
)

// File is an attachment, or an image in the text.
type File struct {
	// Name is never empty. It is the sender's, and may look like a path.
	Name, Type string
	Data       []byte
	// Charset is that of a text, if the sender gave one.
	Charset string
	// Inline is set for an image that is shown in the text, as logos are.
	Inline bool
	// Mail is set for an attached mail that can be read.
	Mail *Message
}

// newParser returns one for a single message.
func newParser() *enmime.Parser {
	outermost := 0
	return enmime.NewParser(
		enmime.MaxMIMEParts(MaxParts), enmime.MaxStoredPartErrors(1), enmime.DisableCharacterDetection(true), enmime.MultipartWOBoundaryAsSinglePart(true),
		enmime.SetCustomParseMediaType(func(value string) (string, map[string]string, []string, error) {
			mediaType, params, invalid, err := parseMediaType(value)
			if params["boundary"] != "" {
				// enmime tells of no depth, but it recurses once for each level.
				frames := runtime.Callers(0, make([]uintptr, 256))
				if outermost = cmp.Or(outermost, frames); frames-outermost >= maxDepth {
					err = fmt.Errorf("its multipart sections are nested more than %d deep", maxDepth)
				}
			}
			return mediaType, params, invalid, err
		}))
}

// untouched goes before the type of an attached text, which enmime would otherwise turn into UTF-8.
const untouched = "original-"

func parseMediaType(value string) (string, map[string]string, []string, error) {
	mediaType, params, invalid, err := mediatype.Parse(value[:min(len(value), maxLabel)])
	if err != nil && strings.Contains(value, "/") {
		// One part's bad label is no reason to lose the rest.
		return "application/octet-stream", map[string]string{}, nil, nil
	}
	// Mail that claims to be ASCII often is not, and is then best read like mail that claims nothing.
	if strings.EqualFold(params["charset"], "us-ascii") {
		delete(params, "charset")
	}
	isBody := params["name"] == "" && (mediaType == "text/plain" || mediaType == "text/html" || mediaType == "text/calendar")
	if strings.HasPrefix(mediaType, "text/") && !isBody {
		mediaType = untouched + mediaType
	}
	return mediaType, params, invalid, err
}

// walk goes through a message's parts in order.
type walk struct {
	*Message
	innerLeft *int
	sum       hash.Hash
}

func (m *Message) readBody(root *enmime.Part, innerLeft *int) {
	w := walk{m, innerLeft, sha256.New()}
	// Servers add headers on the way, so only the author's count. The first server's
	// stands in where nothing else tells two mails with the same words apart.
	_, _ = fmt.Fprintf(w.sum, "%q %q %q %q %d", m.ID, m.From.Address, Bare(m.To), m.Subject, m.Date.Unix())
	if received := m.Header["Received"]; m.ID == "" && m.Date.IsZero() && received != nil {
		w.sum.Write([]byte(oneLine(received[len(received)-1])))
	}
	m.Text = strings.TrimSpace(w.text(root)())
	m.Fingerprint = hex.EncodeToString(w.sum.Sum(nil)[:16])
}

// text takes in the files of p, and returns what makes its text, which is not needed of every alternative.
func (w *walk) text(p *enmime.Part) func() string {
	if p.FirstChild == nil {
		return w.leaf(p)
	}
	var parts []func() string
	for child := p.FirstChild; child != nil; child = child.NextSibling {
		parts = append(parts, w.text(child))
	}
	return func() string {
		var texts []string
		for _, part := range parts {
			// Alternatives start with the plainest.
			if text := part(); strings.TrimSpace(text) != "" && p.ContentType == "multipart/alternative" {
				return text
			} else if text != "" {
				texts = append(texts, strings.TrimRight(text, "\n"))
			}
		}
		return strings.Join(texts, "\n\n")
	}
}

func (w *walk) leaf(p *enmime.Part) func() string {
	w.add(p.Content)
	mediaType := cmp.Or(strings.TrimPrefix(p.ContentType, untouched), "text/plain")
	if (mediaType == "text/calendar" || mediaType == "application/ics") && w.Calendar == nil {
		w.Calendar = readCalendar(decoded(p.Content))
	}
	switch unnamed := p.FileName == "" && p.Disposition != "attachment"; {
	case unnamed && mediaType == "text/html":
		page := decoded(p.Content)
		w.HTML = cmp.Or(w.HTML, page)
		return func() string { return htmlText(page) }
	case unnamed && (mediaType == "text/plain" || strings.HasPrefix(mediaType, "multipart/") ||
		mediaType == "message/delivery-status" || mediaType == "text/rfc822-headers"):
		return func() string { return unflowed(decoded(p.Content), p.Header.Get("Content-Type")) }
	case unnamed && strings.HasPrefix(mediaType, "text/") && p.Parent != nil && p.Parent.ContentType == "multipart/alternative":
		// This is the same text once more, as a calendar entry or for a watch.
	case mediaType == "message/rfc822" && p.Parent != nil && p.Parent.ContentType == "multipart/report":
		// A bounce quotes the mail that it returns. Nobody attached it.
		if returned := w.inner(p); returned != nil {
			return returned.AsText
		}
	default:
		w.file(p, mediaType)
	}
	return func() string { return "" }
}

func (w *walk) file(p *enmime.Part, mediaType string) {
	f := File{
		Name: oneLine(p.FileName), Type: mediaType, Data: p.Content,
		Inline: strings.HasPrefix(mediaType, "image/") && p.Disposition != "attachment" && p.ContentID != "",
	}
	if strings.HasPrefix(p.ContentType, untouched) {
		f.Charset = p.Charset
	}
	if mediaType == "message/rfc822" {
		f.Name, f.Mail = cmp.Or(f.Name, "message.eml"), w.inner(p)
	}
	if f.Name == "" {
		f.Name = "attachment"
		if extensions, _ := mime.ExtensionsByType(mediaType); extensions != nil {
			f.Name += extensions[len(extensions)-1]
		}
	}
	_, _ = fmt.Fprintf(w.sum, "%q", p.FileName)
	w.Files = append(w.Files, f)
}

// inner returns the mail that p holds, or nil if that cannot be read.
func (w *walk) inner(p *enmime.Part) (m *Message) {
	if *w.innerLeft--; *w.innerLeft >= 0 {
		m, _ = parse(p.Content, w.innerLeft)
	}
	return m
}

// add counts content towards the fingerprint, less what delivery changes: the ends of
// lines, blank lines at the end, and the > that mailbox files put before From.
func (w *walk) add(content []byte) {
	for line := range bytes.Lines(bytes.TrimRight(content, "\r\n")) {
		if unquoted := bytes.TrimLeft(line, ">"); bytes.HasPrefix(unquoted, []byte("From ")) {
			line = unquoted
		}
		w.sum.Write(bytes.TrimRight(line, "\r\n"))
		w.sum.Write([]byte{'\n'})
	}
	w.sum.Write([]byte{0})
}
