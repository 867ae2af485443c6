package provider_test

import (
	"io"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"errand/internal/model"
	"errand/internal/model/provider"
)

// file holds "abc", which is YWJj in base64.
func file(name, mimeType string) model.Media {
	return model.Media{Type: mimeType, Name: name, Ref: "private", Data: []byte("abc")}
}

func largeImage(name string, size int) model.Media {
	return model.Media{Type: "image/png", Name: name, Data: make([]byte, size)}
}

func showing(text string, media ...model.Media) *model.Request {
	return &model.Request{Messages: []model.Message{{Role: model.RoleUser, Text: text, Media: media}}}
}

func TestMediaInRequests(t *testing.T) {
	photo, song, clip := file("a.jpg", "Image/JPG; q=1"), file("b.mp3", "audio/mpeg"), file("c.mov", "video/quicktime")
	const image = `{"type":"image","source":{"type":"base64","media_type":"image/jpeg","data":"YWJj"}`
	const cached = `,"cache_control":{"type":"ephemeral"}}`
	for _, row := range []struct {
		protocol
		req  *model.Request
		want string
	}{
		{chat, showing("See", photo, file("b.wav", "audio/x-wav")), `[{"type":"text","text":"See"},
			{"type":"image_url","image_url":{"url":"data:image/jpeg;base64,YWJj"}},
			{"type":"input_audio","input_audio":{"data":"YWJj","format":"wav"}}]`},
		{openRouter, showing(" ", song, clip), `[{"type":"input_audio","input_audio":{"data":"YWJj","format":"mp3"}},
			{"type":"video_url","video_url":{"url":"data:video/mov;base64,YWJj"}}]`},
		{responses, showing("See", photo), `[{"type":"input_text","text":"See"},
			{"type":"input_image","image_url":"data:image/jpeg;base64,YWJj","detail":"auto"}]`},
		{responses, showing("", photo), `[{"type":"input_image","image_url":"data:image/jpeg;base64,YWJj","detail":"auto"}]`},
		{anthropic, showing("See", photo), `[` + image + `},{"type":"text","text":"See"` + cached + `]`},
		{anthropic, showing("", photo), `[` + image + cached + `]`},
		{gemini, showing("See", photo, song), `[{"inlineData":{"mimeType":"image/jpeg","data":"YWJj"}},
			{"inlineData":{"mimeType":"audio/mp3","data":"YWJj"}},{"text":"See"}]`},
		{gemini, showing("", clip), `[{"inlineData":{"mimeType":"video/mov","data":"YWJj"}}]`},
	} {
		t.Run(row.provider, func(t *testing.T) {
			s := serve(t, row.hello())
			before := slices.Clone(row.req.Messages[0].Media)
			generate(t, s.connect(t, row.provider).Model("m"), row.req)
			assert.JSONEq(t, row.want, s.last().Get("[messages.0.content,input.0.content,contents.0.parts].0").Raw)
			assert.Equal(t, before, row.req.Messages[0].Media, "the caller's request was changed")
		})
	}
}

func lookedAt(media ...model.Media) *model.Request {
	return ask(
		model.Message{Role: model.RoleAssistant, Calls: []model.Call{{ID: "a", Name: "look", Arguments: "{}"}, {ID: "b", Name: "look", Arguments: "{}"}}},
		model.Message{Role: model.RoleTool, Results: []model.Result{{Text: "[image 1]", Media: media}, {Text: "none"}}},
	)
}

// Each API wants all the results directly after their calls, and takes images from the user.
func TestAResultsImageFollowsAllTheResults(t *testing.T) {
	for _, row := range []struct {
		protocol
		path, want string
	}{
		{chat, `[messages.#.role,messages.4.content.1.image_url.url]`, `[["user","assistant","tool","tool","user"],"data:image/png;base64,YWJj"]`},
		{responses, `[input.3.type,input.4.type,input.5.role,input.5.content.1.image_url]`, `["function_call_output","function_call_output","user","data:image/png;base64,YWJj"]`},
		{anthropic, `[messages.#.role,messages.2.content.#.type,messages.2.content.2.source.data]`, `[["user","assistant","user"],["tool_result","tool_result","image","text"],"YWJj"]`},
		{gemini, `[contents.#.role,contents.2.parts.#,contents.2.parts.#.functionResponse.id,contents.3.parts.0.inlineData.data]`, `[["user","model","user","user"],2,["a","b"],"YWJj"]`},
	} {
		s := serve(t, row.hello())
		generate(t, s.connect(t, row.provider).Model("m"), lookedAt(file("image 1", "image/png")))
		assert.JSONEq(t, row.want, s.last().Get(row.path).Raw, row.provider)
	}
}

