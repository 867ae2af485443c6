package spec

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	head  = "kind: agent\nname: a\n"
	agent = head + "instructions: Help.\n"
	conn  = "kind: connection\nname: c\nprovider: openai\n"
)

var catalogue = Catalogue{
	Tools:     []string{"http_get", "http_request", "calculator"},
	Providers: []string{"anthropic", "openai", ProviderCompatible, ProviderReplay},
	Exists:    func(kind Kind, name string) bool { return kind == KindConnection && name == "stored" },
	CheckAllowlist: func(entries []string) error {
		if slices.Contains(entries, "a b") {
			return errors.New("not a host")
		}
		return nil
	},
}

func file(text string) File { return File{Name: "f", Data: []byte(text)} }

func definitions(t require.TestingT, files ...File) []Definition {
	docs, err := Parse(files...)
	require.NoError(t, err)
	var defs []Definition
	for _, doc := range docs {
		defs = append(defs, doc.Def)
	}
	return defs
}

func problemsOf(t *testing.T, files ...File) Problems {
	t.Helper()
	docs, err := Load(catalogue, files...)
	assert.Nil(t, docs)
	var problems Problems
	require.ErrorAs(t, err, &problems)
	return problems
}

func TestDefaults(t *testing.T) {
	want := &Agent{
		Header: Header{Kind: KindAgent, Name: "a"}, Active: true, Instructions: "Help.",
	}
	want.AgentSettings = AgentSettings{
		Temperature: 0.2,
		Tools:       []Binding{{ToolSettings: ToolSettings{Use: "calculator", Timeout: DefaultToolTimeout, OnUnknown: AskPerson}}},
		Limits:      Limits{MaxTurns: 10, MaxToolCalls: 10, Timeout: Duration(10 * time.Minute), MaxDepth: 3},
	}
	assert.Equal(t, []Definition{want}, definitions(t, file(agent+"tools: [calculator]")))
	assert.Equal(t, []Definition{want}, definitions(t, file(agent+"tools: [{use: calculator}]\nlimits:\nmodel: ''\nactive: ~")))

	want.Active, want.Temperature, want.Limits.MaxTurns = false, 0, 3
	assert.Equal(t, []Definition{want}, definitions(t, file(agent+"tools: [calculator]\nactive: false\ntemperature: 0\nlimits: {max_turns: 3}")))
}

func TestTextArrivesAsWritten(t *testing.T) {
	for written, want := range map[string]string{
		"no": "no", "1.10": "1.10", "007": "007", "True": "True", "2027-01-02": "2027-01-02", "!!str null": "null",
		"a\tb": "a\tb", "\"a\tb\"": "a\tb", "|-\n  a ": "a ", "|\n  a\n  ---\n  # b\n": "a\n---\n# b\n",
	} {
		assert.Equal(t, want, definitions(t, file(head+"instructions: "+written))[0].(*Agent).Instructions)
	}
}

func TestAnchorsAndMerges(t *testing.T) {
	assert.Equal(t,
		definitions(t, file(agent+"tools: [{use: http_get, timeout: 5}, {use: http_get, name: b, timeout: 9}]")),
		definitions(t, file(agent+"tools: [&t {use: http_get, timeout: 5}, {timeout: 9, <<: [*t, {use: other, name: b}]}]")))
}

