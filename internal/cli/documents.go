package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"errand/internal/document"
)

func documentsCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{
		Use: "documents", Short: "List, store, fetch and search the server's documents", Args: exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(listDocumentsCommand(sys), putDocumentCommand(sys), getDocumentCommand(sys), searchDocumentsCommand(sys))
	return cmd
}

// documentRoute escapes the slashes too, so that no dots in a path lead to another route.
func documentRoute(path string) string {
	return "/documents/" + url.PathEscape("./"+path)
}

func listDocumentsCommand(sys System) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "ls [FOLDER]", Short: "List a folder, or your top folder and what is shared with you", Args: cobra.MaximumNArgs(1),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			route := documentRoute(strings.Join(args, ""))
			info, err := fetch[document.Info](ctx, server, http.MethodGet, route+"?as=info", nil)
			items := []document.Listed{{Info: *info}}
			if err == nil && info.IsFolder() {
				items, err = list[document.Listed](ctx, server, route, url.Values{}, math.MaxInt)
			}
			if err != nil {
				return err
			}
			return printDocuments(sys, items, asJSON)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printDocuments(sys System, items []document.Listed, asJSON bool) error {
	if asJSON {
		return printJSON(sys.Out, items)
	}
	table := newTable(sys.Out)
	say(table, "MODIFIED\tBYTES\tPATH\n")
	for _, item := range items {
		size := strconv.FormatInt(item.Size, 10)
		if item.IsFolder() {
			size, item.Path = "-", item.Path+"/"
		}
		say(table, "%s\t%s\t%s\n", item.UpdatedAt.Local().Format(time.DateTime), size, printable(item.Path))
		if item.Snippet != "" {
			say(table, "\t\t  %s\n", printable(item.Snippet))
		}
	}
	return table.Flush()
}

func putDocumentCommand(sys System) *cobra.Command {
	return &cobra.Command{
		Use:   "put FILE [PATH]",
		Short: "Store a file, as a new version if it is there already",
		Long:  "Store a file, as a new version if it is there already. A FILE of - is standard input. If PATH is a folder or ends in /, the file keeps its name.",
		Args:  cobra.RangeArgs(1, 2),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			content, path := sys.In, strings.Join(args[1:], "")
			if args[0] != "-" {
				file, err := os.Open(args[0])
				if err != nil {
					return err
				}
				defer func() { _ = file.Close() }() // It was only read.
				if stat, err := file.Stat(); err != nil || stat.IsDir() {
					return cmp.Or(err, errors.New(args[0]+" is a directory; put its files one by one"))
				}
				// What cannot be looked at is taken for a file's path, and the upload says what is wrong.
				if there, _ := fetch[document.Info](ctx, server, http.MethodGet, documentRoute(path)+"?as=info", nil); there.IsFolder() || strings.HasSuffix(path, "/") {
					path += "/" + filepath.Base(args[0])
				}
				content = file
			}
			answer, err := server.Stream(ctx, http.MethodPut, documentRoute(path), content)
			if err != nil {
				return err
			}
			defer answer.Close()
			var info document.Info
			if err := json.NewDecoder(answer).Decode(&info); err != nil {
				return err
			}
			say(sys.Out, "Stored %s, version %d, %s.\n", printable(info.Path), info.Version, count(info.Size, "byte"))
			return nil
		}),
	}
}

func getDocumentCommand(sys System) *cobra.Command {
	var asText bool
	cmd := &cobra.Command{
		Use: "get PATH [FILE]", Short: "Write a document to a file, or to standard output", Args: cobra.RangeArgs(1, 2),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			route := documentRoute(args[0])
			if info, err := fetch[document.Info](ctx, server, http.MethodGet, route+"?as=info", nil); err != nil || info.IsFolder() {
				return cmp.Or(err, errors.New(args[0]+" is a folder; list it with `errand documents ls`"))
			}
			if asText {
				route += "?as=text"
			}
			content, err := server.Stream(ctx, http.MethodGet, route, nil)
			if err != nil {
				return err
			}
			defer content.Close()
			switch {
			case len(args) == 2 && args[1] != "-":
				return atomic.WriteFile(args[1], content)
			case isTerminal(sys.Out):
				// Someone else may have written it, so it does not get to steer the terminal.
				text, err := io.ReadAll(content)
				say(sys.Out, "%s", printable(string(text)))
				return err
			}
			_, err = io.Copy(sys.Out, content)
			return err
		}),
	}
	cmd.Flags().BoolVar(&asText, "text", false, "get the text of a PDF, Word or other file in place of its bytes")
	return cmd
}

func searchDocumentsCommand(sys System) *cobra.Command {
	var name, kind, folder, after, before string
	var limit int
	var asJSON bool
	cmd := &cobra.Command{
		Use: "search [WORD...]", Short: "Find documents by their words, name, type, folder or date",
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			items, err := list[document.Listed](ctx, server, "/files", url.Values{
				"q": {strings.Join(args, " ")}, "name": {name}, "type": {kind}, "folder": {folder}, "modified_after": {after}, "modified_before": {before},
			}, limit)
			if err != nil {
				return err
			}
			return printDocuments(sys, items, asJSON)
		}),
	}
	cmd.Flags().StringVar(&name, "name", "", "part of the name, or a pattern such as 'invoice-*.pdf'")
	cmd.Flags().StringVar(&kind, "type", "", "an extension such as pdf, or word, excel, image, text, file or folder")
	cmd.Flags().StringVar(&folder, "folder", "", "only in this folder and below it")
	cmd.Flags().StringVar(&after, "after", "", "only what was last changed on or after this date")
	cmd.Flags().StringVar(&before, "before", "", "only what was last changed before this date")
	cmd.Flags().IntVar(&limit, "limit", 20, "the most documents to list")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
