package spec

import "slices"

// Webhook starts a run for each request to its URL.
type Webhook struct {
	TriggerSettings
	Wait        bool    `json:"wait,omitempty" doc:"Gives the caller the answer. Without it, a request is acknowledged as soon as it is stored."`
	WaitSeconds int     `json:"wait_seconds" spec:"default=60,min=1,max=3600" doc:"How long a caller is kept waiting for the answer."`
	Verify      *Verify `json:"verify,omitempty" doc:"Refuses requests that lack the sender's signature."`
	DeliveryID  string  `json:"delivery_id,omitempty" doc:"An expression. Requests for which it gives the same text are one run. Without it, the sender's own id or Idempotency-Key."`
	Grants      *Grants `json:"grants,omitempty" doc:"What its runs may reach. Without it, nothing."`
	PerMinute   int     `json:"per_minute" spec:"default=600,min=1,max=1000000" doc:"The most runs that it starts in a minute, on all nodes together."`
	MaxMB       float64 `json:"max_mb" spec:"default=10,min=0.001,max=64" doc:"The size of the largest request."`
}

// The services whose signatures a webhook can verify.
const (
	ServiceGitHub   = "github"
	ServiceStripe   = "stripe"
	ServiceSlack    = "slack"
	ServiceStandard = "standard"
)

// Verify says how a webhook's requests are signed.
type Verify struct {
	Service string `json:"service" spec:"required,enum=github|stripe|slack|standard" doc:"Whose way of signing it is. standard is Standard Webhooks."`
	Secret  string `json:"secret" spec:"required,format=secret" doc:"The signing secret, written {{ $env.NAME }}."`
}

func (*Webhook) advise(key string) string {
	switch key = fold(key); {
	case slices.Contains([]string{"secret", "signature", "auth"}, key):
		return `write verify: {service: github, secret: "{{ $env.NAME }}"}`
	case slices.Contains([]string{"url", "path", "token"}, key):
		return "Errand makes the URL, and `errand triggers` shows it"
	}
	return ""
}

func (w *Webhook) check(c *checker) {
	if t := c.template("delivery_id", w.DeliveryID, TriggerVariables); t != nil && t.Static() && w.DeliveryID != "" {
		c.report("delivery_id", `this is plain text, so only the first request would start a run; write it like "{{ $input.id }}"`)
	}
	if w.Verify != nil {
		c.usableSecret("verify.secret", w.Verify.Secret)
	}
}
