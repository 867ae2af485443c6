package run

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/principal"
	"errand/internal/session"
)

// Question is a request to a person, as they see it.
type Question struct {
	ID        string              `json:"id"`
	RunID     string              `json:"run_id"`
	Agent     string              `json:"agent,omitempty"`
	Workflow  string              `json:"workflow,omitempty"`
	Identity  *principal.Identity `json:"identity,omitempty" doc:"How the agent shows itself."`
	UserID    string              `json:"user_id" doc:"The user that the run acts as."`
	Approvers principal.Audience  `json:"approvers,omitempty" doc:"Who decides, besides administrators. Without any, the run's user."`
	Kind      event.RequestKind   `json:"kind" enum:"approval,unknown_outcome"`
	Tool      string              `json:"tool" doc:"The tool, or the name of a workflow's approval step."`
	Arguments json.RawMessage     `json:"arguments"`
	Editable  json.RawMessage     `json:"editable,omitempty" doc:"For a tool with fixed arguments, the model's own, which an edit replaces."`
	Reason    string              `json:"reason,omitempty"`
	Proposal  *event.Proposal     `json:"proposal,omitempty" doc:"For a tool that changes definitions, what would change."`
	CreatedAt time.Time           `json:"created_at"`
	ExpiresAt *time.Time          `json:"expires_at"`
	Decision  *event.Decision     `json:"decision" nullable:"true" doc:"Null while the request is pending."`
	DecidedBy *string             `json:"decided_by"`
	DecidedAt *time.Time          `json:"decided_at"`
	ByRule    bool                `json:"by_rule,omitempty" doc:"The reason is the condition of a tool's approval rule, not prose."`
	Decidable bool                `json:"decidable,omitempty" doc:"The caller may decide it."`
	OpensRun  bool                `json:"opens_run,omitempty" doc:"The caller may see its run."`

	// Ref is the run's agent or workflow, and CallID the call's or the step's name.
	Ref    string `json:"-"`
	CallID string `json:"-"`
	// Unattended is set if a trigger or a workflow, not someone waiting for an answer, is behind the run.
	Unattended bool `json:"-"`
	// Revision is the one that the run is pinned to.
	Revision int64 `json:"-"`
	session  session.Session
}

// DecidedFor reports whether a user may decide the request.
func (q *Question) DecidedFor(u *principal.User) bool {
	return q.Approvers.Includes(u) || q.Approvers == nil && q.UserID == u.ID
}

func (q *Question) showTo(u *principal.User) {
	q.Decidable, q.OpensRun = q.DecidedFor(u), q.UserID == u.ID || u.IsAdmin()
}

type questionRow struct {
	ID         string          `db:"id"`
	RunID      string          `db:"run_id"`
	Seq        int64           `db:"seq"`
	ExpiresAt  *int64          `db:"expires_at"`
	Decision   *event.Decision `db:"decision"`
	DecidedBy  *string         `db:"decided_by"`
	DecidedAt  *int64          `db:"decided_at"`
	Agent      string          `db:"agent"`
	RunAs      string          `db:"run_as"`
	First      []byte          `db:"first_event"`
	Revision   int64           `db:"revision"`
	SessionID  string          `db:"session_id"`
	WrappedKey []byte          `db:"wrapped_key"`
	At         int64           `db:"at"`
	Sealed     []byte          `db:"sealed"`
}

const selectQuestions = `
	SELECT q.id, q.run_id, q.seq, q.expires_at, q.decision, q.decided_by, q.decided_at,
		r.agent, r.run_as, r.revision, r.session_id, ` + readableKey + `, e.at, e.sealed, ` + firstEvent + `
	FROM requests q
	JOIN runs r ON r.id = q.run_id
	JOIN sessions s ON s.id = r.session_id
	JOIN events e ON e.run_id = q.run_id AND e.seq = q.seq`

// Pending returns up to limit open requests that a user may see and that follow
// the id after, oldest first. With a session, it returns only those of its runs.
func (e *Engine) Pending(ctx context.Context, user *principal.User, sessionID, after string, limit int) ([]*Question, error) {
	var q search
	query := selectQuestions + ` WHERE q.decision IS NULL AND q.id > ` + q.bind(after)
	if sessionID != "" {
		query += ` AND ` + q.bind(sessionID) + ` IN (r.session_id, r.outer_session)`
	}
	if !user.IsAdmin() {
		entries := user.Entries()
		for i := range entries {
			entries[i] = q.bind(entries[i])
		}
		query += ` AND (r.run_as = ` + q.bind(user.ID) + `
			OR EXISTS (SELECT 1 FROM approvers WHERE request_id = q.id AND entry IN (` + strings.Join(entries, ", ") + `)))`
	}
	var rows []questionRow
	query += ` ORDER BY q.id LIMIT ` + q.bind(limit)
	if err := e.db.Select(ctx, &rows, query, q.args...); err != nil {
		return nil, err
	}
	questions := make([]*Question, len(rows))
	for i := range rows {
		var err error
		if questions[i], err = e.presentQuestion(&rows[i]); err != nil {
			return nil, err
		}
		questions[i].showTo(user)
	}
	return questions, nil
}

// Question returns one request, open or not.
func (e *Engine) Question(ctx context.Context, id string) (*Question, error) {
	var row questionRow
	if err := e.db.Get(ctx, &row, selectQuestions+` WHERE q.id = $1`, id); db.NotFound(err) {
		return nil, notFound("request", id)
	} else if err != nil {
		return nil, err
	}
	return e.presentQuestion(&row)
}

// QuestionFor is like Question, but finds only those of the user's own runs and
// those that the user may decide.
func (e *Engine) QuestionFor(ctx context.Context, user *principal.User, id string) (*Question, error) {
	q, err := e.Question(ctx, id)
	if err == nil && q.UserID != user.ID && !q.DecidedFor(user) || errors.Is(err, session.ErrErased) && !user.IsAdmin() {
		return nil, notFound("request", id)
	}
	if err == nil {
		q.showTo(user)
	}
	return q, err
}

func (e *Engine) presentQuestion(row *questionRow) (*Question, error) {
	in, err := e.sessions.Unwrap(row.SessionID, row.WrappedKey)
	if err != nil {
		return nil, err
	}
	var opened event.RequestOpened
	if err := unseal(in, row.Sealed, eventLabel(row.RunID, row.Seq), &opened); err != nil {
		return nil, err
	}
	task, _, err := openTask(in, row.RunID, row.First)
	if err != nil {
		return nil, err
	}
	workflow, agent := event.SplitRef(row.Agent)
	return &Question{
		Unattended: workflow != "" || task.Policy.Chain != nil || slices.ContainsFunc(task.Ancestors, func(a event.Ancestor) bool { return event.IsWorkflow(a.Agent) }),
		Ref:        row.Agent, CallID: opened.CallID, Agent: agent, Workflow: workflow,
		ID: row.ID, RunID: row.RunID, Identity: task.Identity, UserID: row.RunAs, Approvers: opened.Approvers,
		Kind: opened.Kind, Tool: opened.Tool, Arguments: opened.Arguments, Editable: opened.Editable, Reason: opened.Reason, Proposal: opened.Proposal,
		CreatedAt: *db.Time(&row.At), ExpiresAt: db.Time(row.ExpiresAt),
		Decision: row.Decision, DecidedBy: row.DecidedBy, DecidedAt: db.Time(row.DecidedAt),
		ByRule:   opened.Reason != "" && opened.Proposal == nil && opened.Kind == event.Approval && opened.CallID != opened.Tool && opened.CallID != ReviewStep,
		Revision: row.Revision, session: in,
	}, nil
}
