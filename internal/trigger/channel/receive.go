package channel

import (
	"context"
	"crypto/hmac"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/trigger"
	"errand/internal/trigger/channel/service"
	"errand/internal/trigger/webhook"
)

const (
	// maxBody is above the 3 MB that WhatsApp may send.
	maxBody = 4 << 20
	// seenFor is longer than any service goes on delivering a message.
	seenFor = 8 * 24 * time.Hour
)

// Receive takes a request to a trigger's URL, and returns the body of its 200 once its
// messages cannot be lost. An error is a [*webhook.Refusal], or else may pass.
func (d *Desk) Receive(req *http.Request, id string) (string, error) {
	ctx := req.Context()
	set, err := d.Triggers.Current(ctx)
	if err != nil {
		return "", err
	}
	t := set.ByID[id]
	if t == nil || d.URL(t) == "" {
		return "", &webhook.Refusal{Status: http.StatusNotFound, Detail: "There is no channel at this URL."}
	}
	if req.Method != http.MethodPost {
		return d.greet(req, t)
	}
	body, err := webhook.ReadBody(req, maxBody>>20)
	if err != nil {
		return "", err
	}
	a, err := d.open(ctx, t)
	if err != nil {
		if errors.Is(err, service.ErrLogin) && t.Active() {
			d.report(ctx, t, unreachable, err)
		}
		return "", err
	}
	if err := a.Verify(req.Header, body, d.Now()); err != nil {
		if t.Active() && a.refusals.Count(d.Now()) {
			d.report(ctx, t, refusing, err)
		}
		return "", &webhook.Refusal{Status: http.StatusUnauthorized, Detail: "The signature is missing, wrong or too old."}
	}
	if a.refusals.End() {
		d.report(ctx, t, refusing, nil)
	}
	batch, err := a.Read(ctx, body)
	if errors.Is(err, fault.ErrInvalid) {
		return "", &webhook.Refusal{Status: http.StatusBadRequest, Detail: "The body cannot be read."}
	}
	if err == nil && batch.Stray != "" {
		err = d.passOn(ctx, set, t, body, &batch)
	}
	if err != nil {
		return "", err
	}
	return batch.Challenge, d.accept(ctx, t, batch)
}

// greet answers the GET with which Meta tries a URL.
func (d *Desk) greet(req *http.Request, t *trigger.Trigger) (string, error) {
	query := req.URL.Query()
	token, err := d.VerifyToken(req.Context(), t)
	switch {
	case err != nil:
		return "", err
	case token == "" || req.Method != http.MethodGet || query.Get("hub.mode") != "subscribe":
		return "", &webhook.Refusal{Status: http.StatusMethodNotAllowed, Detail: "This URL is for a chat app to POST to."}
	case !hmac.Equal([]byte(query.Get("hub.verify_token")), []byte(token)):
		return "", &webhook.Refusal{Status: http.StatusForbidden, Detail: "This is not the trigger's verify token."}
	}
	return query.Get("hub.challenge"), nil
}

// passOn offers a body to the same user's triggers for the other numbers of a Meta app, which has one URL for all.
func (d *Desk) passOn(ctx context.Context, set *trigger.Set, t *trigger.Trigger, body []byte, batch *service.Batch) error {
	for _, other := range set.ByKind[t.Kind] {
		def, own := other.Def.WhatsApp, t.Def.WhatsApp
		if !other.Active() || other.RunAs != t.RunAs || def.AppSecret != own.AppSecret || def.PhoneNumberID == own.PhoneNumberID {
			continue
		}
		var theirs service.Batch
		a, err := d.open(ctx, other)
		if err == nil {
			theirs, err = a.Read(ctx, body)
		}
		if theirs.Stray = ""; err == nil {
			err = d.accept(ctx, other, theirs)
		}
		if err != nil && (theirs.Arrivals != nil || def.PhoneNumberID == batch.Stray) {
			return err
		}
		if def.PhoneNumberID == batch.Stray {
			batch.Stray = ""
		}
	}
	return nil
}

// accept stores a batch. A trigger that is off takes nothing, but has it acknowledged,
// since services give up an address that keeps failing.
func (d *Desk) accept(ctx context.Context, t *trigger.Trigger, batch service.Batch) error {
	if !t.Active() || len(batch.Arrivals)+len(batch.Undelivered) == 0 && batch.Stray == "" {
		return nil
	}
	full := d.engine.Room(ctx, "")
	return d.db.Write(ctx, func(tx *db.Tx) (err error) {
		if batch.Stray != "" {
			err = d.remark(ctx, tx, t, "messages for another number are ignored",
				fmt.Sprintf("They are for the phone_number_id %s. If that is the number you meant, put it in the trigger.", batch.Stray))
		}
		for i := 0; err == nil && i < len(batch.Undelivered); i++ {
			err = d.remark(ctx, tx, t, "a message did not reach "+batch.Undelivered[i].To, "Cause: "+batch.Undelivered[i].Cause)
		}
		for i := 0; err == nil && i < len(batch.Arrivals); i++ {
			err = d.admit(ctx, tx, t, &batch.Arrivals[i], full)
		}
		return err
	})
}

// admit queues a message, unless it is a repeat or its sender may not write now. If there
// is no room for its run, full says so.
func (d *Desk) admit(ctx context.Context, tx *db.Tx, t *trigger.Trigger, a *service.Arrival, full error) error {
	def := t.Def.Channel()
	if def.Senders != nil && !slices.Contains(def.Senders, a.From) && !slices.Contains(def.Senders, "@"+strings.ToLower(a.Username)) {
		return d.remark(ctx, tx, t, "someone who is not among its senders has written",
			fmt.Sprintf("Their id is %s. To have them answered, add it to the trigger's senders.", a.From))
	}
	if first, err := claim(tx, db.Hash("message", t.ID, a.Key), db.Hash(t.ID, a.From), seenFor); err != nil || !first {
		return err
	}
	if err := tx.Lock("sender " + t.ID + " " + a.From); err != nil {
		return err
	}
	lately, err := heard(ctx, tx, t, a.From, time.Hour, def.PerHour+1)
	if err != nil {
		return err
	}
	if lately > def.PerHour {
		return d.remark(ctx, tx, t, "messages from "+a.From+" are being ignored",
			"They have passed the trigger's per_hour, as a program that answers every message would. If it is a person, raise that limit.")
	}
	if full != nil {
		return full
	}
	return d.push(ctx, tx, letter{Trigger: t.ID, Arrival: a})
}

// heard counts, up to most, the messages that a trigger has had from someone in the last period.
func heard(ctx context.Context, q db.Reader, t *trigger.Trigger, from string, period time.Duration, most int) (n int, err error) {
	err = q.Get(ctx, &n, `SELECT count(*) FROM (SELECT 1 FROM channel_once WHERE sender = $1 AND expires_at > $2 LIMIT $3) AS lately`,
		db.Hash(t.ID, from), time.Now().Add(seenFor-period).UnixMilli(), most)
	return n, err
}
