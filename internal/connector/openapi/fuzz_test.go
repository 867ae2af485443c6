package openapi_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"errand/internal/connector/openapi"
	"errand/internal/spec"
)

// Whatever is imported can be saved.
func FuzzImport(f *testing.F) {
	f.Add(`{"openapi":"3.1.0","info":{"title":"Shop"},"servers":[{"url":"https://{r}.example.com","variables":{"r":{"default":"eu"}}}],
"paths":{"/o/{id}":{"put":{"operationId":"put","parameters":[{"name":"id","in":"path"},{"name":"q","in":"query","explode":false,"schema":{"type":"array"}}],
"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/O"}}}}}}},
"components":{"schemas":{"O":{"type":"object","required":["n"],"properties":{"n":{"type":"integer","minimum":1,"nullable":true},"o":{"$ref":"#/components/schemas/O"}}}}}}`)
	f.Add(`openapi: 3.0.3
info: {title: T}
servers: [{url: "https://example.com/v1"}]
security: [{k: []}]
components: {securitySchemes: {k: {type: apiKey, in: header, name: X-Key}}}
paths:
  /a: {get: {summary: Lists, parameters: [{name: X-A, in: header, required: true, schema: {enum: [a], pattern: "^a", default: a}}]}}
`)
	f.Add(`{openapi: 3.0.3, servers: [{url: "https://example.com"}], security: [{k: []}], components: {securitySchemes: {k: {type: apiKey, in: header}}}, paths: {/a: {get: {}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		description, err := openapi.Read([]byte(text), "")
		if err != nil {
			return
		}
		out, err := description.Import(openapi.Choice{})
		if err != nil {
			return
		}
		_, err = spec.Load(spec.Catalogue{}, spec.File{Name: "connector", Data: []byte(out.Definition)}, spec.File{Name: "secret", Data: []byte(out.Secret)})
		require.NoError(t, err, out.Definition)
	})
}
