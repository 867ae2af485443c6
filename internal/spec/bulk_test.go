package spec

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestNoMoreFilesAreReadOnceTheReportIsFull(t *testing.T) {
	// Read to their end, these would pass the limit on definitions.
	junk := file(strings.Repeat("- a\n", 1000))
	require.Len(t, problemsOf(t, slices.Repeat([]File{junk}, 30)...), maxProblems+1)
}
