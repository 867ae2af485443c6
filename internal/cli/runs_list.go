package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/run"
)

// runFilter holds the flags that choose runs.
type runFilter struct {
	status, agent, session string
	limit                  int
}

func (f *runFilter) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.status, "status", "", "only runs with this status")
	cmd.Flags().StringVar(&f.agent, "agent", "", "only runs of this agent")
	cmd.Flags().StringVar(&f.session, "conversation", "", "only runs of the conversation with this `id`")
	cmd.Flags().IntVar(&f.limit, "limit", 20, "the most to list")
}

func (f *runFilter) query() url.Values {
	return url.Values{"status": {f.status}, "agent": {f.agent}, "session_id": {f.session}}
}

// topLevel leaves out the runs that others started, which count towards those.
func (f *runFilter) topLevel() url.Values {
	query := f.query()
	query.Set("top_level", "true")
	return query
}

func printRuns(sys System, runs []*run.Run) error {
	table := newTable(sys.Out)
	say(table, "ID\tAGENT\tSTATUS\tCREATED\tTURNS\tCALLS\t%s\tTASK\n", usageHeads)
	for _, r := range runs {
		say(table, "%s\t%s\t%s\t%s\t%d\t%d\t%s\t%s\n", r.ID, nameOf(r.Workflow, r.Agent), outcome(r),
			r.CreatedAt.Local().Format(time.DateTime), r.Turns, r.ToolCalls, usageCells(r.Usage), printable(oneLine(r.Message, 40)))
	}
	return table.Flush()
}

const usageHeads = "TOKENS_IN\tTOKENS_OUT\tCOST"

func usageCells(u run.Usage) string {
	cost := "-"
	if u.CostUSD != nil {
		cost = fmt.Sprintf("$%.4f", *u.CostUSD)
	}
	return fmt.Sprintf("%d\t%d\t%s", u.InputTokens, u.OutputTokens, cost)
}

// conversation is the runs of one session, oldest first, and what they used in all.
type conversation struct {
	ID    string     `json:"id"`
	Usage run.Usage  `json:"usage"`
	Runs  []*run.Run `json:"runs"`
}

// conversations returns the latest that have a run which passes the filter, each of them whole.
func (r remote) conversations(ctx context.Context, f runFilter) ([]conversation, error) {
	found, seen, query := []conversation{}, map[string]bool{}, f.topLevel()
	query.Set("limit", strconv.Itoa(min(max(f.limit, 1)*4, maxPage)))
	for {
		page, err := fetch[api.Page[*run.Run]](ctx, r, http.MethodGet, "/runs?"+query.Encode(), nil)
		if err != nil {
			return nil, err
		}
		for _, latest := range page.Items {
			if seen[latest.SessionID] || len(found) >= f.limit {
				continue
			}
			seen[latest.SessionID] = true
			runs, err := list[*run.Run](ctx, r, "/runs", (&runFilter{session: latest.SessionID}).topLevel(), math.MaxInt)
			if err != nil {
				return nil, err
			}
			if slices.Reverse(runs); len(runs) > 0 {
				found = append(found, conversation{latest.SessionID, total(runs), runs})
			}
		}
		if page.NextCursor == nil || len(found) >= f.limit {
			return found, nil
		}
		query.Set("cursor", *page.NextCursor)
	}
}

// total has no cost if that of any run is unknown.
func total(runs []*run.Run) run.Usage {
	sum := run.Usage{CostUSD: new(0.0)}
	for _, r := range runs {
		sum.InputTokens += r.Usage.InputTokens
		sum.OutputTokens += r.Usage.OutputTokens
		if r.Usage.CostUSD == nil {
			sum.CostUSD = nil
		} else if sum.CostUSD != nil {
			*sum.CostUSD = math.Round((*sum.CostUSD+*r.Usage.CostUSD)*1e9) / 1e9
		}
	}
	return sum
}

func listConversations(ctx context.Context, sys System, server remote, f runFilter, asJSON bool) error {
	all, err := server.conversations(ctx, f)
	if err != nil {
		return err
	}
	if asJSON {
		return printJSON(sys.Out, all)
	}
	table := newTable(sys.Out)
	say(table, "CONVERSATION\tAGENT\tSTATUS\tLATEST\tRUNS\t%s\tFIRST MESSAGE\n", usageHeads)
	for _, c := range all {
		last := c.Runs[len(c.Runs)-1]
		say(table, "%s\t%s\t%s\t%s\t%d\t%s\t%s\n", c.ID, nameOf(last.Workflow, last.Agent), outcome(last),
			last.CreatedAt.Local().Format(time.DateTime), len(c.Runs), usageCells(c.Usage), printable(oneLine(c.Runs[0].Message, 40)))
	}
	return table.Flush()
}

func exportRunsCommand(sys System) *cobra.Command {
	var f runFilter
	cmd := &cobra.Command{
		Use:   "export [ID...]",
		Short: "Print runs as a JSON list, each with its events and the runs that it started",
		RunE: func(cmd *cobra.Command, ids []string) error {
			if f.session != "" && !cmd.Flags().Changed("limit") {
				f.limit = math.MaxInt
			}
			return withServer(sys, func(ctx context.Context, server remote, ids []string) error {
				if len(ids) == 0 {
					runs, err := list[*run.Run](ctx, server, "/runs", f.topLevel(), f.limit)
					if err != nil {
						return err
					}
					for _, r := range runs {
						ids = append(ids, r.ID)
					}
				}
				return server.download(ctx, sys.Out, ids)
			})(cmd, ids)
		},
	}
	f.addTo(cmd)
	return cmd
}

// download streams, since a workflow's journal can outgrow memory.
func (r remote) download(ctx context.Context, w io.Writer, ids []string) error {
	say(w, "[")
	for i, id := range ids {
		answer, err := r.Stream(ctx, http.MethodGet, "/runs/"+url.PathEscape(id)+"/download", nil)
		if err != nil {
			return err
		}
		if i > 0 {
			say(w, ",\n")
		}
		_, err = io.Copy(w, answer)
		if err := errors.Join(err, answer.Close()); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, "]\n")
	return err
}
