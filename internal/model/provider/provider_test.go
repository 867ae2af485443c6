package provider_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/model"
	"errand/internal/model/provider"
)

func TestNew(t *testing.T) {
	var names []string
	for _, known := range provider.Named() {
		names = append(names, known.Name)
		connect(t, provider.Config{Provider: known.Name})
	}
	assert.Equal(t, []string{"anthropic", "openai", "gemini", "xai", "deepseek", "groq", "openrouter", "ollama"}, names)

	for want, cfg := range map[string]provider.Config{
		"use one of anthropic":      {Provider: "claude"},
		"base_url must be":          {Provider: provider.Compatible},
		"http or https":             {Provider: "ollama", BaseURL: "model.invalid:11434"},
		"must not hold credentials": {Provider: "ollama", BaseURL: "http://me:secret@model.invalid/v1"},
		"line break":                {Provider: "openai", APIKey: "sec\nret"},
	} {
		_, err := provider.New(cfg)
		assert.ErrorContains(t, err, want)
	}
}

func TestTheEnvironmentIsIgnored(t *testing.T) {
	elsewhere := serve(t, answer{})
	for _, name := range []string{"OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"} {
		t.Setenv(name, elsewhere.URL)
	}
	for _, name := range []string{
		"OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN",
		"GEMINI_API_KEY", "GOOGLE_GENAI_API_VERSION", "GOOGLE_CLOUD_PROJECT",
	} {
		t.Setenv(name, "ambient")
	}
	t.Setenv("OPENAI_CUSTOM_HEADERS", "X-Extra: ambient")
	t.Setenv("ANTHROPIC_CUSTOM_HEADERS", "X-Extra: ambient")
	t.Setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")

	eachProtocol(t, func(t *testing.T, p protocol) {
		s := serve(t, p.hello())
		generate(t, connect(t, provider.Config{Provider: p.provider, BaseURL: s.URL}).Model("m"), ask())
		assert.NotContains(t, fmt.Sprint(s.last().RequestURI, s.last().Header), "ambient")

		generate(t, s.connect(t, p.provider).Model("m"), ask())
		header := s.last().Header
		assert.Contains(t, []string{header.Get("Authorization"), "Bearer " + header.Get("X-Api-Key"), "Bearer " + header.Get("X-Goog-Api-Key")}, "Bearer "+testKey)
	})
	assert.Empty(t, elsewhere.received())
}

func TestRedirectsStayUnderTheBaseURL(t *testing.T) {
	eachProtocol(t, func(t *testing.T, p protocol) {
		elsewhere := serve(t, p.hello())
		for location, followed := range map[string]bool{
			"/v1/moved": true, elsewhere.URL + "/v1/moved": false, "/v1beside": false, "/v1/%2e%2e/other": false,
		} {
			s := serve(t, answer{status: http.StatusTemporaryRedirect, header: map[string]string{"Location": location}}, p.hello())
			_, err := s.connect(t, p.provider).Model("m").Generate(t.Context(), ask(), nil)
			if followed {
				require.NoError(t, err)
				assert.Equal(t, s.received()[0].Raw, s.last().Raw)
				continue
			}
			assert.Equal(t, model.CauseRejected, failure(t, err).Cause)
			assert.Len(t, s.received(), 1)
		}
		assert.Empty(t, elsewhere.received())
	})
}

func TestAQueryInTheBaseURLIsKept(t *testing.T) {
	s := serve(t, chat.hello())
	generate(t, connect(t, provider.Config{Provider: chat.provider, BaseURL: s.URL + "/models?api-version=1"}).Model("m"), ask())
	assert.Equal(t, "/models/chat/completions?api-version=1", s.last().RequestURI)
}

func TestConnectionsAreReused(t *testing.T) {
	eachProtocol(t, func(t *testing.T, p protocol) {
		peers := make(chan string, 2)
		s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			peers <- r.RemoteAddr
			stream := p.hello()
			// The last event is read before the end of the body.
			stream.body += ":" + strings.Repeat(" ", 4000) + "\n\n"
			stream.ServeHTTP(w, r)
		}))
		defer s.Close()
		m := connect(t, provider.Config{Provider: p.provider, BaseURL: s.URL}).Model("m")
		generate(t, m, ask())
		generate(t, m, ask())
		assert.Equal(t, <-peers, <-peers)
	})
}

func TestListReadsEveryPage(t *testing.T) {
	for _, row := range []struct{ provider, first, second, parameter, cursor string }{
		{"openai", `{"data":[{"id":"a"}],"has_more":true}`, `{"data":[{"id":"b"}]}`, "after", "a"},
		{"anthropic", `{"data":[{"id":"a"}],"has_more":true}`, `{"data":[{"id":"b"}]}`, "after_id", "a"},
		{"gemini", `{"models":[{"name":"models/a"}],"nextPageToken":"t"}`, `{"models":[{"name":"models/b"}]}`, "pageToken", "t"},
	} {
		s := serve(t, document(http.StatusOK, row.first), document(http.StatusOK, row.second))
		ids, err := s.connect(t, row.provider).List(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []string{"a", "b"}, ids, row.provider)
		assert.Equal(t, row.cursor, s.last().URL.Query().Get(row.parameter))
	}
}

func TestCheck(t *testing.T) {
	for _, known := range provider.Named() {
		s := serve(t, document(http.StatusOK, `{"data":[],"models":[]}`), document(http.StatusUnauthorized, `{}`))
		client := s.connect(t, known.Name)
		require.NoError(t, client.Check(t.Context()))
		assert.Equal(t, model.CauseAuth, failure(t, client.Check(t.Context())).Cause)
		// OpenRouter shows its models to anyone.
		assert.Equal(t, known.Name == "openrouter", s.last().URL.Path == "/v1/key")
	}
}

func TestSuggest(t *testing.T) {
	for want, listed := range map[string]string{
		"claude-sonnet-10":    `{"id":"claude-sonnet-9-5"},{"id":"claude-opus-11"},{"id":"claude-sonnet-10-20290101"},{"id":"claude-sonnet-10"}`,
		"openai/gpt-oss-120b": `{"id":"whisper-large-v3"},{"id":"openai/gpt-oss-20b"},{"id":"groq/compound"},{"id":"openai/gpt-oss-120b"}`,
		"deepseek-v4-flash":   `{"id":"deepseek-chat"},{"id":"deepseek-v4-pro"},{"id":"deepseek-v4-flash"}`,
		"newer-model":         `{"id":"old","created":1},{"id":"newer-model","created":2}`,
		"":                    `{"id":"nomic-embed-text"},{"id":"gpt-9","supported_parameters":["seed"]}`,
	} {
		id, err := serve(t, document(http.StatusOK, `{"data":[`+listed+`]}`)).connect(t, chat.provider).Suggest(t.Context())
		assert.Equal(t, want, id)
		assert.Equal(t, want == "", err != nil)
	}
}
