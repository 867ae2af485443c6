package app

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"errand/internal/bundle"
	"errand/internal/catalog"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/secret"
	"errand/internal/spec"
)

// importing is one import under way.
type importing struct {
	*App
	user *principal.User
	plan *bundle.ImportPlan
	// docs are those that differ from what is here.
	docs    []spec.Doc
	carried []string
}

// Import saves the definitions in an archive, all or none. A dry run lists under the plan's obstacles
// what would refuse it. No address in the archive is dialled before it has been accepted.
func (a *App) Import(ctx context.Context, user *principal.User, archive []byte, o bundle.Options) (*bundle.ImportPlan, error) {
	unpacked, err := bundle.Unzip(archive, false)
	if err != nil {
		return nil, err
	}
	files := unpacked.Files.Definitions()
	if files == nil {
		return nil, fault.Invalid("the archive holds no .yaml, .yml or .json file; choose one that `errand export` made")
	}
	docs, err := spec.Parse(files...)
	if err != nil {
		return nil, err
	}
	im := &importing{App: a, user: user, plan: bundle.NewPlan()}
	if err := im.prepare(ctx, docs, o); err != nil {
		return nil, err
	}
	plan := im.plan
	refusals := slices.Concat(plan.Obstacles, plan.Refusals(o))
	if len(refusals) > 0 && !o.DryRun {
		return nil, fault.Conflict("nothing was imported: %s", strings.Join(refusals, "; "))
	}
	if len(plan.Obstacles) > 0 || len(im.docs) == 0 {
		return plan, nil
	}
	if err = im.save(ctx, o.DryRun); err == nil || !o.DryRun {
		return plan, err
	}
	if problems, ok := errors.AsType[spec.Problems](err); ok {
		plan.Obstacles = strings.Split(problems.Error(), "\n")
	} else if plan.Obstacles = []string{err.Error()}; !fault.Lasting(err) {
		return nil, err
	}
	return plan, nil
}

// prepare fills in the plan, and picks the definitions to save.
func (im *importing) prepare(ctx context.Context, docs []spec.Doc, o bundle.Options) error {
	var lookupErr error
	known := im.catalogue(ctx, &lookupErr, nil)
	im.plan.Remap(docs, o, func(sort, name string) bool {
		if sort == bundle.SortRunAs {
			_, err := im.People.Resolve(ctx, name)
			return err == nil && strings.Contains(name, "@")
		}
		id := bundle.ID{Kind: spec.Kind(sort), Name: name}
		return known.Exists(id.Kind, name) || slices.ContainsFunc(docs, func(doc spec.Doc) bool { return bundle.IDOf(doc.Def) == id })
	})
	secrets, err := im.vault.Get(ctx)
	if err != nil {
		return err
	}
	for _, doc := range docs {
		if err := im.consider(ctx, doc, secrets); err != nil {
			return err
		}
	}
	yes := func(string) bool { return true }
	known.Builder = &spec.Builder{User: im.user, MayUse: yes, MayBind: yes, MayRun: func(spec.Kind, string) bool { return true }, Private: private}
	im.plan.Survey(im.docs, bundle.Ground{Known: known, Carried: im.carried})
	return lookupErr
}

// consider compares one definition with the one that is here.
func (im *importing) consider(ctx context.Context, doc spec.Doc, secrets *secret.Set) error {
	id := bundle.IDOf(doc.Def)
	var old spec.Definition
	change := bundle.DefinitionDiff{ID: id, Action: bundle.Created}
	// What the user may not read counts as absent, and saving then refuses its name.
	switch entry, err := im.Catalog.GetFor(ctx, im.user, id.Kind, id.Name); {
	case err == nil:
		old, doc.BasedOn, change.Action = entry.Def, &entry.Version, bundle.Updated
	case errors.Is(err, catalog.ErrNotFound):
		doc.BasedOn = new(int64(0))
	default:
		return err
	}
	// A connection that works must not be replaced by one that has no key.
	doc.Declared = old == nil || id.Kind != spec.KindConnection

	im.carried = append(im.carried, im.carryKnowledge(ctx, im.user, &doc, old)...)
	for _, source := range spec.Sources(doc.Def) {
		if source.File != "" && !filepath.IsAbs(source.File) && im.user.IsAdmin() {
			im.plan.Obstacles = append(im.plan.Obstacles, doc.Problem("knowledge", "the archive lacks the knowledge %q", source.File).String())
		}
	}
	im.plan.Paused = append(im.plan.Paused, bundle.Pause(doc, old)...)

	before, err := json.Marshal(old)
	after, afterErr := json.Marshal(doc.Def)
	switch err := cmp.Or(err, afterErr); {
	case err != nil:
		return err
	case old != nil && id.Kind == spec.KindSecret:
		change.Action, doc.Def = bundle.Kept, old
	case bytes.Equal(before, after) && doc.Carried == nil:
		change.Action = bundle.Unchanged
	default:
		if change.Diff, err = bundle.Diff(old, doc.Def); err != nil {
			return err
		}
		if err := im.noteInheritedUsers(ctx, doc.Def); err != nil {
			return err
		}
		im.docs = append(im.docs, doc)
	}
	im.plan.Changes = append(im.plan.Changes, change)
	if missing := im.lack(doc.Def, secrets, old == nil); missing.Remedy != "" {
		missing.ID = id
		im.plan.MissingSecrets = append(im.plan.MissingSecrets, missing)
	}
	return nil
}

