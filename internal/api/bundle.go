package api

import (
	"context"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/bundle"
	"errand/internal/fault"
	"errand/internal/intake"
	"errand/internal/spec"
)

const (
	fileSchemaPath = prefix + "/schema.json"
	// importReadTime lets the largest archive come over a slow line.
	importReadTime = 5 * time.Minute
)

func (s *server) addBundles() {
	exporting := func(id, path, summary string) huma.Operation {
		op := definitionsArea.operation(id, http.MethodGet, path, summary)
		op.Errors = []int{http.StatusNotFound, http.StatusConflict}
		op.Responses = map[string]*huma.Response{"200": {
			Description: "A zip. Its comment says what was left out, as does, in brief and percent-encoded, the header Errand-Warning.",
			Content:     map[string]*huma.MediaType{"application/zip": {Schema: &huma.Schema{Type: "string", Format: "binary"}}},
		}}
		return op
	}
	for _, kind := range []spec.Kind{spec.KindAgent, spec.KindWorkflow} {
		route(s, exporting("export-"+string(kind), "/"+kind.Plural()+"/{name}/export", "Export it with all that it refers to"),
			func(ctx context.Context, in *ByName) (*huma.StreamResponse, error) {
				export, err := s.Export(ctx, actorOf(ctx).User, bundle.ID{Kind: kind, Name: in.Name})
				return sendExport(in.Name, export, err)
			})
	}
	route(s, exporting("export-workspace", "/export", "Export every definition"), func(ctx context.Context, _ *struct{}) (*huma.StreamResponse, error) {
		export, err := s.ExportAll(ctx, actorOf(ctx).User)
		return sendExport("workspace", export, err)
	})
	importing := definitionsArea.operation("import", http.MethodPost, "/import", "Import an export, all or nothing")
	importing.MaxBodyBytes, importing.BodyReadTimeout = bundle.MaxSize, importReadTime
	route(s, importing, s.importArchive)

	// Editors fetch it without a token, and it says nothing of this server.
	s.handlePublic("GET "+fileSchemaPath, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/schema+json")
		_, _ = w.Write(spec.FileSchema()) // The client may have gone.
	})
}

func sendExport(name string, export *bundle.Export, err error) (*huma.StreamResponse, error) {
	if err != nil {
		return nil, err
	}
	archive, err := export.Zip()
	return &huma.StreamResponse{Body: func(out huma.Context) {
		out.SetHeader("Content-Type", "application/zip")
		out.SetHeader("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + ".zip"}))
		out.SetHeader("Cache-Control", "no-store")
		const inBrief = 3
		if warnings := export.Warnings; warnings != nil {
			out.SetHeader("Errand-Warning", url.PathEscape(strings.Join(warnings[:min(len(warnings), inBrief)], "\n")))
		}
		_, _ = out.BodyWriter().Write(archive) // The client may have gone.
	}}, err
}

type importArchiveInput struct {
	DryRun     bool     `query:"dry_run" doc:"Report the plan, and save nothing."`
	Overwrite  bool     `query:"overwrite" doc:"Replace the definitions that are here and differ."`
	Trust      bool     `query:"trust" doc:"Let it have all that the plan lists under reach."`
	Connection []string `query:"connection,explode" doc:"FROM=TO, each a connection or CONNECTION/MODEL. An empty TO is the default model."`
	Mailbox    []string `query:"mailbox,explode" doc:"FROM=TO. An empty TO is the default mailbox."`
	RunAs      []string `query:"run_as,explode" doc:"FROM=TO, each an email address. An empty TO is the caller."`
	RawBody    []byte   `contentType:"application/zip"`
}

func (s *server) importArchive(ctx context.Context, in *importArchiveInput) (*body[*bundle.ImportPlan], error) {
	o := bundle.Options{DryRun: in.DryRun, Overwrite: in.Overwrite, Trust: in.Trust, Map: map[string]map[string]string{}}
	for sort, pairs := range map[string][]string{bundle.SortConnection: in.Connection, bundle.SortMailbox: in.Mailbox, bundle.SortRunAs: in.RunAs} {
		o.Map[sort] = map[string]string{}
		for _, pair := range pairs {
			from, to, ok := strings.Cut(pair, "=")
			if !ok {
				return nil, fault.Invalid("the %s mapping %.100q is not written as FROM=TO", sort, pair)
			}
			o.Map[sort][strings.TrimSpace(from)] = strings.TrimSpace(to)
		}
	}
	ctx = s.withIntake(ctx)
	defer intake.Release(ctx)
	if err := intake.Hold(ctx, bundle.UnpackedSize(in.RawBody)); err != nil {
		return nil, err
	}
	return respond(s.Import(ctx, actorOf(ctx).User, in.RawBody, o))
}
