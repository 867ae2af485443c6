package cli

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/connector"
)

func connectorsCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "connectors",
		Short: "List connectors, and what each still needs of you",
		Args:  exactly(),
		RunE: withServer(sys, func(ctx context.Context, server remote, _ []string) error {
			all, err := list[connector.ConnectorStatus](ctx, server, "/connector-statuses", url.Values{}, 10_000)
			if err != nil {
				return err
			}
			table := newTable(sys.Out)
			say(table, "NAME\tAUTH\tSTATE\tYOUR CREDENTIALS\n")
			for _, c := range all {
				say(table, "%s\t%s\t%s\t%s\n", c.Name, cmp.Or(c.Auth, "none"), c.State, strings.Join(c.Credentials, ", "))
			}
			return table.Flush()
		}),
	}
	named := func(verb, short string, do func(ctx context.Context, server remote, path string) error) *cobra.Command {
		return &cobra.Command{
			Use: verb + " NAME", Short: short, Args: exactly("NAME"),
			RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
				return do(ctx, server, "/connectors/"+url.PathEscape(args[0]))
			}),
		}
	}
	cmd.AddCommand(
		shippedCommand(sys), operationsCommand(sys), importOpenAPICommand(sys), discoverCommand(sys),
		named("actions", "List a connector's actions", func(ctx context.Context, server remote, path string) error {
			page, err := fetch[api.Page[api.ConnectorAction]](ctx, server, http.MethodGet, path+"/actions", nil)
			if err != nil {
				return err
			}
			table := newTable(sys.Out)
			say(table, "USE\tDESCRIPTION\n")
			for _, a := range page.Items {
				say(table, "%s\t%s\n", a.Use, brief(a.Description))
			}
			return table.Flush()
		}),
		named("test", "Try a connector with your credentials", func(ctx context.Context, server remote, path string) error {
			test, err := fetch[connector.ConnectionTest](ctx, server, http.MethodPost, path+"/test", nil)
			if err != nil {
				return err
			}
			if !test.OK {
				return errors.New(test.Message)
			}
			say(sys.Out, "%s\n", printable(test.Message))
			return nil
		}),
		named("sign-in", "Begin an OAuth2 sign-in", func(ctx context.Context, server remote, path string) error {
			begun, err := fetch[api.ConnectorSignIn](ctx, server, http.MethodPost, path+"/sign-in", nil)
			if err == nil {
				say(sys.Err, "Open this within 15 minutes, in a browser that is signed in to Errand as you:\n")
				say(sys.Out, "%s\n", printable(begun.URL))
			}
			return err
		}),
		named("sign-out", "Forget an OAuth2 sign-in", func(ctx context.Context, server remote, path string) error {
			return server.Do(ctx, http.MethodDelete, path+"/sign-in", nil, nil)
		}),
	)
	return cmd
}

func shippedCommand(sys System) *cobra.Command {
	return &cobra.Command{
		Use:   "shipped",
		Short: "List the connectors that come with Errand",
		Args:  exactly(),
		RunE: withServer(sys, func(ctx context.Context, server remote, _ []string) error {
			page, err := fetch[api.Page[api.ShippedConnector]](ctx, server, http.MethodGet, "/shipped-connectors", nil)
			if err != nil {
				return err
			}
			table := newTable(sys.Out)
			say(table, "NAME\tAUTH\tACTIONS\tDESCRIPTION\n")
			for _, c := range page.Items {
				say(table, "%s\t%s\t%d\t%s\n", c.Name, c.Auth.Method(), len(c.Actions), brief(c.Description))
			}
			return table.Flush()
		}),
	}
}
