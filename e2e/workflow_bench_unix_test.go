//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"errand/internal/agent"
	"errand/internal/app"
	"errand/internal/event"
	"errand/internal/model/modeltest"
	"errand/internal/spec"
	"errand/internal/testenv"
)

// BenchmarkForEach reports the process's CPU for each step, and the largest heap, on
// SQLite with default settings. An agent's includes its scripted model's. Run it with -benchtime 1x.
func BenchmarkForEach(b *testing.B) {
	bodies := []struct{ name, step string }{
		{"set", `{name: Do, set: "{{ $item * $input.factor }}"}`},
		{"tool", `{name: Do, tool: calculator, args: {expression: "{{ $item }} * {{ $input.factor }}"}}`},
		{"agent", `{name: Do, agent: {instructions: Help., model: mock/main}, prompt: "{{ $item }}"}`},
	}
	for _, body := range bodies {
		for _, size := range []struct{ items, concurrency int }{{1000, 1}, {1000, 5}, {10_000, 5}, {100_000, 5}} {
			if body.name == "agent" && size.items > 1000 {
				continue
			}
			b.Run(fmt.Sprintf("%s/items=%d/concurrency=%d", body.name, size.items, size.concurrency), func(b *testing.B) {
				ctx := b.Context()
				a, err := app.Open(ctx, app.Config{DataDir: b.TempDir(), Env: func(string) string { return "" }, Log: slog.New(slog.DiscardHandler)})
				require.NoError(b, err)
				defer func() { require.NoError(b, a.Close()) }()
				docs, err := a.Load(ctx, spec.File{Data: fmt.Appendf(nil,
					`[{kind: connection, name: mock, provider: openai-compatible, base_url: %q},
					{kind: workflow, name: w, steps: [{name: Each, for_each: "{{ $input.rows }}", concurrency: %d, steps: [%s]}]}]`,
					modeltest.New(b).URL, size.concurrency, body.step)})
				require.NoError(b, err)
				_, err = a.Save(ctx, docs, app.Admin, false)
				require.NoError(b, err)
				require.NoError(b, a.Work(ctx))
				input, err := json.Marshal(map[string]any{"rows": upTo(size.items), "factor": 3})
				require.NoError(b, err)

				var heap uint64
				before := testenv.CPU(b)
				for b.Loop() {
					id, err := a.Agents.Start(ctx, agent.Task{Agent: event.WorkflowRef("w", ""), Input: input, Caller: app.Admin})
					require.NoError(b, err)
					sampling := time.NewTicker(100 * time.Millisecond)
					ended := make(chan event.Status)
					go func() {
						r, _ := a.Engine.WaitEnd(ctx, id)
						ended <- r.Status
					}()
					for status := event.Running; status != event.Succeeded; {
						select {
						case status = <-ended:
							require.Equal(b, event.Succeeded, status)
						case <-sampling.C:
						}
						var stats runtime.MemStats
						runtime.ReadMemStats(&stats)
						heap = max(heap, stats.HeapAlloc)
					}
				}
				b.ReportMetric((testenv.CPU(b)-before).Seconds()*1000/float64(b.N*size.items), "cpu-ms/step")
				b.ReportMetric(float64(heap)/(1<<20), "heap-MiB")
			})
		}
	}
}
