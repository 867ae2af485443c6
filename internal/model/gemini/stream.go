package gemini

import (
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"errand/internal/model"
	"errand/internal/model/wire"
)

// stream gathers chunks into a draft.
type stream struct {
	draft *wire.Draft
	// parts is what goes back to the model, if any of it is signed.
	parts  []*wire.Patchwork
	signed bool
	// inText is set while the last part is plain text that can take more.
	inText bool

	grounding grounding
	// billedOnce is set if any number of queries count as one search.
	billedOnce bool
}

type chunk struct {
	Candidates []struct {
		Content struct {
			Parts []jsontext.Value `json:"parts"`
		} `json:"content"`
		FinishReason string            `json:"finishReason"`
		Grounding    groundingMetadata `json:"groundingMetadata"`
	} `json:"candidates"`
	Feedback struct {
		BlockReason string `json:"blockReason"`
	} `json:"promptFeedback"`
	Usage struct {
		Prompt     int64 `json:"promptTokenCount"`
		ToolPrompt int64 `json:"toolUsePromptTokenCount"`
		Candidates int64 `json:"candidatesTokenCount"`
		Thoughts   int64 `json:"thoughtsTokenCount"`
		Cached     int64 `json:"cachedContentTokenCount"`
	} `json:"usageMetadata"`
	Error *struct{} `json:"error"`
}

func (s *stream) handle(data []byte) (last bool, err error) {
	defer s.countSearches()
	var c chunk
	if err := wire.Unmarshal(data, &c); err != nil {
		return false, err
	}
	if c.Error != nil {
		return false, wire.StreamFailure(data)
	}
	if u := c.Usage; u.Prompt > 0 {
		s.draft.Usage = model.Usage{Input: u.Prompt + u.ToolPrompt, Output: u.Candidates + u.Thoughts, CacheRead: u.Cached}
	}
	if reason := c.Feedback.BlockReason; reason != "" {
		s.draft.Finish, s.draft.Detail = model.FinishRefused, "the provider blocked the prompt: "+reason
	}
	if len(c.Candidates) == 0 {
		return false, nil
	}
	candidate := &c.Candidates[0]
	s.grounding.add(&candidate.Grounding)
	for _, p := range candidate.Content.Parts {
		s.add(p)
	}
	return false, s.end(candidate.FinishReason)
}

func (s *stream) countSearches() {
	s.draft.Usage.Searches = int64(len(s.grounding.queries))
	if s.billedOnce {
		s.draft.Usage.Searches = min(s.draft.Usage.Searches, 1)
	}
}

// add reads a part, and keeps it as it came for the next turn. A signed part is never merged with another.
func (s *stream) add(raw jsontext.Value) {
	var text string
	var thought, signed bool
	textOnly := true
	for key, value := range gjson.ParseBytes(raw).ForEach {
		if value.Type == gjson.Null {
			continue // In the JSON of protocol buffers, this is a field that is not set.
		}
		switch key.Str {
		case "text":
			text = value.Str
		case "thought":
			thought = value.Bool()
		case "thoughtSignature":
			signed = value.Str != ""
		case "functionCall":
			s.addCall(value)
			textOnly = false
		case "toolCall":
			s.grounding.addCall(value)
			textOnly = false
		default:
			textOnly = false
		}
	}
	if thought {
		s.draft.Reasoning.WriteString(text)
	} else {
		s.draft.Say(text)
	}
	plain := textOnly && !signed
	switch {
	case plain && (thought || text == ""):
		return
	case plain && s.inText:
		s.parts[len(s.parts)-1].Extend("text", text)
	default:
		s.parts = append(s.parts, wire.NewPatchwork(raw))
		if textOnly && text == "" {
			s.parts[len(s.parts)-1].Set("text", `""`)
		}
	}
	s.inText, s.signed = plain, s.signed || signed
}

// addCall takes a whole call. Only Vertex AI sends one in pieces.
func (s *stream) addCall(call gjson.Result) {
	name, arguments := call.Get("name").Str, "{}"
	if args := call.Get("args|@ugly"); args.Type != gjson.Null {
		arguments = args.Raw
	}
	s.draft.Argue(len(s.draft.Calls), name, arguments)
	s.draft.Calls = append(s.draft.Calls, model.Call{ID: call.Get("id").Str, Name: name, Arguments: arguments})
}

func (s *stream) end(reason string) error {
	switch reason {
	case "", "FINISH_REASON_UNSPECIFIED":
	case "STOP":
		s.draft.Finish = model.FinishStop
	case "MAX_TOKENS", "CONTINUATION":
		s.draft.Finish = model.FinishMaxTokens
	case "MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS":
		s.draft.Finish, s.draft.Detail = model.FinishBadCall, "the provider could not use the tool call: "+reason
		s.draft.Calls = nil
	case "OTHER", "MALFORMED_RESPONSE":
		return wire.Transient("the provider broke off the reply: " + reason)
	case "MISSING_THOUGHT_SIGNATURE":
		return wire.Rejected("the provider rejected the conversation: " + reason)
	default:
		// The rest are blocks, and a new one must not pass for an answer.
		s.draft.Finish, s.draft.Detail = model.FinishRefused, "the provider blocked the reply: "+reason
	}
	return nil
}

func (s *stream) finish() {
	for _, source := range s.grounding.sources {
		s.draft.Cite(source)
	}
	if !s.signed || s.draft.Finish != model.FinishStop || !s.draft.Spoke() && len(s.draft.Calls) == 0 {
		return
	}
	parts := make([]jsontext.Value, len(s.parts))
	for i, p := range s.parts {
		parts[i] = p.JSON()
	}
	s.draft.Native = native{Parts: parts}
}
