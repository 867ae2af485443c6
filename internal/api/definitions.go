package api

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/app"
	"errand/internal/catalog"
	"errand/internal/principal"
	"errand/internal/spec"
)

const (
	maxApplyBody = 32 << 20
	// specSchemas starts the names of definitions' types in the API's description.
	specSchemas = "Spec"
)

func (s *server) addDefinitions() {
	apply := definitionsArea.operation("apply", http.MethodPost, "/apply", "Save the definitions in some files, all or none")
	apply.MaxBodyBytes = maxApplyBody
	route(s, apply, s.apply)
	route(s, definitionsArea.operation("list-models", http.MethodGet, "/connections/{name}/models", "List a connection's models"), s.listModels)
	route(s, definitionsArea.operation("get-schema", http.MethodGet, "/schemas/{name}", "Get the JSON Schema of a kind of definition"), s.getSchema)

	for _, kind := range spec.Kinds() {
		d, one, all := definitions{s, kind}, string(kind), kind.Plural()
		readers, writers := definitionsArea, definitionsArea.as(kind.SavedBy())
		if kind.Runs() {
			readers = readers.as(principal.Member)
		}
		route(s, readers.operation("list-"+all, http.MethodGet, "/"+all, "List "+all+" by name"), d.list)
		route(s, readers.operation("get-"+one, http.MethodGet, "/"+all+"/{name}", "Get the current version"), d.get)
		route(s, definitionsArea.operation("list-"+one+"-versions", http.MethodGet, "/"+all+"/{name}/versions", "List versions, newest first"), d.versions)
		route(s, writers.operation("delete-"+one, http.MethodDelete, "/"+all+"/{name}", "Delete, keeping its versions and runs"), d.delete)
		put := writers.operation("put-"+one, http.MethodPut, "/"+all+"/{name}", "Save one definition, in YAML or JSON")
		put.MaxBodyBytes = maxApplyBody
		route(s, put, d.put)
		s.api.OpenAPI().Paths[put.Path].Put.RequestBody.Content["application/json"] = &huma.MediaType{
			Schema: &huma.Schema{Ref: "#/components/schemas/" + specSchemas + kind.TypeName()},
		}
	}
}

// File is a file of definitions.
type File struct {
	Name    string            `json:"name" doc:"Mistakes are reported under this name, and relative knowledge files are found beside it."`
	Content []byte            `json:"content" doc:"YAML or JSON."`
	Beside  map[string][]byte `json:"beside,omitempty" doc:"For NAME.yaml, the prompts and knowledge in NAME.files/, by their paths from the file's directory."`
}

// Apply is the body that saves definitions.
type Apply struct {
	Files   []File `json:"files" minItems:"1" nullable:"false"`
	DryRun  bool   `json:"dry_run,omitempty" doc:"Check and report, but save nothing."`
	Diff    bool   `json:"diff,omitempty" doc:"Add a diff of each definition that is updated."`
	OnlyNew bool   `json:"only_new,omitempty" doc:"Replace nothing: if one of the names is taken, the answer is 409."`
}

func (s *server) apply(ctx context.Context, in *body[Apply]) (*body[*app.Applied], error) {
	files := make([]spec.File, len(in.Body.Files))
	for i, f := range in.Body.Files {
		files[i] = spec.File{Name: f.Name, Data: f.Content, Beside: f.Beside}
	}
	docs, err := s.LoadFor(ctx, actorOf(ctx).User, files...)
	if err != nil {
		return nil, err
	}
	if in.Body.OnlyNew {
		for i := range docs {
			docs[i].BasedOn = new(int64(0))
		}
	}
	applied, err := s.Apply(ctx, docs, actorOf(ctx).User.ID, in.Body.DryRun)
	if err == nil && in.Body.Diff {
		applied.Diffs, err = s.Diffs(ctx, docs, applied.Changes)
	}
	return s.withWebhooks(ctx, applied, err)
}

// ByName is the path of a definition.
type ByName struct {
	Name string `path:"name"`
}

// Model is one of a connection's models.
type Model struct {
	ID string `json:"id"`
}

