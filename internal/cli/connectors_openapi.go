package cli

import (
	"context"
	"errors"
	"net/http"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/connector/openapi"
	"errand/internal/spec"
)

// openAPISource leaves a URL for the server to fetch.
func openAPISource(name string) (source api.OpenAPISource, err error) {
	if strings.HasPrefix(name, "http://") || strings.HasPrefix(name, "https://") {
		return api.OpenAPISource{URL: name}, nil
	}
	data, err := os.ReadFile(name)
	if err == nil {
		source.Content, err = spec.File{Name: name, Data: data}.JSON()
	}
	return source, err
}

func operationsCommand(sys System) *cobra.Command {
	return &cobra.Command{
		Use:   "operations FILE_OR_URL",
		Short: "List the operations of an OpenAPI description",
		Args:  exactly("FILE_OR_URL"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			source, err := openAPISource(args[0])
			if err != nil {
				return err
			}
			description, err := fetch[openapi.Description](ctx, server, http.MethodPost, "/openapi-operations", source)
			if err != nil {
				return err
			}
			table := newTable(sys.Out)
			say(table, "NAME\tREQUEST\tTAGS\tSUMMARY\n")
			for _, op := range description.Operations {
				if op.Problem != "" {
					op.Summary = "Cannot be imported: " + op.Problem
				}
				say(table, "%s\t%s %s\t%s\t%s\n", op.Name, op.Method, brief(op.Path), brief(strings.Join(op.Tags, ", ")), printable(op.Summary))
			}
			warnOf(sys, description.Warnings)
			return table.Flush()
		}),
	}
}

func importOpenAPICommand(sys System) *cobra.Command {
	var body api.OpenAPIImport
	cmd := &cobra.Command{
		Use:   "import FILE_OR_URL [OPERATION...]",
		Short: "Print a connector made of an OpenAPI description's operations, for `errand apply`",
		Long: "Print a connector made of an OpenAPI description's operations, for `errand apply`.\n" +
			"An OPERATION is a name, an operationId, \"METHOD /path\" or tag:TAG. With none, all are taken.",
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) (err error) {
			if len(args) == 0 {
				return errors.New("name the description's file or URL")
			}
			if body.OpenAPISource, err = openAPISource(args[0]); err != nil {
				return err
			}
			body.Operations = args[1:]
			imported, err := fetch[openapi.ImportedConnector](ctx, server, http.MethodPost, "/openapi-import", body)
			if err != nil {
				return err
			}
			say(sys.Out, "%s", imported.Definition)
			if warnOf(sys, imported.Warnings); imported.Secret != "" {
				say(sys.Err, "The connector needs this secret, which an administrator saves:\n\n%s\n", printable(imported.Secret))
			}
			return nil
		}),
	}
	cmd.Flags().StringVar(&body.Name, "name", "", "the connector's name (default: made of the title)")
	cmd.Flags().StringVar(&body.BaseURL, "base-url", "", "replaces the description's first server")
	cmd.Flags().StringVar(&body.Security, "security", "", "the security scheme to use")
	cmd.Flags().StringVar(&body.Secret, "secret", "", "the name of the secret with the credential")
	cmd.Flags().StringVar(&body.ClientID, "client-id", "", "the OAuth2 client")
	return cmd
}
