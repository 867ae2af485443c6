package limit

import (
	"context"
	"strconv"
	"time"

	"errand/internal/db"
)

// Rate allows so many uses a minute. Each moves on, by its part of a minute, the time up to
// which the rate is used up. With another PerMinute the count starts afresh.
type Rate struct {
	Name      string
	PerMinute int
}

func (r Rate) key() string { return r.Name + " " + strconv.Itoa(r.PerMinute) }

func (r Rate) interval() time.Duration { return time.Minute / time.Duration(r.PerMinute) }

// wait is how long it is until there is room, if a whole minute's uses may come at once.
func (r Rate) wait(due, now time.Time) time.Duration {
	return max(due.Sub(now)-r.interval()*time.Duration(r.PerMinute-1), 0)
}

// Wait returns how long [Keeper.Take] is sure to refuse, from what this node knows.
func (k *Keeper) Wait(r Rate, now time.Time) time.Duration {
	k.mu.Lock()
	defer k.mu.Unlock()
	return r.wait(later(k.due[r.key()], now), now)
}

// Take counts a use, of which a whole minute's may come at once. If there is no room it
// returns how long that lasts, and tx must then be rolled back.
func (k *Keeper) Take(ctx context.Context, tx *db.Tx, r Rate, now time.Time) (wait time.Duration, err error) {
	var due time.Time
	if k.shared != nil {
		if due, err = advance(ctx, tx, r, now); err != nil {
			return 0, err
		}
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	key := r.key()
	if k.shared == nil {
		due = later(k.due[key], now)
	}
	if wait = r.wait(due, now); wait == 0 {
		due = due.Add(r.interval())
	}
	if k.due == nil {
		k.due = map[string]time.Time{}
	}
	k.due[key] = due
	return wait, nil
}

// book returns the time for the use that follows the one at last, if uses are evenly spaced.
func (k *Keeper) book(r Rate, last time.Time) (at time.Time, err error) {
	if k.shared == nil {
		return later(last.Add(r.interval()), time.Now()), nil
	}
	ctx := context.Background()
	err = k.write(ctx, func(tx *db.Tx) (err error) {
		at, err = advance(ctx, tx, r, time.Now())
		return err
	})
	return at, err
}

// advance counts a use in the database, and returns the time up to which the rate was used up before.
func advance(ctx context.Context, tx *db.Tx, r Rate, now time.Time) (time.Time, error) {
	var due int64
	err := tx.Get(ctx, &due, `
		INSERT INTO rates AS r (name, due) VALUES ($1, $2::bigint + $3::bigint)
		ON CONFLICT (name) DO UPDATE SET due = greatest(r.due, $2) + $3 RETURNING due - $3`, r.key(), now.UnixNano(), int64(r.interval()))
	return time.Unix(0, due), err
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
