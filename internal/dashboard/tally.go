package dashboard

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"errand/internal/db"
	"errand/internal/event"
)

// The database's triggers note each start and end of a top-level run, and each end of a
// conversation, in session_news. This file folds that news into the counts.

const (
	// everyone is the user under whom all sessions are counted once more.
	everyone = ""
	quarter  = int64(15 * time.Minute / time.Millisecond)
	// keptQuarters covers the chart in any time zone.
	keptQuarters = (chartDays + 1) * 96
	// newsBatch keeps a transaction to a few milliseconds.
	newsBatch = 500
)

type news struct {
	Seq       int64  `db:"seq"`
	SessionID string `db:"session_id"`
	What      string `db:"what"`
	UserID    string `db:"user_id"`
	Agent     string `db:"agent"`
	At        int64  `db:"at"`
}

// session is one whose state may yet change. It is its first run's user's and agent's.
type session struct {
	ID         string `db:"session_id"`
	UserID     string `db:"user_id"`
	Agent      string `db:"agent"`
	Unfinished int64  `db:"unfinished"`
	Failed     bool   `db:"failed"`
	Closed     bool   `db:"closed"`
}

// Tally brings the counts up to date.
func (b *Board) Tally(ctx context.Context) error {
	var due bool
	err := b.DB.Get(ctx, &due, `SELECT EXISTS (SELECT 1 FROM session_news)`)
	for due && err == nil {
		err = b.DB.Write(ctx, func(tx *db.Tx) (err error) {
			if err = tx.Lock("tally"); err == nil {
				due, err = fold(ctx, tx)
			}
			return err
		})
	}
	return err
}

// fold counts the oldest news, and reports whether there may be more.
func fold(ctx context.Context, tx *db.Tx) (more bool, err error) {
	var batch []news
	err = tx.Select(ctx, &batch, `
		DELETE FROM session_news WHERE seq IN (SELECT seq FROM session_news ORDER BY seq LIMIT $1)
		RETURNING seq, session_id, what, user_id, agent, at`, newsBatch)
	if err != nil {
		return false, err
	}
	slices.SortFunc(batch, func(a, b news) int { return cmp.Compare(a.Seq, b.Seq) })
	mayBeOpen := map[string]bool{}
	for _, n := range slices.Backward(batch) {
		if mayBeOpen[n.SessionID] = true; n.What == "single" {
			delete(mayBeOpen, n.SessionID)
		}
	}
	open, err := db.SelectIn[*session](ctx, tx, `DELETE FROM open_sessions WHERE session_id`,
		`RETURNING session_id, user_id, agent, unfinished, failed, closed`, slices.Collect(maps.Keys(mayBeOpen)))
	if err != nil {
		return false, err
	}
	c := changes{sessions: map[string]*session{}, totals: map[totalKey]States{}, starts: map[startKey]int64{}, latest: map[string]int64{}}
	for _, s := range open {
		c.sessions[s.ID] = s
		c.count(s, -1)
	}
	for _, n := range batch {
		c.hear(n)
	}
	for _, s := range c.sessions {
		c.count(s, +1)
	}
	return len(batch) == newsBatch, c.store(tx)
}

type totalKey struct{ userID, agent string }

type startKey struct {
	userID  string
	quarter int64
}

// changes is what one batch of news does to the counts.
type changes struct {
	sessions map[string]*session
	totals   map[totalKey]States
	starts   map[startKey]int64
	latest   map[string]int64
}

func (c *changes) hear(n news) {
	s := c.sessions[n.SessionID]
	switch {
	case n.What == "single" || n.What == "turn":
		if s == nil {
			s = &session{ID: n.SessionID, UserID: n.UserID, Agent: n.Agent, Closed: n.What == "single"}
			c.sessions[s.ID] = s
			c.starts[startKey{s.UserID, n.At / quarter}]++
			c.starts[startKey{everyone, n.At / quarter}]++
		}
		s.Unfinished++
		c.latest[n.UserID] = max(c.latest[n.UserID], n.At)
	case s == nil: // It never had a top-level run.
	case n.What == "closed":
		s.Closed = true
	default:
		s.Unfinished--
		s.Failed = n.What == string(event.Failed) || n.What == string(event.Limited)
	}
}

func (c *changes) count(s *session, by int64) {
	for _, key := range []totalKey{{s.UserID, s.Agent}, {everyone, s.Agent}} {
		total := c.totals[key]
		switch {
		case s.Unfinished > 0:
			total.Active += by
		case s.Failed:
			total.Failed += by
		case s.Closed:
			total.Completed += by
		default:
			total.Idle += by
		}
		c.totals[key] = total
	}
}

func (c *changes) store(tx *db.Tx) error {
	var open, totals, starts, latest []any
	for _, s := range c.sessions {
		if s.Unfinished > 0 || !s.Closed {
			open = append(open, s.ID, s.UserID, s.Agent, s.Unfinished, s.Failed, s.Closed)
		}
	}
	for key, by := range c.totals {
		totals = append(totals, key.userID, key.agent, by.Active, by.Completed, by.Failed, by.Idle)
	}
	for key, by := range c.starts {
		starts = append(starts, key.userID, key.quarter, by)
		if err := tx.Exec(`DELETE FROM session_starts WHERE user_id = $1 AND quarter < $2`, key.userID, key.quarter-keptQuarters); err != nil {
			return err
		}
	}
	for userID, at := range c.latest {
		latest = append(latest, userID, at)
	}
	for _, insert := range []struct {
		head, tail string
		width      int
		args       []any
	}{
		{`INSERT INTO open_sessions`, ``, 6, open},
		{`INSERT INTO session_totals AS t`, `ON CONFLICT (user_id, agent) DO UPDATE SET active = t.active + excluded.active,
			completed = t.completed + excluded.completed, failed = t.failed + excluded.failed, idle = t.idle + excluded.idle`, 6, totals},
		{`INSERT INTO session_starts AS t`, `ON CONFLICT (user_id, quarter) DO UPDATE SET sessions = t.sessions + excluded.sessions`, 3, starts},
		{`INSERT INTO latest_runs AS t`, `ON CONFLICT (user_id) DO UPDATE SET at = excluded.at WHERE excluded.at > t.at`, 2, latest},
	} {
		if err := tx.InsertRows(insert.head, insert.tail, insert.width, insert.args); err != nil {
			return err
		}
	}
	return nil
}

// catchUp is Tally before a reading. On a full disk, that makes do with the counts as they are.
func (b *Board) catchUp(ctx context.Context) error {
	if err := b.Tally(ctx); !db.Away(err) {
		return err
	}
	return nil
}
