package telemetry

import (
	"strings"
	"sync"
)

const (
	// maxValues is how many agents, models or tools get series of their own.
	maxValues   = 500
	maxNameSize = 200
	otherValue  = "(other)"
)

// values bounds a label whose values users choose. Its zero value is ready to use.
type values struct {
	mu   sync.Mutex
	seen map[string]string
}

func (v *values) of(name string) string {
	name = name[:min(len(name), maxNameSize)]
	v.mu.Lock()
	defer v.mu.Unlock()
	if label, ok := v.seen[name]; ok {
		return label
	}
	if len(v.seen) >= maxValues {
		return otherValue
	}
	if v.seen == nil {
		v.seen = map[string]string{}
	}
	name = strings.Clone(name) // It may be part of a model's whole reply.
	v.seen[name] = cut(name, maxNameSize)
	return v.seen[name]
}

// cut returns at most size bytes of text, as the valid UTF-8 that both protocols insist on.
func cut(text string, size int) string {
	return strings.ToValidUTF8(text[:min(len(text), size)], "")
}
