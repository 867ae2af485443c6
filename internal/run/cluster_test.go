package run

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"errand/internal/bus"
	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/event"
	"errand/internal/keyring"
	"errand/internal/testenv"
)

func TestADraftIsCopiedWholeThoughPiecesAreLostOrRepeated(t *testing.T) {
	t.Parallel()
	key, err := keyring.Parse(keyring.Generate())
	require.NoError(t, err)
	rapid.Check(t, func(t *rapid.T) {
		original, copied := &feed{runID: db.NewID()}, &feed{}
		copied.runID = original.runID
		original.key.Store(key)
		copied.key.Store(key)
		var sent progress
		write, argue := original.begin(2, "turn/1", 1), original.arguing()
		text := rapid.SampledFrom([]string{"secret", "é", "x" + strings.Repeat("😀", 1500)})
		deliver := func(times func() int) {
			for _, sealed := range original.unsent(&sent, true) {
				require.LessOrEqual(t, len(original.runID+" "+sealed), bus.MaxText)
				for range times() {
					if !copied.receive(sealed) {
						sent = progress{}
					}
					if d := copied.currentDraft(); d.after == original.draft.after {
						require.True(t, utf8.ValidString(d.text) && strings.HasPrefix(original.currentDraft().text, d.text))
					}
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"write": func(t *rapid.T) { write(text.Draw(t, "text")) },
			"call":  func(t *rapid.T) { argue(0, strings.Repeat("<", maxToolName), text.Draw(t, "arguments")) },
			"turn":  func(*rapid.T) { write, argue = original.begin(original.draft.after+1, "turn/2", 1), original.arguing() },
			"send":  func(t *rapid.T) { deliver(func() int { return rapid.IntRange(0, 2).Draw(t, "times") }) },
		})
		write(".")
		argue(0, strings.Repeat("<", maxToolName), ".")
		deliver(func() int { return 1 })
		deliver(func() int { return 1 })
		require.Equal(t, original.currentDraft(), copied.currentDraft())
	})
}

func TestAWaiterOnAnotherNodeIsWokenByTheBusOrElseByThePoll(t *testing.T) {
	t.Parallel()
	owner := idleEngine(t, dbtest.Open(t, testenv.Postgres(t)))
	other, err := New(Config{DB: owner.db, Sessions: owner.sessions, Log: slog.New(slog.DiscardHandler), Node: "other"})
	require.NoError(t, err)
	endWatched := func() *watcher {
		id := start(t, owner)
		_, w, stop := other.feeds.watch(id, settled)
		t.Cleanup(stop)
		require.NoError(t, other.pollWatched(t.Context()))
		require.Empty(t, w.woken, "nothing has happened yet")
		require.NoError(t, takeUp(t, owner, id, 1, owner.feeds.open(id)).end(t.Context(), event.Ended(event.StopCompleted, "", "")))
		return w
	}

	w := endWatched()
	require.Empty(t, w.woken)
	require.NoError(t, other.pollWatched(t.Context()))
	require.Len(t, w.woken, 1)

	ctx, stop := context.WithCancel(t.Context())
	var buses sync.WaitGroup
	defer buses.Wait()
	defer stop()
	met := make(chan bool, 4)
	for _, e := range []*Engine{owner, other} {
		e.hearOthers()
		if e == owner {
			e.bus.On(bus.Joined, func(string) { met <- true })
		}
		buses.Go(func() { e.bus.Run(ctx) })
	}
	testenv.Receive(t, met, "the nodes to meet")
	testenv.Receive(t, endWatched().woken, "the waiter to be told")
}

func TestABusyPartysRunsGiveWayAndTakeNoneOfChatsWorkers(t *testing.T) {
	t.Parallel()
	e := idleEngine(t, dbtest.Open(t, ""))
	place := func(user, agent, trigger string) string {
		_, err := e.Start(t.Context(), &Request{Agent: agent, RunAs: user, Trigger: trigger})
		require.NoError(t, err)
		var job struct {
			Queue    string
			Priority int
		}
		require.NoError(t, e.db.Get(t.Context(), &job, `SELECT queue, priority FROM river_job ORDER BY id DESC LIMIT 1`))
		return fmt.Sprint(job.Queue, " ", job.Priority)
	}
	for range fairShare {
		require.Equal(t, "runs 1", place("busy", "desk", "api"))
		require.Equal(t, "chat 1", place("busy", "desk", event.ChatTrigger))
	}
	require.NoError(t, e.Room(t.Context(), ""))

	assert.Equal(t, "runs 2", place("busy", "desk", "api"))
	assert.Equal(t, "runs 2", place("busy", "clerk", event.ChatTrigger))
	assert.Equal(t, "runs 1", place("busy", "clerk", "api"))
	assert.Equal(t, "runs 1", place("other", "desk", "api"))
	assert.Equal(t, "chat 1", place("other", "desk", event.ChatTrigger))
}