func TestAResultsImageReachesAModelThatTakesNoUserAfterATool(t *testing.T) {
	s := serve(t, rejection("Unexpected role 'user' after role 'tool'"), chat.hello())
	generate(t, s.connect(t, chat.provider).Model("m"), lookedAt(file("image 1", "image/png")))
	assert.JSONEq(t, `["user","assistant","tool","tool","assistant","user"]`, s.last().Get("messages.#.role").Raw)
}

func TestUnfitMediaIsNeverSent(t *testing.T) {
	big := largeImage("a.png", 7<<20)
	for _, row := range []struct {
		provider string
		req      *model.Request
		want     string
	}{
		{"anthropic", showing("", file("a.mp3", "audio/mpeg")),
			`"a.mp3" (audio/mpeg): anthropic takes no audio; remove the file, or use a model from one of gemini, openrouter, openai-compatible`},
		{"openai", showing("", file("a.png", "image/png"), file("b.wav", "audio/wav")), `take "b.wav" (audio/wav): openai takes no audio`},
		{provider.Compatible, showing("", file("a.mp4", "video/mp4")), "takes no video"},
		{provider.Compatible, showing("", file("a.ogg", "audio/ogg")), "convert it to one of wav, mp3"},
		{"gemini", showing("", file("a.svg", "image/svg+xml")), "convert it to one of png"},
		{"gemini", showing("", file("a.zip", "application/zip")), "not an image, audio or video"},
		{"gemini", showing("", model.Media{Type: "image/png"}), `"unnamed" (image/png): the file is empty`},
		{"gemini", ask(model.Message{Role: model.RoleAssistant, Media: []model.Media{big}}), "only a user's message"},
		{"anthropic", showing("", largeImage("a.png", 15<<19+1)), "at most 7.5 MiB; make it smaller"},
		{"anthropic", ask(slices.Repeat(showing("", big).Messages, 4)...), "at most 24 MiB in one conversation"},
	} {
		t.Run(row.want, func(t *testing.T) {
			s := serve(t, chat.hello())
			_, err := s.connect(t, row.provider).Model("m").Generate(t.Context(), row.req, nil)
			assert.Equal(t, model.CauseRejected, failure(t, err).Cause)
			assert.ErrorContains(t, err, "model conn/m cannot take ")
			assert.ErrorContains(t, err, row.want)
			assert.Empty(t, s.received())
		})
	}
}

func TestAServersRefusalNamesTheAttachment(t *testing.T) {
	for _, row := range []struct {
		status  int
		message string
		blamed  bool
	}{
		{400, "Invalid content type. image_url is only supported by certain models.", true},
		{400, "messages[0].content must be a string", true},
		{400, "llama-vision is not a multimodal model", true},
		{404, "No endpoints found that support image input", true},
		{413, "Request Entity Too Large", true},
		{500, "image input is not supported - hint: you may need to provide the mmproj", true},
		{400, "Invalid schema for function 'resize_image'", false},
		{404, "The model `llama-vision` does not exist", false},
		{429, "Rate limit reached for images per minute", false},
		{400, "The image and text exceed the maximum context length", false},
	} {
		t.Run(row.message, func(t *testing.T) {
			refusal := rejection(row.message)
			refusal.status = row.status
			m := serve(t, refusal).connect(t, chat.provider).Model("llama-vision")
			_, plain := m.Generate(t.Context(), ask(), nil)
			assert.Equal(t, row.message, failure(t, plain).Message)

			_, err := m.Generate(t.Context(), showing("", file("a.png", "image/png")), nil)
			if !row.blamed {
				assert.Equal(t, plain, err)
				return
			}
			assert.Equal(t, model.CauseRejected, failure(t, err).Cause)
			assert.ErrorContains(t, err, `model conn/llama-vision cannot take "a.png" (image/png): the provider says "`+row.message)
		})
	}
}

func TestMediaIsNotCopiedNeedlessly(t *testing.T) {
	const size = 6 << 20
	req := showing("See", largeImage("a.png", size), largeImage("b.png", size))
	eachProtocol(t, func(t *testing.T, p protocol) {
		m := fromMemory(t, p, func(*http.Request) io.Reader { return strings.NewReader(p.hello().body) })
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		generate(t, m, req)
		runtime.ReadMemStats(&after)
		assert.Less(t, float64(after.TotalAlloc-before.TotalAlloc)/(2*size*4/3), 2.0)
	})
}
