//go:build unix

package faults

import (
	"database/sql"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/apptest"
	"errand/internal/datadir"
	"errand/internal/db"
	"errand/internal/testenv"
)

var (
	faultRuns = flag.Int("fault-runs", 120, "how many runs the fault test starts")
	faultSeed = flag.Uint64("fault-seed", 1, "the seed of the fault test's work and faults")
)

// runsPerRound is how many runs meet each kind of fault once.
const runsPerRound = 1000

// See docs/faults.md.
func TestNoRunIsLostAndNoEffectRepeatedWhileNodesAndTheDatabaseFail(t *testing.T) {
	t.Parallel()
	c, began := newStorm(t), time.Now()
	rounds := (*faultRuns + runsPerRound - 1) / runsPerRound
	for round := range rounds {
		faults := c.round(round)
		for i, fault := range faults {
			// Each fault comes once its share of the runs is having effects.
			share := (*faultRuns - len(c.orders)) / ((rounds-round)*len(faults) - i)
			written := c.count(writesReceived)
			c.order(share)
			c.await("runs to have effects", func() bool { return c.count(writesReceived) >= written+share/2 })
			fault()
		}
	}
	c.await("every run to be acknowledged and to end", func() bool {
		return c.unsent.Load() == 0 && c.number(`SELECT count(*) FROM runs WHERE ended_at IS NULL`) == 0
	})
	took := time.Since(began)
	for _, n := range c.nodes {
		c.await("each node to be ready", func() bool { return n.Do(http.MethodGet, n.URL+"/healthz", nil).Status == http.StatusOK })
	}
	c.check()
	c.summarise(took)
}

// storm is a cluster of three on default settings, and the faults that befall it.
type storm struct {
	*callers
	postgres *testenv.PrivatePostgres
	// sql goes straight to the database.
	sql       *sql.DB
	nodes     [3]*stormNode
	chance    *rand.Rand
	takeovers []time.Duration
}

type stormNode struct {
	*apptest.Errand
	place   int
	cable   *testenv.Cable
	process *apptest.Process
}

func newStorm(t *testing.T) *storm {
	c := &storm{callers: &callers{t: t}, postgres: testenv.NewPrivatePostgres(t), chance: rand.New(rand.NewPCG(*faultSeed, 0))}
	var err error
	c.sql, err = sql.Open("pgx", c.postgres.URL)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, c.sql.Close()) })
	first := apptest.New(t, c.postgres.URL)
	for i := range c.nodes {
		c.nodes[i] = &stormNode{Errand: first.Node(), place: i, cable: testenv.NewCable(t, c.postgres.URL)}
		c.nodes[i].Config.DatabaseURL = c.nodes[i].cable.URL
		c.serve(c.nodes[i])
	}
	c.world = newWorld(t, c.nodes[0].Errand, *faultSeed)
	c.start(32)
	return c
}

func (c *storm) serve(n *stormNode) {
	n.process = n.Serve()
	c.urls[n.place].Store(new(n.URL))
}

// round returns each kind of fault, in an order that the seed picks.
func (c *storm) round(number int) []func() {
	onOne := func(name string, do func(*stormNode)) func() {
		return func() { c.note("fault: " + name); do(c.nodes[c.chance.IntN(len(c.nodes))]) }
	}
	restart := func(how syscall.Signal) func(*stormNode) {
		return func(*stormNode) {
			c.postgres.Stop(how)
			time.Sleep(time.Duration(c.chance.IntN(500+number*500)) * time.Millisecond)
			c.postgres.Start()
		}
	}
	faults := []func(){
		onOne("kill -9 and restart", func(n *stormNode) { n.process.Kill(); c.serve(n) }),
		onOne("SIGTERM and restart", func(n *stormNode) {
			n.process.Signal(syscall.SIGTERM)
			assert.Zero(c.t, n.process.Wait())
			c.serve(n)
		}),
		onOne("PostgreSQL restart, fast", restart(testenv.StopFast)),
		onOne("PostgreSQL restart, immediate", restart(testenv.StopImmediate)),
		c.loseAnswers,
		func() { c.silence(number) },
	}
	c.chance.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
	return faults
}

// loseAnswers has some of the next commits go through while their node sees the connection break.
func (c *storm) loseAnswers() {
	var commits atomic.Int64
	for _, n := range c.nodes {
		n.cable.OnCommit(func() bool {
			nth := commits.Add(1)
			lose := nth <= 90 && nth%3 == 0
			if lose {
				c.note("fault: a commit's answer lost")
			}
			return lose
		})
	}
}

