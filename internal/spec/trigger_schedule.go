package spec

import (
	"encoding/json"
	"slices"
	"time"

	"errand/internal/cron"
)

// OverlapAllow lets a schedule start a run while its last is unfinished.
const OverlapAllow = "allow"

// Schedule starts runs at set times.
type Schedule struct {
	Cron     string          `json:"cron" spec:"required,shorthand" doc:"Minute, hour, day of month, month and day of week, as in 0 9 * * 1."`
	Timezone string          `json:"timezone,omitempty" spec:"format=timezone" doc:"The zone of those times. Without it, the definition's."`
	Input    json.RawMessage `json:"input,omitempty" doc:"The run's input, as it is written."`
	Overlap  string          `json:"overlap" spec:"default=skip,enum=skip|allow" doc:"What becomes of a time at which its last run is unfinished."`
	CatchUp  Duration        `json:"catch_up" spec:"default=1d,min=1m,max=365d" doc:"After downtime the latest missed time is run, if it is no older than this."`
	TriggerSettings
}

func (s *Schedule) validate(report reporter) {
	if _, err := cron.Parse(s.Cron, time.UTC); err != nil && s.Cron != "" {
		report("cron", "cron cannot be %s: %v", quote(s.Cron), err)
	}
}

func (*Schedule) advise(key string) string {
	if slices.Contains([]string{"every", "interval", "at", "time", "expression"}, fold(key)) {
		return `write the times as cron: "0 9 * * 1-5", or cron: "*/15 * * * *"`
	}
	return ""
}

// ZoneOf returns the name of a definition's time zone, or "" for the server's.
func ZoneOf(def Runnable) string {
	switch def := def.(type) {
	case *Agent:
		return def.Timezone
	case *Workflow:
		return def.Timezone
	}
	return ""
}
