package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"errand/internal/bundle"
	"errand/internal/client"
	"errand/internal/spec"
)

func exportCommand(sys System) *cobra.Command {
	var output string
	var all bool
	cmd := &cobra.Command{
		Use:   "export NAME",
		Short: "Export an agent or workflow with all that it refers to, or the whole workspace",
		Long:  "Export an agent or workflow with all that it refers to, and no secret.\nIf both have the name, write agent/NAME or workflow/NAME.",
		Args: func(cmd *cobra.Command, args []string) error {
			if all {
				return exactly()(cmd, args)
			}
			return exactly("NAME, or --all,")(cmd, args)
		},
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) (err error) {
			name, path := "workspace", "/export"
			if !all {
				if name, path, err = server.exportPath(ctx, args[0]); err != nil {
					return err
				}
			}
			answer, err := server.Stream(ctx, http.MethodGet, path, nil)
			if err != nil {
				return err
			}
			archive, err := io.ReadAll(io.LimitReader(answer, bundle.MaxSize+1))
			if err := errors.Join(err, answer.Close()); err != nil {
				return err
			}
			return keepExport(sys, archive, cmp.Or(output, name+".zip"))
		}),
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "a `file` ending in .zip, a directory, or - for standard output (default NAME.zip)")
	cmd.Flags().BoolVar(&all, "all", false, "export every definition")
	return cmd
}

// exportPath finds out whether a name is an agent's or a workflow's.
func (r remote) exportPath(ctx context.Context, asked string) (name, path string, _ error) {
	for _, kind := range []spec.Kind{spec.KindAgent, spec.KindWorkflow} {
		bare := strings.TrimPrefix(asked, string(kind)+"/")
		at := "/" + kind.Plural() + "/" + url.PathEscape(bare)
		err := r.Do(ctx, http.MethodGet, at, nil, nil)
		switch problem, _ := errors.AsType[*client.Problem](err); {
		case problem != nil && problem.Status == http.StatusNotFound:
		case err != nil:
			return "", "", err
		case path != "":
			return "", "", fmt.Errorf("an agent and a workflow are both named %s; write agent/%[1]s or workflow/%[1]s", asked)
		default:
			name, path = bare, at+"/export"
		}
	}
	if path == "" {
		return "", "", fmt.Errorf("there is no agent or workflow named %q", asked)
	}
	return name, path, nil
}

func keepExport(sys System, archive []byte, output string) error {
	export, err := bundle.Unzip(archive, true)
	if err != nil {
		return err
	}
	warnOf(sys, export.Warnings)
	var removed []string
	switch {
	case output == "-":
		_, err = sys.Out.Write(archive)
		return err
	case strings.EqualFold(filepath.Ext(output), ".zip"):
		err = atomic.WriteFile(output, bytes.NewReader(archive))
	default:
		removed, err = export.Files.Write(output)
	}
	if err != nil {
		return err
	}
	for _, name := range removed {
		say(sys.Out, "removed %s\n", printable(name))
	}
	definitions := 0
	for _, file := range export.Files.Definitions() {
		if !strings.HasPrefix(file.Name, ".") {
			definitions++
		}
	}
	say(sys.Out, "Exported %s to %s.\n", count(int64(definitions), "definition"), output)
	return nil
}
