package layout

import (
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	class "golang.org/x/text/unicode/bidi"

	"errand/internal/pdf/content"
	"errand/internal/pdf/font"
)

// A paragraph is shaped text that has yet to be wrapped.
type paragraph struct {
	size    float64
	heading bool
	pieces  []piece
	// natural is the width that it needs not to wrap.
	natural float64
	// rtl is set if its first letter is written from the right.
	rtl bool
}

// A piece is text in one face, style and direction, with no place to wrap inside.
type piece struct {
	*font.Word
	span *content.Span
	// level is the depth of its embedding. Odd levels read from the right.
	level int8
	space bool
	// wraps allows a new line after it, and ends demands one.
	wraps, ends bool
}

const (
	startIsolate = '\u2068'
	endIsolate   = '\u2069'
	// maxRun bounds a run without a break, so that shaping it stays quick.
	maxRun = 256
)

func (s *setter) shape(t content.Text) *paragraph {
	p := &paragraph{size: t.Size, heading: t.Heading}
	if !s.alive() {
		return p
	}
	mixed := s.doc.RightToLeft || slices.ContainsFunc(t.Spans, func(span content.Span) bool { return strings.ContainsFunc(span.Text, rightToLeft) })
	var text []rune
	var spans []*content.Span
	for i := range t.Spans {
		span := &t.Spans[i]
		add := func(r rune, wanted bool) {
			if wanted {
				text, spans = append(text, r), append(spans, span)
			}
		}
		add(startIsolate, mixed && span.Isolated)
		// A line may be megabytes long, and slices that grew to that would take twice the room.
		line, _, _ := strings.Cut(span.Text, "\n")
		room := utf8.RuneCountInString(line) + 1
		text, spans = slices.Grow(text, room), slices.Grow(spans, room)
		for _, r := range span.Text {
			switch {
			case r == '\n' || r == '\u2028' || r == '\u2029':
				s.shapeLine(p, text, spans, mixed)
				text, spans = text[:0], spans[:0]
				add(startIsolate, mixed && span.Isolated)
			case unicode.IsControl(r):
				add(' ', r != '\r')
			default:
				add(r, true)
			}
		}
		add(endIsolate, mixed && span.Isolated)
	}
	s.shapeLine(p, text, spans, mixed)
	return p
}

// longestWord is the width that it needs to wrap only between words.
func (p *paragraph) longestWord() (longest float64) {
	word := 0.0
	for _, pc := range p.pieces {
		if !pc.space {
			word += pc.Width * p.size
		}
		if longest = max(longest, word); pc.wraps {
			word = 0
		}
	}
	return longest
}

func rightToLeft(r rune) bool {
	if r < 0x590 {
		return false
	}
	properties, _ := class.LookupRune(r)
	return properties.Class() == class.R || properties.Class() == class.AL
}

// unseen reports whether r only steers the order of the text or its wrapping.
func unseen(r rune) bool {
	return r > unicode.MaxASCII && (r == '\u00ad' || r == '\u200b' || r == '\u2060' || r == '\ufeff' || unicode.Is(unicode.Bidi_Control, r))
}

// shapeLine adds text that has no newline in it.
func (s *setter) shapeLine(p *paragraph, text []rune, spans []*content.Span, mixed bool) {
	levels := make([]int8, len(text))
	if mixed {
		rtl := s.order(text, levels)
		p.rtl = p.rtl || rtl && len(p.pieces) == 0
	}
	first, width := len(p.pieces), 0.0
	p.pieces = slices.Grow(p.pieces, likelyPieces(text))
	s.breaker.Init(text)
	var run []rune
	var face *font.Face
	var current piece
	flush := func() {
		if len(run) > 0 {
			current.Word = s.fonts.Shape(face, string(run), current.level%2 == 1)
			p.pieces, run, width = append(p.pieces, current), run[:0], width+current.Width*p.size
		}
	}
	for segments := s.breaker.LineIterator(); segments.Next() && s.alive(); {
		segment := segments.Line()
		for i, r := range segment.Text {
			if unseen(r) {
				continue
			}
			span := spans[segment.Offset+i]
			next := piece{span: span, level: levels[segment.Offset+i], space: r == ' '}
			chosen := s.fonts.Choose(r, font.Style{Bold: span.Bold, Italic: span.Italic}, face)
			if current.Word = nil; next != current || chosen != face || len(run) >= maxRun && !unicode.IsMark(r) || len(run) >= 2*maxRun {
				flush()
			}
			current, face, run = next, chosen, append(run, r)
		}
		if flush(); len(p.pieces) > first {
			p.pieces[len(p.pieces)-1].wraps = true
		}
	}
	if len(p.pieces) == first {
		p.pieces = append(p.pieces, piece{Word: &font.Word{}, space: true})
	}
	p.pieces[len(p.pieces)-1].ends = true
	p.natural = max(p.natural, width)
}

// likelyPieces counts the words and the gaps between them.
func likelyPieces(text []rune) (n int) {
	for i, r := range text {
		if i == 0 || (r == ' ') != (text[i-1] == ' ') {
			n++
		}
	}
	return n
}

// order fills in the embedding level of each character, and reports whether the
// first letter is written from the right.
func (s *setter) order(text []rune, levels []int8) (rtl bool) {
	rtl = s.doc.RightToLeft
	if i := slices.IndexFunc(text, unicode.IsLetter); i >= 0 {
		rtl = rightToLeft(text[i])
	}
	// The template's own words settle the direction, not the data among them.
	base, depth := s.doc.RightToLeft, 0
	for _, r := range text {
		switch r {
		case startIsolate:
			depth++
		case endIsolate:
			depth--
		}
		if depth == 0 && unicode.IsLetter(r) {
			base = rightToLeft(r)
			break
		}
	}
	direction := bidi.LeftToRight
	if base {
		direction = bidi.RightToLeft
	}
	// The library's runs merge neighbouring levels of the same direction, which would put
	// a number at the edge of Hebrew text on the wrong side. It exports no more than those.
	resolved := reflect.ValueOf(s.bidi.Segment(text, direction)).FieldByName("levels")
	for i := range resolved.Len() {
		levels[i] = int8(resolved.Index(i).Int())
	}
	return rtl
}
