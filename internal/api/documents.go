package api

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/db"
	"errand/internal/document"
	"errand/internal/principal"
)

var documentsArea = area{name: "documents", role: principal.Member}

// anyPath matches slashes too. The API's description has to call it {path}.
const anyPath = "/documents/{path...}"

func (s *server) addDocuments() {
	put := documentsArea.operation("put-document", http.MethodPut, anyPath, "Store a file, making its folders")
	put.RequestBody = &huma.RequestBody{Description: "The file's bytes, whatever the Content-Type.", Content: anyBytes()}
	route(s, put, s.putDocument)
	route(s, downloading(documentsArea.operation("get-document", http.MethodGet, anyPath, "Download a file, read its text, or list a folder")), s.getDocument)
	route(s, documentsArea.operation("list-documents", http.MethodGet, "/documents", "List a folder, by default your top one and what is shared with you"),
		func(ctx context.Context, in *listDocumentsInput) (*body[Page[document.Listed]], error) {
			return s.listFolder(ctx, in.Folder, in.Paging)
		})
	route(s, documentsArea.operation("delete-document", http.MethodDelete, anyPath, "Put a file or a folder in the trash"), s.deleteDocument)
	paths := s.api.OpenAPI().Paths
	paths[prefix+"/documents/{path}"] = paths[prefix+anyPath]
	delete(paths, prefix+anyPath)
	s.addFiles()
	s.addFileAccess()
}

type listDocumentsInput struct {
	Folder string `query:"folder" doc:"A folder's path or id."`
	Paging
}

// ByPath is the input of a route that takes a document's path.
type ByPath struct {
	Path string `path:"path" doc:"Such as Reports/2026.pdf, or ~billing@example.com/Reports/2026.pdf in someone else's documents."`
}

type putDocumentInput struct {
	ByPath
	IfExists    document.Existing `query:"if_exists" enum:"new_version,refuse,free_name" default:"new_version"`
	IfMatch     string            `header:"If-Match" doc:"Write only if the file still has this ETag."`
	IfNoneMatch string            `header:"If-None-Match" enum:"*" doc:"Write only if there is no such file."`

	Uploading
}

func (in *putDocumentInput) options() document.PutOptions {
	o := document.PutOptions{Existing: in.IfExists}
	if in.IfNoneMatch != "" {
		o.Existing = document.Refuse
	}
	if in.IfMatch != "" {
		for tag := range strings.SplitSeq(in.IfMatch, ",") {
			o.IfMatch = append(o.IfMatch, strings.Trim(tag, ` "`))
		}
	}
	return o
}

type putDocumentOutput struct {
	Status int
	ETag   string `header:"ETag"`
	Body   document.Info
}

func (s *server) putDocument(ctx context.Context, in *putDocumentInput) (*putDocumentOutput, error) {
	info, err := s.store(ctx, in)
	if errors.Is(err, document.ErrChanged) || errors.Is(err, document.ErrExists) && in.IfNoneMatch != "" {
		return nil, huma.Error412PreconditionFailed(err.Error())
	}
	out := &putDocumentOutput{http.StatusOK, etag(info), info}
	if info.Version == 1 {
		out.Status = http.StatusCreated
	}
	return out, err
}

func (s *server) store(ctx context.Context, in *putDocumentInput) (info document.Info, err error) {
	actor, o := actorOf(ctx), in.options()
	switch {
	case in.upload.ContentLength > document.MaxSize:
		return info, document.ErrTooLarge
	case strings.HasSuffix(in.Path, "/"):
		return info, huma.Error422UnprocessableEntity("The path ends in a slash. Add the file's name to it.")
	case strings.HasPrefix(in.upload.Header.Get("Content-Type"), "multipart/form-data"), in.upload.Header.Get("Content-Encoding") != "",
		in.upload.Header.Get("Content-Range") != "":
		return info, huma.Error400BadRequest("Send the whole file as the body, with no form, compression or range. With curl, use -T FILE.")
	}
	if err := s.Documents.CheckPut(ctx, actor, in.Path, o); err != nil {
		return info, err
	}
	content, err := s.Documents.Stage(ctx, in.upload)
	if err != nil {
		return info, err
	}
	err = s.DB.Write(ctx, func(tx *db.Tx) (err error) {
		info, err = s.Documents.Put(ctx, tx, actor, in.Path, content, o)
		return err
	})
	return info, err
}

// Rendering picks what is sent of a file.
type Rendering struct {
	As string `query:"as" enum:"text,info" doc:"text gives the file's text, which takes only the permission view. info describes it."`
}

type getDocumentInput struct {
	ByPath
	Rendering
	Paging
}

func (s *server) getDocument(ctx context.Context, in *getDocumentInput) (*huma.StreamResponse, error) {
	actor := actorOf(ctx)
	info, err := s.Documents.Stat(ctx, actor, in.Path)
	switch {
	case err != nil:
		return nil, err
	case in.As == "info":
		return s.asJSON(info), nil
	case in.As == "text":
		info, text, err := s.Documents.Text(ctx, actor, in.Path)
		return sendText(info, text), err
	case !info.IsFolder():
		return sendFile(s.Documents.Open(ctx, actor, in.Path))
	}
	page, err := s.listFolder(ctx, in.Path, in.Paging)
	if err != nil {
		return nil, err
	}
	return s.asJSON(page.Body), nil
}

func (s *server) listFolder(ctx context.Context, ref string, p Paging) (*body[Page[document.Listed]], error) {
	return paged(p, cursorOfListed, func(limit int) ([]document.Listed, error) {
		return s.Documents.List(ctx, actorOf(ctx), ref, p.Cursor, limit)
	})
}

func cursorOfListed(l document.Listed) string { return l.Cursor }

func (s *server) deleteDocument(ctx context.Context, in *ByPath) (*struct{}, error) {
	// By its id, so that a star in the path is no pattern.
	info, err := s.Documents.Stat(ctx, actorOf(ctx), in.Path)
	if err != nil {
		return nil, err
	}
	return s.deleteFile(ctx, &ByFile{info.ID})
}
