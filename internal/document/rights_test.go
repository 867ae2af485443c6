package document_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/change"
	"errand/internal/db"
	"errand/internal/document"
	"errand/internal/fault"
	"errand/internal/principal"
)

const billings = "~billing@example.com/"

func TestAShareReachesDownAndNowhereElse(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		for _, path := range []string{"Plans/Q1/a.md", "Plans/b.md", "Plans 2/c.md", "d.md", "e.md"} {
			w.put(w.billing, path, "merger")
		}
		w.put(w.sales, "own.md", "merger")
		w.share(w.billing, "Plans", w.sales, document.View)
		w.share(w.billing, "Plans/Q1", w.sales, document.Download)
		w.share(w.billing, "d.md", w.sales, document.Edit)

		assert.Equal(t, []string{"own.md", billings + "d.md", billings + "Plans"}, w.list(w.sales, "/"))
		assert.Equal(t, []string{"own.md", billings + "d.md", billings + "Plans/b.md", billings + "Plans/Q1/a.md"}, w.find(w.sales, "merger"))
		assert.Empty(t, w.find(w.legal, "merger"))
		assert.Len(t, w.find(w.admin, "merger"), 6)
		assert.Equal(t, document.Download, must(w.Stat(w.ctx, w.sales, billings+"Plans/Q1/a.md")).Right)

		assert.ErrorIs(t, w.copy(w.sales, billings+"Plans/b.md", document.Destination{Folder: "/"}), fault.ErrForbidden)
		assert.ErrorIs(t, w.tryShare(w.sales, billings+"Plans/Q1", w.legal, document.View), fault.ErrForbidden)
		assert.ErrorIs(t, w.delete(w.sales, billings+"d.md"), fault.ErrForbidden, "the top of a share stays")
		_, err := w.tryPut(w.sales, billings+"d.md", "", document.PutOptions{Existing: document.FreeName})
		assert.ErrorIs(t, err, fault.ErrForbidden)
		_, err = w.Stat(w.ctx, w.sales, "Plans/b.md")
		assert.ErrorContains(t, err, billings+"Plans", "the error gives the path to use")
	})
}

func TestAnEditorCannotTakeRightsAway(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.put(w.billing, "Team/Review/a.md", "a")
		w.put(w.billing, "Team/b.md", "b")
		w.share(w.billing, "Team", w.sales, document.Edit)
		w.share(w.billing, "Team/Review", w.legal, document.Download)

		assert.ErrorIs(t, w.move(w.sales, billings+"Team/b.md", document.Destination{Folder: "Mine"}), fault.ErrForbidden)
		assert.ErrorIs(t, w.move(w.sales, billings+"Team/Review/a.md", document.Destination{Folder: billings + "Team"}), fault.ErrForbidden)
		assert.ErrorIs(t, w.move(w.sales, billings+"Team/b.md", document.Destination{Folder: billings + "Other"}), fault.ErrNotFound)
		assert.ErrorIs(t, w.tryShare(w.sales, billings+"Team/Review", w.legal, document.View), fault.ErrForbidden)
		assert.ErrorIs(t, w.db.Write(w.ctx, func(tx *db.Tx) error { return w.Unshare(w.ctx, tx, w.sales, billings+"Team/Review", party(w.legal)) }), fault.ErrForbidden)
		assert.ErrorIs(t, w.tryShare(w.sales, billings+"Team/b.md", w.sales, document.Edit), fault.ErrInvalid, "it would outlast the owner's share")
		assert.Empty(t, w.list(w.sales, "/")[1:], "a refused move makes no folder")

		require.NoError(t, w.move(w.sales, billings+"Team/Review", document.Destination{Folder: billings + "Team/Old"}))
		assert.Equal(t, "a", w.bytes(w.legal, billings+"Team/Old/Review/a.md"))
		assert.Len(t, must(w.Shares(w.ctx, w.billing, "Team/Old/Review/a.md")), 2)
	})
}

