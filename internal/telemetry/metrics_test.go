package telemetry

import (
	"log/slog"
	"testing"
	"time"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/run"
)

// BenchmarkRun is what a run of four turns and three tool calls pays under default settings.
func BenchmarkRun(b *testing.B) {
	turn := &event.ModelCall{Attempt: event.Attempt{Model: "local/mock", Attempt: 1, Spend: event.Spend{InputTokens: 900, OutputTokens: 30, Cost: 1000}}}
	call := event.ToolCall{Tool: "http_request"}
	entries := []event.Data{&event.RunStarted{}, turn, event.Ended(event.StopCompleted, "", "")}
	for range 3 {
		entries = append(entries, turn, &event.ToolStarted{ToolCall: call}, &event.ToolFinished{ToolCall: call})
	}
	metrics, log := NewMetrics(), LogRuns(slog.New(slog.DiscardHandler))
	j := &run.Journal{ID: db.NewID(), Agent: "desk", Trigger: "api"}
	b.ReportAllocs()
	for b.Loop() {
		for _, data := range entries {
			entry := run.Entry{At: time.Now(), Data: data}
			metrics.Observe(j, entry)
			log(j, entry)
		}
	}
}
