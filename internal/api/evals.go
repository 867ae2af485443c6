package api

import (
	"context"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/app"
	"errand/internal/eval"
	"errand/internal/principal"
	"errand/internal/record/sheet"
)

func (s *server) addEvals() {
	runs := runsArea.as(principal.Builder)
	start := runs.operation("start-evaluation", http.MethodPost, "/evals/{name}/evaluations", "Run a suite")
	start.DefaultStatus = http.StatusAccepted
	route(s, start, s.startEvaluation)
	route(s, runs.operation("list-evaluations", http.MethodGet, "/evals/{name}/evaluations", "List a suite's evaluations, newest first"), s.listEvaluations)
	route(s, runs.operation("get-evaluation", http.MethodGet, "/evaluations/{id}", "Get an evaluation's progress"), s.getEvaluation)
	route(s, runs.operation("get-evaluation-results", http.MethodGet, "/evaluations/{id}/results", "Get an evaluation with its results"), s.getResults)
	route(s, runs.operation("cancel-evaluation", http.MethodPost, "/evaluations/{id}/cancel", "Cancel an evaluation and its runs"), s.cancelEvaluation)
	route(s, s.starting(runs, "fork-run", "/runs/{id}/fork", "Take a run again from one of its steps"), s.forkRun)
	route(s, definitionsArea.operation("record-run", http.MethodPost, "/runs/{id}/case", "Add a run to a suite, as a case that replays it"), s.recordRun)
	cases := definitionsArea.operation("import-cases", http.MethodPut, "/evals/{name}/sheet", "Replace a suite's cases with those of a CSV or XLSX file")
	cases.MaxBodyBytes = maxApplyBody
	route(s, cases, s.importCases)
}

type startEvaluationInput struct {
	ByName
	Body *eval.EvaluationOptions
}

func (s *server) startEvaluation(ctx context.Context, in *startEvaluationInput) (*body[*eval.EvaluationSummary], error) {
	if err := s.Engine.Room(ctx, ""); err != nil {
		return nil, err
	}
	return respond(s.Evals.Start(ctx, actorOf(ctx).User, in.Name, orZero(in.Body)))
}

func (s *server) listEvaluations(ctx context.Context, in *versionsInput) (*body[Page[*eval.EvaluationSummary]], error) {
	return paged(in.Paging, func(e *eval.EvaluationSummary) string { return e.ID }, func(limit int) ([]*eval.EvaluationSummary, error) {
		return s.Evals.List(ctx, actorOf(ctx).User, in.Name, in.Cursor, limit)
	})
}

func (s *server) getEvaluation(ctx context.Context, in *ByID) (*body[*eval.EvaluationSummary], error) {
	return respond(s.Evals.Get(ctx, actorOf(ctx).User, in.ID))
}

func (s *server) getResults(ctx context.Context, in *ByID) (*body[*eval.EvaluationReport], error) {
	return respond(s.Evals.Report(ctx, actorOf(ctx).User, in.ID))
}

func (s *server) cancelEvaluation(ctx context.Context, in *ByID) (*body[*eval.EvaluationSummary], error) {
	return respond(s.Evals.Cancel(ctx, actorOf(ctx).User, in.ID))
}

// ForkRun is the body that forks a run.
type ForkRun struct {
	eval.ForkOptions
	Waiting
}

type forkInput struct {
	ByID
	Answering
	Body ForkRun
}

func (s *server) forkRun(ctx context.Context, in *forkInput) (*huma.StreamResponse, error) {
	if err := in.refuseRepeat(""); err != nil {
		return nil, err
	}
	id, err := s.Evals.Fork(ctx, actorOf(ctx).User, in.ID, in.Body.ForkOptions)
	if err != nil {
		return nil, err
	}
	return s.answer(ctx, id, in.Answering, in.Body.Waiting)
}

type recordRunInput struct {
	ByID
	Body *eval.RecordOptions
}

// RecordedCase says where a run's case is.
type RecordedCase struct {
	Suite string   `json:"suite"`
	Case  string   `json:"case"`
	Notes []string `json:"notes,omitempty" doc:"What the case lacks."`
}

func (s *server) recordRun(ctx context.Context, in *recordRunInput) (*body[*RecordedCase], error) {
	if err := principal.NeedScopes(ctx, "recording a run", "runs:read"); err != nil {
		return nil, err
	}
	user := actorOf(ctx).User
	made, err := s.Evals.Record(ctx, user, in.ID, orZero(in.Body))
	if err != nil {
		return nil, err
	}
	_, err = s.SaveSuite(ctx, user, made.Suite, made.BasedOn)
	return respond(&RecordedCase{made.Suite.Name, made.Suite.Cases[len(made.Suite.Cases)-1].Name, made.Notes}, err)
}

type importCasesInput struct {
	ByName
	Agent    string `query:"agent" doc:"What a new suite tests."`
	Workflow string `query:"workflow"`
	Sheet    string `query:"sheet" doc:"A workbook's sheet, where several fit."`
	Encoding string `query:"encoding" doc:"The charset of a CSV file that is not Unicode."`
	Decimal  string `query:"decimal" enum:"point,comma" doc:"Where a column does not say which."`
	RawBody  []byte `contentType:"text/csv"`
}

func (s *server) importCases(ctx context.Context, in *importCasesInput) (*body[*app.Applied], error) {
	applied, err := s.ImportSuite(ctx, actorOf(ctx).User, app.SheetSuite{
		Name: in.Name, Agent: in.Agent, Workflow: in.Workflow, Options: sheet.Options{Sheet: in.Sheet, Encoding: in.Encoding, Decimal: in.Decimal},
	}, in.RawBody)
	if problems, ok := errors.AsType[*sheet.Problems](err); ok {
		err = sheetProblem(problems)
	}
	return respond(applied, err)
}
