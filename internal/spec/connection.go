package spec

import (
	"fmt"
	"slices"
	"strings"
)

// Connection is a model provider and the key for it.
type Connection struct {
	Header
	Provider  string     `json:"provider" spec:"required" doc:"Which API the server speaks."`
	BaseURL   string     `json:"base_url,omitempty" spec:"format=base_url" doc:"Ends in the API version, such as /v1. Optional for named providers."`
	APIKey    string     `json:"api_key,omitempty" spec:"format=api_key" doc:"The key, instead of api_key_env. It is stored encrypted and never shown, and must be given again when provider or base_url changes."`
	APIKeyEnv string     `json:"api_key_env,omitempty" spec:"format=env" doc:"The environment variable that holds the key."`
	Recording *Recording `json:"recording,omitempty" doc:"The turns that provider replay plays back."`

	MaxConcurrent     int `json:"max_concurrent,omitempty" spec:"min=1,max=10000" doc:"The most model calls at once, from all nodes together. Others queue."`
	RequestsPerMinute int `json:"requests_per_minute,omitempty" spec:"min=1,max=1000000" doc:"The most model calls a minute, from all nodes together. Others queue."`
}

// The providers that have rules of their own.
const (
	// ProviderCompatible is any server that speaks OpenAI's Chat Completions.
	ProviderCompatible = "openai-compatible"
	// ProviderReplay plays back a Recording instead of calling a model.
	ProviderReplay = "replay"
)

func (conn *Connection) check(c *checker) {
	switch replay := conn.Provider == ProviderReplay; {
	case !slices.Contains(c.Providers, conn.Provider):
		c.report("provider", "%s", unknown("provider", conn.Provider, c.Providers))
	case replay && conn.Recording == nil:
		c.report("recording", "provider %s has nothing to play back; add a recording with a task and turns", ProviderReplay)
	case !replay && conn.Recording != nil:
		c.report("recording", "only provider %s plays a recording; remove the recording or change the provider", ProviderReplay)
	}
	if conn.APIKey != "" && conn.APIKeyEnv != "" {
		c.report("api_key", "a connection has one key; remove api_key or api_key_env")
	}
	if conn.Provider == ProviderCompatible && conn.BaseURL == "" {
		c.report("base_url", "provider %s has no address of its own; add base_url, such as %s", ProviderCompatible, exampleBaseURL)
	}
}

func (*Connection) advise(key string) string {
	if slices.Contains([]string{"apikey", "key", "token", "apitoken", "secret"}, fold(key)) {
		return keyRemedy
	}
	return ""
}

const maxAPIKey = 16 << 10

// refuseAPIKey never repeats s.
func refuseAPIKey(s string) string {
	switch s = strings.TrimSpace(s); {
	case strings.HasPrefix(s, "$"), strings.HasPrefix(s, "{{"):
		return "takes the key itself; to read it from the environment, write api_key_env: MY_API_KEY"
	case len(s) > maxAPIKey:
		return fmt.Sprintf("is longer than %d KiB; copy the key alone", maxAPIKey>>10)
	case strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' }):
		return "holds a space, a line break or a character that no key has; copy the key again, with nothing around it"
	}
	return ""
}

// Recording is what a real model answered to one task.
type Recording struct {
	Task  string         `json:"task" spec:"required" doc:"The message that the model was given."`
	Turns []RecordedTurn `json:"turns" spec:"required" doc:"The model's replies, in order."`
}

// RecordedTurn is one reply in a Recording.
type RecordedTurn struct {
	Text  string         `json:"text,omitempty" doc:"What the model wrote."`
	Calls []RecordedCall `json:"calls,omitempty" doc:"The tools it called."`
}

func (t *RecordedTurn) validate(report reporter) {
	if t.Text == "" && len(t.Calls) == 0 {
		report("", "this turn is empty; give it text, calls or both")
	}
}

// RecordedCall is one tool call in a RecordedTurn.
type RecordedCall struct {
	Name      string `json:"name" spec:"required" doc:"The tool."`
	Arguments string `json:"arguments" doc:"The arguments, as JSON text."`
}
