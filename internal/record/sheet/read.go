// Package sheet reads and writes records as CSV and XLSX files. It knows fields
// and their values, and nothing of storage.
package sheet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"errand/internal/extract"
	"errand/internal/fault"
	"errand/internal/record/value"
)

// Field is a column that a file may have.
type Field struct {
	Name string
	value.Rule
}

// Options settle what a file leaves open. The zero value guesses nothing.
type Options struct {
	Sheet string
	// Encoding is the charset of a CSV file that is not Unicode.
	Encoding string
	// Dates is [DayFirst] or [MonthFirst], and Decimal is [Point] or [Comma].
	Dates, Decimal string
	// Columns gives the field for a column's heading, or "" to ignore it.
	Columns map[string]string
}

// Table is what a file says.
type Table struct {
	Columns []Column
	Rows    []Row
	// Unknown are the headings of the columns that are no field's.
	Unknown []string
	// Notes tell of what was left out.
	Notes []string
	// Problems are with cells, whose values are left empty.
	Problems Problems
}

// Column is a column that belongs to a field.
type Column struct {
	Heading string
	// Field indexes the fields that were asked for.
	Field int
	at    int
}

// Row holds a checked, canonical value for each of a table's Columns.
type Row struct {
	Number int
	Values []string
}

var (
	errUncalculated = errors.New("has not been calculated; open the workbook in a spreadsheet, recalculate it, and save it")
	errMerged       = errors.New("is merged with the cell above, and may be for each row or for all together; give each row its own number")
)

// Read finds the table of fields in a CSV file or a workbook. Its error, from
// package fault, is about the file as a whole.
func Read(ctx context.Context, data []byte, fields []Field, o Options) (*Table, error) {
	contentType := ""
	if o.Encoding != "" {
		contentType = "text/csv; charset=" + o.Encoding
	}
	sheets, err := extract.Sheets(ctx, contentType, data)
	if _, ok := errors.AsType[extract.Cause](err); ok {
		if errors.Is(err, extract.ErrTooLarge) {
			return nil, fault.TooLarge("the file is %w", err)
		}
		return nil, fault.Invalid("the file cannot be read: %w", err)
	} else if err != nil {
		return nil, err
	}
	names, err := newMatcher(fields, o.Columns)
	if err != nil {
		return nil, err
	}
	t := &Table{}
	rows, err := t.locate(sheets, names, o.Sheet)
	if err != nil {
		return nil, err
	}
	header := rows[0]
	if err := t.match(header.Cells, names); err != nil {
		return nil, err
	}
	rows = t.body(header, rows[1:])
	rows = t.withoutTotals(rows, fields, o)
	t.fill(rows, fields, o)
	return t, ctx.Err()
}

// fill gives the table its Rows. Their values take the place of the cells, which halves the memory.
func (t *Table) fill(rows []extract.Row, fields []Field, o Options) {
	readers := make([]func(extract.Row) (string, error), len(t.Columns))
	for c, column := range t.Columns {
		readers[c] = reader(&fields[column.Field].Rule, rows, column.at, o)
	}
	t.Rows = make([]Row, len(rows))
	values := make([]string, len(t.Columns))
	for i, row := range rows {
		for c, column := range t.Columns {
			var err error
			if values[c], err = readers[c](row); slices.Contains(row.Uncalculated, column.at) {
				err = errUncalculated
			} else if values[c] != "" && fields[column.Field].Type.Numeric() && slices.Contains(row.Merged, column.at) {
				err = errMerged
			}
			if err != nil {
				values[c] = ""
				t.Problems.Add(row.Number, column.Heading, shown(row, column.at), err)
			}
		}
		t.Rows[i] = Row{row.Number, slices.Clip(append(row.Cells[:0], values...))}
	}
}

func (t *Table) note(format string, args ...any) {
	t.Notes = append(t.Notes, fmt.Sprintf(format, args...))
}

// body returns the rows that hold records.
func (t *Table) body(header extract.Row, rows []extract.Row) []extract.Row {
	width := len(header.Cells)
	for shown(header, width-1) == "" {
		width--
	}
	return slices.DeleteFunc(rows, func(row extract.Row) bool {
		if slices.ContainsFunc(row.Merged, func(at int) bool { return shown(row, at) != "" && shown(row, at) == shown(header, at) }) {
			t.note("row %d was left out: it is part of the headings", row.Number)
			return true
		}
		for at := width; at < len(row.Cells); at++ {
			if cell := shown(row, at); cell != "" {
				t.Problems.Add(row.Number, "", cell,
					errors.New("is to the right of the last heading; give its column one, or put quotes around a cell that holds the separator"))
				return true
			}
		}
		// Files that were joined repeat their header, and one from a chat ends in a fence.
		return width > 1 && slices.Equal(row.Cells, header.Cells) || len(row.Cells) == 1 && row.Cells[0] == "```"
	})
}

