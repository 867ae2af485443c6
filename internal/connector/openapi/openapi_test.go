package openapi_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"errand/internal/connector/openapi"
	"errand/internal/schema"
	"errand/internal/spec"
)

const head = "openapi: 3.0.3\ninfo: {title: Pet Shop, version: '1'}\nservers: [{url: 'https://{region}.example.com/v1', variables: {region: {default: eu}}}]\n"

// imported also checks the definition, as saving it would.
func imported(t require.TestingT, description string, choice openapi.Choice) (*spec.Connector, []string) {
	d, err := openapi.Read([]byte(description), "")
	require.NoError(t, err)
	out, err := d.Import(choice)
	require.NoError(t, err)
	docs, err := spec.Load(spec.Catalogue{}, spec.File{Name: "connector", Data: []byte(out.Definition)}, spec.File{Name: "secret", Data: []byte(out.Secret)})
	require.NoError(t, err, out.Definition[:min(2000, len(out.Definition))])
	return docs[0].Def.(*spec.Connector), out.Warnings
}

func TestNamesAreDistinctAndDoNotDependOnTheChoice(t *testing.T) {
	const description = head + `paths:
  /pets: {get: {operationId: listPets, tags: [pets]}, post: {operationId: list-pets, tags: [pets]}, put: {operationId: list_pets_2}}
  /pets/{id}: {delete: {}}`
	names := func(wanted ...string) (found []string) {
		def, _ := imported(t, description, openapi.Choice{Operations: wanted})
		assert.Equal(t, "pet_shop https://eu.example.com/v1", def.Name+" "+def.BaseURL)
		for _, a := range def.Actions {
			found = append(found, a.Name)
		}
		return found
	}
	assert.Equal(t, []string{"list_pets", "list_pets_2", "list_pets_2_2", "delete_pets_id"}, names())
	assert.Equal(t, []string{"list_pets_2", "delete_pets_id"}, names("DELETE /pets/{id}", "list-pets"))
	assert.Equal(t, []string{"list_pets", "list_pets_2"}, names("tag:pets"))
}

func TestASchemaAdmitsWhatItsServiceDoes(t *testing.T) {
	def, warnings := imported(t, head+`paths:
  /a: {post: {requestBody: {content: {application/json: {schema: {allOf: [{$ref: '#/components/schemas/Node'}, {required: [size]}]}}}}}}
components:
  schemas:
    Loop: {$ref: '#/components/schemas/Loop'}
    a/b: {type: string, enum: [1, x], nullable: true}
    Node:
      type: object
      required: [id]
      properties:
        id: {type: string, readOnly: true}
        size: {type: integer, minimum: 0, exclusiveMinimum: true}
        children: {type: array, items: {$ref: '#/components/schemas/Node'}}
        parent: {nullable: true, allOf: [{$ref: '#/components/schemas/Node'}]}
        kind: {$ref: '#/components/schemas/a~1b'}
        code: {type: [string, integer], pattern: '^(?!x)'}
        version: {const: 2}
        either: {oneOf: [{type: object}, {type: object, required: [a]}]}
        loop: {$ref: '#/components/schemas/Loop'}
        far: {$ref: 'other.yaml#/Thing'}`, openapi.Choice{})
	s, err := schema.Compile(def.Actions[0].Schema())
	require.NoError(t, err)
	assert.NoError(t, s.Validate([]byte(`{"size":1,"children":[{"children":[{"kind":"1"}]}],"parent":null,"kind":null,"code":7,"version":2,"either":{"a":1},"loop":1,"far":[]}`)))
	for _, wrong := range []string{`{}`, `{"size":0}`, `{"size":1,"id":"x"}`, `{"size":1,"children":[{"children":[{"size":"big"}]}]}`, `{"size":1,"version":3}`, `{"size":1,"kind":"y"}`} {
		assert.Error(t, s.Validate([]byte(wrong)), wrong)
	}
	require.Len(t, warnings, 2)
	assert.Contains(t, warnings[0], "round in a circle")
	assert.Contains(t, warnings[1], `"other.yaml#/Thing", outside the description`)
}

func TestAnOperationThatCannotBeImportedCostsOnlyItself(t *testing.T) {
	const description = head + `paths:
  /fine: {get: {}}
  /upload: {post: {requestBody: {content: {multipart/form-data: {}}}}}
  /far: {get: {parameters: [{$ref: 'common.yaml#/id'}]}}
  /other: {get: {servers: [{url: 'https://other.example.com'}]}}
  '/{{ $env.KEY }}': {get: {}}`
	def, warnings := imported(t, description, openapi.Choice{})
	assert.Len(t, def.Actions, 1)
	assert.Len(t, warnings, 4)

	d, err := openapi.Read([]byte(description), "")
	require.NoError(t, err)
	_, err = d.Import(openapi.Choice{Operations: []string{"post_upload"}})
	assert.ErrorContains(t, err, "its body is multipart/form-data")
	_, err = d.Import(openapi.Choice{Operations: []string{"get_fin"}})
	assert.ErrorContains(t, err, `did you mean "get_fine"?`)
}

