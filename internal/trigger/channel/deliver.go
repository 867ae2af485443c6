package channel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/tool"
	"errand/internal/trigger"
	"errand/internal/trigger/channel/service"
)

const (
	// retryFor is how long a reply is tried before its trigger's user is told.
	retryFor = 24 * time.Hour
	// waitingAfter is how long a service may fail before that is the trigger's problem.
	waitingAfter = time.Minute
	sendTimeout  = 30 * time.Second
	// answerGrace is how long a shutdown waits for the answer to a send.
	answerGrace = 5 * time.Second
)

var (
	errCutOff   = fmt.Errorf("%w: Errand stopped while it was handing the message over", tool.ErrOutcomeUnknown)
	errRestored = fmt.Errorf("%w: the reply was restored from a backup, and may have gone after that was taken", tool.ErrOutcomeUnknown)
	errTaken    = errors.New("another node has taken the reply")
)

// deliver is the task that sends a reply. No service takes a key against repeats, so
// each part's send is put on record first, and one that may have gone is never sent again.
func (d *Desk) deliver(ctx context.Context, id string) error {
	it, t, err := d.load(ctx, id)
	if t == nil {
		return err
	}
	err = d.sendParts(ctx, t, it)
	_, flooded := errors.AsType[service.Flood](err)
	switch {
	case err == nil:
		d.report(ctx, t, unsent, nil)
		return d.pop(ctx, it, nil)
	case ctx.Err() != nil:
		return err
	case fault.Lasting(err), it.age() > retryFor:
		return d.pop(ctx, it, func(tx *db.Tx) error {
			if fallback := t.Of.Triggered().FallbackReply; errors.Is(err, fault.ErrTooLarge) && it.Text != fallback {
				if err := d.say(ctx, tx, t, it.To, it.RunID, fallback); err != nil {
					return err
				}
			}
			return d.tell(ctx, tx, t, it.RunID, "a reply to "+it.To.Chat+" could not be sent", fmt.Sprintf("Cause: %v\nParts sent: %d", err, it.Done))
		})
	case errors.Is(err, service.ErrLogin), !flooded && it.age() > waitingAfter:
		d.report(ctx, t, unsent, err)
	}
	return later(err)
}

func (d *Desk) sendParts(ctx context.Context, t *trigger.Trigger, it *item) error {
	a, err := d.open(ctx, t)
	if err != nil {
		return err
	}
	parts, err := a.Dialect().Messages(it.Text)
	for err == nil && it.Done < len(parts) {
		outcome := errCutOff
		if d.engine.BeforeRestore(time.UnixMilli(it.QueuedAt)) {
			outcome = errRestored
		} else if !it.Sending {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := d.mark(ctx, it, it.Done, true, nil); err != nil {
				return err
			}
			outcome = handOver(ctx, a, it, parts[it.Done])
		}
		switch {
		case outcome == nil:
			err = d.mark(ctx, it, it.Done+1, false, nil)
		case errors.Is(outcome, tool.ErrOutcomeUnknown):
			err = d.mark(ctx, it, it.Done+1, false, func(tx *db.Tx) error {
				return d.tell(ctx, tx, t, it.RunID, "a reply to "+it.To.Chat+" may not have been sent",
					fmt.Sprintf("Cause: %v\nPart %d of %d will not be sent again. Look in the chat whether it arrived.", outcome, it.Done+1, len(parts)))
			})
		default:
			err = cmp.Or(d.mark(ctx, it, it.Done, false, nil), outcome)
		}
	}
	return err
}

// handOver sends one part, and lets a shutdown wait a little for the answer.
func handOver(ctx context.Context, a *account, it *item, part string) error {
	sending, cancel := context.WithTimeout(context.WithoutCancel(ctx), sendTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(answerGrace, cancel) })()
	to := it.To
	if it.Done > 0 {
		to.Quoting = ""
	}
	_, err := a.Send(sending, to, part)
	return err
}

// mark moves an item on, unless another node has. also may be nil.
func (d *Desk) mark(ctx context.Context, it *item, done int, sending bool, also func(*db.Tx) error) error {
	err := d.db.Write(ctx, func(tx *db.Tx) error {
		ours, err := tx.Changed(`UPDATE channel_queue SET done = $2, sending = $3 WHERE id = $1 AND done = $4 AND sending = $5`,
			it.ID, done, sending, it.Done, it.Sending)
		if !ours {
			return cmp.Or(err, errTaken)
		}
		if also != nil {
			return also(tx)
		}
		return nil
	})
	if err == nil {
		it.Done, it.Sending = done, sending
	}
	return err
}
