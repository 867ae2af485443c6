// Package cli is the errand command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"errand/internal/api"
)

// System is the process's surroundings.
type System struct {
	In       io.Reader
	Out, Err io.Writer
	Env      func(string) string
}

// errReported ends a command that has already said what went wrong.
var errReported = errors.New("reported")

// Main runs the command and returns its exit status.
func Main(ctx context.Context, args []string, sys System) int {
	root := &cobra.Command{
		Use:           "errand",
		Short:         "Errand runs AI agents that do real work, durably.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	root.AddCommand(
		runCommand(sys), demoCommand(sys), serveCommand(sys),
		applyCommand(sys), runsCommand(sys), approvalsCommand(sys), modelsCommand(sys), keyCommand(sys),
		usersCommand(sys), groupsCommand(sys), tokensCommand(sys), auditCommand(sys),
		exportCommand(sys), importCommand(sys), chatCommand(sys),
		triggersCommand(sys),
		recordsCommand(sys),
		credentialsCommand(sys),
		connectorsCommand(sys),
		documentsCommand(sys),
		mailCommand(sys),
		evalCommand(sys),
		backupCommand(sys), restoreCommand(sys), moveCommand(sys), doctorCommand(sys),
		&cobra.Command{Use: "openapi", Short: "Print the API's OpenAPI description", Args: exactly(), RunE: func(*cobra.Command, []string) error {
			description, err := api.Describe(version())
			say(sys.Out, "%s\n", description)
			return err
		}},
		&cobra.Command{Use: "version", Short: "Print the version", Args: exactly(), Run: func(*cobra.Command, []string) {
			say(sys.Out, "errand %s\n", version())
		}},
	)
	root.SetArgs(args)
	root.SetIn(sys.In)
	root.SetOut(sys.Out)
	root.SetErr(sys.Err)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		say(sys.Err, "errand: %s\n", printable(err.Error()))
	}
	if own, ok := errors.AsType[exitError](err); ok {
		return own.status
	}
	return 1
}

// release is set by the linker in a release's build.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

// exactly accepts one argument for each name.
func exactly(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s is missing; usage: %s", names[len(args)], cmd.UseLine())
		case len(args) > len(names) && cmd.HasSubCommands():
			return fmt.Errorf("`%s` has no command %q; see `%[1]s --help`", cmd.CommandPath(), args[len(names)])
		case len(args) > len(names):
			return fmt.Errorf("unexpected argument %q; usage: %s", args[len(names)], cmd.UseLine())
		}
		return nil
	}
}

// withEnvironment lets ERRAND_SOME_FLAG stand for each --some-flag that cmd has
// so far. The variable's value is never shown in help, since it may be secret.
func withEnvironment(cmd *cobra.Command, env func(string) string) {
	variables := map[*pflag.Flag]string{}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		variables[f] = "ERRAND_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		f.Usage += " [" + variables[f] + "]"
	})
	cmd.PreRunE = func(*cobra.Command, []string) (problems error) {
		for f, variable := range variables {
			if value := env(variable); value != "" && !f.Changed {
				if err := f.Value.Set(value); err != nil {
					problems = errors.Join(problems, fmt.Errorf("%s: %w", variable, err))
				}
			}
		}
		return problems
	}
}

// exitError ends the command with a status of its own.
type exitError struct {
	error
	status int
}

// Unwrap lets an exit status go with [errReported].
func (e exitError) Unwrap() error { return e.error }
