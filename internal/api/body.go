package api

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"errand/internal/fault"
	"errand/internal/intake"
)

// bodyLimitKey is where an operation's metadata has its MaxBodyBytes, once it is registered.
const bodyLimitKey = "body limit"

// routeAPI is the API as one route sees it. It takes the limit on the body from the router,
// for [server.takeBody] to apply, and spares it the decoding that its checks do not need.
type routeAPI struct {
	huma.API
	schema *huma.Schema
}

// Config is what the router looks for on an API, though the interface lacks it.
func (a *routeAPI) Config() huma.Config {
	return a.API.(interface{ Config() huma.Config }).Config()
}

// DocumentOperation is called when the router has filled in op.
func (a *routeAPI) DocumentOperation(op *huma.Operation) {
	if op.MaxBodyBytes > 0 && op.RequestBody != nil {
		op.Metadata[bodyLimitKey], op.MaxBodyBytes = op.MaxBodyBytes, -1
		if media := op.RequestBody.Content["application/json"]; media != nil {
			a.schema = media.Schema
		}
	}
	if !op.Hidden {
		a.OpenAPI().AddOperation(op)
	}
}

// Unmarshal is called twice for a body: for a tree to validate, and then for the route's own type.
func (a *routeAPI) Unmarshal(contentType string, data []byte, v any) error {
	if tree, toValidate := v.(*any); toValidate && a.schema != nil && len(data) > worthOutlining {
		v = &outline{schemas: a.OpenAPI().Components.Schemas, root: a.schema, tree: tree}
	}
	return a.API.Unmarshal(contentType, data, v)
}

// withIntake has a request draw on its caller's pool, so that strangers cannot crowd out users.
func (s *server) withIntake(ctx context.Context) context.Context {
	if callerOf(ctx) == nil {
		return s.strangers.Join(ctx)
	}
	return s.users.Join(ctx)
}

// takeBody leaves to the router only the bodies that are known to be small and within their limit.
func (s *server) takeBody(ctx huma.Context, next func(huma.Context)) {
	r, _ := humago.Unwrap(ctx)
	limit, limited := ctx.Operation().Metadata[bodyLimitKey].(int64)
	if !limited || r.ContentLength <= limit && !intake.MayBeLarge(r) || s.readAhead(ctx, limit) {
		next(ctx)
	}
}

// readAhead reads the body in the router's place, or answers the request and returns false.
func (s *server) readAhead(ctx huma.Context, limit int64) bool {
	r, w := humago.Unwrap(ctx)
	_ = ctx.SetReadDeadline(time.Now().Add(ctx.Operation().BodyReadTimeout)) // Only a test's recorder has none.
	data, err := intake.Read(r, limit)
	switch {
	case err == nil:
		r.Body = &wholeBody{bytes.NewBuffer(data)}
	case errors.Is(err, os.ErrDeadlineExceeded):
		writeProblem(w, http.StatusRequestTimeout, "The body took too long to arrive. Send it again, or send less.")
	case errors.Is(err, fault.ErrInvalid):
		writeProblem(w, http.StatusBadRequest, err.Error())
	default:
		writeFailure(w, s.failure(ctx.Context(), ctx.Operation().OperationID, err))
	}
	return err == nil
}

// wholeBody is one that is in memory already.
type wholeBody struct{ *bytes.Buffer }

func (*wholeBody) Close() error { return nil }

// WriteTo hands the bytes to the router's empty buffer, in place of a copy.
func (b *wholeBody) WriteTo(w io.Writer) (int64, error) {
	if into, ok := w.(*bytes.Buffer); ok && into.Len() == 0 {
		*into, *b.Buffer = *b.Buffer, bytes.Buffer{}
		return int64(into.Len()), nil
	}
	return b.Buffer.WriteTo(w)
}
