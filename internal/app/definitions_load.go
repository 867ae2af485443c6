package app

import (
	"context"
	"errors"
	"path/filepath"

	"errand/internal/bundle"
	"errand/internal/catalog"
	"errand/internal/connection"
	"errand/internal/egress"
	"errand/internal/principal"
	"errand/internal/spec"
)

// Load reads definitions and checks them against each other and the catalog.
// Mistakes are reported as [spec.Problems].
func (a *App) Load(ctx context.Context, files ...spec.File) ([]spec.Doc, error) {
	return a.LoadFor(ctx, &principal.User{Role: principal.Admin}, files...)
}

// LoadFor is like Load, but also reports what a user who is no administrator may not save.
func (a *App) LoadFor(ctx context.Context, user *principal.User, files ...spec.File) ([]spec.Doc, error) {
	docs, err := a.checkedFor(ctx, user, func(known spec.Catalogue) ([]spec.Doc, error) { return spec.Load(known, files...) })
	if err != nil {
		return nil, err
	}
	for i, doc := range docs {
		if !doc.Def.Head().Kind.Runs() {
			continue
		}
		var old spec.Definition
		if entry, err := a.existing(ctx, doc.Def.Head()); err != nil {
			return nil, err
		} else if entry != nil {
			old = entry.Def
		}
		bundle.KeepPaused(doc, old)
		a.carryKnowledge(ctx, user, &docs[i], old)
		if err := anchorFiles(doc); err != nil {
			return nil, err
		}
	}
	return docs, nil
}

// checkedFor has load check definitions against the catalog and a user's rights.
func (a *App) checkedFor(ctx context.Context, user *principal.User, load func(spec.Catalogue) ([]spec.Doc, error)) ([]spec.Doc, error) {
	var lookupErr error
	known := a.catalogue(ctx, &lookupErr, nil)
	if !user.IsAdmin() {
		secrets, err := a.vault.Get(ctx)
		if err != nil {
			return nil, err
		}
		known.Builder = &spec.Builder{
			User:   user,
			MayUse: func(name string) bool { return secrets.UsableBy(name, user) },
			MayRun: func(kind spec.Kind, name string) bool {
				_, err := a.Catalog.GetFor(ctx, user, kind, name)
				return err == nil
			},
			MayBind: func(name string) bool {
				c, err := a.Connectors.Get(ctx, name)
				return err == nil && c.BindableBy(user)
			},
			Private: private,
		}
	}
	docs, err := load(known)
	if lookupErr != nil {
		return nil, lookupErr
	}
	for _, doc := range docs {
		// This cannot wait for the save: checking a connection sends its key.
		if err := catalog.CheckRole(doc.Def.Head().Kind, user); err != nil {
			return nil, err
		}
	}
	return docs, err
}

// anchorFiles makes an agent's knowledge paths absolute, so that they do not
// depend on where the server is started later.
func anchorFiles(doc spec.Doc) (err error) {
	for _, source := range spec.Sources(doc.Def) {
		if file := &source.File; err == nil && *file != "" && !filepath.IsAbs(*file) {
			*file, err = filepath.Abs(filepath.Join(filepath.Dir(doc.File), *file))
		}
	}
	return err
}

func private(address string) bool {
	allow, err := egress.ParseAllowlist([]string{address})
	return err == nil && allow.Private()
}

// catalogue describes what exists, apart from without. A failure to find out is
// put in lookupErr.
func (a *App) catalogue(ctx context.Context, lookupErr *error, without *spec.Header) spec.Catalogue {
	return spec.Catalogue{
		Tools:     a.Agents.ToolNames(),
		Arguments: a.Agents.Arguments,
		Providers: connection.Providers(),
		Saved: func(kind spec.Kind, name string) spec.Definition {
			// Exists reports a failure to read it.
			if entry, err := a.Catalog.Get(ctx, kind, name); err == nil {
				return entry.Def
			}
			return nil
		},
		Exists: func(kind spec.Kind, name string) bool {
			if kind == spec.KindConnection && a.Connections.Implied(name) != nil {
				return true
			}
			if without != nil && without.Kind == kind && without.Name == name {
				return false
			}
			_, err := a.Catalog.Get(ctx, kind, name)
			if err != nil && !errors.Is(err, catalog.ErrNotFound) {
				*lookupErr = err
			}
			return err == nil
		},
		CheckAllowlist: func(entries []string) error {
			_, err := egress.ParseAllowlist(entries)
			return err
		},
	}
}

// existing returns nil if there is no such definition.
func (a *App) existing(ctx context.Context, head *spec.Header) (*catalog.Entry, error) {
	entry, err := a.Catalog.Get(ctx, head.Kind, head.Name)
	if errors.Is(err, catalog.ErrNotFound) {
		return nil, nil
	}
	return entry, err
}
