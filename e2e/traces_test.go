package e2e

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	otlp "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"errand/internal/apptest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/testenv"
)

// collector takes OTLP, over HTTP or gRPC.
type collector struct {
	otlp.UnimplementedTraceServiceServer
	mu    sync.Mutex
	spans []*tracepb.Span
}

func (c *collector) Export(_ context.Context, req *otlp.ExportTraceServiceRequest) (*otlp.ExportTraceServiceResponse, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, resource := range req.ResourceSpans {
		for _, scope := range resource.ScopeSpans {
			c.spans = append(c.spans, scope.Spans...)
		}
	}
	return &otlp.ExportTraceServiceResponse{}, nil
}

// traced returns an Errand that will send to a new collector once it is served.
func traced(t *testing.T) (*apptest.Errand, *collector) {
	t.Parallel()
	c := &collector{}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var req otlp.ExportTraceServiceRequest
		if body, err := io.ReadAll(r.Body); err == nil && assert.Equal(t, "/v1/traces", r.URL.Path) && assert.NoError(t, proto.Unmarshal(body, &req)) {
			_, _ = c.Export(r.Context(), &req)
		}
	}))
	t.Cleanup(server.Close)
	e := apptest.New(t, "")
	e.Env["OTEL_EXPORTER_OTLP_ENDPOINT"] = server.URL
	return e, c
}

// sent stops a server, which sends what it has queued, and returns all the spans so far.
func (c *collector) sent(t *testing.T, server *apptest.Process) []*tracepb.Span {
	server.Signal(syscall.SIGTERM)
	require.Zero(t, server.Wait())
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.spans)
}

// spanTree draws the spans below parent, with siblings in the order of their ends.
func spanTree(spans []*tracepb.Span, parent, indent string) (drawn string) {
	for _, s := range spans {
		if hex.EncodeToString(s.ParentSpanId) == parent {
			drawn += strings.TrimRight(indent+s.Name+" "+spanAttribute(s, "error.type"), " ") + "\n" + spanTree(spans, hex.EncodeToString(s.SpanId), indent+"  ")
		}
	}
	return drawn
}

func spanAttribute(s *tracepb.Span, key string) string {
	for _, a := range s.Attributes {
		if a.Key == key && a.Value.GetIntValue() != 0 {
			return fmt.Sprint(a.Value.GetIntValue())
		} else if a.Key == key {
			return a.Value.GetStringValue()
		}
	}
	return ""
}

func spanNamed(t *testing.T, spans []*tracepb.Span, name string) *tracepb.Span {
	i := slices.IndexFunc(spans, func(s *tracepb.Span) bool { return s.Name == name })
	require.GreaterOrEqual(t, i, 0, name)
	return spans[i]
}

const (
	callersTrace = "4bf92f3577b34da6a3ce929d0e0e4736"
	callersSpan  = "00f067aa0ba902b7"
	traceparent  = "traceparent: 00-" + callersTrace + "-" + callersSpan
)

