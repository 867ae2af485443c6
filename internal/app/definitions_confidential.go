package app

import (
	"context"
	"errors"
	"strings"

	"errand/internal/connection"
	"errand/internal/db"
	"errand/internal/secret"
	"errand/internal/spec"
	"errand/internal/tool/webhook"
)

// heldBack is a value that was taken out of a definition.
type heldBack struct {
	doc         spec.Doc
	path, value string
}

// takeConfidential leaves [spec.Stored] in place of each confidential value, and
// reads those that come from the environment.
func (a *App) takeConfidential(docs []spec.Doc) (map[spec.Definition]heldBack, error) {
	taken := map[spec.Definition]heldBack{}
	var problems spec.Problems
	for _, doc := range docs {
		held := heldBack{doc: doc}
		if def, ok := doc.Def.(*spec.Secret); ok && def.FromEnv != "" {
			held.path, held.value = "from_env", strings.TrimSpace(a.env(def.FromEnv))
			if held.value == "" {
				if !doc.Declared {
					problems = append(problems, doc.Problem(held.path, "%s is not set in Errand's environment; set it there, or give a value", def.FromEnv))
				}
				continue
			}
		} else if field, path := spec.Confidential(doc.Def); field != nil {
			held.path, held.value, *field = path, strings.TrimSpace(*field), spec.Stored
		} else {
			continue
		}
		if len(held.value) < secret.MinLength {
			problems = append(problems, doc.Problem(held.path, "the value is too short to keep secret; use at least %d characters", secret.MinLength))
		} else if _, err := webhook.NewSigner(held.value); err != nil && doc.Def.Head().Kind == spec.KindAgent {
			problems = append(problems, doc.Problem(held.path, "%v", err))
		}
		taken[doc.Def] = held
	}
	return taken, problems.Err()
}

// confide puts the value that was taken out of a definition in the vault, and reports whether it is new.
func (a *App) confide(ctx context.Context, tx *db.Tx, def spec.Definition, held heldBack) (changed bool, err error) {
	conn, isConnection := def.(*spec.Connection)
	if isConnection {
		changed, err = a.vault.PutKey(ctx, tx, conn, held.value)
	} else {
		changed, err = a.vault.Put(ctx, tx, def.Head().Kind, def.Head().Name, held.value)
	}
	switch {
	case !errors.Is(err, secret.ErrNotStored):
		return changed, err
	case held.doc.Declared:
		return false, nil
	case isConnection:
		return false, spec.Problems{held.doc.Problem(held.path, "%v", connection.NoStoredKey(conn))}
	}
	return false, spec.Problems{held.doc.Problem(held.path, "%s keeps a value that this server does not have; write the value itself", spec.Stored)}
}
