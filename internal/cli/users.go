package cli

import (
	"context"
	"errors"
	"math"
	"net/http"
	"net/url"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"errand/internal/account"
	"errand/internal/api"
	"errand/internal/principal"
)

func userPath(who string) string { return "/users/" + url.PathEscape(who) }

func usersCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{Use: "users", Short: "List the server's users"}
	text := cmd.Flags().String("find", "", "only users whose name or address holds this `text`")
	group := cmd.Flags().String("group", "", "only the members of this `group`")
	cmd.AddCommand(addUserCommand(sys), setUserCommand(sys), activeCommand(sys, true), activeCommand(sys, false),
		&cobra.Command{
			Use: "link USER", Short: "Print a one-time link at which a user sets a password", Args: exactly("USER"),
			RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
				return printLink(ctx, sys, server, args[0])
			}),
		},
		&cobra.Command{
			Use: "revoke USER", Short: "Remove a user's password, sessions, tokens and links", Args: exactly("USER"),
			RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
				return server.Do(ctx, http.MethodPost, userPath(args[0])+"/revoke", nil, nil)
			}),
		})
	return listing(sys, cmd, userHeader, func(ctx context.Context, server remote) ([]account.Profile, error) {
		return list[account.Profile](ctx, server, "/users", url.Values{"q": {*text}, "group": {*group}}, math.MaxInt)
	}, userRow)
}

const userHeader = "ADDRESS\tNAME\tGROUPS\tROLE\tSIGNED IN"

func userRow(p account.Profile) []string {
	var groups []string
	for _, g := range p.Groups {
		groups = append(groups, g.Name)
	}
	row := []string{p.Email, p.Name, strings.Join(groups, ", "), string(p.Role), ""}
	switch {
	case p.Email == "":
		row[0], row[4] = p.ID, "not signed up"
	case p.Active != nil && !*p.Active:
		row[4] = "deactivated"
	case p.Active != nil:
		row[4] = timeOrNever(p.SignedInAt)
	}
	return row
}

func printLink(ctx context.Context, sys System, server remote, who string) error {
	link, err := fetch[api.OneTimeLink](ctx, server, http.MethodPost, userPath(who)+"/link", nil)
	if err != nil {
		return err
	}
	say(sys.Err, "This link sets the password of %s. It works once, until %s:\n", printable(who), timeOrNever(&link.ExpiresAt))
	say(sys.Out, "%s\n", printable(link.URL))
	return nil
}

func addUserCommand(sys System) *cobra.Command {
	var user account.NewUser
	var noLink bool
	cmd := &cobra.Command{
		Use: "add ADDRESS", Short: "Add a user, and print the link that invites them", Args: exactly("ADDRESS"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			user.Email = args[0]
			added, err := fetch[account.Profile](ctx, server, http.MethodPost, "/users", user)
			if err != nil {
				return err
			}
			say(sys.Err, "Added %s, with the role %s.\n", printable(added.Email), added.Role)
			if noLink {
				return nil
			}
			return printLink(ctx, sys, server, added.Email)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&user.Name, "name", "", "the user's full `name`")
	flags.StringVar((*string)(&user.Role), "role", "member", "the `role`: member, builder or admin")
	flags.StringSliceVar(&user.Groups, "group", nil, "a `group` to join")
	addBudget(flags, &user.Budget)
	flags.BoolVar(&noLink, "no-link", false, "make no link, for someone who signs in through the provider or only has tokens")
	return cmd
}

func addBudget(flags *pflag.FlagSet, b *principal.Budget) {
	flags.Float64Var(&b.PerDay, "per-day", 0, "the most US `dollars` that the user's runs spend in a day; 0 for no cap")
	flags.Float64Var(&b.PerMonth, "per-month", 0, "the most US `dollars` in a month; 0 for no cap")
}

// ifSet returns nil unless the flag was given.
func ifSet[T any](flags *pflag.FlagSet, name string, value *T) *T {
	if !flags.Changed(name) {
		return nil
	}
	return value
}

func setUserCommand(sys System) *cobra.Command {
	var to principal.User
	var change account.UserChange
	cmd := &cobra.Command{Use: "set USER", Short: "Change a user, named by address or id, or me", Args: exactly("USER")}
	flags := cmd.Flags()
	flags.StringVar(&to.Name, "name", "", "a new `name`")
	flags.StringVar(&to.Email, "email", "", "a new `address`")
	flags.StringVar((*string)(&to.Role), "role", "", "a new `role`: member, builder or admin")
	flags.StringSliceVar(&change.AddGroups, "join", nil, "a `group` to join")
	flags.StringSliceVar(&change.RemoveGroups, "leave", nil, "a `group` to leave")
	addBudget(flags, &to.Budget)
	cmd.RunE = withServer(sys, func(ctx context.Context, server remote, args []string) error {
		if flags.NFlag() == 0 {
			return errors.New("say what to change; see `errand users set --help`")
		}
		change.Name, change.Email, change.Role = ifSet(flags, "name", &to.Name), ifSet(flags, "email", &to.Email), ifSet(flags, "role", &to.Role)
		budget := account.BudgetChange{PerDay: ifSet(flags, "per-day", &to.Budget.PerDay), PerMonth: ifSet(flags, "per-month", &to.Budget.PerMonth)}
		if budget != (account.BudgetChange{}) {
			change.Budget = &budget
		}
		return server.Do(ctx, http.MethodPatch, userPath(args[0]), change, nil)
	})
	return cmd
}

func activeCommand(sys System, active bool) *cobra.Command {
	cmd := &cobra.Command{
		Use: "deactivate USER", Short: "Shut a user out, ending their sessions and tokens", Args: exactly("USER"),
		RunE: withServer(sys, func(ctx context.Context, server remote, args []string) error {
			return server.Do(ctx, http.MethodPatch, userPath(args[0]), account.UserChange{Active: &active}, nil)
		}),
	}
	if active {
		cmd.Use, cmd.Short = "activate USER", "Let a deactivated user sign in again"
	}
	return cmd
}
