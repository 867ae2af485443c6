package doctor

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"errand/internal/event"
)

const (
	// late is how long work may wait for a server that is running.
	late = time.Minute
	// manyAttempts is how often a job may fail before that is more than a hiccup.
	manyAttempts = 5
)

// healthy asks the server at an address how it is.
func healthy(ctx context.Context, address string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address+"/healthz", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answers %s", req.URL, resp.Status)
	}
	return nil
}

func (e *exam) servers(ctx context.Context) (Finding, error) {
	nodes, err := e.db.LiveNodes(ctx)
	if err != nil {
		return Finding{}, err
	}
	local := e.dir.ServerURL()
	if e.serving = local != "" || nodes > 0; !e.serving {
		return found(Note, "none is running").then("Nothing is done until `errand serve` is."), nil
	}
	if local == "" {
		return found(OK, "%d alive, none on this directory", nodes), nil
	}
	if err := healthy(ctx, local); err != nil {
		return found(Failed, "the server on this directory is not well: %v", err).then("See its log. If it hangs, restart it: its runs will go on."), nil
	}
	if e.db.Postgres() && nodes == 0 {
		return found(Failed, "the server at %s has no heartbeat in this database", local).then("Give the --database-url that it uses, or see its log."), nil
	}
	return found(OK, "%d alive, this directory's at %s", max(nodes, 1), local), nil
}

func (e *exam) runs(ctx context.Context) (Finding, error) {
	// A run has a job unless it is parked, and a server wakes a parked one on time.
	var stuck []string
	var overdue int64
	if e.serving {
		overdue = time.Now().Add(-late).UnixMilli()
	}
	err := e.db.Select(ctx, &stuck, `
		SELECT id FROM runs WHERE stopped_by IS NULL AND (parked AND wake_at < $1 OR NOT parked AND id NOT IN (
			SELECT args ->> 'run' FROM river_job WHERE kind = 'run' AND finalized_at IS NULL AND (attempt < $2 OR state <> 'retryable')))`, overdue, manyAttempts)
	if err != nil {
		return Finding{}, err
	}
	if stuck != nil {
		return found(Failed, "%d cannot go on: %s", len(stuck), few(stuck)).then("Search the server's log for their ids, and mend what it names."), nil
	}
	var n struct{ Unfinished, Requests int }
	err = e.db.Get(ctx, &n, `SELECT (SELECT count(*) FROM runs WHERE stopped_by IS NULL) AS unfinished, (SELECT count(*) FROM requests WHERE decision IS NULL) AS requests`)
	return found(OK, "%d unfinished, none stuck; open requests to people: %d", n.Unfinished, n.Requests), err
}

func (e *exam) backlog(ctx context.Context) (Finding, error) {
	age := `unixepoch() - unixepoch(min(scheduled_at))`
	if e.db.Postgres() {
		age = `extract(epoch FROM now() - min(scheduled_at))::bigint`
	}
	var n struct{ Ready, Age, Failing int64 }
	err := e.db.Get(ctx, &n, `
		SELECT count(*) AS ready, coalesce(`+age+`, 0) AS age,
			(SELECT count(*) FROM river_job WHERE state = 'retryable' AND kind <> 'run' AND attempt >= $1) AS failing
		FROM river_job WHERE state = 'available'`, manyAttempts)
	switch waited := time.Duration(n.Age) * time.Second; {
	case e.serving && waited > late:
		return found(Warning, "ready jobs: %d, of which the oldest has waited %s", n.Ready, waited).then("Add a node, or see the server's log for what holds them up."), err
	case n.Failing > 0:
		return found(Warning, "deliveries or tasks that have failed %d times or more: %d", manyAttempts, n.Failing).then("The server's log has the causes. They are still being tried."), err
	default:
		return found(OK, "ready jobs: %d", n.Ready), err
	}
}

func (e *exam) triggers(ctx context.Context) (Finding, error) {
	var all []struct {
		Target, Name string
		Problem      *string
	}
	err := e.db.Select(ctx, &all, `SELECT target, name, problem FROM triggers ORDER BY problem_since`)
	var failing []string
	for _, t := range all {
		if workflow, agent := event.SplitRef(t.Target); t.Problem != nil {
			failing = append(failing, fmt.Sprintf("%q of %s: %s", t.Name, workflow+agent, *t.Problem))
		}
	}
	if failing != nil {
		return found(Warning, "%d of %d failing: %s", len(failing), len(all), few(failing)).then("`errand triggers` shows them all."), err
	}
	return found(OK, "%d, none failing", len(all)), err
}
