package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"errand/internal/model/modeltest"
)

// streamFormat is one provider's API. In its events TEXT, NAME, ARGS, QUOTED and ID are replaced.
type streamFormat struct {
	connection, provider string
	// result occurs in a request once for each tool's result.
	result              string
	call, opening, stop []string
	word                string
}

var streamFormats = []streamFormat{
	{
		connection: "chat", provider: "openai-compatible", result: `"role":"tool"`,
		call: []string{
			`{"choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"ID","type":"function","function":{"name":"NAME","arguments":QUOTED}}]}}]}`,
			`{"choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":100,"completion_tokens":20}}`, "[DONE]",
		},
		word: `{"id":"chatcmpl-1","object":"chat.completion.chunk","created":1800000000,"model":"main","choices":[{"index":0,"delta":{"content":TEXT},"finish_reason":null}]}`,
		stop: []string{`{"choices":[{"index":0,"delta":{},"finish_reason":"stop"}],"usage":{"prompt_tokens":100,"completion_tokens":20}}`, "[DONE]"},
	},
	{
		connection: "responses", provider: "openai", result: `"function_call_output"`,
		call: []string{
			`{"type":"response.output_item.done","item":{"type":"reasoning","summary":[],"encrypted_content":"c2lnbmVk"}}`,
			`{"type":"response.output_item.done","item":{"type":"function_call","call_id":"ID","name":"NAME","arguments":QUOTED}}`,
			`{"type":"response.completed","response":{"usage":{"input_tokens":100,"output_tokens":20}}}`,
		},
		word: `{"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_1","output_index":0,"content_index":0,"delta":TEXT,"logprobs":[]}`,
		stop: []string{`{"type":"response.completed","response":{"usage":{"input_tokens":100,"output_tokens":20}}}`},
	},
	{
		connection: "anthropic", provider: "anthropic", result: `"tool_result"`,
		call: []string{
			`{"type":"message_start","message":{"usage":{"input_tokens":100}}}`,
			`{"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":""}}`,
			`{"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"c2lnbmVk"}}`,
			`{"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"ID","name":"NAME","input":{}}}`,
			`{"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":QUOTED}}`,
			`{"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"output_tokens":20}}`, `{"type":"message_stop"}`,
		},
		opening: []string{
			`{"type":"message_start","message":{"usage":{"input_tokens":100}}}`,
			`{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}`,
		},
		word: `{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":TEXT}}`,
		stop: []string{`{"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":20}}`, `{"type":"message_stop"}`},
	},
	{
		connection: "gemini", provider: "gemini", result: `"functionResponse"`,
		call: []string{`{"candidates":[{"content":{"role":"model","parts":[{"functionCall":{"name":"NAME","args":ARGS},"thoughtSignature":"c2lnbmVk"}]},"finishReason":"STOP"}]}`},
		word: `{"candidates":[{"content":{"role":"model","parts":[{"text":TEXT}]},"index":0}],"usageMetadata":{"promptTokenCount":100,"totalTokenCount":120},"modelVersion":"main"}`,
		stop: []string{`{"candidates":[{"finishReason":"STOP"}],"usageMetadata":{"promptTokenCount":100,"candidatesTokenCount":20}}`},
	},
}

// vendors is a model behind every provider's API. Unlike [modeltest.Server] it neither parses nor
// keeps requests, so it adds little to the elapsed time.
type vendors struct {
	url    string
	script atomic.Pointer[vendorScript]
}

// vendorScript makes a call in each of its first turns, and then answers.
type vendorScript struct {
	calls  int
	call   modeltest.Reply
	answer string
}

func newVendors(b *testing.B) *vendors {
	v, mux := &vendors{}, http.NewServeMux()
	v.say("Done.")
	for _, format := range streamFormats {
		mux.HandleFunc("POST /"+format.connection+"/", func(w http.ResponseWriter, r *http.Request) { v.stream(w, r, format) })
	}
	mux.HandleFunc("GET /", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"data":[],"models":[]}`)
	})
	server := httptest.NewServer(mux)
	b.Cleanup(server.Close)
	v.url = server.URL
	return v
}

func (v *vendors) connections() (yaml string) {
	for _, f := range streamFormats {
		yaml += fmt.Sprintf("- {kind: connection, name: %s, provider: %s, base_url: '%s/%[1]s/v1', api_key: the-key-of-the-timings}\n", f.connection, f.provider, v.url)
	}
	return yaml
}

func (v *vendors) say(answer string) { v.script.Store(&vendorScript{answer: answer}) }

func (v *vendors) stream(w http.ResponseWriter, r *http.Request, format streamFormat) {
	body, _ := io.ReadAll(r.Body) // A request that broke off needs no good answer.
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(events ...string) {
		for _, data := range events {
			_, _ = io.WriteString(w, "data: "+data+"\n\n")
			_ = http.NewResponseController(w).Flush()
		}
	}
	script := v.script.Load()
	if made := bytes.Count(body, []byte(format.result)); made < script.calls {
		call := script.call.Calls[0]
		fill := strings.NewReplacer("NAME", call.Name, "ARGS", call.Arguments, "QUOTED", strconv.Quote(call.Arguments), "ID", fmt.Sprint("call_", made))
		for _, data := range format.call {
			send(fill.Replace(data))
		}
		return
	}
	send(format.opening...)
	for word := range strings.SplitAfterSeq(script.answer, " ") {
		send(strings.Replace(format.word, "TEXT", strconv.Quote(word), 1))
	}
	send(format.stop...)
}
