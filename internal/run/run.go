package run

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/model"
	"errand/internal/principal"
	"errand/internal/session"
)

// ErrNotFound means that no run or request has the given id.
var ErrNotFound = errors.New("not found")

// Run is a run as its callers see it.
type Run struct {
	ID            string              `json:"id"`
	Agent         string              `json:"agent,omitempty" doc:"For an agent that a workflow's step defines, the step's name."`
	Workflow      string              `json:"workflow,omitempty"`
	AgentVersion  int64               `json:"agent_version" doc:"The version of the agent or the workflow."`
	Identity      *principal.Identity `json:"identity,omitempty" doc:"How the agent shows itself."`
	UserID        string              `json:"user_id" doc:"The user that the run acts as."`
	Status        event.Status        `json:"status" enum:"queued,running,waiting,succeeded,partial_success,limited,failed,cancelled"`
	StoppedBy     *event.Stop         `json:"stopped_by" nullable:"true" doc:"completed, max_turns, max_tool_calls, max_tokens, budget, timeout, invalid_output, refused, cancelled or error. Null until the run ends."`
	Message       string              `json:"message"`
	Input         json.RawMessage     `json:"input"`
	Output        *string             `json:"output" doc:"The last model turn's text. Null unless the run succeeded."`
	OutputJSON    json.RawMessage     `json:"output_json"`
	PartialOutput *string             `json:"partial_output" doc:"The model's last text in a run that did not succeed."`
	Error         *string             `json:"error"`
	Citations     []model.Citation    `json:"citations,omitempty" doc:"The pages that web searches drew on."`
	Model         string              `json:"model" doc:"The model of the latest turn."`
	Turns         int64               `json:"turns"`
	ToolCalls     int64               `json:"tool_calls"`
	Usage         Usage               `json:"usage"`
	Trigger       string              `json:"trigger"`
	TriggerName   string              `json:"trigger_name,omitempty"`
	RetryOf       string              `json:"retry_of,omitempty" doc:"The run whose finished steps this one took over."`
	ForkOf        string              `json:"fork_of,omitempty" doc:"The run that this one was forked from."`
	DryRun        bool                `json:"dry_run,omitempty" doc:"Its reads are real, and its writes only listed."`
	ListedWrites  []event.ListedWrite `json:"listed_writes,omitempty" doc:"The first 1,000 writes that a dry run, with the runs below it, would have made. Set when it ends."`
	SessionID     string              `json:"session_id"`
	ParentID      *string             `json:"parent_id"`
	Erased        bool                `json:"erased,omitempty" doc:"The conversation has been cleared or has expired, and the run's text with it."`
	CreatedAt     time.Time           `json:"created_at"`
	StartedAt     *time.Time          `json:"started_at"`
	EndedAt       *time.Time          `json:"ended_at"`
	DurationMS    *int64              `json:"duration_ms" doc:"From start to end, waits included."`

	// Ref is the agent or workflow: see [event.WorkflowRef].
	Ref string `json:"-"`
	// Ending is empty until the run ends, and once it is erased.
	Ending event.RunEnded `json:"-"`

	spend   event.Spend
	lastSeq int64
	inLine  bool
	// tookTurn is set for a run that is part of a conversation.
	tookTurn bool
	revision int64
}

// Usage is what a run and its children used, failed calls included.
type Usage struct {
	InputTokens  int64    `json:"input_tokens"`
	OutputTokens int64    `json:"output_tokens"`
	CostUSD      *float64 `json:"cost_usd" doc:"Null where a price is unknown."`
}

// Spend returns the run's usage exactly.
func (r *Run) Spend() event.Spend { return r.spend }

// Revision is that of the definitions which the run pinned.
func (r *Run) Revision() int64 { return r.revision }

// Shortfall words the end of a run that did not succeed.
func (r *Run) Shortfall() string {
	if r.Error == nil {
		return fmt.Sprintf("The run's status is %s.", r.Status)
	}
	return fmt.Sprintf("The run's status is %s: %s", r.Status, *r.Error)
}

// LastSeq returns the number of the run's latest event.
func (r *Run) LastSeq() int64 { return r.lastSeq }

// totals are the columns of a run that sum up its events.
type totals struct {
	LastSeq      int64  `db:"last_seq"`
	Model        string `db:"model"`
	Turns        int64  `db:"turns"`
	ToolCalls    int64  `db:"tool_calls"`
	InputTokens  int64  `db:"input_tokens"`
	OutputTokens int64  `db:"output_tokens"`
	Cost         int64  `db:"cost"`
	Unpriced     bool   `db:"unpriced"`
}

const totalsColumns = `r.last_seq, r.model, r.turns, r.tool_calls, r.input_tokens, r.output_tokens, r.cost, r.unpriced`

func (t *totals) count(data event.Data) {
	t.LastSeq++
	var spend event.Spend
	switch data := data.(type) {
	case *event.ModelCall:
		t.Turns++
		t.Model, spend = data.Model, data.Spend
	case *event.ModelFailed:
		spend = data.Spend
	case *event.StepFinished:
		spend = data.Spend
	case *event.StepRetrying:
		spend = data.Spend
	case *event.ToolFinished:
		if !data.Skipped {
			t.ToolCalls++
		}
		spend = data.Spend
	}
	t.InputTokens += spend.InputTokens
	t.OutputTokens += spend.OutputTokens
	t.Cost += spend.Cost
	t.Unpriced = t.Unpriced || spend.Unpriced
}

