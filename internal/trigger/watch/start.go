package watch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"errand/internal/change"
	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/session"
	"errand/internal/trigger"
)

var (
	// errHeld means that a trigger's changes are to wait for the next sweep.
	errHeld = errors.New("the trigger cannot start runs now")
	// errTaken means that another node has dealt with a change, or that its trigger has been switched off.
	errTaken = errors.New("the change is no longer noted")
)

// consider starts a change's run, if it is to have one. After an error it is to be tried again.
func (w *Watcher) consider(ctx context.Context, n noted) (runID string, err error) {
	set, err := w.triggers.Current(ctx)
	if err != nil {
		return "", err
	}
	t := set.ByID[n.TriggerID]
	if t == nil || !t.Active() {
		// It may be so new that the set lacks it, so only its rule says that it is off.
		if r, err := w.ruleOf(ctx, n.TriggerID); r == nil {
			return "", err
		}
		return "", errHeld
	}
	actor, err := w.actorOf(ctx, t)
	if err != nil {
		return "", err
	}
	if problem, err := w.triggers.Orphaned(ctx, t); err != nil {
		return "", err
	} else if problem != nil {
		return "", cmp.Or(w.triggers.Report(ctx, t, *problem), errHeld)
	}
	var ch change.Change
	if n.File != "" {
		err = json.Unmarshal([]byte(n.File), &ch)
	} else {
		ch, err = w.changes.Get(ctx, n.ChangeID)
	}
	if err != nil {
		return "", err
	}
	judge := w.judgeDocument
	if t.Def.Record != nil {
		judge = w.judgeRecord
	}
	v, err := judge(ctx, t, actor, ch)
	if err != nil {
		return "", err
	}
	if settings, _ := watched(t); v.input != nil && (settings.Actions == nil || slices.Contains(settings.Actions, string(ch.Action))) {
		if runID, err = w.fire(ctx, t, n, v); err != nil {
			return "", err
		}
	}
	if v.problem != nil {
		err = w.triggers.Report(ctx, t, *v.problem)
	}
	return runID, err
}

func (w *Watcher) fire(ctx context.Context, t *trigger.Trigger, n noted, v verdict) (string, error) {
	input, err := json.Marshal(v.input)
	if err != nil {
		return "", err
	}
	ev := trigger.Event{Input: input, Message: v.message, CausedBy: v.input.By.RunID, Ailing: v.problem != nil, Also: func(tx *db.Tx, _ string) error {
		first, err := n.take(tx)
		if err == nil && !first {
			return errTaken
		}
		return err
	}}
	ev.At = time.UnixMilli(db.TimeOf(n.ChangeID))
	if ev.Confined, err = w.confinement(ctx, t, v.input); err != nil {
		return "", err
	}
	if ev.Confined != nil {
		ev.Channel = t.Kind + "/" + t.ID
	}
	runID, err := w.triggers.Fire(ctx, t, ev)
	for _, settled := range []error{errTaken, trigger.ErrPaused, trigger.ErrFiltered, trigger.ErrLoop, trigger.ErrUnfit} {
		if errors.Is(err, settled) {
			return "", nil
		}
	}
	return runID, err
}

// confinement keeps an outsider from steering a free run through what their own run stored.
func (w *Watcher) confinement(ctx context.Context, t *trigger.Trigger, in *input) (*principal.Confinement, error) {
	if in.By.RunID == "" {
		return nil, nil
	}
	cause, _, err := w.triggers.Engine.Task(ctx, in.By.RunID)
	if !errors.Is(err, session.ErrErased) && (err != nil || cause.Policy.Confined == nil) {
		return nil, err
	}
	settings, what := watched(t)
	confined := settings.Grants.Confinement()
	if scopeOf(t) == oneDocument && in.Path != "" {
		what = in.Path // It may have been followed elsewhere.
	}
	if t.Def.Record != nil {
		confined.Entities = append(slices.Clip(confined.Entities), what)
	} else {
		confined.Folders = append(slices.Clip(confined.Folders), what)
	}
	return confined, nil
}
