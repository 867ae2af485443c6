package template

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"errand/internal/expr"
	"errand/internal/fault"
	"errand/internal/pdf/content"
)

// Limits on one document.
const (
	// MaxData is in bytes of JSON.
	MaxData = 16 << 20
	// MaxItems counts table rows, repetitions and chart values together.
	MaxItems = 100_000
	maxText  = 12 << 20
	maxSteps = 3_000_000
)

var (
	errTooManyItems = fault.TooLarge("the PDF would have more than %d rows, repeated blocks and chart values; split the data over several", MaxItems)
	errTooMuchText  = fault.TooLarge("the PDF would have more than %d MiB of text, or %d pieces of it; split the data over several", maxText>>20, maxSteps)
)

// A filler is the state of one filling.
type filler struct {
	ctx    context.Context
	scope  expr.Scope
	locale locale
	accent content.Color
	style  style

	items, bytes, steps int
	// err is the first failure. Once it is set, nothing more is repeated.
	err error
}

// style is what a block passes on to those in it.
type style struct {
	size  float64
	color content.Color
	align content.Align
}

func (f *filler) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

// produced notes the outcome of an evaluation, and reports whether to go on.
func (f *filler) produced(path string, bytes int, err error) bool {
	f.bytes, f.steps = f.bytes+bytes, f.steps+1
	switch {
	case err != nil:
		f.fail(&Mistake{path, err})
	case f.bytes > maxText || f.steps > maxSteps:
		f.fail(errTooMuchText)
	case f.ctx.Err() != nil:
		f.fail(context.Cause(f.ctx))
	}
	return f.err == nil
}

// within adds to a mistake the position of the item that it came from.
func (f *filler) within(index int) {
	if m, ok := errors.AsType[*Mistake](f.err); ok {
		m.Err = fmt.Errorf("at item %d: %w", index, m.Err)
	}
}

// Fill checks data against the schema, and returns what the document says. An
// error of the template's own making, here or from the furniture, is a [Mistake].
func (t *Template) Fill(ctx context.Context, data json.RawMessage, now time.Time) (*content.Document, error) {
	if len(data) > MaxData {
		return nil, fault.TooLarge("the data is larger than %d MiB; split it over several PDFs", MaxData>>20)
	}
	if err := t.schema.Validate(data); err != nil {
		return nil, fault.Invalid("the data does not fit the template's schema: %w", err)
	}
	datum, err := expr.Read(data)
	if err != nil {
		return nil, fault.Invalid("the data cannot be read: %w", err)
	}
	page := t.def.Page
	f := &filler{ctx: ctx, scope: expr.Scope{Vars: map[string]any{"data": datum, "now": now}}, style: style{size: page.FontSize, color: content.Ink}}
	f.locale = t.locale(f)
	f.scope.Locale = f.locale.String()
	t.values(f)
	if accent := t.accent(f); accent != nil {
		f.accent = accent(content.Ink)
	}
	paper := t.paper(f)
	if page.Landscape {
		paper.width, paper.height = paper.height, paper.width
	}
	doc := &content.Document{
		Title: t.title(f), Locale: f.scope.Locale, RightToLeft: rightToLeft(f.locale), Accent: f.accent,
		Width: paper.width * content.Millimetre, Height: paper.height * content.Millimetre, Margin: page.Margin * content.Millimetre,
		Body: t.body(f),
	}
	f.style.size, f.style.color = page.FontSize*0.82, content.Muted
	doc.Furniture = func(page, pages int) (header, footer []content.Node, err error) {
		f.items, f.bytes, f.steps = 0, 0, 0
		f.scope.Vars["page"], f.scope.Vars["pages"] = expr.Integer(page), expr.Integer(pages)
		header, footer = t.header(f), t.footer(f)
		return header, footer, f.err
	}
	return doc, f.err
}

// sampleTime bounds the check of a sample, which a request to save waits for.
const sampleTime = 5 * time.Second

// Check compiles a definition and fills it with its sample.
func Check(def *Definition) []*Mistake {
	t, mistakes := Compile(def)
	if mistakes != nil {
		return mistakes
	}
	ctx, cancel := context.WithTimeoutCause(context.Background(), sampleTime, errors.New("filling it in takes too long; shorten it"))
	defer cancel()
	doc, err := t.Fill(ctx, def.Sample, time.Now())
	for page := 1; page <= 2 && err == nil; page++ {
		_, _, err = doc.Furniture(page, 2)
	}
	if m, ok := errors.AsType[*Mistake](err); ok {
		return []*Mistake{{m.Path, fmt.Errorf("with the sample, %w", m.Err)}}
	} else if err != nil {
		return []*Mistake{{"sample", fmt.Errorf("the sample cannot be used: %w", err)}}
	}
	return nil
}
