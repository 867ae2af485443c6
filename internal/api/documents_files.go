package api

import (
	"context"
	"math"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/change"
	"errand/internal/db"
	"errand/internal/document"
)

func (s *server) addFiles() {
	op := documentsArea.operation
	route(s, op("search-files", http.MethodGet, "/files", "Search documents"), s.searchFiles)
	route(s, answers(http.StatusCreated, op("create-folder", http.MethodPost, "/files/folders", "Make a folder")), s.createFolder)
	route(s, op("get-file", http.MethodGet, "/files/{id}", "Describe a file or a folder"), s.getFile)
	route(s, downloading(op("get-file-content", http.MethodGet, "/files/{id}/content", "Download a file, read its text, or list a folder")), s.getFileContent)
	route(s, op("list-file-folders", http.MethodGet, "/files/{id}/folders", "List the folders above a file or a folder, outermost first"), s.listFileFolders)
	route(s, drawing(op("draw-file-page", http.MethodGet, "/files/{id}/pages/{page}", "Draw a page of a PDF")), s.drawFilePage)
	route(s, op("move-file", http.MethodPatch, "/files/{id}", "Move or rename a file or a folder"), s.moveFile)
	route(s, answers(http.StatusCreated, op("copy-file", http.MethodPost, "/files/{id}/copy", "Copy a file or a folder")), s.copyFile)
	route(s, op("delete-file", http.MethodDelete, "/files/{id}", "Put a file or a folder in the trash"), s.deleteFile)
	route(s, op("list-file-history", http.MethodGet, "/files/{id}/history", "List what happened to a file or a folder"), s.listFileHistory)
	route(s, op("list-file-versions", http.MethodGet, "/files/{id}/versions", "List a file's versions"), s.listFileVersions)
	route(s, downloading(op("get-file-version", http.MethodGet, "/files/{id}/versions/{version}", "Download a version")), s.getFileVersion)
	route(s, op("restore-file-version", http.MethodPost, "/files/{id}/versions/{version}/restore", "Make an old version the current one"), s.restoreFileVersion)
}

// ByFile is the input of a route that takes the id of a file or a folder.
type ByFile struct {
	ID string `path:"id" format:"uuid"`
}

type searchFilesInput struct {
	Query  string `query:"q" doc:"Words that must all be in the name or the text."`
	Name   string `query:"name" doc:"Part of the name, or a pattern such as invoice-*.pdf."`
	Type   string `query:"type" doc:"An extension, a media type, or one of word, excel, image, audio, video, text, file and folder."`
	Folder string `query:"folder" doc:"Search only this folder, with all below it."`
	After  string `query:"modified_after" doc:"A date or an RFC 3339 time, inclusive."`
	Before string `query:"modified_before" doc:"Likewise, but exclusive."`
	Paging
}

func (s *server) searchFiles(ctx context.Context, in *searchFilesInput) (_ *body[Page[document.Listed]], err error) {
	f := document.Filter{Text: in.Query, Name: in.Name, Type: in.Type, Folder: in.Folder}
	if f.After, err = document.ParseTime(in.After); err != nil {
		return nil, err
	}
	if f.Before, err = document.ParseTime(in.Before); err != nil {
		return nil, err
	}
	return paged(in.Paging, cursorOfListed, func(limit int) ([]document.Listed, error) {
		return s.Documents.Search(ctx, actorOf(ctx), f, in.Cursor, limit)
	})
}

// NewFolder is the body of a request to make a folder.
type NewFolder struct {
	Path string `json:"path"`
}

func (s *server) createFolder(ctx context.Context, in *struct{ Body NewFolder }) (*body[document.Info], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (document.Info, error) {
		return s.Documents.MakeFolder(ctx, tx, actorOf(ctx), in.Body.Path)
	})
}

func (s *server) getFile(ctx context.Context, in *ByFile) (*body[document.Info], error) {
	return respond(s.Documents.Stat(ctx, actorOf(ctx), in.ID))
}

