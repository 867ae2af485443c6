package run

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"errand/internal/db"
	"errand/internal/event"
)

const (
	// DefaultMaxBacklog is [Config.MaxBacklog] unless that is set.
	DefaultMaxBacklog = 50_000
	// RetryAfter is how long a caller who got [ErrBacklog] is asked to wait.
	RetryAfter = 5 * time.Second

	// fairShare is how many unfinished runs a party may have before its next ones give way to other parties'.
	fairShare = 100
	// recountEvery is how long a count of the backlog stands, and recountFull how long one that refuses.
	recountEvery = time.Second
	recountFull  = 100 * time.Millisecond
	// recountRest bounds the part of the time that is spent on counting.
	recountRest = 10
)

// ErrBacklog means that a run was not started because too many are unfinished.
var ErrBacklog = errors.New("too many runs are unfinished")

// party is whom runs are counted for: one user's use of one agent or, with no agent, their chats.
type party struct {
	User  string `db:"run_as"`
	Agent string `db:"agent"`
}

type partyCount struct {
	party
	Runs int `db:"runs"`
}

func countBacklog(ctx context.Context, from db.Reader) (counts []partyCount, total int, err error) {
	err = from.Select(ctx, &counts, `
		SELECT run_as, CASE trigger_kind WHEN '`+event.ChatTrigger+`' THEN '' ELSE agent END AS agent, count(*) AS runs
		FROM runs r WHERE stopped_by IS NULL AND status <> 'waiting' AND (place_in_line IS NULL
			OR coalesce((SELECT status FROM runs WHERE id = (SELECT active_run FROM sessions WHERE id = r.session_id)), '') <> 'waiting')
		GROUP BY 1, 2`)
	for _, c := range counts {
		total += c.Runs
	}
	return counts, total, err
}

// Backlog counts the runs that are queued or running, on all nodes. Those that wait for
// a person or a time, or in line behind one that does, are left out.
func Backlog(ctx context.Context, from db.Reader) (int, error) {
	_, total, err := countBacklog(ctx, from)
	return total, err
}

// backlog is the latest count, plus the runs that this node has stored since.
type backlog struct {
	most int
	// counting is held for the query, and mu for the rest.
	counting, mu sync.Mutex
	byParty      map[party]int
	total, added int
	countedAt    time.Time
	took         time.Duration
}

// MaxBacklog returns the [Backlog] at which callers are refused.
func (e *Engine) MaxBacklog() int { return e.backlog.most }

// add notes a new run, and reports whether its party is past its fair share.
func (b *backlog) add(req *Request) (busy bool) {
	p := party{req.RunAs, req.Agent}
	if req.Trigger == event.ChatTrigger {
		p.Agent = ""
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.byParty[p]++
	b.total++
	b.added++
	return b.byParty[p] > fairShare
}

// FloodsChat reports whether a user has far more chat messages unanswered than a person could write.
func (e *Engine) FloodsChat(user string) bool {
	b := &e.backlog
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.byParty[party{User: user}] > fairShare
}

// look reports whether the whole backlog, or else one user's in chat, is at the limit, and
// whether it is time to count again.
func (b *backlog) look(chatUser string, shared bool) (full, stale bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if full = b.total >= b.most; chatUser != "" {
		full = b.byParty[party{User: chatUser}] >= b.most
	}
	stands := recountEvery
	switch {
	case full && b.added > b.most/100:
		return true, true // As many may have ended as were added.
	case full:
		stands = recountFull
	case !shared && b.total <= fairShare:
		return false, b.countedAt.IsZero() // No other node adds any, so nothing depends on the figure yet.
	}
	return full, time.Since(b.countedAt) >= max(stands, min(recountRest*b.took, RetryAfter/2))
}

type refusableKey struct{}

// Refusable marks the context of a caller who can be told to come back later. Any other start
// is stored whatever the backlog, and waits in the queue.
func Refusable(ctx context.Context) context.Context {
	return context.WithValue(ctx, refusableKey{}, true)
}

// Room returns [ErrBacklog] if ctx is [Refusable] and the backlog is at its limit. For a chat message,
// chatUser is its sender, and only their own messages count. It seldom reads the database.
func (e *Engine) Room(ctx context.Context, chatUser string) error {
	b, shared := &e.backlog, e.db.Shared()
	full, stale := b.look(chatUser, shared)
	refusable := ctx.Value(refusableKey{}) != nil
	// Only a caller who would be refused waits for another's count.
	if stale && full && refusable {
		b.counting.Lock()
	} else {
		stale = stale && b.counting.TryLock()
	}
	if stale {
		defer b.counting.Unlock()
		if _, stale = b.look(chatUser, shared); stale {
			if err := b.recount(ctx, e.db); err != nil {
				return err
			}
		}
		full, _ = b.look(chatUser, shared)
	}
	if full && refusable {
		return fmt.Errorf("%w, so this one was not started; the limit is %d (--max-backlog). Send it again in a few seconds", ErrBacklog, b.most)
	}
	return nil
}

func (b *backlog) recount(ctx context.Context, d *db.DB) error {
	began := time.Now()
	counts, total, err := countBacklog(db.Ahead(ctx), d)
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	clear(b.byParty)
	for _, c := range counts {
		b.byParty[c.party] = c.Runs
	}
	b.total, b.added, b.countedAt, b.took = total, 0, time.Now(), time.Since(began)
	return nil
}
