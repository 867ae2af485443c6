package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/bundle"
	"errand/internal/spec"
)

func importCommand(sys System) *cobra.Command {
	var o bundle.Options
	var connections, mailboxes, users []string
	cmd := &cobra.Command{
		Use:   "import FILE_OR_DIR",
		Short: "Import an export, all or nothing, with its new triggers paused",
		Args:  exactly("FILE_OR_DIR"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			archive, err := readArchive(sys, args[0])
			if err != nil {
				return err
			}
			send := func(dryRun bool) (plan bundle.ImportPlan, err error) {
				query := url.Values{
					"dry_run": {strconv.FormatBool(dryRun)}, "overwrite": {strconv.FormatBool(o.Overwrite)}, "trust": {strconv.FormatBool(o.Trust)},
					"connection": connections, "mailbox": mailboxes, "run_as": users,
				}
				err = server.Send(ctx, http.MethodPost, "/import?"+query.Encode(), "application/zip", bytes.NewReader(archive), &plan)
				return plan, err
			}
			// The plan says more than a refusal can.
			plan, err := send(true)
			if err == nil && !o.DryRun && len(plan.Obstacles)+len(plan.Refusals(o)) == 0 {
				plan, err = send(false)
			}
			if err != nil {
				return err
			}
			return reportImport(sys, &plan, o)
		}),
	}
	cmd.Flags().BoolVar(&o.DryRun, "dry-run", false, "show the diff and all else that would happen, but save nothing")
	cmd.Flags().BoolVar(&o.Overwrite, "overwrite", false, "replace the definitions that are here and differ")
	cmd.Flags().BoolVar(&o.Trust, "trust", false, "let it reach what --dry-run lists: files, commands, secrets, private addresses")
	cmd.Flags().StringArrayVar(&connections, "connection", nil, "`FROM=TO`, each a connection or CONNECTION/MODEL; an empty TO is the default model")
	cmd.Flags().StringArrayVar(&mailboxes, "mailbox", nil, "`FROM=TO`; an empty TO is the default mailbox")
	cmd.Flags().StringArrayVar(&users, "run-as", nil, "`FROM=TO`, each an email address; an empty TO is you")
	return cmd
}

// readArchive returns a zip as it is, and makes one of a directory or a definition file.
func readArchive(sys System, path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && path != "-" {
		if info.IsDir() {
			return zipDefinitions(path, path)
		} else if spec.BesideDir(path) != "" {
			return zipDefinitions(filepath.Dir(path), path)
		}
	}
	archive, err := readUpTo(sys, path, bundle.MaxSize+1)
	if len(archive) > bundle.MaxSize {
		return nil, fmt.Errorf("%s is larger than %d MiB; export agents and workflows one by one", path, bundle.MaxSize>>20)
	}
	return archive, err
}

func zipDefinitions(dir, path string) ([]byte, error) {
	definitions, err := spec.Read(path)
	if err != nil {
		return nil, err
	}
	files, err := bundle.Gather(dir, definitions)
	if err != nil {
		return nil, err
	}
	return (&bundle.Export{Files: files}).Zip()
}

// reportImport fails unless the import was made or, in a dry run, nothing but a flag stands in its way.
func reportImport(sys System, plan *bundle.ImportPlan, o bundle.Options) error {
	var flags []string
	if !o.Overwrite && slices.ContainsFunc(plan.Changes, func(c bundle.DefinitionDiff) bool { return c.Action == bundle.Updated }) {
		flags = append(flags, "--overwrite, to replace what is here")
	}
	if !o.Trust && len(plan.Reach) > 0 {
		flags = append(flags, "--trust, to allow what it reaches")
	}
	saved := !o.DryRun && flags == nil && len(plan.Obstacles) == 0
	for _, c := range plan.Changes {
		if c.Diff != "" && !saved {
			c.Action = "would be " + c.Action
		}
		if say(sys.Out, "%s: %s\n", c.ID, c.Action); o.DryRun {
			printDiff(sys, c.Diff)
		}
	}
	section(sys, "Mapped", slices.DeleteFunc(plan.Mappings, func(m bundle.NameMapping) bool { return m.From == m.To && m.Found }), func(m bundle.NameMapping) string {
		flag := "--" + strings.ReplaceAll(m.Sort, "_", "-")
		if !m.Found {
			return fmt.Sprintf("%s is not here; add %s %s=OTHER", m.To, flag, m.From)
		}
		return fmt.Sprintf("%s %s=%s", flag, m.From, m.To)
	})
	section(sys, "Reaches into this server", plan.Reach, bundle.ImportReach.String)
	section(sys, "Missing secrets", plan.MissingSecrets, func(m bundle.MissingSecret) string {
		if m.Hosts != nil {
			return fmt.Sprintf("%s, which goes to %s: %s", m.ID, strings.Join(m.Hosts, ", "), m.Remedy)
		}
		return fmt.Sprintf("%s: %s", m.ID, m.Remedy)
	})
	section(sys, "Paused until you switch them on", plan.Paused, func(t bundle.PausedTrigger) string { return fmt.Sprintf("%s: %s", t.ID, t.Trigger) })
	warnOf(sys, plan.Warnings)
	switch {
	case len(plan.Obstacles) > 0:
		return errors.New("nothing was imported:\n  " + strings.Join(plan.Obstacles, "\n  "))
	case o.DryRun:
		if say(sys.Out, "\nThis was a dry run. Nothing was saved.\n"); flags != nil {
			say(sys.Out, "Importing it takes %s.\n", strings.Join(flags, ", and "))
		}
	case flags != nil:
		return fmt.Errorf("nothing was imported; see the diff with --dry-run, then add %s", strings.Join(flags, ", and "))
	}
	return nil
}

// section keeps each item to one line, so that an archive's text cannot pass for another.
func section[T any](sys System, title string, items []T, line func(T) string) {
	if len(items) > 0 {
		say(sys.Out, "\n%s:\n", title)
	}
	for _, item := range items {
		say(sys.Out, "  %s\n", printable(strings.Join(strings.Fields(line(item)), " ")))
	}
}

var diffColours = map[byte]string{'+': "32", '-': "31", '@': "2"}

func printDiff(sys System, diff string) {
	coloured := isTerminal(sys.Out) && sys.Env("NO_COLOR") == ""
	for line := range strings.Lines(printable(diff)) {
		if colour := diffColours[line[0]]; coloured && colour != "" {
			line = "\x1b[" + colour + "m" + strings.TrimSuffix(line, "\n") + "\x1b[0m\n"
		}
		say(sys.Out, "%s", line)
	}
}
