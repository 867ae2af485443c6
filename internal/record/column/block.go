// Package column packs the values of one field in blocks, and filters and sorts
// by scanning them. A scan costs the same whatever is asked, which no set of
// B-trees does, and gives the same answer on every database.
package column

import (
	"encoding/binary"
	"errors"
	"math"
	"strings"
	"unicode/utf8"

	"errand/internal/record/value"
)

// Size is the number of records in a block. It is part of the storage format.
const Size = 1024

const (
	numbers byte = iota + 1
	texts
)

// Pack returns the stored form of a block's cells, or nil if none is set: its
// kind, a bit for each cell that is set, and then either the difference of each
// number from the last, or the length of each text and then all the texts.
func Pack(cells *[Size]Cell) []byte {
	data := make([]byte, 1+Size/8, 4*Size)
	var last int64
	for i := range cells {
		c := &cells[i]
		if !c.Set {
			continue
		}
		data[1+i/8] |= 1 << (i % 8)
		if c.Text != "" {
			data = binary.AppendVarint(data, int64(len(c.Text)))
			data[0] = texts
		} else {
			data, last = binary.AppendVarint(data, c.Num-last), c.Num
			data[0] = numbers
		}
	}
	if data[0] == 0 {
		return nil
	}
	for i := range cells {
		data = append(data, cells[i].Text...)
	}
	return data
}

// Block is a block's keys, ready to be scanned. It is shared and never changes.
type Block struct {
	// Present marks the cells that are set.
	Present Bits
	nums    []int64
	// Text i is text[starts[i]:starts[i+1]].
	text        string
	starts      []uint32
	least, most Cell
	clipped     Bits
	// kinds has every text of a block that has few, as a choice's blocks do.
	kinds []kind
}

// kind is the cells that have one text.
type kind struct {
	text  string
	cells Bits
}

// Empty is a block with no values.
var Empty = &Block{}

var errDamaged = errors.New("a stored column is damaged")

func decode(data []byte) (*Block, error) {
	if len(data) < 1+Size/8 || data[0] != numbers && data[0] != texts {
		return nil, errDamaged
	}
	b := &Block{}
	for w := range b.Present {
		b.Present[w] = binary.LittleEndian.Uint64(data[1+8*w:])
	}
	if data[0] == texts {
		b.starts = make([]uint32, Size+1)
	} else {
		b.nums = make([]int64, Size)
	}
	data = data[1+Size/8:]
	var total int64
	for i := range Size {
		if b.Present.Has(i) {
			step, width := binary.Varint(data)
			if width <= 0 {
				return nil, errDamaged
			}
			total, data = total+step, data[width:]
		}
		if b.nums != nil {
			b.nums[i] = total
		} else {
			b.starts[i+1] = uint32(total)
		}
	}
	if b.text = string(data); b.starts != nil && total != int64(len(data)) {
		return nil, errDamaged
	}
	return b, nil
}

// Unpack undoes [Pack].
func Unpack(data []byte, cells *[Size]Cell) (err error) {
	b := Empty
	if data != nil {
		if b, err = decode(data); err != nil {
			return err
		}
	}
	for i := range cells {
		cells[i] = b.At(i)
	}
	return nil
}

// Load returns the block that [Pack] stored.
func Load(data []byte) (*Block, error) {
	b, err := decode(data)
	if err != nil {
		return nil, err
	}
	if b.nums != nil {
		least, most := int64(math.MaxInt64), int64(math.MinInt64)
		for i := range b.Present.All() {
			least, most = min(least, b.nums[i]), max(most, b.nums[i])
		}
		b.least, b.most = Number(least), Number(most)
		return b, nil
	}
	if utf8.RuneCountInString(b.text) == len(b.text) {
		b.text = strings.ToLower(b.text)
	} else {
		// Folding other scripts changes lengths.
		var folded strings.Builder
		starts := make([]uint32, Size+1)
		for i := range Size {
			folded.WriteString(value.Fold(b.textAt(i)))
			starts[i+1] = uint32(folded.Len())
		}
		b.text, b.starts = folded.String(), starts
	}
	b.find("\x00", false, &b.clipped)
	b.least, b.most = Cell{Set: true}, Cell{Set: true}
	see := func(text string) {
		if b.least.Text == "" || text < b.least.Text {
			b.least.Text = text
		}
		b.most.Text = max(b.most.Text, text)
	}
	if b.kinds = b.fewKinds(); b.kinds == nil {
		for i := range b.Present.All() {
			see(b.textAt(i))
		}
	}
	for _, k := range b.kinds {
		see(k.text)
	}
	return b, nil
}

func (b *Block) fewKinds() (kinds []kind) {
	const few = 16
	for i := range b.Present.All() {
		text, k := b.textAt(i), 0
		for k < len(kinds) && (kinds[k].text[0] != text[0] || kinds[k].text != text) {
			k++
		}
		if k == few {
			return nil
		} else if k == len(kinds) {
			kinds = append(kinds, kind{text: text})
		}
		kinds[k].cells.add(i)
	}
	return kinds
}

// At returns cell i.
func (b *Block) At(i int) Cell {
	switch {
	case !b.Present.Has(i):
		return Cell{}
	case b.nums != nil:
		return Cell{Set: true, Num: b.nums[i]}
	}
	return Cell{Set: true, Text: b.textAt(i)}
}

func (b *Block) textAt(i int) string { return b.text[b.starts[i]:b.starts[i+1]] }

// Bytes is about how much memory the block takes.
func (b *Block) Bytes() int {
	return 8*len(b.nums) + 4*len(b.starts) + len(b.text) + len(b.kinds)*Size/8
}

// Column is a field's blocks. Record n is in block n/Size.
type Column []*Block

// At returns the key of record n.
func (c Column) At(n int) Cell { return c[n/Size].At(n % Size) }
