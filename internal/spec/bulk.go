package spec

import "strings"

// Limits on all the files that are read together. Each file may be within its own, and yet
// aliases and from_file multiply a small archive many thousand times.
const (
	maxDefinitions = 20_000
	maxBatchValues = 2_000_000
	maxBatchText   = 64 << 20
)

// maxMarks bounds the memory of parsing one file, which takes some hundred bytes for each value.
const maxMarks = 1_000_000

// tooDense counts the marks that can start a key or an item. The YAML parser builds a whole
// document before any of it can be counted exactly.
func tooDense(text string) Problems {
	marks := 0
	for _, mark := range []string{",", ":", "[", "{", "? ", "?\n", "- ", "-\t", "-\n"} {
		marks += strings.Count(text, mark)
	}
	if marks > maxMarks {
		return position{}.fatal("the file has more than %d commas, colons, brackets and dashes; split it into several", maxMarks)
	}
	return nil
}

// bulk is how much has been read, with aliases expanded.
type bulk struct{ definitions, values, text int }

func (b *bulk) add(n *node) {
	if b.values++; n == nil {
		return
	}
	b.text += len(n.text)
	for _, e := range n.entries {
		b.text += len(e.key)
		b.add(e.value)
	}
}

// excess reports the limit that has been passed, if any.
func (b *bulk) excess() Problems {
	const remedy = "save or import them in parts"
	switch {
	case b.definitions > maxDefinitions:
		return position{}.fatal("there are more than %d definitions; %s", maxDefinitions, remedy)
	case b.values > maxBatchValues:
		return position{}.fatal("the definitions have more than %d values together; %s", maxBatchValues, remedy)
	case b.text > maxBatchText:
		return position{}.fatal("the definitions have more than %d MiB of text together; %s", maxBatchText>>20, remedy)
	}
	return nil
}