// Each input holds one mistake, which must be reported once, at its place.
func TestMistakes(t *testing.T) {
	for _, tt := range []struct{ text, place, message string }{
		{"", "f", "no definitions"},
		{"just words", "f:1:1", "not a definition"},
		{"name: a", "f:1:1", "has no kind; add kind: with one of agent, connection"},
		{"name: a\nKind: agent", "f:2:1", `did you mean "kind"?`},
		{"name: a\nkind: agnet", "f:2:1", `unknown kind "agnet"; did you mean "agent"?`},
		{head, "f:1:1", "instructions is missing or empty; add it (the system prompt)"},
		{head + "instructions: '  '", "f:3:1", "instructions is missing"},
		{head + "instruction: x", "f:3:1", `did you mean "instructions"?`},
		{head + "instructions: [a]", "f:3:1", "cannot be a list; use text"},
		{head + `instructions: "a\0"`, "f:3:1", "NUL"},
		{"kind: agent\ninstructions: x\nname: a/b", "f:3:1", `name cannot be "a/b"`},
		{"kind: agent\ninstructions: x\nname: ..", "f:3:1", `name cannot be ".."`},
		{agent + "system_prompt: x", "f:4:1", `goes under "instructions"`},
		{agent + "max_turns: 3", "f:4:1", `belongs under "limits"`},
		{agent + "zzz: 3", "f:4:1", "use one of kind, name,"},
		{agent + "name: b", "f:4:1", `duplicate key "name", first set on line 2`},
		{agent + "kind: agent", "f:4:1", "put --- on the line above"},
		{agent + "---\n" + agent, "f:6:1", `agent "a" is already defined at f:2:1`},
		{agent + "active: maybe", "f:4:1", "use true or false"},
		{agent + "temperature: 1.1", "f:4:1", "use a number from 0 to 1"},
		{agent + "temperature: NaN", "f:4:1", "use a number from 0 to 1"},
		{agent + "temperature: 0,5", "f:4:1", "use a number from 0 to 1"},
		{agent + "timezone: Europe/Berln", "f:4:1", "IANA"},
		{agent + "timezone: Local", "f:4:1", "IANA"},
		{agent + "model: gpt", "f:4:1", "use CONNECTION/MODEL"},
		{agent + "limits: 3", "f:4:1", "a mapping with the keys max_turns,"},
		{agent + "limits: {max_turns: 0}", "f:4:10", "limits.max_turns cannot be 0; use a whole number from 1 to 1000"},
		{agent + "limits: {max_turns: 1001}", "f:4:10", "from 1 to 1000"},
		{agent + "limits: {max_turns: 2.5}", "f:4:10", "whole number"},
		{agent + "limits: {max_turns: 1.000}", "f:4:10", "whole number"},
		{agent + "limits: {max_turns:3}", "f:4:10", colonRemedy},
		{agent + "limits: {timeout: 25h}", "f:4:10", "up to 24h"},
		{agent + "limits: {timeout: 0}", "f:4:10", "a duration"},
		{agent + "limits: {<<: 3}", "f:4:10", "the alias of a mapping"},
		{agent + "tools: http_get", "f:4:1", "use a list"},
		{agent + "tools: [~]", "f:4:9", "tools[0] cannot be empty"},
		{agent + "tools: [{us: http_get}]", "f:4:10", `did you mean "use"?`},
		{agent + "tools: [{use: http_get, timeout: 61m}]", "f:4:25", "up to 1h"},
		{agent + "tools: [{use: http_get, name: a/b}]", "f:4:25", "tools[0].name cannot be"},
		{agent + "tools: [{use: http_get, on_unknown_outcome: tell}]", "f:4:25", `did you mean "tell_model"?`},

		{agent + "tools:\n  - calculator\n  - http_gt", "f:6:5", `unknown tool "http_gt"; did you mean "http_get"?`},
		{agent + "tools: [http_get, http_get]", "f:4:19", `tools[0] and tools[1] are both called "http_get"`},
		{agent + "tools: [http_get, {use: calculator, name: http_get}]", "f:4:37", "both called"},
		{agent + "tools: [read_result]", "f:4:9", "reserved"},
		{agent + "tools: [{use: http_get, name: read_result}]", "f:4:25", "reserved"},
		{agent + "http_allowlist:\n  - ok\n  - a b", "f:6:5", "not a host"},
		{agent + "model: nowhere/m", "f:4:1", "define it with kind: connection"},
		{agent + "fallback_model: anthropic/m", "f:4:1", "set that provider's API key"},
		{agent + "model: antropic/m", "f:4:1", `did you mean "anthropic"?`},
		{agent + "model: locl/m\n---\nkind: connection\nname: local\nprovider: openai", "f:4:1", `did you mean "local"?`},
		{"kind: connection\nname: c\nprovider: opnai", "f:3:1", `did you mean "openai"?`},
		{"kind: connection\nname: c", "f:1:1", "provider is missing"},
		{"kind: connection\nname: c\nprovider: openai-compatible", "f:1:1", "add base_url"},
		{"kind: connection\nname: c\nprovider: openai-compatible\nbaseUrl: http://h/v1", "f:4:1", `did you mean "base_url"?`},
		{"kind: connection\nname: c\nprovider: replay", "f:1:1", "add a recording"},
		{"kind: connection\nname: c\nprovider: replay\nrecording: {task: t, turns: []}", "f:4:22", "turns is missing or empty"},
		{"kind: connection\nname: c\nprovider: replay\nrecording: {task: t, turns: [{}]}", "f:4:30", "this turn is empty"},
		{conn + "recording: {task: t, turns: [{text: x}]}", "f:4:1", "only provider replay"},
		{conn + "base_url: localhost:9100/v1", "f:4:1", "not an http or https URL"},
		{conn + "base_url: http://h/v1/chat/completions", "f:4:1", "remove /chat/completions"},
		{conn + "api_key_env: $KEY", "f:4:1", "bare name"},

		{agent + "limits:\n\tmax_turns: 3", "f:5:1", "indent with spaces"},
		{agent + "limits:\n\u00a0\u00a0max_turns: 3", "f:5:1", spaceRemedy},
		{agent + "limits:\n  max_turns: 3\n timeout: 3", "f:6:2", "check the indentation"},
		{agent + "description: Note: this", "f:4:18", `put quotes around text that holds ": "`},
		{agent + "description: {{ $env.X }}", "f:4:15", "put quotes around"},
		{agent + "description: !include a.md", "f:4:14", "not supported"},
		{agent + `description: "C:\Users"`, "f:4:14", "backslash"},
		{agent + "description: \"open\nmodel: a/b\n", "f:4:14", "close the quote"},
		{agent + "tools: [a, b\nmodel: a/b\n", "f:4:8", "close the bracket"},
		{`{"kind": "agent", "name": "a"}}, {`, "f:1:31", "text follows the end"},
		{agent + "http_allowlist: [*.example.com]", "f:4:18", "put quotes around"},
		{"kind:agent\nname: a\n", "f:1:1", colonRemedy},
		{"%YAML 1.2\n---\n" + agent, "f:1:1", "remove the %YAML line"},
		{"```yaml\n" + agent + "```", "f:1:1", "code fence"},
		{agent + "description: caf\xe9", "f:4:17", "save the file as UTF-8"},
		{"\ufeff" + agent + "description: caf\xe9", "f:4:17", "save the file as UTF-8"},
		{"k\x00i\x00", "f:1:2", "save the file as UTF-8"},
		{agent + "\x1a", "f:4:1", "U+001A"},
	} {
		t.Run(tt.message, func(t *testing.T) {
			problems := problemsOf(t, file(tt.text))
			require.Len(t, problems, 1)
			assert.Equal(t, tt.place, problems[0].place())
			assert.Contains(t, problems[0].Message, tt.message)
		})
	}
}

