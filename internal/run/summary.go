package run

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"errand/internal/event"
	"errand/internal/tool"
)

const previewLength = 140

// HistoryEntry is a run as a list shows it. Its size does not depend on what was said.
type HistoryEntry struct {
	ID          string       `json:"id"`
	Agent       string       `json:"agent,omitempty"`
	Workflow    string       `json:"workflow,omitempty"`
	UserID      string       `json:"user_id"`
	UserName    string       `json:"user_name"`
	Status      event.Status `json:"status" enum:"queued,running,waiting,succeeded,partial_success,limited,failed,cancelled"`
	StoppedBy   *event.Stop  `json:"stopped_by" nullable:"true"`
	Preview     string       `json:"preview" doc:"How the message, or else the input, begins, or a mail's subject and sender. Empty if the task is over 256 KB."`
	Erased      bool         `json:"erased,omitempty"`
	Turns       int64        `json:"turns"`
	ToolCalls   int64        `json:"tool_calls"`
	Usage       Usage        `json:"usage"`
	Trigger     string       `json:"trigger"`
	TriggerName string       `json:"trigger_name,omitempty"`
	SessionID   string       `json:"session_id"`
	ParentID    *string      `json:"parent_id"`
	CreatedAt   time.Time    `json:"created_at"`
	EndedAt     *time.Time   `json:"ended_at"`
	DurationMS  *int64       `json:"duration_ms"`
}

// A task is sealed whole, so a large one is left unread.
const selectSummaries = `
	SELECT ` + runColumns + `, coalesce((SELECT name FROM users WHERE id = r.run_as), '') AS user_name,
		(SELECT CASE WHEN length(sealed) <= 262144 THEN sealed END FROM events WHERE run_id = r.id AND seq = 1) AS first_event
	FROM runs r JOIN sessions s ON s.id = r.session_id`

// Summaries is like [Engine.List], in the light form.
func (e *Engine) Summaries(ctx context.Context, f Filter, limit int) ([]HistoryEntry, error) {
	return list(ctx, e, selectSummaries, f, limit, e.summarize)
}

func (e *Engine) summarize(row *runRow) (HistoryEntry, error) {
	r, err := e.present(row)
	if err != nil {
		return HistoryEntry{}, err
	}
	return HistoryEntry{
		ID: r.ID, Agent: r.Agent, Workflow: r.Workflow, UserID: r.UserID, UserName: row.UserName, Status: r.Status, StoppedBy: r.StoppedBy,
		Preview: tool.FirstChars(previewOf(r), previewLength), Erased: r.Erased, Turns: r.Turns, ToolCalls: r.ToolCalls, Usage: r.Usage,
		Trigger: r.Trigger, TriggerName: r.TriggerName, SessionID: r.SessionID, ParentID: r.ParentID,
		CreatedAt: r.CreatedAt, EndedAt: r.EndedAt, DurationMS: r.DurationMS,
	}, nil
}

// previewOf gives what tells a run from its neighbours. The message of a
// mail's run is its trigger's instruction, which is the same for every mail.
func previewOf(r *Run) string {
	var mail struct{ Subject, From string }
	if r.Trigger == "email" && json.Unmarshal(r.Input, &mail) == nil && mail.From != "" {
		return cmp.Or(mail.Subject, "No subject") + " · " + mail.From
	}
	return cmp.Or(strings.TrimSpace(r.Message), strings.TrimSpace(string(r.Input)))
}
