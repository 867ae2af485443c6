package api

import (
	"context"
	"net/http"

	"errand/internal/connector/openapi"
	"errand/internal/intake"
)

func (s *server) addOpenAPIImport() {
	list := definitionsArea.operation("list-openapi-operations", http.MethodPost, "/openapi-operations", "List the operations of an OpenAPI description")
	convert := definitionsArea.operation("import-openapi", http.MethodPost, "/openapi-import", "Make a connector's definition of some operations, without saving it")
	// In a JSON string, a description grows by its escapes.
	list.MaxBodyBytes, convert.MaxBodyBytes = 2*openapi.MaxSize, 2*openapi.MaxSize
	route(s, list, s.listOpenAPIOperations)
	route(s, convert, s.importOpenAPI)
}

// OpenAPISource is a description, or where to get it.
type OpenAPISource struct {
	Content string `json:"content,omitempty" doc:"An OpenAPI 3.0 or 3.1 description, in JSON or YAML."`
	URL     string `json:"url,omitempty" doc:"Where the server gets it, instead of content. Only administrators may name a private address."`
}

// OpenAPIImport is the body that makes a connector.
type OpenAPIImport struct {
	OpenAPISource
	openapi.Choice
}

func (s *server) listOpenAPIOperations(ctx context.Context, in *body[OpenAPISource]) (*body[*openapi.Description], error) {
	ctx = s.withIntake(ctx) // A description that is fetched counts as a body does.
	defer intake.Release(ctx)
	return respond(s.ReadOpenAPI(ctx, actorOf(ctx), in.Body.Content, in.Body.URL))
}

func (s *server) importOpenAPI(ctx context.Context, in *body[OpenAPIImport]) (*body[*openapi.ImportedConnector], error) {
	ctx = s.withIntake(ctx)
	defer intake.Release(ctx)
	description, err := s.ReadOpenAPI(ctx, actorOf(ctx), in.Body.Content, in.Body.URL)
	if err != nil {
		return nil, err
	}
	return respond(description.Import(in.Body.Choice))
}
