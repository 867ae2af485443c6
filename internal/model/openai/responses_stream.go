package openai

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"errand/internal/model"
	"errand/internal/model/wire"
)

type responsesEvent struct {
	Type     string         `json:"type"`
	Delta    jsontext.Value `json:"delta"`
	Index    int            `json:"output_index"`
	Item     jsontext.Value `json:"item"`
	Response *response      `json:"response"`
	// The embedded response is filled by a server that does not stream.
	response
}

type response struct {
	Status     string           `json:"status"`
	Output     []jsontext.Value `json:"output"`
	Error      jsontext.Value   `json:"error"`
	Incomplete struct {
		Reason string `json:"reason"`
	} `json:"incomplete_details"`
	Usage struct {
		Input   int64        `json:"input_tokens"`
		Output  int64        `json:"output_tokens"`
		Total   int64        `json:"total_tokens"`
		Details cacheDetails `json:"input_tokens_details"`
	} `json:"usage"`
}

type outputItem struct {
	callItem
	Phase     string       `json:"phase"`
	Encrypted string       `json:"encrypted_content"`
	Content   []outputPart `json:"content"`
	Summary   []outputPart `json:"summary"`
	Status    string       `json:"status"`
	Action    struct {
		Type string `json:"type"`
	} `json:"action"`
}

type outputPart struct {
	Text        string   `json:"text"`
	Refusal     string   `json:"refusal"`
	Annotations []source `json:"annotations"`
}

// responsesStream passes text and arguments on as they come, and reads the rest from the
// finished items.
type responsesStream struct {
	draft *wire.Draft
	items []jsontext.Value
	// begun holds the calls so far, in order.
	begun []begunCall
}

type begunCall struct {
	index int
	name  string
}

func (s *responsesStream) handle(data []byte) (last bool, err error) {
	var event responsesEvent
	if err := wire.Unmarshal(data, &event); err != nil {
		return false, err
	}
	switch event.Type {
	case "response.output_text.delta":
		s.draft.Say(gjson.ParseBytes(event.Delta).Str)
	case "response.output_item.added":
		if item := gjson.ParseBytes(event.Item); item.Get("type").Str == "function_call" {
			s.begun = append(s.begun, begunCall{event.Index, item.Get("name").Str})
		}
	case "response.function_call_arguments.delta":
		if i := slices.IndexFunc(s.begun, func(c begunCall) bool { return c.index == event.Index }); i >= 0 {
			s.draft.Argue(i, s.begun[i].name, gjson.ParseBytes(event.Delta).Str)
		}
	case "response.output_item.done":
		s.items = append(s.items, event.Item)
	case "response.completed", "response.incomplete", "response.failed":
		final := cmp.Or(event.Response, &event.response)
		final.Status = event.Type[len("response."):]
		return true, s.finish(final)
	case "error":
		return false, wire.StreamFailure(data)
	case "":
		return true, s.finish(&event.response)
	}
	return false, wire.CheckParts(max(len(s.begun), len(s.items)))
}

func (s *responsesStream) finish(r *response) error {
	s.draft.Usage = model.Usage{
		Input: r.Usage.Input, Output: max(r.Usage.Output, r.Usage.Total-r.Usage.Input),
		CacheRead: r.Usage.Details.Read, CacheWrite: r.Usage.Details.Write,
	}
	switch {
	case present(r.Error):
		return wire.StreamFailure(r.Error)
	case r.Status == "completed":
		s.draft.Finish = model.FinishStop
	case r.Incomplete.Reason == "content_filter":
		s.draft.Finish, s.draft.Detail = model.FinishRefused, filtered
	case r.Status == "incomplete":
		s.draft.Finish = model.FinishMaxTokens
	default:
		return wire.Transient("the provider gave up on the reply without saying why")
	}
	// Some servers send the items only one by one, others only at the end.
	raw := s.items
	if len(r.Output) > len(raw) {
		raw = r.Output
	}
	streamed := s.draft.Spoke()
	items := make([]outputItem, len(raw))
	for i := range raw {
		if err := wire.Unmarshal(raw[i], &items[i]); err != nil {
			return err
		}
		s.read(&items[i], streamed)
	}
	if kept := replayable(raw, items); kept != nil && s.draft.Finish == model.FinishStop {
		s.draft.Native = responsesNative{Items: kept}
	}
	return nil
}

func (s *responsesStream) read(item *outputItem, streamed bool) {
	switch item.Type {
	case "function_call":
		s.draft.Calls = append(s.draft.Calls, model.Call{ID: item.CallID, Name: item.Name, Arguments: item.Arguments})
	case "web_search_call":
		// Opening a page or looking through it is free.
		if item.Status != "failed" && cmp.Or(item.Action.Type, "search") == "search" {
			s.draft.Usage.Searches++
		}
	case "reasoning":
		for _, part := range slices.Concat(item.Summary, item.Content) {
			s.draft.Reasoning.WriteString(part.Text)
		}
	case "message":
		for _, part := range item.Content {
			if part.Refusal != "" {
				s.draft.Finish, s.draft.Detail = model.FinishRefused, part.Refusal
			}
			for _, annotation := range part.Annotations {
				s.draft.Cite(model.Citation(annotation))
			}
			if !streamed {
				s.draft.Say(part.Text)
			}
		}
	}
}

// replayable returns the items to send back, or nil if text and calls say it all.
func replayable(raw []jsontext.Value, items []outputItem) []jsontext.Value {
	// Reasoning is rejected without the item that it led to.
	for len(items) > 0 && items[len(items)-1].Type == "reasoning" {
		items = items[:len(items)-1]
	}
	// Unencrypted, it refers to something that the provider did not store.
	unusable := func(item outputItem) bool { return item.Type == "reasoning" && item.Encrypted == "" }
	gaps, special := slices.ContainsFunc(items, unusable), false
	var kept []jsontext.Value
	for i, item := range items {
		if unusable(item) {
			continue
		}
		plain := item.Type == "message" || item.Type == "function_call"
		special = special || !plain || item.Phase != ""
		value := raw[i]
		if plain && gaps {
			// The id would tie the item to the reasoning that is left out.
			value, _ = sjson.DeleteBytes(value, "id") // fails only on a bad path
		}
		kept = append(kept, value)
	}
	if !special {
		return nil
	}
	return kept
}
