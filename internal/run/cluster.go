package run

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"errand/internal/bus"
)

// What nodes tell each other. The text starts with a run's id.
const (
	// topicJournaled is sent only for a run that is watched. The id of topicSettled may be a session's.
	topicJournaled bus.Topic = "journaled"
	topicSettled   bus.Topic = "settled"
	// These go on with the epoch and, for a signal, the child that sent it.
	topicSignalled bus.Topic = "signalled"
	topicCancelled bus.Topic = "cancelled"
	// topicHandedOver has no text. River tells nobody of a job that is put back.
	topicHandedOver bus.Topic = "handed-over"

	handOverEvery = 50 * time.Millisecond
)

// Bus returns the way to the other nodes, which is open from Work to the end of Shutdown.
func (e *Engine) Bus() *bus.Bus { return e.bus }

func (e *Engine) hearOthers() {
	e.bus.On(topicSettled, func(id string) { e.feeds.notify(id, settled) })
	e.bus.On(topicSignalled, func(text string) { e.signalHere(parseJob(text)) })
	e.bus.On(topicCancelled, func(text string) {
		j, _ := parseJob(text)
		e.cancelHere(j)
	})
	e.bus.On(topicHandedOver, func(string) {
		for _, name := range []string{chatQueue, queue, backgroundQueue, taskQueue} {
			e.db.Wake(name)
		}
	})
	e.relay.listen()
}

// meetOthers starts the bus, and the looks that make up for what it loses.
func (e *Engine) meetOthers(ctx context.Context) {
	e.hearOthers()
	e.Every(ctx, backstopInterval, "look for cancelled runs", e.noticeCancellations)
	e.Every(ctx, backstopInterval, "look at the runs that are watched here", e.pollWatched)
	e.Every(ctx, interestLease/3, "ask for the runs that are watched here", e.relay.renew)

	ctx, stop := context.WithCancel(ctx)
	e.chores.Go(func() { e.bus.Run(ctx) })
	e.chores.Go(func() { e.relay.run(ctx) })
	e.chores.Go(func() {
		defer stop()
		<-e.working.Done()
		for draining := true; draining; e.bus.Post(topicHandedOver, "") {
			select {
			case <-time.After(handOverEvery):
			case <-e.stopped:
				draining = false
			}
		}
	})
}

// tellOwner posts a message for the node that has a job, unless that is this one.
func (e *Engine) tellOwner(topic bus.Topic, j job, child string) {
	if e.bus != nil && e.stretchOf(j) == nil {
		e.bus.Post(topic, fmt.Sprint(j.Run, " ", j.Epoch, " ", child))
	}
}

func parseJob(text string) (j job, child string) {
	_, _ = fmt.Sscan(text, &j.Run, &j.Epoch, &child) // There may be no child.
	return j, child
}

// settle wakes, on every node, those who wait for a run that has ended or been parked.
func (j *Journal) settle() {
	e := j.engine
	j.feed.notify(settled)
	e.bus.Post(topicSettled, j.ID)
	if j.takesTurns && j.needsPerson.Load() {
		// The callers of the runs in line behind it are not kept waiting either.
		e.feeds.notify(j.Session.ID, settled)
		e.bus.Post(topicSettled, j.Session.ID)
	}
}

// pollWatched makes up for lost messages, with one query for all watchers of other nodes' runs.
func (e *Engine) pollWatched(ctx context.Context) error {
	watched := map[string]*feed{}
	for _, f := range e.feeds.elsewhere(settled) {
		watched[f.runID] = f
	}
	if len(watched) == 0 {
		return nil
	}
	var rows []struct {
		ID      string `db:"id"`
		LastSeq int64  `db:"last_seq"`
		Waiting bool   `db:"waiting"`
		Final   bool   `db:"final"`
	}
	err := e.db.Select(ctx, &rows, `
		SELECT id, last_seq, status = 'waiting' AS waiting, ended_at IS NOT NULL AS final FROM runs WHERE id = ANY ($1)
		UNION ALL SELECT id, 0, TRUE, TRUE FROM sessions s
		WHERE id = ANY ($1) AND (SELECT status FROM runs WHERE id = s.active_run) = 'waiting'`, slices.Collect(maps.Keys(watched)))
	for _, row := range rows {
		f := watched[row.ID]
		if moved := f.polled != row.LastSeq; row.Final || moved && row.Waiting {
			f.notify(settled)
		} else if moved {
			f.notify(journaled)
		}
		f.polled = row.LastSeq
	}
	return err
}
