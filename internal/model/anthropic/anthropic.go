// Package anthropic speaks Anthropic's Messages API.
package anthropic

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"errand/internal/model"
	"errand/internal/model/wire"
)

// version is the format that this package reads and writes.
const version = "2023-06-01"

// Messages is the Messages API.
type Messages struct{ client wire.Client }

// New returns the Messages API at e.
func New(e *wire.Endpoint) *Messages {
	return &Messages{e.Client(http.Header{"X-Api-Key": {e.Key}, "Anthropic-Version": {version}, "Accept": {"application/json"}})}
}

// Models implements [wire.API].
func (a *Messages) Models(ctx context.Context, cursor string) ([]wire.Listing, string, error) {
	query := url.Values{"limit": {"1000"}}
	if cursor != "" {
		query.Set("after_id", cursor)
	}
	body, err := a.client.Get(ctx, "models", query)
	if err != nil {
		return nil, "", err
	}
	return wire.ModelPage(body)
}

// Stream implements [wire.API].
func (a *Messages) Stream(ctx context.Context, p *wire.Prompt, draft *wire.Draft) error {
	s := stream{draft: draft}
	if err := a.client.Exchange(ctx, "messages", p, newRequest, s.handle); err != nil {
		return err
	}
	s.finish()
	return nil
}

type request struct {
	Model      string       `json:"model"`
	MaxTokens  int          `json:"max_tokens"`
	System     []wire.Block `json:"system,omitempty"`
	Messages   []message    `json:"messages"`
	Tools      []tool       `json:"tools,omitempty"`
	ToolChoice struct {
		Type string `json:"type"`
	} `json:"tool_choice,omitzero"`
	Temperature *float64 `json:"temperature,omitzero"`
	Stream      bool     `json:"stream"`
}

type message struct {
	Role    model.Role `json:"role"`
	Content []any      `json:"content"`
}

type tool struct {
	// Type is set only for the provider's own tools.
	Type        string            `json:"type,omitempty"`
	Name        string            `json:"name"`
	Description string            `json:"description,omitempty"`
	Schema      jsontext.Value    `json:"input_schema,omitzero"`
	Eager       bool              `json:"eager_input_streaming,omitzero"`
	Cache       *wire.CacheMarker `json:"cache_control,omitzero"`
}

type image struct {
	Type   string            `json:"type"`
	Source imageSource       `json:"source"`
	Cache  *wire.CacheMarker `json:"cache_control,omitzero"`
}

type imageSource struct {
	Type      string `json:"type"`
	MediaType string `json:"media_type"`
	Data      []byte `json:"data"`
}

type toolUse struct {
	Type  string         `json:"type"`
	ID    string         `json:"id"`
	Name  string         `json:"name"`
	Input jsontext.Value `json:"input"`
}

type toolResult struct {
	Type    string            `json:"type"`
	ID      string            `json:"tool_use_id"`
	Content string            `json:"content,omitempty"`
	IsError bool              `json:"is_error,omitzero"`
	Cache   *wire.CacheMarker `json:"cache_control,omitzero"`
}

type native struct {
	Blocks []jsontext.Value `json:"blocks"`
}

func newRequest(p *wire.Prompt) (any, error) {
	req := &request{Model: p.Model, MaxTokens: p.MaxTokens, System: p.InstructionBlocks(), Temperature: p.Temperature, Stream: true}
	for _, t := range p.Tools {
		req.Tools = append(req.Tools, tool{Name: t.Name, Description: t.Description, Schema: jsontext.Value(t.Schema), Eager: t.Eager})
	}
	own, searched := replay(p.Messages)
	// Searches in the history need the tool declared, and tool_choice forbids its use.
	if p.Searching() || p.NoCalls && searched {
		if slices.ContainsFunc(req.Tools, func(t tool) bool { return t.Name == webSearch.Name }) {
			return nil, fmt.Errorf("the provider's web search needs the tool name %q; rename that tool, or turn web search off", webSearch.Name)
		}
		req.Tools = append(req.Tools, webSearch)
	}
	if len(req.Tools) > 0 {
		// Tools come first in the prefix, so System's marker covers them.
		if p.System == "" {
			req.Tools[len(req.Tools)-1].Cache = wire.Ephemeral()
		}
		if p.NoCalls {
			req.ToolChoice.Type = "none"
		}
	}
	for i := range p.Messages {
		req.add(&p.Messages[i], own[i])
	}
	req.markConversation()
	return req, nil
}

// add joins m to the last message if that has the same role.
func (r *request) add(m *model.Message, own []jsontext.Value) {
	role, content := model.RoleUser, blocks(m, own)
	if m.Role == model.RoleAssistant {
		role = model.RoleAssistant
	}
	if n := len(r.Messages); n > 0 && r.Messages[n-1].Role == role {
		r.Messages[n-1].Content = append(r.Messages[n-1].Content, content...)
	} else if len(content) > 0 {
		r.Messages = append(r.Messages, message{Role: role, Content: content})
	}
}

func blocks(m *model.Message, own []jsontext.Value) []any {
	var content []any
	for _, block := range own {
		content = append(content, block)
	}
	if content != nil {
		return content
	}
	// The model does best with images ahead of the text.
	for _, media := range m.Media {
		content = append(content, &image{Type: "image", Source: imageSource{Type: "base64", MediaType: media.Type, Data: media.Data}})
	}
	if strings.TrimSpace(m.Text) != "" {
		content = append(content, &wire.Block{Type: "text", Text: m.Text})
	}
	for _, call := range m.Calls {
		content = append(content, &toolUse{Type: "tool_use", ID: call.ID, Name: call.Name, Input: jsontext.Value(call.Arguments)})
	}
	for _, result := range m.Results {
		block := &toolResult{Type: "tool_result", ID: result.CallID, Content: result.Text, IsError: result.IsError}
		if block.IsError && block.Content == "" { // which the API rejects
			block.Content = "The call failed."
		}
		content = append(content, block)
	}
	return content
}

// markConversation caches up to the last user message for the next turn. The
// one before is marked too, because the provider looks back only 20 blocks for
// the entry that the previous turn wrote.
func (r *request) markConversation() {
	marks := 2
	for i := len(r.Messages) - 1; i >= 0 && marks > 0; i-- {
		m := r.Messages[i]
		if m.Role != model.RoleUser {
			continue
		}
		switch block := m.Content[len(m.Content)-1].(type) {
		case *wire.Block:
			block.Cache = wire.Ephemeral()
		case *image:
			block.Cache = wire.Ephemeral()
		case *toolResult:
			block.Cache = wire.Ephemeral()
		}
		marks--
	}
}
