package extract

import (
	"bytes"
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// sheetCells says where a sheet's cells are, and lists those that differ. Excelize takes some
// microseconds to read a cell and more to format it, and most cells of a large sheet repeat another.
type sheetCells struct {
	placed   []placedCell
	distinct []distinctCell
	// markup is a sheet that holds each distinct cell once, cellsInRow to a row.
	markup []byte
}

const cellsInRow = 256

type placedCell struct{ row, column, distinct int32 }

type distinctCell struct {
	shown, held, exact string
	number, formula    bool
}

// scanCells goes through a sheet's XML once.
func scanCells(ctx context.Context, part []byte) (*sheetCells, error) {
	tokens := xml.NewDecoder(bytes.NewReader(part))
	tokens.CharsetReader = charset.NewReaderLabel
	s, seen := &sheetCells{markup: []byte("<worksheet><sheetData><row>")}, map[string]int32{}
	var markup bytes.Buffer
	for row, column := 0, 0; ; {
		token, err := tokens.Token()
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "sheetData" || errors.Is(err, io.EOF) {
			s.markup = append(s.markup, "</row></sheetData></worksheet>"...)
			return s, nil
		} else if err != nil {
			return nil, err
		}
		start, _ := token.(xml.StartElement)
		place := (&element{attrs: start.Attr}).attr("r")
		switch start.Name.Local {
		case "row":
			stated, _ := strconv.Atoi(place) // A row that has no number follows the one before.
			if row, column = max(stated, row+1), 0; row > excelize.TotalRows {
				return nil, excelize.ErrMaxRows
			}
			err = ctx.Err()
		case "c":
			if row == 0 {
				return nil, errors.New("a cell is in no row")
			}
			if column++; place != "" {
				if column, _, err = excelize.CellNameToCoordinates(place); err != nil {
					return nil, err
				}
			}
			var cell distinctCell
			markup.Reset()
			if cell, err = copyCell(&markup, tokens, start); markup.Len() == 0 {
				break
			}
			n, known := seen[markup.String()]
			if !known {
				n = int32(len(s.distinct))
				if seen[markup.String()] = n; n > 0 && n%cellsInRow == 0 {
					s.markup = append(s.markup, "</row><row>"...)
				}
				s.distinct, s.markup = append(s.distinct, cell), append(s.markup, markup.Bytes()...)
			}
			s.placed = append(s.placed, placedCell{int32(row), int32(column), n})
		}
		if err != nil {
			return nil, err
		}
	}
}

// cellElements hold a value, a formula, or text and its runs.
var cellElements = []string{"v", "f", "is", "r", "t"}

// copyCell writes a cell without its place and its formula. Of an empty one it writes nothing.
func copyCell(out *bytes.Buffer, tokens *xml.Decoder, start xml.StartElement) (cell distinctCell, err error) {
	attrs := &element{attrs: start.Attr}
	kind := cmp.Or(attrs.attr("t"), "n")
	style, _ := strconv.Atoi(attrs.attr("s")) // Most cells have none.
	if strings.ContainsAny(kind, `"<&`) {
		return cell, fmt.Errorf("a cell has the type %.20q", kind)
	}
	cell.number = kind == "n"
	write := func(texts ...string) {
		for _, text := range texts {
			out.WriteString(text)
		}
	}
	for depth, inFormula := 1, false; depth > 0; {
		token, err := tokens.Token()
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains(cellElements, token.Name.Local) {
				err = tokens.Skip()
				break
			}
			if out.Len() == 0 {
				write(`<c t="`, kind, `" s="`, strconv.Itoa(style), `">`)
			}
			write("<", token.Name.Local, ">")
			depth, inFormula = depth+1, token.Name.Local == "f"
			cell.formula = cell.formula || inFormula
		case xml.CharData:
			if depth > 1 && !inFormula {
				err = xml.EscapeText(out, token)
			}
		case xml.EndElement:
			if depth, inFormula = depth-1, false; out.Len() > 0 {
				write("</", token.Name.Local, ">")
			}
		}
		if err != nil {
			return cell, err
		}
	}
	return cell, nil
}

// read has excelize read the distinct cells, as they are shown and as they are held, by lending
// it their markup in place of the sheet's part.
func (s *sheetCells) read(ctx context.Context, book *excelize.File, sheet, part string) error {
	whole, _ := book.Pkg.Swap(part, s.markup)
	defer book.Pkg.Store(part, whole)
	for _, raw := range []bool{false, true} {
		rows, err := book.Rows(sheet)
		if err != nil {
			return err
		}
		for first := 0; err == nil && rows.Next(); first += cellsInRow {
			var texts []string
			texts, err = rows.Columns(excelize.Options{RawCellValue: raw})
			for i, text := range texts {
				if cell := &s.distinct[first+i]; raw {
					cell.held = text
				} else {
					cell.shown = text
				}
			}
			err = cmp.Or(err, ctx.Err())
		}
		if err := cmp.Or(err, rows.Error(), rows.Close()); err != nil {
			return err
		}
	}
	return nil
}

// sheetParts returns the name under which excelize keeps each sheet's XML.
func sheetParts(data []byte, book *excelize.File) (map[string]string, error) {
	office, err := openOffice(data)
	if err != nil {
		return nil, err
	}
	main, err := office.main()
	if err != nil {
		return nil, err
	}
	links, linksErr := office.relationships(main)
	root, err := office.parse(main)
	kept, byID, parts := map[string]string{}, map[string]string{}, map[string]string{}
	for name := range book.Pkg.Range {
		kept[strings.ToLower(name.(string))] = name.(string)
	}
	for _, link := range links {
		byID[link.id] = kept[strings.ToLower(strings.ReplaceAll(link.target, `\`, "/"))]
	}
	for sheet := range root.child("sheets").all("sheet") {
		parts[sheet.attr("name")] = byID[sheet.attr("id")]
	}
	return parts, cmp.Or(linksErr, err)
}
