package run

import (
	"context"
	"strconv"
	"strings"

	"errand/internal/event"
)

// Transcript is a run and what was said and done in it, as people may be shown it.
type Transcript struct {
	*Run
	// Task is nil, and there are no Steps, once the run has been erased.
	Task *event.RunQueued
	// Steps are its model and tool calls.
	Steps []event.Event
}

// Transcripts reads some runs in two queries, and returns them by id.
func (e *Engine) Transcripts(ctx context.Context, ids []string) (map[string]*Transcript, error) {
	found := make(map[string]*Transcript, len(ids))
	if len(ids) == 0 {
		return found, nil
	}
	list, args := among(ids)
	var runs []runRow
	if err := e.db.Select(ctx, &runs, selectRuns+` WHERE r.id IN `+list, args...); err != nil {
		return nil, err
	}
	readers := make(map[string]*reader, len(runs))
	for i, row := range runs {
		r, err := e.present(&runs[i])
		if err != nil {
			return nil, err
		}
		if found[r.ID] = (&Transcript{Run: r}); r.Erased {
			continue
		}
		if readers[r.ID], err = e.readerOf(r.ID, &row); err != nil {
			return nil, err
		}
		found[r.ID].Task = readers[r.ID].task
		readers[r.ID].censor.apply(found[r.ID].Task)
	}

	var steps []struct {
		RunID string `db:"run_id"`
		storedEvent
	}
	err := e.db.Select(ctx, &steps, `
		SELECT run_id, seq, format, type, step, at, sealed FROM events
		WHERE run_id IN `+list+` AND type IN ('model_call', 'model_failed', 'tool_started', 'tool_finished') AND sealed IS NOT NULL
		ORDER BY run_id, seq`, args...)
	if err != nil {
		return nil, err
	}
	for _, row := range steps {
		r, t := readers[row.RunID], found[row.RunID]
		if r == nil || row.Seq > t.lastSeq {
			continue
		}
		data, err := row.open(r.session, row.RunID)
		if err != nil {
			return nil, err
		}
		r.censor.apply(data)
		t.Steps = append(t.Steps, event.New(row.RunID, row.Step, data))
	}
	return found, nil
}

// among returns a list of placeholders in brackets, and its arguments.
func among(ids []string) (list string, args []any) {
	params, args := make([]string, len(ids)), make([]any, len(ids))
	for i, id := range ids {
		params[i], args[i] = "$"+strconv.Itoa(i+1), id
	}
	return "(" + strings.Join(params, ", ") + ")", args
}
