package limit

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/testenv"
)

var single = Rule{Name: "model", Concurrent: 1}

// served returns the order in which callers that arrive one by one, during a call, get their turns.
func served(t *testing.T, callers ...Caller) (order []int) {
	synctest.Test(t, func(t *testing.T) {
		k := &Keeper{}
		first, err := k.Enter(t.Context(), single, Caller{})
		require.NoError(t, err)
		admitted := make(chan int)
		for i, caller := range callers {
			go func() {
				if done, err := k.Enter(t.Context(), single, caller); assert.NoError(t, err) {
					admitted <- i
					done()
				}
			}()
			synctest.Wait()
		}
		first()
		for range callers {
			order = append(order, <-admitted)
		}
	})
	return order
}

func TestCallersTakeTurns(t *testing.T) {
	busy, agent, user := Caller{User: "a", Agent: "x"}, Caller{User: "a", Agent: "y"}, Caller{User: "b", Agent: "x"}
	chat, otherChat, trigger := Caller{Class: Chat, User: "a"}, Caller{Class: Chat, User: "b"}, Caller{Class: Background}
	assert.Equal(t, []int{0, 4, 3, 1, 2}, served(t, busy, busy, busy, agent, user), "users, then each one's agents")
	assert.Equal(t, []int{3, 0, 1, 2}, served(t, busy, busy, busy, chat), "chat goes first")
	assert.Equal(t, []int{0, 4, 3, 1, 2}, served(t, chat, chat, chat, otherChat, busy), "but a flood of chat starves nobody")
	assert.Equal(t, []int{0, 3, 4, 1, 2}, served(t, trigger, trigger, trigger, busy, busy), "one background call is ahead at most")
}

func TestCallsAreEvenlySpacedAndOneThatGivesUpCostsNoTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, rule, began := &Keeper{}, Rule{Name: "model", PerMinute: 6}, time.Now()
		enter := func(patience time.Duration) error {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			_, err := k.Enter(ctx, rule, Caller{})
			return err
		}
		require.NoError(t, enter(time.Hour))
		require.ErrorIs(t, enter(time.Second), context.DeadlineExceeded)
		require.NoError(t, enter(time.Hour))
		require.NoError(t, enter(time.Hour))
		assert.Equal(t, 20*time.Second, time.Since(began))
	})
}

func keeperOn(d *db.DB) *Keeper {
	return New(d, nil, time.Hour, slog.New(slog.DiscardHandler))
}

func TestARateAllowsAMinutesUsesAtOnceAndThenRecovers(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		keepers := []*Keeper{keeperOn(d)}
		if d.Shared() {
			keepers = append(keepers, keeperOn(d))
		}
		rate, now, uses, errFull := Rate{"hook", 3}, time.Now().Round(0), 0, errors.New("full")
		take := func() (wait time.Duration) {
			uses++
			err := d.Write(t.Context(), func(tx *db.Tx) (err error) {
				if wait, err = keepers[uses%len(keepers)].Take(t.Context(), tx, rate, now); wait > 0 {
					return errFull
				}
				return err
			})
			require.Equal(t, wait > 0, err != nil, err)
			return wait
		}
		const s = time.Second
		assert.Equal(t, []time.Duration{0, 0, 0, 20 * s, 20 * s}, []time.Duration{take(), take(), take(), take(), take()})
		now = now.Add(25 * s)
		require.NoError(t, keepers[0].Sweep(t.Context(), now))
		assert.Equal(t, []time.Duration{0, 15 * s}, []time.Duration{take(), take()})
		assert.Equal(t, 15*s, keepers[uses%len(keepers)].Wait(rate, now))
	})
}

func TestNodesShareSlots(t *testing.T) {
	t.Parallel()
	d := dbtest.Open(t, testenv.Postgres(t))
	var inside, most atomic.Int64
	var calls sync.WaitGroup
	for range 3 {
		k := keeperOn(d)
		for range 4 {
			calls.Go(func() {
				if done, err := k.Enter(t.Context(), Rule{Name: "model", Concurrent: 2}, Caller{}); assert.NoError(t, err) {
					if n := inside.Add(1); n > 2 {
						most.Store(n)
					}
					var work []string
					assert.NoError(t, d.Select(t.Context(), &work, `SELECT pg_sleep(0.01)::text`))
					inside.Add(-1)
					done()
				}
			})
		}
	}
	calls.Wait()
	assert.Zero(t, most.Load())
}

func TestASlotIsKeptWhileItIsRenewedAndThenPassesOn(t *testing.T) {
	t.Parallel()
	d := dbtest.Open(t, testenv.Postgres(t))
	dying, heir := keeperOn(d), keeperOn(d)
	_, err := dying.Enter(t.Context(), single, Caller{})
	require.NoError(t, err)
	expire := func() {
		require.NoError(t, d.Write(t.Context(), func(tx *db.Tx) error { return tx.Exec(`UPDATE slots SET expires_at = 0`) }))
	}
	enter := func(patience time.Duration) error {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		_, err := heir.Enter(ctx, single, Caller{})
		return err
	}
	expire()
	require.NoError(t, dying.Renew(t.Context()))
	require.ErrorIs(t, enter(300*time.Millisecond), context.DeadlineExceeded)
	expire()
	require.NoError(t, enter(testenv.Patience))
}
