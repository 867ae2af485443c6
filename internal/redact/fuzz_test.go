package redact

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// However a stream is cut, it gives what the whole text gives. JSON stays JSON.
func FuzzStream(f *testing.F) {
	for i, seed := range []string{
		"Pay with 4111 1111 1111 1111, or call +44 20 7946 0958.", `{"to": "billing\u0040example.com", "card": 4111111111111111, "Falcon": "é😀 x"}`,
		"key sk-" + body(40) + "\nFalcoFalcon", "(020) 7946-0958 x12\r\n<help@example.com>",
	} {
		f.Add(seed, uint8(i))
	}
	r := mustNew(f, append(slices.Clone(kinds), "Falcon", "é😀 x")...)
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		whole, s := r.String(text), r.Stream()
		require.NotContains(t, whole, "Falcon")
		var got strings.Builder
		for chunk := range slices.Chunk([]byte(text), int(size)+1) {
			got.WriteString(s.Write(string(chunk)))
		}
		require.Equal(t, whole, got.String()+s.Flush())
		if json.Valid([]byte(text)) {
			require.True(t, json.Valid(r.JSON(json.RawMessage(text))))
		}
	})
}
