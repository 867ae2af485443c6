package db

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/testenv"
)

// laterRelease returns the migrations with one added, and the format before it.
func laterRelease(t *testing.T, statements string) (files fstest.MapFS, current int) {
	t.Helper()
	names, err := fs.Glob(migrations, "migrations/*")
	require.NoError(t, err)
	files = fstest.MapFS{fmt.Sprintf("migrations/%03d_later.sql", Format()+1): {Data: []byte("-- +goose Up\n" + statements)}}
	for _, name := range names {
		data, err := fs.ReadFile(migrations, name)
		require.NoError(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	return files, int(Format())
}

func TestAnUpgradeBacksUpFirst(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	d := withNotes(t, dir, "")
	require.NoError(t, d.Write(t.Context(), func(tx *Tx) error { return addNote(tx, "old") }))
	require.NoError(t, d.migrate(t.Context(), migrations))
	later, current := laterRelease(t, `UPDATE notes SET text = 'new';`)
	backup := filepath.Join(dir, fmt.Sprintf("%s.format-%d", FileName, current))
	assert.NoFileExists(t, backup, "there was nothing to upgrade")

	require.NoError(t, d.migrate(t.Context(), later))

	assert.Equal(t, []string{"new"}, notes(t, d))
	elsewhere := t.TempDir()
	require.NoError(t, os.Rename(backup, filepath.Join(elsewhere, FileName)))
	restored, err := Open(t.Context(), elsewhere, "")
	require.NoError(t, err)
	assert.Equal(t, []string{"old"}, notes(t, restored))
	assert.NoError(t, restored.Close())
}

func TestAFailedUpgradeChangesNothingAndCanBeTriedAgain(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		d := withNotes(t, t.TempDir(), url)
		const good = "CREATE TABLE later (id TEXT);\nINSERT INTO notes (text) VALUES ('new');\n"
		broken, _ := laterRelease(t, good+"DELETE FROM missing;")
		mended, _ := laterRelease(t, good)

		require.ErrorContains(t, d.migrate(t.Context(), broken), "upgrade the data from format")
		assert.Empty(t, notes(t, d))

		require.NoError(t, d.migrate(t.Context(), mended))
		assert.Equal(t, []string{"new"}, notes(t, d))
	})
}

func TestAnUpgradeOfSeveralStepsThatFailsInItsLastChangesNothing(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		dir := t.TempDir()
		d := withNotes(t, dir, url)
		later, current := laterRelease(t, fmt.Sprintf("INSERT INTO notes (text) VALUES ('new');\nUPDATE installation SET oldest_reader = %d;", Format()+1))
		later[fmt.Sprintf("migrations/%03d_broken.sql", current+2)] = &fstest.MapFile{Data: []byte("-- +goose Up\nDELETE FROM missing;")}

		require.ErrorContains(t, d.migrate(t.Context(), later), "_broken.sql failed, so nothing was changed")

		older, err := Open(t.Context(), dir, url)
		require.NoError(t, err)
		assert.Empty(t, notes(t, older))
		var stored int
		require.NoError(t, older.Get(t.Context(), &stored, `SELECT max(version_id) FROM goose_db_version`))
		assert.Equal(t, current, stored)
		assert.NoError(t, older.Close())
	})
}

func TestNewerDataIsRefusedUnlessItsMigrationAllowsOlderReaders(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		dir := t.TempDir()
		d := withNotes(t, dir, url)
		later, current := laterRelease(t, `CREATE TABLE later (id TEXT);`)
		require.NoError(t, d.migrate(t.Context(), later))

		older, err := Open(t.Context(), dir, url)
		require.NoError(t, err)
		require.NoError(t, older.Close())

		require.NoError(t, d.Write(t.Context(), func(tx *Tx) error { return tx.Exec(`UPDATE installation SET oldest_reader = $1`, current+1) }))
		_, err = Open(t.Context(), dir, url)
		assert.ErrorContains(t, err, "upgrade Errand")
	})
}

func TestNodesThatStartTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	url := testenv.Postgres(t)
	var nodes sync.WaitGroup
	for range 4 {
		nodes.Go(func() {
			if d, err := Open(t.Context(), "", url); assert.NoError(t, err) {
				assert.NoError(t, d.Close())
			}
		})
	}
	nodes.Wait()
}

func TestNodesThatCannotStepDownAreStoppedBeforeAnUpgrade(t *testing.T) {
	t.Parallel()
	url := testenv.Postgres(t)
	old, err := Connect(t.Context(), "", url)
	require.NoError(t, err)
	defer func() { _ = old.Close() }()
	require.NoError(t, old.MigrateTo(t.Context(), 21))
	require.NoError(t, testenv.ExecPostgres(url, `INSERT INTO nodes VALUES ('old', `+Now+` + 3600000)`))

	_, err = Open(t.Context(), "", url)

	require.ErrorContains(t, err, "stop them all first")
	require.NoError(t, testenv.ExecPostgres(url, `UPDATE nodes SET seen_at = 0`))
	require.NoError(t, old.MigrateTo(t.Context(), Format()))
	assert.ErrorContains(t, old.MigrateTo(t.Context(), 21), "upgrade Errand")
}
