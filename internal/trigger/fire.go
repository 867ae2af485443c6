package trigger

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"errand/internal/agent"
	"errand/internal/catalog"
	"errand/internal/connection"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/expr"
	"errand/internal/principal"
	"errand/internal/session"
	"errand/internal/spec"
)

// Why an event starts no run. Any other error from [Registry.Fire] may pass, so the
// event is to be tried again.
var (
	// ErrPaused means that the trigger, or its agent or workflow, is not active.
	ErrPaused = errors.New("the trigger is not active")
	// ErrFiltered means that the trigger's filter does not hold.
	ErrFiltered = errors.New("the trigger's filter does not hold")
	// ErrLoop means that the event came of the trigger's own run.
	ErrLoop = errors.New("the event came of the trigger's own run")
	// ErrUnfit means that this event cannot become a run as things are defined. The
	// trigger has been marked as unhealthy.
	ErrUnfit = errors.New("the event cannot be run")
)

// Retrying is the problem of a trigger whose event failed for a reason that may pass.
const Retrying = "Its run cannot be started, and is being tried again. The server's log has the cause."

// maxChain is the most triggers that may set each other off in a row.
const maxChain = 10

// Event is something that a trigger saw.
type Event struct {
	// ID makes all events that carry it one run. With none, each is a run.
	ID string
	// Fingerprint must be the same for all of them, or Fire gives run.ErrKeyReused.
	Fingerprint []byte
	// At is when it came about, if a restored backup can offer it again.
	At time.Time
	// Fresh has the run join no conversation, unless the trigger names one.
	Fresh bool
	// Awaited is set if someone is waiting for the run. Any other is in the background.
	Awaited bool
	// Ailing keeps the run from making the trigger healthy.
	Ailing bool
	// Input is the run's. Whole is all that is known of the event, if that is more.
	Input, Whole json.RawMessage
	// Message and MemoryKey stand unless the trigger has its own.
	Message, MemoryKey string
	Attachments        []agent.Attachment
	// Confined is set if an outsider wrote the event. Channel then keeps the conversations
	// of those who come this way apart from all others.
	Confined *principal.Confinement
	Channel  string
	// Reply is kept with the run, as its [event.Policy.Reply].
	Reply json.RawMessage
	// Review, with Reply, has a person approve the answer before the run ends.
	Review *event.Review
	// CausedBy is the run that brought the event about, if one did.
	CausedBy string
	// Also, which may be nil, commits with the run, unless the event is a repeat.
	Also func(tx *db.Tx, runID string) error
}

// Fire returns the id of an event's run once that cannot be lost.
func (r *Registry) Fire(ctx context.Context, t *Trigger, ev Event) (string, error) {
	if !t.Active() {
		return "", ErrPaused
	}
	id, err := r.start(ctx, t, ev)
	for _, lasting := range []error{agent.ErrBadTask, agent.ErrTooLarge, catalog.ErrNotFound, connection.ErrNoModel} {
		if errors.Is(err, lasting) {
			cause := strings.TrimPrefix(err.Error(), agent.ErrBadTask.Error()+": ")
			return "", cmp.Or(r.Report(ctx, t, "An event started no run: "+cause), fmt.Errorf("%w: %w", ErrUnfit, err))
		}
	}
	if errors.Is(err, agent.ErrInactive) {
		return "", ErrPaused
	}
	return id, err
}

func (r *Registry) start(ctx context.Context, t *Trigger, ev Event) (string, error) {
	task := agent.Task{
		Agent: t.Target, Message: ev.Message, Input: ev.Input, Attachments: ev.Attachments, MemoryKey: ev.MemoryKey,
		Trigger: t.Kind, Caller: t.RunAs, Fresh: ev.Fresh, Fingerprint: ev.Fingerprint, Source: &event.Source{Name: t.Name},
		Policy: event.Policy{Confined: ev.Confined, Channel: ev.Channel, Trigger: t.ID, Reply: ev.Reply, Review: ev.Review, Background: !ev.Awaited},
	}
	if event.IsWorkflow(t.Target) {
		task.Source.Event = ev.Whole
	}
	if ev.ID != "" {
		task.DedupeKey = db.Hash("trigger", t.ID, ev.ID)
	}
	if err := r.shape(ctx, t, ev, &task); err != nil {
		return "", err
	}
	task.Policy.Held = r.Engine.BeforeRestore(ev.At)
	var err error
	if task.Policy.Chain, err = r.chain(ctx, t, ev.CausedBy, &task.Policy.Held); err != nil {
		return "", err
	}
	task.Also = func(tx *db.Tx, runID string) error {
		var ailing bool
		err := tx.Get(ctx, &ailing, `UPDATE triggers SET last_run = $2, last_run_at = $3 WHERE id = $1 RETURNING problem IS NOT NULL`,
			t.ID, runID, time.Now().UnixMilli())
		if db.NotFound(err) {
			return ErrPaused // It has just been deleted.
		}
		if err == nil && ailing && !ev.Ailing {
			err = r.report(ctx, tx, t, "")
		}
		if err == nil && ev.Also != nil {
			err = ev.Also(tx, runID)
		}
		return err
	}
	return r.Agents.Start(ctx, task)
}

// chain returns the triggers that have led to a run of t, with t last. It sets held if their run is.
func (r *Registry) chain(ctx context.Context, t *Trigger, causedBy string, held *bool) ([]string, error) {
	if causedBy == "" {
		return []string{t.ID}, nil
	}
	cause, _, err := r.Engine.Task(ctx, causedBy)
	switch {
	case errors.Is(err, session.ErrErased):
		return []string{t.ID}, nil
	case err != nil:
		return nil, err
	case slices.Contains(cause.Policy.Chain, t.ID):
		return nil, ErrLoop
	case len(cause.Policy.Chain) >= maxChain:
		return nil, fmt.Errorf("%w: %d triggers had set each other off before this one", agent.ErrBadTask, maxChain)
	}
	*held = *held || r.Engine.Held(causedBy, &cause.Policy)
	return append(cause.Policy.Chain, t.ID), nil
}

// shape applies the trigger's filter, instruction and memory key.
func (r *Registry) shape(ctx context.Context, t *Trigger, ev Event, task *agent.Task) error {
	s := t.Def.Settings()
	if s.Filter+s.Instruction+s.MemoryKey == "" {
		return nil
	}
	scope, err := r.Agents.Scope(ctx, t.Target)
	if err != nil {
		return err
	}
	if scope.Vars["input"], scope.Vars["event"] = ev.Input, ev.Whole; ev.Whole == nil {
		scope.Vars["event"] = ev.Input
	}
	if s.Filter != "" {
		condition, err := expr.CompileCondition(s.Filter, spec.TriggerVariables...)
		holds := false
		if err == nil {
			holds, err = condition.Holds(scope)
		}
		if err != nil {
			return fmt.Errorf("%w: the trigger's filter: %w", agent.ErrBadTask, err)
		}
		if !holds {
			return ErrFiltered
		}
	}
	for _, field := range []struct {
		key, source string
		into        *string
	}{{"instruction", s.Instruction, &task.Message}, {"memory_key", s.MemoryKey, &task.MemoryKey}} {
		if field.source == "" {
			continue
		}
		template, err := expr.Compile(field.source, spec.TriggerVariables...)
		if err == nil {
			*field.into, err = template.Render(scope)
		}
		if err != nil {
			return fmt.Errorf("%w: the trigger's %s: %w", agent.ErrBadTask, field.key, err)
		}
	}
	return nil
}
