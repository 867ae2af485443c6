package dashboard

import (
	"cmp"
	"context"
	"slices"
	"time"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/principal"
)

const (
	chartDays = 14
	topAgents = 10
)

// States counts sessions by where they stand. Each is in exactly one.
type States struct {
	Active    int64 `json:"active" db:"active" doc:"With a run that is queued, running or waiting."`
	Completed int64 `json:"completed" db:"completed" doc:"Over, and not failed."`
	Failed    int64 `json:"failed" db:"failed" doc:"Its latest run failed or reached a limit."`
	Idle      int64 `json:"idle" db:"idle" doc:"A conversation that can go on, and has not failed."`
}

func (s States) total() int64 { return s.Active + s.Completed + s.Failed + s.Idle }

// Day is one bar of the chart.
type Day struct {
	Date     string `json:"date" format:"date"`
	Sessions int64  `json:"sessions" doc:"Those that began on the day."`
}

// Activity is the sessions that an agent or a workflow began.
type Activity struct {
	Agent    string `json:"agent,omitempty"`
	Workflow string `json:"workflow,omitempty"`
	Sessions int64  `json:"sessions"`
	States   States `json:"states"`
}

func activityOf(ref string, s States) Activity {
	workflow, agent := event.SplitRef(ref)
	return Activity{Agent: agent, Workflow: workflow, Sessions: s.total(), States: s}
}

// whose returns the user whose sessions a viewer sees.
func whose(viewer *principal.User) string {
	if viewer.IsAdmin() {
		return everyone
	}
	return viewer.ID
}

// Activity counts the sessions of one agent or workflow that an actor may see.
func (b *Board) Activity(ctx context.Context, actor principal.Actor, ref string) (Activity, error) {
	if err := b.catchUp(ctx); err != nil {
		return Activity{}, err
	}
	var s States
	err := b.DB.Get(ctx, &s, `SELECT active, completed, failed, idle FROM session_totals WHERE user_id = $1 AND agent = $2`, whose(actor.User), ref)
	if db.NotFound(err) {
		err = nil
	}
	return activityOf(ref, s), err
}

func (d *Dashboard) addTotals(ctx context.Context, from db.Reader, userID string) error {
	var rows []struct {
		States
		Agent string `db:"agent"`
	}
	err := from.Select(ctx, &rows, `SELECT agent, active, completed, failed, idle FROM session_totals WHERE user_id = $1 ORDER BY agent`, userID)
	all := make([]Activity, len(rows))
	for i, row := range rows {
		all[i] = activityOf(row.Agent, row.States)
		d.States = States{d.States.Active + row.Active, d.States.Completed + row.Completed, d.States.Failed + row.Failed, d.States.Idle + row.Idle}
	}
	slices.SortStableFunc(all, func(a, b Activity) int { return cmp.Compare(b.Sessions, a.Sessions) })
	d.Sessions, d.TopAgents = d.States.total(), all[:min(len(all), topAgents)]
	return err
}

// addDays goes by the date of each quarter in now's zone, since some days have no midnight.
func (d *Dashboard) addDays(ctx context.Context, from db.Reader, userID string, now time.Time) error {
	var rows []struct {
		Quarter  int64 `db:"quarter"`
		Sessions int64 `db:"sessions"`
	}
	latest := now.UnixMilli() / quarter
	err := from.Select(ctx, &rows, `SELECT quarter, sessions FROM session_starts WHERE user_id = $1 AND quarter >= $2`, userID, latest-keptQuarters)
	if err != nil {
		return err
	}
	dateOf := func(q int64) string { return time.UnixMilli(q * quarter).In(now.Location()).Format(time.DateOnly) }
	byDate := map[string]int64{}
	for _, row := range rows {
		byDate[dateOf(row.Quarter)] += row.Sessions
	}
	for ago := chartDays - 1; ago >= 0; ago-- {
		date := time.Date(now.Year(), now.Month(), now.Day()-ago, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		d.Days = append(d.Days, Day{date, byDate[date]})
	}
	today, first := dateOf(latest), latest
	for dateOf(first-1) == today {
		first--
	}
	d.SessionsToday = byDate[today]
	return from.Get(ctx, &d.UsersToday, `SELECT count(*) FROM latest_runs WHERE at >= $1 AND $2 IN ('', user_id)`, first*quarter, userID)
}
