package provider

import (
	"slices"
	"strings"

	"errand/internal/model/anthropic"
	"errand/internal/model/fit"
	"errand/internal/model/gemini"
	"errand/internal/model/openai"
	"errand/internal/model/wire"
)

// Compatible is the provider for any server that speaks Chat Completions.
const Compatible = "openai-compatible"

// Known is a provider that needs no base URL.
type Known struct {
	Name    string
	BaseURL string
	// KeyEnv is the variable that by convention holds its key. This package
	// never reads it.
	KeyEnv string
}

// Named lists the known providers, in order of preference for a default.
func Named() []Known {
	var named []Known
	for _, v := range vendors {
		if v.BaseURL != "" {
			named = append(named, v.Known)
		}
	}
	return named
}

// Searches reports whether the named provider honours [model.Request.WebSearch].
func Searches(providerName string) bool { return findVendor(providerName).searches }

// DefaultEmbedding returns the named provider's usual embedding model, or "" if
// it has none.
func DefaultEmbedding(providerName string) string { return findVendor(providerName).embedding }

// vendor is all that sets one provider apart.
type vendor struct {
	Known
	api     func(*wire.Endpoint) wire.API
	dialect fit.Dialect
	ids     fit.IDs
	// keepsTools is set if a history with calls needs the tools declared.
	keepsTools bool
	// maxTokens is the default cap on a reply, where the API demands one.
	maxTokens int
	// keyPath is a route that checks the key, where the model list does not.
	keyPath string
	intake  intake
	// searches is set if the provider has a web search of its own.
	searches bool
	// embedding is the default embedding model, if there is one.
	embedding string
}

// findVendor returns the zero vendor for a name that it does not know.
func findVendor(name string) *vendor {
	if i := slices.IndexFunc(vendors, func(v vendor) bool { return v.Name == name }); i >= 0 {
		return &vendors[i]
	}
	return &vendor{}
}

// vendorNames lists the vendors that match, for an error's remedy.
func vendorNames(match func(*vendor) bool) string {
	var names []string
	for i := range vendors {
		if match(&vendors[i]) {
			names = append(names, vendors[i].Name)
		}
	}
	return strings.Join(names, ", ")
}

func chat(e *wire.Endpoint) wire.API      { return openai.NewChat(e) }
func responses(e *wire.Endpoint) wire.API { return openai.NewResponses(e) }
func messages(e *wire.Endpoint) wire.API  { return anthropic.New(e) }
func google(e *wire.Endpoint) wire.API    { return gemini.New(e) }

// plain suits servers that turn a schema into a grammar or a prompt, or pass it
// on to a vendor unknown.
var plain = fit.Dialect{Plain: true}

var vendors = []vendor{
	{
		Known: Known{"anthropic", "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"},
		api:   messages, dialect: fit.Dialect{ParameterPunctuation: "_.-"}, ids: fit.PortableIDs, keepsTools: true, maxTokens: 32000,
		intake: anthropicIntake, searches: true,
	},
	{
		Known: Known{"openai", "https://api.openai.com/v1", "OPENAI_API_KEY"},
		api:   responses, ids: fit.PortableIDs,
		intake: intake{image: webImages}, searches: true, embedding: "text-embedding-3-small",
	},
	{
		Known: Known{"gemini", "https://generativelanguage.googleapis.com/v1beta", "GEMINI_API_KEY"},
		api:   google, dialect: fit.Dialect{Plain: true, StringEnums: true, ParameterPunctuation: "_"}, ids: fit.PortableIDs,
		intake: geminiIntake, searches: true, embedding: "gemini-embedding-2",
	},
	{Known: Known{"xai", "https://api.x.ai/v1", "XAI_API_KEY"}, api: chat, dialect: plain, intake: intake{image: []string{"png", "jpeg"}}},
	{Known: Known{"deepseek", "https://api.deepseek.com", "DEEPSEEK_API_KEY"}, api: chat, dialect: plain, intake: intake{image: webImages, maxTotal: 48 << 20}},
	{Known: Known{"groq", "https://api.groq.com/openai/v1", "GROQ_API_KEY"}, api: chat, dialect: plain, intake: intake{image: webImages}},
	{
		Known: Known{"openrouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"},
		api:   chat, dialect: plain, keepsTools: true, keyPath: "key",
		intake: openRouterIntake, searches: true,
	},
	{Known: Known{"ollama", "http://127.0.0.1:11434/v1", ""}, api: chat, dialect: plain, intake: intake{image: []string{"png", "jpeg", "webp"}}},
	{Known: Known{Name: Compatible}, api: chat, dialect: plain, intake: compatibleIntake},
}