func TestARunIsOneTraceAcrossAWaitAndARestart(t *testing.T) {
	e, c := traced(t)
	server := e.Serve()
	e.Agent("clerk", "model: mock/clerk", "tools: [{use: http_request, approval: required}]")
	e.Agent("desk", "tools: [{agent: clerk}]", "http_allowlist:")
	e.Apply(`{kind: workflow, name: bills, steps: [
		{name: Each, for_each: "{{ $input.bills }}", steps: [{name: Ask, agent: desk, prompt: "Pay {{ $item }}"}]},
		{name: Sum, tool: calculator, args: {expression: "1 + 1"}}]}`)
	e.Tools.On("/xylophone", modeltest.Answer{Status: http.StatusOK, Body: "xylophone"})
	busy := modeltest.Reply{Status: http.StatusServiceUnavailable, RetryAfter: "0"}
	e.Model.Play(modeltest.ByModel(map[string]modeltest.Script{
		"main":  modeltest.InOrder(busy, modeltest.Call("xylophone", "{}"), modeltest.Call("clerk", modeltest.Args{"task": "xylophone"}), modeltest.Say("xylophone")),
		"clerk": modeltest.Turns(e.Tools.Post("/xylophone"), modeltest.Say("xylophone")),
	}))

	id := e.Post("/workflows/bills/runs", `{"input": {"bills": ["xylophone"]}, "wait": false}`, traceparent+"-01", "tracestate: shop=7").Get("id").Str
	approval := e.Waiting(id)[0]
	c.sent(t, server)
	server = e.Serve()
	e.Decide(approval.ID, event.Approve)
	ended := e.Ended(id)
	e.Succeeded(ended)
	spans := c.sent(t, server)

	const want = `invoke_workflow bills
  step Each
    step Ask
      invoke_agent desk
        chat main transient
        chat main
        execute_tool (unknown) error
        chat main
        execute_tool clerk
          invoke_agent clerk
            chat clerk
            wait_for_person
            execute_tool http_request
            chat clerk
        chat main
  step Sum
    execute_tool calculator
`
	assert.Equal(t, want, spanTree(spans, callersSpan, ""))
	assert.Len(t, spans, strings.Count(want, "\n"))
	var tokens int64
	for _, s := range spans {
		assert.Equal(t, callersTrace, hex.EncodeToString(s.TraceId), s.Name)
		assert.Equal(t, "shop=7", s.TraceState, s.Name)
		assert.NotContains(t, s.String(), "xylophone")
		var used int64
		_, _ = fmt.Sscan(spanAttribute(s, "gen_ai.usage.input_tokens"), &used)
		tokens += used
	}
	assert.Equal(t, ended.Usage.InputTokens, tokens)
	chat, call, child := spanNamed(t, spans, "chat clerk"), spanNamed(t, spans, "execute_tool clerk"), spanNamed(t, spans, "invoke_agent clerk")
	assert.Equal(t, tracepb.Span_SPAN_KIND_CLIENT, chat.Kind)
	assert.Equal(t, "openai-compatible", spanAttribute(chat, "gen_ai.provider.name"))
	assert.Equal(t, approval.RunID, spanAttribute(chat, "errand.run.id"))
	assert.LessOrEqual(t, call.StartTimeUnixNano, child.StartTimeUnixNano)
	assert.LessOrEqual(t, child.StartTimeUnixNano, chat.StartTimeUnixNano)
	assert.GreaterOrEqual(t, call.EndTimeUnixNano, child.EndTimeUnixNano)
}

