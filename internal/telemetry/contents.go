package telemetry

import (
	"cmp"
	"encoding/json"

	"go.opentelemetry.io/otel/attribute"

	"errand/internal/event"
	"errand/internal/redact"
	"errand/internal/secret"
)

// maxContent is the most that is sent of one text. Collectors refuse a whole batch that is too large.
const maxContent = 16 << 10

// veil is the only way by which a run's texts reach a span.
type veil struct {
	secrets *secret.Set
	// neverSend may be nil.
	neverSend *redact.Redactor
}

// text cuts last, since half a secret would not be recognised.
func (v veil) text(s string) string { return cut(v.neverSend.String(v.secrets.Scrub(s)), maxContent) }

// json also finds what escapes would hide from text.
func (v veil) json(data []byte) string {
	if scrubbed := []byte(v.secrets.Scrub(string(data))); json.Valid(scrubbed) {
		return cut(string(v.neverSend.JSON(scrubbed)), maxContent)
	}
	return v.text(string(data))
}

// message and part are in the conventions' JSON schema for messages.
type message struct {
	Role         string `json:"role"`
	Parts        []part `json:"parts"`
	FinishReason string `json:"finish_reason,omitempty"`
}

type part struct {
	Type      string `json:"type"`
	Content   string `json:"content,omitempty"`
	ID        string `json:"id,omitempty"`
	Name      string `json:"name,omitempty"`
	Arguments string `json:"arguments,omitempty"`
}

func textParts(texts ...string) []part {
	parts := []part{}
	for _, text := range texts {
		if text != "" {
			parts = append(parts, part{Type: "text", Content: text})
		}
	}
	return parts
}

func messages(key string, m message) attribute.KeyValue {
	text, _ := json.Marshal([]message{m}) // Strings always encode.
	return attribute.String(key, string(text))
}

func output(parts []part, reason string) attribute.KeyValue {
	return messages("gen_ai.output.messages", message{"assistant", parts, reason})
}

func (v veil) run(task *event.RunQueued, end *event.RunEnded) []attribute.KeyValue {
	asked := messages("gen_ai.input.messages", message{Role: "user", Parts: textParts(v.text(task.Message), v.json(task.Input))})
	if end.Output == nil {
		return []attribute.KeyValue{asked}
	}
	return []attribute.KeyValue{asked, output(textParts(cmp.Or(v.json(end.OutputJSON), v.text(*end.Output))), "stop")}
}

func (v veil) turn(turn *event.ModelCall, reason string) []attribute.KeyValue {
	parts := textParts(v.text(turn.Text))
	for _, call := range turn.Calls {
		parts = append(parts, part{Type: "tool_call", ID: cut(call.ID, maxNameSize), Name: v.text(call.Name), Arguments: v.json([]byte(call.Arguments))})
	}
	return []attribute.KeyValue{output(parts, reason)}
}

func (v veil) call(done *event.ToolFinished) []attribute.KeyValue {
	return []attribute.KeyValue{
		attribute.String("gen_ai.tool.call.arguments", v.json(done.Arguments)), attribute.String("gen_ai.tool.call.result", v.json([]byte(done.Result))),
	}
}
