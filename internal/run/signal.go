package run

import (
	"context"
	"math"

	"github.com/riverqueue/river"

	"errand/internal/db"
	"errand/internal/event"
)

// job is one stretch of work on a run.
type job struct {
	Run   string `json:"run"   db:"id"`
	Epoch int64  `json:"epoch" db:"epoch"`
}

func (job) Kind() string { return "run" }

// jobOptions places a run. One whose party is busy lets other parties' go first, and takes none of chat's workers.
func jobOptions(background, chat, busy bool) *river.InsertOpts {
	// A job fails only while the database does, and must outlast that.
	options := &river.InsertOpts{Queue: queue, MaxAttempts: math.MaxInt16, Priority: river.PriorityDefault}
	if busy {
		options.Priority++
	}
	if background {
		options.Queue = backgroundQueue
	} else if chat && !busy {
		options.Queue = chatQueue
	}
	return options
}

// enqueue gives a stored run another job.
func (e *Engine) enqueue(ctx context.Context, tx *db.Tx, j job) error {
	var of struct {
		Background bool   `db:"background"`
		Trigger    string `db:"trigger_kind"`
		RunAs      string `db:"run_as"`
	}
	if err := tx.Get(ctx, &of, `SELECT background, trigger_kind, run_as FROM runs WHERE id = $1`, j.Run); err != nil {
		return err
	}
	chat := of.Trigger == event.ChatTrigger
	return e.insertJob(ctx, tx, j, jobOptions(of.Background, chat, chat && e.FloodsChat(of.RunAs)))
}

func (e *Engine) insertJob(ctx context.Context, tx *db.Tx, args river.JobArgs, options *river.InsertOpts) error {
	tx.AfterCommit(func() { e.db.Wake(options.Queue) })
	_, err := e.river.InsertManyFastTx(context.WithoutCancel(ctx), tx.SQL(), []river.InsertManyParams{{Args: args, InsertOpts: options}})
	return err
}

// signal tells a run that something it may be waiting for has happened. A
// parked run gets a job. Any other finds the signal when it tries to park, so
// none is lost.
func (e *Engine) signal(ctx context.Context, tx *db.Tx, runID string) error {
	return e.signalFrom(ctx, tx, runID, "")
}

// signalFrom is like signal, for news of one child.
func (e *Engine) signalFrom(ctx context.Context, tx *db.Tx, runID, child string) error {
	var now struct {
		job
		Parked bool `db:"parked"`
	}
	err := tx.Get(ctx, &now, `UPDATE runs SET signals = signals + 1 WHERE id = $1 AND ended_at IS NULL RETURNING id, epoch, parked`, runID)
	if db.NotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}
	if !now.Parked {
		tx.AfterCommit(func() {
			e.signalHere(now.job, child)
			e.tellOwner(topicSignalled, now.job, child)
		})
		return nil
	}
	var next job
	err = tx.Get(ctx, &next, `
		UPDATE runs SET parked = FALSE, wake_at = NULL, epoch = epoch + 1, status = CASE status WHEN 'waiting' THEN 'running' ELSE status END
		WHERE id = $1 RETURNING id, epoch`, runID)
	if err != nil {
		return err
	}
	return e.enqueue(ctx, tx, next)
}

func (e *Engine) signalHere(j job, child string) {
	if s := e.stretchOf(j); s != nil && s.waits.Load() != nil {
		s.waits.Load().wake(child)
	}
}
