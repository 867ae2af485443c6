package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"errand/examples"
	"errand/internal/agent"
	"errand/internal/app"
	"errand/internal/spec"
)

// runsWorkflow reports whether a file ends in a workflow, which needs no task, or has a mistake to report first.
func runsWorkflow(path string) (is bool) {
	files, unread := spec.Read(path)
	docs, err := spec.Parse(files...)
	for _, doc := range docs {
		if kind := doc.Def.Head().Kind; kind.Runs() {
			is = kind == spec.KindWorkflow
		}
	}
	return is || unread != nil || err != nil
}

type runOptions struct {
	app.Config
	taskOptions
}

func runCommand(sys System) *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   `run FILE "task"`,
		Short: "Run the last agent or workflow in a file once, with no server",
		Long: "Run the last agent or workflow in a file once, with no server. A task of - is read from standard input.\n" +
			"The exit status is 0 only if the run succeeds.",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 && runsWorkflow(args[0]) {
				return nil
			}
			return taskArgs("FILE")(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			files, err := spec.Read(args[0])
			if err != nil {
				return err
			}
			return runOnce(cmd.Context(), sys, o, files, strings.Join(args[1:], ""))
		},
	}
	addDefaultModel(cmd, &o.DefaultModel)
	withEnvironment(cmd, sys.Env)
	cmd.Flags().StringVar(&o.DataDir, "data", "", "keep the run in this data `directory`; without it nothing is kept")
	o.addTo(cmd)
	return cmd
}

func demoCommand(sys System) *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Replay a real model's recorded turns through a live run, with no key",
		Args:  exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			file := spec.File{Name: "replay.yaml", Data: examples.Replay}
			docs, err := spec.Parse(file)
			if err != nil {
				return err
			}
			task := docs[0].Def.(*spec.Connection).Recording.Task
			if !o.asJSON {
				say(sys.Err, "Task: %s\n", task)
			}
			return runOnce(cmd.Context(), sys, o, []spec.File{file}, task)
		},
	}
	cmd.Flags().StringVar(&o.DataDir, "data", "", "keep the run in this data `directory`")
	cmd.Flags().BoolVar(&o.asJSON, "json", false, "print only the run, as JSON")
	return cmd
}

func runOnce(ctx context.Context, sys System, o runOptions, files []spec.File, message string) (err error) {
	task, err := o.task(sys, message)
	if err != nil {
		return err
	}
	// A reader that leaves early, such as head, would kill the process in the middle
	// of a call, and leave the temporary directory behind with its key.
	brokenPipe := make(chan os.Signal, 1)
	signal.Notify(brokenPipe, syscall.SIGPIPE)
	defer signal.Stop(brokenPipe)

	afterWaiting := "Run it in a terminal to be asked, or with --data DIR to decide later through `errand serve --data DIR`."
	if o.DataDir == "" && o.memoryKey != "" {
		return errors.New("--memory-key needs --data DIR, in which the conversation is kept")
	}
	kept := o.DataDir != ""
	if !kept {
		if o.DataDir, err = os.MkdirTemp("", "errand-"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(o.DataDir)) }()
	} else {
		afterWaiting = fmt.Sprintf("Start `errand serve --data %s`, then decide it with `errand approvals`.", o.DataDir)
	}
	o.Env, o.Version, o.Log = sys.Env, version(), newLogger(sys.Err, slog.LevelWarn)
	a, err := app.Open(ctx, o.Config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()

	docs, err := a.Load(ctx, files...)
	if err != nil {
		return err
	}
	for _, doc := range docs {
		switch def := doc.Def.(type) {
		case spec.Runnable:
			if task.Agent = agent.Ref(def); !kept {
				def.Triggered().Disarm()
			}
		case *spec.Connection:
			if def.Provider == spec.ProviderReplay && !o.asJSON {
				say(sys.Err, "Replay: these turns were recorded from a real model. The loop, tools and journal are live.\n")
			}
		}
	}
	if task.Agent == "" {
		return errors.New("there is no agent to run; add a definition with kind: agent")
	}
	applied, err := a.Save(ctx, docs, app.Admin, false)
	if err != nil {
		return err
	}
	printWarnings(sys, applied)
	if err := a.Work(ctx); err != nil {
		return err
	}
	task.Trigger, task.Caller = "cli", app.Admin
	id, err := a.Agents.Start(ctx, task)
	if err != nil {
		return err
	}
	admin, err := a.People.User(ctx, app.Admin)
	if err != nil {
		return err
	}
	err = follower{sys: sys, runs: local{a, admin}, asJSON: o.asJSON, owner: true, afterWaiting: afterWaiting}.follow(ctx, id)
	return errors.Join(err, a.Engine.AwaitNotices(ctx))
}
