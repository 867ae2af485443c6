package app

import (
	"cmp"
	"context"
	"slices"

	"errand/internal/agent"
	"errand/internal/bundle"
	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/spec"
)

// Applied reports on a set of saved definitions.
type Applied struct {
	Changes  []catalog.Change `json:"changes"`
	Warnings []spec.Problem   `json:"warnings"`
	// Webhooks is for the API to fill in, since it depends on the caller's token.
	Webhooks []WebhookURL `json:"webhooks,omitempty"`
	// Diffs is filled in on request.
	Diffs []bundle.DefinitionDiff `json:"diffs,omitempty"`
}

// saving prepares loaded definitions to be stored by a user.
func (a *App) saving(ctx context.Context, docs []spec.Doc, user *principal.User) (saving catalog.Saving, _ error) {
	confidential, err := a.takeConfidential(docs)
	if err != nil {
		return saving, err
	}
	if err := a.keepBoundActions(ctx, docs, user); err != nil {
		return saving, err
	}
	locked, err := a.locksFor(ctx, user)
	if err != nil {
		return saving, err
	}
	saving = catalog.Saving{By: user, Changed: a.changed(ctx, user, locked), Confide: func(tx *db.Tx, def spec.Definition) (bool, error) {
		return a.confide(ctx, tx, def, confidential[def])
	}}
	saving.BasedOn, saving.Shipped = map[spec.Definition]int64{}, map[spec.Definition]bool{}
	for _, doc := range docs {
		saving.Shipped[doc.Def] = doc.Shipped
		if saving.Defs = append(saving.Defs, doc.Def); doc.BasedOn != nil {
			saving.BasedOn[doc.Def] = *doc.BasedOn
		}
	}
	return saving, nil
}

// Save stores loaded definitions, all or none.
func (a *App) Save(ctx context.Context, docs []spec.Doc, by string, dryRun bool) (*Applied, error) {
	user, err := a.People.User(ctx, by)
	if err != nil {
		return nil, err
	}
	saving, err := a.saving(ctx, docs, user)
	if err != nil {
		return nil, err
	}
	applied := &Applied{Warnings: []spec.Problem{}}
	if !dryRun && slices.ContainsFunc(docs, func(doc spec.Doc) bool { return doc.Carried != nil }) {
		// Files are too large for the transaction, so they are stored before it, once it is known to pass.
		saving.DryRun = true
		if _, err := a.Catalog.Save(ctx, saving); err != nil {
			return nil, err
		}
		if err := a.storeKnowledge(ctx, docs); err != nil {
			return nil, err
		}
	}
	saving.DryRun = dryRun
	if applied.Changes, err = a.Catalog.Save(ctx, saving); err != nil {
		return nil, err
	}
	a.folders.Settle(ctx)
	for _, doc := range docs {
		if def, ok := doc.Def.(spec.Runnable); ok && !dryRun {
			err := a.Agents.Warn(ctx, agent.Ref(def), func(path, message string) {
				applied.Warnings = append(applied.Warnings, doc.Problem(path, "%s", message))
			})
			if err != nil {
				return nil, err
			}
		}
	}
	return applied, nil
}

// saveHook runs in the transaction that changes a definition. See [catalog.Hook].
type saveHook = func(ctx context.Context, tx *db.Tx, old, now spec.Definition) error

// onSave adds a hook for one kind.
func (a *App) onSave(kind spec.Kind, hook saveHook) { a.hooks[kind] = append(a.hooks[kind], hook) }

func (a *App) changed(ctx context.Context, by *principal.User, locked locks) catalog.Hook {
	return func(tx *db.Tx, old, now spec.Definition) error {
		head, action := cmp.Or(now, old).Head(), "definition.save"
		if err := locked.check(head, by); err != nil {
			return err
		}
		if now == nil {
			action = "definition.delete"
			if _, err := a.vault.Put(ctx, tx, head.Kind, head.Name, ""); err != nil {
				return err
			}
		}
		if err := a.follow(ctx, tx, by, old, now); err != nil {
			return err
		}
		return a.Audit.Add(ctx, tx, principal.Actor{User: by}, action, string(head.Kind)+"/"+head.Name, "")
	}
}

// follow brings triggers, and all else that is kept beside a definition, in line with it.
func (a *App) follow(ctx context.Context, tx *db.Tx, by *principal.User, old, now spec.Definition) error {
	if err := a.Triggers.Sync(ctx, tx, by, old, now); err != nil {
		return err
	}
	for _, hook := range a.hooks[cmp.Or(now, old).Head().Kind] {
		if err := hook(ctx, tx, old, now); err != nil {
			return err
		}
	}
	return nil
}
