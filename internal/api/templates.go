package api

import (
	"context"
	"encoding/json"
	"mime"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/pdf"
	"errand/internal/pdf/template"
	"errand/internal/spec"
)

func (s *server) addTemplates() {
	answering := func(op huma.Operation, mediaType string) huma.Operation {
		op.Responses = map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{mediaType: {}}}}
		return op
	}
	render := answering(documentsArea.reading().operation("render-pdf", http.MethodPost, "/pdf-templates/{name}/render", "Fill a template, and answer with the PDF"), pdf.MediaType)
	save := documentsArea.operation("generate-pdf", http.MethodPost, "/pdf-templates/{name}/documents", "Fill a template, and save the PDF as a document")
	preview := answering(definitionsArea.reading().operation("preview-template", http.MethodPost, "/pdf-preview", "Fill an unsaved template with its sample"), pdf.MediaType)
	page := drawing(definitionsArea.reading().operation("draw-template-page", http.MethodPost, "/pdf-preview/pages/{page}", "Draw a page of an unsaved template's sample"))
	render.MaxBodyBytes, save.MaxBodyBytes, preview.MaxBodyBytes, page.MaxBodyBytes = template.MaxData, template.MaxData, maxApplyBody, maxApplyBody
	save.DefaultStatus = http.StatusCreated

	route(s, documentsArea.operation("list-pdf-templates", http.MethodGet, "/pdf-templates", "List the built-in and saved templates, with their schemas"), s.listPDFTemplates)
	route(s, answering(definitionsArea.operation("get-built-in-template", http.MethodGet, "/pdf-templates/{name}/source", "Get a built-in template, to copy"), "application/yaml"), s.builtInTemplate)
	route(s, render, s.renderPDF)
	route(s, save, s.generatePDF)
	route(s, preview, s.previewTemplate)
	route(s, page, s.drawTemplatePage)
}

func (s *server) listPDFTemplates(ctx context.Context, in *Paging) (*body[Page[pdf.Usable]], error) {
	return paged(*in, func(t pdf.Usable) string { return t.Name }, func(int) ([]pdf.Usable, error) {
		all, err := s.Templates.List(ctx)
		return slices.DeleteFunc(slices.Clone(all), func(t pdf.Usable) bool { return t.Name <= in.Cursor }), err
	})
}

type yamlOutput struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (s *server) builtInTemplate(_ context.Context, in *ByName) (*yamlOutput, error) {
	source, err := pdf.Source(in.Name)
	return &yamlOutput{"application/yaml", source}, err
}

// PDFData is what fills a template.
type PDFData struct {
	Data json.RawMessage `json:"data" doc:"An object that fits the template's schema."`
}

// PDFOrder is the body that saves a PDF.
type PDFOrder struct {
	PDFData
	Path    string `json:"path" doc:"Where to save it, such as Invoices/INV-42.pdf."`
	Replace bool   `json:"replace,omitempty" doc:"If the path is taken, add a version instead of choosing a free name."`
}

type renderPDFInput struct {
	ByName
	Body PDFData
}

type generatePDFInput struct {
	ByName
	Body PDFOrder
}

type previewTemplateInput struct {
	RawBody []byte `contentType:"application/yaml"`
}

type pdfOutput struct {
	ContentType string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Pages       int    `header:"Errand-Pages"`
	Warning     string `header:"Errand-Warning" doc:"Names the characters that no font has."`
	Body        []byte
}

func (s *server) answerPDF(ctx context.Context, def *spec.Template, data json.RawMessage) (*pdfOutput, error) {
	file, err := s.Templates.Render(ctx, def, data)
	if err != nil {
		return nil, err
	}
	disposition := mime.FormatMediaType("inline", map[string]string{"filename": def.Name + ".pdf"})
	return &pdfOutput{pdf.MediaType, disposition, file.Pages, file.Warning, file.Data}, nil
}

func (s *server) renderPDF(ctx context.Context, in *renderPDFInput) (*pdfOutput, error) {
	def, err := s.Templates.Get(ctx, in.Name)
	if err != nil {
		return nil, err
	}
	return s.answerPDF(ctx, def, in.Body.Data)
}

func (s *server) generatePDF(ctx context.Context, in *generatePDFInput) (*body[pdf.SavedPDF], error) {
	save, err := s.Templates.Prepare(ctx, actorOf(ctx), pdf.Order{Template: in.Name, Data: in.Body.Data, Path: in.Body.Path, Replace: in.Body.Replace})
	if err != nil {
		return nil, err
	}
	return respondAfter(ctx, s, save)
}

func (s *server) previewTemplate(ctx context.Context, in *previewTemplateInput) (*pdfOutput, error) {
	docs, err := s.LoadFor(ctx, actorOf(ctx).User, spec.File{Name: "body", Data: in.RawBody})
	if err != nil {
		return nil, err
	}
	def, ok := docs[0].Def.(*spec.Template)
	if !ok || len(docs) > 1 {
		return nil, huma.Error422UnprocessableEntity("The body must be one definition, with kind template.")
	}
	return s.answerPDF(ctx, def, def.Sample)
}
