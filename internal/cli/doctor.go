package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"errand/internal/app"
	"errand/internal/doctor"
)

// exitWarnings is doctor's status when it has warnings and no failure.
const exitWarnings = 2

func doctorCommand(sys System) *cobra.Command {
	var storage app.Config
	var asJSON bool
	c := doctor.Config{Env: sys.Env}
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check an installation, and change nothing",
		Long: "Check an installation, running or stopped, and change nothing. Give it the server's settings and environment.\n" +
			"The exit status is 0 if all is well, 1 if a check has failed, and 2 if there are only warnings.",
		Args: exactly(),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if c.PublicURL, err = parsePublicURL(c.PublicURL); err != nil {
				return err
			}
			c.DataDir, c.DatabaseURL = storage.DataDir, storage.DatabaseURL
			report := doctor.Examine(cmd.Context(), c)
			if asJSON {
				err = printJSON(sys.Out, report)
			} else {
				for _, f := range report.Findings {
					if f.Remedy != "" {
						f.Detail = strings.TrimSuffix(f.Detail, ".") + ". " + f.Remedy
					}
					say(sys.Out, "%-8s %-14s %s\n", f.Status, f.Check, printable(f.Detail))
				}
			}
			switch report.Status {
			case doctor.Failed:
				return errReported
			case doctor.Warning:
				return exitError{errReported, exitWarnings}
			default:
				return err
			}
		},
	}
	flags := cmd.Flags()
	addStorage(cmd, &storage)
	addDefaultModel(cmd, &c.DefaultModel)
	flags.StringVar(&c.Listen, "listen", defaultListen, "the `address` that the server listens on")
	flags.StringVar(&c.PublicURL, "public-url", "", "the `URL` at which others reach the server")
	withEnvironment(cmd, sys.Env)
	flags.BoolVar(&c.Dial, "dial", false, "also try each connection's key at its provider, and the public URL")
	flags.BoolVar(&asJSON, "json", false, "print the findings as JSON")
	return cmd
}
