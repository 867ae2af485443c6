package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// newTable lines up the cells, which end at tabs, of all that is written before its Flush.
func newTable(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }

// say writes for a person. If that fails, there is nobody left to tell.
func say(w io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// listing makes cmd print one of the server's lists, as a table or as JSON.
func listing[T any](sys System, cmd *cobra.Command, header string, get func(context.Context, remote) ([]T, error), row func(T) []string) *cobra.Command {
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.Args = exactly()
	cmd.RunE = withServer(sys, func(ctx context.Context, server remote, _ []string) error {
		items, err := get(ctx, server)
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(sys.Out, items)
		}
		table := newTable(sys.Out)
		say(table, "%s\n", header)
		for _, item := range items {
			cells := row(item)
			for i, cell := range cells {
				cells[i] = printable(oneLine(cell, 200))
			}
			say(table, "%s\n", strings.Join(cells, "\t"))
		}
		return table.Flush()
	})
	return cmd
}

func timeOrNever(t *time.Time) string {
	if t == nil {
		return "never"
	}
	return t.Local().Format(time.DateTime)
}

func warnOf(sys System, warnings []string) {
	for _, warning := range warnings {
		say(sys.Err, "warning: %s\n", printable(warning))
	}
}

// progressLine rewrites one line of a terminal, and elsewhere adds one each second.
type progressLine struct {
	w    io.Writer
	live bool
	last time.Time
}

func (p *progressLine) show(text string) {
	switch {
	case p.live:
		say(p.w, "\r\x1b[K%s", text)
	case p.last.IsZero():
		p.last = time.Now()
	case time.Since(p.last) >= time.Second:
		p.last = time.Now()
		say(p.w, "%s\n", text)
	}
}

func (p *progressLine) clear() {
	if p.live {
		p.show("")
	}
}
