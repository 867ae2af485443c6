package gemini

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"errand/internal/model"
	"errand/internal/model/wire"
)

// skipSignature stands in on calls that another model wrote. Gemini 3 rejects a
// turn whose first call is unsigned.
const skipSignature = "skip_thought_signature_validator"

type request struct {
	System     *content  `json:"systemInstruction,omitzero"`
	Contents   []content `json:"contents"`
	Tools      []toolbox `json:"tools,omitempty"`
	ToolConfig struct {
		// ShowSearches makes searches parts of the conversation, which lets them
		// mix with function calls.
		ShowSearches bool `json:"includeServerSideToolInvocations"`
	} `json:"toolConfig,omitzero"`
	Generation struct {
		MaxTokens   int      `json:"maxOutputTokens,omitzero"`
		Temperature *float64 `json:"temperature,omitzero"`
	} `json:"generationConfig"`
}

type content struct {
	Role string `json:"role"`
	// Parts holds values of type part, and native parts as they came.
	Parts []any `json:"parts"`
}

type part struct {
	Text      string            `json:"text,omitempty"`
	Inline    *blob             `json:"inlineData,omitzero"`
	Call      *functionCall     `json:"functionCall,omitzero"`
	Response  *functionResponse `json:"functionResponse,omitzero"`
	Signature string            `json:"thoughtSignature,omitempty"`
}

type blob struct {
	Type string `json:"mimeType"`
	Data []byte `json:"data"`
}

type functionCall struct {
	ID   string         `json:"id"`
	Name string         `json:"name"`
	Args jsontext.Value `json:"args"`
}

type functionResponse struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name"`
	Response struct {
		Output *string `json:"output,omitzero"`
		Error  *string `json:"error,omitzero"`
	} `json:"response"`
}

type toolbox struct {
	Functions []declaration `json:"functionDeclarations,omitempty"`
	Search    *struct{}     `json:"googleSearch,omitzero"`
}

type declaration struct {
	Name        string         `json:"name"`
	Description string         `json:"description,omitempty"`
	Parameters  jsontext.Value `json:"parametersJsonSchema"`
}

type native struct {
	Parts []jsontext.Value `json:"parts"`
}

func newRequest(p *wire.Prompt) (any, error) {
	req := &request{}
	req.Generation.MaxTokens, req.Generation.Temperature = p.MaxTokens, p.Temperature
	if instructions := p.Instructions(); instructions != "" {
		req.System = &content{Role: "user", Parts: []any{part{Text: instructions}}}
	}
	if len(p.Tools) > 0 {
		functions := make([]declaration, len(p.Tools))
		for i, t := range p.Tools {
			functions[i] = declaration{Name: t.Name, Description: t.Description, Parameters: jsontext.Value(t.Schema)}
		}
		req.Tools = []toolbox{{Functions: functions}}
	}
	if p.Searching() {
		req.Tools = append(req.Tools, toolbox{Search: &struct{}{}})
		req.ToolConfig.ShowSearches = len(p.Tools) > 0
	}
	var own []jsontext.Value // the native parts of the last assistant message
	for i := range p.Messages {
		switch m := &p.Messages[i]; m.Role {
		case model.RoleUser:
			req.Contents = append(req.Contents, content{Role: "user", Parts: userParts(m)})
		case model.RoleAssistant:
			own = wire.Native[native](m).Parts
			// Once on, it must stay on for the history to be read.
			req.ToolConfig.ShowSearches = req.ToolConfig.ShowSearches || slices.ContainsFunc(own, isSearch)
			req.addModel(modelParts(m, own))
		case model.RoleTool:
			req.Contents = append(req.Contents, content{Role: "user", Parts: responseParts(m.Results, own)})
		}
	}
	return req, nil
}

// addModel keeps to the rule that calls directly follow a user turn.
func (r *request) addModel(parts []any) {
	switch n := len(r.Contents); {
	case len(parts) == 0:
	case n == 0:
		r.Contents = []content{{Role: "user", Parts: []any{part{Text: "(earlier messages left out)"}}}, {Role: "model", Parts: parts}}
	case r.Contents[n-1].Role == "model":
		r.Contents[n-1].Parts = append(r.Contents[n-1].Parts, parts...)
	default:
		r.Contents = append(r.Contents, content{Role: "model", Parts: parts})
	}
}

func isSearch(p jsontext.Value) bool { return gjson.GetBytes(p, "toolCall").Exists() }

// userParts puts attachments ahead of the text, as Google advises.
func userParts(m *model.Message) []any {
	var parts []any
	for _, media := range m.Media {
		parts = append(parts, part{Inline: &blob{Type: media.Type, Data: media.Data}})
	}
	if m.Text != "" {
		parts = append(parts, part{Text: m.Text})
	}
	return parts
}

func modelParts(m *model.Message, own []jsontext.Value) []any {
	var parts []any
	for _, p := range own {
		parts = append(parts, p)
	}
	if parts != nil {
		return parts
	}
	if strings.TrimSpace(m.Text) != "" {
		parts = append(parts, part{Text: m.Text})
	}
	for i, call := range m.Calls {
		p := part{Call: &functionCall{ID: call.ID, Name: call.Name, Args: jsontext.Value(call.Arguments)}}
		if i == 0 {
			p.Signature = skipSignature
		}
		parts = append(parts, p)
	}
	return parts
}

// responseParts answers the calls in own by the ids and names that they bear,
// which for older models is no id at all.
func responseParts(results []model.Result, own []jsontext.Value) []any {
	var calls []gjson.Result
	for _, p := range own {
		if call := gjson.GetBytes(p, "functionCall"); call.Exists() {
			calls = append(calls, call)
		}
	}
	parts := make([]any, len(results))
	for i, result := range results {
		response := &functionResponse{ID: result.CallID, Name: result.Name}
		if i < len(calls) {
			response.ID, response.Name = calls[i].Get("id").Str, calls[i].Get("name").Str
		}
		if result.IsError {
			response.Response.Error = &result.Text
		} else {
			response.Response.Output = &result.Text
		}
		parts[i] = part{Response: response}
	}
	return parts
}