func TestSecuritySchemesBecomeAuth(t *testing.T) {
	const description = head + `security: [{key: []}]
paths:
  /a: {get: {parameters: [{name: x-key, in: header, required: true}]}}
  /b: {get: {security: [{user: [read]}]}, put: {security: [{user: [read, write]}]}}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
    query: {type: apiKey, in: query, name: key}
    password: {type: http, scheme: Basic}
    machine: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token}}}
    user: {type: oauth2, flows: {authorizationCode: {authorizationUrl: 'https://id.example.com/a', tokenUrl: 'https://id.example.com/t'}}}`
	for want, choice := range map[string]openapi.Choice{
		`{"type":"api_key","secret":"PET_SHOP_TOKEN","header":"X-Key"}`:                                         {Operations: []string{"get_a"}},
		`{"type":"api_key","secret":"K","parameter":"key"}`:                                                     {Security: "query", Secret: "K"},
		`{"type":"basic","secret":"PET_SHOP_TOKEN"}`:                                                            {Security: "password"},
		`{"type":"client_credentials","secret":"K","client_id":"c","token_url":"https://eu.example.com/token"}`: {Security: "machine", Secret: "K", ClientID: "c"},
		`{"type":"oauth2","secret":"K","client_id":"c","authorize_url":"https://id.example.com/a","token_url":"https://id.example.com/t","scopes":["read","write"]}`: {Secret: "K", ClientID: "c"},
	} {
		def, warnings := imported(t, description, choice)
		got, err := json.Marshal(def.Auth)
		require.NoError(t, err)
		assert.JSONEq(t, want, string(got))
		assert.Nil(t, def.Actions[0].Arguments, "no model is asked for the key")
		assert.Equal(t, choice.Operations == nil, len(warnings) > 0, "the other operations ask for another scheme")
	}
}

func TestWhatIsNoDescriptionIsRefusedWithItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"": "no OpenAPI 3", "<html></html>": "no OpenAPI 3", `{"swagger":"2.0"}`: "Swagger 2.0", "openapi: [": "as JSON or YAML",
		"a: &a [*a]": "nested more than", strings.Repeat(" ", openapi.MaxSize+1): "larger than 32 MiB",
	} {
		_, err := openapi.Read([]byte(text), "")
		assert.ErrorContains(t, err, cause)
	}
	d, err := openapi.Read([]byte("\ufeffopenapi: 3.1.0\r\nservers: [{url: /v2}]\r\npaths: {/a: {get: {}}}\r\n"), "")
	require.NoError(t, err)
	_, err = d.Import(openapi.Choice{})
	assert.ErrorContains(t, err, "give a base URL")
}

func TestAnyNamesAndTextSurviveTheImport(t *testing.T) {
	odd := rapid.OneOf(rapid.StringMatching(`[a-c$.*#@|:'"\\{}\[\] ä<-]{1,8}`), rapid.SampledFrom([]string{"<<", "null", "no", "1.10", "0x1F", "~", "{{ $env.KEY }}"}))
	rapid.Check(t, func(t *rapid.T) {
		name, choice := odd.Draw(t, "name"), odd.Draw(t, "choice")
		def, _ := imported(t, fmt.Sprintf(`{"openapi":"3.1.0","paths":{"/a":{"post":{"summary":%[2]q,"parameters":[{"name":%[1]q,"in":"query"}],
			"requestBody":{"content":{"application/json":{"schema":{"properties":{%[1]q:{"enum":[%[2]q]}}}}}}}}}}`, name, choice), openapi.Choice{BaseURL: "https://example.com"})
		s, err := schema.Compile(def.Actions[0].Schema())
		require.NoError(t, err)
		require.NoError(t, s.Validate(fmt.Appendf(nil, `{%q:1,%q:%q}`, name, name+"_body", choice)))
		require.Empty(t, def.Actions[0].Unplaced())
		require.Empty(t, def.Actions[0].EnvNames())
	})
}

func TestTypesThatAllLeadToEachOtherGiveASchemaOfBoundedSize(t *testing.T) {
	var schemas []string
	for i := range 5000 {
		schemas = append(schemas, fmt.Sprintf(`"T%d":{"properties":{"a":{"$ref":"#/c/T%d"},"b":{"$ref":"#/c/T%d"}}}`, i, (2*i+1)%5000, (2*i+2)%5000))
	}
	def, warnings := imported(t, `{"openapi":"3.1.0","paths":{"/a":{"post":{"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/c/T0"}}}}}}},"c":{`+
		strings.Join(schemas, ",")+`}}`, openapi.Choice{BaseURL: "https://example.com"})
	assert.Less(t, len(def.Actions[0].Schema()), 100<<10)
	assert.Contains(t, warnings[0], "very large")
}

// thousand describes 1,000 operations, each with parameters and a body of a type that holds itself.
func thousand() string {
	var paths, schemas, properties strings.Builder
	for i := range 10 {
		fmt.Fprintf(&properties, "        field%d: {type: string, nullable: true, description: One of the values that the thing has.}\n", i)
	}
	for i := range 1000 {
		fmt.Fprintf(&paths, `  /things%d/{id}:
    put:
      operationId: putThing%[1]d
      parameters: [{name: id, in: path}, {name: notify, in: query, schema: {type: boolean}}]
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Thing%[1]d'}}}}
`, i)
		fmt.Fprintf(&schemas, "    Thing%d:\n      properties:\n        parent: {$ref: '#/components/schemas/Thing%[1]d'}\n%s", i, &properties)
	}
	return head + "paths:\n" + paths.String() + "components:\n  schemas:\n" + schemas.String()
}

func TestAThousandOperationsMakeAConnectorThatCanBeSaved(t *testing.T) {
	def, warnings := imported(t, thousand(), openapi.Choice{})
	assert.Len(t, def.Actions, 1000)
	assert.Empty(t, warnings)
}

// BenchmarkImportAThousandOperations includes the checks of saving.
func BenchmarkImportAThousandOperations(b *testing.B) {
	description := thousand()
	for b.Loop() {
		imported(b, description, openapi.Choice{})
	}
}
