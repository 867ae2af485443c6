package app

import (
	"context"
	"slices"

	"errand/internal/builtins"
	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/spec"
)

// UpdateBuiltIns stores the standard built-in definitions, and brings those that nobody has edited
// up to this release. It is for a server's start, which a failure must not prevent, so that is logged.
func (a *App) UpdateBuiltIns(ctx context.Context) {
	if err := a.updateBuiltIns(ctx); err != nil {
		a.Log.Error("could not update the built-in agents", "error", err)
	}
}

func (a *App) updateBuiltIns(ctx context.Context) error {
	if due, err := a.Catalog.Due(ctx, builtins.Release()); !due {
		return err
	}
	installed, err := a.Catalog.BuiltInNames(ctx)
	if err != nil {
		return err
	}
	var sets [][]spec.Definition
	for _, set := range builtins.All() {
		if set.Sort != builtins.Standard && (set.Sort != builtins.Optional || !slices.Contains(installed, set.Name)) {
			continue
		}
		docs, err := set.Parse()
		if err != nil {
			return err
		}
		docs = slices.DeleteFunc(docs, func(doc spec.Doc) bool { return !doc.Shipped })
		// Only an optional set refers to what is the workspace's own, such as a connector's actions.
		if set.Sort == builtins.Optional {
			var lookupErr error
			if err := spec.Check(docs, a.catalogue(ctx, &lookupErr, nil)); lookupErr != nil {
				return lookupErr
			} else if err != nil {
				a.Log.Warn("a built-in agent stays as it is, since this release's does not fit the workspace", "name", set.Name, "error", err)
				continue
			}
		}
		defs := make([]spec.Definition, len(docs))
		for i, doc := range docs {
			defs[i] = doc.Def
		}
		sets = append(sets, defs)
	}
	admin, err := a.People.User(ctx, Admin)
	if err != nil {
		return err
	}
	return a.Catalog.Ship(ctx, builtins.Release(), sets, admin, func(tx *db.Tx, old, now spec.Definition) error {
		return a.follow(ctx, tx, admin, old, now)
	})
}

// ResetBuiltIn makes a built-in definition's next version the one that this release ships.
func (a *App) ResetBuiltIn(ctx context.Context, user *principal.User, kind spec.Kind, name string) (*Applied, error) {
	entry, err := a.Catalog.GetFor(ctx, user, kind, name)
	switch {
	case err != nil:
		return nil, err
	case !user.IsAdmin():
		return nil, fault.Forbidden("only an administrator can reset a built-in %s", kind)
	case entry.BuiltIn == "":
		return nil, fault.Conflict("%s %q is not built in, so there is nothing to reset it to; restore one of its versions instead", kind, name)
	}
	for _, set := range builtins.All() {
		docs, err := set.Parse()
		if err != nil {
			return nil, err
		}
		for _, doc := range docs {
			if head := doc.Def.Head(); doc.Shipped && head.Kind == kind && head.Name == name {
				doc.BasedOn = &entry.Version
				return a.saveParsed(ctx, user, []spec.Doc{doc})
			}
		}
	}
	return nil, fault.Conflict("this release no longer ships %s %q; restore one of its versions instead", kind, name)
}

// saveParsed saves definitions under every rule that holds for a user's own files.
func (a *App) saveParsed(ctx context.Context, user *principal.User, parsed []spec.Doc) (*Applied, error) {
	files := make([]spec.File, len(parsed))
	for i, doc := range parsed {
		text, err := spec.Brief(doc.Def)
		if err != nil {
			return nil, err
		}
		files[i] = spec.File{Name: doc.Def.Head().Name, Data: []byte(text)}
	}
	docs, err := a.LoadFor(ctx, user, files...)
	if err != nil {
		return nil, err
	}
	for i := range docs {
		docs[i].BasedOn, docs[i].Shipped = parsed[i].BasedOn, parsed[i].Shipped
	}
	return a.Save(ctx, docs, user.ID, false)
}
