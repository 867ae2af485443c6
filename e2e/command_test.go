package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"errand/internal/apptest"
	"errand/internal/datadir"
	"errand/internal/model/modeltest"
)

// withoutServer returns an Errand that is not started, and a file with its agent.
func withoutServer(t *testing.T, lines ...string) (e *apptest.Errand, file string) {
	t.Helper()
	t.Parallel()
	e = apptest.New(t, "")
	return e, e.File("desk.yaml", e.Definitions("desk", lines...))
}

func TestRunPrintsTheTextAndShowsEachCallApart(t *testing.T) {
	e, file := withoutServer(t)
	e.Tools.On("/orders/7", modeltest.Answer{Body: `{"state":"shipped"}`})
	e.Model.Turns(modeltest.Together(modeltest.Say("Looking."), e.Tools.Get("/orders/7")), modeltest.Say("It has shipped."))

	result := e.Command("run", file, "Where is order 7?")

	assert.Zero(t, result.Code)
	assert.Equal(t, "Looking.\nIt has shipped.\n", result.Out)
	assert.Regexp(t, `^→ http_request .*/orders/7.*\n← http_request .*shipped.*\nsucceeded · mock/main · 2 turns · 1 tool call · .*\n$`, result.Err)
}

func TestRunWithJSONPrintsOnlyTheRunOfTheLastAgent(t *testing.T) {
	e, _ := withoutServer(t)
	file := e.File("two.yaml", "{kind: agent, name: earlier, instructions: Help.}\n---\n"+e.Definitions("desk"))
	e.Model.Turns(e.Tools.Get("/a"), modeltest.Say("Done."))

	result := e.Pipe("From a pipe.\n", "run", file, "-", "--json", "--input", `{"order":7}`, "--data", e.Config.DataDir)

	assert.Zero(t, result.Code)
	assert.Empty(t, result.Err)
	assert.Equal(t, `["desk","cli","From a pipe.",7,"Done."]`, gjson.Get(result.Out, "[agent,trigger,message,input.order,output]").Raw)
	assert.JSONEq(t, e.Start().Get("/runs").Get("items.0").Raw, result.Out)
}

func TestRunExitsWithZeroOnlyOnSuccess(t *testing.T) {
	e, file := withoutServer(t, "limits: {max_turns: 1}")
	e.Tools.On("/pay", modeltest.Answer{Drop: true})
	for status, c := range map[string]struct {
		reply modeltest.Reply
		says  string
	}{
		"limited": {e.Tools.Get("/a"), "limited (max_turns)"},
		"failed":  {modeltest.Reply{Status: http.StatusBadRequest, Text: "No such model."}, "No such model."},
		"waiting": {e.Tools.Post("/pay"), "is waiting for a person"},
	} {
		e.Model.Turns(c.reply)

		plain, asJSON := e.Command("run", file, "Try."), e.Command("run", file, "Try.", "--json")

		assert.Equal(t, []int{1, 1}, []int{plain.Code, asJSON.Code}, status)
		assert.Contains(t, plain.Err, c.says)
		assert.Equal(t, status, gjson.Get(asJSON.Out, "status").Str)
	}
}

func TestRunSaysInTwoLinesHowToGetAModel(t *testing.T) {
	e, file := withoutServer(t, "model:")

	result := e.Command("run", file, "Hello.")

	assert.Equal(t, 1, result.Code)
	assert.Empty(t, result.Out)
	assert.Regexp(t, `^errand: .*_API_KEY.*\n.*ollama pull.*\n$`, result.Err)

	e.Env["ERRAND_DEFAULT_MODEL"] = "mock/from-env"
	assert.Zero(t, e.Command("run", file, "Hello.").Code)
	assert.Equal(t, "from-env", e.Model.Last().Model)
	assert.Zero(t, e.Command("run", file, "Hello.", "--default-model", "mock/from-flag").Code)
	assert.Equal(t, "from-flag", e.Model.Last().Model)
}

