package run

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/session"
)

// StartChild starts a run at step. It has its parent's revision, user and rules, and
// is cancelled with it. It shares its parent's session unless req names another.
func (j *Journal) StartChild(ctx context.Context, step string, req Request) (id string, err error) {
	id = db.NewID()
	req.Revision, req.RunAs = j.Revision, j.RunAs
	// Handing work on must not be a way around a rule.
	own, handed := j.Task.Policy, &req.Task.Policy
	handed.NeverSend = slices.Concat(own.NeverSend, handed.NeverSend)
	handed.Unvetted, handed.Confined = handed.Unvetted || own.Unvetted, own.Confined
	handed.Channel, handed.Chain, handed.Background = own.Channel, own.Chain, own.Background
	handed.Trace, handed.ParentStep = own.Trace, step
	handed.ForChat = j.ForChat()
	handed.Held = j.Held()
	if own.Rehearsal != nil {
		below := *cmp.Or(handed.Rehearsal, own.Rehearsal)
		below.Place, handed.Rehearsal = event.Within(own.Rehearsal.Place, step), &below
	}
	req.Task.Ancestors = append(slices.Clone(j.Task.Ancestors), event.Ancestor{RunID: j.ID, Agent: j.Agent, SessionID: j.Session.ID})
	return id, j.Record(ctx, step, &event.ChildStarted{ChildID: id, Agent: req.Agent, At: time.Now().UTC()}, func(tx *db.Tx) error {
		req, in := req, j.Session
		var place *int64
		if req.Session.Hash != nil {
			var err error
			if in, err = j.engine.sessions.Open(ctx, tx, req.Session); err != nil {
				return err
			}
			// An ancestor that has the turn would wait for ever for a child in line behind it.
			if slices.ContainsFunc(req.Task.Ancestors, func(a event.Ancestor) bool { return a.SessionID == in.ID }) {
				req.Task.Policy.SharesTurn, req.Session = true, session.Name{}
			} else if place, err = joinLine(ctx, tx, in.ID, id); err != nil {
				return err
			}
		}
		return j.engine.insert(ctx, tx, id, in, place, &req)
	})
}

// ForChat reports whether the run answers a chat message, or works for one that does.
func (j *Journal) ForChat() bool { return j.Trigger == event.ChatTrigger || j.Task.Policy.ForChat }

// Child returns a child run once it has ended. Until then the error is [ErrWaiting].
func (j *Journal) Child(ctx context.Context, id string) (*Run, error) {
	var status event.Status
	if err := j.engine.db.Get(ctx, &status, `SELECT status FROM runs WHERE id = $1`, id); err != nil {
		return nil, err
	}
	switch {
	case status.Ended():
		return j.engine.Get(ctx, id)
	case errors.Is(j.Interrupted(), ErrCancelled):
		// The parent still waits, so that it counts all that the child used.
		if err := j.CancelChild(ctx, id); err != nil {
			return nil, err
		}
	case status == event.Waiting:
		j.needsPerson.Store(true)
		return nil, ErrWaiting
	}
	return nil, childAtWork{id}
}

// CancelChild asks a child run to stop.
func (j *Journal) CancelChild(ctx context.Context, id string) error {
	if err := j.confirm(ctx); err != nil {
		return err
	}
	return j.engine.Cancel(ctx, id)
}

// signalParent returns the effect that tells a parent to look at this run again.
func (j *Journal) signalParent(ctx context.Context) Effect {
	return func(tx *db.Tx) error {
		if n := len(j.Task.Ancestors); n > 0 {
			return j.engine.signalFrom(ctx, tx, j.Task.Ancestors[n-1].RunID, j.ID)
		}
		return nil
	}
}

// signalFamily signals a run and its ancestors, which wait whenever it does.
func (e *Engine) signalFamily(ctx context.Context, tx *db.Tx, runID string) error {
	var parent *string
	if err := tx.Get(ctx, &parent, `SELECT parent_id FROM runs WHERE id = $1`, runID); err != nil {
		return err
	}
	if parent != nil {
		if err := e.signalFamily(ctx, tx, *parent); err != nil {
			return err
		}
	}
	return e.signal(ctx, tx, runID)
}

// Family returns a run's id, followed by those of all the runs below it.
func (e *Engine) Family(ctx context.Context, runID string) (ids []string, err error) {
	err = e.db.Select(ctx, &ids, `
		WITH RECURSIVE family (id, depth) AS (
			SELECT id, 0 FROM runs WHERE id = $1
			UNION ALL SELECT r.id, f.depth + 1 FROM family f JOIN runs r ON r.parent_id = f.id)
		SELECT id FROM family ORDER BY depth, id`, runID)
	return ids, err
}
