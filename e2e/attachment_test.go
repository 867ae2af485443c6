package e2e

import (
	"encoding/base64"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/agent"
	"errand/internal/apptest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/testenv"
)

func attaching(files ...apptest.Object) apptest.Object { return apptest.Object{"attachments": files} }

// startingWith pads a format's first bytes to a file of that size.
func startingWith(magic string, size int) []byte {
	return append([]byte(magic), slices.Repeat([]byte{0xff}, size-len(magic))...)
}

func picture(size int) []byte { return startingWith("\x89PNG\r\n\x1a\n", size) }

func sound() []byte { return startingWith("RIFF\x00\x00\x00\x00WAVEfmt ", 100) }

func film() []byte { return startingWith("\x00\x00\x00\x10ftypmp42\x00\x00\x00\x00", 100) }

// onOpenRouter puts the scripted model behind a provider that takes all media and
// can search, and returns an agent's line for it.
func onOpenRouter(e *apptest.Errand) string {
	e.Apply("{kind: connection, name: router, provider: openrouter, base_url: '" + e.Model.URL + "'}")
	return "model: router/main"
}

func TestMediaReachesTheModelByUploadOrLink(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		e.Agent("desk", onOpenRouter(e), "tools: [{use: http_request, approval: required}]")
		e.Tools.On("/photo.jpg", modeltest.Answer{Body: string(picture(100)), ContentType: "image/jpeg"})
		e.Model.Turns(e.Tools.Get("/order"), modeltest.Say("Seen."))
		id := e.Begin("desk", "", attaching(
			apptest.Object{"url": e.Tools.URL + "/photo.jpg"}, apptest.Object{"data": sound()}, apptest.Object{"data": film()}))
		question := e.Waiting(id)[0]
		e.Restart()
		e.Decide(question.ID, event.Approve)
		e.Succeeded(e.Ended(id))

		encode := base64.StdEncoding.EncodeToString
		for _, req := range e.Model.Requests() {
			media := req.Messages[1].Media
			require.Len(t, media, 3)
			assert.Contains(t, media[0], "data:image/png;base64,"+encode(picture(100)))
			assert.Contains(t, media[1], `"data":"`+encode(sound())+`","format":"wav"`)
			assert.Contains(t, media[2], "data:video/mp4;base64,"+encode(film()))
		}
		assert.Equal(t, 1, e.Tools.Count("/photo.jpg"))
	})
}

func TestAModelThatCannotTakeMediaSaysSoAndTheConversationGoesOn(t *testing.T) {
	e := onSQLite(t)
	clip := attaching(apptest.Object{"data": film(), "name": "clip.mp4"})
	e.Agent("desk", "memory: builtin", onOpenRouter(e))
	heard(e, "desk", "Watch.", under("ann"), clip)
	heard(e, "desk", "And?", under("ann"))
	assert.Len(t, e.Model.Last().Messages[1].Media, 1)

	e.Agent("desk", "memory: builtin")
	r := e.Run("desk", "Watch again.", under("ann"), clip)
	assertStopped(t, r, event.Failed, event.StopError)
	assert.Regexp(t, `cannot take "clip.mp4".*takes no video.*gemini`, *r.Error)
	assert.Len(t, e.Model.Requests(), 2)

	assert.Equal(t, []string{"Watch.\n[\"clip.mp4\" was attached, and can no longer be shown.]", "And?", "Well?"},
		heard(e, "desk", "Well?", under("ann")))
}

func TestADocumentIsShownAsTextAndReadOnInALaterTurn(t *testing.T) {
	e := onSQLite(t)
	e.Agent("desk", "memory: builtin")
	shown := heard(e, "desk", "Read these.", under("ann"), attaching(
		apptest.Object{"name": "stock.csv", "data": []byte("item;count\nkettle;4\n")},
		apptest.Object{"name": "cars.txt", "data": []byte("BMW sends its regards.")},
		apptest.Object{"name": "long.txt", "data": []byte(strings.Repeat("word ", 4000) + "THE END")}))[0]
	assert.Regexp(t, `(?s)"stock.csv":.*\| kettle \| 4 \|.*"cars.txt":\nBMW sends`, shown)
	assert.NotContains(t, shown, "THE END")

	mark := regexp.MustCompile(`with id (\w+) and offset 16000`).FindStringSubmatch(shown)
	require.NotNil(t, mark)
	more := modeltest.Args{"id": mark[1], "offset": 16000}
	assert.Contains(t, useTool(e, "ann", "read_result", more), "THE END")
	assert.Contains(t, e.Model.Last().ToolNames(), "read_result")
	assert.NotContains(t, useTool(e, "bob", "read_result", more), "THE END")
}

func TestAWordFileIsShownAsText(t *testing.T) {
	e := onSQLite(t)
	e.Agent("desk")
	content, err := os.ReadFile(testenv.Shared(t, "corpus/documents/lists-and-table.docx"))
	require.NoError(t, err)
	assert.Regexp(t, `\|\s*---`, heard(e, "desk", "Read.", attaching(apptest.Object{"data": content}))[0])
}

func TestABadAttachmentStartsNoRun(t *testing.T) {
	e := onSQLite(t)
	e.Agent("desk")
	private := modeltest.NewTools(t)
	e.Tools.On("/gone", modeltest.Answer{Status: http.StatusNotFound})
	e.Tools.On("/huge", modeltest.Answer{Body: string(picture(agent.MaxAttachment + 1))})
	for says, files := range map[string][]apptest.Object{
		"attachment 1: give either url or data":  {{"name": "empty.txt"}},
		"attachment 2: give either url or data":  {{"data": picture(100)}, {"data": picture(100), "url": e.Tools.URL}},
		"attachment 1: it is larger than 20 MiB": {{"url": e.Tools.URL + "/huge"}},
		"attachment 2: it is larger than 20 MiB": {{"data": picture(100)}, {"data": picture(agent.MaxAttachment + 1)}},
		"its link answered 404":                  {{"url": e.Tools.URL + "/gone"}},
		"allowlist":                              {{"url": private.URL + "/photo"}},
		"attachment 1: ":                         {{"name": "setup.exe", "data": startingWith("MZ\x00\x00", 100)}},
		"the most is 10":                         slices.Repeat([]apptest.Object{{"data": picture(100)}}, 11),
	} {
		resp := e.Post("/agents/desk/runs", attaching(files...))
		assertProblem(t, resp, http.StatusUnprocessableEntity, says)
		assert.Contains(t, resp.Get("detail").Str, says)
	}
	assert.Contains(t, e.Post("/agents/desk/runs", attaching(apptest.Object{"data": "SXQg*GVha3Mu"})).Expect(http.StatusUnprocessableEntity).Body,
		"not base64 from its byte 4 on")
	assert.Equal(t, "base64", e.Get("/openapi.json").Get("components.schemas.Attachment.properties.data.contentEncoding").Str)
	assert.Empty(t, e.Runs())
	assert.Zero(t, private.Count("/photo"))
}
