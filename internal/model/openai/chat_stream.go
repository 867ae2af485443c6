package openai

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"errand/internal/model"
	"errand/internal/model/wire"
)

type chatChunk struct {
	Choices []chatChoice `json:"choices"`
	Usage   *chatUsage   `json:"usage"`
	Groq    struct {
		Usage *chatUsage     `json:"usage"`
		Error jsontext.Value `json:"error"`
	} `json:"x_groq"`
	Error jsontext.Value `json:"error"`
}

type chatChoice struct {
	Delta chatDelta `json:"delta"`
	// Message comes instead of Delta from a server that does not stream.
	Message      *chatDelta     `json:"message"`
	FinishReason string         `json:"finish_reason"`
	Error        jsontext.Value `json:"error"`
}

type chatDelta struct {
	// Content is a string, or from Mistral a list of text and thinking blocks.
	Content     jsontext.Value  `json:"content"`
	Refusal     string          `json:"refusal"`
	ToolCalls   []chatCallDelta `json:"tool_calls"`
	Annotations []struct {
		Source source `json:"url_citation"`
	} `json:"annotations"`
	chatReasoning
}

// source is a cited page, in either protocol.
type source struct {
	URL   string `json:"url"`
	Title string `json:"title"`
	Text  string `json:"content"`
}

type chatCallDelta struct {
	Index    int    `json:"index"`
	ID       string `json:"id"`
	Function struct {
		Name string `json:"name"`
		// Arguments is a string, or from some servers an object.
		Arguments jsontext.Value `json:"arguments"`
	} `json:"function"`
	Extra jsontext.Value `json:"extra_content"`
}

type chatUsage struct {
	Prompt        int64        `json:"prompt_tokens"`
	Completion    int64        `json:"completion_tokens"`
	Total         int64        `json:"total_tokens"`
	CacheHit      int64        `json:"prompt_cache_hit_tokens"`
	PromptDetails cacheDetails `json:"prompt_tokens_details"`
	// OpenRouter uses both names.
	ServerTools       serverToolUse `json:"server_tool_use"`
	ServerToolDetails serverToolUse `json:"server_tool_use_details"`
}

type serverToolUse struct {
	Searches int64 `json:"web_search_requests"`
}

type cacheDetails struct {
	Read  int64 `json:"cached_tokens"`
	Write int64 `json:"cache_write_tokens"`
}

func (u *chatUsage) neutral() model.Usage {
	return model.Usage{
		Input: u.Prompt,
		// xAI and Gemini count reasoning only in the total.
		Output:     max(u.Completion, u.Total-u.Prompt),
		CacheRead:  max(u.PromptDetails.Read, u.CacheHit),
		CacheWrite: u.PromptDetails.Write,
		Searches:   max(u.ServerTools.Searches, u.ServerToolDetails.Searches),
	}
}

// chatStream gathers chunks into a draft.
type chatStream struct {
	draft *wire.Draft
	// chunk is reused, so that most chunks allocate only their text.
	chunk chatChunk

	calls   []*partialCall
	details reasoningDetails
	refusal strings.Builder
	// promisedCalls is set if the finish reason says that the reply calls tools.
	promisedCalls bool
	// The field that reasoning came in.
	inReasoningContent, inReasoning bool
}

type partialCall struct {
	// index is the server's, and number the call's place in the reply.
	index, number int
	id, name      string
	arguments     strings.Builder
	extra         jsontext.Value
}

func (s *chatStream) handle(data []byte) (last bool, err error) {
	if string(data) == "[DONE]" {
		// Not every server gives a finish reason.
		if s.draft.Finish == "" && (s.draft.Spoke() || len(s.calls) > 0) {
			s.draft.Finish = model.FinishStop
		}
		return true, nil
	}
	s.chunk = chatChunk{Choices: s.chunk.Choices[:0]}
	if err := wire.Unmarshal(data, &s.chunk); err != nil {
		return false, err
	}
	if usage := cmp.Or(s.chunk.Usage, s.chunk.Groq.Usage); usage != nil && *usage != (chatUsage{}) {
		s.draft.Usage = usage.neutral()
	}
	var choice chatChoice
	if len(s.chunk.Choices) > 0 {
		choice = s.chunk.Choices[0]
	}
	for _, failure := range []jsontext.Value{s.chunk.Error, s.chunk.Groq.Error, choice.Error} {
		if present(failure) {
			return false, wire.StreamFailure(failure)
		}
	}
	if choice.Message != nil && !present(choice.Delta.Content) && !s.draft.Spoke() && len(s.calls) == 0 {
		choice.Delta = *choice.Message
		for i := range choice.Delta.ToolCalls {
			choice.Delta.ToolCalls[i].Index = i
		}
	}
	s.add(&choice.Delta)
	// The stream goes on after the finish reason: usage comes last.
	return false, cmp.Or(wire.CheckParts(len(s.calls)), s.end(choice.FinishReason))
}

