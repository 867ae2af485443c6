package webhook

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"errand/internal/agent"
	"errand/internal/db"
	"errand/internal/expr"
	"errand/internal/fault"
	"errand/internal/intake"
	"errand/internal/run"
	"errand/internal/spec"
	"errand/internal/trigger"
)

// Refusal is a request that started no run, through no fault of the server's.
type Refusal struct {
	Status int
	// Detail is for the caller, so it tells nothing of the definition or its runs.
	Detail     string
	RetryAfter time.Duration
	// cause is for the trigger's health, if such refusals go on.
	cause string
}

func (r *Refusal) Error() string { return r.Detail }

// errProbe is for a request that says nothing of a webhook's health, either way.
var errProbe = errors.New("the request only tests the connection")

// Receive takes a request to a token's URL, and returns once its run cannot be lost or,
// for a webhook that waits, has answered. An error is a [*Refusal], or else may pass.
func (r *Receiver) Receive(req *http.Request, token string) (*Reply, error) {
	ctx := req.Context()
	t, err := r.find(ctx, token)
	if err != nil {
		return nil, err
	}
	if t == nil {
		return nil, &Refusal{Status: http.StatusNotFound, Detail: "There is no webhook at this URL. It may have been rotated."}
	}
	refusals := r.refusalsOf(t)
	reply, err := r.receive(req, token, t)
	refusal, refused := errors.AsType[*Refusal](err)
	switch {
	case errors.Is(err, errProbe):
		return text(http.StatusOK, ""), nil
	case refused && refusal.cause != "" && t.Active() && refusals.Count(r.Now()):
		r.report(ctx, t, "It keeps refusing requests: "+refusal.cause+".")
	case err == nil && refusals.End():
		r.report(ctx, t, "")
	}
	return reply, err
}

func (r *Receiver) report(ctx context.Context, t *trigger.Trigger, problem string) {
	if err := r.Triggers.Report(ctx, t, problem); err != nil {
		r.Triggers.Log.Error("could not record a webhook's health", "webhook", t.Name, "of", t.Target, "error", err)
	}
}

func (r *Receiver) receive(req *http.Request, token string, t *trigger.Trigger) (*Reply, error) {
	ctx, def := req.Context(), t.Def.Webhook
	raw, err := ReadBody(req, def.MaxMB)
	if err != nil {
		return nil, err
	}
	var from service
	if def.Verify != nil {
		if from = services[def.Verify.Service]; from.probe != nil && from.probe(raw) {
			return nil, errProbe
		}
		if err := r.verify(ctx, def.Verify, req.Header, raw); err != nil {
			return nil, err
		}
	}
	// Only now is the rate looked at, so that strangers cannot use it up.
	if err := tooFast(r.Limits.Wait(rateOf(t), r.Now())); err != nil {
		return nil, err
	}
	d, err := decode(req, raw, token)
	if err != nil {
		return nil, err
	}
	if from.greet != nil {
		if reply := from.greet(d); reply != nil {
			return reply, nil
		}
	}

	ev := trigger.Event{Input: d.Body, Attachments: d.files, Confined: def.Grants.Confinement(), Channel: Kind + "/" + t.ID, Awaited: def.Wait}
	if ev.Whole, err = json.Marshal(d); err != nil {
		return nil, err
	}
	// An event that the filter drops need have no id, so the lack of one counts only later.
	unidentified := r.identify(ctx, t, &ev, from, req.Header)
	ev.Also = func(tx *db.Tx, _ string) error {
		if unidentified != nil {
			return unidentified
		}
		wait, err := r.Limits.Take(ctx, tx, rateOf(t), r.Now())
		return cmp.Or(err, tooFast(wait))
	}
	switch id, err := r.Triggers.Fire(ctx, t, ev); {
	case errors.Is(err, trigger.ErrFiltered):
		return from.acknowledge(http.StatusOK, "ignored"), nil
	case err != nil:
		return nil, refusalOf(err)
	case def.Wait:
		intake.Release(ctx)
		return r.await(ctx, t, from, id), nil
	}
	return from.acknowledge(http.StatusAccepted, "accepted"), nil
}

// ReadBody returns the body of a request from outside, which may have up to mebibytes.
// An error is a [*Refusal], or else may pass.
func ReadBody(req *http.Request, mebibytes float64) ([]byte, error) {
	body, err := intake.Read(req, int64(mebibytes*(1<<20)))
	switch {
	case errors.Is(err, fault.ErrInvalid):
		return nil, &Refusal{Status: http.StatusBadRequest, Detail: "The body did not arrive whole."}
	case errors.Is(err, fault.ErrTooLarge):
		return nil, &Refusal{
			Status: http.StatusRequestEntityTooLarge, Detail: fmt.Sprintf("The body is larger than %g MiB.", mebibytes),
			cause: "they are larger than its max_mb",
		}
	}
	return body, err
}

// identify gives an event the id that its repeats share, if it has one.
func (r *Receiver) identify(ctx context.Context, t *trigger.Trigger, ev *trigger.Event, from service, header http.Header) error {
	if source := t.Def.Webhook.DeliveryID; source != "" {
		scope, err := r.Triggers.Agents.Scope(ctx, t.Target)
		if err != nil {
			return err
		}
		scope.Vars["input"], scope.Vars["event"] = ev.Input, ev.Whole
		template, err := expr.Compile(source, spec.TriggerVariables...)
		if err == nil {
			ev.ID, err = template.Render(scope)
		}
		if err != nil {
			// The expression's own error may quote the event.
			return fmt.Errorf("%w: the request lacks what the webhook's delivery_id reads", agent.ErrBadTask)
		}
	}
	if ev.ID == "" && from.id != nil {
		ev.ID = from.id(header, ev.Input)
	}
	ev.ID = cmp.Or(ev.ID, header.Get("X-GitHub-Delivery"), standardHeader(header, "id"))
	if key := header.Get("Idempotency-Key"); ev.ID == "" && key != "" {
		// Callers choose these keys, so one who guesses another's must not get their answer.
		parts := []string{key, string(ev.Input)}
		for _, file := range ev.Attachments {
			parts = append(parts, string(file.Data))
		}
		ev.ID, ev.Fingerprint = "key/"+key, db.Hash(parts...)
	}
	return nil
}

func refusalOf(err error) error {
	switch {
	case errors.Is(err, trigger.ErrPaused):
		return &Refusal{Status: http.StatusConflict, Detail: "This webhook is switched off."}
	case errors.Is(err, run.ErrKeyReused):
		return &Refusal{Status: http.StatusUnprocessableEntity, Detail: "This Idempotency-Key was used with another body. Send a new key."}
	case errors.Is(err, agent.ErrTooLarge):
		return &Refusal{Status: http.StatusRequestEntityTooLarge, Detail: "The body holds too much text. Send large texts as files in a form."}
	case errors.Is(err, trigger.ErrUnfit):
		return &Refusal{Status: http.StatusUnprocessableEntity, Detail: "This request cannot be run. The webhook's owner can see why."}
	}
	return err
}
