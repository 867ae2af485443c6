package event

import (
	"encoding/json"
	"time"

	"errand/internal/model"
)

// Spend is what a step used.
type Spend struct {
	InputTokens  int64 `json:"input_tokens"`
	OutputTokens int64 `json:"output_tokens"`
	// Cost is in billionths of a US dollar. It leaves out what is Unpriced.
	Cost     int64 `json:"cost_nano_usd"`
	Unpriced bool  `json:"unpriced,omitempty"`
}

// Attempt is what every call to a model records, however it went.
type Attempt struct {
	// Model is CONNECTION/MODEL.
	Model string `json:"model"`
	// Attempt counts the calls made for one turn, from 1.
	Attempt    int   `json:"attempt"`
	DurationMS int64 `json:"duration_ms"`
	Spend
	CacheReadTokens  int64 `json:"cache_read_tokens,omitempty"`
	CacheWriteTokens int64 `json:"cache_write_tokens,omitempty"`
	// Sent is stored, and never shown.
	Sent *Sent `json:"sent,omitempty" hidden:"true"`
}

// ModelCall is one turn of the model.
type ModelCall struct {
	Attempt
	Text      string           `json:"text"`
	Calls     []model.Call     `json:"calls,omitempty"`
	Finish    model.Finish     `json:"finish"`
	Detail    string           `json:"detail,omitempty"`
	Reasoning string           `json:"reasoning,omitempty"`
	Citations []model.Citation `json:"citations,omitempty"`
	// Replayed marks a turn that came from a recording.
	Replayed bool `json:"replayed,omitempty"`
	// Native is stored, and never shown.
	Native *model.Native `json:"native,omitempty" hidden:"true"`
}

// Message returns the turn as it goes back to a model.
func (c *ModelCall) Message() model.Message {
	return model.Message{Role: model.RoleAssistant, Text: c.Text, Calls: c.Calls, Native: c.Native}
}

// ModelFailed is a call to a model that gave no turn.
type ModelFailed struct {
	Attempt
	// Cause is empty if Errand ended the call itself.
	Cause model.Cause `json:"cause,omitempty"`
	Error string      `json:"error"`
	// Text is what a chat's user had been shown when Errand ended the call.
	Text string `json:"text,omitempty"`
}

// Delta is more of the text that a model is writing. It is not journaled.
type Delta struct {
	Attempt int `json:"attempt"`
	// Offset is the number of Unicode code points before Text.
	Offset int    `json:"offset"`
	Text   string `json:"text"`
}

// Snapshot replaces all text received for its step. It is not journaled.
type Snapshot struct {
	Attempt int    `json:"attempt"`
	Text    string `json:"text"`
}

// ArgumentsDelta is a [Delta] of the JSON that a model is writing for the call at its step.
type ArgumentsDelta struct {
	Tool string `json:"tool"`
	Delta
}

// ArgumentsSnapshot is a [Snapshot] of the same.
type ArgumentsSnapshot struct {
	Tool string `json:"tool"`
	Snapshot
}

// ToolCall says which tool a step calls, and how.
type ToolCall struct {
	Tool   string `json:"tool"`
	CallID string `json:"call_id"`
	// Arguments is an object, or a string if the model wrote invalid JSON.
	Arguments json.RawMessage `json:"arguments"`
}

// ToolStarted is the intent to make a call. It is on disk before the call.
type ToolStarted struct {
	ToolCall
	Attempt int `json:"attempt"`
}

// ToolFinished is a call's result, as the model sees it.
type ToolFinished struct {
	ToolCall
	Result  string `json:"result"`
	IsError bool   `json:"is_error"`
	// Skipped marks a call that a limit or a cancellation kept from being tried.
	Skipped bool `json:"skipped,omitempty"`
	// Invented marks a call to a tool that the agent does not have. It is not stored.
	Invented bool `json:"-"`
	// OutcomeUnknown marks a call that may or may not have had its effect.
	OutcomeUnknown bool `json:"outcome_unknown,omitempty"`
	// Wrote marks a call that changed something, or may have.
	Wrote bool `json:"wrote,omitempty"`
	// Media are the result's images and recordings.
	Media []Attachment `json:"media,omitempty"`
	// StandIn is set for a call that a rehearsal did not make. Canned numbers its canned result, from 1.
	StandIn StandIn `json:"stand_in,omitempty" enum:"listed,recorded,unrecorded,unapproved"`
	Canned  int     `json:"canned,omitempty"`
	// ResultID names the whole of a result that was cut.
	ResultID   string `json:"result_id,omitempty"`
	DurationMS int64  `json:"duration_ms"`
	// Spend is what a child run used.
	Spend Spend `json:"spend,omitzero"`
}

// ChildStarted is the start of the run that makes a call.
type ChildStarted struct {
	ChildID string `json:"child_id"`
	Agent   string `json:"agent"`
	// At is when a step's timeout begins to count.
	At time.Time `json:"started_at,omitzero"`
}

// Type implements [Data].
func (*ModelCall) Type() string { return "model_call" }

// Type implements [Data].
func (*ModelFailed) Type() string { return "model_failed" }

// Type implements [Data].
func (*Delta) Type() string { return "delta" }

// Type implements [Data].
func (*Snapshot) Type() string { return "snapshot" }

// Type implements [Data].
func (*ToolStarted) Type() string { return "tool_started" }

// Type implements [Data].
func (*ToolFinished) Type() string { return "tool_finished" }

// Type implements [Data].
func (*ChildStarted) Type() string { return "child_started" }

// Type implements [Data].
func (*ArgumentsDelta) Type() string { return "arguments_delta" }

// Type implements [Data].
func (*ArgumentsSnapshot) Type() string { return "arguments_snapshot" }
