// Package telemetry tells operators what runs do, in log lines, Prometheus metrics and
// OpenTelemetry traces. All three are made from journal entries as they commit.
package telemetry

import (
	"context"
	"log/slog"

	"errand/internal/event"
	"errand/internal/run"
)

// unknownTool stands for a name that a model made up, which could be any text.
const unknownTool = "(unknown)"

func toolName(done *event.ToolFinished) string {
	if done.Invented {
		return unknownTool
	}
	return done.Tool
}

const (
	succeeded = "ok"
	skipped   = "skipped"
)

func toolOutcome(done *event.ToolFinished) string {
	switch {
	case done.OutcomeUnknown:
		return "unknown_outcome"
	case done.Skipped || done.StandIn != "":
		return skipped
	case done.IsError:
		return "error"
	}
	return succeeded
}

func modelOutcome(failed *event.ModelFailed) string {
	if failed.Cause == "" {
		return "interrupted"
	}
	return string(failed.Cause)
}

// LogRuns returns an observer that logs what an operator may have to act on and, for
// debugging, every entry. An entry's texts, errors included, stay in the journal.
func LogRuns(log *slog.Logger) func(*run.Journal, run.Entry) {
	return func(j *run.Journal, e run.Entry) {
		line := func(level slog.Level, message string, more ...slog.Attr) {
			if ctx := context.Background(); log.Enabled(ctx, level) {
				log.LogAttrs(ctx, level, message, append([]slog.Attr{slog.String("run", j.ID), slog.String("agent", j.Agent)}, more...)...)
			}
		}
		line(slog.LevelDebug, "a run recorded an event", slog.String("event", e.Data.Type()), slog.String("step", e.Step))
		switch data := e.Data.(type) {
		case *event.RunEnded:
			if data.Status != event.Succeeded && data.Status != event.Cancelled {
				line(slog.LevelInfo, "a run did not succeed", slog.String("status", string(data.Status)), slog.String("stopped_by", string(data.StoppedBy)))
			}
		case *event.RequestOpened:
			if data.Kind == event.UnknownOutcome {
				line(slog.LevelInfo, "a call's outcome is unknown, and waits for a person", slog.String("tool", data.Tool), slog.String("request", data.RequestID))
			}
		}
	}
}
