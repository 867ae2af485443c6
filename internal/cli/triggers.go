package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/app"
	"errand/internal/trigger/schedule"
)

const (
	dueLayout = "Mon 2006-01-02 15:04 -07:00"
	whichOne  = "TRIGGER is an id, AGENT/NAME or WORKFLOW/NAME, or either part if that fits only one."
)

func triggersCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{Use: "triggers", Short: "List your schedules, webhooks and other triggers, and their health", Args: exactly()}
	filters := map[string]*string{
		"agent":    cmd.Flags().String("agent", "", "only this agent's"),
		"workflow": cmd.Flags().String("workflow", "", "only this workflow's"),
		"kind":     cmd.Flags().String("kind", "", "only those of this kind, such as webhook"),
		"health":   cmd.Flags().String("health", "", "only those that are healthy, or unhealthy"),
	}
	cmd.AddCommand(runScheduleCommand(sys), rotateCommand(sys), previewCommand(sys))
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = withServer(sys, func(ctx context.Context, server remote, _ []string) error {
		query := url.Values{}
		for name, value := range filters {
			if *value != "" {
				query.Set(name, *value)
			}
		}
		filtered := len(query) > 0
		all, err := list[api.Trigger](ctx, server, "/triggers", query, math.MaxInt)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(sys.Out, all)
		case len(all) == 0 && filtered:
			say(sys.Out, "No trigger of yours fits.\n")
		case len(all) == 0:
			say(sys.Out, "You have no triggers. Add one to an agent or a workflow, as in\n\n  triggers: [{webhook: {}}, {schedule: \"0 9 * * 1\"}]\n")
		}
		slices.SortStableFunc(all, func(a, b api.Trigger) int {
			return cmp.Compare(cmp.Or(a.Agent, a.Workflow), cmp.Or(b.Agent, b.Workflow))
		})
		for i, t := range all {
			if i > 0 {
				say(sys.Out, "\n")
			}
			printTrigger(sys, t)
		}
		return nil
	})
	return cmd
}

func triggerName(t api.Trigger) string { return cmp.Or(t.Agent, t.Workflow) + "/" + t.Name }

// printTrigger gives each fact a line, since a URL or a problem fits in no column.
func printTrigger(sys System, t api.Trigger) {
	state := t.Health
	if !t.Active {
		state = "off"
	}
	say(sys.Out, "%s\n", printable(strings.Join([]string{triggerName(t), t.Kind, state, "as " + cmp.Or(t.RunAs.Email, t.RunAs.Name)}, " · ")))
	line := func(label, text string) {
		if text != "" {
			say(sys.Out, "  %-8s  %s\n", label, printable(oneLine(text, 1000)))
		}
	}
	if t.Problem != nil {
		line("Problem", *t.Problem)
	}
	if t.ProblemSince != nil {
		line("Since", timeOrNever(t.ProblemSince))
	}
	line("URL", t.URL)
	line("Verify", t.VerifyToken)
	line("Watches", t.Watches)
	if t.Backlog > 0 {
		line("Backlog", strconv.FormatInt(t.Backlog, 10))
	}
	if s := t.Schedule; s != nil {
		line("When", s.Description+" ("+s.Timezone+")")
		var next []string
		for _, due := range s.NextTimes {
			next = append(next, due.Format(dueLayout))
		}
		line("Next", strings.Join(next, ", "))
		if s.SkipReason != nil {
			line("Skipped", fmt.Sprintf("%d, last at %s (%s)", s.Skipped, timeOrNever(s.SkippedAt), *s.SkipReason))
		}
	}
	last := timeOrNever(t.LastRunAt)
	if t.LastRunStatus != nil {
		last += fmt.Sprintf(" · %s · %s", *t.LastRunStatus, *t.LastRunID)
	}
	line("Last run", last)
}

// triggerPath finds the one trigger of a kind that a person means.
func triggerPath(ctx context.Context, server remote, kind, ref string) (string, error) {
	all, err := list[api.Trigger](ctx, server, "/triggers", url.Values{"kind": {kind}}, math.MaxInt)
	if err != nil {
		return "", err
	}
	var path string
	var fitting []string
	for _, t := range all {
		if slices.Contains([]string{t.ID, triggerName(t), t.Name, cmp.Or(t.Agent, t.Workflow)}, ref) {
			path, fitting = "/triggers/"+url.PathEscape(t.ID), append(fitting, triggerName(t)+" ("+t.ID+")")
		}
	}
	switch len(fitting) {
	case 0:
		return "", fmt.Errorf("you have no %s called %q; `errand triggers` lists them", kind, ref)
	case 1:
		return path, nil
	}
	return "", fmt.Errorf("%q fits several; name one of %s", ref, strings.Join(fitting, ", "))
}

func runScheduleCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{Use: "run TRIGGER", Short: "Run a schedule now, and follow the run", Args: exactly("TRIGGER")}
	cmd.Long = cmd.Short + ". " + whichOne
	asJSON := cmd.Flags().Bool("json", false, "print only the run, as JSON")
	cmd.RunE = withServer(sys, func(ctx context.Context, server remote, args []string) error {
		path, err := triggerPath(ctx, server, "schedule", args[0])
		if err != nil {
			return err
		}
		return server.startAndFollow(ctx, sys, *asJSON, path+"/run", noWait)
	})
	return cmd
}

func rotateCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{Use: "rotate TRIGGER", Short: "Print a new URL for a webhook, and end the old one", Args: exactly("TRIGGER")}
	cmd.Long = cmd.Short + ". " + whichOne
	cmd.RunE = withServer(sys, func(ctx context.Context, server remote, args []string) error {
		path, err := triggerPath(ctx, server, "webhook", args[0])
		if err != nil {
			return err
		}
		rotated, err := fetch[api.Trigger](ctx, server, http.MethodPost, path+"/rotate", nil)
		if err == nil {
			say(sys.Out, "%s\n", printable(rotated.URL))
		}
		return err
	})
	return cmd
}

func previewCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{Use: `preview "CRON"`, Short: "Describe cron text, and list its next times", Args: exactly("CRON")}
	zone := cmd.Flags().String("timezone", "", "a `zone`, such as Europe/Berlin (default: the server's)")
	count := cmd.Flags().Int("count", 3, "how many times to list")
	cmd.RunE = withServer(sys, func(ctx context.Context, server remote, args []string) error {
		query := url.Values{"cron": {args[0]}, "timezone": {*zone}, "count": {strconv.Itoa(*count)}}
		times, err := fetch[schedule.Timetable](ctx, server, http.MethodGet, "/schedules/preview?"+query.Encode(), nil)
		if err != nil {
			return err
		}
		say(sys.Out, "%s (%s)\n", printable(times.Description), printable(times.Timezone))
		for _, due := range times.NextTimes {
			say(sys.Out, "%s\n", due.Format(dueLayout))
		}
		return nil
	})
	return cmd
}

// printWebhooks shows URLs only on a terminal, since other output ends up in logs.
func printWebhooks(sys System, hooks []app.WebhookURL) {
	for _, hook := range hooks {
		where := "`errand triggers` shows its URL"
		if isTerminal(sys.Out) && hook.URL != "" {
			where = hook.URL
		}
		say(sys.Out, "webhook %s: %s\n", printable(hook.Of+"/"+hook.Name), printable(where))
	}
}
