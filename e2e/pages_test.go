package e2e

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"errand/internal/spec"
)

// examplesIn returns the definitions on a page of the docs.
func examplesIn(t *testing.T, page string) (examples []string) {
	t.Helper()
	text, err := os.ReadFile("../docs/" + page + ".md")
	require.NoError(t, err)
	for _, block := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(text, -1) {
		examples = append(examples, string(block[1]))
	}
	require.NotEmpty(t, examples, page)
	return examples
}

func TestTheExamplesInTheGuidesAreValid(t *testing.T) {
	e := onSQLite(t)
	for _, page := range []string{"memory", "sub-agents", "budgets", "attachments", "rights", "incoming-mail", "records"} {
		for _, example := range examplesIn(t, page) {
			// Applying a connection would call its provider.
			_, err := e.App.Load(t.Context(), spec.File{Name: page, Data: []byte(example)})
			require.NoError(t, err)
		}
	}
}

func TestTheExamplesThatBuildOnEachOtherAreValid(t *testing.T) {
	e := onSQLite(t)
	e.Apply("{kind: entity, name: ticket, fields: [{name: title}]}")
	for _, page := range []string{"workflows", "triggers", "change-triggers"} {
		for _, example := range examplesIn(t, page) {
			e.Apply(example)
		}
	}
}