func (s *server) listModels(ctx context.Context, in *ByName) (*body[Page[Model]], error) {
	def, err := s.Connections.Current(ctx, in.Name)
	if err != nil {
		return nil, err
	}
	ids, err := s.Connections.List(ctx, def)
	page := Page[Model]{Items: make([]Model, len(ids))}
	for i, id := range ids {
		page.Items[i].ID = id
	}
	return respond(page, err)
}

type schemaInput struct {
	ByName
	Stored bool `query:"stored" doc:"Leave out the short forms, as the API does when it returns a definition."`
}

func (s *server) getSchema(_ context.Context, in *schemaInput) (*body[json.RawMessage], error) {
	schemaOf := spec.Schema
	if in.Stored {
		schemaOf = spec.StoredSchema
	}
	schema := schemaOf(spec.Kind(in.Name))
	if schema == nil {
		return nil, huma.Error404NotFound(fmt.Sprintf("The kinds of definition are %v.", spec.Kinds()))
	}
	return respond[json.RawMessage](json.Marshal(schema))
}

// definitions serves one kind.
type definitions struct {
	*server
	kind spec.Kind
}

type listDefinitionsInput struct {
	Paging
	BuiltIn bool `query:"built_in" doc:"Include the built-in ones that nobody has edited."`
}

func (d definitions) list(ctx context.Context, in *listDefinitionsInput) (*body[Page[*catalog.Entry]], error) {
	list := d.Catalog.ListFor
	if in.BuiltIn {
		list = d.Catalog.ListWithBuiltIns
	}
	return paged(in.Paging, func(e *catalog.Entry) string { return e.Name },
		func(limit int) ([]*catalog.Entry, error) {
			return list(ctx, actorOf(ctx).User, d.kind, in.Cursor, limit)
		})
}

func (d definitions) get(ctx context.Context, in *ByName) (*body[*catalog.Entry], error) {
	return respond(d.Catalog.GetFor(ctx, actorOf(ctx).User, d.kind, in.Name))
}

type versionsInput struct {
	ByName
	Paging
}

func (d definitions) versions(ctx context.Context, in *versionsInput) (*body[Page[*catalog.Entry]], error) {
	before, err := in.number(math.MaxInt32)
	if err != nil {
		return nil, err
	}
	return paged(in.Paging, func(e *catalog.Entry) string { return strconv.FormatInt(e.Version, 10) },
		func(limit int) ([]*catalog.Entry, error) {
			versions, err := d.Catalog.VersionsFor(ctx, actorOf(ctx).User, d.kind, in.Name, before, limit)
			if err == nil && len(versions) == 0 && in.Cursor == "" {
				err = fmt.Errorf("%s %q %w", d.kind, in.Name, catalog.ErrNotFound)
			}
			return versions, err
		})
}

func (d definitions) delete(ctx context.Context, in *ByName) (*struct{}, error) {
	return nil, d.Delete(ctx, d.kind, in.Name, actorOf(ctx).User)
}

type putInput struct {
	ByName
	DryRun  bool   `query:"dry_run" doc:"Check and report, but save nothing."`
	BasedOn int64  `query:"based_on" minimum:"-1" default:"-1" doc:"The version that was edited, or 0 for a new definition. If there is a later one, the answer is 409."`
	RawBody []byte `contentType:"application/yaml"`
}

func (d definitions) put(ctx context.Context, in *putInput) (*body[*app.Applied], error) {
	docs, err := d.LoadFor(ctx, actorOf(ctx).User, spec.File{Name: "body", Data: in.RawBody})
	if err != nil {
		return nil, err
	}
	if len(docs) != 1 || docs[0].Def.Head().Kind != d.kind || docs[0].Def.Head().Name != in.Name {
		return nil, huma.Error422UnprocessableEntity(fmt.Sprintf(
			"The body must be one definition, with kind %s and name %q. To save several, use %s/apply.", d.kind, in.Name, prefix))
	}
	if in.BasedOn >= 0 {
		docs[0].BasedOn = &in.BasedOn
	}
	applied, err := d.Apply(ctx, docs, actorOf(ctx).User.ID, in.DryRun)
	return d.withWebhooks(ctx, applied, err)
}
