package fulltext_test

import (
	"cmp"
	"errors"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/fulltext"
)

// Any text finds itself, and nothing in it is syntax to the database.
func FuzzSearch(f *testing.F) {
	for _, seed := range []string{`Müller's "overdue" invoices OR NEAR(a*`, "SKU-1234 e-mail 3.5", "東京都の請求書 Новые договоры", "ﬁne İSTANBUL नमस्ते"} {
		f.Add(seed)
	}
	d := dbtest.Open(f, "")
	index := fulltext.New(d, "shelf")
	require.NoError(f, d.Write(f.Context(), func(tx *db.Tx) error { return tx.ExecAll(index.DDL()...) }))
	takeBack := errors.New("take it back")
	f.Fuzz(func(t *testing.T, text string) {
		q, err := fulltext.Parse(text)
		if err != nil {
			return
		}
		var found []int64
		// A transaction that is taken back waits for no disk.
		require.ErrorIs(t, d.Write(t.Context(), func(tx *db.Tx) error {
			err := index.Put(tx, fulltext.Entry{Key: 1, Terms: new(fulltext.Analyzer).Terms(text)})
			if err == nil {
				found, err = index.Some(t.Context(), tx, q, 2)
			}
			return cmp.Or(err, takeBack)
		}), takeBack)
		require.Equal(t, []int64{1}, found)
		if utf8.ValidString(text) {
			require.True(t, utf8.ValidString(q.Snippet(text)))
		}
	})
}
