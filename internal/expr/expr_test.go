package expr

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var (
	variables = []string{"env", "input", "message", "args", "run", "now", "nodes", "item"}
	errVault  = errors.New("the vault is closed")

	scope = Scope{
		Env: func(name string) (string, error) {
			switch name {
			case "HOST":
				return "shop.example.com", nil
			case "LOCKED":
				return "", errVault
			}
			return "", fmt.Errorf("%s is %w", name, ErrMissing)
		},
		Vars: map[string]any{
			"input": json.RawMessage(` {"order": "A 1/2&", "id": 12345678901234567890123, "price": 1.10, "tenth": 0.1, "none": null,
				"user": {"z": 1, "a": "é"}, "items": [{"n": 2, "cost": 0.1}, {"n": 5, "cost": 0.2}], "tags": ["a", "b"], "huge": 1e999999999}`),
			"message": `{{ $env.HOST }}", "x": "`,
			"args":    json.RawMessage(`{"amount": 100.01, "text": "500", "method": "POST", "none": null, "twice": 1, "twic\u0065": 900}`),
			"run": struct {
				ID string `json:"id"`
			}{"run_1"},
			"now": time.Date(2027, 1, 31, 9, 30, 0, 0, time.UTC),
			"nodes": map[string]any{
				"Research Agent": map[string]json.RawMessage{"answer": []byte(`"Shipped"`)},
				"count":          uint64(1 << 63),
				"unread":         make(chan int),
				"broken":         json.RawMessage(`{"a":`),
			},
		},
	}
)

func render(text string) (string, error) {
	t, err := Compile(text, variables...)
	if err != nil {
		return "", err
	}
	return t.Render(scope)
}

