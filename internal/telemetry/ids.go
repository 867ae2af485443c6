package telemetry

import (
	"context"
	"crypto/sha256"
	"strconv"
	"strings"

	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/run"
)

// A span is sent whole by whichever node records its end, perhaps days after its children
// were. So ids are not drawn but derived, from what every node knows: a run's id and a step's path.

const (
	parentHeader = "traceparent"
	stateHeader  = "tracestate"
)

// traceID hashes a run's id, some of whose bits are fixed where samplers expect random ones.
func traceID(runID string) trace.TraceID {
	sum := sha256.Sum256([]byte(runID))
	return trace.TraceID(sum[:])
}

// spanID is that of the run itself if path is empty.
func spanID(runID, path string) trace.SpanID { return trace.SpanID(db.Hash(runID, path)) }

// enclosingStep returns the path of the workflow's step that a path lies in or is. Paths go
// NAME/ITEM/NAME, and what a step does goes below its name under a word, as in NAME/try/1.
func enclosingStep(path string) string {
	if path == run.ReviewStep {
		return ""
	}
	parts, n := strings.Split(path, "/"), 1
	for n+1 < len(parts) {
		if _, err := strconv.Atoi(parts[n]); err != nil {
			break
		}
		n += 2
	}
	return strings.Join(parts[:n], "/")
}

// outerStep returns the path of the for_each or loop that a step is in, or "".
func outerStep(path string) string {
	parts := strings.Split(path, "/")
	return strings.Join(parts[:max(0, len(parts)-2)], "/")
}

// origin returns a context with the span of whoever started the outermost run, if they named one.
func origin(j *run.Journal) context.Context {
	ctx, policy := context.Background(), &j.Task.Policy
	if policy.Trace != nil {
		ctx = propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{parentHeader: policy.Trace.Parent, stateHeader: policy.Trace.State})
	}
	return ctx
}

// caller returns the span in which a child run was started.
func caller(j *run.Journal) trace.SpanID {
	parent, path := j.Task.Ancestors[len(j.Task.Ancestors)-1], j.Task.Policy.ParentStep
	if event.IsWorkflow(parent.Agent) {
		path = enclosingStep(path)
	}
	return spanID(parent.RunID, path)
}

// givenIDs has the SDK use the ids in a span's context.
type givenIDs struct {
	trace trace.TraceID
	span  trace.SpanID
}

type idsKey struct{}

func (ids givenIDs) in(ctx context.Context) context.Context {
	return context.WithValue(ctx, idsKey{}, ids)
}

func (givenIDs) NewIDs(ctx context.Context) (trace.TraceID, trace.SpanID) {
	ids, _ := ctx.Value(idsKey{}).(givenIDs)
	return ids.trace, ids.span
}

func (ids givenIDs) NewSpanID(ctx context.Context, _ trace.TraceID) trace.SpanID {
	_, span := ids.NewIDs(ctx)
	return span
}