func TestJSONMistakes(t *testing.T) {
	const start = `{"kind": "agent", "name": "a",` + "\n" + `"instructions": "é"`
	for text, want := range map[string]string{
		start + `, "modl": 1}`:    `f.json:2:22: unknown key "modl"`,
		start + `, "name": "b"}`:  `f.json:2:22: duplicate key "name"`,
		start + `, "tools": [1]}`: `f.json:2:32: unknown tool "1"`,
		start + `,}`:              "f.json:2:21: invalid JSON: a comma before the closing bracket",
		start + ` // note`:        "f.json:2:21: invalid JSON: a comment",
		start + `, 'a': 1}`:       "straight double quotes",
		start + `} {}`:            "in one array",
		start:                     "close every quote and bracket",
		`{"a": "b` + "\n" + `"}`:  `write a line break as \n`,
	} {
		assert.ErrorContains(t, problemsOf(t, File{Name: "f.json", Data: []byte(text)}), want)
	}
}

func TestEveryMistakeIsReportedAtOnce(t *testing.T) {
	problems := problemsOf(t,
		File{Name: "a.yaml", Data: []byte(agent + "tools: [read_result]\ntemperature: 2\nmodel: c/m\n---\nkind: connection\nname: 'c\n---\nkind: x\n")},
		File{Name: "b.yaml", Data: []byte(agent)})
	var got []string
	for _, p := range problems {
		got = append(got, p.place()+" "+p.Path)
	}
	// Connection c is not called unknown: its document could not be read.
	assert.Equal(t, []string{"a.yaml:4:9 tools[0].use", "a.yaml:5:1 temperature", "a.yaml:9:7 ", "a.yaml:11:1 kind", "b.yaml:2:1 name"}, got)
	assert.Equal(t, "a.yaml:5:1: temperature cannot be 2; use a number from 0 to 1", strings.Split(problems.Error(), "\n")[1])
}

func TestKeysAreNeverEchoed(t *testing.T) {
	// The parts are joined here so that secret scanners leave this file alone.
	for _, key := range []string{"sk-" + "abcdefXYZW", "gsk_" + "XYZWabcdefgh", "0123456789abcdef0123XYZW"} {
		for _, line := range []string{
			"api_key_env: %s", "api_key: Bearer %s", "api_key: $%s", "api_key: [%s]", "apiKey: '%s", "api_key:%s", "api_key: *%s", "%s: x", "%s",
			"base_url: https://u:%s@h/v1", "base_url: https://h/v1?key=%s", "recording: %s", "recording: {api_key:%s}",
		} {
			report, err := json.Marshal(problemsOf(t, file(conn+fmt.Sprintf(line, key))))
			require.NoError(t, err)
			assert.NotContains(t, string(report), "XYZW")
		}
	}
	for _, text := range []string{conn + "token: hunter2", conn + "api_key_env: hunter-2", agent + "api_key: hunter2"} {
		report := problemsOf(t, file(text)).Error()
		assert.Contains(t, report, keyRemedy)
		assert.NotContains(t, report, "hunter")
	}
	definitions(t, file(conn+"api_key_env: AZURE_OPENAI_WESTEUROPE2_PRODUCTION_API_KEY"))
}