func TestACommandSaysWhatIsWrongWithIt(t *testing.T) {
	e, file := withoutServer(t)
	broken := e.File("broken.yaml", "kind: agent\nname: desk\ninstruktions: Help.\n")
	serve := []string{"serve", "--listen", "127.0.0.1:0", "--data", e.Config.DataDir}
	for want, args := range map[string][]string{
		"the task is missing":       {"run", file},
		`unexpected argument "is"`:  {"run", file, "What", "is"},
		"errand run --help":         {"run", file, "Hello.", "--jsno"},
		"--input is not JSON":       {"run", file, "Hello.", "--input", "{"},
		"give a message":            {"run", file, ""},
		"missing.yaml":              {"run", filepath.Join(t.TempDir(), "missing.yaml"), "Hello."},
		"broken.yaml:3:":            {"run", broken, "Hello."},
		"there is no agent":         {"run", e.File("c.yaml", "{kind: connection, name: c, provider: groq}"), "Hello."},
		"CONNECTION/MODEL":          {"run", file, "Hello.", "--default-model", "qwen3"},
		"no server is running here": {"runs"},
		`no command "rotat"`:        {"key", "rotat"},
		"errand runs --help":        {"runs", "list"},
		`"instructions"`:            append(serve, "--apply", broken),
		"--public-url":              append(serve, "--public-url", "example.com"),
		"not valid":                 append(serve, "--database-url", "postgres://u:hunter2@:port"),
		"choose another address":    append(serve, "--listen", e.Tools.Host),
	} {
		result := e.Command(args...)
		assert.Equal(t, 1, result.Code, want)
		assert.Contains(t, result.Err, want)
		assert.NotContains(t, result.Err, "hunter2")
		assert.Empty(t, result.Out, want)
	}
	assert.Empty(t, e.Model.Requests())
}

func TestTheFirstServeSaysHowToGetInAndCommandsNeedNoSetUp(t *testing.T) {
	e, file := withoutServer(t)
	delete(e.Env, "ERRAND_ADMIN_TOKEN")
	e.Env["ERRAND_LISTEN"], e.Env["ERRAND_APPLY"] = "127.0.0.1:0", file
	dir := datadir.At(filepath.Join(e.Env["HOME"], ".errand"))

	server := e.Launch("serve")

	server.Out.Await(t, "curl")
	assert.Regexp(t, `^Errand is ready at http://127\.0\.0\.1:\d+\n`, server.Out.String())
	assert.Contains(t, server.Out.String(), dir.Path(datadir.TokenFile))
	token, err := dir.Read(datadir.TokenFile)
	require.NoError(t, err)
	assert.NotContains(t, server.Out.String()+e.Log.String(), token)
	files, err := filepath.Glob(dir.Path("*"))
	require.NoError(t, err)
	for _, path := range files {
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Zero(t, info.Mode().Perm()&0o077, "others can read %s", path)
	}

	command := e.Launch("runs", "start", "desk", "Hello.")
	assert.Zero(t, command.Wait())
	assert.Equal(t, "Done.\n", command.Out.String())

	server.Kill()
	e.Env["ERRAND_DATA"] = dir.Path("")
	assert.Contains(t, e.Command("runs").Err, "no server is running here", "the token must not go to a dead server's address")
	e.Config.DataDir = dir.Path("")
	again := e.Serve()
	e.Do(http.MethodGet, "/runs", nil, "Authorization: Bearer "+token).Expect(http.StatusOK)
	again.Kill()
	assert.NotContains(t, again.Out.String(), "curl", "only the first start explains the token")
}

