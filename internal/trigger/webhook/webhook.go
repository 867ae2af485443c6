// Package webhook starts runs for requests from outside.
package webhook

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/keyring"
	"errand/internal/limit"
	"errand/internal/secret"
	"errand/internal/trigger"
)

const (
	// Kind is the webhooks' [trigger.Trigger.Kind].
	Kind = "webhook"
	// Path is followed by a token in each webhook's URL.
	Path = "/hooks/"
)

// Config is what a Receiver needs.
type Config struct {
	Triggers *trigger.Registry
	Key      *keyring.Key
	Vault    *secret.Vault
	Limits   *limit.Keeper
	Now      func() time.Time
}

// Receiver keeps the webhooks' tokens and takes their requests. It is safe for concurrent use.
type Receiver struct {
	Config
	// refusals holds a *trigger.Refusals for the id of each webhook that has been called.
	refusals sync.Map
}

// New returns a receiver for the registry's webhooks.
func New(c Config) *Receiver {
	r := &Receiver{Config: c}
	c.Triggers.On(Kind, r.saved)
	return r
}

func (r *Receiver) saved(_ context.Context, tx *db.Tx, old, now *trigger.Trigger) error {
	if now == nil {
		tx.AfterCommit(func() { r.refusals.Delete(old.ID) })
		return tx.Exec(`DELETE FROM webhooks WHERE trigger_id = $1`, old.ID)
	}
	hash, encrypted := r.newToken(now.ID)
	return tx.Exec(`INSERT INTO webhooks (trigger_id, token_hash, encrypted) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, now.ID, hash, encrypted)
}

func (r *Receiver) newToken(id string) (hash, encrypted []byte) {
	token := rand.Text()
	return hashOf(token), r.Key.Seal([]byte(token), label(id))
}

func hashOf(token string) []byte { return db.Hash("webhook", token) }

func label(id string) string { return "webhook/" + id }

// Rotate gives a webhook a new token. The old one stops working, on every node, as tx commits.
func (r *Receiver) Rotate(tx *db.Tx, t *trigger.Trigger) error {
	if t.Kind != Kind {
		return fault.Conflict("only a webhook has a URL to rotate, and %q is a trigger of kind %s", t.Name, t.Kind)
	}
	hash, encrypted := r.newToken(t.ID)
	return tx.Exec(`UPDATE webhooks SET token_hash = $2, encrypted = $3 WHERE trigger_id = $1`, t.ID, hash, encrypted)
}

// Token returns a webhook's, or "" if it was lost with the secret key.
func (r *Receiver) Token(ctx context.Context, t *trigger.Trigger) (string, error) {
	var encrypted []byte
	err := r.Triggers.DB.Get(ctx, &encrypted, `SELECT encrypted FROM webhooks WHERE trigger_id = $1 AND encrypted IS NOT NULL`, t.ID)
	if db.NotFound(err) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	token, err := r.Key.Open(encrypted, label(t.ID))
	return string(token), err
}

// find returns nil if no webhook has the token.
func (r *Receiver) find(ctx context.Context, token string) (*trigger.Trigger, error) {
	var id string
	if err := r.Triggers.DB.Get(ctx, &id, `SELECT trigger_id FROM webhooks WHERE token_hash = $1`, hashOf(token)); db.NotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	set, err := r.Triggers.Current(ctx)
	if err != nil {
		return nil, err
	}
	return set.ByID[id], nil
}

// Rekey encrypts every token under a new key. With no old key the URLs go on working
// for those who have them, but can no longer be shown.
func Rekey(ctx context.Context, tx *db.Tx, from, to *keyring.Key) error {
	if from == nil {
		return tx.Exec(`UPDATE webhooks SET encrypted = NULL`)
	}
	return keyring.Reseal(ctx, tx, from, to, "webhooks", "trigger_id", label)
}
