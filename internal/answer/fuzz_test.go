package answer

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

// What is taken from a reply fits the format, and is taken again from prose around it.
func FuzzReply(f *testing.F) {
	for _, seed := range []string{
		`{"total": 3, "tags": ["a"]}`, "Here [1] it is:\n```json\n{\"total\": 1.50, \"tags\": []}\n```", `<think>{"total": 1</think>{total: 2, 'tags': []}`,
	} {
		f.Add(seed)
	}
	format := fromExample(f, `{"total": 1.5, "tags": ["x"]}`)
	f.Fuzz(func(t *testing.T, reply string) {
		value, err := format.Parse(reply)
		if err != nil {
			return
		}
		require.NoError(t, format.schema.Validate(value))
		again, err := format.Parse("<think>{\"total\": 0</think>Sure:\n```json\n" + string(value) + "\n```\nAnything else?")
		require.NoError(t, err)
		require.Equal(t, string(value), string(again))
	})
}

// An example that is accepted is an answer in its own format.
func FuzzExample(f *testing.F) {
	for _, seed := range []string{`{"a": [{"b": 1}, {"b": 2.5, "c": null}], "d": true}`, `[["x"], []]`, `"text"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, example string) {
		format, err := FromExample(json.RawMessage(example))
		if err != nil {
			return
		}
		_, err = format.Parse(example)
		require.NoError(t, err, string(format.Schema()))
	})
}
