package column

import (
	"math/bits"
	"slices"
	"strings"
)

// Test takes out of keep the records that fail it.
type Test func(b *Block, keep *Bits)

// Filled passes any value.
func Filled(b *Block, keep *Bits) { keep.and(&b.Present) }

// Not passes what test fails, which includes having no value.
func Not(test Test) Test {
	return func(b *Block, keep *Bits) {
		passed := *keep
		test(b, &passed)
		for w := range keep {
			keep[w] &^= passed[w]
		}
	}
}

// Between passes the numbers from low to high.
func Between(low, high int64) Test {
	return func(b *Block, keep *Bits) {
		if b.nums == nil || b.most.Num < low || b.least.Num > high {
			*keep = Bits{}
			return
		}
		if Filled(b, keep); low <= b.least.Num && b.most.Num <= high {
			return
		}
		span := uint64(high - low)
		for w := range keep {
			// There is no branch on the values, which a processor could not predict.
			var outside uint64
			for _, n := range b.nums[w*64:][:64] {
				_, borrow := bits.Sub64(span, uint64(n-low), 0)
				outside = outside>>1 | borrow<<63
			}
			keep[w] &^= outside
		}
	}
}

// OneOf passes these keys.
func OneOf(keys ...Cell) Test {
	if len(keys) == 1 && keys[0].Text == "" {
		return Between(keys[0].Num, keys[0].Num)
	}
	order := func(a, b Cell) int { return Compare(a, b, false) }
	keys = slices.SortedFunc(slices.Values(keys), order)
	const few = 8
	nums, words := map[int64]bool{}, map[string]bool{}
	for _, key := range keys {
		if key.Text == "" {
			nums[key.Num] = true
		} else {
			words[key.Text] = true
		}
	}
	return func(b *Block, keep *Bits) {
		from, _ := slices.BinarySearchFunc(keys, b.least, order)
		count, found := slices.BinarySearchFunc(keys[from:], b.most, order)
		if found {
			count++
		}
		Filled(b, keep)
		if count > few {
			for i := range keep.All() {
				if b.nums != nil && !nums[b.nums[i]] || b.nums == nil && !words[b.textAt(i)] {
					keep.remove(i)
				}
			}
			return
		}
		var passed Bits
		for _, key := range keys[from : from+count] {
			equal := *keep
			if b.nums != nil {
				Between(key.Num, key.Num)(b, &equal)
			} else {
				b.keepText(key.Text, &equal)
			}
			for w := range passed {
				passed[w] |= equal[w]
			}
		}
		*keep = passed
	}
}

func (b *Block) keepText(text string, keep *Bits) {
	if b.kinds != nil {
		var cells Bits
		if k := slices.IndexFunc(b.kinds, func(k kind) bool { return k.text == text }); k >= 0 {
			cells = b.kinds[k].cells
		}
		keep.and(&cells)
		return
	}
	// Only the texts that have the right length are looked at.
	for w := range keep {
		starts := b.starts[w*64:][:65]
		var other uint64
		for i := range 64 {
			differs := uint64(starts[i+1] - starts[i] - uint32(len(text)))
			other = other>>1 | -differs&(1<<63)
		}
		keep[w] &^= other
	}
	last := len(text) - 1
	for i := range keep.All() {
		if mine := b.textAt(i); mine[last] != text[last] || mine != text {
			keep.remove(i)
		}
	}
}

// Containing passes the texts that hold a folded text, or start with it. It also
// passes every clipped text, which the caller must read in full.
func Containing(text string, atStart bool) Test {
	return func(b *Block, keep *Bits) {
		passed := b.clipped
		b.find(text, atStart, &passed)
		keep.and(&passed)
	}
}

// find searches all of a block's texts at once.
func (b *Block) find(text string, atStart bool, passed *Bits) {
	for from, i := 0, 0; ; {
		at := strings.Index(b.text[from:], text)
		if at < 0 {
			return
		}
		for at += from; int(b.starts[i+1]) <= at; {
			i++
		}
		if at+len(text) <= int(b.starts[i+1]) && (!atStart || at == int(b.starts[i])) {
			passed.add(i)
		}
		from = int(b.starts[i+1])
	}
}

// Clipped passes the texts of which a column holds only the start.
func Clipped(b *Block, keep *Bits) { keep.and(&b.clipped) }
