package catalog

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/spec"
)

// Action is what saving did to a definition.
type Action string

// The actions.
const (
	Created   Action = "created"
	Updated   Action = "updated"
	Unchanged Action = "unchanged"
)

// Change reports on one saved definition.
type Change struct {
	Kind    spec.Kind `json:"kind"`
	Name    string    `json:"name"`
	Version int64     `json:"version"`
	Action  Action    `json:"action" enum:"created,updated,unchanged"`
}

// Saving is a set of definitions to store, all or none.
type Saving struct {
	Defs []spec.Definition
	By   *principal.User
	// BasedOn holds the version that a definition must still have. Zero means that there must be none.
	BasedOn map[spec.Definition]int64
	// Shipped marks the built-in definitions that are just as this release has them.
	Shipped map[spec.Definition]bool
	// DryRun reports the changes without making them.
	DryRun bool
	// Confide stores, apart from the catalog, what each definition must not hold.
	// It reports whether that changed, which makes a new version too.
	Confide func(tx *db.Tx, def spec.Definition) (changed bool, err error)
	// Changed, which may be nil, is told of each new version.
	Changed Hook
}

// Hook runs in the transaction that changes a definition, and can refuse it. old
// is nil for a new definition, and now for a deleted one.
type Hook func(tx *db.Tx, old, now spec.Definition) error

var errRollBack = errors.New("nothing to keep")

// Save stores a new version of each definition that differs from its last.
func (c *Catalog) Save(ctx context.Context, s Saving) (changes []Change, err error) {
	err = c.db.Write(ctx, func(tx *db.Tx) (err error) {
		changes, err = c.SaveIn(ctx, tx, s)
		if err == nil && (s.DryRun || !slices.ContainsFunc(changes, func(c Change) bool { return c.Action != Unchanged })) {
			return errRollBack
		}
		return err
	})
	if err != nil && !errors.Is(err, errRollBack) {
		return nil, err
	}
	return changes, nil
}

// SaveIn is Save in the caller's transaction, so it ignores DryRun.
func (c *Catalog) SaveIn(ctx context.Context, tx *db.Tx, s Saving) ([]Change, error) {
	revision, err := c.revise(ctx, tx)
	if err != nil {
		return nil, err
	}
	changes := make([]Change, len(s.Defs))
	for i, def := range s.Defs {
		next := version{def: def, by: s.By, shipped: s.Shipped[def]}
		if s.Confide != nil {
			if next.force, err = s.Confide(tx, def); err != nil {
				return nil, err
			}
		}
		if changes[i], err = put(ctx, tx, key{revision, def.Head().Kind, def.Head().Name}, next, s.Changed); err != nil {
			return nil, err
		}
		if version, ok := s.BasedOn[def]; ok {
			if err := changes[i].follows(version); err != nil {
				return nil, err
			}
		}
	}
	return changes, nil
}

// follows refuses a change that would replace a version which its author has not seen.
func (c Change) follows(version int64) error {
	switch {
	case version == 0 && c.Action != Created:
		return fault.Conflict("the %s %q exists already; choose another name", c.Kind, c.Name)
	case version > 0 && c.Action != Unchanged && c.Version != version+1:
		return fault.Conflict("the %s %q has changed since version %d; look at its latest version first", c.Kind, c.Name, version)
	}
	return nil
}

// Delete ends a definition. Its versions stay, for the runs that used them.
func (c *Catalog) Delete(ctx context.Context, kind spec.Kind, name string, by *principal.User, changed Hook) error {
	return c.db.Write(ctx, func(tx *db.Tx) error {
		_, err := c.DeleteIn(ctx, tx, kind, name, by, changed)
		return err
	})
}

// DeleteIn is Delete in the caller's transaction. It returns the version that it ended.
func (c *Catalog) DeleteIn(ctx context.Context, tx *db.Tx, kind spec.Kind, name string, by *principal.User, changed Hook) (int64, error) {
	revision, err := c.revise(ctx, tx)
	if err != nil {
		return 0, err
	}
	change, err := put(ctx, tx, key{revision, kind, name}, version{by: by}, changed)
	if err == nil && change.Action == Unchanged {
		err = fmt.Errorf("%s %q %w", kind, name, ErrNotFound)
	}
	return change.Version - 1, err
}

// revise begins a revision. Taking its number locks out other changes.
func (c *Catalog) revise(ctx context.Context, tx *db.Tx) (revision int64, err error) {
	err = tx.Get(ctx, &revision, `UPDATE installation SET revision = revision + 1 RETURNING revision`)
	tx.AfterCommit(func() { c.saw(revision) })
	return revision, err
}

// CheckRole refuses a user whose role may save no definition of a kind.
func CheckRole(kind spec.Kind, by *principal.User) error {
	if !by.Role.AtLeast(kind.SavedBy()) {
		return fault.Forbidden("changing %s takes the role %s", kind.Plural(), kind.SavedBy())
	}
	return nil
}

// CheckChange says why a user may not make the next version, if they may not.
func (e *Entry) CheckChange(kind spec.Kind, by *principal.User) error {
	if err := CheckRole(kind, by); err != nil {
		return err
	}
	if !e.ChangesFor(by) {
		return fault.Forbidden("%s %q is someone else's; ask its owner or an administrator, or use another name", kind, e.Name)
	}
	return nil
}

// version is one that is about to be stored.
type version struct {
	// def is nil for a deletion.
	def spec.Definition
	by  *principal.User
	// force makes a version even if def says what the last one does.
	force, shipped bool
}

// put stores the next version, unless the last says the same.
func put(ctx context.Context, tx *db.Tx, k key, next version, changed Hook) (Change, error) {
	def, by := next.def, next.by
	last, err := read(ctx, tx, k)
	if err != nil {
		return Change{}, err
	}
	if last == nil {
		last = &Entry{}
	}
	if err := last.CheckChange(k.kind, by); err != nil {
		return Change{}, err
	}
	// An administrator who saves what a builder wrote vouches for it.
	force := next.force || def != nil && by.IsAdmin() && !last.ByAdmin || next.shipped && last.BuiltIn != Shipped
	// The old one is encoded afresh, so that a key added since is no change.
	old, err := json.Marshal(last.Def)
	if err != nil {
		return Change{}, err
	}
	encoded, err := json.Marshal(def)
	if err != nil || string(old) == string(encoded) && !force {
		return Change{k.kind, k.name, last.Version, Unchanged}, err
	}
	change := Change{k.kind, k.name, last.Version + 1, Updated}
	owner := last.Owner
	if last.Def == nil {
		change.Action, owner = Created, by.ID
	}
	var body, shipped *string
	if next.shipped {
		shipped = new(string(encoded))
	} else if def != nil {
		body = new(string(encoded))
	}
	err = tx.Exec(`
		INSERT INTO definitions (kind, name, version, revision, body, created_by, created_at, owner, by_admin, shipped, built_in)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		k.kind, k.name, change.Version, k.revision, body, by.ID, time.Now().UnixMilli(), owner, by.IsAdmin(),
		shipped, next.shipped || def != nil && last.BuiltIn != "")
	if err == nil && changed != nil {
		err = changed(tx, last.Def, def)
	}
	return change, err
}
