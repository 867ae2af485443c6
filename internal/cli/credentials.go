package cli

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"errand/internal/api"
	"errand/internal/secret"
)

func credentialsCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "credentials",
		Short: "List your own credentials, and those you could add",
		Args:  exactly(),
		RunE: withServer(sys, func(ctx context.Context, server remote, _ []string) error {
			page, err := fetch[api.Page[secret.Credential]](ctx, server, http.MethodGet, "/credentials", nil)
			if err != nil {
				return err
			}
			table := newTable(sys.Out)
			say(table, "NAME\tSET\tSENT TO\n")
			for _, c := range page.Items {
				set := "no"
				if c.SetAt != nil {
					set = c.SetAt.Local().Format(time.DateTime)
				}
				say(table, "%s\t%s\t%s\n", c.Name, set, printable(strings.Join(c.Hosts, ", ")))
			}
			return table.Flush()
		}),
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "set NAME",
		Short: "Set a credential, typed or from standard input",
		Args:  exactly("NAME"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			value, err := readHidden(sys, "Value: ")
			if err != nil {
				return err
			}
			return server.Do(ctx, http.MethodPut, "/credentials/"+url.PathEscape(args[0]), api.CredentialValue{Value: string(value)}, nil)
		}),
	}, &cobra.Command{
		Use:   "delete NAME",
		Short: "Remove a credential",
		Args:  exactly("NAME"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			return server.Do(ctx, http.MethodDelete, "/credentials/"+url.PathEscape(args[0]), nil, nil)
		}),
	})
	return cmd
}

func readHidden(sys System, prompt string) ([]byte, error) {
	if !isTerminal(sys.In) {
		return io.ReadAll(sys.In)
	}
	say(sys.Err, "%s", prompt)
	defer say(sys.Err, "\n")
	return term.ReadPassword(int(sys.In.(*os.File).Fd()))
}