func present(v jsontext.Value) bool { return len(v) > 0 && v.Kind() != 'n' }

func (s *chatStream) add(delta *chatDelta) {
	if content := gjson.ParseBytes(delta.Content); content.IsArray() {
		for _, block := range content.Array() {
			s.draft.Say(block.Get("text").Str)
			for _, thought := range block.Get("thinking.#.text").Array() {
				s.draft.Reasoning.WriteString(thought.Str)
			}
		}
	} else {
		s.draft.Say(content.Str)
	}
	s.refusal.WriteString(delta.Refusal)
	for _, annotation := range delta.Annotations {
		s.draft.Cite(model.Citation(annotation.Source))
	}

	// A server that fills both fields puts the same text in each.
	thought := delta.Reasoning
	s.inReasoning = s.inReasoning || thought != ""
	if content := delta.ReasoningContent; content != nil && *content != "" {
		s.inReasoningContent, thought = true, *content
	}
	s.draft.Reasoning.WriteString(thought)
	for _, fragment := range delta.ReasoningDetails {
		s.details.add(fragment)
	}
	for i := range delta.ToolCalls {
		if wire.CheckParts(len(s.calls)) == nil {
			s.addCall(&delta.ToolCalls[i])
		}
	}
}

func (s *chatStream) addCall(delta *chatCallDelta) {
	call := s.continued(delta)
	if call == nil {
		call = &partialCall{index: delta.Index, number: len(s.calls)}
		s.calls = append(s.calls, call)
	}
	call.id = cmp.Or(call.id, delta.ID)
	if delta.Function.Name != call.name { // some servers repeat it
		call.name += delta.Function.Name
	}
	piece := gjson.ParseBytes(delta.Function.Arguments).String()
	call.arguments.WriteString(piece)
	s.draft.Argue(call.number, call.name, piece)
	if present(delta.Extra) {
		call.extra = delta.Extra
	}
}

// continued returns the call that delta adds to, or nil if it begins one. Some
// servers give every call the index 0, and some of those give no ids either.
func (s *chatStream) continued(delta *chatCallDelta) *partialCall {
	for _, call := range slices.Backward(s.calls) {
		switch {
		case call.index != delta.Index:
			continue
		case delta.Function.Name == "" || call.name == "":
			return call
		case delta.ID != "" && call.id != "" && delta.ID != call.id:
			return nil
		case delta.ID == "" && gjson.Valid(call.arguments.String()) && gjson.ParseBytes(delta.Function.Arguments).String() != "":
			return nil
		}
		return call
	}
	return nil
}

func (s *chatStream) end(reason string) error {
	switch reason {
	case "":
	case "length", "model_length", "max_tokens":
		s.draft.Finish = model.FinishMaxTokens
	case "content_filter":
		s.draft.Finish, s.draft.Detail = model.FinishRefused, filtered
	case "error", "abort", "insufficient_system_resource":
		return wire.Transient("the provider broke off the reply: " + reason)
	default:
		s.draft.Finish = cmp.Or(s.draft.Finish, model.FinishStop)
		s.promisedCalls = s.promisedCalls || reason == "tool_calls"
	}
	return nil
}

const filtered = "the provider's content filter stopped the reply"

func (s *chatStream) finish(quirks wire.Quirks) {
	// The text before a call that the server has dropped is not an answer.
	if s.promisedCalls && len(s.calls) == 0 && s.draft.Finish == model.FinishStop {
		s.draft.Finish, s.draft.Detail = model.FinishBadCall, "the provider announced a tool call and sent none"
	}
	if s.refusal.Len() > 0 && s.draft.Finish != "" {
		s.draft.Finish, s.draft.Detail = model.FinishRefused, s.refusal.String()
	}
	native := chatNative{Extras: map[int]jsontext.Value{}}
	for i, call := range s.calls {
		s.draft.Calls = append(s.draft.Calls, model.Call{ID: call.id, Name: call.name, Arguments: call.arguments.String()})
		if call.extra != nil {
			native.Extras[i] = call.extra
		}
	}
	native.ReasoningDetails = s.details.merged()
	// Unsigned reasoning is worth keeping only while the model works with tools.
	if len(s.details) == 0 && !quirks.NoReasoning && (len(s.calls) > 0 || quirks.NeedsReasoning) {
		if s.inReasoningContent {
			native.ReasoningContent = new(s.draft.Reasoning.String())
		}
		if s.inReasoning {
			native.Reasoning = s.draft.Reasoning.String()
		}
	}
	if len(native.Extras) > 0 || len(s.details) > 0 || native.ReasoningContent != nil || native.Reasoning != "" {
		s.draft.Native = native
	}
}
