package openai

import (
	"context"

	"github.com/go-json-experiment/json/jsontext"

	"errand/internal/model"
	"errand/internal/model/wire"
)

// minOutputTokens is the lowest cap that the API accepts.
const minOutputTokens = 16

// Responses is the Responses API. The provider is asked to store nothing, so
// reasoning travels in the conversation, encrypted.
type Responses struct{ client }

// NewResponses returns the Responses API at e.
func NewResponses(e *wire.Endpoint) *Responses { return &Responses{newClient(e)} }

// Stream implements [wire.API].
func (r *Responses) Stream(ctx context.Context, p *wire.Prompt, draft *wire.Draft) error {
	stream := responsesStream{draft: draft}
	return r.Exchange(ctx, "responses", p, newResponsesRequest, stream.handle)
}

type responsesRequest struct {
	Model           string   `json:"model"`
	Instructions    string   `json:"instructions,omitempty"`
	Input           []any    `json:"input"`
	Tools           []any    `json:"tools,omitempty"`
	ToolChoice      string   `json:"tool_choice,omitempty"`
	Temperature     *float64 `json:"temperature,omitzero"`
	MaxOutputTokens int      `json:"max_output_tokens,omitzero"`
	Include         []string `json:"include,omitempty"`
	Store           bool     `json:"store"`
	Stream          bool     `json:"stream"`
}

type responsesTool struct {
	Type string `json:"type"`
	function
	// Strict is sent because it is on by default, and then makes every
	// parameter required.
	Strict bool `json:"strict"`
}

// hostedTool is one that the provider runs.
type hostedTool struct {
	Type string `json:"type"`
}

type messageItem struct {
	Role model.Role `json:"role"`
	// Content is a string, or parts where there is an image.
	Content any `json:"content"`
}

type callItem struct {
	Type      string `json:"type"`
	CallID    string `json:"call_id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

type resultItem struct {
	Type   string `json:"type"`
	CallID string `json:"call_id"`
	Output string `json:"output"`
}

type responsesNative struct {
	Items []jsontext.Value `json:"items"`
}

func newResponsesRequest(p *wire.Prompt) (any, error) {
	req := &responsesRequest{
		Model: p.Model, Instructions: p.Instructions(), ToolChoice: toolChoice(p), Temperature: p.Temperature, Stream: true,
	}
	if p.MaxTokens > 0 {
		req.MaxOutputTokens = max(p.MaxTokens, minOutputTokens)
	}
	if !p.NoReasoning {
		req.Include = []string{"reasoning.encrypted_content"}
	}
	for _, tool := range p.Tools {
		req.Tools = append(req.Tools, responsesTool{Type: "function", function: newFunction(tool)})
	}
	if p.Searching() {
		req.Tools = append(req.Tools, hostedTool{Type: "web_search"})
	}
	for i := range p.Messages {
		req.Input = appendItems(req.Input, &p.Messages[i])
	}
	return req, nil
}

func appendItems(input []any, m *model.Message) []any {
	if native := wire.Native[responsesNative](m); len(native.Items) > 0 {
		for _, item := range native.Items {
			input = append(input, item)
		}
		return input
	}
	if m.Text != "" || len(m.Media) > 0 {
		input = append(input, messageItem{Role: m.Role, Content: responsesContent(m)})
	}
	for _, call := range m.Calls {
		input = append(input, callItem{Type: "function_call", CallID: call.ID, Name: call.Name, Arguments: call.Arguments})
	}
	for _, result := range m.Results {
		input = append(input, resultItem{Type: "function_call_output", CallID: result.CallID, Output: result.Text})
	}
	return input
}
