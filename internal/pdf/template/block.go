package template

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // For image.DecodeConfig.
	_ "image/png"
	"slices"
	"strings"

	"errand/internal/pdf/content"
)

type block func(*filler) []content.Node

func nodes(all ...content.Node) []content.Node { return all }

func (c *compiler) blocks(path string, defs []Block) block {
	compiled := make([]block, len(defs))
	for i, def := range defs {
		compiled[i] = c.block(at(path, i), def)
	}
	return sequence(compiled)
}

func sequence(blocks []block) block {
	return func(f *filler) (all []content.Node) {
		for _, b := range blocks {
			all = append(all, b(f)...)
		}
		return all
	}
}

// block gives one node each time that it appears.
func (c *compiler) block(path string, def Block) block {
	defer c.scoped()()
	repeat, values := c.repeat(path, def.Repeat), c.values(path+".values", def.Values)
	align := c.align(path, def.Align)
	ink, background := newSetting(c, path+".color", def.Color, parseColor), newSetting(c, path+".background", def.Background, parseColor)
	marker, inner := c.inline(path+".marker", def.Marker), c.kind(path, def)
	return func(f *filler) (all []content.Node) {
		repeat(f, func() {
			defer values(f)()
			defer func(outer style) { f.style = outer }(f.style)
			f.style.size, f.style.align = cmp.Or(def.Size, f.style.size), cmp.Or(align(f), f.style.align)
			if color := ink(f); color != nil {
				f.style.color = color(f.accent)
			}
			group := content.Group{Gap: def.Gap * content.Millimetre, Together: def.Together, Nodes: inner(f)}
			if color := background(f); color != nil {
				group.Background = new(color(f.accent))
			}
			if spans := marker(f, f.style.color); spans != nil {
				group.Marker, group.Hang = &content.Text{Spans: spans, Size: f.style.size}, 3*f.style.size
			}
			if len(group.Nodes) == 1 && group.Background == nil && group.Marker == nil && !group.Together {
				all = append(all, group.Nodes[0])
			} else {
				all = append(all, group)
			}
		})
		return all
	}
}

// kind compiles what a block holds.
func (c *compiler) kind(path string, def Block) block {
	fixed := func(node content.Node) func(string) block {
		return func(string) block { return func(*filler) []content.Node { return nodes(node) } }
	}
	kinds := []struct {
		key     string
		given   bool
		compile func(path string) block
	}{
		{"text", def.Text != "", func(p string) block { return c.markdown(p, def.Text) }},
		{"blocks", def.Blocks != nil, func(p string) block { return c.blocks(p, def.Blocks) }},
		{"columns", def.Columns != nil, func(p string) block { return c.columns(p, def.Columns) }},
		{"fields", def.Fields != nil, func(p string) block { return c.fields(p, def.Fields) }},
		{"totals", def.Totals != nil, func(p string) block { return c.totals(p, def.Totals) }},
		{"table", def.Table != nil, func(p string) block { return c.table(p, def.Table) }},
		{"chart", def.Chart != nil, func(p string) block { return c.chart(p, def.Chart) }},
		{"image", def.Image != nil, func(p string) block { return c.image(p, def.Image) }},
		{"signatures", def.Signatures != nil, func(p string) block { return c.signatures(p, def.Signatures) }},
		{"rule", def.Rule != 0, func(string) block { return rule(def) }},
		{"space", def.Space != 0, fixed(content.Space(def.Space * content.Millimetre))},
		{"fail", def.Fail != "", func(p string) block { return c.refusal(p, def.Fail) }},
		{"page_break", def.PageBreak, fixed(content.PageBreak{})},
	}
	var keys, given []string
	var compiled block
	for _, kind := range kinds {
		if keys = append(keys, kind.key); kind.given {
			given, compiled = append(given, kind.key), kind.compile(path+"."+kind.key)
		}
	}
	if len(given) == 0 {
		c.report(path, "this block is empty; give it one of %s", strings.Join(keys, ", "))
	} else if len(given) > 1 {
		c.report(path, "this block has %s; give each a block of its own, starting with -", strings.Join(given, " and "))
	}
	return compiled
}

func (c *compiler) refusal(path, source string) block {
	message := c.text(path, source)
	return func(f *filler) []content.Node {
		f.produced(path, 0, errors.New(message(f)))
		return nil
	}
}

func rule(def Block) block {
	return func(f *filler) []content.Node {
		if def.Color == "" {
			return nodes(content.Rule{Color: content.Hairline, Thickness: def.Rule})
		}
		return nodes(content.Rule{Color: f.style.color, Thickness: def.Rule})
	}
}

// maxColumns is more than any page can show, and bounds the work of a row.
const maxColumns = 60

// fitting checks the widths of columns, as shares of which a zero takes what is left.
func fitting(widths []float64) error {
	total := 0.0
	for _, width := range widths {
		total += cmp.Or(width, 0.01)
	}
	switch {
	case len(widths) > maxColumns:
		return fmt.Errorf("there are more columns than fit on a page; use at most %d", maxColumns)
	case total > 1.0001:
		return errors.New("the widths are in percent and leave too little room; make them add up to 100 at most, or less if some have none")
	}
	return nil
}

func (c *compiler) columns(path string, defs []Block) block {
	cells := make([]block, len(defs))
	for i, def := range defs {
		cells[i] = c.block(at(path, i), def)
	}
	return func(f *filler) []content.Node {
		var row content.Row
		for i, cell := range cells {
			for _, node := range cell(f) {
				row.Cells, row.Widths = append(row.Cells, node), append(row.Widths, defs[i].Width/100)
			}
		}
		f.produced(path, 0, fitting(row.Widths))
		return nodes(row)
	}
}

// signatures go two to a row, and never on a page by themselves.
func (c *compiler) signatures(path string, defs []Block) block {
	signers := c.blocks(path, defs)
	return func(f *filler) (rows []content.Node) {
		for pair := range slices.Chunk(signers(f), 2) {
			row := content.Row{Cells: nodes(content.Group{}, content.Group{}), Widths: []float64{0, 0}}
			for i, signer := range pair {
				line := content.Row{Cells: nodes(content.Rule{Color: content.Muted, Thickness: 0.6}), Widths: []float64{0.88}}
				row.Cells[i] = content.Group{Gap: 4, Nodes: nodes(content.Space(17*content.Millimetre), line, signer)}
			}
			rows = append(rows, row)
		}
		return nodes(content.Group{Nodes: rows, Together: true, Follows: true})
	}
}

func (c *compiler) image(path string, def *Image) block {
	file := newSetting(c, path+".data", def.Data, func(url string) ([]byte, error) {
		kind, encoded, _ := strings.Cut(strings.TrimSpace(url), ";base64,")
		data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded), ""))
		if err == nil {
			_, _, err = image.DecodeConfig(bytes.NewReader(data))
		}
		if err != nil || kind != "data:image/png" && kind != "data:image/jpeg" {
			return nil, errors.New("an image is a PNG or JPEG file written as data:image/png;base64,…; files and links are never read")
		}
		return data, nil
	})
	return func(f *filler) []content.Node {
		return nodes(content.Image{Data: file(f), Height: def.Height * content.Millimetre, Align: f.style.align})
	}
}
