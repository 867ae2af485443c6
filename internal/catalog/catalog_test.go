package catalog_test

import (
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/principal"
	"errand/internal/spec"
)

var admin = &principal.User{ID: "ada", Role: principal.Admin}

func each(t *testing.T, test func(t *testing.T, c *catalog.Catalog)) {
	t.Helper()
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		c, err := catalog.Open(t.Context(), d)
		require.NoError(t, err)
		test(t, c)
	})
}

func saving(t *testing.T, instructions string) catalog.Saving {
	t.Helper()
	docs, err := spec.Parse(spec.File{Name: "desk.yaml", Data: []byte("{kind: agent, name: desk, instructions: '" + instructions + "'}")})
	require.NoError(t, err)
	return catalog.Saving{Defs: []spec.Definition{docs[0].Def}, By: admin}
}

// save returns what was done, and the revision afterwards.
func save(t *testing.T, c *catalog.Catalog, s catalog.Saving) (catalog.Change, int64) {
	t.Helper()
	changes, err := c.Save(t.Context(), s)
	require.NoError(t, err)
	revision, err := c.Revision(t.Context())
	require.NoError(t, err)
	return changes[0], revision
}

func TestARevisionKeepsItsDefinitionsThroughChangeAndDeletion(t *testing.T) {
	each(t, func(t *testing.T, c *catalog.Catalog) {
		ctx := t.Context()
		save(t, c, saving(t, "first"))
		save(t, c, saving(t, "second"))
		require.NoError(t, c.Delete(ctx, spec.KindAgent, "desk", admin, nil))
		require.ErrorIs(t, c.Delete(ctx, spec.KindAgent, "desk", admin, nil), catalog.ErrNotFound)
		all, err := c.All(ctx, spec.KindAgent)
		require.NoError(t, err)
		assert.Empty(t, all)
		change, _ := save(t, c, saving(t, "second"))
		assert.Equal(t, catalog.Change{Kind: spec.KindAgent, Name: "desk", Version: 4, Action: catalog.Created}, change)

		for revision, want := range []string{"", "first", "second", "", "second"} {
			entry, err := c.At(ctx, int64(revision), spec.KindAgent, "desk")
			if want == "" {
				assert.ErrorIs(t, err, catalog.ErrNotFound)
			} else if assert.NoError(t, err) {
				assert.Equal(t, want, entry.Def.(*spec.Agent).Instructions)
				assert.Equal(t, "ada", entry.CreatedBy)
			}
		}
		_, err = c.Get(ctx, spec.KindConnection, "desk")
		assert.ErrorIs(t, err, catalog.ErrNotFound, "kinds have their own names")
	})
}

func TestAListDecodesAVersionOnceAndFollowsEachChange(t *testing.T) {
	each(t, func(t *testing.T, c *catalog.Catalog) {
		listed := func() *catalog.Entry {
			all, err := c.All(t.Context(), spec.KindAgent)
			require.NoError(t, err)
			require.Len(t, all, 1)
			return all[0]
		}
		save(t, c, saving(t, "first"))
		first, trial := listed(), saving(t, "never saved")
		trial.DryRun = true
		save(t, c, trial)
		assert.Same(t, first, listed())

		save(t, c, saving(t, "second"))
		assert.Equal(t, "second", listed().Def.(*spec.Agent).Instructions)
	})
}

func TestNeitherARepeatNorADryRunMakesARevision(t *testing.T) {
	each(t, func(t *testing.T, c *catalog.Catalog) {
		_, before := save(t, c, saving(t, "first"))
		trial := saving(t, "second")
		trial.DryRun = true

		change, after := save(t, c, trial)
		assert.Equal(t, catalog.Updated, change.Action)
		assert.Equal(t, before, after)
		change, after = save(t, c, saving(t, "first"))
		assert.Equal(t, catalog.Unchanged, change.Action)
		assert.Equal(t, before, after)
	})
}

func TestConcurrentSavesEachGetAVersion(t *testing.T) {
	each(t, func(t *testing.T, c *catalog.Catalog) {
		const writers = 10
		var saves sync.WaitGroup
		for i := range writers {
			s := saving(t, strconv.Itoa(i))
			saves.Go(func() {
				_, err := c.Save(t.Context(), s)
				assert.NoError(t, err)
			})
		}
		saves.Wait()

		current, err := c.Get(t.Context(), spec.KindAgent, "desk")
		require.NoError(t, err)
		assert.EqualValues(t, writers, current.Version)
	})
}
