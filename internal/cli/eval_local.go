package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"errand/internal/app"
	"errand/internal/eval"
	"errand/internal/record/sheet"
	"errand/internal/spec"
)

func isSheet(path string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx"}, strings.ToLower(filepath.Ext(path)))
}

func (o *evalOptions) runLocally(ctx context.Context, sys System, names []string) (err error) {
	files, err := readFiles(slices.DeleteFunc(slices.Clone(o.files), isSheet))
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "errand-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	a, err := app.Open(ctx, app.Config{DataDir: dir, DefaultModel: o.usual, Env: sys.Env, Log: newLogger(sys.Err, slog.LevelWarn)})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	here := local{App: a}
	if here.user, err = a.People.User(ctx, app.Admin); err != nil {
		return err
	}
	suites, err := o.load(ctx, sys, here, files)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		names = suites
	}
	if err := a.Work(ctx); err != nil {
		return err
	}
	return o.run(ctx, sys, here, names)
}

// load saves the files' definitions and the sheets' cases, and returns the names of the suites.
func (o *evalOptions) load(ctx context.Context, sys System, here local, files []spec.File) (suites []string, err error) {
	var docs []spec.Doc
	if files != nil {
		if docs, err = here.LoadKeyless(ctx, files...); err != nil {
			return nil, err
		}
	}
	var last app.SheetSuite
	for _, doc := range docs {
		switch def := doc.Def.(type) {
		case *spec.Eval:
			suites = append(suites, def.Name)
		case *spec.Agent:
			last = app.SheetSuite{Agent: def.Name}
		case *spec.Workflow:
			last = app.SheetSuite{Workflow: def.Name}
		}
		if def, ok := doc.Def.(spec.Runnable); ok {
			def.Triggered().Disarm()
		}
	}
	if _, err := here.Save(ctx, docs, app.Admin, false); err != nil {
		return nil, err
	}
	for _, path := range o.files {
		if !isSheet(path) {
			continue
		}
		to := o.SheetSuite
		if to.Name = suiteNameOf(path); !slices.Contains(suites, to.Name) {
			if suites = append(suites, to.Name); to.Agent+to.Workflow == "" {
				to.Agent, to.Workflow = last.Agent, last.Workflow
			}
		}
		data, err := readSheet(sys, path)
		if err == nil {
			_, err = here.ImportSuite(ctx, here.user, to, data)
		}
		if problems, ok := errors.AsType[*sheet.Problems](err); ok {
			for _, problem := range problems.List() {
				err = fmt.Errorf("%w\n%s", err, problem)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return suites, nil
}

func (l local) startEvaluation(ctx context.Context, suite string, o eval.EvaluationOptions) (*eval.EvaluationSummary, error) {
	return l.Evals.Start(ctx, l.user, suite, o)
}

func (l local) evaluation(ctx context.Context, id string) (*eval.EvaluationSummary, error) {
	return l.Evals.Get(ctx, l.user, id)
}

func (l local) results(ctx context.Context, id string) (*eval.EvaluationReport, error) {
	return l.Evals.Report(ctx, l.user, id)
}

func (l local) cancelEvaluation(ctx context.Context, id string) error {
	_, err := l.Evals.Cancel(ctx, l.user, id)
	return err
}