func TestContentsThatAreAskedForLeaveOutSecretsAndNeverSend(t *testing.T) {
	e, c := traced(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	overGRPC := grpc.NewServer()
	otlp.RegisterTraceServiceServer(overGRPC, c)
	go func() { _ = overGRPC.Serve(listener) }()
	t.Cleanup(overGRPC.Stop)
	e.Env["OTEL_EXPORTER_OTLP_ENDPOINT"], e.Env["OTEL_EXPORTER_OTLP_PROTOCOL"] = "http://"+listener.Addr().String(), "grpc"
	e.Env["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "SPAN_ONLY"
	server := e.Serve()
	e.Apply("{kind: secret, name: TOKEN, value: hunter22, hosts: [shop.example.com]}")
	e.Agent("desk", "never_send: [card, xylophone]")
	const private = "hunter22 xylophone 4111111111111111"
	e.Tools.On("/order", modeltest.Answer{Status: http.StatusOK, Body: "Shipped " + private})
	e.Model.Turns(modeltest.Together(e.Tools.Get("/order"), modeltest.Call("xylophone", `{"a": "\u0078ylophone hunter22"}`)), modeltest.Say("Sent "+private))

	id := e.Run("desk", "Where "+private).ID
	spans := c.sent(t, server)

	root := spanNamed(t, spans, "invoke_agent desk")
	hash := sha256.Sum256([]byte(id))
	assert.Equal(t, hash[:16], root.TraceId)
	assert.Empty(t, root.ParentSpanId)
	assert.Contains(t, spanAttribute(root, "gen_ai.input.messages"), `[{"role":"user","parts":[{"type":"text","content":"Where `)
	assert.Contains(t, spanAttribute(root, "gen_ai.output.messages"), "Sent ")
	assert.Contains(t, spanAttribute(spanNamed(t, spans, "chat main"), "gen_ai.output.messages"), `"name":"http_request"`)
	assert.Contains(t, spanAttribute(spanNamed(t, spans, "execute_tool http_request"), "gen_ai.tool.call.result"), "Shipped ")
	assert.Contains(t, spanNamed(t, spans, "execute_tool (unknown)").Status.Message, "There is no tool")
	assert.NotRegexp(t, "hunter22|ylophone|4111111111111111", fmt.Sprint(spans))
}

func TestATraceIsSampledWholeOrNotAtAll(t *testing.T) {
	e, c := traced(t)
	e.Env["OTEL_TRACES_SAMPLER"], e.Env["OTEL_TRACES_SAMPLER_ARG"] = "parentbased_traceidratio", "0.5"
	server := e.Serve()
	e.Agent("clerk", "model: mock/clerk")
	e.Agent("desk", "tools: [{agent: clerk}]", "http_allowlist:")
	e.Model.Play(modeltest.ByModel(map[string]modeltest.Script{
		"main": modeltest.Turns(modeltest.Call("clerk", modeltest.Args{"task": "Go."}), modeltest.Say("Done.")), "clerk": modeltest.Turns(modeltest.Say("Done.")),
	}))

	e.Post("/agents/desk/runs", `{"message": "Hi"}`, traceparent+"-00").Expect(http.StatusOK)
	want := map[string]int{}
	for in, out := 0, 0; in < 2 || out < 2; {
		// The sampler reads a trace id's second half as a fraction.
		if hash := sha256.Sum256([]byte(e.Post("/agents/desk/runs", `{"message": "Hi"}`, "traceparent: nonsense").Get("id").Str)); hash[8] < 0x80 {
			want[string(hash[:16])] = 6
			in++
		} else {
			out++
		}
	}

	got := map[string]int{}
	for _, s := range c.sent(t, server) {
		got[string(s.TraceId)]++
	}
	assert.Equal(t, want, got)
}

func TestACollectorThatNeverAnswersHoldsUpNoRun(t *testing.T) {
	t.Parallel()
	asked := make(chan struct{}, 1)
	stuck := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		asked <- struct{}{}
		<-r.Context().Done()
	}))
	t.Cleanup(stuck.Close)
	e := apptest.New(t, "")
	e.Env["OTEL_EXPORTER_OTLP_ENDPOINT"], e.Env["OTEL_EXPORTER_OTLP_HEADERS"] = stuck.URL, "Bearer xylophone"
	e.Env["OTEL_BSP_MAX_QUEUE_SIZE"], e.Env["OTEL_BSP_MAX_EXPORT_BATCH_SIZE"] = "1", "1"
	e.Env["OTEL_BSP_EXPORT_TIMEOUT"], e.Env["OTEL_EXPORTER_OTLP_TIMEOUT"] = "600000", "600000"
	e.Serve()
	e.Agent("desk")
	e.Model.Turns(modeltest.Say("Hello."))
	e.Succeeded(e.Run("desk", "Hi"))
	testenv.Receive(t, asked, "the first span")

	for range 3 {
		e.Succeeded(e.Run("desk", "Hi"))
	}

	assert.Contains(t, e.Log.String(), "OpenTelemetry: parse headers")
	assert.NotContains(t, e.Log.String(), "xylophone")
}

func TestTracingIsOffUnlessItIsAskedForInAWayThatWorks(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	for setting, warning := range map[string]string{
		"OTEL_EXPORTER_OTLP_ENDPOINT=": "", "OTEL_SDK_DISABLED=TRUE": "", "OTEL_TRACES_EXPORTER=none": "",
		"OTEL_TRACES_EXPORTER=zipkin": "set it to otlp or none", "OTEL_EXPORTER_OTLP_PROTOCOL=thrift": "to http/protobuf or grpc",
		"OTEL_EXPORTER_OTLP_ENDPOINT=127.0.0.1:4318": "is not a URL", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=collector:4318": "is not a URL",
	} {
		name, value, _ := strings.Cut(setting, "=")
		e.Env["OTEL_EXPORTER_OTLP_ENDPOINT"] = e.Tools.URL
		e.Env[name] = value
		a, err := e.Open()
		require.NoError(t, err)
		assert.Nil(t, a.Tracer, setting)
		assert.Contains(t, e.Log.String(), warning)
		require.NoError(t, a.Close())
		delete(e.Env, name)
	}
}
