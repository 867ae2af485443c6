package cli

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/connector/mcp"
)

func discoverCommand(sys System) *cobra.Command {
	var list, save bool
	cmd := &cobra.Command{
		Use:   "discover NAME [TOOL...]",
		Short: "Print an MCP connector with its server's tools as actions",
		Long: "Print an MCP connector with its server's tools as actions, for `errand apply`.\n" +
			"With no TOOL, its saved actions are brought up to date or, if it has none, all tools are taken. '*' takes all.",
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			if len(args) == 0 {
				return errors.New("name the connector")
			}
			found, err := fetch[mcp.Discovery](ctx, server, http.MethodPost, "/connectors/"+url.PathEscape(args[0])+"/discover", api.ToolPicks{Tools: args[1:]})
			if err != nil {
				return err
			}
			switch warnOf(sys, found.Warnings); {
			case list && !found.NeedsSignIn:
				return printTools(sys, found.Tools)
			case save:
				if err := sendApply(ctx, sys, server, api.Apply{Files: []api.File{{Name: args[0] + ".yaml", Content: []byte(found.Definition)}}}); err != nil {
					return err
				}
			default:
				say(sys.Out, "%s", found.Definition)
			}
			if found.NeedsSignIn {
				say(sys.Err, "The server wants a sign-in. With this auth saved, run `errand connectors sign-in %s`, and then discover again.\n", args[0])
			}
			return nil
		}),
	}
	cmd.Flags().BoolVar(&list, "list", false, "only list the server's tools")
	cmd.Flags().BoolVar(&save, "save", false, "save the connector instead of printing it")
	cmd.MarkFlagsMutuallyExclusive("list", "save")
	return cmd
}

func printTools(sys System, tools []mcp.DiscoveredTool) error {
	table := newTable(sys.Out)
	say(table, "NAME\tSTATE\tEFFECT\tDESCRIPTION\n")
	for _, t := range tools {
		effect := "may write"
		if t.Destructive {
			effect = "destructive"
		} else if t.Safe {
			effect = "safe"
		}
		if t.Problem != "" {
			t.Problem = "Cannot be used: " + t.Problem
		}
		say(table, "%s\t%s\t%s\t%s\n", t.Name, t.State, effect, brief(cmp.Or(t.Problem, t.Description)))
	}
	return table.Flush()
}
