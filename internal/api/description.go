package api

import (
	"encoding/json"
	"maps"
	"net/http"
	"reflect"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/app"
	"errand/internal/event"
	"errand/internal/spec"
)

// Describe returns the OpenAPI description, which needs no running server.
func Describe(version string) ([]byte, error) { return asJSON(described(version)) }

func asJSON(description *huma.OpenAPI) ([]byte, error) { return json.Marshal(description) }

// described adds the schemas that no request is checked against. A server does without their megabytes.
func described(version string) *huma.OpenAPI {
	s := newServer(&app.App{}, Config{Version: version})
	s.describeEvents()
	for name, schema := range spec.StoredSchemas("#/components/schemas/" + specSchemas) {
		s.api.OpenAPI().Components.Schemas.Map()[specSchemas+name] = &huma.Schema{Extensions: map[string]any{"allOf": []any{schema}}}
	}
	return s.api.OpenAPI()
}

// addDescription serves the description in OpenAPI 3.1 and 3.0, each written when it is first asked for.
func (s *server) addDescription() {
	for _, form := range []struct {
		suffix, syntax string
		write          func(*huma.OpenAPI) ([]byte, error)
	}{
		{".json", "json", asJSON},
		{".yaml", "yaml", (*huma.OpenAPI).YAML},
		{"-3.0.json", "json", (*huma.OpenAPI).Downgrade},
		{"-3.0.yaml", "yaml", (*huma.OpenAPI).DowngradeYAML},
	} {
		written := sync.OnceValues(func() ([]byte, error) { return form.write(described(s.config.Version)) })
		s.mux.HandleFunc("GET "+openAPIPath+form.suffix, func(w http.ResponseWriter, _ *http.Request) {
			text, err := written()
			if err != nil {
				writeFailure(w, s.problem("describe", err))
				return
			}
			w.Header().Set("Content-Type", "application/openapi+"+form.syntax)
			_, _ = w.Write(text) // The client may have gone.
		})
	}
}

// describeEvents tells, in the API's description, which data goes with each type of event.
func (s *server) describeEvents() {
	// Their names get a prefix, since some are those of other types.
	own := huma.NewMapRegistry("#/components/schemas/", func(t reflect.Type, hint string) string { return "Event" + huma.DefaultSchemaNamer(t, hint) })
	var variants []*huma.Schema
	for _, data := range event.All() {
		erasable := &huma.Schema{OneOf: []*huma.Schema{own.Schema(reflect.TypeOf(data), true, ""), {Type: "null"}}}
		variants = append(variants, &huma.Schema{
			Type: huma.TypeObject, Required: []string{"type", "data"},
			Properties: map[string]*huma.Schema{"type": {Type: huma.TypeString, Enum: []any{data.Type()}}, "data": erasable},
		})
	}
	for _, neverShown := range []string{"Policy", "Confinement", "Review", "Native", "Sent", "Frame", "Editor", "EditorSelection"} {
		delete(own.Map(), "Event"+neverShown)
	}
	all := s.api.OpenAPI().Components.Schemas.Map()
	maps.Copy(all, own.Map())
	all["Event"].OneOf, all["Streamed"].OneOf = variants, variants
}