func (s *server) listFileFolders(ctx context.Context, in *ByFile) (*body[Page[document.Info]], error) {
	folders, err := s.Documents.Above(ctx, actorOf(ctx), in.ID)
	return respond(Page[document.Info]{Items: folders}, err)
}

type fileContentInput struct {
	ByFile
	Rendering
	Paging
}

func (s *server) getFileContent(ctx context.Context, in *fileContentInput) (*huma.StreamResponse, error) {
	return s.getDocument(ctx, &getDocumentInput{ByPath{in.ID}, in.Rendering, in.Paging})
}

// FileDestination is where a document is moved or copied to.
type FileDestination struct {
	Folder   string            `json:"folder,omitempty" doc:"A folder's path or id, / for the top. It is made if it is missing. By default, the one that it is in."`
	Name     string            `json:"name,omitempty" doc:"By default, the name that it has."`
	Existing document.Existing `json:"if_exists,omitempty" enum:"refuse,free_name,new_version" doc:"By default, refuse. new_version is for copies of files."`
}

type fileDestinationInput struct {
	ByFile
	Body FileDestination
}

func onlyFile(batch document.Batch, err error) (document.Info, error) {
	if err != nil {
		return document.Info{}, err
	}
	return batch.Items[0], nil
}

func (s *server) moveFile(ctx context.Context, in *fileDestinationInput) (*body[document.Info], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (document.Info, error) {
		return onlyFile(s.Documents.Move(ctx, tx, actorOf(ctx), []string{in.ID}, document.Destination(in.Body)))
	})
}

func (s *server) copyFile(ctx context.Context, in *fileDestinationInput) (*body[document.Info], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (document.Info, error) {
		return onlyFile(s.Documents.Copy(ctx, tx, actorOf(ctx), []string{in.ID}, document.Destination(in.Body)))
	})
}

func (s *server) deleteFile(ctx context.Context, in *ByFile) (*struct{}, error) {
	return nil, s.DB.Write(ctx, func(tx *db.Tx) error {
		_, err := s.Documents.Delete(ctx, tx, actorOf(ctx), []string{in.ID})
		return err
	})
}

type filePageInput struct {
	ByFile
	Paging
}

// FileChange is something that happened to a file or a folder.
type FileChange struct{ change.Change }

func (s *server) listFileHistory(ctx context.Context, in *filePageInput) (*body[Page[FileChange]], error) {
	return paged(in.Paging, func(c FileChange) string { return c.ID }, func(limit int) (page []FileChange, err error) {
		changes, err := s.Documents.History(ctx, actorOf(ctx), in.ID, in.Cursor, limit)
		for _, c := range changes {
			page = append(page, FileChange{c})
		}
		return page, err
	})
}

func (s *server) listFileVersions(ctx context.Context, in *filePageInput) (*body[Page[document.FileVersion]], error) {
	before, err := in.number(math.MaxInt64)
	if err != nil {
		return nil, err
	}
	cursor := func(v document.FileVersion) string { return strconv.FormatInt(v.Version, 10) }
	return paged(in.Paging, cursor, func(limit int) ([]document.FileVersion, error) {
		return s.Documents.Versions(ctx, actorOf(ctx), in.ID, before, limit)
	})
}

type fileVersionInput struct {
	ByFile
	Version int64 `path:"version"`
}

func (s *server) getFileVersion(ctx context.Context, in *fileVersionInput) (*huma.StreamResponse, error) {
	return sendFile(s.Documents.OpenVersion(ctx, actorOf(ctx), in.ID, in.Version))
}

func (s *server) restoreFileVersion(ctx context.Context, in *fileVersionInput) (*body[document.Info], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (document.Info, error) {
		return s.Documents.RestoreVersion(ctx, tx, actorOf(ctx), in.ID, in.Version)
	})
}
