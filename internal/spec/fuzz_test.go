package spec

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// A definition that is accepted is the same after it has been stored, and after it has been exported.
func FuzzDefinitions(f *testing.F) {
	for _, seed := range []string{
		"kind: agent\nname: desk\nprompt: |\n  Help {{ $input.who }}.\ntools: [calculator, {use: http_request, name: get, timeout: 90s}]\nlimits: {max_turns: 5}\nnever_send: [card]\n",
		"kind: workflow\nname: w\nsteps:\n  - &a {name: one, set: {n: 1.10, zip: 01234}}\n  - {<<: *a, name: two}\n  - {name: nap, delay: 1h30m}\n",
		"kind: entity\nname: bills\nfields: [text, {name: sum, type: money, currency: EUR, min: 0}, {name: s, type: choice, choices: [a, b]}]\n---\nkind: secret\nname: KEY\nvalue: abcd\nhosts: [api.example.com]\n",
		`[{"kind": "connection", "name": "local", "provider": "ollama", "max_concurrent": 2}, {"kind": "agent", "name": "a", "prompt": "\u00e9\t "}]`,
		"kind: connector\nname: shop\nbase_url: https://shop.example.com\nactions:\n  - {name: get, description: Reads., method: GET, path: \"/o/{{ $args.id }}\", arguments: {id: The id}}\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = Load(Catalogue{}, file(text))
		docs, err := Parse(file(text))
		if err != nil {
			require.ErrorAs(t, err, new(Problems))
		}
		for _, doc := range docs {
			stored := marshal(t, doc.Def)
			decoded, err := Decode(doc.Def.Head().Kind, []byte(stored))
			require.NoError(t, err)
			require.Equal(t, stored, marshal(t, decoded))
			exported, err := Brief(doc.Def)
			require.NoError(t, err)
			require.Equal(t, stored, marshal(t, definitions(t, file(exported))[0]), exported)
		}
	})
}
