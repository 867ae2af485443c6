package cli

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/app"
	"errand/internal/eval"
)

// sheetOptions are the flags that go with a sheet of cases.
type sheetOptions struct{ app.SheetSuite }

func (o *sheetOptions) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.Agent, "agent", "", "the `name` of the agent that a sheet's cases test")
	cmd.Flags().StringVar(&o.Workflow, "workflow", "", "the `name` of the workflow that a sheet's cases test")
	cmd.Flags().StringVar(&o.Sheet, "sheet", "", "the `name` of a workbook's sheet, where several fit")
	cmd.Flags().StringVar(&o.Encoding, "encoding", "", "the `charset` of a CSV file that is not Unicode, such as windows-1252")
	cmd.Flags().StringVar(&o.Decimal, "decimal", "", "point or comma, where a column does not say which")
}

var notInNames = regexp.MustCompile(`[^A-Za-z0-9_]+`)

func suiteNameOf(path string) string {
	name := strings.Trim(notInNames.ReplaceAllString(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "-"), "-")
	return cmp.Or(name[:min(len(name), 64)], "cases")
}

func importCasesCommand(sys System) *cobra.Command {
	var o sheetOptions
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Make a suite of a CSV or XLSX file, or replace its cases",
		Args:  exactly("FILE"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			data, err := readSheet(sys, args[0])
			if err != nil {
				return err
			}
			query := url.Values{"agent": {o.Agent}, "workflow": {o.Workflow}, "sheet": {o.Sheet}, "encoding": {o.Encoding}, "decimal": {o.Decimal}}
			var applied app.Applied
			path := "/evals/" + url.PathEscape(cmp.Or(o.Name, suiteNameOf(args[0]))) + "/sheet?" + query.Encode()
			err = server.Send(ctx, http.MethodPut, path, "text/csv", bytes.NewReader(data), &applied)
			for _, c := range applied.Changes {
				say(sys.Out, "%s %s: %s (version %d)\n", c.Kind, c.Name, c.Action, c.Version)
			}
			return err
		}),
	}
	o.addTo(cmd)
	cmd.Flags().StringVar(&o.Name, "suite", "", "the suite's `name` (default: the file's)")
	return cmd
}

func recordCommand(sys System) *cobra.Command {
	var o eval.RecordOptions
	cmd := &cobra.Command{
		Use:   "record RUN",
		Short: "Turn a past run into a case whose tools answer from the recording",
		Args:  exactly("RUN"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			made, err := fetch[api.RecordedCase](ctx, server, http.MethodPost, "/runs/"+url.PathEscape(args[0])+"/case", o)
			if err != nil {
				return err
			}
			for _, note := range made.Notes {
				say(sys.Err, "note: %s\n", note)
			}
			say(sys.Out, "Added the case %q. Run it with `errand eval %s`.\n", made.Case, made.Suite)
			return nil
		}),
	}
	cmd.Flags().StringVar(&o.Suite, "suite", "", "the `name` of the suite to add it to, or to make (default: AGENT-replays)")
	cmd.Flags().StringVar(&o.Name, "name", "", "the case's name")
	cmd.Flags().BoolVar(&o.WithModel, "with-model", false, "replay the model's turns too, so that the case needs no key")
	cmd.Flags().BoolVar(&o.Share, "share", false, "allow a suite that other builders can read")
	return cmd
}
