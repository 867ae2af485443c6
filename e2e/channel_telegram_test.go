package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"errand/internal/apptest"
	"errand/internal/model/modeltest"
	"errand/internal/testenv"
)

const botAPI = "/bot" + chatToken + "/"

func telegramUpdate(update, message int, content string) string {
	return fmt.Sprintf(`{"update_id":%d,"message":{"message_id":%d,"from":{"id":7,"username":"Desk_User"},"chat":{"id":7,"type":"private"},%s}}`, update, message, content)
}

// updateQueue is Telegram's getUpdates, which holds a poll and forgets what lies before its
// offset. Other methods go on to e.Tools.
type updateQueue struct {
	URL string

	mu      sync.Mutex
	updates []json.RawMessage
}

func newUpdateQueue(t *testing.T, e *apptest.Errand) *updateQueue {
	rest, err := url.Parse(e.Tools.URL)
	require.NoError(t, err)
	q, mux := &updateQueue{}, http.NewServeMux()
	mux.Handle("/", httputil.NewSingleHostReverseProxy(rest))
	mux.HandleFunc(botAPI+"getUpdates", func(w http.ResponseWriter, r *http.Request) {
		offset, _ := strconv.ParseInt(r.FormValue("offset"), 10, 64)
		q.locked(func() {
			q.updates = slices.DeleteFunc(q.updates, func(u json.RawMessage) bool { return gjson.GetBytes(u, "update_id").Int() < offset })
		})
		var found []json.RawMessage
		for ; len(found) == 0 && r.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
			q.locked(func() { found = slices.Clone(q.updates) })
		}
		_ = json.NewEncoder(w).Encode(apptest.Object{"ok": true, "result": found})
	})
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	q.URL = server.URL
	return q
}

func (q *updateQueue) locked(do func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	do()
}

// deliver returns once the update has been confirmed.
func (q *updateQueue) deliver(t *testing.T, update string) {
	q.locked(func() { q.updates = append(q.updates, []byte(update)) })
	testenv.Until(t, "the update to be confirmed", func() (gone bool) {
		q.locked(func() { gone = len(q.updates) == 0 })
		return gone
	})
}

func TestOneNodePollsTelegramAndConfirmsOnlyWhatIsStored(t *testing.T) {
	t.Parallel()
	first := apptest.New(t, testenv.Postgres(t))
	first.Config.NodeTimeout = time.Second
	q := newUpdateQueue(t, first.Start())
	first.Model.Play(firstLine)
	first.Apply(chatSecrets + first.Definitions("desk", chatTrigger("telegram", q.URL, "senders: desk_user")))
	q.deliver(t, telegramUpdate(100, 1, `"text":"one"`))
	second := impatientNode(first)
	assert.False(t, firstTrigger(second).Get("url").Exists())

	// While nothing can be stored, the update stays with Telegram.
	require.NoError(t, testenv.ExecPostgres(first.Config.DatabaseURL, `ALTER TABLE channel_once ADD CONSTRAINT shut CHECK (FALSE) NOT VALID`))
	q.locked(func() { q.updates = append(q.updates, []byte(telegramUpdate(101, 2, `"text":"two"`))) })
	first.Log.Await(t, "shut")
	require.NoError(t, testenv.ExecPostgres(first.Config.DatabaseURL, `ALTER TABLE channel_once DROP CONSTRAINT shut`))
	chatSends(t, first, botAPI+"sendMessage", 2, "")
	q.deliver(t, telegramUpdate(102, 2, `"text":"two"`))
	assert.Equal(t, 1, first.Tools.Count(botAPI+"deleteWebhook"), "the second node has left the bot alone")

	first.Stop()
	q.deliver(t, telegramUpdate(103, 3, `"text":"three"`))
	chatsSettle(t, second)
	assert.Equal(t, []string{"re: one", "re: two", "re: three"}, chatSends(t, second, botAPI+"sendMessage", 3, "text"))
	assert.NotContains(t, first.Log.String(), chatToken)
	second.Stop()
}

func TestTelegramsWebhookIsRegisteredAndItsDocumentsAreRead(t *testing.T) {
	e := onSQLite(t)
	e.Model.Turns(modeltest.Say("**1 < 2**"))
	e.Tools.On(botAPI+"setWebhook", modeltest.Answer{Status: 400, Body: `{"ok":false,"description":"Bad Request: bad webhook"}`}, modeltest.Answer{})
	e.Tools.On(botAPI+"getWebhookInfo", modeltest.Answer{Body: `{"ok":true,"result":{"url":"https://example.com/other"}}`})
	e.Tools.On(botAPI+"getFile", modeltest.Answer{Body: `{"ok":true,"result":{"file_path":"documents/file 1.txt"}}`})
	e.Tools.On("/file"+botAPI+"documents/file 1.txt", modeltest.Answer{Body: "It leaks."})
	chatAgent(e, "telegram", "receive: webhook")
	awaitProblem(t, e, "another program has changed the bot's webhook")
	assert.Contains(t, e.Get("/notifications").Body, "set receive: polling")
	registered := gjson.Parse(e.Tools.Hits(botAPI + "setWebhook")[1].Body)
	require.Equal(t, firstTrigger(e).Get("url").Str, registered.Get("url").Str)
	require.Regexp(t, `^[\w-]{32,256}$`, registered.Get("secret_token").Str)

	post := func(message int, content, secret string) *apptest.Response {
		return e.With("").Post(registered.Get("url").Str, telegramUpdate(message, message, content), "X-Telegram-Bot-Api-Secret-Token:"+secret)
	}
	post(1, `"text":"hi"`, "").Expect(http.StatusUnauthorized)
	post(2, `"document":{"file_id":"f","file_name":"note.txt"}`, registered.Get("secret_token").Str).Expect(http.StatusOK)
	post(3, `"document":{"file_id":"g","file_size":30000000}`, registered.Get("secret_token").Str).Expect(http.StatusOK)
	assert.JSONEq(t, `{"chat_id":"7","text":"<b>1 &lt; 2</b>","parse_mode":"HTML","link_preview_options":{"is_disabled":true}}`,
		chatSends(t, e, botAPI+"sendMessage", 2, "@this")[0])
	heard := strings.Join(e.Model.Last().Texts("user"), "\n")
	assert.Contains(t, heard, "Attached file \"note.txt\":\nIt leaks.")
	assert.Contains(t, heard, "larger than 20 MiB")
	assert.Equal(t, 1, e.Tools.Count(botAPI+"getFile"))

	e.Agent("second", chatTrigger("telegram", e.Tools.URL, ""))
	testenv.Until(t, "the second trigger's problem", func() bool {
		return strings.Contains(e.Get("/triggers?agent=second").Body, "an older trigger has bot 42")
	})
	assert.Zero(t, e.Tools.Count(botAPI+"deleteWebhook"))
}
