package app

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"errand/internal/bundle"
	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/spec"
)

// Export returns an agent or a workflow with its evals and all that they refer to, as far as
// the user may read it. Connections and mailboxes stay, since an import maps them.
func (a *App) Export(ctx context.Context, user *principal.User, root bundle.ID) (*bundle.Export, error) {
	entry, err := a.Catalog.GetFor(ctx, user, root.Kind, root.Name)
	if err != nil {
		return nil, err
	}
	suites, err := a.Catalog.ListFor(ctx, user, spec.KindEval, "", math.MaxInt32)
	if err != nil {
		return nil, err
	}
	var lookupErr error
	known := a.catalogue(ctx, &lookupErr, nil)
	export, defs, seen := &bundle.Export{}, []spec.Definition{entry.Def}, map[bundle.ID]bool{root: true}
	for i := 0; i < len(defs); i++ {
		ids := bundle.References(defs[i], known)
		for _, suite := range suites {
			if kind, name := suite.Def.(*spec.Eval).Target(); bundle.IDOf(defs[i]) == (bundle.ID{Kind: kind, Name: name}) {
				ids = append(ids, bundle.IDOf(suite.Def))
			}
		}
		for _, id := range ids {
			if seen[id] || id.Kind == spec.KindConnection || id.Kind == spec.KindMailbox {
				continue
			}
			seen[id] = true
			switch entry, err := a.Catalog.GetFor(ctx, user, id.Kind, id.Name); {
			case errors.Is(err, catalog.ErrNotFound):
				export.Warn("%s refers to %s, which is left out: you may not read it", bundle.IDOf(defs[i]), id)
			case err != nil:
				return nil, err
			default:
				defs = append(defs, entry.Def)
			}
		}
	}
	if lookupErr != nil {
		return nil, lookupErr
	}
	return export, a.lay(ctx, user, export, string(root.Kind)+"."+root.Name, defs)
}

// ExportAll returns every definition that the user may read, but for built-in ones that nobody has edited.
func (a *App) ExportAll(ctx context.Context, user *principal.User) (*bundle.Export, error) {
	var defs []spec.Definition
	for _, kind := range spec.Kinds() {
		entries, err := a.Catalog.ListFor(ctx, user, kind, "", math.MaxInt32)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			defs = append(defs, entry.Def)
		}
	}
	export := &bundle.Export{}
	return export, a.lay(ctx, user, export, "workspace", defs)
}

func (a *App) lay(ctx context.Context, user *principal.User, export *bundle.Export, subject string, defs []spec.Definition) error {
	if !user.Role.AtLeast(principal.Builder) {
		return fault.Forbidden("exporting takes the role %s", principal.Builder)
	}
	// A definition that is built into the process has a name that no file may give.
	if i := slices.IndexFunc(defs, func(def spec.Definition) bool { return !spec.IsName(def.Head().Name) }); i >= 0 {
		return fault.Invalid("%s is part of Errand, and cannot be exported", bundle.IDOf(defs[i]))
	}
	if err := export.Lay(subject, defs, a.knowledgeReader(ctx, user)); err != nil {
		return err
	}
	secrets, err := a.vault.For(ctx, user.ID)
	if err != nil {
		return err
	}
	const leak = "nothing was exported, since %s would hold the secret value of %s; take it out, or write {{ $env.NAME }} for it"
	for _, name := range export.Files.Names() {
		if leaked := secrets.Leaked(string(export.Files[name])); leaked != "" {
			return fault.Conflict(leak, name, leaked)
		}
	}
	// YAML indents and quotes a value in more ways than can be searched for, and JSON in one.
	for _, def := range defs {
		data, err := json.Marshal(def)
		if err != nil {
			return err
		}
		if leaked := secrets.Leaked(string(data)); leaked != "" {
			return fault.Conflict(leak, bundle.IDOf(def), leaked)
		}
	}
	return a.audited(ctx, principal.Actor{User: user}, "definition.export", subject, func(*db.Tx) error { return nil })
}