func TestTemplates(t *testing.T) {
	for text, want := range map[string]string{
		"https://{{$env.HOST}}/{{ urlencode($input.order) }}":         "https://shop.example.com/A%201%2F2%26",
		"{{ $nodes['Research Agent'].answer }} {{ $nodes.count }}":    "Shipped 9223372036854775808",
		"{{ $run.id }} {{ $now }} {{ $message }}":                     `run_1 2027-01-31T09:30:00Z {{ $env.HOST }}", "x": "`,
		"{{ $input.id }} {{ $input.price }} {{ $input.id + 1 }}":      "12345678901234567890123 1.10 12345678901234567890124",
		"{{ 'é' + string($input.tenth + 0.20000000000000000001) }}":   "é0.30000000000000000001",
		"{{ $input.tenth / 3 }} {{ -$input.tenth ^ 2 }}":              "0.03333333333333333333333333333333333 -0.01",
		"{{ $input.user }} {{ $input.tags }} {{ $input.tags[-1] }}":   `{"z":1,"a":"é"} ["a","b"] b`,
		"{{ $input.no.such[3] ?? $input.none ?? $item?.a ?? '-' }}":   "-",
		"{{ $env.OTHER ?? 'x' }} {{ $input.tags[2] ?? 'y' }}":         "x y",
		`{"a":{{ {b: {c: "}}" + $run.id}} }}} {{{ $run.id }}}`:        `{"a":{"b":{"c":"}}run_1"}}} {run_1}`,
		"{{ $input.price > 1 ? 'dear' : 'cheap' }}":                   "dear",
		"{{user's name}} {{ $run.id }} {{it's}}":                      "{{user's name}} run_1 {{it's}}",
		`{{ "{{" }} $run.id }} {{ '{{ $run.id }}' }}`:                 "{{ $run.id }} {{ $run.id }}",
		"{{ $input.tags | map(string(#index) + upper(#)) | join() }}": "0A1B",
		"{{ $input.tags[5:1] }} {{ ($input.user.a + 'tre')[:-2] }}":   "[] ét",
	} {
		got, err := render(text)
		assert.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestBracesWithNoVariableAreText(t *testing.T) {
	for _, text := range []string{
		"", "Hello", "Dear {{name}}, {{ first name }} {{1}} {{}}", `{{"$ref": "x"}}`, "{{#if a}}$b{{/if}}", "${{ secrets.TOKEN }}", "{{ costs $5 }}", "{{ open", "}} {{{{",
	} {
		template, err := Compile(text, variables...)
		require.NoError(t, err, text)
		assert.True(t, template.Static(), text)
		var got string
		assert.Zero(t, testing.AllocsPerRun(1, func() { got, _ = template.Render(scope) }))
		assert.Equal(t, text, got)
	}
}

func TestFaultsFoundOnSave(t *testing.T) {
	chain := "$input.a"
	for range 25 {
		chain = "(1 < " + chain + " < 2)"
	}
	for source, want := range map[string]string{
		"$inptu.order":                      "unknown variable $inptu; here you can use $env, $input",
		"$input.a + input.b":                "write $input",
		"$input.first-name":                 "unknown name name",
		"$input.a +":                        "check the syntax",
		"$input.a + 'b":                     "is not closed",
		"$env":                              "$env cannot be listed",
		"keys($env)":                        "$env cannot be listed",
		"$env[$input.name]":                 "$env cannot be listed",
		"'A' in $env":                       "$env cannot be listed",
		"let e = $env; e.A":                 "not supported",
		"$now.Year()":                       "no methods",
		"now() > $now":                      "unknown function now",
		"round($input.a, 1, 2)":             "write round(number, places?)",
		"$input.a in 1..9":                  "ranges are not supported",
		"$message matches '('":              "missing closing )",
		"'a' matches $message":              "written out in quotes",
		chain:                               "nested more than",
		strings.Repeat("!", 99) + "$item":   "nested more than",
		strings.Repeat(" ", 5000) + "$item": "longer than",
	} {
		_, err := Compile("{{ "+source+" }}", variables...)
		assert.ErrorContains(t, err, want, source)
	}
	_, err := Compile("{{ $env.A }}", "input")
	assert.ErrorContains(t, err, "unknown variable $env")
	_, err = Compile(strings.Repeat("x", maxTemplate+1))
	assert.ErrorIs(t, err, errTemplateSize)
}

func TestFaultsFoundOnRender(t *testing.T) {
	const many = "split(replace(replace($message, '', $message), '', $message), '')"
	for source, want := range map[string]string{
		"$input.user.name.first":               "$input.user.name is missing; provide it, or give a default with ??",
		"$item":                                "$item is missing",
		"$input.none":                          "{{ $input.none }}: the value is null",
		"$env.LOCKED ?? 'x'":                   errVault.Error(),
		"$nodes.broken.a ?? 1":                 "not valid JSON",
		"$input.order.a":                       "text has no such part",
		"$input.tags[0.5]":                     "whole number",
		"$input.order + 1":                     "cannot compute text + a number",
		"$input.price / 0":                     "division by zero",
		"$input.id ^ 900":                      "out of range",
		"$input.huge + 1":                      "expected a number",
		"number($input.order)":                 "expected a number",
		"upper($input.id)":                     "upper(text): expected text but got a number",
		"inZone($now, 'Local')":                "unknown time zone",
		"$now + duration('soon')":              "expected a duration",
		"{a: $now, a: 2}":                      "same key twice",
		"filter($input.tags, #)":               "expected true or false but got text",
		"map(" + many + ", len(" + many + "))": "too much work",
		"replace(join(" + many + "), '', join(" + many + "))": "larger than",
	} {
		_, err := render("{{ " + source + " }}")
		assert.ErrorContains(t, err, want, source)
	}
}

func TestConditions(t *testing.T) {
	holds := func(text string) (bool, error) {
		c, err := CompileCondition(text, variables...)
		if err != nil {
			return false, err
		}
		return c.Holds(scope)
	}
	for text, want := range map[string]bool{
		"$args.amount > 100": true, " {{ $args.amount <= 100 }}\n": false, "100 < $args.amount < 100.01": false, "$args.amount >= 100.010": true,
		`$args.method != "GET"`: true, "$args.method not in ['GET', 'POST']": false, "'amount' in $args": true, "$input.tags contains 'c'": false,
		"0.1 + 0.2 == 0.3": true, "$input.id == $input.id + 1": false, "$args.none == null": true, "($args.other ?? 0) > 100": false,
		"number($args.text) > 100": true, "false and $args.other": false, "true || $args.other": true, "!($args.method matches '^P')": false,
		"$args.method startsWith 'PO' && $args.method endsWith 'ST'": true, "$now > date('2027-01-31')": true,
		"$input.user == {a: 'é', z: 1.0}": true, "$input.user == {a: 'é', y: 1}": false, "$input.tags == ['a', 'c']": false,
	} {
		got, err := holds(text)
		assert.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
	for text, want := range map[string]string{
		"$args.other > 100": "is missing", "$args.other != 'GET'": "is missing", "$args?.other == nil": "is missing",
		"$args.text > 100": "cannot compare text with a number", "$args.text == 500": "cannot compare", "$args.text in [500]": "cannot compare",
		"$args.none > 100": "cannot compare null", "$args.twice > 100": "appears twice", "$args.amount": "expected true or false",
		"{{ $args.amount }} > 100": "one expression", "amount > 100": "unknown name amount", " ": "is empty",
	} {
		_, err := holds(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestValuesKeepTypesAndOrder(t *testing.T) {
	v, err := CompileValue([]byte(`{"z": "{{ $input.id }}", "{{ $run.id }}": [1.50, "#{{ $input.price }}", "{{ $input.user }}\n", {}],
		"m": "{{ $message }}", "n": "{{ $input.none }}", "e": "{{ $env.HOST }}", "l": "{{ '{{' }}"}`), variables...)
	require.NoError(t, err)
	got, err := v.Render(scope)
	require.NoError(t, err)
	assert.Equal(t, `{"z":12345678901234567890123,"{{ $run.id }}":[1.50,"#1.10",{"z":1,"a":"é"},{}],`+
		`"m":"{{ $env.HOST }}\", \"x\": \"","n":null,"e":"shop.example.com","l":"{{"}`, string(got))
	assert.Equal(t, []string{"HOST"}, v.EnvNames())

	_, err = v.Render(Scope{})
	require.ErrorIs(t, err, ErrMissing)
	_, err = CompileValue([]byte(`[{"a": "{{ $other }}"}]`), variables...)
	assert.ErrorContains(t, err, "unknown variable $other")
}

func TestNamesUsedAreKnownOnSave(t *testing.T) {
	template, err := Compile("{{ $env.B }} {{ false ? $env['A'] : $env?.B }} {{ $nodes['Step 1'].answer }}", variables...)
	require.NoError(t, err)
	assert.Equal(t, []string{"A", "B"}, template.EnvNames())
	assert.Equal(t, []string{"Step 1"}, template.Keys("nodes"))
}

func TestALoopReadsAVariableOnce(t *testing.T) {
	template, err := Compile("{{ sum($input.rows, # * $input.rate) }}", "input")
	require.NoError(t, err)
	input := json.RawMessage(`{"rows":[` + strings.Repeat("0.1,", 19999) + `0.1],"rate":3}`)
	got, err := template.Render(Scope{Vars: map[string]any{"input": input}})
	require.NoError(t, err)
	assert.Equal(t, "6000", got)
}

// The table of functions in the docs is the test of each.
func TestDocumentedFunctions(t *testing.T) {
	page, err := os.ReadFile("../../docs/expressions.md")
	require.NoError(t, err)
	_, table, _ := strings.Cut(string(page), "## Functions")
	table, _, _ = strings.Cut(table, "\n## ")
	for line := range strings.Lines(table) {
		cells := strings.Split(line, "`")
		if cells[0] != "| " {
			continue
		}
		got, err := render("{{ $item ?? (" + cells[1] + ") }}")
		assert.NoError(t, err)
		assert.Equal(t, cells[3], got, cells[1])
	}
	for name := range functions {
		assert.Regexp(t, `\b`+name+`\(`, table)
	}
}

func TestArithmeticIsExact(t *testing.T) {
	decimal := rapid.StringMatching(`-?[1-9][0-9]{0,25}(\.[0-9]{1,20})?`)
	template, err := Compile("{{ $input[0] * $input[1] + $input[2] - $input[0] }}", "input")
	require.NoError(t, err)
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		terms := rapid.SliceOfN(decimal, 3, 3).Draw(t, "terms")
		exact := func(s string) *big.Rat {
			r, ok := new(big.Rat).SetString(s)
			require.True(t, ok, s)
			return r
		}
		want := exact(terms[0])
		want.Mul(want, exact(terms[1])).Add(want, exact(terms[2])).Sub(want, exact(terms[0]))
		got, err := template.Render(Scope{Vars: map[string]any{"input": json.RawMessage("[" + strings.Join(terms, ",") + "]")}})
		require.NoError(t, err)
		require.Equal(t, want.String(), exact(got).String())
	})
}

func TestWhatCompilesGivesJSONOrAnError(t *testing.T) {
	atom := rapid.SampledFrom([]string{"$input", "$input.items", "$input.tags", "$input.huge", "$message", "$now", "nil", "0", "-1.5", "1e150", "''", "[]", "{}", "true", "duration('1d')"})
	forms := []string{"_[_]", "_[_:_]", "(_ ? _ : _)", "-_", "[_, _]", "{(_): _}", "map(_, #[_])"}
	for operator := range strings.FieldsSeq("+ - * / % ^ == < in contains startsWith ?? and") {
		forms = append(forms, "(_ "+operator+" _)")
	}
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		forms = append(forms, name+"(_"+strings.Repeat(", _", strings.Count(functions[name].parameters, ","))+")")
	}
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		for _, source := range forms {
			source = strings.Replace(source, "_", "("+rapid.SampledFrom(append(forms[:7:7], "_")).Draw(t, "inner")+")", rapid.IntRange(0, 1).Draw(t, "nest"))
			for strings.Contains(source, "_") {
				source = strings.Replace(source, "_", "("+atom.Draw(t, "atom")+")", 1)
			}
			data, err := json.Marshal("{{ $item ?? (" + source + ") }}")
			require.NoError(t, err)
			v, err := CompileValue(data, variables...)
			require.NoError(t, err)
			got, err := v.Render(scope)
			require.True(t, err != nil || json.Valid(got), "%s gave %s", source, got)
		}
	})
}

func BenchmarkRender(b *testing.B) {
	template, err := Compile("Look up {{ $input.order }} at {{ $env.HOST }}.", variables...)
	require.NoError(b, err)
	for b.Loop() {
		_, _ = template.Render(scope)
	}
}

func BenchmarkHolds(b *testing.B) {
	condition, err := CompileCondition("$args.amount > 100", variables...)
	require.NoError(b, err)
	for b.Loop() {
		_, _ = condition.Holds(scope)
	}
}

func TestBracesThatAreEachReadToTheEndAreRefused(t *testing.T) {
	_, err := Compile(strings.Repeat("{{a''", 200_000), variables...)
	require.ErrorContains(t, err, "not closed")
}
