package anthropic

import (
	"cmp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"errand/internal/model"
	"errand/internal/model/wire"
)

type event struct {
	Type    string         `json:"type"`
	Index   int            `json:"index"`
	Block   jsontext.Value `json:"content_block"`
	Delta   delta          `json:"delta"`
	Message reply          `json:"message"`
	// The embedded reply gives message_delta its usage, and is the whole answer
	// of a server that does not stream.
	reply
}

type reply struct {
	Content []jsontext.Value `json:"content"`
	Usage   usage            `json:"usage"`
	stop
}

type stop struct {
	Reason  string `json:"stop_reason"`
	Details struct {
		Explanation string `json:"explanation"`
	} `json:"stop_details"`
}

type delta struct {
	Type      string         `json:"type"`
	Text      string         `json:"text"`
	Thinking  string         `json:"thinking"`
	Signature string         `json:"signature"`
	JSON      string         `json:"partial_json"`
	Citation  jsontext.Value `json:"citation"`
	stop
}

type usage struct {
	Input       int64 `json:"input_tokens"`
	Output      int64 `json:"output_tokens"`
	CacheRead   int64 `json:"cache_read_input_tokens"`
	CacheWrite  int64 `json:"cache_creation_input_tokens"`
	ServerTools struct {
		Searches int64 `json:"web_search_requests"`
	} `json:"server_tool_use"`
}

// stream gathers events into a draft.
type stream struct {
	draft  *wire.Draft
	blocks []*block
	calls  int
	usage  usage
	stop   stop
}

type block struct {
	*wire.Patchwork
	index     int
	kind      string
	input     strings.Builder
	citations []string
	// call and tool are the number and the name of a tool_use.
	call int
	tool string
}

func (s *stream) handle(data []byte) (last bool, err error) {
	var e event
	if err := wire.Unmarshal(data, &e); err != nil {
		return false, err
	}
	switch e.Type {
	case "message_start":
		s.take(&e.Message)
	case "content_block_start":
		s.start(e.Index, e.Block)
		return false, wire.CheckParts(len(s.blocks))
	case "content_block_delta":
		return false, s.extend(e.Index, &e.Delta)
	case "message_delta":
		e.stop = e.Delta.stop
		s.take(&e.reply)
	case "message":
		s.take(&e.reply)
		return true, nil
	case "message_stop":
		return true, nil
	case "error", "":
		return false, wire.StreamFailure(data)
	}
	return false, nil
}

// take adds what r holds. A later count replaces an earlier one.
func (s *stream) take(r *reply) {
	for i, content := range r.Content {
		s.start(i, content)
	}
	s.stop = cmp.Or(r.stop, s.stop)
	u := &s.usage
	u.Output = cmp.Or(r.Usage.Output, u.Output)
	u.Input = cmp.Or(r.Usage.Input, u.Input)
	u.CacheRead = cmp.Or(r.Usage.CacheRead, u.CacheRead)
	u.CacheWrite = cmp.Or(r.Usage.CacheWrite, u.CacheWrite)
	u.ServerTools = cmp.Or(r.Usage.ServerTools, u.ServerTools)
	s.draft.Usage = model.Usage{
		Input: u.Input + u.CacheRead + u.CacheWrite, Output: u.Output,
		CacheRead: u.CacheRead, CacheWrite: u.CacheWrite, Searches: u.ServerTools.Searches,
	}
}

func (s *stream) start(index int, content jsontext.Value) {
	b := &block{Patchwork: wire.NewPatchwork(content), index: index}
	switch b.kind = b.Get("type").Str; b.kind {
	case "text":
		s.draft.Say(b.Get("text").Str)
		for _, citation := range b.Get("citations").Array() {
			cite(s.draft, citation)
		}
	case "thinking":
		s.draft.Reasoning.WriteString(b.Get("thinking").Str)
	case "tool_use":
		b.call, b.tool = s.calls, b.Get("name").Str
		s.calls++
	}
	s.blocks = append(s.blocks, b)
}

func (s *stream) extend(index int, d *delta) error {
	i := len(s.blocks) - 1
	for i >= 0 && s.blocks[i].index != index {
		i--
	}
	if i < 0 {
		return wire.Transient("the provider's stream continues a block that it never began")
	}
	switch b := s.blocks[i]; d.Type {
	case "text_delta":
		b.Extend("text", d.Text)
		s.draft.Say(d.Text)
	case "thinking_delta":
		b.Extend("thinking", d.Thinking)
		s.draft.Reasoning.WriteString(d.Thinking)
	case "signature_delta":
		b.Extend("signature", d.Signature)
	case "input_json_delta":
		b.input.WriteString(d.JSON)
		if b.kind == "tool_use" { // The provider's own searches have input too.
			s.draft.Argue(b.call, b.tool, d.JSON)
		}
	case "citations_delta":
		b.citations = append(b.citations, string(d.Citation))
		cite(s.draft, gjson.ParseBytes(d.Citation))
	}
	return nil
}

func (s *stream) finish() {
	switch s.stop.Reason {
	case "":
		return
	case "max_tokens", "model_context_window_exceeded":
		s.draft.Finish = model.FinishMaxTokens
	case "refusal":
		s.draft.Finish, s.draft.Detail = model.FinishRefused, s.stop.Details.Explanation
	case "pause_turn":
		s.draft.Finish = model.FinishPaused
	default:
		s.draft.Finish = model.FinishStop
	}
	for _, b := range s.blocks {
		if b.kind == "tool_use" {
			arguments := cmp.Or(b.input.String(), b.Get("input").Raw)
			s.draft.Calls = append(s.draft.Calls, model.Call{ID: b.Get("id").Str, Name: b.Get("name").Str, Arguments: arguments})
		}
	}
	// A reply that was cut off may end in a half-written block.
	if s.draft.Finish == model.FinishStop || s.draft.Finish == model.FinishPaused {
		if kept := replayable(s.blocks); kept != nil {
			s.draft.Native = native{Blocks: kept}
		}
	}
}

// replayable returns the blocks to send back, or nil if text and calls say it all.
func replayable(blocks []*block) []jsontext.Value {
	var kept []jsontext.Value
	special, onlyThinking := false, true
	for _, b := range blocks {
		if b.kind == "text" && b.Get("text").Str == "" {
			continue
		}
		if input := b.input.String(); gjson.Valid(input) {
			b.Set("input", input)
		}
		if len(b.citations) > 0 {
			b.Set("citations", "["+strings.Join(b.citations, ",")+"]")
		}
		special = special || b.kind != "text" && b.kind != "tool_use" || len(b.citations) > 0
		onlyThinking = onlyThinking && strings.HasSuffix(b.kind, "thinking")
		kept = append(kept, b.JSON())
	}
	if !special || onlyThinking {
		return nil
	}
	return kept
}
