package monitor

import (
	"context"
	"errors"
	"slices"

	"errand/internal/fault"
	"errand/internal/trigger/email/folder"
	"errand/internal/trigger/email/message"
)

const (
	// One request fetches up to batchSize messages, or the first to reach batchBytes.
	batchSize  = 50
	batchBytes = 4 << 20
	// maxAsks is how often a message is asked for before it is reported and passed over.
	maxAsks = 3
)

var (
	// errPutOff ends a round that the next will take up.
	errPutOff  = errors.New("put off")
	errStalled = errors.New("a mail could not be made a run, and is being tried again; the server's log has the cause")
)

// catchUp offers each trigger the mail after its cursor, in order.
func (w *watcher) catchUp(ctx context.Context, f *folder.Folder) error {
	p := w.plan.Load()
	cursors, err := w.cursors(ctx, p, f)
	if err != nil || len(cursors) == 0 {
		return err
	}
	for _, c := range cursors {
		// The mail of a trigger whose user has lost a right waits until that is put right.
		c.stalled = w.intake.Ready(ctx, c.trigger)
	}
	uids, err := pending(f, cursors)
	if err != nil {
		return err
	}
	for chunk := range slices.Chunk(uids, batchSize) {
		err := w.readChunk(ctx, p, f, cursors, chunk)
		if saveErr := w.save(ctx, cursors); saveErr != nil || errors.Is(err, errPutOff) {
			return saveErr
		}
		if err != nil {
			return err
		}
	}
	sound := p
	for _, c := range cursors {
		if c.pass(folder.Entry{UID: c.Horizon}); fault.Lasting(c.stalled) {
			sound, err = nil, errors.Join(err, w.report(ctx, c.trigger, c.stalled))
		} else if c.stalled != nil {
			w.log.Error("a mail started no run, and will be tried again", "trigger", c.TriggerID, "error", c.stalled)
			sound, err = nil, errors.Join(err, w.report(ctx, c.trigger, errStalled))
		} else if w.sound != p {
			err = errors.Join(err, w.report(ctx, c.trigger, nil))
		}
	}
	if err = errors.Join(err, w.save(ctx, cursors)); err == nil {
		w.sound = sound
	}
	return err
}

// pending lists the messages that any cursor wants.
func pending(f *folder.Folder, cursors []*cursor) ([]folder.UID, error) {
	var recent, reached []folder.UID
	for _, c := range cursors {
		if c.stalled == nil {
			recent, reached = append(recent, c.recent...), append(reached, max(c.Last, c.Horizon))
		}
	}
	if reached == nil {
		return nil, nil
	}
	uids, err := f.After(slices.Min(reached))
	uids = slices.Compact(slices.Sorted(slices.Values(append(uids, recent...))))
	return slices.DeleteFunc(uids, func(uid folder.UID) bool { return !wanted(cursors, uid) }), err
}

func wanted(cursors []*cursor, uid folder.UID) bool {
	return slices.ContainsFunc(cursors, func(c *cursor) bool { return c.wants(uid) })
}

func (w *watcher) readChunk(ctx context.Context, p *plan, f *folder.Folder, cursors []*cursor, uids []folder.UID) error {
	if !slices.ContainsFunc(uids, func(uid folder.UID) bool { return wanted(cursors, uid) }) {
		return nil // Those who wanted them have stalled.
	}
	entries, err := f.Describe(uids)
	for err == nil && len(entries) > 0 {
		// No mail is judged by a definition that has been replaced, here or on another node.
		if set, err := w.triggers.Current(ctx); err != nil {
			return err
		} else if set != p.set {
			signal(w.nudged)
			return errPutOff
		}
		n, size := 1, entries[0].Size
		for ; n < len(entries) && size+entries[n].Size <= batchBytes; n++ {
			size += entries[n].Size
		}
		err, entries = w.readBatch(ctx, f, cursors, entries[:n]), entries[n:]
	}
	return err
}

func (w *watcher) readBatch(ctx context.Context, f *folder.Folder, cursors []*cursor, entries []folder.Entry) error {
	uids := make([]folder.UID, len(entries))
	for i, e := range entries {
		uids[i] = e.UID
	}
	// A size can be an estimate, so the limit holds whatever it says.
	limit, tooLarge := int64(message.MaxSize+1), entries[0].Size > message.MaxSize
	if tooLarge {
		limit = message.MaxHeader
	}
	contents, refusal := f.Read(uids, limit)
	if refusal != nil && !errors.Is(refusal, folder.ErrWithheld) {
		return refusal
	}
	for _, e := range entries {
		var m *message.Message
		var flaw error
		switch raw, got := contents[e.UID]; {
		case !got && len(entries) > 1:
			// The server may have stopped at another message.
			if err := w.readBatch(ctx, f, cursors, []folder.Entry{e}); err != nil {
				return err
			}
			continue
		case !got && w.asksAgain(e.UID):
			return errPutOff
		case !got:
			flaw = refusal
		case tooLarge:
			flaw = message.ErrTooLarge
		default:
			m, flaw = message.Parse(raw)
		}
		if flaw != nil {
			w.log.Warn("a mail cannot be read, and is left in its folder", "mailbox", w.plan.Load().box.Name, "uid", uint32(e.UID), "error", flaw)
			m, _ = message.ParseHeader(contents[e.UID]) // With none, it is not known whose mail it is.
		}
		for _, c := range cursors {
			if c.wants(e.UID) {
				c.stalled = w.intake.Take(ctx, c.trigger, m, e.Arrived, flaw)
			}
			c.pass(e)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// asksAgain counts a refusal to hand a message over.
func (w *watcher) asksAgain(uid folder.UID) bool {
	if w.withheld.uid != uid {
		w.withheld.uid, w.withheld.times = uid, 0
	}
	w.withheld.times++
	return w.withheld.times < maxAsks
}
