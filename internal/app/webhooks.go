package app

import (
	"context"

	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/trigger"
	"errand/internal/trigger/webhook"
)

type webhookParts struct {
	Webhooks *webhook.Receiver
}

func (a *App) wireWebhooks(_ context.Context, c Config) error {
	a.Webhooks = webhook.New(webhook.Config{Triggers: a.Triggers, Key: a.key, Vault: a.vault, Limits: a.limits, Now: c.clock()})
	return nil
}

// RotateWebhook gives a webhook a new URL.
func (a *App) RotateWebhook(ctx context.Context, actor principal.Actor, id string) (*trigger.Trigger, error) {
	t, err := a.Triggers.GetFor(ctx, actor, id)
	if err != nil {
		return nil, err
	}
	return t, a.audited(ctx, actor, "webhook.rotate", t.Target+"/"+t.Name, func(tx *db.Tx) error { return a.Webhooks.Rotate(tx, t) })
}

// WebhookURL is where a saved definition's webhook is called.
type WebhookURL struct {
	TriggerID string `json:"trigger_id"`
	Of        string `json:"of" doc:"The name of its agent or workflow."`
	Name      string `json:"name"`
	URL       string `json:"url,omitempty" doc:"As in the trigger."`
}
