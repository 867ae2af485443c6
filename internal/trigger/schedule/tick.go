package schedule

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"errand/internal/db"
	"errand/internal/spec"
	"errand/internal/trigger"
)

const (
	// starters is how many runs are stored at once. They share each wait for the disk.
	starters = 512
	// stuckAfter is how long a run may keep its schedule from starting others before
	// that counts as a problem.
	stuckAfter = time.Hour
	timeLayout = "2006-01-02 15:04 MST"
)

// Why a time was skipped.
const (
	skipOverlap  = "overlap"
	skipDowntime = "downtime"
	skipError    = "error"
)

// errTaken means that another node or a save has moved a schedule on since it was read.
var errTaken = errors.New("the schedule has moved on")

type dueRow struct {
	ID  string `db:"trigger_id"`
	Due int64  `db:"next_run_at"`
	// BusySince is when the last run was stored, if it is unfinished.
	BusySince *int64 `db:"busy_since"`
}

// Tick runs or skips every time that has come. After an error, the next Tick tries again.
func (s *Scheduler) Tick(ctx context.Context) error {
	s.ticking.Lock()
	defer s.ticking.Unlock()
	now := s.now()
	if s.changed.Swap(false) || s.db.Shared() || !now.Before(s.quietUntil) {
		s.quietUntil = time.Time{}
		var earliest int64
		err := s.db.Get(ctx, &earliest, `SELECT next_run_at FROM schedules WHERE next_run_at IS NOT NULL ORDER BY next_run_at LIMIT 1`)
		if db.NotFound(err) {
			earliest = math.MaxInt64
		} else if err != nil {
			return err
		}
		s.quietUntil = time.UnixMilli(earliest)
	}
	if now.Before(s.quietUntil) {
		return nil
	}

	var rows []dueRow
	err := s.db.Select(ctx, &rows, `
		SELECT s.trigger_id, s.next_run_at, r.created_at AS busy_since
		FROM schedules s JOIN triggers t ON t.id = s.trigger_id LEFT JOIN runs r ON r.id = t.last_run AND r.ended_at IS NULL
		WHERE s.next_run_at <= $1 ORDER BY s.next_run_at`, now.UnixMilli())
	if err != nil {
		return err
	}
	set, err := s.triggers.Current(ctx)
	if err != nil {
		return err
	}
	var starts errgroup.Group
	starts.SetLimit(starters)
	for _, row := range rows {
		if t := set.ByID[row.ID]; t != nil && !s.triggers.Engine.Draining() {
			starts.Go(func() error {
				err := s.settle(ctx, t, row, now)
				if err == nil || errors.Is(err, errTaken) {
					return nil
				}
				return errors.Join(fmt.Errorf("schedule %q of %s: %w", t.Name, t.Target, err),
					s.triggers.Report(ctx, t, trigger.Retrying))
			})
		}
	}
	return starts.Wait()
}

// move takes a schedule from one next time to another.
type move struct {
	id         string
	from, to   int64
	skipped    int
	skippedAt  *int64
	skipReason *string
}

func (m *move) skip(at time.Time, reason string) {
	m.skipped, m.skippedAt, m.skipReason = m.skipped+1, new(at.UnixMilli()), &reason
}

func (m *move) write(tx *db.Tx) error {
	moved, err := tx.Changed(`
		UPDATE schedules SET next_run_at = $3, skipped = skipped + $4,
			skipped_at = coalesce($5, skipped_at), skip_reason = coalesce($6, skip_reason)
		WHERE trigger_id = $1 AND next_run_at = $2`, m.id, m.from, m.to, m.skipped, m.skippedAt, m.skipReason)
	if err == nil && !moved {
		return errTaken
	}
	return err
}

// settle deals with all of one schedule's times up to now, of which only the latest can run.
func (s *Scheduler) settle(ctx context.Context, t *trigger.Trigger, row dueRow, now time.Time) error {
	rule, err := ruleOf(t)
	if err != nil {
		return err
	}
	m, due := &move{id: t.ID, from: row.Due}, time.UnixMilli(row.Due)
	next := rule.Next(due)
	for ; !next.After(now); due, next = next, rule.Next(next) {
		m.skip(due, skipDowntime)
	}
	m.to, due = next.UnixMilli(), due.In(next.Location())

	var problem string
	var moved bool
	switch def := t.Def.Schedule; {
	case now.Sub(due) > time.Duration(def.CatchUp):
		m.skip(due, skipDowntime)
		problem = fmt.Sprintf("It missed %s, which is now too long ago to catch up.", due.Format(timeLayout))
	case row.BusySince != nil && def.Overlap != spec.OverlapAllow:
		if m.skip(due, skipOverlap); now.Sub(time.UnixMilli(*row.BusySince)) >= stuckAfter {
			problem = "It skips its times, because its last run has not ended. Settle or cancel that run, or set overlap: allow."
		}
	default:
		if moved, err = s.start(ctx, t, due, m); err != nil {
			return err
		}
	}
	if !moved {
		if err := s.db.Write(ctx, m.write); err != nil {
			return err
		}
	}
	if m.skipped > 0 {
		s.triggers.Log.Warn("a schedule skipped", "schedule", t.Name, "of", t.Target, "times", m.skipped, "reason", *m.skipReason)
	}
	if problem == "" {
		return nil
	}
	return s.triggers.Report(ctx, t, problem)
}

// start reports whether it has stored a run, and m with it.
func (s *Scheduler) start(ctx context.Context, t *trigger.Trigger, due time.Time, m *move) (moved bool, err error) {
	ev, err := eventOf(t, due, false)
	if err != nil {
		return false, err
	}
	ev.ID, ev.At = strconv.FormatInt(due.UnixMilli(), 10), due
	ev.Also = func(tx *db.Tx, _ string) error {
		tx.AfterCommit(func() { moved = true })
		return m.write(tx)
	}
	switch _, err = s.triggers.Fire(ctx, t, ev); {
	case errors.Is(err, trigger.ErrUnfit):
		m.skip(due, skipError)
	case !errors.Is(err, trigger.ErrFiltered) && !errors.Is(err, trigger.ErrPaused):
		return moved, err
	}
	return false, nil
}
