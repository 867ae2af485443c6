package telemetry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/go-logr/logr"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"errand/internal/connection"
	"errand/internal/event"
	"errand/internal/secret"
)

const (
	captureVar = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
	// flushPatience is how long a collector can hold up the end of the process.
	flushPatience = 3 * time.Second
)

// TraceConfig is what a Tracer needs.
type TraceConfig struct {
	// Env says whether to trace. The SDK reads its other settings from the process's own environment.
	Env           func(string) string
	Connections   *connection.Pool
	Vault         *secret.Vault
	Node, Version string
	Log           *slog.Logger
}

// Tracer sends runs to an OTLP collector. It is safe for concurrent use.
type Tracer struct {
	TraceConfig
	provider *sdk.TracerProvider
	tracer   trace.Tracer
	capture  bool
}

// NewTracer returns nil unless the environment asks for traces. Its variables are often set for
// every program on a machine, so those that Errand cannot follow get a warning, and stop nothing.
func NewTracer(ctx context.Context, c TraceConfig) *Tracer {
	setting := func(name string) string { return strings.ToLower(strings.TrimSpace(c.Env(name))) }
	exporters := setting("OTEL_TRACES_EXPORTER")
	endpoint := cmp.Or(setting("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"), setting("OTEL_EXPORTER_OTLP_ENDPOINT"))
	if setting("OTEL_SDK_DISABLED") == "true" || exporters == "none" || exporters+endpoint == "" {
		return nil
	}
	otel.SetLogger(logr.FromSlogHandler(messageOnly{c.Log.Handler()}))
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { c.Log.Warn("tracing has a problem", "error", err) }))
	exporter, err := newExporter(ctx, exporters, endpoint, cmp.Or(setting("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL"), setting("OTEL_EXPORTER_OTLP_PROTOCOL")))
	if err != nil {
		c.Log.Warn("tracing is off", "error", err)
		return nil
	}
	service, err := resource.New(ctx, resource.WithTelemetrySDK(), resource.WithAttributes(
		attribute.String("service.name", "errand"), attribute.String("service.version", c.Version), attribute.String("service.instance.id", c.Node),
	), resource.WithFromEnv())
	if err != nil {
		otel.Handle(err) // What could be read is in service.
	}
	// The batcher drops spans once its queue is full, so no run waits for a collector. The provider is not
	// made the global one, through which libraries would add spans of their own.
	provider := sdk.NewTracerProvider(sdk.WithBatcher(exporter), sdk.WithResource(service), sdk.WithIDGenerator(givenIDs{}))
	return &Tracer{
		TraceConfig: c, provider: provider, tracer: provider.Tracer("errand", trace.WithInstrumentationVersion(c.Version)),
		capture: slices.Contains([]string{"true", "span_only", "span_and_event"}, setting(captureVar)),
	}
}

func newExporter(ctx context.Context, exporters, endpoint, protocol string) (sdk.SpanExporter, error) {
	switch collector, err := url.Parse(endpoint); {
	case exporters != "" && !strings.Contains(exporters, "otlp"):
		return nil, fmt.Errorf("OTEL_TRACES_EXPORTER is %q; set it to otlp or none", exporters)
	case endpoint != "" && (err != nil || collector.Host == ""):
		// The SDK would send the spans, and the collector's key, to its default address instead.
		return nil, errors.New("the OTLP endpoint is not a URL; set OTEL_EXPORTER_OTLP_ENDPOINT to the scheme http or https, a host and a port")
	case protocol == "" || protocol == "http/protobuf":
		return otlptracehttp.New(ctx)
	case protocol == "grpc":
		return otlptracegrpc.New(ctx)
	}
	return nil, fmt.Errorf("the OTLP protocol is %q; set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf or grpc", protocol)
}

// messageOnly drops what the SDK logs beside a message: of a header that it cannot parse, that is the key in it.
type messageOnly struct{ slog.Handler }

func (m messageOnly) Handle(ctx context.Context, r slog.Record) error {
	return m.Handler.Handle(ctx, slog.NewRecord(r.Time, r.Level, "OpenTelemetry: "+r.Message, r.PC))
}

// Close sends the spans that are still queued. It does nothing on a nil Tracer.
func (t *Tracer) Close() {
	if t == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), flushPatience)
	defer cancel()
	if err := t.provider.Shutdown(ctx); err != nil {
		t.Log.Warn("the last spans were not sent", "error", err)
	}
}

// Joining has the runs that a request starts join the trace in its headers. On a nil Tracer it returns next.
func (t *Tracer) Joining(next http.Handler) http.Handler {
	if t == nil {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Only what parses is kept, and in its shortest form.
		var w3c propagation.TraceContext
		headers := propagation.MapCarrier{}
		if w3c.Inject(w3c.Extract(r.Context(), propagation.HeaderCarrier(r.Header)), headers); len(headers) > 0 {
			r = r.WithContext(event.WithTrace(r.Context(), &event.Trace{Parent: headers[parentHeader], State: headers[stateHeader]}))
		}
		next.ServeHTTP(w, r)
	})
}
