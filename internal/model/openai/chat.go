package openai

import (
	"context"

	"github.com/go-json-experiment/json/jsontext"

	"errand/internal/model"
	"errand/internal/model/wire"
)

// Chat is the Chat Completions API.
type Chat struct{ client }

// NewChat returns the Chat Completions API at e.
func NewChat(e *wire.Endpoint) *Chat { return &Chat{newClient(e)} }

// Stream implements [wire.API].
func (c *Chat) Stream(ctx context.Context, p *wire.Prompt, draft *wire.Draft) error {
	stream := chatStream{draft: draft}
	if err := c.Exchange(ctx, "chat/completions", p, newChatRequest, stream.handle); err != nil {
		return err
	}
	stream.finish(p.Quirks)
	return nil
}

type chatRequest struct {
	Model               string        `json:"model"`
	Messages            []chatMessage `json:"messages"`
	Tools               []chatTool    `json:"tools,omitempty"`
	ToolChoice          string        `json:"tool_choice,omitempty"`
	Temperature         *float64      `json:"temperature,omitzero"`
	MaxTokens           int           `json:"max_tokens,omitzero"`
	MaxCompletionTokens int           `json:"max_completion_tokens,omitzero"`
	Stream              bool          `json:"stream"`
	StreamOptions       struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options,omitzero"`
}

type chatMessage struct {
	Role string `json:"role"`
	// Content is a string, or parts where there is a cache marker or an attachment.
	Content    any        `json:"content"`
	ToolCalls  []chatCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
	chatReasoning
}

// chatReasoning has a field for each way in which servers send reasoning. It
// goes back in the field that it came in.
type chatReasoning struct {
	ReasoningContent *string          `json:"reasoning_content,omitzero"`
	Reasoning        string           `json:"reasoning,omitempty"`
	ReasoningDetails []jsontext.Value `json:"reasoning_details,omitempty"`
}

type chatNative struct {
	chatReasoning
	// Extras holds the calls' extra_content by position. Gemini's compatible
	// endpoint puts its signatures there.
	Extras map[int]jsontext.Value `json:"extras,omitempty"`
}

type chatCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
	Extra jsontext.Value `json:"extra_content,omitzero"`
}

type chatTool struct {
	Type     string   `json:"type"`
	Function function `json:"function,omitzero"`
}

type function struct {
	Name        string         `json:"name"`
	Description string         `json:"description,omitempty"`
	Parameters  jsontext.Value `json:"parameters"`
}

func newFunction(tool model.Tool) function {
	return function{Name: tool.Name, Description: tool.Description, Parameters: jsontext.Value(tool.Schema)}
}

func newChatRequest(p *wire.Prompt) (any, error) {
	req := &chatRequest{Model: p.Model, Messages: chatMessages(p), ToolChoice: toolChoice(p), Temperature: p.Temperature, Stream: true}
	req.StreamOptions.IncludeUsage = !p.NoStreamOptions
	if p.CompletionTokens {
		req.MaxCompletionTokens = p.MaxTokens
	} else {
		req.MaxTokens = p.MaxTokens
	}
	for _, tool := range p.Tools {
		req.Tools = append(req.Tools, chatTool{Type: "function", Function: newFunction(tool)})
	}
	if p.Searching() { // which on this API only OpenRouter offers
		req.Tools = append(req.Tools, chatTool{Type: "openrouter:web_search"})
	}
	return req, nil
}

func toolChoice(p *wire.Prompt) string {
	if p.NoCalls && len(p.Tools) > 0 {
		return "none"
	}
	return ""
}

func chatMessages(p *wire.Prompt) []chatMessage {
	messages := make([]chatMessage, 0, len(p.Messages)+1)
	// Many chat templates allow only one system message.
	if instructions := p.Instructions(); instructions != "" {
		system := chatMessage{Role: "system", Content: instructions}
		if p.MarkCache {
			system.Content = p.InstructionBlocks()
		}
		messages = append(messages, system)
	}
	for i := range p.Messages {
		switch m := &p.Messages[i]; m.Role {
		case model.RoleUser:
			messages = append(messages, chatMessage{Role: "user", Content: chatContent(m)})
		case model.RoleAssistant:
			if m.Text != "" || len(m.Calls) > 0 {
				messages = append(messages, chatAssistant(m, p.Quirks))
			}
		case model.RoleTool:
			for _, result := range m.Results {
				messages = append(messages, chatMessage{Role: "tool", Content: result.Text, ToolCallID: result.CallID})
			}
		}
	}
	return messages
}

func chatAssistant(m *model.Message, quirks wire.Quirks) chatMessage {
	native := wire.Native[chatNative](m)
	message := chatMessage{Role: "assistant", Content: m.Text, ToolCalls: make([]chatCall, len(m.Calls))}
	for i, call := range m.Calls {
		sent := &message.ToolCalls[i]
		sent.ID, sent.Type, sent.Extra = call.ID, "function", native.Extras[i]
		sent.Function.Name, sent.Function.Arguments = call.Name, call.Arguments
	}
	if quirks.NoReasoning {
		return message
	}
	message.chatReasoning = native.chatReasoning
	if quirks.NeedsReasoning && len(m.Calls) > 0 && message.ReasoningContent == nil {
		message.ReasoningContent = new("")
	}
	return message
}
