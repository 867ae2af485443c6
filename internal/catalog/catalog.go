// Package catalog stores definitions, and every version they have had.
//
// Each change makes a new revision of the whole catalog. A revision never
// changes, so one number pins all that a run refers to, and reads can be cached
// for good.
package catalog

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/spec"
)

// ErrNotFound means that there is no definition of that kind and name.
var ErrNotFound = errors.New("not found")

const cacheSize = 4096

// Entry is one version of a definition. It is shared and must not be changed.
type Entry struct {
	Name      string    `json:"name"`
	Version   int64     `json:"version"`
	CreatedBy string    `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
	Owner     string    `json:"owner" doc:"The user who made the definition."`
	MayChange bool      `json:"may_change" doc:"Whether the caller may save the next version. False in a list of versions."`
	BuiltIn   Standing  `json:"built_in,omitempty" enum:"shipped,edited" doc:"Set for a built-in definition. An upgrade replaces one that is as shipped, and keeps one that is edited."`
	// ByAdmin says whether CreatedBy was an administrator at the time.
	ByAdmin bool            `json:"-"`
	Def     spec.Definition `json:"definition" doc:"Null for a version that records a deletion."`
}

// RunsFor reports whether a user may run the agent or workflow.
func (e *Entry) RunsFor(u *principal.User) bool {
	s := spec.SharingOf(e.Def)
	return s != nil && (s.Access == nil || s.Access.Includes(u) || e.ChangesFor(u))
}

// ChangesFor reports whether a user may make the next version, if their role allows.
// A deleted definition's name stays its owner's, since memories are kept under it.
func (e *Entry) ChangesFor(u *principal.User) bool {
	s := spec.SharingOf(e.Def)
	return u.IsAdmin() || e.Version == 0 || e.Owner == u.ID || s != nil && s.Editors.Names(u)
}

type key struct {
	revision int64
	kind     spec.Kind
	name     string
}

// Catalog is safe for concurrent use.
type Catalog struct {
	db *db.DB
	// latest is the newest revision that this process has seen.
	latest atomic.Int64
	// cache holds nil for a name that has no definition. A negative revision stands for a version.
	cache *lru.Cache[key, *Entry]
	// listed holds the version that each name had when it was last in a list, keyed without a
	// revision. Every change has triggers, prices and the like listed again.
	listed *lru.Cache[key, *Entry]
	// builtIn is keyed without a revision.
	builtIn map[key]*Entry
}

// Open returns the catalog stored in d.
func Open(ctx context.Context, d *db.DB) (*Catalog, error) {
	cache, err := lru.New[key, *Entry](cacheSize)
	if err != nil {
		return nil, err
	}
	listed, err := lru.New[key, *Entry](cacheSize)
	if err != nil {
		return nil, err
	}
	c := &Catalog{db: d, cache: cache, listed: listed, builtIn: map[key]*Entry{}}
	return c, c.refresh(ctx)
}

// BuildIn adds a definition that is at every revision and in no list. Its name must
// be one that nobody can save. It is for start-up, before the catalog is shared.
func (c *Catalog) BuildIn(def spec.Definition) {
	head := def.Head()
	c.builtIn[key{0, head.Kind, head.Name}] = &Entry{
		Name: head.Name, Version: 1, CreatedBy: principal.FirstAdmin, Owner: principal.FirstAdmin, ByAdmin: true, Def: def,
	}
}

func (c *Catalog) refresh(ctx context.Context) error {
	var revision int64
	err := c.db.Get(ctx, &revision, `SELECT revision FROM installation`)
	c.saw(revision)
	return err
}

func (c *Catalog) saw(revision int64) {
	for {
		if old := c.latest.Load(); old >= revision || c.latest.CompareAndSwap(old, revision) {
			return
		}
	}
}

// Revision returns the current revision.
func (c *Catalog) Revision(ctx context.Context) (int64, error) {
	if c.db.Shared() {
		if err := c.refresh(ctx); err != nil {
			return 0, err
		}
	}
	return c.latest.Load(), nil
}

// Get returns the current version of a definition.
func (c *Catalog) Get(ctx context.Context, kind spec.Kind, name string) (*Entry, error) {
	revision, err := c.Revision(ctx)
	if err != nil {
		return nil, err
	}
	return c.At(ctx, revision, kind, name)
}

// At returns a definition as it was at a revision.
func (c *Catalog) At(ctx context.Context, revision int64, kind spec.Kind, name string) (*Entry, error) {
	if entry := c.builtIn[key{0, kind, name}]; entry != nil {
		return entry, nil
	}
	k := key{revision, kind, name}
	entry, cached := c.cache.Get(k)
	if !cached {
		var err error
		if entry, err = read(ctx, c.db, k); err != nil {
			return nil, err
		}
		// Revisions share a version, which for a connector can be megabytes.
		if entry != nil {
			if known, ok, _ := c.cache.PeekOrAdd(key{-entry.Version, kind, name}, entry); ok {
				entry = known
			}
		}
		c.cache.Add(k, entry)
	}
	if entry == nil || entry.Def == nil {
		return nil, fmt.Errorf("%s %q %w", kind, name, ErrNotFound)
	}
	return entry, nil
}

// List returns up to limit definitions whose names follow after, by name.
func (c *Catalog) List(ctx context.Context, kind spec.Kind, after string, limit int) ([]*Entry, error) {
	rows, err := stored(ctx, c.db, kind, `
		AND name > $2 AND coalesce(body, shipped) IS NOT NULL
		AND version = (SELECT max(version) FROM definitions WHERE kind = d.kind AND name = d.name)
		ORDER BY name LIMIT $3`, after, limit)
	if err != nil {
		return nil, err
	}
	found := make([]*Entry, len(rows))
	for i, row := range rows {
		k := key{0, kind, row.Name}
		if found[i], _ = c.listed.Get(k); found[i] == nil || found[i].Version != row.Version {
			if found[i], err = row.entry(kind); err != nil {
				return nil, err
			}
			c.listed.Add(k, found[i])
		}
	}
	return found, nil
}

// Names lists, in order, the names of a kind's definitions that follow after, but for the built-in
// ones that nobody has edited. It reads none of them.
func (c *Catalog) Names(ctx context.Context, kind spec.Kind, after string) (names []string, err error) {
	err = c.db.Select(ctx, &names, `
		SELECT name FROM definitions d WHERE kind = $1 AND name > $2 AND body IS NOT NULL
		AND version = (SELECT max(version) FROM definitions WHERE kind = d.kind AND name = d.name) ORDER BY name`, kind, after)
	return names, err
}

// All returns every definition of a kind.
func (c *Catalog) All(ctx context.Context, kind spec.Kind) ([]*Entry, error) {
	return c.List(ctx, kind, "", math.MaxInt32)
}

// Versions returns up to limit versions older than before, newest first.
func (c *Catalog) Versions(ctx context.Context, kind spec.Kind, name string, before int64, limit int) ([]*Entry, error) {
	return entries(ctx, c.db, kind, `AND name = $2 AND version < $3 ORDER BY version DESC LIMIT $4`, name, before, limit)
}

// RevisionOf returns the latest revision at which a version of a definition was the current one.
func (c *Catalog) RevisionOf(ctx context.Context, kind spec.Kind, name string, version int64) (revision int64, err error) {
	err = c.db.Get(ctx, &revision, `
		SELECT coalesce((SELECT min(revision) - 1 FROM definitions WHERE kind = $1 AND name = $2 AND version > $3), (SELECT revision FROM installation))
		FROM definitions WHERE kind = $1 AND name = $2 AND version = $3 AND coalesce(body, shipped) IS NOT NULL`, kind, name, version)
	if db.NotFound(err) {
		err = fmt.Errorf("version %d of %s %q %w", version, kind, name, ErrNotFound)
	}
	return revision, err
}

// Saving returns a definition as it stands in a transaction that is changing the
// catalog, or nil if there is none.
func (c *Catalog) Saving(ctx context.Context, tx *db.Tx, kind spec.Kind, name string) (spec.Definition, error) {
	entry, err := read(ctx, tx, key{math.MaxInt64, kind, name})
	if entry == nil {
		return nil, err
	}
	return entry.Def, nil
}

// read returns nil if the name had never been used.
func read(ctx context.Context, from db.Reader, k key) (*Entry, error) {
	found, err := entries(ctx, from, k.kind, `AND name = $2 AND revision <= $3 ORDER BY version DESC LIMIT 1`, k.name, k.revision)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}
