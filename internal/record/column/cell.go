package column

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"errand/internal/record/value"
)

// Prefix is how many bytes of a longer text a column holds.
const Prefix = 96

// Cell is one value: a number, or a text that is not empty. The zero Cell is no value.
type Cell struct {
	Set  bool   `json:"s,omitempty"`
	Num  int64  `json:"n,omitempty"`
	Text string `json:"t,omitempty"`
}

// Number returns the cell for an ordinal.
func Number(n int64) Cell { return Cell{Set: true, Num: n} }

// Text returns the cell for a text. A long one is clipped, and a hash stands for
// the rest, so that cells are equal only where texts are.
func Text(text string) Cell {
	if folded := value.Fold(text); len(folded) > Prefix {
		sum := sha256.Sum256([]byte(folded))
		text = strings.ToValidUTF8(folded[:Prefix], "") + "\x00" + hex.EncodeToString(sum[:12])
	}
	return Cell{Set: true, Text: text}
}

// Clipped reports whether c holds only the start of its text.
func (c Cell) Clipped() bool { return strings.IndexByte(c.Text, 0) >= 0 }

// Key returns c as a [Block] holds it, which is how it is compared.
func (c Cell) Key() Cell {
	c.Text = value.Fold(c.Text)
	return c
}

// Compare orders two keys. No value comes last, whichever the direction.
func Compare(a, b Cell, descending bool) int {
	if a.Set != b.Set {
		if a.Set {
			return -1
		}
		return 1
	}
	order := cmp.Compare(a.Num, b.Num)
	if a.Text != "" {
		order = strings.Compare(a.Text, b.Text)
	}
	if descending {
		return -order
	}
	return order
}
