// Package doctor examines an installation, running or stopped, and changes nothing.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"errand/internal/datadir"
	"errand/internal/db"
	"errand/internal/keyring"
)

// Config has the settings of the server to examine.
type Config struct {
	DataDir, DatabaseURL string
	DefaultModel         string
	Listen, PublicURL    string
	// Env reads the process environment.
	Env func(string) string
	// Dial also tries the keys at their providers, and the public URL.
	Dial bool
}

// Status is how a check went.
type Status string

// The statuses, from best to worst. A note is about something optional.
const (
	OK      Status = "ok"
	Note    Status = "note"
	Warning Status = "warning"
	Failed  Status = "failed"
)

var statuses = []Status{OK, Note, Warning, Failed}

// Finding is the outcome of one check.
type Finding struct {
	Check  string `json:"check"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Remedy string `json:"remedy,omitempty"`
}

// Report is every finding, and the worst status among them.
type Report struct {
	Status   Status    `json:"status"`
	Findings []Finding `json:"checks"`
}

func found(status Status, format string, args ...any) Finding {
	return Finding{Status: status, Detail: fmt.Sprintf(format, args...)}
}

func (f Finding) then(format string, args ...any) Finding {
	f.Remedy = fmt.Sprintf(format, args...)
	return f
}

// exam is one examination. Checks fill in what later ones need.
type exam struct {
	Config
	dir *datadir.Dir
	db  *db.DB
	// current is set if the data is in a format that this release's queries fit.
	current bool
	key     *keyring.Key
	// serving is set if any server is at work on the data.
	serving bool
}

// Examine makes every check that can be made. One that depends on a failed one is left out.
func Examine(ctx context.Context, c Config) Report {
	e, report := &exam{Config: c, dir: datadir.At(c.DataDir)}, Report{Status: OK}
	check := func(name string, possible bool, do func(context.Context) (Finding, error)) {
		if !possible {
			return
		}
		f, err := do(ctx)
		if err != nil {
			f = found(Failed, "%v", err)
		}
		f.Check, f.Detail = name, strings.Join(strings.Fields(f.Detail), " ")
		if report.Findings = append(report.Findings, f); slices.Index(statuses, f.Status) > slices.Index(statuses, report.Status) {
			report.Status = f.Status
		}
	}
	check("directory", true, e.directory)
	check("disk", true, e.disk)
	check("database", true, e.database)
	open, postgres := e.db != nil, e.db != nil && e.db.Postgres()
	if open {
		defer func() { _ = e.db.Close() }() // It has written nothing.
	}
	check("format", open, e.format)
	check("integrity", open, e.integrity)
	check("key", open, e.secretKey)
	check("clock", postgres, e.clock)
	check("durability", postgres, e.durability)
	check("headroom", postgres, e.headroom)
	check("servers", open, e.servers)
	check("runs", e.current, e.runs)
	check("backlog", e.current, e.backlog)
	check("triggers", e.current, e.triggers)
	check("connections", e.current && e.key != nil, e.connections)
	check("default-model", e.current && e.key != nil, e.defaultModel)
	check("converters", true, converters)
	check("open-files", true, openFiles)
	check("public-url", true, e.publicURL)
	return report
}

// few lists the first of some things, and counts the rest.
func few(things []string) string {
	const most = 3
	if len(things) > most {
		return fmt.Sprintf("%s; and %d more", strings.Join(things[:most], "; "), len(things)-most)
	}
	return strings.Join(things, "; ")
}
