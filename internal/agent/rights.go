package agent

import (
	"context"
	"fmt"
	"slices"

	"errand/internal/catalog"
	"errand/internal/principal"
	"errand/internal/secret"
)

// mayRun hides an agent from a user who has no access to it.
func (a *compiled) mayRun(user *principal.User) error {
	if !a.entry.RunsFor(user) {
		return fmt.Errorf("%s %q %w", a.entry.Def.Head().Kind, a.entry.Name, catalog.ErrNotFound)
	}
	return nil
}

// runnable returns the current definition, if a user may run it.
func (r *Runner) runnable(ctx context.Context, name, userID string) (*compiled, error) {
	a, err := r.current(ctx, name)
	if err != nil {
		return nil, err
	}
	user, err := r.activeUser(ctx, userID)
	if err != nil {
		return nil, err
	}
	return a, a.mayRun(user)
}

// activeUser fails with a *halt if the user has been deactivated.
func (r *Runner) activeUser(ctx context.Context, id string) (*principal.User, error) {
	user, err := r.people.User(ctx, id)
	if err == nil && !user.Active {
		err = failure("the run acts as %s, who has been deactivated", user.Label())
	}
	return user, err
}

// stillAllowed fails with a *halt if the run's user could no longer start it or, for a
// child, its outermost ancestor. It returns them as they are now.
func (w *work) stillAllowed(ctx context.Context, current *compiled) (*principal.User, error) {
	user, err := w.activeUser(ctx, w.journal.RunAs)
	if ancestors := w.journal.Task.Ancestors; err == nil && len(ancestors) > 0 {
		current, err = w.current(ctx, ancestors[0].Agent)
	}
	if err == nil && current.mayRun(user) != nil {
		return nil, failure("%s may no longer run %s", user.Label(), current.entry.Name)
	}
	return user, err
}

// actor returns the run's user as they are now.
func (w *work) actor(ctx context.Context) (principal.Actor, error) {
	user, err := w.people.User(ctx, w.journal.RunAs)
	if err != nil {
		return principal.Actor{}, err
	}
	return w.actorOf(user), nil
}

// actorOf is the run acting as its user. Whoever writes an agent steers it, so one that
// a builder wrote never gets an administrator's powers.
func (w *work) actorOf(user *principal.User) principal.Actor {
	policy := w.journal.Task.Policy
	if policy.Unvetted && user.IsAdmin() {
		held := *user
		held.Role, user = principal.Builder, &held
	}
	return principal.Actor{
		User: user, Agent: w.agent.ref, RunID: w.journal.ID, Identity: w.agent.Identity,
		Vetted: !policy.Unvetted, Triggered: policy.Chain != nil, Confined: policy.Confined,
	}
}

// choosable reports whether a model may pick a workflow that its user may run. Any builder can
// add one that asks to be picked, and under a trigger its user is not there to say no.
func choosable(flow *catalog.Entry, actor principal.Actor) bool {
	return !actor.Triggered || flow.ByAdmin || flow.CreatedBy == actor.User.ID
}

// usable returns those of an agent's secrets that its builders may use, as things
// are now, and that confined, which may be nil, allows.
func (r *Runner) usable(ctx context.Context, a *compiled, secrets *secret.Set, confined *principal.Confinement) ([]string, error) {
	return r.usableOf(ctx, slices.Clone(a.secrets), secrets, confined, a.builders)
}

// usableOf is like usable, for any secrets and builders. It changes names.
func (r *Runner) usableOf(ctx context.Context, names []string, secrets *secret.Set, confined *principal.Confinement, builders []string) ([]string, error) {
	names = slices.DeleteFunc(names, func(name string) bool {
		return secrets.PerUser(name) && !confined.AllowsCredential(name)
	})
	for _, id := range builders {
		if len(names) == 0 {
			break
		}
		builder, err := r.people.User(ctx, id)
		if err != nil {
			return nil, err
		}
		names = slices.DeleteFunc(names, func(name string) bool { return !secrets.UsableBy(name, builder) })
	}
	return names, nil
}
