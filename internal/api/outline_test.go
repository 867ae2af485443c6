package api

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"errand/internal/app"
)

// nearly draws JSON that mostly has the schema's shape.
func nearly(t *rapid.T, schemas huma.Registry, s *huma.Schema, depth int) string {
	for s.Ref != "" {
		s = schemas.SchemaFromRef(s.Ref)
	}
	var parts []string
	switch strays := depth == 0 || rapid.IntRange(0, 7).Draw(t, "strays") == 7; {
	case !strays && s.Type == huma.TypeArray:
		for range rapid.IntRange(0, 3).Draw(t, "items") {
			parts = append(parts, nearly(t, schemas, s.Items, depth-1))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case !strays && s.Type == huma.TypeObject:
		names := rapid.SampledFrom(append(slices.Sorted(maps.Keys(s.Properties)), "other"))
		for _, name := range rapid.SliceOfNDistinct(names, 0, 5, rapid.ID).Draw(t, "keys") {
			member := s.Properties[name]
			if member == nil {
				if member, _ = s.AdditionalProperties.(*huma.Schema); member == nil {
					member = &huma.Schema{}
				}
			}
			if rapid.Bool().Draw(t, "shouts") {
				name = strings.ToUpper(name)
			}
			parts = append(parts, `"`+name+`":`+nearly(t, schemas, member, depth-1))
		}
		return "{" + strings.Join(parts, ",") + "}"
	}
	return rapid.SampledFrom([]string{`"a"`, `""`, `" "`, `"text"`, `"` + strings.Repeat("é", 1001) + `"`, "1", "-1.5", "true", "null", "[]", "[1,1]", `{"a":[]}`, "[1,", "1 1"}).Draw(t, "value")
}

func mistakesIn(schemas huma.Registry, s *huma.Schema, tree any) (mistakes []string) {
	var found huma.ValidateResult
	huma.Validate(schemas, s, huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, tree, &found)
	for _, err := range found.Errors {
		detail, _ := errors.AsType[*huma.ErrorDetail](err)
		mistakes = append(mistakes, detail.Location+": "+detail.Message)
	}
	return mistakes
}

func TestAnOutlineHasTheMistakesOfItsBody(t *testing.T) {
	description := described("")
	schemas := description.Components.Schemas
	var bodies []*huma.Schema
	for _, path := range slices.Sorted(maps.Keys(description.Paths)) {
		item := description.Paths[path]
		for _, op := range []*huma.Operation{item.Post, item.Put, item.Patch} {
			if op != nil && op.RequestBody != nil && op.RequestBody.Content["application/json"] != nil {
				bodies = append(bodies, op.RequestBody.Content["application/json"].Schema)
			}
		}
	}
	require.NotEmpty(t, bodies)
	rapid.Check(t, func(t *rapid.T) {
		for _, s := range bodies {
			data := []byte(nearly(t, schemas, s, 5))
			var whole, outlined any
			err, outlineErr := json.Unmarshal(data, &whole), (&outline{schemas: schemas, root: s, tree: &outlined}).decode(data)
			require.Equal(t, err == nil, outlineErr == nil, "%s", data)
			require.ElementsMatch(t, mistakesIn(schemas, s, whole), mistakesIn(schemas, s, outlined), "%s", data)
		}
	})
}

func TestAnOutlineLeavesOutWhatNoCheckReads(t *testing.T) {
	schemas := newServer(&app.App{}, Config{}).api.OpenAPI().Components.Schemas
	outlined := func(body string) (tree map[string]any) {
		var value any
		require.NoError(t, (&outline{schemas: schemas, root: schemas.Map()["StartRun"], tree: &value}).decode([]byte(body)))
		return value.(map[string]any)
	}
	assert.Equal(t, map[string]any{"input": unread{}, "message": "", "memory_key": "k", "attachments": []any{map[string]any{"data": ""}}},
		outlined(`{"input": [1, 2], "message": "Hi", "memory_key": "k", "attachments": [{"data": "YQ=="}]}`))
	assert.Len(t, outlined(`{"attachments": [0` + strings.Repeat(",0", 999) + "]}")["attachments"], maxMistakes+1)
}

func TestAnOutlineRefusesANumberOutOfRangeAsASmallBodyDoes(t *testing.T) {
	schemas := newServer(&app.App{}, Config{}).api.OpenAPI().Components.Schemas
	decode := func(body string) error {
		return (&outline{schemas: schemas, root: schemas.Map()["StartRun"], tree: new(any)}).decode([]byte(body))
	}
	assert.ErrorContains(t, decode(`{"input": {"a": [1, -1e999]}}`), "number -1e999")
	assert.ErrorContains(t, decode(`{"other": 1e999}`), "number 1e999")
	assert.NoError(t, decode(`{"input": {"1e999": [1e308, 1e-999, "1e999", {}]}}`))
}

func TestAnOutlineKeepsABodyWhoseMistakesARepeatedKeyReplaces(t *testing.T) {
	schemas := newServer(&app.App{}, Config{}).api.OpenAPI().Components.Schemas
	after := func(body string) string {
		data := []byte(body)
		require.NoError(t, (&outline{schemas: schemas, root: schemas.Map()["StartRun"], tree: new(any)}).decode(data))
		return string(data)
	}
	mistaken := `{"attachments": [{}` + strings.Repeat(`,{"z":1}`, 2*maxMistakes) + "]"
	assert.Equal(t, mistaken+`, "attachments": []}`, after(mistaken+`, "attachments": []}`))
	assert.Empty(t, strings.Trim(after(mistaken+"}"), "\x00"))
}
