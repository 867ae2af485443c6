package webhook

import (
	"net/http"
	"time"

	"errand/internal/limit"
	"errand/internal/trigger"
)

func (r *Receiver) refusalsOf(t *trigger.Trigger) *trigger.Refusals {
	known, ok := r.refusals.Load(t.ID)
	if !ok {
		known, _ = r.refusals.LoadOrStore(t.ID, &trigger.Refusals{})
	}
	return known.(*trigger.Refusals)
}

// rateOf counts a webhook's runs. Repeats and filtered events are not counted.
func rateOf(t *trigger.Trigger) limit.Rate {
	return limit.Rate{Name: "webhook/" + t.ID, PerMinute: t.Def.Webhook.PerMinute}
}

// tooFast returns nil if there is no need to wait.
func tooFast(wait time.Duration) error {
	if wait == 0 {
		return nil
	}
	return &Refusal{
		Status: http.StatusTooManyRequests, Detail: "There have been too many requests. Send this one again later.",
		RetryAfter: max(wait, time.Second), cause: "they come faster than its per_minute",
	}
}
