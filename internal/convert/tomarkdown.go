package convert

import (
	"context"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/JohannesKaufmann/dom"
	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"github.com/microcosm-cc/bluemonday"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"errand/internal/fault"
)

const (
	maxTags = 200_000
	// maxWork bounds the bytes that writing Markdown copies and scans.
	maxWork = 1 << 30
)

var errTooComplex = fault.TooLarge("it is too large or too deeply nested to write as Markdown, which takes up to %d tags; split the document", maxTags)

// expressible keeps what Markdown can say. The parser reopens every unclosed formatting
// element in each later paragraph, but at most three that look alike, so keeping those
// bare also stops it from multiplying nodes.
var expressible = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowNoAttrs().OnElements(strings.Fields(`main article section header footer nav aside address div p br hr pre blockquote center
		h1 h2 h3 h4 h5 h6 ul ol li dl dt dd figure figcaption details summary table caption thead tbody tfoot tr th td
		b strong i em s del code sub sup math annotation`)...)
	p.AllowAttrs("href", "title").OnElements("a")
	p.AllowAttrs("src", "alt", "title").OnElements("img")
	p.AllowAttrs("colspan", "rowspan", "align").OnElements("th", "td")
	p.AllowAttrs("start").OnElements("ol")
	p.AllowAttrs("class").OnElements("pre")
	return p
})

func writeMarkdown(ctx context.Context, p *page) ([]byte, error) {
	// A block of code has its language on the inner element, which is to be bare.
	markup := expressible().Sanitize(codeLanguage.ReplaceAllString(p.body, "<pre $1><code>"))
	if strings.Count(markup, "<") > maxTags {
		return nil, errTooComplex
	}
	doc, err := html.Parse(&untilDone{ctx, strings.NewReader(markup)})
	if err != nil {
		return nil, errTooComplex
	}
	if err := new(cost).add(doc, 0); err != nil {
		return nil, err
	}
	c := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(), strikethrough.NewStrikethroughPlugin(),
		table.NewTablePlugin(table.WithHeaderPromotion(true), table.WithCellPaddingBehavior(table.CellPaddingBehaviorMinimal),
			table.WithNewlineBehavior(table.NewlineBehaviorPreserve)),
	))
	c.Register.Renderer(renderSpecial, converter.PriorityEarly)
	out, err := c.ConvertNode(doc, converter.WithContext(ctx))
	return append(out, '\n'), err
}

var codeLanguage = regexp.MustCompile(`<pre><code (class="[^"]*")>`)

// renderSpecial writes what the library would lose the meaning of.
func renderSpecial(ctx converter.Context, w converter.Writer, n *html.Node) converter.RenderStatus {
	stopIfDone(ctx)
	switch {
	case n.DataAtom == atom.Sub || n.DataAtom == atom.Sup:
		_, _ = w.WriteString("<" + n.Data + ">")
		ctx.RenderChildNodes(ctx, w, n)
		_, _ = w.WriteString("</" + n.Data + ">")
	case n.DataAtom == atom.Math:
		tex := dom.FindFirstNode(n, func(d *html.Node) bool { return d.Data == "annotation" })
		if tex == nil {
			return converter.RenderTryNext
		}
		_, _ = w.WriteString("$" + texText.Replace(dom.CollectText(tex)) + "$")
	case n.DataAtom == atom.Table && dom.FindFirstNode(n, isBlock) != nil:
		// Markdown's tables hold only lines, but any reader of it takes HTML.
		var markup strings.Builder
		_ = html.Render(&markup, n) // A builder does not fail.
		_, _ = w.WriteString("\n\n" + strings.ReplaceAll(markup.String(), "\n", "&#10;") + "\n\n")
	default:
		return converter.RenderTryNext
	}
	return converter.RenderSuccess
}

// texText keeps a formula from holding a tag or a picture, without changing what TeX makes of it.
var texText = strings.NewReplacer("<", "< ", "![", "! [", "](", "] (", "\n", " ")

func isBlock(n *html.Node) bool {
	return dom.NameIsHeading(n.Data) && n.Type == html.ElementNode ||
		slices.Contains([]atom.Atom{atom.Table, atom.Ul, atom.Ol, atom.Blockquote, atom.Hr, atom.Pre}, n.DataAtom)
}

// untilDone is a reader that fails once its context has ended.
type untilDone struct {
	ctx context.Context
	r   io.Reader
}

func (u *untilDone) Read(p []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	return u.r.Read(p[:min(len(p), 4096)])
}

// cost is an estimate of what a tree takes to write as Markdown.
type cost struct {
	work, cells int
	// brackets are those not yet closed. From each, the library scans for its partner.
	brackets int
}

func (c *cost) add(n *html.Node, depth int) error {
	const nodeWork = 64
	size := nodeWork + len(n.Data)
	for _, a := range n.Attr {
		size += len(a.Val)
	}
	// Each element around a node copies it again, and may indent it.
	c.work += depth * size * (1 + depth/16)
	switch {
	case n.Type == html.TextNode:
		for _, char := range []byte(n.Data) {
			if c.work += c.brackets; char == '[' {
				c.brackets++
			} else if char == ']' {
				c.brackets = 0
			}
		}
	case n.DataAtom == atom.P:
		c.brackets = 0
	case n.DataAtom == atom.Table:
		c.cells += area(n)
	}
	if c.cells > maxCells {
		return errTooManyCells
	}
	if c.work > maxWork {
		return errTooComplex
	}
	for child := range n.ChildNodes() {
		if err := c.add(child, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// area is the most cells that a table has once it is a rectangle.
func area(table *html.Node) int {
	rows, columns, below, spanned := 0, 0, 0, 0
	for row := range table.Descendants() {
		if row.DataAtom != atom.Tr {
			continue
		}
		width := 0
		for cell := range row.ChildNodes() {
			across, down := span(cell, "colspan"), span(cell, "rowspan")
			width, below, spanned = width+across, max(below, down), min(spanned+across*down, maxCells+1)
		}
		rows, columns = rows+1, min(max(columns, width), maxCells+1)
	}
	return max((rows+below)*columns, spanned)
}

func span(cell *html.Node, key string) int {
	if cell.Type != html.ElementNode {
		return 0
	}
	n, _ := strconv.Atoi(dom.GetAttributeOr(cell, key, ""))
	return min(max(n, 1), maxCells+1)
}
