package expr

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

// A template gives the same as text and as a JSON value, and the same again from its parts.
func FuzzTemplate(f *testing.F) {
	for _, seed := range []string{
		`Order {{ $input.order }} for {{ $input.user.a ?? "nobody" }}, {{name}} {{ "{{" }}`,
		`{{ sum(map($input.items, .cost * .n)) / 3 }} {{ round($input.price, 1) % 2 ** 3 }}`,
		`{{ filter($input.tags, # in ["a"])[0:1] }} {{ {"k": $input?.none, "l": [1.5, true]} }}`,
		`{{ $args.amount > 100 && !($message contains "x") ? upper($run.id) : len($nodes['Research Agent'].answer) }}`,
		`{{ $now }} {{ join(split($message, " "), "-") | trim() }} {{ replace($message, "x", $env.HOST) }}`,
	} {
		f.Add(seed)
	}
	for name := range functions {
		f.Add(`{{ ` + name + `($input.items) }}`)
		f.Add(`{{ ` + name + `($input.price, 2) }}`)
		f.Add(`{{ ` + name + `($now, "1d", "de") }}`)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if condition, err := CompileCondition(source, variables...); err == nil {
			_, _ = condition.Holds(scope)
		}
		template, err := Compile(source, variables...)
		if err != nil || !utf8.ValidString(source) {
			return
		}
		text, err := template.Render(scope)
		if !strings.Contains(source, "{{") {
			require.Equal(t, source, text)
		}
		if err != nil || !utf8.ValidString(text) {
			return
		}
		quoted, err := json.Marshal("<" + source + " >")
		require.NoError(t, err)
		value, err := CompileValue(quoted, variables...)
		require.NoError(t, err)
		rendered, err := value.Render(scope)
		require.NoError(t, err)
		var inJSON string
		require.NoError(t, json.Unmarshal(rendered, &inJSON))
		require.Equal(t, "<"+text+" >", inJSON)
	})
}

// Data that is only passed on comes out as the standard library reads it, and is never evaluated.
func FuzzData(f *testing.F) {
	for _, seed := range []string{`{"a": [1.10, -0, 1e400, null], "a\u0062": {"": "{{ $env.HOST }}"}}`, `"\ud83d\ude00 \""`, ` [[], {}, true] `} {
		f.Add(seed)
	}
	value, err := CompileValue(json.RawMessage(`["{{ $input }}"]`), variables...)
	require.NoError(f, err)
	decoded := func(t *testing.T, text string) (v any) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		require.NoError(t, decoder.Decode(&v), text)
		return v
	}
	f.Fuzz(func(t *testing.T, data string) {
		if !json.Valid([]byte(data)) || !utf8.ValidString(data) {
			return
		}
		for _, input := range []any{json.RawMessage(data), Index(json.RawMessage(data))} {
			got, err := value.Render(Scope{Vars: map[string]any{"input": input}})
			require.NoError(t, err)
			require.Equal(t, decoded(t, "["+data+"]"), decoded(t, string(got)))
		}
	})
}
