package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/event"
)

const decideLater = "Decide it with `errand approvals`."

func approvalsCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "approvals",
		Short: "List the requests that wait for a person",
		Args:  exactly(),
		RunE: withServer(sys, func(ctx context.Context, server remote, _ []string) error {
			questions, err := server.pending(ctx, "")
			if err == nil && len(questions) == 0 {
				say(sys.Out, "Nothing is waiting.\n")
			}
			for _, q := range questions {
				say(sys.Out, "%s\nerrand approvals decide %s %v\n\n", describeQuestion(q), q.ID, q.Kind.Decisions())
			}
			return err
		}),
	}
	var reason, arguments string
	decide := &cobra.Command{
		Use:   "decide ID DECISION",
		Short: "Decide a request: approve or reject, or for an unknown outcome retry, done or failed",
		Args:  exactly("ID", "DECISION"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			decision := api.Decision{Decision: event.Decision(strings.ToLower(args[1])), Reason: reason}
			if err := jsonFlag("arguments", arguments, &decision.Arguments); err != nil {
				return err
			}
			return server.decide(ctx, args[0], decision)
		}),
	}
	decide.Flags().StringVar(&reason, "reason", "", "a note for the model")
	decide.Flags().StringVar(&arguments, "arguments", "", "`JSON` that replaces an approved call's arguments")
	cmd.AddCommand(decide)
	return cmd
}
