package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/app"
	"errand/internal/apptest"
	"errand/internal/event"
	"errand/internal/keyring"
	"errand/internal/model/modeltest"
	"errand/internal/run"
	"errand/internal/testenv"
)

// keyed is a stopped Errand whose key is in its file. It holds a secret, a run that
// is remembered and a run that waits to use the secret.
type keyed struct {
	*apptest.Errand
	keyFile  string
	ended    *run.Run
	question *run.Question
}

func newKeyed(t *testing.T, url string) keyed {
	e := apptest.New(t, url)
	delete(e.Env, keyring.EnvVar)
	defineShopToken(e.Start())
	e.Agent("desk", useShopToken, "memory: builtin", "tools: [{use: http_request, approval: required}]")
	k := keyed{Errand: e, keyFile: filepath.Join(e.Config.DataDir, keyring.FileName)}
	k.ended = e.Run("desk", "I am Ann.", apptest.Object{"memory_key": "ann"})
	e.Model.Turns(authorizedGet(e.Tools.URL+"/a"), modeltest.Say("Done."))
	k.question = e.Waiting(e.Begin("desk", "Look.", apptest.Object{"memory_key": "ann"}))[0]
	e.Stop()
	return k
}

func (k keyed) key(args ...string) apptest.Result {
	return k.Command(append([]string{"key", "--data", k.Config.DataDir, "--database-url", k.Config.DatabaseURL}, args...)...)
}

func TestRotatingTheKeyKeepsEverythingAndRetiresTheOldKey(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		k := newKeyed(t, url)
		first, err := os.ReadFile(k.keyFile)
		require.NoError(t, err)
		require.Zero(t, k.key("rotate").Code)
		second, err := os.ReadFile(k.keyFile)
		require.NoError(t, err)

		k.Env[keyring.EnvVar] = string(first)
		_, err = k.Open()
		require.ErrorContains(t, err, "was not encrypted with the key")
		k.Env[keyring.EnvVar] = string(second)
		assert.Contains(t, k.key("rotate").Err, "put the new one in "+app.NewKeyVar)
		k.Env[app.NewKeyVar] = keyring.Generate()
		require.Zero(t, k.key("rotate").Code)
		k.Env[keyring.EnvVar] = k.Env[app.NewKeyVar]

		assert.Equal(t, k.ended, k.Start().Lookup(k.ended.ID))
		k.Decide(k.question.ID, event.Approve)
		k.Succeeded(k.Ended(k.question.RunID))
		assert.Equal(t, "Bearer "+shopToken, k.Tools.Hits("/a")[0].Header.Get("Authorization"))
		assert.Contains(t, k.Model.Last().Body, "I am Ann.")

		assert.Contains(t, k.key("rotate").Err, "another Errand process")
		if url != "" {
			assert.Contains(t, keyed{Errand: k.Node()}.key("rotate").Err, "stop every node first")
		}
	})
}

func TestResettingALostKeyKeepsAllButWhatWasEncrypted(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, url string) {
		k := newKeyed(t, url)
		k.Start().Post("/chats", apptest.Object{}).Expect(http.StatusCreated)
		k.Stop()
		require.NoError(t, os.Remove(k.keyFile))
		assert.Contains(t, k.key("reset").Err, "add --yes")
		assert.Contains(t, k.key("rotate").Err, "errand key reset")
		require.NoFileExists(t, k.keyFile)

		require.Zero(t, k.key("reset", "--yes").Code)

		kept := k.Start().Lookup(k.ended.ID)
		assert.Zero(t, pruning{k.Errand, t}.rows("chats")+pruning{k.Errand, t}.rows("prompts"))
		assert.Equal(t, []any{event.Succeeded, k.ended.Usage, true, ""}, []any{kept.Status, kept.Usage, kept.Erased, kept.Message})
		assert.Equal(t, event.Failed, k.Ended(k.question.RunID).Status)
		assert.Empty(t, k.Get("/approvals").Get("items").Array())
		k.Post("/approvals/"+k.question.ID, apptest.Object{"decision": event.Approve}).Expect(http.StatusGone)

		look := func() string {
			id := k.Begin("desk", "Look.", apptest.Object{"memory_key": "ann"})
			k.Decide(k.Waiting(id)[0].ID, event.Approve)
			k.Succeeded(k.Ended(id))
			return k.Model.Last().Last()
		}
		assert.Contains(t, look(), "must save it again")
		assert.NotContains(t, k.Model.Last().Body, "I am Ann.")
		defineShopToken(k.Errand)
		assert.Contains(t, look(), `"statusCode":200`)
	})
}

func TestAKeyThatMayStillFitIsNotReset(t *testing.T) {
	t.Parallel()
	k := newKeyed(t, "")

	assert.Contains(t, k.key("reset", "--yes").Err, "the key fits the data")
	k.Env[keyring.EnvVar] = keyring.Generate()
	assert.Contains(t, k.key("reset", "--yes").Err, "unset "+keyring.EnvVar)
	// Not even root can read a directory as a file.
	require.NoError(t, os.Rename(k.keyFile, k.keyFile+".kept"))
	require.NoError(t, os.Mkdir(k.keyFile, 0o700))
	assert.Contains(t, k.key("reset", "--yes").Err, "make it readable")

	require.NoError(t, os.Remove(k.keyFile))
	require.NoError(t, os.Rename(k.keyFile+".kept", k.keyFile))
	delete(k.Env, keyring.EnvVar)
	assert.Equal(t, k.ended, k.Start().Lookup(k.ended.ID))
}

func TestRotatingTheKeyOfTheWrongDirectoryIsNoSuccess(t *testing.T) {
	t.Parallel()

	result := keyed{Errand: apptest.New(t, "")}.key("rotate")

	assert.Equal(t, 1, result.Code)
	assert.Contains(t, result.Err, "give the server's own --data")
}
