//go:build unix

package faults

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/event"
)

// check compares what the clients were promised with what Errand shows and what the world saw.
func (c *storm) check() {
	t, e := c.t, c.nodes[0]
	var keys map[string][]string
	var retries map[string]int
	c.locked(func() { keys, retries = maps.Clone(c.keys), maps.Clone(c.retries) })
	stored, runs := c.receipts(), 0
	for _, o := range c.orders {
		require.Len(t, slices.Compact(o.ids), 1, "%s is one run, however often it was sent", o.name)
		r := e.Lookup(o.ids[0])
		requests, records, children := o.effects(c.world)
		if r.Status != event.Succeeded {
			t.Fatalf("%s has not succeeded: %s", o.name, e.Get("/runs/"+r.ID+"/steps").Body)
		}
		if o.after != "" {
			assert.Equal(t, "After "+o.after, strings.SplitN(*r.Output, "\n", 2)[0], "%s remembers the run before it", o.name)
		}
		assert.Equal(t, 1+children, c.checkJournal(r.ID), "%s and its children", o.name)
		runs += 1 + children
		for _, path := range requests {
			sent := keys[path]
			assert.Len(t, slices.Compact(slices.Clone(sent)), 1, "%s was sent, and always with one key", path)
			if strings.HasPrefix(path, "/unsafe/") {
				assert.LessOrEqual(t, len(sent), 1+retries[path], "%s was sent again though nobody chose that", path)
				if len(sent) > 1 {
					c.note("API: unsafe writes that arrived more than once")
				}
			}
			delete(keys, path)
		}
		for _, name := range records {
			assert.Equal(t, 1, stored[name], "records named %s", name)
			delete(stored, name)
			c.note("checked: records")
		}
	}
	assert.Empty(t, keys, "requests that no run should have sent")
	assert.Empty(t, stored, "records that no run should have made")
	assert.Equal(t, runs, c.number(`SELECT count(*) FROM runs`), "runs that nobody asked for")
	assert.Zero(t, c.number(`SELECT count(*) FROM reservations`), "money that is still set aside")
	assert.Empty(t, e.Get("/approvals").Get("items").Array())
}

// receipts counts the records by name.
func (c *storm) receipts() map[string]int {
	counts := map[string]int{}
	for query := (map[string]any{"limit": 200}); ; {
		page := c.nodes[1].Post("/records/receipts/query", query).Expect(http.StatusOK)
		for _, name := range page.Get("items.#.fields.name").Array() {
			counts[name.Str]++
		}
		if query["cursor"] = page.Get("next_cursor").Str; query["cursor"] == "" {
			return counts
		}
	}
}

// checkJournal returns the number of runs that it has checked: this one and those below it.
func (c *storm) checkJournal(runID string) (runs int) {
	journal := c.nodes[2].Journal(runID)
	once := map[string]bool{}
	for i, entry := range journal {
		assert.EqualValues(c.t, i+1, entry.Seq, "run %s has a gap", runID)
		assert.Equal(c.t, i == len(journal)-1, entry.Ends(), "run %s ends with its last entry", runID)
		switch data := entry.Data.(type) {
		case *event.RunStarted, *event.RunWaiting, *event.ModelFailed, *event.ToolStarted:
			continue
		case *event.ChildStarted:
			runs += c.checkJournal(data.ChildID)
		}
		what := entry.Type + " at " + entry.Step
		assert.False(c.t, once[what], "run %s has %s twice", runID, what)
		once[what] = true
	}
	c.note("checked: runs and their journals, children included")
	return runs + 1
}
