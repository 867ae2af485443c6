package api

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/account"
	"errand/internal/agent"
	"errand/internal/app"
	"errand/internal/catalog"
	"errand/internal/connection"
	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/intake"
	"errand/internal/memory"
	"errand/internal/model"
	"errand/internal/run"
	"errand/internal/session"
	"errand/internal/spec"
)

var statuses = []struct {
	err    error
	status int
}{
	{fault.ErrInvalid, http.StatusUnprocessableEntity},
	{fault.ErrNotFound, http.StatusNotFound},
	{fault.ErrForbidden, http.StatusForbidden},
	{fault.ErrConflict, http.StatusConflict},
	{fault.ErrTooLarge, http.StatusRequestEntityTooLarge},
	{fault.ErrUnavailable, http.StatusServiceUnavailable},
	{run.ErrPruned, http.StatusGone},
	{run.ErrNotFound, http.StatusNotFound},
	{catalog.ErrNotFound, http.StatusNotFound},
	{session.ErrErased, http.StatusGone},
	{agent.ErrNoMemory, http.StatusConflict},
	{run.ErrDecided, http.StatusConflict},
	{agent.ErrInactive, http.StatusConflict},
	{app.ErrInUse, http.StatusConflict},
	{connection.ErrNoModel, http.StatusConflict},
	{agent.ErrTooLarge, http.StatusRequestEntityTooLarge},
	{run.ErrKeyReused, http.StatusUnprocessableEntity},
	{run.ErrBadDecision, http.StatusUnprocessableEntity},
	{agent.ErrBadTask, http.StatusUnprocessableEntity},
	{memory.ErrMongoDB, http.StatusServiceUnavailable},
}

const problemJSON = "application/problem+json"

// failure is [server.problem] for an error that the end of the request's context may have caused.
func (s *server) failure(ctx context.Context, operationID string, err error) error {
	if errors.Is(err, account.ErrUnauthenticated) || errors.Is(context.Cause(ctx), account.ErrUnauthenticated) {
		return huma.Error401Unauthorized("The caller's access ended while the request was under way.")
	}
	if errors.Is(err, context.Canceled) && ctx.Err() != nil {
		// A browser drops what it no longer needs, which is no failure to log.
		return huma.Error503ServiceUnavailable("The request was cancelled.")
	}
	return s.problem(operationID, err)
}

// problem is the one place where the domain's errors become HTTP's.
func (s *server) problem(operationID string, err error) error {
	if _, ok := errors.AsType[huma.StatusError](err); ok {
		return err
	}
	if overloaded(err) {
		return retryLater(huma.Error429TooManyRequests(err.Error()), run.RetryAfter)
	}
	if outage, ok := errors.AsType[*db.Outage](err); ok {
		// The engine logs it, once for all that fails.
		return retryLater(huma.Error503ServiceUnavailable(outage.Reason), outageRetry)
	}
	for _, known := range statuses {
		if errors.Is(err, known.err) {
			return huma.NewError(known.status, err.Error())
		}
	}
	if mistakes, ok := errors.AsType[spec.Problems](err); ok {
		details := make([]error, len(mistakes))
		for i, mistake := range mistakes {
			details[i] = &huma.ErrorDetail{Message: mistake.String(), Location: mistake.Path}
		}
		return huma.Error422UnprocessableEntity("The definitions have mistakes. Nothing was saved.", details...)
	}
	if _, ok := errors.AsType[*model.Error](err); ok {
		return huma.Error502BadGateway(err.Error())
	}
	s.Log.Error("a request failed", "operation", operationID, "error", err)
	return huma.Error500InternalServerError("Something went wrong. The server's log has the cause.")
}

// overloaded reports whether a request was refused because of the server's other work.
func overloaded(err error) bool {
	return errors.Is(err, run.ErrBacklog) || errors.Is(err, intake.ErrBusy)
}

// explain is problem for a route that writes its own answer.
func (s *server) explain(operationID string, err error) huma.StatusError {
	problem, _ := errors.AsType[huma.StatusError](s.problem(operationID, err))
	return problem
}

// outageRetry is when a caller should try again while the database is away.
const outageRetry = 2 * time.Second

func retryLater(refusal error, after time.Duration) error {
	header := http.Header{}
	askToRetry(header, after)
	return huma.ErrorWithHeaders(refusal, header)
}

func askToRetry(header http.Header, after time.Duration) {
	header.Set("Retry-After", strconv.Itoa(int(math.Ceil(after.Seconds()))))
}

// rewordRefusal gives the router's own refusals a remedy, and drops the values
// they quote: for each unknown key, that is the whole body with its attachments.
func rewordRefusal(_ huma.Context, _ string, answer any) (any, error) {
	problem, ok := answer.(*huma.ErrorModel)
	if !ok {
		return answer, nil
	}
	if more := len(problem.Errors) - maxMistakes; more > 1 {
		problem.Errors = append(problem.Errors[:maxMistakes], &huma.ErrorDetail{Message: fmt.Sprintf("there are at least %d more mistakes", more)})
	}
	for _, detail := range problem.Errors {
		detail.Value = nil
	}
	if problem.Status == http.StatusUnsupportedMediaType {
		problem.Detail = "Send the body as JSON, with the header Content-Type: application/json. With curl, use --json."
	}
	return problem, nil
}
