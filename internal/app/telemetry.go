package app

import (
	"context"
	"net/http"
	"sync"

	"errand/internal/telemetry"
)

type telemetryParts struct {
	Metrics *telemetry.Metrics
	// Scrape returns the handler of /metrics, which a server that is never scraped does not make.
	Scrape func() http.Handler
	// Tracer is nil while tracing is off.
	Tracer *telemetry.Tracer
}

func (a *App) wireTelemetry(ctx context.Context, c Config, node string) {
	a.Metrics = telemetry.NewMetrics()
	a.Scrape = sync.OnceValue(func() http.Handler {
		return a.Metrics.Handler(telemetry.Sources{DB: a.DB, Engine: a.Engine, Triggers: a.Triggers, Version: c.Version, Log: c.Log})
	})
	a.Engine.Observe(a.Metrics.Observe)
	a.Engine.Observe(telemetry.LogRuns(c.Log))
	a.Tracer = telemetry.NewTracer(ctx, telemetry.TraceConfig{Env: c.Env, Connections: a.Connections, Vault: a.vault, Node: node, Version: c.Version, Log: c.Log})
	if a.Tracer != nil {
		a.Engine.Observe(a.Tracer.Observe)
	}
}
