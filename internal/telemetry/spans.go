package telemetry

import (
	"cmp"
	"context"
	"strconv"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"

	"errand/internal/event"
	"errand/internal/model"
	"errand/internal/run"
	"errand/internal/spec"
)

// Names follow OpenTelemetry's semantic conventions for generative AI, version 1.41.

func operation(name, subject string) *span {
	return &span{name: name + " " + subject, attributes: []attribute.KeyValue{attribute.String("gen_ai.operation.name", name)}}
}

func (t *Tracer) runSpan(j *run.Journal, end *event.RunEnded) (s *span) {
	workflow, agent := event.SplitRef(j.Agent)
	if agent == "" {
		s = operation("invoke_workflow", workflow)
	} else {
		s = operation("invoke_agent", agent)
		s.add(attribute.String("gen_ai.agent.name", agent), attribute.String("gen_ai.agent.id", j.Agent))
		s.add(t.model(j, j.Model)...)
	}
	if workflow != "" {
		s.add(attribute.String("gen_ai.workflow.name", workflow))
	}
	s.add(attribute.String("gen_ai.conversation.id", j.Session.ID), attribute.String("errand.trigger", j.Trigger),
		attribute.String("errand.run.status", string(end.Status)), attribute.String("errand.run.stopped_by", string(end.StoppedBy)))
	if s.began = madeAt(j.ID); end.Status == event.Failed || end.Status == event.Limited {
		s.failure, s.problem = string(end.StoppedBy), end.Error
	}
	s.contents = func(v veil) []attribute.KeyValue { return v.run(j.Task, end) }
	return s
}

// providers holds those that the conventions spell differently.
var providers = map[string]string{"gemini": "gcp.gemini", "xai": "x_ai"}

func (t *Tracer) model(j *run.Journal, ref string) []attribute.KeyValue {
	connection, id, _ := spec.SplitModel(ref)
	provider := connection
	if def, err := t.Connections.Definition(context.Background(), j.Revision, connection); err == nil {
		provider = def.Provider
	}
	return []attribute.KeyValue{
		attribute.String("gen_ai.provider.name", cmp.Or(providers[provider], provider)),
		attribute.String("gen_ai.request.model", id), attribute.String("errand.connection", connection),
	}
}

func (t *Tracer) modelSpan(j *run.Journal, e run.Entry, a *event.Attempt) *span {
	_, id, _ := spec.SplitModel(a.Model)
	s := operation("chat", id)
	// A turn's attempts share a step.
	s.kind, s.path, s.began = trace.SpanKindClient, e.Step+"/"+strconv.FormatInt(e.Seq, 10), e.At.Add(-millis(a.DurationMS))
	s.add(t.model(j, a.Model)...)
	s.add(attribute.String("gen_ai.conversation.id", j.Session.ID), attribute.Bool("gen_ai.request.stream", true), attribute.Int("errand.attempt", a.Attempt),
		attribute.Int64("gen_ai.usage.input_tokens", a.InputTokens), attribute.Int64("gen_ai.usage.output_tokens", a.OutputTokens),
		attribute.Int64("gen_ai.usage.cache_read.input_tokens", a.CacheReadTokens), attribute.Int64("gen_ai.usage.cache_creation.input_tokens", a.CacheWriteTokens))
	if !a.Unpriced {
		s.add(attribute.Float64("errand.cost_usd", dollars(a.Cost)))
	}
	return s
}

var finishReasons = map[model.Finish]string{model.FinishMaxTokens: "length", model.FinishRefused: "content_filter", model.FinishBadCall: "error"}

func (t *Tracer) turnSpan(j *run.Journal, e run.Entry, turn *event.ModelCall) *span {
	s, reason := t.modelSpan(j, e, &turn.Attempt), cmp.Or(finishReasons[turn.Finish], string(turn.Finish))
	if turn.Finish == model.FinishStop && len(turn.Calls) > 0 {
		reason = "tool_call"
	}
	s.add(attribute.StringSlice("gen_ai.response.finish_reasons", []string{reason}))
	s.contents = func(v veil) []attribute.KeyValue { return v.turn(turn, reason) }
	return s
}

func toolSpan(j *run.Journal, e run.Entry, done *event.ToolFinished) *span {
	s, outcome := operation("execute_tool", toolName(done)), toolOutcome(done)
	s.path, s.began = e.Step, e.At.Add(-millis(done.DurationMS))
	// A child's end may be recorded long after it came.
	if child := run.Last[*event.ChildStarted](j, e.Step); child != nil {
		s.began = madeAt(child.ChildID)
	}
	s.add(attribute.String("gen_ai.tool.name", toolName(done)), attribute.String("gen_ai.tool.type", "function"),
		attribute.String("gen_ai.tool.call.id", cut(done.CallID, maxNameSize)), attribute.String("errand.tool.outcome", outcome))
	if outcome != succeeded && outcome != skipped {
		s.failure, s.problem = outcome, done.Result
	}
	s.contents = func(v veil) []attribute.KeyValue { return v.call(done) }
	return s
}

func stepSpan(e run.Entry, done *event.StepFinished) *span {
	s := &span{name: "step " + done.Name, path: e.Step, parent: outerStep(e.Step), began: e.At.Add(-millis(done.DurationMS))}
	s.add(attribute.String("errand.step.kind", done.Kind), attribute.String("errand.step.status", string(done.Status)))
	if done.Status == event.StepFailed {
		s.failure, s.problem = "error", done.Error
	}
	return s
}

func waitSpan(decided *event.RequestDecided) *span {
	s := &span{name: "wait_for_person", path: decided.RequestID, began: madeAt(decided.RequestID)}
	s.add(attribute.String("errand.request.id", decided.RequestID), attribute.String("errand.request.decision", string(decided.Decision)))
	return s
}
