package telemetry

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"runtime"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/session"
	"errand/internal/trigger"
)

// Sources are asked at each scrape how things stand.
type Sources struct {
	DB       *db.DB
	Engine   *run.Engine
	Triggers *trigger.Registry
	Version  string
	Log      *slog.Logger
}

// Handler returns what answers Prometheus. Call it once. If a source fails, the other metrics are still sent.
func (m *Metrics) Handler(from Sources) http.Handler {
	m.registry.MustRegister(
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		collectors.NewDBStatsCollector(from.DB.Pool(), namespace), &census{Sources: from},
	)
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{
		ErrorHandling: promhttp.ContinueOnError, ErrorLog: slog.NewLogLogger(from.Log.Handler(), slog.LevelWarn),
	})
}

func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc(prometheus.BuildFQName(namespace, "", name), help, labels, nil)
}

// census reads the database, so every node of a cluster reports much the same.
type census struct {
	Sources
	mu sync.Mutex
	// kinds holds those of the open requests, which take a decryption to learn and never change.
	kinds map[string]event.RequestKind
}

type gauges chan<- prometheus.Metric

func (g gauges) set(desc *prometheus.Desc, value float64, labels ...string) {
	g <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
}

// Describe names nothing, which lets each metric be described where it is measured.
func (*census) Describe(chan<- *prometheus.Desc) {}

func (c *census) Collect(to chan<- prometheus.Metric) {
	gauges(to).set(describe("build_info", "The release that is running.", "version", "goversion"), 1, c.Version, runtime.Version())
	to <- prometheus.MustNewConstMetric(describe("runs_recovered_total", "Interrupted runs that this node put back in the queue: a dead node's, or its own after a crash."),
		prometheus.CounterValue, float64(c.Engine.Recovered()))
	for _, part := range []func(context.Context, gauges) error{c.runs, c.cluster, c.requests, c.triggers} {
		if err := part(context.Background(), to); err != nil {
			to <- prometheus.NewInvalidMetric(prometheus.NewInvalidDesc(err), err)
		}
	}
}

func (c *census) runs(ctx context.Context, g gauges) error {
	counts, err := c.Engine.CountUnfinished(ctx)
	if err != nil {
		return err
	}
	unfinished := describe("runs_unfinished", "Runs that have not ended, on all nodes.", "status")
	for _, status := range []event.Status{event.Queued, event.Running, event.Waiting} {
		g.set(unfinished, float64(counts[status]), string(status))
	}
	return nil
}

func (c *census) cluster(ctx context.Context, g gauges) error {
	backlog, err := run.Backlog(ctx, c.DB)
	if err != nil {
		return err
	}
	g.set(describe("backlog_runs", "Runs that count towards the limit of the backlog, on all nodes."), float64(backlog))
	g.set(describe("backlog_limit_runs", "The backlog at which this node answers 429."), float64(c.Engine.MaxBacklog()))
	nodes, err := c.DB.LiveNodes(ctx)
	if err == nil {
		// SQLite keeps no heartbeat for its one.
		g.set(describe("nodes", "Nodes that are alive."), float64(max(1, nodes)))
	}
	return err
}

func (c *census) requests(ctx context.Context, g gauges) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	ids, err := c.Engine.OpenRequests(ctx)
	if err != nil {
		return err
	}
	kinds := make(map[string]event.RequestKind, len(ids))
	count, oldest := map[event.RequestKind]int{}, map[event.RequestKind]time.Duration{}
	for _, id := range ids {
		kind, known := c.kinds[id]
		if !known {
			q, err := c.Engine.Question(ctx, id)
			if errors.Is(err, session.ErrErased) || errors.Is(err, run.ErrNotFound) {
				continue
			} else if err != nil {
				return err
			}
			kind = q.Kind
		}
		kinds[id] = kind
		count[kind]++
		oldest[kind] = max(oldest[kind], time.Since(madeAt(id)))
	}
	c.kinds = kinds
	open := describe("requests_open", "Questions that wait for a person.", "kind")
	age := describe("requests_oldest_age_seconds", "How long the oldest of them has waited.", "kind")
	for _, kind := range []event.RequestKind{event.Approval, event.UnknownOutcome} {
		g.set(open, float64(count[kind]), string(kind))
		g.set(age, oldest[kind].Seconds(), string(kind))
	}
	return nil
}

func (c *census) triggers(ctx context.Context, g gauges) error {
	all, err := c.Triggers.Overview(ctx, principal.Actor{User: &principal.User{Role: principal.Admin, Active: true}})
	if err != nil {
		return err
	}
	triggers := describe("triggers", "Triggers by their health.", "health")
	g.set(triggers, float64(all.Healthy), "healthy")
	g.set(triggers, float64(all.Failing), "failing")
	g.set(triggers, float64(all.Paused), "paused")
	return nil
}
