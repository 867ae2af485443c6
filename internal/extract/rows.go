package extract

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// The limits of a file that is read as data.
const (
	maxDataCells = 20_000_000
	maxDataRows  = 2_000_000
)

// Sheet is a CSV file, or a visible sheet of a workbook, as data.
type Sheet struct {
	// Name is empty for a CSV file.
	Name string
	Rows []Row
}

// Row is a row that is not empty.
type Row struct {
	// Number counts from 1. In a CSV file it is the line on which the row starts.
	Number int
	// Cells are as a spreadsheet shows them.
	Cells []string
	// Exact, in a workbook, has what each cell that is not text holds: a number at
	// full precision, or a date as 2026-01-31, with its time of day if it has one.
	// A plain number that can be read in only one way may be left out.
	Exact []string
	// Uncalculated lists the cells that have a formula but no result, as in a workbook
	// that a program wrote. Cells has the formula.
	Uncalculated []int
	// Merged lists the cells that are one with a cell above them, and repeat it.
	Merged []int
}

// Sheets reads a CSV file or a workbook without altering its cells. contentType
// matters only for its charset. An error wraps a [Cause] if the file is at fault.
func Sheets(ctx context.Context, contentType string, data []byte) (sheets []Sheet, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = damaged(fmt.Errorf("%v", p))
		}
	}()
	switch err := CheckSize(int64(len(data))); {
	case err != nil:
		return nil, err
	case len(data) == 0:
		return nil, fmt.Errorf("%w: the file is empty", ErrNoText)
	case bytes.HasPrefix(data, []byte(compoundMagic)):
		return nil, refuseCompound(data)
	case bytes.HasPrefix(data, []byte(zipMagic)):
		if sheets, err = workbookSheets(ctx, data); err != nil {
			return nil, cmp.Or(ctx.Err(), damaged(err))
		}
		return sheets, nil
	}
	if !strings.Contains(strings.ToLower(contentType), "charset=") {
		contentType = "text/csv; charset=utf-8"
	}
	text, err := decode(data, contentType)
	if err != nil {
		return nil, err
	}
	rows, err := csvRows(text)
	return []Sheet{{Rows: rows}}, err
}

// cellBudget counts the cells of a file.
type cellBudget int

func (b *cellBudget) spend(cells int) error {
	if *b += cellBudget(cells); *b > maxDataCells {
		return tooLarge("it has more than %d cells", maxDataCells)
	}
	return nil
}

func (b *cellBudget) add(rows []Row, row Row) ([]Row, error) {
	if err := b.spend(len(row.Cells)); err != nil {
		return nil, err
	}
	switch {
	case !slices.ContainsFunc(row.Cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }):
		return rows, nil
	case len(rows) == maxDataRows:
		return nil, tooLarge("it has more than %d rows", maxDataRows)
	}
	return append(rows, row), nil
}

// csvRows is strict about quotes. A lenient reader takes all that follows a stray
// one for a single cell.
func csvRows(whole string) (rows []Row, err error) {
	separator, text := separatorOf(whole)
	if err := checkSeparators(text, separator); err != nil {
		return nil, err
	}
	skipped := strings.Count(whole[:len(whole)-len(text)], "\n")
	r := csvReader(text, separator)
	r.LazyQuotes = false
	// A slice that grew to this size would for a moment take more than twice the room.
	lines := 0
	for line := range strings.Lines(text) {
		if line != "\n" {
			lines++
		}
	}
	rows = slices.Grow(rows, min(lines, maxDataRows))
	var budget cellBudget
	for {
		from := r.InputOffset()
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		var line int
		if mistake, ok := errors.AsType[*csv.ParseError](err); ok {
			// Neither a quote inside a bare cell, as in 5" disk, nor a space after a row's
			// last quote leaves any doubt.
			again := csvReader(strings.TrimRight(text[from:r.InputOffset()], " \t\n"), separator)
			again.LazyQuotes = errors.Is(err, csv.ErrBareQuote)
			cells, err = again.Read()
			line = mistake.StartLine
		} else {
			line, _ = r.FieldPos(0)
		}
		if err != nil {
			return nil, fmt.Errorf(`%w: line %d has a quotation mark that is not closed, or text after one; inside quotes, write " as ""`,
				ErrDamaged, line+skipped)
		}
		if rows, err = budget.add(rows, Row{Number: line + skipped, Cells: cells}); err != nil {
			return nil, err
		}
	}
}