var totalLabels = []string{"total", "totals", "grandtotal", "subtotal", "sum", "summe", "gesamt", "totaal", "totale", "合计", "合計"}

// withoutTotals leaves out a last row that adds up the others. Any other row that
// is only such a label and numbers is a problem.
func (t *Table) withoutTotals(rows []extract.Row, fields []Field, o Options) []extract.Row {
	numeric := map[int]*value.Rule{}
	for _, c := range t.Columns {
		if f := &fields[c.Field]; f.Type.Numeric() {
			numeric[c.at] = &value.Rule{Type: value.Number}
		}
	}
	var totals []int
	for i, row := range rows {
		label, labels := "", 0
		for at := range row.Cells {
			if cell := shown(row, at); cell != "" && numeric[at] == nil && !isNumber(cell) {
				label, labels = cell, labels+1
			}
		}
		if labels != 1 || len(numeric) == 0 || len(label) > 16 || !slices.Contains(totalLabels, value.NameKey(label)) {
			continue
		}
		if i == len(rows)-1 && i > 1 && t.addsUp(rows, fields, o) {
			t.note("row %d was left out: it holds the totals", row.Number)
			totals = append(totals, row.Number)
		} else if len(t.Columns) > len(numeric)+1 {
			t.Problems.Add(row.Number, "", label, errors.New("starts what seems to be a row of totals; delete it, or fill in its other cells"))
			totals = append(totals, row.Number)
		}
	}
	return slices.DeleteFunc(rows, func(row extract.Row) bool {
		_, found := slices.BinarySearch(totals, row.Number)
		return found
	})
}

// addsUp reports whether the last row holds the sum of some column.
func (t *Table) addsUp(rows []extract.Row, fields []Field, o Options) bool {
	return slices.ContainsFunc(t.Columns, func(c Column) bool {
		rule := fields[c.Field].Rule
		if rule.Min, rule.Max = "", ""; !rule.Type.Numeric() {
			return false
		}
		read := reader(&rule, rows, c.at, o)
		var sum value.Sum
		for _, row := range rows[:len(rows)-1] {
			if v, err := read(row); err == nil && v != "" {
				sum.Add(&rule, rule.Ordinal(v))
			}
		}
		total, err := read(rows[len(rows)-1])
		return err == nil && total == sum.Text(&rule)
	})
}

func shown(row extract.Row, at int) string {
	if at >= len(row.Cells) {
		return ""
	}
	return strings.TrimSpace(row.Cells[at])
}

func exact(row extract.Row, at int) string {
	if at >= len(row.Exact) {
		return ""
	}
	return row.Exact[at]
}

// reader returns the function that gives a cell's value. The whole column decides
// how its numbers or dates are written.
func reader(rule *value.Rule, rows []extract.Row, at int, o Options) func(extract.Row) (string, error) {
	var written notation
	switch {
	case rule.Type.Numeric():
		written = notation{readings: numberReadings(rule), ways: [2]string{Point, Comma}, option: "decimal", chosen: o.Decimal}
	case rule.Type == value.Date:
		written = notation{readings: dateReadings, ways: [2]string{DayFirst, MonthFirst}, option: "dates", chosen: o.Dates}
	default:
		return func(row extract.Row) (string, error) { return rule.Accept(textOf(rule, row, at)) }
	}
	written.settle(rows, at)
	return func(row extract.Row) (text string, err error) {
		if text = exact(row, at); text == "" && shown(row, at) != "" {
			if text, err = written.read(shown(row, at)); err != nil {
				return "", err
			}
		}
		return rule.Accept(text)
	}
}

var ticks = map[string]string{"y": "true", "n": "false", "t": "true", "f": "false", "x": "true", "wahr": "true", "falsch": "false",
	"ja": "true", "nein": "false", "vrai": "true", "faux": "false", "verdadero": "true", "falso": "false", "1.0": "true", "0.0": "false"}

func textOf(rule *value.Rule, row extract.Row, at int) string {
	text := shown(row, at)
	switch {
	case rule.Type == value.Boolean:
		return cmp.Or(ticks[strings.ToLower(text)], text)
	case exact(row, at) != "" && strings.Contains(text, "E+"):
		// A long number, such as a bar code, that Excel shows as 4.00638E+12.
		if whole, err := (&value.Rule{Type: value.Number}).Parse(exact(row, at)); err == nil && len(whole) <= value.Digits {
			return whole
		}
	case row.Exact == nil && strings.HasPrefix(text, "'") && guarded(text):
		return text[1:]
	}
	return text
}
