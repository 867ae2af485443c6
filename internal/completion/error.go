package completion

import (
	"fmt"
	"net/http"

	"errand/internal/event"
	"errand/internal/run"
)

// Error is an error in OpenAI's shape.
type Error struct {
	Status  int     `json:"-"`
	Message string  `json:"message"`
	Type    string  `json:"type"`
	Param   *string `json:"param"`
	Code    *string `json:"code"`

	RunID         string      `json:"run_id,omitempty"`
	StoppedBy     *event.Stop `json:"stopped_by,omitempty"`
	PartialOutput *string     `json:"partial_output,omitempty"`
	Usage         *Usage      `json:"usage,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Body returns the error as it is sent, in a response or in a stream.
func (e *Error) Body() any {
	return struct {
		Error *Error `json:"error"`
	}{e}
}

// NewError returns an error with no run behind it. Its code may be empty.
func NewError(status int, code, message string) *Error {
	e := &Error{Status: status, Message: message, Type: "invalid_request_error"}
	if status >= http.StatusInternalServerError {
		e.Type = "server_error"
	} else if status == http.StatusTooManyRequests {
		e.Type = "rate_limit_error"
	}
	if code != "" {
		e.Code = &code
	}
	return e
}

func invalid(param, format string, args ...any) error {
	e := NewError(http.StatusBadRequest, "", fmt.Sprintf(format, args...))
	if param != "" {
		e.Param = &param
	}
	return e
}

func unsupported(param, message string) error {
	e := NewError(http.StatusBadRequest, "unsupported_parameter", message)
	e.Param = &param
	return e
}

// runError has the status 400 because no client retries that. LangChain, and so n8n,
// retries 422 and 424, and does not read X-Should-Retry.
func runError(r *run.Run, code, message string) *Error {
	return &Error{
		Status: http.StatusBadRequest, Type: "run_error", Code: &code, Message: message,
		RunID: r.ID, StoppedBy: r.StoppedBy, PartialOutput: r.PartialOutput, Usage: usageOf(r),
	}
}

// shortfall says why a run has no answer, or returns nil. link is its page.
func shortfall(r *run.Run, link string) *Error {
	switch {
	case r.Erased:
		return runError(r, "run_erased", "The run's content has been erased.")
	case r.Output != nil:
		return nil
	case r.Status == event.Waiting:
		return runError(r, "run_waiting", "The run waits for a person's decision: see "+link+" . Then send the same request again, to get its answer.")
	case !r.Status.Ended():
		e := runError(r, "run_interrupted", "The server is shutting down, and the run will go on. Send the same request again, to get its answer.")
		e.Status = http.StatusServiceUnavailable
		return e
	}
	return runError(r, "run_"+string(r.Status), r.Shortfall()+"\nSee "+link)
}
