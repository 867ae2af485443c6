package telemetry

import (
	"context"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"errand/internal/event"
	"errand/internal/run"
)

// span is what an entry says of the work that it ends.
type span struct {
	name string
	kind trace.SpanKind
	// path and parent are as [spanID] takes them.
	path, parent string
	began        time.Time
	attributes   []attribute.KeyValue
	// failure is one of a few fixed words, and problem free text. Both are empty if all went well.
	failure, problem string
	// contents, which may be nil, returns the attributes that are sent only on request.
	contents func(veil) []attribute.KeyValue
}

func (s *span) add(attributes ...attribute.KeyValue) {
	s.attributes = append(s.attributes, attributes...)
}

// Observe is for [run.Engine.Observe].
func (t *Tracer) Observe(j *run.Journal, e run.Entry) {
	s := t.spanOf(j, e)
	if s == nil {
		return
	}
	ctx, ids := origin(j), givenIDs{traceID(j.ID), spanID(j.ID, s.path)}
	if len(j.Task.Ancestors) > 0 {
		ids.trace = traceID(j.Task.Ancestors[0].RunID)
	}
	ctx = ids.in(ctx)
	if s.path != "" {
		ctx = t.below(ctx, spanID(j.ID, s.parent))
	} else if len(j.Task.Ancestors) > 0 {
		ctx = t.below(ctx, caller(j))
	}

	if s.add(attribute.String("errand.run.id", j.ID)); e.Step != "" {
		s.add(attribute.String("errand.step", e.Step))
	}
	_, sent := t.tracer.Start(ctx, s.name, trace.WithSpanKind(s.kind), trace.WithTimestamp(s.began), trace.WithAttributes(s.attributes...))
	var description string
	if t.capture && sent.IsRecording() {
		if secrets, err := t.Vault.For(ctx, j.RunAs); err != nil {
			t.Log.Warn("a span goes without its contents", "run", j.ID, "error", err)
		} else {
			v := veil{secrets, j.Redactor}
			if description = v.text(s.problem); s.contents != nil {
				sent.SetAttributes(s.contents(v)...)
			}
		}
	}
	if s.failure != "" {
		sent.SetAttributes(attribute.String("error.type", s.failure))
		sent.SetStatus(codes.Error, description)
	}
	sent.End(trace.WithTimestamp(e.At))
}

// below returns a context whose next span is a child of parent. Whether that is sampled is found by starting the
// outermost run's span, which is never ended and so never sent. Every standard sampler gives each node the same answer.
func (t *Tracer) below(ctx context.Context, parent trace.SpanID) context.Context {
	_, outermost := t.tracer.Start(ctx, "")
	return trace.ContextWithSpanContext(ctx, outermost.SpanContext().WithSpanID(parent))
}

// spanOf returns nil for an entry that ends nothing.
func (t *Tracer) spanOf(j *run.Journal, e run.Entry) (s *span) {
	switch data := e.Data.(type) {
	case *event.RunEnded:
		return t.runSpan(j, data)
	case *event.StepFinished:
		if data.Reused || data.Status == event.StepSkipped {
			return nil
		}
		return stepSpan(e, data)
	case *event.ModelCall:
		if data.Replayed {
			return nil
		}
		s = t.turnSpan(j, e, data)
	case *event.ModelFailed:
		s = t.modelSpan(j, e, &data.Attempt)
		s.failure, s.problem = modelOutcome(data), data.Error
	case *event.ToolFinished:
		s = toolSpan(j, e, data)
	case *event.RequestDecided:
		s = waitSpan(data)
	default:
		return nil
	}
	if event.IsWorkflow(j.Agent) {
		s.parent = enclosingStep(e.Step)
	}
	return s
}
