package column

import (
	"iter"
	"math"
	"math/bits"
	"slices"
)

// Bits is a set of the records in one block.
type Bits [Size / 64]uint64

// Has reports whether i is in the set.
func (s *Bits) Has(i int) bool { return s[uint(i)/64]&(1<<(uint(i)%64)) != 0 }

// All yields the members in order. The loop may remove the one that it is at.
func (s *Bits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(w*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s *Bits) add(i int) { s[uint(i)/64] |= 1 << (uint(i) % 64) }

func (s *Bits) remove(i int) { s[uint(i)/64] &^= 1 << (uint(i) % 64) }

func (s *Bits) and(other *Bits) {
	for w := range s {
		s[w] &= other[w]
	}
}

// Selection is a set of records, by block.
type Selection []Bits

// Present returns the records that have a value.
func (c Column) Present() Selection {
	s := make(Selection, len(c))
	for i, b := range c {
		s[i] = b.Present
	}
	return s
}

// Every returns each number in so many blocks, whether or not a record has it.
func Every(blocks int) Selection {
	return slices.Repeat(Selection{Bits(slices.Repeat([]uint64{math.MaxUint64}, Size/64))}, blocks)
}

// Add puts record n in the set.
func (s Selection) Add(n int) { s[n/Size].add(n % Size) }

// Remove takes record n out.
func (s Selection) Remove(n int) { s[n/Size].remove(n % Size) }

// And keeps the records that are in other too.
func (s Selection) And(other Selection) {
	for i := range s {
		s[i].and(&other[i])
	}
}

// Count returns the number of records.
func (s Selection) Count() (n int) {
	for i := range s {
		for _, word := range s[i] {
			n += bits.OnesCount64(word)
		}
	}
	return n
}

// All yields the records in order. The loop may remove the one that it is at.
func (s Selection) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for block := range s {
			for i := range s[block].All() {
				if !yield(block*Size + i) {
					return
				}
			}
		}
	}
}

// Keep leaves the records whose value in c passes the test.
func (s Selection) Keep(c Column, test Test) {
	for i := range s {
		if s[i] != (Bits{}) {
			test(c[i], &s[i])
		}
	}
}
