//go:build unix

package e2e

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"errand/internal/api"
	"errand/internal/app"
	"errand/internal/spec"
	"errand/internal/testenv"
)

// openWith returns an app on SQLite, not yet at work, whose default model answers at once.
func openWith(b *testing.B, now func() time.Time, yaml string) *app.App {
	a, err := app.Open(b.Context(), app.Config{
		DataDir: b.TempDir(), DefaultModel: "replay/model", Now: now, Env: func(string) string { return "" }, Log: slog.New(slog.DiscardHandler),
	})
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, a.Close()) })
	docs, err := a.Load(b.Context(), spec.File{Data: []byte(
		"{kind: connection, name: replay, provider: replay, recording: {task: Report., turns: [{text: Done.}]}}\n" + yaml)})
	require.NoError(b, err)
	_, err = a.Save(b.Context(), docs, app.Admin, false)
	require.NoError(b, err)
	a.SetPublicURL("http://127.0.0.1")
	return a
}

// BenchmarkSchedules reports the process's CPU while schedules are idle, and then how long
// after their common time the last run has started. Run it with -benchtime 1x.
func BenchmarkSchedules(b *testing.B) {
	const perAgent, idle = 10, 5 * time.Second
	for _, n := range []int{perAgent, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var yaml strings.Builder
			for i := range n {
				if i%perAgent == 0 {
					fmt.Fprintf(&yaml, "---\nkind: agent\nname: a%d\ninstructions: Help.\ntriggers:\n", i)
				}
				fmt.Fprintf(&yaml, "  - schedule: {name: s%d, cron: 0 9 * * *, timezone: Europe/Berlin, instruction: Report.}\n", i)
			}
			var days atomic.Int64
			a := openWith(b, func() time.Time { return time.Date(2027, 1, 4+int(days.Load()), 8, 0, 0, 0, time.UTC) }, yaml.String())
			require.NoError(b, a.Work(b.Context()))
			await := func(condition string) {
				for count := 0; count < n*int(days.Load()); time.Sleep(100 * time.Millisecond) {
					require.NoError(b, a.DB.Get(b.Context(), &count, `SELECT count(*) FROM runs WHERE `+condition))
				}
			}
			time.Sleep(time.Second)
			before := testenv.CPU(b)
			time.Sleep(idle)
			idleCPU := testenv.CPU(b) - before

			var stored, started, cpu time.Duration
			for b.Loop() {
				due, before := time.Now(), testenv.CPU(b)
				days.Add(1)
				await("TRUE")
				stored = time.Since(due)
				await("started_at IS NOT NULL")
				started, cpu = time.Since(due), testenv.CPU(b)-before
				await("ended_at IS NOT NULL")
			}
			var succeeded int
			require.NoError(b, a.DB.Get(b.Context(), &succeeded, `SELECT count(*) FROM runs WHERE status = 'succeeded'`))
			require.Equal(b, n*b.N, succeeded)
			b.ReportMetric(100*idleCPU.Seconds()/idle.Seconds(), "idle-cpu-%")
			b.ReportMetric(stored.Seconds(), "s-all-stored")
			b.ReportMetric(started.Seconds(), "s-all-started")
			b.ReportMetric(cpu.Seconds(), "cpu-s")
		})
	}
}

// BenchmarkDelivery reports the CPU that it takes to verify, store and acknowledge a signed
// request, with 32 at once. It leaves out the network and the run.
func BenchmarkDelivery(b *testing.B) {
	for _, size := range []int{1 << 10, 16 << 10, 1 << 20} {
		b.Run(fmt.Sprintf("%dKiB", size>>10), func(b *testing.B) {
			a := openWith(b, nil, `---
{kind: secret, name: KEY, value: the-key}
---
{kind: agent, name: desk, instructions: Help., triggers: [{webhook: {per_minute: 1000000, `+verifying("github")+`}}]}`)
			set, err := a.Triggers.Current(b.Context())
			require.NoError(b, err)
			token, err := a.Webhooks.Token(b.Context(), set.All[0])
			require.NoError(b, err)
			const item = `{"id": 1234567, "title": "Spelling error in the README file"}, `
			body, handler := "["+strings.Repeat(item, size/len(item))+"null]", api.New(a, api.Config{})
			signature := "sha256=" + hexMAC("the-key", body)

			var senders errgroup.Group
			senders.SetLimit(32)
			before := testenv.CPU(b)
			for i := 0; b.Loop(); i++ {
				senders.Go(func() error {
					req, answer := httptest.NewRequest(http.MethodPost, "/hooks/"+token, strings.NewReader(body)), httptest.NewRecorder()
					req.Header = http.Header{"Content-Type": {"application/json"}, "X-Github-Delivery": {fmt.Sprint(i)}, "X-Hub-Signature-256": {signature}}
					if handler.ServeHTTP(answer, req); answer.Code != http.StatusAccepted {
						return fmt.Errorf("%d: %s", answer.Code, answer.Body)
					}
					return nil
				})
			}
			require.NoError(b, senders.Wait())
			b.ReportMetric((testenv.CPU(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/delivery")
		})
	}
}
