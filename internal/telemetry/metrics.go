package telemetry

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/run"
)

const namespace = "errand"

var (
	// Buckets are in seconds. Runs and models take far longer than the client's defaults allow for.
	slowBuckets  = []float64{.1, .25, .5, 1, 2.5, 5, 10, 20, 40, 90, 300, 1800}
	quickBuckets = []float64{.005, .025, .1, .25, 1, 2.5, 10, 30, 120}
)

// Metrics counts what this node does. It is safe for concurrent use.
type Metrics struct {
	registry              *prometheus.Registry
	agents, models, tools values

	started, ended, stepRetries, requestsOpened      *prometheus.CounterVec
	modelCalls, modelRetries, tokens, cost, unpriced *prometheus.CounterVec
	toolCalls, httpRequests                          *prometheus.CounterVec

	runTime, queueTime, modelTime, toolTime, httpTime *prometheus.HistogramVec
}

// NewMetrics returns metrics that have counted nothing.
func NewMetrics() *Metrics {
	registry := prometheus.NewRegistry()
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Namespace: namespace, Name: name + "_total", Help: help}, labels)
	}
	seconds := func(name, help string, buckets []float64, labels ...string) *prometheus.HistogramVec {
		return promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{Namespace: namespace, Name: name + "_seconds", Help: help, Buckets: buckets}, labels)
	}
	return &Metrics{
		registry: registry,

		started:        counter("runs_started", "Runs on which work has begun.", "agent", "trigger"),
		ended:          counter("runs_ended", "Runs that have ended.", "agent", "trigger", "status", "stopped_by"),
		runTime:        seconds("run_active", "How long ended runs were worked on, without the time for which they were parked.", slowBuckets, "agent"),
		queueTime:      seconds("run_queue_wait", "From when a run was stored until work on it began.", quickBuckets, "trigger"),
		stepRetries:    counter("step_retries", "Failed attempts at a workflow's step that are tried again.", "agent"),
		requestsOpened: counter("requests_opened", "Questions put to a person.", "kind"),

		modelCalls:   counter("model_calls", "Calls to models.", "model", "outcome"),
		modelRetries: counter("model_retries", "Calls to models that were not their turn's first, fallbacks included.", "model"),
		modelTime:    seconds("model_call_duration", "How long calls to models took.", slowBuckets, "model"),
		tokens:       counter("model_tokens", "Tokens used. Those of the cache are also counted as input.", "agent", "model", "type"),
		cost:         counter("model_cost_usd", "What calls to models have cost, in US dollars.", "agent", "model"),
		unpriced:     counter("model_unpriced_calls", "Calls whose cost is left out, since no price is known.", "model"),

		toolCalls: counter("tool_calls", "Calls to tools.", "tool", "outcome"),
		toolTime:  seconds("tool_call_duration", "How long the last attempts of calls to tools took.", quickBuckets, "tool"),

		httpRequests: counter("http_requests", "HTTP requests answered.", "route", "code"),
		httpTime:     seconds("http_request_duration", "How long HTTP requests took, to the end of a stream or a wait.", quickBuckets, "route"),
	}
}

// Observe is for [run.Engine.Observe].
func (m *Metrics) Observe(j *run.Journal, e run.Entry) {
	switch data := e.Data.(type) {
	case *event.RunStarted:
		if !data.Resumed {
			m.started.WithLabelValues(m.agents.of(j.Agent), j.Trigger).Inc()
			// Another node's clock may have stamped the id.
			m.queueTime.WithLabelValues(j.Trigger).Observe(max(0, e.At.Sub(madeAt(j.ID)).Seconds()))
		}
	case *event.RunEnded:
		agent := m.agents.of(j.Agent)
		m.ended.WithLabelValues(agent, j.Trigger, string(data.Status), string(data.StoppedBy)).Inc()
		m.runTime.WithLabelValues(agent).Observe(j.Active().Seconds())
	case *event.ModelCall:
		if !data.Replayed {
			m.countAttempt(j, &data.Attempt, succeeded)
		}
	case *event.ModelFailed:
		m.countAttempt(j, &data.Attempt, modelOutcome(data))
	case *event.ToolFinished:
		tool, outcome := m.tools.of(toolName(data)), toolOutcome(data)
		if m.toolCalls.WithLabelValues(tool, outcome).Inc(); outcome != skipped {
			m.toolTime.WithLabelValues(tool).Observe(millis(data.DurationMS).Seconds())
		}
	case *event.StepRetrying:
		m.stepRetries.WithLabelValues(m.agents.of(j.Agent)).Inc()
	case *event.RequestOpened:
		m.requestsOpened.WithLabelValues(string(data.Kind)).Inc()
	}
}

// countAttempt is the only place that counts spending, since what a parent records of it is its child's again.
func (m *Metrics) countAttempt(j *run.Journal, a *event.Attempt, outcome string) {
	agent, model := m.agents.of(j.Agent), m.models.of(a.Model)
	m.modelCalls.WithLabelValues(model, outcome).Inc()
	m.modelTime.WithLabelValues(model).Observe(millis(a.DurationMS).Seconds())
	if a.Attempt > 1 {
		m.modelRetries.WithLabelValues(model).Inc()
	}
	if a.Unpriced {
		m.unpriced.WithLabelValues(model).Inc()
	}
	// A counter panics at less than zero, and these are a provider's figures.
	if a.Cost > 0 {
		m.cost.WithLabelValues(agent, model).Add(dollars(a.Cost))
	}
	count := func(kind string, tokens int64) {
		if tokens > 0 {
			m.tokens.WithLabelValues(agent, model, kind).Add(float64(tokens))
		}
	}
	count("input", a.InputTokens)
	count("output", a.OutputTokens)
	count("cache_read", a.CacheReadTokens)
	count("cache_write", a.CacheWriteTokens)
}

func millis(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func dollars(billionths int64) float64 { return float64(billionths) / 1e9 }

func madeAt(id string) time.Time { return time.UnixMilli(db.TimeOf(id)) }