func TestApplyCommandReportsChangesAndMistakes(t *testing.T) {
	e := onSQLite(t)
	file := e.File("desk.yaml", e.Definitions("desk"))
	const created = "connection mock: created (version 1)\nagent desk: created (version 1)\n"

	assert.Equal(t, apptest.Result{Out: created + "This was a dry run. Nothing was saved.\n"}, e.Command("apply", file, "--dry-run"))
	assert.Equal(t, apptest.Result{Out: created}, e.Command("apply", filepath.Dir(file)))
	assert.Equal(t, apptest.Result{Out: strings.ReplaceAll(created, "created", "unchanged")}, e.Command("apply", file))

	broken := e.File("broken.yaml", "kind: agent\nname: desk\ninstructions: Help.\ntools: [calculatr]\n")
	result := e.Command("apply", broken)
	assert.Equal(t, 1, result.Code)
	assert.Contains(t, result.Err, broken+":4:")

	e.Env["ERRAND_TOKEN"] = "wrong"
	assert.Contains(t, e.Command("apply", file).Err, "did not accept the token")
}

func TestAWaitingRunIsFoundDecidedAndFollowedFromTheTerminal(t *testing.T) {
	e := onSQLite(t)
	assert.Equal(t, apptest.Result{Out: "Nothing is waiting.\n"}, e.Command("approvals"))
	id, question := waitOnLostPayment(e)

	assert.Regexp(t, `^ID +AGENT.*\n`+id+` +desk +waiting .* Pay the invoice.\n$`, e.Command("runs").Out)
	assert.Equal(t, "[]\n", e.Command("runs", "--status", "succeeded", "--json").Out)
	watched := e.Command("runs", "watch", id)
	assert.Equal(t, 1, watched.Code)
	assert.Contains(t, watched.Err, "errand approvals")
	listed := e.Command("approvals").Out
	assert.Contains(t, listed, string(question.Arguments))
	assert.Contains(t, listed, "errand approvals decide "+question.ID)
	assert.Contains(t, listed, "the outcome is unknown: no answer")

	assert.Equal(t, 1, e.Command("approvals", "decide", question.ID, "approve").Code)
	assert.Equal(t, apptest.Result{}, e.Command("approvals", "decide", question.ID, "done", "--reason", "I rang the bank."))

	watched = e.Command("runs", "watch", id)
	assert.Zero(t, watched.Code, watched.Err)
	assert.Equal(t, "Settled.\n", watched.Out)
	assert.Regexp(t, `(?s)Pay the invoice.*→ http_request.*decided: done.*I rang the bank.*Settled.*succeeded`,
		e.Command("runs", "show", id).Out)
	assert.JSONEq(t, e.Get("/runs/"+id+"/steps").Get("items").Raw, gjson.Get(e.Command("runs", "show", id, "--json").Out, "steps").Raw)
}

func TestCancelCommandCancels(t *testing.T) {
	e := onSQLite(t)
	id, _ := waitOnLostPayment(e)
	assert.Equal(t, apptest.Result{Out: "cancelled\n"}, e.Command("runs", "cancel", id))
	assert.Contains(t, e.Command("runs", "cancel", "unknown").Err, "not found")
}

func TestAnEmptiedTokenFileGetsANewToken(t *testing.T) {
	e, _ := withoutServer(t)
	delete(e.Env, "ERRAND_ADMIN_TOKEN")
	dir := datadir.At(e.Config.DataDir)
	require.NoError(t, dir.Write(datadir.TokenFile, ""))

	e.Serve()

	token, err := dir.Read(datadir.TokenFile)
	require.NoError(t, err)
	e.Do(http.MethodGet, "/runs", nil, "Authorization: Bearer "+token).Expect(http.StatusOK)
}

func TestRunFinishesAndKeepsNothingWhenItsReaderLeaves(t *testing.T) {
	e, file := withoutServer(t)
	e.Env["TMPDIR"] = t.TempDir()
	e.Model.Turns(modeltest.Together(modeltest.Say("Paying."), e.Tools.Post("/pay")), modeltest.Say("Paid."))
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	require.NoError(t, reader.Close())

	assert.Zero(t, e.LaunchInto(writer, "run", file, "Pay.").Wait())

	require.NoError(t, writer.Close())
	assert.Equal(t, 1, e.Tools.Count("/pay"))
	left, err := os.ReadDir(e.Env["TMPDIR"])
	require.NoError(t, err)
	assert.Empty(t, left)
}
