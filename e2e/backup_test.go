package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/keyring"
	"errand/internal/model/modeltest"
	"errand/internal/run"
	"errand/internal/testenv"
)

// onData runs a command on a node's own data.
func onData(e *apptest.Errand, args ...string) apptest.Result {
	return e.Command(append(args, "--data", e.Config.DataDir, "--database-url", e.Config.DatabaseURL)...)
}

func backUp(t *testing.T, e *apptest.Errand) string {
	file := filepath.Join(t.TempDir(), "backup.tar.zst")
	done := onData(e, "backup", file, "--include-key")
	require.Zero(t, done.Code, done.Err)
	return file
}

// restoreAs returns a stopped node like e, on what an archive holds, and what restore said.
func restoreAs(t *testing.T, e *apptest.Errand, archive, url string) (*apptest.Errand, string) {
	restored := e.Node()
	restored.Config.DatabaseURL = url
	done := onData(restored, "restore", archive)
	require.Zero(t, done.Code, done.Err)
	return restored, done.Out
}

// otherKind returns the URL of an empty database of the kind that url's is not.
func otherKind(t *testing.T, url string) string {
	if url != "" {
		return ""
	}
	return testenv.Postgres(t)
}

func checkStoredSet(t *testing.T, e *apptest.Errand, format int) {
	e.Ollama.Turns(modeltest.Say("Paid."))
	runs := apptest.Items[*run.Run](e, "/runs?agent=desk")
	require.Len(t, runs, 2)
	assert.Equal(t, "It has shipped.", e.Succeeded(runs[1]))
	assert.JSONEq(t, `{"active":1,"completed":1,"failed":0,"idle":0}`, e.Get("/agents/desk/activity").Get("states").Raw)
	e.Decide(e.Waiting(runs[0].ID)[0].ID, event.CountDone)
	assert.Equal(t, "Paid.", e.Succeeded(e.Ended(runs[0].ID)))
	if format >= 13 {
		checkWorkspace(t, e)
		putDocument(e, "new.md", "Another lighthouse.")
	}
	if format >= 21 {
		checkChatAndSuite(t, e)
	}
}

func TestEarlierFormatsAreBackedUpAsTheyAreAndWorkOnTheOtherDatabase(t *testing.T) {
	t.Parallel()
	for format, fromPostgres := range map[int]bool{1: false, 21: true} {
		t.Run(strconv.Itoa(format), func(t *testing.T) {
			t.Parallel()
			var url string
			if fromPostgres {
				url = testenv.Postgres(t)
			}
			e := restore(t, "testdata/format-"+strconv.Itoa(format), url)

			restored, _ := restoreAs(t, e, backUp(t, e), otherKind(t, url))

			checkStoredSet(t, restored.Start(), format)
			assert.Contains(t, onData(e, "doctor").Out, "the data is in format "+strconv.Itoa(format)+",")
		})
	}
}

// An archive is stored data. Add one with each data set:
//
//	errand backup --include-key --data A_COPY_OF_THE_SET e2e/archives/format-N.tar.zst
func TestEveryStoredArchiveRestores(t *testing.T) {
	t.Parallel()
	archives, err := filepath.Glob("archives/format-*.tar.zst")
	require.NoError(t, err)
	require.NotEmpty(t, archives)
	for _, archive := range archives {
		format, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(filepath.Base(archive), "format-"), ".tar.zst"))
		require.NoError(t, err)
		restored, _ := restoreAs(t, apptest.New(t, ""), archive, "")
		checkStoredSet(t, restored.Start(), format)
	}
}

func TestAfterAMoveRunsGoOnAndTheOldDataIsNotServed(t *testing.T) {
	t.Parallel()
	url := testenv.Postgres(t)
	e := restore(t, "testdata/format-21", "")
	e.Start().Agent("payer", "tools: [{use: http_request, approval: required}]")
	e.Model.Turns(e.Tools.Post("/charge"), modeltest.Say("Charged."))
	id := e.Begin("payer", "Charge it.")
	request := e.Waiting(id)[0]
	move := func() apptest.Result { return e.Command("move", "--data", e.Config.DataDir, "--database-url", url) }
	require.Contains(t, move().Err, "another Errand process is using")
	e.Stop()

	require.Contains(t, move().Out, "Moved")

	_, err := e.Open()
	require.ErrorContains(t, err, "has moved to PostgreSQL")
	e.Config.DatabaseURL = url
	e.Start().Decide(request.ID, event.Approve)
	assert.Equal(t, "Charged.", e.Succeeded(e.Ended(id)))
	assert.Equal(t, 1, e.Tools.Count("/charge"))
	checkStoredSet(t, e, 21)
}

func TestBackupSaysWhereTheKeyIsAndOverwritesOnlyBackups(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	assert.Contains(t, onData(e, "backup", "-").Err, "no Errand has stored anything there")
	e.Start().Get("/runs").Expect(http.StatusOK)
	key, dir := filepath.Join(e.Config.DataDir, keyring.FileName), t.TempDir()

	assert.Contains(t, onData(e, "backup", dir).Out, "The secret key is not in the archive, and a restore needs it. It is in "+key)

	files, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.Len(t, files, 1)
	if info, _ := files[0].Info(); runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode())
	}
	assert.Zero(t, onData(e, "backup", filepath.Join(dir, files[0].Name())).Code)
	assert.Contains(t, onData(e, "backup", filepath.Join(e.Config.DataDir, db.FileName)).Err, "is not an earlier backup")
	piped := onData(e, "backup", "-")
	assert.Contains(t, e.Pipe(piped.Out, "restore", "-", "--check").Out, "The archive is whole")
	assert.Contains(t, e.Pipe(piped.Out, "restore", "-", "--without-key", "--data", t.TempDir()).Out, "No server will start without the secret key")
}
