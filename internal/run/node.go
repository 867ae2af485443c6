package run

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"errand/internal/db"
)

// evictFor is how long the transactions of a silent node are looked for.
const evictFor = 5 * time.Minute

// node is this process's place among those that share the database.
type node struct {
	// db has connections of its own, so that a busy node does not look dead.
	db      *db.DB
	id      string
	timeout time.Duration

	mu sync.Mutex
	// lastBeat is the latest heartbeat, and steadySince the first of an
	// unbroken series.
	lastBeat, steadySince time.Time

	// chores holds the ids of the jobs at work here that are not runs.
	chores sync.Map
	// idle counts the looks in a row at which each of this node's own jobs had no
	// worker. It is nil before the first, and only recovery uses it.
	idle map[int64]int
	// lost counts the runs that were found to be taken over, until that is logged.
	lost atomic.Int64
}

func newNode(c Config) *node {
	return &node{db: c.DB.Urgent(), id: c.Node, timeout: cmp.Or(c.NodeTimeout, db.NodeTimeout)}
}

// join resumes the runs that this node left unfinished, and from then on shows that it is
// alive and looks after the runs of those that are not.
func (e *Engine) join(ctx context.Context) error {
	n := e.node
	if e.db.Shared() {
		// A machine that lost power has left its connections open.
		if err := n.db.Evict(ctx, n.id); err != nil {
			return err
		}
		e.db.Name(n.id)
		if err := n.beat(ctx); err != nil {
			return err
		}
		e.Every(ctx, n.timeout/10, "show that this node is alive", n.beat)
	}
	if err := e.recover(ctx); err != nil && !db.Away(err) {
		return err
	}
	e.Every(ctx, n.timeout/5, "look for abandoned runs", e.recover)
	e.Every(ctx, time.Second, "report on the database", e.outageReporter())
	return nil
}

// beat is one statement with no transaction around it, so a node that stalls holds no lock.
func (n *node) beat(ctx context.Context) error {
	var id string
	err := n.db.Get(ctx, &id, `INSERT INTO nodes (id, seen_at) VALUES ($1, `+db.Now+`)
		ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at RETURNING id`, n.id)
	if err != nil {
		return err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	now := time.Now()
	if now.Sub(n.lastBeat) > n.timeout/2 {
		n.steadySince = now
	}
	n.lastBeat = now
	return nil
}

// mayJudge is false after an outage of the database, when every node looks dead.
// Each gets time to be heard again.
func (n *node) mayJudge() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return time.Since(n.lastBeat) <= n.timeout/2 && n.lastBeat.Sub(n.steadySince) >= n.timeout/2
}

// judge returns a test for other nodes' death. It frees the rows that the dead have
// locked, for which runs on every node may be waiting.
func (n *node) judge(ctx context.Context) (dead func(id string) bool, err error) {
	if shared := n.db.Shared(); !shared || !n.mayJudge() {
		return func(string) bool { return !shared }, nil
	}
	var others []struct {
		ID     string `db:"id"`
		Silent int64  `db:"silent"`
	}
	err = n.db.Select(ctx, &others, `SELECT id, `+db.Now+` - seen_at AS silent FROM nodes WHERE id <> $1 AND seen_at > `+db.Now+` - $2`,
		n.id, (n.timeout + evictFor).Milliseconds())
	if err != nil || !n.mayJudge() { // The answer may have been held up by an outage.
		return func(string) bool { return false }, err
	}
	alive := map[string]bool{}
	for _, other := range others {
		if alive[other.ID] = other.Silent < n.timeout.Milliseconds(); alive[other.ID] {
			continue
		}
		if err := n.db.Evict(ctx, other.ID); err != nil {
			return nil, err
		}
	}
	return func(id string) bool { return !alive[id] }, nil
}

// take notes that a job which is not a run is at work here.
func (n *node) take(jobID int64) (done func()) {
	n.chores.Store(jobID, nil)
	return func() { n.chores.Delete(jobID) }
}

func (n *node) leave(ctx context.Context) error {
	if !n.db.Shared() {
		return nil
	}
	err := n.db.Write(ctx, func(tx *db.Tx) error { return tx.Exec(`DELETE FROM nodes WHERE id = $1`, n.id) })
	if db.Away(err) {
		return nil // Its silence will tell.
	}
	return err
}
