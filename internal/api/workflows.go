package api

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/event"
	"errand/internal/fault"
)

func (s *server) addWorkflows() {
	route(s, s.starting(runsArea, "start-workflow", "/workflows/{name}/runs", "Run a workflow"), s.startWorkflow)
	route(s, s.starting(runsArea, "retry-run", "/runs/{id}/retry", "Retry what failed in a workflow's run, as a new run"), s.retryRun)
	route(s, s.starting(definitionsArea, "test-agent", "/agents/{name}/test", "Run an agent that I may change, even if it is inactive"), s.testAgent)
	route(s, s.starting(definitionsArea, "test-workflow", "/workflows/{name}/test", "Run a workflow that I may change, or one step of it, on sample data"), s.testWorkflow)
	s.addDrafts()
}

func (s *server) startWorkflow(ctx context.Context, in *startInput[StartRun]) (*huma.StreamResponse, error) {
	return s.start(ctx, in.Starting, in.Body.Waiting, in.Body.task(event.WorkflowRef(in.Name, "")))
}

func (s *server) testAgent(ctx context.Context, in *startInput[StartRun]) (*huma.StreamResponse, error) {
	task := in.Body.task(in.Name)
	task.Test = true
	return s.start(ctx, in.Starting, in.Body.Waiting, task)
}

// TestWorkflow is the body that tests a workflow. Its tools are really called.
type TestWorkflow struct {
	StartRun
	Step  string                     `json:"step,omitempty" doc:"The one step to run. Without it, all."`
	Nodes map[string]json.RawMessage `json:"nodes,omitempty" doc:"Sample results of earlier steps and of triggers, by name."`
	Item  json.RawMessage            `json:"item,omitempty" doc:"A sample $item, for a step in a for_each."`
}

func (s *server) testWorkflow(ctx context.Context, in *startInput[TestWorkflow]) (*huma.StreamResponse, error) {
	nodes, err := json.Marshal(in.Body.Nodes)
	if err != nil {
		return nil, err
	}
	task := in.Body.task(event.WorkflowRef(in.Name, ""))
	task.Test, task.Only, task.Vars = true, in.Body.Step, map[string]json.RawMessage{}
	if in.Body.Nodes != nil {
		task.Vars["nodes"] = nodes
	}
	if in.Body.Item != nil {
		task.Vars["item"] = in.Body.Item
	}
	return s.start(ctx, in.Starting, in.Body.Waiting, task)
}

type retryInput struct {
	ByID
	Answering
	Body *Waiting
}

func (s *server) retryRun(ctx context.Context, in *retryInput) (*huma.StreamResponse, error) {
	earlier, err := s.runFor(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	if undone, err := s.Undo.UndoneAt(ctx, earlier.ID); err != nil || undone != nil {
		return nil, cmp.Or(err, fault.Conflict("the run has been undone, so a retry cannot build on its steps; start a new run"))
	}
	id, err := s.Agents.Retry(ctx, earlier)
	if err != nil {
		return nil, err
	}
	return s.answer(ctx, id, in.Answering, orZero(in.Body))
}
