package e2e

import (
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil/promlint"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/principal"
	"errand/internal/testenv"
)

// scraped returns each series as Prometheus is sent it, with its labels in order and without quotes.
func scraped(t *testing.T, e *apptest.Errand) map[string]float64 {
	t.Helper()
	series := map[string]float64{}
	for line := range strings.Lines(e.Get(e.URL + "/metrics").Body) {
		if cut := strings.LastIndexByte(line, ' '); line[0] != '#' {
			value, err := strconv.ParseFloat(strings.TrimSpace(line[cut:]), 64)
			require.NoError(t, err)
			series[strings.ReplaceAll(line[:cut], `"`, "")] = value
		}
	}
	return series
}

func assertSeries(t *testing.T, e *apptest.Errand, want map[string]float64) {
	t.Helper()
	got := scraped(t, e)
	for name, value := range want {
		if assert.Contains(t, got, "errand_"+name) {
			assert.InDelta(t, value, got["errand_"+name], 1e-9, name)
		}
	}
}

func TestMetricsCountARunOnceThoughItWaitsAndResumes(t *testing.T) {
	apptest.Each(t, func(t *testing.T, e *apptest.Errand) {
		e.Agent("clerk", "model: mock/clerk", "tools: [{use: http_request, approval: required}]")
		e.Agent("desk", "tools: [{agent: clerk}]", "http_allowlist:", "triggers: [{webhook: {}}]")
		e.Apply("{kind: price, name: mock, model: mock/*, input: 1, output: 2}")
		e.Tools.On("/pay", modeltest.Answer{Drop: true})
		busy := modeltest.Reply{Status: http.StatusServiceUnavailable, RetryAfter: "0"}
		e.Model.Play(modeltest.ByModel(map[string]modeltest.Script{
			"main":  modeltest.InOrder(busy, modeltest.Call("made_up", "{}"), modeltest.Call("clerk", modeltest.Args{"task": "Pay."}), modeltest.Say("Paid.")),
			"clerk": modeltest.Turns(e.Tools.Post("/pay"), modeltest.Say("Done.")),
		}))

		id := e.Begin("desk", "Pay the bill.")
		approval := e.Waiting(id)[0]
		assertSeries(t, e, map[string]float64{
			"runs_unfinished{status=waiting}": 2, "requests_open{kind=approval}": 1, "requests_open{kind=unknown_outcome}": 0, "triggers{health=healthy}": 1,
		})
		e.Decide(approval.ID, event.Approve)
		e.Watch(approval.RunID, 0).Until(func(f apptest.Frame) bool {
			opened, ok := f.Event.Data.(*event.RequestOpened)
			return ok && opened.Kind == event.UnknownOutcome
		})
		assertSeries(t, e, map[string]float64{"requests_open{kind=approval}": 0, "requests_open{kind=unknown_outcome}": 1})
		e.Decide(e.Waiting(id)[0].ID, event.CountDone)
		usage := e.Ended(id).Usage
		// A watcher can read a run's end from the database just before it is counted.
		testenv.Until(t, "the end to be counted", func() bool { return scraped(t, e)["errand_run_active_seconds_count{agent=desk}"] > 0 })

		assertSeries(t, e, map[string]float64{
			"runs_started_total{agent=desk,trigger=api}":                                        1,
			"runs_started_total{agent=clerk,trigger=agent}":                                     1,
			"runs_ended_total{agent=desk,status=succeeded,stopped_by=completed,trigger=api}":    1,
			"runs_ended_total{agent=clerk,status=succeeded,stopped_by=completed,trigger=agent}": 1,
			"run_queue_wait_seconds_count{trigger=api}":                                         1,
			"model_calls_total{model=mock/main,outcome=ok}":                                     3,
			"model_calls_total{model=mock/main,outcome=transient}":                              1,
			"model_calls_total{model=mock/clerk,outcome=ok}":                                    2,
			"model_retries_total{model=mock/main}":                                              1,
			"tool_calls_total{outcome=error,tool=(unknown)}":                                    1,
			"tool_calls_total{outcome=ok,tool=clerk}":                                           1,
			"tool_calls_total{outcome=ok,tool=http_request}":                                    1,
			"requests_opened_total{kind=unknown_outcome}":                                       1,
			"requests_open{kind=unknown_outcome}":                                               0,
			"runs_unfinished{status=waiting}":                                                   0,
			"http_requests_total{code=202,route=POST /api/v1/agents/{name}/runs}":               1,
		})
		all := scraped(t, e)
		both := func(pattern string) float64 {
			return all[strings.ReplaceAll(pattern, "WHO", "agent=desk,model=mock/main")] + all[strings.ReplaceAll(pattern, "WHO", "agent=clerk,model=mock/clerk")]
		}
		assert.EqualValues(t, usage.InputTokens, both("errand_model_tokens_total{WHO,type=input}"))
		assert.EqualValues(t, usage.OutputTokens, both("errand_model_tokens_total{WHO,type=output}"))
		assert.InEpsilon(t, *usage.CostUSD, both("errand_model_cost_usd_total{WHO}"), 1e-9)

		text := e.Get(e.URL + "/metrics").Body
		assert.NotContains(t, text, "made_up")
		problems, err := promlint.New(strings.NewReader(text)).Lint()
		require.NoError(t, err)
		assert.Empty(t, problems)
		for _, file := range []string{"../deploy/alerts.yml", "../docs/monitoring.md"} {
			content, err := os.ReadFile(file)
			require.NoError(t, err)
			for _, name := range regexp.MustCompile(`errand_[a-z_]+`).FindAllString(string(content), -1) {
				// This run has no workflow, and all its calls have a price.
				if name != "errand_step_retries_total" && name != "errand_model_unpriced_calls_total" {
					assert.Contains(t, text, "\n"+name, "%s names a metric that is not sent", file)
				}
			}
		}
	})
}

func TestATokenForMetricsReadsThemAndNothingElse(t *testing.T) {
	e := onSQLite(t)
	prometheus, url := e.Scoped("metrics:read"), e.URL+"/metrics"

	assert.Contains(t, prometheus.Get(url).Body, "go_goroutines")

	prometheus.Do(http.MethodGet, "/runs", nil).Expect(http.StatusForbidden)
	prometheus.Post("/users/me/tokens", apptest.Object{"name": "more"}).Expect(http.StatusForbidden)
	e.With("").Do(http.MethodGet, url, nil).Expect(http.StatusUnauthorized)
	e.Scoped("runs:write").Do(http.MethodGet, url, nil).Expect(http.StatusForbidden)
	e.User("builder@example.com", principal.Builder).Do(http.MethodGet, url, nil).Expect(http.StatusForbidden)
}

func TestMetricsNameARoutesPatternAndNeverItsPath(t *testing.T) {
	e := onSQLite(t)
	for _, method := range []string{http.MethodPost, http.MethodConnect, "XYLOPHONE"} {
		for _, path := range []string{"/hooks/xylophone", "//hooks/xylophone", "/xylophone", "/api/v1/runs/xylophone", "/api/v1/documents/xylophone"} {
			e.Do(method, e.URL+path, nil)
		}
	}

	text := e.Get(e.URL + "/metrics").Body

	assert.Contains(t, text, `errand_http_requests_total{code="404",route="/hooks/{token}"}`)
	assert.NotContains(t, strings.ToLower(text), "xylophone")
}
