package run

import (
	"bytes"
	"context"
	"errors"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/session"
)

// ErrKeyReused means that a deduplication key came with a different request.
var ErrKeyReused = errors.New("this idempotency key was already used with a different request; send a new key")

var errDuplicate = errors.New("a run with this deduplication key exists")

// Request asks for a run. Every trigger makes one.
type Request struct {
	Agent        string
	AgentVersion int64
	// Revision pins every definition that the run uses.
	Revision int64
	Model    string
	Trigger  string
	RunAs    string
	Task     event.RunQueued
	// Blobs are stored in the session, by id.
	Blobs map[string][]byte
	// Session names the conversation, whose runs take turns in order of arrival.
	Session session.Name
	// DedupeKey makes all requests that carry it one run. Fingerprint must then
	// be the same for all of them.
	DedupeKey, Fingerprint []byte
	// Also, which may be nil, commits with a run that is not a repeat.
	Also func(tx *db.Tx, runID string) error
}

// Start queues a run and returns its id once it cannot be lost.
func (e *Engine) Start(ctx context.Context, req *Request) (string, error) {
	id := db.NewID()
	req.Task.Policy.Trace = event.TraceOf(ctx)
	err := e.db.Write(ctx, func(tx *db.Tx) error {
		in, err := e.sessions.Open(ctx, tx, req.Session)
		if err != nil {
			return err
		}
		var place *int64
		if req.Session.Hash != nil {
			if place, err = joinLine(ctx, tx, in.ID, id); err != nil {
				return err
			}
		}
		if err := e.insert(ctx, tx, id, in, place, req); err != nil || req.Also == nil {
			return err
		}
		return req.Also(tx, id)
	})
	if !errors.Is(err, errDuplicate) {
		return id, err
	}
	return e.Earlier(ctx, req.DedupeKey, req.Fingerprint)
}

// Earlier returns the id of the run that was started under a deduplication key,
// or [ErrNotFound]. The run may have been pruned, which only this knows of, so it precedes Start.
func (e *Engine) Earlier(ctx context.Context, key, fingerprint []byte) (string, error) {
	var first struct {
		ID          string `db:"id"`
		Fingerprint []byte `db:"request_hash"`
	}
	const query = `SELECT id, request_hash FROM runs WHERE dedupe_key = $1 UNION ALL SELECT run_id, request_hash FROM pruned_keys WHERE dedupe_key = $1`
	if err := e.db.Get(ctx, &first, query, key); db.NotFound(err) {
		return "", ErrNotFound
	} else if err != nil {
		return "", err
	}
	if !bytes.Equal(first.Fingerprint, fingerprint) {
		return "", ErrKeyReused
	}
	return first.ID, nil
}

// insert stores a new run. One with a place in line gets no job yet.
func (e *Engine) insert(ctx context.Context, tx *db.Tx, id string, in session.Session, place *int64, req *Request) error {
	var parent, outerSession *string
	if n := len(req.Task.Ancestors); n > 0 {
		parent = &req.Task.Ancestors[n-1].RunID
		if outer := req.Task.Ancestors[0].SessionID; outer != in.ID {
			outerSession = &outer
		}
	}
	var keep *int64
	if req.Session.Hash != nil {
		keep = new(req.Session.Keep.Milliseconds())
	}
	inserted, err := tx.Changed(`
		INSERT INTO runs (id, session_id, place_in_line, parent_id, agent, agent_version, revision, trigger_kind, run_as,
			dedupe_key, request_hash, model, created_at, parked, keep_ms, outer_session, background, status, epoch, last_seq)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, 'queued', 1, 1)
		ON CONFLICT DO NOTHING`,
		id, in.ID, place, parent, req.Agent, req.AgentVersion, req.Revision, req.Trigger, req.RunAs,
		req.DedupeKey, req.Fingerprint, req.Model, db.TimeOf(id), place != nil, keep, outerSession, req.Task.Policy.Background)
	if err != nil {
		return err
	}
	if !inserted {
		return errDuplicate
	}
	for blobID, content := range req.Blobs {
		if err := in.PutBlob(id, blobID, content)(tx); err != nil {
			return err
		}
	}
	first, err := sealEvent(in, id, 1, "", &req.Task)
	if err != nil {
		return err
	}
	busy := e.backlog.add(req)
	if err := first.insert(tx, id); err != nil || place != nil {
		return err
	}
	policy := &req.Task.Policy
	return e.insertJob(ctx, tx, job{Run: id, Epoch: 1}, jobOptions(policy.Background, policy.ForChat || req.Trigger == event.ChatTrigger, busy))
}
