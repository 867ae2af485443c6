package cli

import (
	"context"
	"math"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/event"
	"errand/internal/run"
)

func runsCommand(sys System) *cobra.Command {
	var f runFilter
	var asJSON, grouped bool
	cmd := &cobra.Command{
		Use:   "runs",
		Short: "List the server's runs or conversations, newest first",
		Args:  exactly(),
		RunE: withServer(sys, func(ctx context.Context, server remote, _ []string) error {
			if grouped {
				return listConversations(ctx, sys, server, f, asJSON)
			}
			runs, err := list[*run.Run](ctx, server, "/runs", f.query(), f.limit)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(sys.Out, runs)
			}
			return printRuns(sys, runs)
		}),
	}
	f.addTo(cmd)
	cmd.Flags().BoolVar(&grouped, "conversations", false, "list conversations, with what all their runs used")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.AddCommand(startCommand(sys), showCommand(sys), watchCommand(sys), cancelCommand(sys), retryCommand(sys), forkCommand(sys))
	cmd.AddCommand(exportRunsCommand(sys), undoCommand(sys))
	return cmd
}

func startCommand(sys System) *cobra.Command {
	var o taskOptions
	var workflow bool
	cmd := &cobra.Command{
		Use:   `start AGENT "task"`,
		Short: "Run one of the server's agents and follow it",
		Args:  taskArgs("AGENT"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			task, err := o.task(sys, strings.Join(args[1:], ""))
			if err != nil {
				return err
			}
			kind := "/agents/"
			if workflow {
				kind = "/workflows/"
			}
			return server.startAndFollow(ctx, sys, o.asJSON, kind+url.PathEscape(args[0])+"/runs",
				api.StartRun{Message: task.Message, Input: task.Input, Attachments: task.Attachments, MemoryKey: task.MemoryKey, DryRun: o.dryRun, Waiting: noWait})
		}),
	}
	o.addTo(cmd)
	cmd.Flags().BoolVar(&workflow, "workflow", false, "the name is a workflow's")
	return cmd
}

var noWait = api.Waiting{Wait: new(false)}

func retryCommand(sys System) *cobra.Command {
	return &cobra.Command{
		Use:   "retry ID",
		Short: "Retry what failed in a workflow's run, and follow the new run",
		Args:  exactly("ID"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			return server.startAndFollow(ctx, sys, false, "/runs/"+url.PathEscape(args[0])+"/retry", noWait)
		}),
	}
}

func watchCommand(sys System) *cobra.Command {
	return &cobra.Command{
		Use:   "watch ID",
		Short: "Follow a run to its end",
		Args:  exactly("ID"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			return follower{sys: sys, runs: server, afterWaiting: decideLater}.follow(ctx, args[0])
		}),
	}
}

func showCommand(sys System) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "show ID",
		Short: "Show what a run has done so far",
		Args:  exactly("ID"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			r, err := server.get(ctx, args[0])
			if err != nil {
				return err
			}
			steps, err := list[event.Event](ctx, server, "/runs/"+r.ID+"/steps", url.Values{}, math.MaxInt)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(sys.Out, struct {
					*run.Run
					Steps []event.Event `json:"steps"`
				}{r, steps})
			}
			sys.Err = sys.Out // Here the trace is the result.
			show := newRenderer(sys)
			show.note("%s, version %d, was asked: %s", nameOf(r.Workflow, r.Agent), r.AgentVersion, r.Message)
			for _, ev := range steps {
				if call, ok := ev.Data.(*event.ModelCall); ok {
					show.note("%s: %s, %d tokens in, %d out (%s)", ev.Step, call.Model, call.InputTokens, call.OutputTokens, milliseconds(call.DurationMS))
					show.write(call.Text)
				}
				show.event(ev)
			}
			show.summary(r)
			return nil
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the run and all its steps as JSON")
	return cmd
}

func cancelCommand(sys System) *cobra.Command {
	return &cobra.Command{
		Use:   "cancel ID",
		Short: "Cancel a run",
		Args:  exactly("ID"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			if err := server.cancel(ctx, args[0]); err != nil {
				return err
			}
			r, err := server.get(ctx, args[0])
			if err == nil {
				say(sys.Out, "%s\n", outcome(r))
			}
			return err
		}),
	}
}

func forkCommand(sys System) *cobra.Command {
	body, instructions, asJSON := api.ForkRun{Waiting: noWait}, "", false
	cmd := &cobra.Command{
		Use:   "fork ID",
		Short: "Take a run again from one of its steps, repeating none of its writes, and follow the new run",
		Args:  exactly("ID"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			if instructions != "" {
				text, err := os.ReadFile(instructions)
				if body.Instructions = string(text); err != nil {
					return err
				}
			}
			return server.startAndFollow(ctx, sys, asJSON, "/runs/"+url.PathEscape(args[0])+"/fork", body)
		}),
	}
	cmd.Flags().StringVar(&body.Step, "step", "", "the first step to take anew, such as turn/2 (default: the first)")
	cmd.Flags().StringVar(&instructions, "instructions", "", "a `file` with instructions in place of the agent's")
	cmd.Flags().StringVar(&body.Message, "message", "", "a message in place of the original's")
	cmd.Flags().StringVar(&body.Model, "model", "", "a `CONNECTION/MODEL` in place of the agent's")
	cmd.Flags().BoolVar(&body.Live, "live", false, "make new writes, which are otherwise only listed")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print only the run, as JSON")
	return cmd
}
