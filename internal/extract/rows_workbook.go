package extract

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

func workbookSheets(ctx context.Context, data []byte) (sheets []Sheet, err error) {
	book, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }()
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	r := sheetReader{book: book, from1904: properties.Date1904 != nil && *properties.Date1904}
	if err := r.survey(); err != nil {
		return nil, err
	}
	parts, err := sheetParts(data, book)
	if err != nil {
		return nil, err
	}
	for _, r.name = range book.GetSheetList() {
		visible, err := book.GetSheetVisible(r.name)
		if visible {
			sheet := Sheet{Name: r.name}
			sheet.Rows, err = r.rows(ctx, parts[r.name])
			sheets = append(sheets, sheet)
		}
		if err != nil {
			return nil, fmt.Errorf("sheet %s: %w", r.name, err)
		}
	}
	return sheets, nil
}

type sheetReader struct {
	book     *excelize.File
	name     string
	from1904 bool
	budget   cellBudget
	// These are set if they may hold for some cell.
	merged, uncalculated bool
}

// rows reads the sheet whose XML is the named part.
func (r *sheetReader) rows(ctx context.Context, part string) (rows []Row, err error) {
	content, _ := r.book.Pkg.Load(part)
	whole, found := content.([]byte)
	if !found {
		return nil, errors.New("its part is missing")
	}
	cells, err := scanCells(ctx, whole)
	if err == nil && len(cells.placed) > 0 {
		err = cells.read(ctx, r.book, r.name, part)
	}
	if err != nil {
		return nil, err
	}
	for i := range cells.distinct {
		cell := &cells.distinct[i]
		// A format can show a value as nothing.
		cell.shown = cmp.Or(cell.shown, cell.held)
		cell.exact = r.exact(cell.shown, cell.held, cell.number)
	}
	for rest := cells.placed; len(rest) > 0; {
		row, count, width := Row{Number: int(rest[0].row)}, 0, 0
		for ; count < len(rest) && rest[count].row == rest[0].row; count++ {
			if cell := &cells.distinct[rest[count].distinct]; cell.shown != "" || cell.formula {
				width = max(width, int(rest[count].column))
			}
		}
		row.Cells, row.Exact = make([]string, width), make([]string, width)
		for _, placed := range rest[:count] {
			cell, at := &cells.distinct[placed.distinct], int(placed.column)-1
			if at >= width {
				continue
			}
			row.Cells[at], row.Exact[at] = cell.shown, cell.exact
			if formula, err := r.formula(at+1, row.Number, cell); err != nil {
				return nil, err
			} else if formula != "" {
				row.Cells[at], row.Exact[at], row.Uncalculated = "="+formula, "", append(row.Uncalculated, at)
			}
		}
		if rows, err = r.budget.add(rows, row); err != nil {
			return nil, err
		}
		rest = rest[count:]
	}
	return rows, r.unmerge(rows)
}

var (
	pointOrThousands = regexp.MustCompile(`^-?[1-9]\d{0,2}\.\d{3}$`)
	notDigits        = regexp.MustCompile(`\D`)
	dateLike         = regexp.MustCompile(`\d[-/.:]\d+[-/.]\d|\d[/:]\d|\d-\d|(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|年`)
)

func (r *sheetReader) exact(shown, held string, isNumber bool) string {
	if shown == held && (!isNumber || !pointOrThousands.MatchString(held)) {
		return ""
	}
	number, err := strconv.ParseFloat(held, 64)
	if err != nil || shown == "TRUE" || shown == "FALSE" {
		return ""
	}
	if !dateLike.MatchString(shown) || notDigits.ReplaceAllString(shown, "") == held {
		// Excel keeps 15 digits, and writes binary noise after them.
		return strconv.FormatFloat(number, 'g', 15, 64)
	}
	at, err := excelize.ExcelDateToTime(number, r.from1904)
	if err != nil {
		return ""
	}
	return strings.TrimSuffix(at.Format(time.DateTime), " 00:00:00")
}

// maxMerges bounds the time that excelize takes to compare each range with every other.
const maxMerges = 50_000

var (
	mergedCells   = regexp.MustCompile(`<mergeCell ref="[A-Z]+(\d+):[A-Z]+(\d+)"`)
	formulaResult = regexp.MustCompile(`</f><v>(?:[^0<]|0[^<])`)
)

// survey looks for what excelize tells only by loading a whole sheet, which is slow.
func (r *sheetReader) survey() error {
	calculation, err := r.book.GetCalcProps()
	// Programs that write formulas leave their results out, or put 0 and ask for this.
	onLoad := calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad
	for name, content := range r.book.Pkg.Range {
		part, _ := content.([]byte)
		if !strings.HasPrefix(name.(string), "xl/worksheets/") {
			continue
		}
		merges := mergedCells.FindAllSubmatch(part, maxMerges+1)
		if len(merges) > maxMerges {
			return tooLarge("a sheet has more than %d merged cells", maxMerges)
		}
		r.merged = r.merged || slices.ContainsFunc(merges, func(rows [][]byte) bool { return !bytes.Equal(rows[1], rows[2]) })
		r.uncalculated = r.uncalculated ||
			(onLoad && bytes.Contains(part, []byte("</f>")) || bytes.Contains(part, []byte("</f></c>"))) && !formulaResult.Match(part)
	}
	return err
}

func (r *sheetReader) formula(column, row int, cell *distinctCell) (string, error) {
	if !r.uncalculated || !cell.formula || cell.held != "" && cell.held != "0" {
		return "", nil
	}
	name, _ := excelize.CoordinatesToCellName(column, row) // The cell exists.
	return r.book.GetCellFormula(r.name, name)
}

// unmerge repeats a cell that spans several rows in each of them.
func (r *sheetReader) unmerge(rows []Row) error {
	if !r.merged {
		return nil
	}
	merges, err := r.book.GetMergeCells(r.name, true)
	if err != nil {
		return err
	}
	for _, m := range merges {
		column, top, startErr := excelize.CellNameToCoordinates(m.GetStartAxis())
		_, bottom, endErr := excelize.CellNameToCoordinates(m.GetEndAxis())
		if err := cmp.Or(startErr, endErr); err != nil {
			return err
		}
		first, found := slices.BinarySearchFunc(rows, top, func(row Row, n int) int { return row.Number - n })
		if !found || column > len(rows[first].Exact) {
			continue
		}
		for i := first + 1; i < len(rows) && rows[i].Number <= bottom; i++ {
			row, at := &rows[i], column-1
			if err := r.budget.spend(max(1, column-len(row.Exact))); err != nil {
				return err
			}
			row.Cells, row.Exact = padded(row.Cells, column), padded(row.Exact, column)
			row.Cells[at], row.Exact[at] = rows[first].Cells[at], rows[first].Exact[at]
			row.Merged = append(row.Merged, at)
		}
	}
	return nil
}

func padded(cells []string, width int) []string {
	return append(cells, make([]string, max(0, width-len(cells)))...)
}
