package mcpserver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"errand/internal/agent"
	"errand/internal/catalog"
	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/intake"
	"errand/internal/run"
	"errand/internal/spec"
)

const maxMemoryKey = 1000

// call answers with a result whatever goes wrong, so that the model can read it, unless
// there is no such tool.
func (s *Server) call(ctx context.Context, v *visit, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	do := s.start
	if name := req.Params.Name; name == getRun || name == cancelRun {
		do = s.revisit
	}
	result, err := do(ctx, v, req)
	switch {
	case errors.Is(err, catalog.ErrNotFound):
		return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: fmt.Sprintf("unknown tool %.100q", req.Params.Name)}
	case err != nil:
		return &mcp.CallToolResult{IsError: true, Content: text(s.Explain(err))}, nil
	}
	return result, nil
}

func (s *Server) start(ctx context.Context, v *visit, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	kind, name, ok := definitionOf(req.Params.Name)
	if !ok {
		return nil, catalog.ErrNotFound
	}
	offer, err := s.Agents.Offer(ctx, v.user, kind, name)
	if err != nil {
		return nil, err
	}
	task, err := taskOf(offer, req.Params.Arguments)
	if err != nil {
		return nil, err
	}
	task.Agent, task.Trigger, task.Caller, task.Fingerprint = offer.Ref, "mcp", v.user.ID, v.fingerprint
	id, err := s.Agents.Start(ctx, task)
	if err != nil {
		return nil, err
	}
	r, err := s.await(ctx, v, req, id, 0, s.Engine.Wait)
	if v.hangUpCancels && errors.Is(context.Cause(v.connection), context.Canceled) {
		err = s.Engine.Cancel(context.WithoutCancel(ctx), id)
	}
	if r == nil || err != nil {
		return nil, fault.Unavailable("run %s was started, but cannot be read now; call %s for it", id, getRun)
	}
	return s.resultOf(r), nil
}

// taskOf reads a call's arguments. Those of a workflow are checked when it is started.
func taskOf(o agent.Offer, arguments json.RawMessage) (task agent.Task, err error) {
	if len(arguments) == 0 || string(arguments) == "null" {
		arguments = []byte("{}")
	}
	if !gjson.ParseBytes(arguments).IsObject() {
		return task, fault.Invalid("the arguments must be an object")
	}
	if key := gjson.GetBytes(arguments, memoryKey); key.Exists() && takesMemoryKey(o) {
		if task.MemoryKey = key.String(); key.Type == gjson.JSON || utf8.RuneCountInString(task.MemoryKey) > maxMemoryKey {
			return task, fault.Invalid("%s must be text of up to %d characters", memoryKey, maxMemoryKey)
		}
		if arguments, err = sjson.DeleteBytes(arguments, memoryKey); err != nil {
			return task, err
		}
	}
	if o.Kind == spec.KindWorkflow {
		task.Input = arguments
		return task, nil
	}
	var args struct {
		Message string          `json:"message"`
		Input   json.RawMessage `json:"input"`
	}
	decoder := json.NewDecoder(bytes.NewReader(arguments))
	if decoder.DisallowUnknownFields(); decoder.Decode(&args) != nil {
		return task, fault.Invalid("give the task as text in message, and no argument that the tool's schema lacks")
	}
	task.Message, task.Input = args.Message, args.Input
	return task, nil
}

// revisit fetches or cancels a run that the caller has the id of.
func (s *Server) revisit(ctx context.Context, v *visit, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	id := gjson.GetBytes(req.Params.Arguments, "run_id").Str
	if !spec.IsName(id) {
		return nil, fault.Invalid("give run_id, from the result of an earlier call")
	}
	r, err := s.Engine.GetFor(ctx, v.user, id)
	if err == nil && req.Params.Name == cancelRun {
		err = s.Engine.Cancel(ctx, id)
	}
	if err == nil {
		// A person may decide meanwhile, and a model that polls is slowed down.
		r, err = s.await(ctx, v, req, id, r.LastSeq(), s.Engine.WaitEnd)
	}
	if err != nil {
		return nil, err
	}
	result := s.resultOf(r)
	if req.Params.Name == cancelRun && r.Status == event.Cancelled {
		result.IsError = false
	}
	return result, nil
}

// await waits for a run for as long as a call may, and reports its events from after on.
func (s *Server) await(ctx context.Context, v *visit, req *mcp.CallToolRequest, id string, after int64,
	wait func(context.Context, string) (*run.Run, error),
) (*run.Run, error) {
	intake.Release(v.connection)
	if token := req.Params.GetProgressToken(); token != nil {
		defer s.report(ctx, v, token, id, after)()
	}
	waiting, cancel := context.WithTimeout(v.connection, v.wait)
	defer cancel()
	return wait(waiting, id)
}

func text(s string) []mcp.Content { return []mcp.Content{&mcp.TextContent{Text: s}} }

// resultOf is an error unless the run has succeeded, even if it may yet.
func (s *Server) resultOf(r *run.Run) *mcp.CallToolResult {
	result := &mcp.CallToolResult{Meta: mcp.Meta{"errand/run_id": r.ID, "errand/status": r.Status}, IsError: true}
	link := s.PublicURL() + "/runs/" + r.ID
	fetch := fmt.Sprintf("Do not start it again. Call %s with run_id %q for its result.", getRun, r.ID)
	switch {
	case r.Erased:
		result.Content = text("The run's status is " + string(r.Status) + ", and its content has been erased.")
	case r.Status == event.Succeeded:
		result.IsError, result.Content = false, text(*r.Output)
		if r.Workflow == "" && r.OutputJSON != nil {
			result.Content = text(string(r.OutputJSON))
		}
		if gjson.ParseBytes(r.OutputJSON).IsObject() {
			result.StructuredContent = r.OutputJSON
		}
	case r.Status == event.Waiting:
		result.Content = text("The run waits for a person's decision, at " + link + " . Tell the user. " + fetch)
	case !r.Status.Ended():
		result.Content = text("The run has not ended yet. " + fetch)
	default:
		said := r.Shortfall() + "\nWhat it had done is not undone: see " + link
		if last := cmp.Or(r.Output, r.PartialOutput); last != nil {
			said += "\n\nIts output, which may be incomplete:\n" + *last
		}
		result.Content = text(said)
	}
	return result
}