type runRow struct {
	totals
	ID           string       `db:"id"`
	SessionID    string       `db:"session_id"`
	WrappedKey   []byte       `db:"wrapped_key"`
	ParentID     *string      `db:"parent_id"`
	InLine       bool         `db:"in_line"`
	Named        bool         `db:"named"`
	UserName     string       `db:"user_name"`
	Agent        string       `db:"agent"`
	AgentVersion int64        `db:"agent_version"`
	Revision     int64        `db:"revision"`
	Trigger      string       `db:"trigger_kind"`
	RunAs        string       `db:"run_as"`
	Status       event.Status `db:"status"`
	StoppedBy    *event.Stop  `db:"stopped_by"`
	CreatedAt    int64        `db:"created_at"`
	StartedAt    *int64       `db:"started_at"`
	EndedAt      *int64       `db:"ended_at"`
	First        []byte       `db:"first_event"`
	Last         []byte       `db:"last_event"`
}

const firstEvent = `(SELECT sealed FROM events WHERE run_id = r.id AND seq = 1) AS first_event`

const runColumns = `r.id, r.session_id, ` + readableKey + `, r.parent_id, r.place_in_line IS NOT NULL AS in_line,
	r.keep_ms IS NOT NULL AS named, r.agent, r.agent_version, r.revision, r.trigger_kind, r.run_as, r.status, r.stopped_by,
	r.created_at, r.started_at, r.ended_at, ` + totalsColumns

// What a run was asked and what it answered are stored once, in its first and
// last events.
const selectRuns = `
	SELECT ` + runColumns + `, ` + firstEvent + `,
		(SELECT sealed FROM events WHERE run_id = r.id AND seq = r.last_seq AND r.ended_at IS NOT NULL) AS last_event
	FROM runs r JOIN sessions s ON s.id = r.session_id`

// Get returns one run.
func (e *Engine) Get(ctx context.Context, id string) (*Run, error) {
	var row runRow
	if err := e.db.Get(ctx, &row, selectRuns+` WHERE r.id = $1`, id); err != nil {
		return nil, orMissing(ctx, e.db, err, id)
	}
	return e.present(&row)
}

// GetFor is like Get, but finds only the user's own runs, or any for an administrator.
func (e *Engine) GetFor(ctx context.Context, user *principal.User, id string) (*Run, error) {
	r, err := e.Get(ctx, id)
	if err == nil && r.UserID != user.ID && !user.IsAdmin() {
		return nil, missing(ctx, e.db, id)
	}
	return r, err
}

func notFound(what, id string) error { return fmt.Errorf("%s %q %w", what, id, ErrNotFound) }

func (e *Engine) present(row *runRow) (*Run, error) {
	r := &Run{
		ID: row.ID, Ref: row.Agent, AgentVersion: row.AgentVersion, Status: row.Status, StoppedBy: row.StoppedBy,
		Model: row.Model, Turns: row.Turns, ToolCalls: row.ToolCalls,
		Usage:   Usage{InputTokens: row.InputTokens, OutputTokens: row.OutputTokens},
		Trigger: row.Trigger, UserID: row.RunAs, SessionID: row.SessionID, ParentID: row.ParentID,
		CreatedAt: *db.Time(&row.CreatedAt), StartedAt: db.Time(row.StartedAt), EndedAt: db.Time(row.EndedAt),
		spend:   event.Spend{InputTokens: row.InputTokens, OutputTokens: row.OutputTokens, Cost: row.Cost, Unpriced: row.Unpriced},
		lastSeq: row.LastSeq, inLine: row.InLine, tookTurn: row.Named, revision: row.Revision,
	}
	r.Workflow, r.Agent = event.SplitRef(row.Agent)
	if !row.Unpriced {
		r.Usage.CostUSD = new(float64(row.Cost) / 1e9)
	}
	if row.StartedAt != nil && row.EndedAt != nil {
		r.DurationMS = new(*row.EndedAt - *row.StartedAt)
	}

	in, err := e.sessions.Unwrap(row.SessionID, row.WrappedKey)
	if errors.Is(err, session.ErrErased) {
		r.Erased = true
		return r, nil
	}
	if err != nil || row.First == nil {
		return r, err
	}
	asked, censor, err := openTask(in, r.ID, row.First)
	if err != nil {
		return nil, err
	}
	if rehearsal := asked.Policy.Rehearsal; rehearsal != nil {
		r.DryRun, r.ForkOf = rehearsal.Mode == event.Dry, rehearsal.ForkOf
	}
	censor.apply(asked)
	r.Message, r.Input, r.Identity = asked.Message, asked.Input, asked.Identity
	if r.RetryOf = asked.RetryOf; asked.Source != nil {
		r.TriggerName = asked.Source.Name
	}
	if row.Last != nil {
		var end event.RunEnded
		if err := unseal(in, row.Last, eventLabel(r.ID, row.LastSeq), &end); err != nil {
			return nil, err
		}
		censor.apply(&end)
		r.Ending, r.Output, r.OutputJSON, r.Citations = end, end.Output, end.OutputJSON, end.Citations
		r.PartialOutput, r.Error, r.ListedWrites = unlessEmpty(end.PartialOutput), unlessEmpty(end.Error), end.ListedWrites
	}
	return r, nil
}

func unlessEmpty(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}
