package run

import (
	"context"
	"time"

	"errand/internal/db"
	"errand/internal/event"
)

// ActiveSession is a session with an unfinished run.
type ActiveSession struct {
	SessionID string       `json:"session_id"`
	RunID     string       `json:"run_id" doc:"The run whose turn it is."`
	Agent     string       `json:"agent,omitempty"`
	Workflow  string       `json:"workflow,omitempty"`
	Status    event.Status `json:"status" enum:"queued,running,waiting"`
	UserID    string       `json:"user_id"`
	UserName  string       `json:"user_name"`
	StartedAt time.Time    `json:"started_at" doc:"When the run was accepted."`
	Node      *string      `json:"node" doc:"The node that works on the run or on one below it. Null while it needs none."`
}

// Active returns up to limit of a user's active sessions or, with no user, of anyone's. The latest come first.
func (e *Engine) Active(ctx context.Context, userID string, limit int) ([]ActiveSession, error) {
	var q search
	var rows []runRow
	err := e.db.Select(ctx, &rows, `
		SELECT id, session_id, agent, status, run_as, created_at, coalesce((SELECT name FROM users WHERE id = run_as), '') AS user_name
		FROM runs WHERE stopped_by IS NULL AND `+q.conditions(Filter{UserID: userID, TopLevel: true})+` AND place_in_line IS NULL AND `+notEval+`
		ORDER BY `+orderKey+` DESC`+q.limit(limit), q.args...)
	if err != nil || len(rows) == 0 {
		return []ActiveSession{}, err
	}
	nodes, err := e.nodesSince(ctx, rows[len(rows)-1].ID)
	active := make([]ActiveSession, len(rows))
	for i, row := range rows {
		active[i] = ActiveSession{
			SessionID: row.SessionID, RunID: row.ID, Status: row.Status, UserID: row.RunAs, UserName: row.UserName,
			StartedAt: *db.Time(&row.CreatedAt), Node: unlessEmpty(nodes[row.SessionID]),
		}
		active[i].Workflow, active[i].Agent = event.SplitRef(row.Agent)
	}
	return active, err
}

// nodesSince returns, by outermost session, who has the jobs of the runs from an id on.
func (e *Engine) nodesSince(ctx context.Context, runID string) (map[string]string, error) {
	var jobs []struct {
		Session string `db:"session_id"`
		Owner   string `db:"owner"`
	}
	// A job shows as running for a moment after its run has parked or ended.
	err := e.db.Select(ctx, &jobs, `
		SELECT coalesce((
			SELECT coalesce(outer_session, session_id) FROM runs WHERE id = args ->> 'run' AND NOT parked AND ended_at IS NULL
		), '') AS session_id, `+e.jobOwner()+`
		FROM river_job WHERE state = 'running' AND kind = 'run' AND args ->> 'run' >= $1`, runID)
	nodes := make(map[string]string, len(jobs))
	for _, j := range jobs {
		nodes[j.Session] = j.Owner
	}
	return nodes, err
}