// noteInheritedUsers adds the reach that no file shows: a trigger that names nobody goes on acting as whoever made it.
func (im *importing) noteInheritedUsers(ctx context.Context, def spec.Definition) error {
	for _, t := range spec.Triggers(def) {
		here, err := im.Triggers.Current(ctx)
		if err != nil {
			return err
		}
		for _, was := range here.ByKind[t.Kind()] {
			if was.RunAs == im.user.ID || was.Name != t.Settings().Name || bundle.IDOf(was.Of) != bundle.IDOf(def) ||
				was.Def.Settings().RunAs != "" || t.Settings().RunAs != "" {
				continue
			}
			user, err := im.People.User(ctx, was.RunAs)
			if err != nil {
				return err
			}
			reach := bundle.ImportReach{ID: bundle.IDOf(def), What: "have a trigger act as someone else", Value: cmp.Or(user.Email, user.Label())}
			if !slices.Contains(im.plan.Reach, reach) {
				im.plan.Reach = append(im.plan.Reach, reach)
			}
		}
	}
	return nil
}

// lack has no remedy if the definition will have the value that it needs.
func (im *importing) lack(def spec.Definition, secrets *secret.Set, isNew bool) (m bundle.MissingSecret) {
	switch def := def.(type) {
	case *spec.Secret:
		switch m.Hosts = def.Hosts; {
		case def.PerUser && isNew:
			m.Remedy = "each user adds their own, under their credentials"
		case def.PerUser, secrets.Value(spec.KindSecret, def.Name) != "":
		case def.Value == spec.Stored, def.FromEnv != "" && (!isNew || !im.user.IsAdmin() || im.env(def.FromEnv) == ""):
			m.Remedy = "an administrator saves the secret with its value"
		}
	case *spec.Connection:
		if def.APIKey == spec.Stored && secrets.Key(def) == "" || def.APIKeyEnv != "" && im.user.IsAdmin() && im.env(def.APIKeyEnv) == "" {
			m.Remedy = "an administrator saves the connection with its key"
		}
	case *spec.Agent:
		if def.ToolWebhookSecret == spec.Stored && (isNew || secrets.Value(spec.KindAgent, def.Name) == "") {
			m.Remedy = "save the agent with its tool_webhook_secret"
		}
	}
	return m
}

// save applies the checks and rights of any other save.
func (im *importing) save(ctx context.Context, dryRun bool) error {
	docs, err := im.checkedFor(ctx, im.user, func(known spec.Catalogue) ([]spec.Doc, error) { return im.docs, spec.Check(im.docs, known) })
	if err != nil {
		return err
	}
	applied, err := im.Save(ctx, docs, im.user.ID, dryRun)
	if err != nil {
		return err
	}
	for _, warning := range applied.Warnings {
		im.plan.Warnings = append(im.plan.Warnings, warning.String())
	}
	return nil
}

// Diffs compares the definitions that a save has updated, or would, with their versions before.
// Whoever may make a version may read the one that it replaces.
func (a *App) Diffs(ctx context.Context, docs []spec.Doc, changes []catalog.Change) (diffs []bundle.DefinitionDiff, _ error) {
	for i, c := range changes {
		if c.Action != catalog.Updated {
			continue
		}
		before, err := a.Catalog.Versions(ctx, c.Kind, c.Name, c.Version, 1)
		if err != nil {
			return nil, err
		}
		diff := bundle.DefinitionDiff{ID: bundle.IDOf(docs[i].Def), Action: bundle.Updated}
		if diff.Diff, err = bundle.Diff(before[0].Def, docs[i].Def); err != nil {
			return nil, err
		}
		diffs = append(diffs, diff)
	}
	return diffs, nil
}