// silence takes nodes out until others have their runs: one killed for good, one frozen and one
// cut off. The first round has all three at once, and later ones each in turn or all.
func (c *storm) silence(round int) {
	ways := []func(*stormNode) (strike, end func()){c.killForGood, c.freeze, c.cutOff}
	if round%4 != 0 {
		ways = ways[round%4-1:][:1]
	}
	var ends []func()
	var watchers sync.WaitGroup
	for i, place := range c.chance.Perm(len(c.nodes))[:len(ways)] {
		n := c.nodes[place]
		id, err := datadir.At(n.Config.DataDir).Read("node-id")
		require.NoError(c.t, err)
		strike, end := ways[i](n)
		struck := time.Now()
		strike()
		ends = append(ends, end)
		watchers.Go(func() { c.awaitTakeover(id, struck) })
	}
	watchers.Wait()
	for _, end := range ends {
		end()
	}
}

func (c *storm) killForGood(n *stormNode) (strike, end func()) {
	c.note("fault: kill -9, and a new node in its place")
	return func() {
		n.process.Kill()
		n.Errand = n.Node()
		c.serve(n)
	}, func() {}
}

func (c *storm) freeze(n *stormNode) (strike, end func()) {
	c.note("fault: SIGSTOP past the node timeout")
	return func() { n.process.Signal(syscall.SIGSTOP) }, func() { n.process.Signal(syscall.SIGCONT) }
}

// cutOff strikes in the middle of a transaction, if the node has one soon.
func (c *storm) cutOff(n *stormNode) (strike, end func()) {
	c.note("fault: cut off from the database")
	strike = func() {
		cut := make(chan struct{})
		once := sync.OnceFunc(func() { n.cable.Cut(); close(cut) })
		n.cable.OnCommit(func() bool { once(); return false })
		defer time.AfterFunc(300*time.Millisecond, once).Stop()
		<-cut
	}
	return strike, func() {
		assert.Equal(c.t, http.StatusServiceUnavailable, n.Do(http.MethodGet, n.URL+"/healthz", nil).Status)
		n.cable.Mend()
	}
}

// awaitTakeover returns once a node is past its timeout, and each job that it had is at work elsewhere or done.
func (c *storm) awaitTakeover(node string, struck time.Time) {
	const itsJobs = `FROM river_job WHERE state = 'running' AND attempted_by[cardinality(attempted_by)] = $1`
	var runs string
	assert.NoError(c.t, c.sql.QueryRow(`SELECT coalesce(string_agg(args ->> 'run', ','), '') `+itsJobs, node).Scan(&runs))
	gone := func() bool {
		return c.number(`SELECT count(*) `+itsJobs+` OR state = 'available' AND args ->> 'run' = ANY(string_to_array($2, ','))`, node, runs)+
			c.number(`SELECT count(*) FROM nodes WHERE id = $1 AND seen_at > extract(epoch FROM now()) * 1000 - $2`, node, db.NodeTimeout.Milliseconds()) == 0
	}
	if assert.Eventually(c.t, gone, 2*testenv.Patience, 200*time.Millisecond, "a silent node's runs were not taken over") && runs != "" {
		c.locked(func() {
			c.takeovers = append(c.takeovers, time.Since(struck).Round(100*time.Millisecond))
			c.tally["runs taken over from silent nodes"] += strings.Count(runs, ",") + 1
		})
	}
}

// number returns -1 while the database does not answer.
func (c *storm) number(query string, args ...any) (n int) {
	if c.sql.QueryRow(query, args...).Scan(&n) != nil {
		return -1
	}
	return n
}

// await is patient for as long as the model is being asked.
func (c *storm) await(what string, happened func() bool) {
	c.t.Helper()
	for turns, since := 0, time.Now(); !happened(); time.Sleep(25 * time.Millisecond) {
		c.locked(func() {
			if len(c.asked) > turns {
				turns, since = len(c.asked), time.Now()
			}
		})
		if time.Since(since) > testenv.Patience {
			var stuck string
			_ = c.sql.QueryRow(`SELECT string_agg(concat_ws(' ', id, agent, status, parked), E'\n') FROM runs WHERE ended_at IS NULL`).Scan(&stuck)
			c.t.Fatalf("gave up waiting for %s; these runs have not ended:\n%.4000s", what, stuck)
		}
	}
}

func (c *storm) summarise(took time.Duration) {
	summary := fmt.Sprintf("seed %d: %d runs in %s; takeovers took %v", c.seed, len(c.orders), took.Round(time.Second), c.takeovers)
	c.locked(func() {
		for _, what := range slices.Sorted(maps.Keys(c.tally)) {
			summary += fmt.Sprintf("\n%7d  %s", c.tally[what], what)
		}
	})
	c.t.Log(summary)
}