func TestLimits(t *testing.T) {
	laughs := "a0: &a0 [x]\n"
	for i := range 30 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%[2]d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	nested := strings.Repeat("[", maxDepth+2) + strings.Repeat("]", maxDepth+2)
	long := strings.Repeat("k", maxKeyLength+1)
	for _, tt := range []struct{ text, want string }{
		{strings.Repeat("#", maxFileSize+1), "larger than 1 MiB"},
		{laughs, "aliases expand"},
		{"a: &a [*a, *a]", "nested more than"},
		{nested, "nested more than"},
		{"a: " + nested, "nested more than"},
		{strings.Repeat("[", maxMarks), "nested more than"},
		{strings.Repeat("- ", maxFileSize/2), "nested more than"},
		{long + ": 1", "key is longer"},
		{`{"` + long + `": 1}`, "key is longer"},
	} {
		assert.ErrorContains(t, problemsOf(t, file(tt.text)), tt.want)
	}
	many := problemsOf(t, file(agent+"tools: ["+strings.Repeat("x,", 1000)+"]"))
	require.Len(t, many, maxProblems+1)
	assert.Contains(t, many[maxProblems].Message, "there are more")
}

func TestCheck(t *testing.T) {
	docs, err := Parse(file(agent + "model: c/org/m\nfallback_model: stored/m\ntools: [calculator]\nhttp_allowlist: [ok]\n---\n" + conn))
	require.NoError(t, err)
	require.NoError(t, Check(docs, catalogue))

	var problems Problems
	require.ErrorAs(t, Check(docs, Catalogue{}), &problems)
	assert.Len(t, problems, 3, "the fallback, the tool and the provider")

	built := []Doc{{Def: &Connection{Provider: ProviderReplay}}}
	assert.EqualError(t, Check(built, catalogue), "provider replay has nothing to play back; add a recording with a task and turns")
}

func TestDocProblem(t *testing.T) {
	docs, err := Parse(file("# note\n" + agent + "tools:\n  - a\n  - name: n\n    use: b\n"))
	require.NoError(t, err)
	assert.Equal(t, Problem{"f", 8, 5, "tools[1].use", "no b"}, docs[0].Problem("tools[1].use", "no %s", "b"))
	for path, place := range map[string]string{"tools[0].use": "f:6:5", "tools[1].timeout": "f:7:5", "limits.timeout": "f:2:1"} {
		assert.Equal(t, place, docs[0].Problem(path, "").place(), path)
	}
}

func TestDecode(t *testing.T) {
	def, err := Decode(KindAgent, []byte(`{"kind": "agent", "name": "once allowed", "temperature": 2}`))
	require.NoError(t, err, "what was stored under looser rules still opens")
	assert.Equal(t, 10, def.(*Agent).Limits.MaxTurns, "keys added since get their defaults")

	_, err = Decode(KindAgent, []byte(`{"kind": "agent", "from_the_future": true}`))
	require.ErrorContains(t, err, "newer Errand")
	assert.NotErrorAs(t, err, new(Problems))

	_, err = Decode(KindAgent, []byte(`{"kind": "connection"}`))
	assert.ErrorContains(t, err, "its kind is connection")
}

func TestSplitModel(t *testing.T) {
	connection, model, ok := SplitModel("router/org/m:free")
	assert.Equal(t, []any{"router", "org/m:free", true}, []any{connection, model, ok})
	for _, s := range []string{"", "m", "/m", "c/"} {
		_, _, ok := SplitModel(s)
		assert.False(t, ok, s)
	}
}

func TestNearest(t *testing.T) {
	choices := []string{"use", "name", "max_turns", "max_tokens", "http_allowlist"}
	for word, want := range map[string]string{
		"naem": "name", "maxTokens": "max_tokens", "max-turn": "max_turns", "allowlist": "http_allowlist",
		"": "", "id": "", "banana": "",
	} {
		assert.Equal(t, want, Nearest(word, choices), word)
	}
}
