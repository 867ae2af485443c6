package cli

import (
	"cmp"
	"context"
	"io"
	"math"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"

	"errand/internal/record"
)

func recordsCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "records",
		Short: "List the entities that you may read; list, import and export their records",
		Args:  exactly(),
		RunE: withServer(sys, func(ctx context.Context, server remote, _ []string) error {
			entities, err := list[record.Entity](ctx, server, "/records", url.Values{}, math.MaxInt)
			if err != nil {
				return err
			}
			table := newTable(sys.Out)
			say(table, "ENTITY\tRECORDS\tFIELDS\n")
			for _, e := range entities {
				names := make([]string, len(e.Fields))
				for i, f := range e.Fields {
					names[i] = f.Name
				}
				say(table, "%s\t%d\t%s\n", e.Name, e.Records, printable(strings.Join(names, ", ")))
			}
			return table.Flush()
		}),
	}
	cmd.AddCommand(listRecordsCommand(sys), importRecordsCommand(sys), exportRecordsCommand(sys))
	return cmd
}

func recordsPath(entity string) string { return "/records/" + url.PathEscape(entity) }

// queryFlag is a flag that becomes the query parameter of the same name.
type queryFlag struct {
	query url.Values
	name  string
}

func (f queryFlag) String() string { return "" }
func (f queryFlag) Type() string   { return "string" }
func (f queryFlag) Set(value string) error {
	f.query.Add(f.name, value)
	return nil
}

// queryFlags takes the name and the usage of each flag.
func queryFlags(cmd *cobra.Command, query url.Values, flags ...[2]string) {
	for _, flag := range flags {
		cmd.Flags().Var(queryFlag{query, flag[0]}, flag[0], flag[1])
	}
}

var choiceFlags = [][2]string{
	{"where", "a condition, written `FIELD:OP:VALUE`, such as amount:gt:100; it can be repeated"},
	{"search", "`words` that must all occur"},
	{"sort", "`fields` to sort by, separated by commas, each with a leading - for descending"},
	{"fields", "the `fields` to give, separated by commas"},
}

func listRecordsCommand(sys System) *cobra.Command {
	query, limit, asJSON := url.Values{}, 0, false
	cmd := &cobra.Command{
		Use:   "list ENTITY",
		Short: "List an entity's records",
		Args:  exactly("ENTITY"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			records, err := list[record.Record](ctx, server, recordsPath(args[0]), query, limit+1)
			if err != nil {
				return err
			}
			if len(records) > limit {
				records = records[:limit]
				defer say(sys.Err, "There are more than these %d; raise --limit.\n", limit)
			}
			if asJSON {
				return printJSON(sys.Out, records)
			}
			return printRecords(sys, records)
		}),
	}
	queryFlags(cmd, query, choiceFlags...)
	cmd.Flags().IntVar(&limit, "limit", 50, "the most records to list")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print them as JSON")
	return cmd
}

func printRecords(sys System, records []record.Record) error {
	if len(records) == 0 {
		say(sys.Err, "There are no such records.\n")
		return nil
	}
	const widest = 40
	table := newTable(sys.Out)
	say(table, "ID")
	for name := range gjson.ParseBytes(records[0].Fields).ForEach {
		say(table, "\t%s", printable(strings.ToUpper(name.Str)))
	}
	for _, r := range records {
		say(table, "\n%s", r.ID)
		for _, held := range gjson.ParseBytes(r.Fields).ForEach {
			say(table, "\t%s", printable(oneLine(held.String(), widest)))
		}
	}
	say(table, "\n")
	return table.Flush()
}

func exportRecordsCommand(sys System) *cobra.Command {
	query, output := url.Values{}, ""
	cmd := &cobra.Command{
		Use:   "export ENTITY",
		Short: "Write an entity's records as CSV or XLSX",
		Args:  exactly("ENTITY"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			if strings.EqualFold(filepath.Ext(output), ".xlsx") {
				query.Set("format", cmp.Or(query.Get("format"), string(record.XLSX)))
			}
			content, err := server.Stream(ctx, http.MethodGet, recordsPath(args[0])+"/export?"+query.Encode(), nil)
			if err != nil {
				return err
			}
			defer content.Close()
			if output != "" {
				// A download that fails must not replace a good file.
				return atomic.WriteFile(output, content)
			}
			_, err = io.Copy(sys.Out, content)
			return err
		}),
	}
	queryFlags(cmd, query, choiceFlags...)
	queryFlags(cmd, query, [2]string{"format", "csv or xlsx; without it, the output's extension decides"})
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `file` to write, in place of standard output")
	return cmd
}
