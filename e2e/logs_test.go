package e2e

import (
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"errand/internal/apptest"
	"errand/internal/model/modeltest"
)

// logLines requires every line to be JSON, and returns the last with each message.
func logLines(t *testing.T, log string) map[string]gjson.Result {
	t.Helper()
	lines := map[string]gjson.Result{}
	for line := range strings.Lines(log) {
		require.True(t, gjson.Valid(line) && gjson.Get(line, "level").Exists(), line)
		lines[gjson.Get(line, "msg").Str] = gjson.Parse(line)
	}
	return lines
}

func TestAJSONLogIsAllJSONAndHoldsNothingPrivate(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	e.Env["ERRAND_LOG_FORMAT"] = "json"
	server := e.Launch("serve", "--listen", "127.0.0.1:0", "--data", e.Config.DataDir, "--log-level", "DEBUG")
	e.Log.Await(t, "nobody can sign in yet")
	_, ready, _ := strings.Cut(e.Log.String(), `"url":"`)
	e.URL, _, _ = strings.Cut(ready, `"`)
	e.Tools.On("/services/xylophone", modeltest.Answer{Drop: true})
	e.Agent("desk", "notification_webhook_url: "+e.Tools.URL+"/services/xylophone")
	e.Model.Turns(modeltest.Call("xylophone", modeltest.Args{"a": "xylophone"}), modeltest.Fail(http.StatusUnauthorized))

	failed := e.Run("desk", "Play the xylophone.")
	e.Post(e.URL+"/hooks/xylophone?key=xylophone", "{}").Expect(http.StatusNotFound)
	e.Log.Await(t, "a notification was not delivered")
	server.Signal(syscall.SIGTERM)

	require.Zero(t, server.Wait())
	assert.Empty(t, server.Out.String())
	lines := logLines(t, e.Log.String())
	for _, about := range []string{"a run did not succeed", "a run recorded an event", "a notification was not delivered"} {
		assert.Equal(t, failed.ID, lines[about].Get("run").Str, about)
	}
	assert.Contains(t, lines["a notification was not delivered"].Get("error").Str, e.Tools.URL)
	for _, private := range []string{"xylophone", apptest.Token, "/welcome"} {
		assert.NotContains(t, e.Log.String(), private)
	}
}

func TestAStartThatFailsSaysSoInTheLogsFormat(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")

	assert.Equal(t, 1, e.Launch("serve", "--log-format", "json", "--log-level", "loud").Wait())

	assert.Contains(t, logLines(t, e.Log.String())["Errand has stopped"].Get("error").Str, `--log-level "loud" is not debug`)
	assert.Contains(t, e.Command("serve", "--log-format", "xml").Err, `--log-format "xml" is not text or json`)

	e.Env["ERRAND_LOG_FORMAT"], e.Env["ERRAND_RETENTION"] = "json", "90"
	assert.Contains(t, logLines(t, e.Command("serve").Err)["Errand has stopped"].Get("error").Str, "ERRAND_RETENTION: the number has no unit")
}