func TestAConfinedActorNeedsBothRightAndGrant(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		secret := w.put(w.billing, "Private/a.md", "word")
		w.put(w.billing, "Support/In/b.md", "word")
		w.put(w.billing, "Support/Inbox.md", "word")
		w.put(w.sales, "Prices/c.md", "word")
		w.put(w.sales, "Deals/d.md", "word")
		w.put(w.sales, "Leads/e.md", "word")
		w.share(w.sales, "Prices", w.billing, document.View)
		w.share(w.sales, "Leads", w.billing, document.Edit)
		run := confined(w.billing, "support/in", "Out", "~sales@example.com/Prices", "~sales@example.com/Deals", "", "~nobody@example.com")

		assert.Equal(t, []string{"Support/In", "~sales@example.com/Prices"}, w.list(run, ""))
		assert.Equal(t, []string{"~sales@example.com/Prices/c.md", "Support/In/b.md"}, w.find(run, "word"))
		assert.Equal(t, []string{"Support/In/b.md"}, w.search(run, document.Filter{Text: "word", Folder: "Support"}))
		assert.Empty(t, w.find(confined(w.admin), "word"))
		assert.Equal(t, []string{billings + "Private/a.md"}, w.find(confined(w.admin, billings+"Private"), "word"))
		_, err := w.Stat(w.ctx, run, secret.ID)
		assert.ErrorIs(t, err, fault.ErrNotFound)
		assert.ErrorIs(t, w.copy(run, "Support/In/b.md", document.Destination{Folder: "Private"}), fault.ErrNotFound)
		assert.ErrorIs(t, w.delete(run, "*"), fault.ErrNotFound)
		assert.ErrorIs(t, w.delete(run, "Support/In"), fault.ErrForbidden)
		assert.ErrorIs(t, w.tryShare(run, "Support/In", w.legal, document.View), fault.ErrForbidden)
		_, err = w.FindRecipients(w.ctx, run, "", 5)
		assert.ErrorIs(t, err, fault.ErrForbidden)
		require.NoError(t, w.move(run, "Support/In/*", document.Destination{Folder: "Out"}))
		require.NoError(t, w.delete(w.billing, "Private"))
		assert.Empty(t, must(w.Trash(w.ctx, run, "", 5)))
	})
}

func TestAWatcherLearnsOnlyOfPlacesInSight(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.put(w.billing, "Team/x.md", "x")
		file := w.put(w.billing, "Layoffs/a.md", "a")
		w.share(w.billing, "Team", w.sales, document.Edit)
		assert.False(t, w.sees(w.sales, w.changes[len(w.changes)-1]))

		require.NoError(t, w.move(w.billing, file.ID, document.Destination{Folder: "team"}))
		moved := w.changes[len(w.changes)-1]
		assert.Equal(t, []string{"moved", "~billing-id/Team/a.md", "~billing-id/Layoffs/a.md"}, []string{string(moved.Action), moved.Place, moved.OldPlace})
		history := must(w.History(w.ctx, w.sales, file.ID, "", 5))
		assert.Equal(t, []string{billings + "Team/a.md", "", ""}, []string{history[0].Place, history[0].OldPlace, history[1].Place})

		require.NoError(t, w.delete(w.billing, file.ID))
		deleted := w.changes[len(w.changes)-1]
		assert.Equal(t, change.Deleted, deleted.Action)
		assert.True(t, w.sees(w.sales, deleted))
		assert.False(t, w.sees(w.legal, deleted))

		place := must(w.Canonical(w.ctx, w.sales, billings+"TEAM/Not yet"))
		assert.Equal(t, "~billing-id/Team/Not yet", place)
		_, err := w.Canonical(w.ctx, w.sales, billings+"layoffs")
		assert.ErrorIs(t, err, fault.ErrNotFound)
	})
}

// sees reports whether an actor is shown a change.
func (w *world) sees(actor principal.Actor, ch change.Change) bool {
	_, visible, err := w.Shown(w.ctx, actor, ch)
	return must(visible, err)
}
