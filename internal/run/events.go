package run

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	jsonv1 "github.com/go-json-experiment/json/v1"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/redact"
	"errand/internal/session"
)

// storedEvent is a row of the journal.
type storedEvent struct {
	Seq    int64  `db:"seq"`
	Format int64  `db:"format"`
	Type   string `db:"type"`
	Step   string `db:"step"`
	At     int64  `db:"at"`
	Sealed []byte `db:"sealed"`
}

func eventLabel(runID string, seq int64) string { return runID + "/" + strconv.FormatInt(seq, 10) }

func seal(in session.Session, label string, value any) ([]byte, error) {
	plain, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return in.Seal(pack(plain), label), nil
}

func unseal(in session.Session, sealed []byte, label string, dest any) error {
	plain, err := in.Open(sealed, label)
	if err == nil {
		plain, err = unpack(plain)
	}
	if err == nil {
		err = jsonv1.Unmarshal(plain, dest) // It means the same as encoding/json's, which scans everything twice.
	}
	if err != nil {
		return fmt.Errorf("read %s: %w", label, err)
	}
	return nil
}

func sealEvent(in session.Session, runID string, seq int64, step string, data event.Data) (storedEvent, error) {
	sealed, err := seal(in, eventLabel(runID, seq), data)
	return storedEvent{Seq: seq, Format: event.Format, Type: data.Type(), Step: step, At: time.Now().UnixMilli(), Sealed: sealed}, err
}

func (s *storedEvent) insert(tx *db.Tx, runID string) error {
	return tx.Exec(`INSERT INTO events (run_id, seq, format, type, step, at, sealed) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		runID, s.Seq, s.Format, s.Type, s.Step, s.At, s.Sealed)
}

func (s *storedEvent) open(in session.Session, runID string) (event.Data, error) {
	if s.Format > event.Format {
		return nil, fmt.Errorf("run %s has events in format %d, from a later Errand; upgrade this one", runID, s.Format)
	}
	data, err := event.Empty(s.Type)
	if err != nil {
		return nil, err
	}
	return data, unseal(in, s.Sealed, eventLabel(runID, s.Seq), data)
}

const selectEvents = `SELECT seq, format, type, step, at, sealed FROM events WHERE run_id = $1 AND seq > $2 AND seq <= $3`

// readEvents returns up to limit events that follow after. Without a key, they
// have no data.
func (e *Engine) readEvents(ctx context.Context, in session.Session, runID string, after, limit int64) ([]event.Event, error) {
	var rows []storedEvent
	err := e.db.Select(ctx, &rows, selectEvents+` ORDER BY seq`, runID, after, after+limit)
	if err != nil {
		return nil, err
	}
	events := make([]event.Event, len(rows))
	for i, row := range rows {
		events[i] = event.Event{RunID: runID, Seq: row.Seq, Type: row.Type, Step: row.Step, At: *db.Time(&row.At)}
		if in.Key == nil {
			continue
		}
		if events[i].Data, err = row.open(in, runID); err != nil {
			return nil, err
		}
	}
	return events, nil
}

// reader reads one run's events for people and programs outside.
type reader struct {
	engine  *Engine
	runID   string
	session session.Session
	censor  censor
	task    *event.RunQueued
	ended   bool
}

func (e *Engine) reader(ctx context.Context, runID string) (*reader, error) {
	var row runRow
	err := e.db.Get(ctx, &row, `
		SELECT r.session_id, r.ended_at, `+readableKey+`, `+firstEvent+`
		FROM runs r JOIN sessions s ON s.id = r.session_id WHERE r.id = $1`, runID)
	if err != nil {
		return nil, orMissing(ctx, e.db, err, runID)
	}
	return e.readerOf(runID, &row)
}

func (e *Engine) readerOf(runID string, row *runRow) (_ *reader, err error) {
	r := &reader{engine: e, runID: runID, ended: row.EndedAt != nil}
	if r.session, err = e.sessions.Unwrap(row.SessionID, row.WrappedKey); errors.Is(err, session.ErrErased) {
		return r, nil
	}
	if err == nil {
		r.task, r.censor, err = openTask(r.session, runID, row.First)
	}
	return r, err
}

// readable is like reader, but fails for a run whose content has been erased.
func (e *Engine) readable(ctx context.Context, runID string) (*reader, error) {
	r, err := e.reader(ctx, runID)
	if err == nil && r.task == nil {
		return nil, session.ErrErased
	}
	return r, err
}

// Task returns what a run was asked as it is stored, policy included, and the session
// that holds its attachments. It is not for showing.
func (e *Engine) Task(ctx context.Context, runID string) (*event.RunQueued, session.Session, error) {
	r, err := e.readable(ctx, runID)
	if err != nil {
		return nil, session.Session{}, err
	}
	return r.task, r.session, nil
}

// Redactor returns what removes a run's never_send, which for a child includes
// its ancestors'. It may be nil.
func (e *Engine) Redactor(ctx context.Context, runID string) (*redact.Redactor, error) {
	r, err := e.reader(ctx, runID)
	if err != nil {
		return nil, err
	}
	return r.censor.Redactor, nil
}

func (r *reader) read(ctx context.Context, after, limit int64) ([]event.Event, error) {
	events, err := r.engine.readEvents(ctx, r.session, r.runID, after, limit)
	if n := len(events); err == nil && r.ended && int64(n) < limit && (n == 0 || !events[n-1].Ends()) {
		err = r.engine.stillStored(ctx, r.runID)
	}
	for _, ev := range events {
		r.censor.apply(ev.Data)
	}
	return events, err
}

// Events returns up to limit of a run's events that follow the one numbered
// after.
func (e *Engine) Events(ctx context.Context, runID string, after int64, limit int) ([]event.Event, error) {
	r, err := e.reader(ctx, runID)
	if err != nil {
		return nil, err
	}
	return r.read(ctx, after, int64(limit))
}
