package cli

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"errand/internal/record"
)

func importRecordsCommand(sys System) *cobra.Command {
	query, dryRun := url.Values{}, false
	cmd := &cobra.Command{
		Use:   "import ENTITY FILE",
		Short: "Import a CSV or XLSX file; if any cell is bad, nothing is imported",
		Args:  exactly("ENTITY", "FILE"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			file, err := readSheet(sys, args[1])
			if err != nil {
				return err
			}
			query.Set("dry_run", strconv.FormatBool(dryRun))
			progress := progressLine{w: sys.Err, live: isTerminal(sys.Err)}
			progress.show("Checking the file")
			report := &record.Import{}
			err = server.Send(ctx, http.MethodPost, recordsPath(args[0])+"/imports?"+query.Encode(), "application/octet-stream", bytes.NewReader(file), report)
			if err == nil {
				report, err = followImport(ctx, server, report, &progress)
			}
			if progress.clear(); err != nil {
				return err
			}
			return printImport(sys, report)
		}),
	}
	queryFlags(cmd, query, [][2]string{
		{"key", "id or a unique `field`; a row whose key a record has updates that record"},
		{"sheet", "the `name` of a workbook's sheet, where several fit"},
		{"encoding", "the `charset` of a CSV file that is not Unicode, such as windows-1252"},
		{"dates", "day-first or month-first, where a column does not say which"},
		{"decimal", "point or comma, where a column does not say which"},
		{"column", "`HEADING=FIELD`, or HEADING= to ignore a column; it can be repeated"},
	}...)
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "check and report, but import nothing")
	return cmd
}

func followImport(ctx context.Context, server remote, report *record.Import, progress *progressLine) (*record.Import, error) {
	for pause := 10 * time.Millisecond; report.Status == record.ImportRunning; pause = min(2*pause, 100*time.Millisecond) {
		progress.show(fmt.Sprintf("Imported %d of %d rows (%d%%)", report.Done(), report.Rows, 100*report.Done()/max(report.Rows, 1)))
		time.Sleep(pause)
		latest, err := fetch[record.Import](ctx, server, http.MethodGet, "/imports/"+url.PathEscape(report.ID), nil)
		if err != nil {
			return nil, fmt.Errorf("%w\nThe server goes on with the import, even after a restart. Do not repeat it: see /api/v1/imports/%s", err, report.ID)
		}
		report = latest
	}
	return report, nil
}

func printImport(sys System, report *record.Import) error {
	for _, note := range report.Notes {
		say(sys.Err, "note: %s\n", printable(note))
	}
	say(sys.Out, "%s: %d rows: %d created, %d updated, %d unchanged\n", report.Entity, report.Rows, report.Created, report.Updated, report.Unchanged)
	for _, problem := range report.Problems {
		say(sys.Err, "%s\n", printable(problem))
	}
	switch report.Status {
	case record.ImportChecked:
		say(sys.Out, "This was a dry run. Nothing was imported.\n")
	case record.ImportPartial, record.ImportFailed:
		return fmt.Errorf("the import is not complete: %d rows were left out", report.Rows-report.Done()+report.Skipped)
	}
	return nil
}
