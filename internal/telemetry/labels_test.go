package telemetry

import (
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
)

func TestALabelHasABoundedNumberOfValidValues(t *testing.T) {
	var v values
	long := v.of("x" + strings.Repeat("é", maxNameSize))
	assert.True(t, utf8.ValidString(long))
	assert.Len(t, long, maxNameSize-1)

	labels := map[string]bool{long: true}
	for i := range 3 * maxValues {
		labels[v.of(strconv.Itoa(i))] = true
	}
	assert.Len(t, labels, maxValues+1)
	assert.Equal(t, "7", v.of("7"))
	assert.Equal(t, otherValue, v.of("new"))
}

func TestAPathIsPutUnderItsStep(t *testing.T) {
	for path, want := range map[string]string{
		"Ask":                         "Ask",
		"Ask/try/2/approval":          "Ask",
		"Each/17/Ask/try/1/outcome/1": "Each/17/Ask",
		"7/0/try/try/1":               "7/0/try",
		"%review":                     "",
	} {
		assert.Equal(t, want, enclosingStep(path), path)
	}
	assert.Equal(t, "Outer/1/Each", outerStep("Outer/1/Each/17/Ask"))
	assert.Empty(t, outerStep("Ask"))
}
