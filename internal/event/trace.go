package event

import "context"

// Trace is a caller's place in a distributed trace: its W3C traceparent and tracestate headers.
type Trace struct {
	Parent string `json:"parent"`
	State  string `json:"state,omitempty"`
}

type traceKey struct{}

// WithTrace returns a context whose runs join a caller's trace.
func WithTrace(ctx context.Context, t *Trace) context.Context {
	return context.WithValue(ctx, traceKey{}, t)
}

// TraceOf returns what [WithTrace] was given, or nil.
func TraceOf(ctx context.Context) *Trace {
	t, _ := ctx.Value(traceKey{}).(*Trace)
	return t
}
