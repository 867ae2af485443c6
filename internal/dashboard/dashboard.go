// Package dashboard sums up what is going on. It reads counts that are kept as sessions
// begin and end, so its cost does not grow with the history.
package dashboard

import (
	"context"
	"errors"
	"time"

	"errand/internal/account"
	"errand/internal/budget"
	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/spec"
	"errand/internal/trigger"
)

// shownActive is how many active sessions are listed.
const shownActive = 12

// Config is what a Board needs.
type Config struct {
	DB       *db.DB
	Catalog  *catalog.Catalog
	Engine   *run.Engine
	People   *account.Directory
	Ledger   *budget.Ledger
	Triggers *trigger.Registry
	// BuiltinTools is their number.
	BuiltinTools int
}

// Board is safe for concurrent use.
type Board struct {
	Config
	defined *catalog.Derived[*defined]
}

// New returns a board.
func New(c Config) *Board {
	b := &Board{Config: c}
	b.defined = catalog.Derive(c.Catalog, b.load)
	return b
}

// Dashboard is all that the board shows one user. Only an administrator's covers others' sessions.
type Dashboard struct {
	Sessions       int64               `json:"sessions"`
	SessionsToday  int64               `json:"sessions_today" doc:"Those that began today."`
	UsersToday     int64               `json:"users_today" doc:"The users for whom a run was started today."`
	Agents         int                 `json:"agents" doc:"Those that the caller may run, but for built-in ones that nobody has edited."`
	Workflows      int                 `json:"workflows"`
	Tools          *int                `json:"tools" doc:"Built-in and saved ones. Null for a member."`
	States         States              `json:"states"`
	Days           []Day               `json:"days" nullable:"false" doc:"The last 14, ending with today."`
	TopAgents      []Activity          `json:"top_agents" nullable:"false" doc:"The ten agents and workflows with the most sessions."`
	Spend          Spend               `json:"spend"`
	Triggers       trigger.Checkup     `json:"triggers"`
	ActiveSessions []run.ActiveSession `json:"active_sessions" nullable:"false" doc:"The latest 12."`
}

// For returns an actor's dashboard. Days are those of now's location.
func (b *Board) For(ctx context.Context, actor principal.Actor, now time.Time) (*Dashboard, error) {
	defined, err := b.defined.Get(ctx)
	if err := errors.Join(err, b.catchUp(ctx)); err != nil {
		return nil, err
	}
	d, viewer := &Dashboard{}, actor.User
	err = b.DB.Snapshot(ctx, func(from db.Reader) error {
		return errors.Join(d.addTotals(ctx, from, whose(viewer)), d.addDays(ctx, from, whose(viewer), now))
	})
	if err != nil {
		return nil, err
	}
	for _, r := range defined.runnables {
		switch {
		case !r.RunsFor(viewer) || r.BuiltIn == catalog.Shipped:
		case r.Def.Head().Kind == spec.KindAgent:
			d.Agents++
		default:
			d.Workflows++
		}
	}
	if viewer.Role.AtLeast(principal.Builder) {
		d.Tools = new(b.BuiltinTools + defined.tools)
	}
	var spendErr, triggersErr, activeErr error
	d.Spend, spendErr = b.spend(ctx, viewer, defined, now)
	d.Triggers, triggersErr = b.Triggers.Overview(ctx, actor)
	d.ActiveSessions, activeErr = b.Engine.Active(ctx, whose(viewer), shownActive)
	return d, errors.Join(spendErr, triggersErr, activeErr)
}

// defined is what the board needs of the current definitions.
type defined struct {
	runnables []runnable
	tools     int
}

type runnable struct {
	*catalog.Entry
	// caps is nil if it has none. zone is where its days begin.
	caps *spec.Budget
	zone *time.Location
}

func (b *Board) load(ctx context.Context) (*defined, error) {
	agents, agentsErr := b.Catalog.All(ctx, spec.KindAgent)
	workflows, workflowsErr := b.Catalog.All(ctx, spec.KindWorkflow)
	tools, toolsErr := b.Catalog.All(ctx, spec.KindTool)
	d, err := &defined{tools: len(tools)}, errors.Join(agentsErr, workflowsErr, toolsErr)
	for _, entry := range append(agents, workflows...) {
		def, ok := entry.Def.(*spec.Agent)
		if !ok {
			def = entry.Def.(*spec.Workflow).AsAgent()
		}
		r := runnable{entry, def.Budget, time.Local}
		if r.caps != nil && def.Timezone != "" && err == nil {
			r.zone, err = time.LoadLocation(def.Timezone)
		}
		d.runnables = append(d.runnables, r)
	}
	return d, err
}
