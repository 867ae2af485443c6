package app

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"path/filepath"

	"errand/internal/bundle"
	"errand/internal/knowledge"
	"errand/internal/principal"
	"errand/internal/spec"
)

// knowledgeReader reads the server's files for an administrator alone, and never Errand's own keys and data.
func (a *App) knowledgeReader(ctx context.Context, user *principal.User) bundle.KnowledgeReader {
	return func(source string, room int) (bundle.Files, error) {
		if !user.IsAdmin() {
			return nil, errors.New("only administrators may read the server's files")
		}
		data, err := filepath.Abs(a.Dir.Path(""))
		if err == nil {
			data, err = filepath.EvalSymlinks(data)
		}
		if err == nil {
			source, err = a.shelf.Locate(ctx, source)
		}
		if err != nil {
			return nil, err
		}
		return bundle.ReadKnowledge(source, room, func(path string) error {
			if below(data, path) && !below(filepath.Join(data, knowledge.ShelfDir), path) {
				return errors.New("it is in Errand's data directory")
			}
			return nil
		})
	}
}

func below(dir, path string) bool {
	rest, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rest)
}

// carryKnowledge points each source that came with a definition at its place on the server, and returns
// those places. One that old, the saved version or nil, has with the same content stays where it is.
func (a *App) carryKnowledge(ctx context.Context, user *principal.User, doc *spec.Doc, old spec.Definition) (places []string) {
	if !user.IsAdmin() {
		return nil
	}
sources:
	for _, source := range spec.Sources(doc.Def) {
		files := bundle.Carried(*doc, source.File)
		if len(files) == 0 {
			continue
		}
		home, place := bundle.Place(a.shelf.Dir(), files)
		for _, was := range spec.Sources(old) {
			if spec.BesideKey(filepath.Base(was.File)) != filepath.Base(place) {
				continue
			}
			if there, err := a.knowledgeReader(ctx, user)(was.File, files.Size()); err == nil && maps.EqualFunc(files, there, bytes.Equal) {
				source.File, places = was.File, append(places, was.File)
				continue sources
			}
		}
		if source.File, places = place, append(places, place); doc.Carried == nil {
			doc.Carried = map[string][]byte{}
		}
		for name, data := range files {
			doc.Carried[filepath.Join(home, name)] = data
		}
	}
	return places
}

// storeKnowledge stores the files that came with definitions. A path is made from the content, so
// no saved definition sees a change.
func (a *App) storeKnowledge(ctx context.Context, docs []spec.Doc) error {
	files := map[string][]byte{}
	for _, doc := range docs {
		maps.Copy(files, doc.Carried)
	}
	return a.shelf.Put(ctx, files)
}
