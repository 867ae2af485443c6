package extract

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

// sampleRows is how many rows decide which separator a file uses.
const sampleRows = 200

// maxSeparators is far more than a spreadsheet has columns, since those in quotes count too.
const maxSeparators = 100_000

func readCSV(text string) (*Document, error) {
	separator, text := separatorOf(text)
	if err := checkSeparators(text, separator); err != nil {
		return nil, err
	}
	r := csvReader(text, separator)
	var g grid
	for {
		row, err := r.Read()
		if errors.Is(err, io.EOF) {
			return Markdown(g.flush()), nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		if err := g.add(row); err != nil {
			return nil, err
		}
	}
}

// checkSeparators goes before the reader, which makes room for a whole row before its cells can be counted.
func checkSeparators(text string, separator rune) error {
	total := 0
	for line := range strings.Lines(text) {
		count := strings.Count(line, string(separator))
		if total += count; count > maxSeparators {
			return tooLarge("a line has more than %d separators", maxSeparators)
		}
	}
	return new(cellBudget).spend(total)
}

func csvReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes = separator, -1, true
	// Trimming would also swallow the tab after an empty cell.
	r.TrimLeadingSpace = separator != '\t'
	return r
}

// separatorOf returns the separator, and text without the line that Excel may
// put first to name it. Failing that line, the best separator is the one that
// gives most rows the same number of cells.
func separatorOf(text string) (rune, string) {
	first, rest, _ := strings.Cut(text, "\n")
	if named, ok := strings.CutPrefix(strings.Trim(first, `"`), "sep="); ok && utf8.RuneCountInString(named) == 1 {
		separator, _ := utf8.DecodeRuneInString(named)
		return separator, rest
	}
	best, most := ',', 0
	// The comma loses a tie, as it also turns up in every row of a column of prices.
	for _, separator := range "\t;|," {
		r := csvReader(text[:min(len(text), 1<<20)], separator)
		rowsOfWidth := map[int]int{}
		for range sampleRows {
			row, err := r.Read()
			if err != nil {
				break
			}
			if rowsOfWidth[len(row)]++; len(row) > 1 && rowsOfWidth[len(row)] > most {
				best, most = separator, rowsOfWidth[len(row)]
			}
		}
	}
	return best, text
}
