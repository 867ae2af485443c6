package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"errand/internal/record/value"
)

// MaxProblems is how many problems are listed. All are counted.
const MaxProblems = 1000

// Problem is a bad cell or row.
type Problem struct {
	Row    int
	Column string
	Value  string
	// Cause follows the value, and gives the remedy.
	Cause error
}

func (p Problem) String() string {
	place, what := fmt.Sprintf("row %d", p.Row), "the cell"
	if p.Column != "" {
		place += ", column " + p.Column
	}
	if p.Value != "" {
		what = value.Quote(p.Value)
	}
	return fmt.Sprintf("%s: %s %v", place, what, p.Cause)
}

// Problems collects what is wrong with a file. The zero value is empty.
type Problems struct {
	Count  int
	listed []Problem
	// seen has a bit for each cell, since all of a file's millions may be bad.
	seen map[stretch]uint64
}

// stretch is 64 cells of a column.
type stretch struct {
	number int
	column string
}

// Add notes a problem, unless that cell has one already.
func (p *Problems) Add(row int, column, cell string, cause error) {
	if p.seen == nil {
		p.seen = map[stretch]uint64{}
	}
	at, bit := stretch{row / 64, column}, uint64(1)<<(row%64)
	if p.seen[at]&bit != 0 {
		return
	}
	p.seen[at] |= bit
	p.Count++
	if p.listed = append(p.listed, Problem{row, column, cell, cause}); len(p.listed) > 2*MaxProblems {
		p.listed = p.List()
	}
}

// List returns the first [MaxProblems], by row.
func (p *Problems) List() []Problem {
	slices.SortStableFunc(p.listed, func(a, b Problem) int { return cmp.Compare(a.Row, b.Row) })
	return p.listed[:min(len(p.listed), MaxProblems)]
}

func (p *Problems) Error() string {
	if p.Count > MaxProblems {
		return fmt.Sprintf("The file has %d problems, and nothing was imported. These are the first %d.", p.Count, MaxProblems)
	}
	if p.Count == 1 {
		return "The file has a problem, and nothing was imported."
	}
	return fmt.Sprintf("The file has %d problems, and nothing was imported.", p.Count)
}
