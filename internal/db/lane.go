package db

import "context"

// database/sql gives a free connection to any of those who wait for one, and SQLite's writer
// takes writes in order. Either way a chat message would wait behind a flood of runs at each
// of its statements. So other work passes through a lane that is narrower than the way it leads to.

// spareConnections are left to a listener, the job queue and what goes [Ahead].
const spareConnections = 4

// lane admits as many as it has room for, in order of arrival. A nil lane admits all.
type lane chan struct{}

type aheadKey struct{}

// Ahead marks a context whose statements do not wait behind others. It is for work that
// cannot come by the thousand.
func Ahead(ctx context.Context) context.Context { return context.WithValue(ctx, aheadKey{}, true) }

// enter returns the lane to leave.
func (l lane) enter(ctx context.Context) lane {
	if l == nil || ctx.Value(aheadKey{}) != nil {
		return nil
	}
	l <- struct{}{}
	return l
}

func (l lane) leave() {
	if l != nil {
		<-l
	}
}

func (d *DB) openLanes() {
	connections := d.reader.Stats().MaxOpenConnections
	if d.Postgres() {
		d.reads = make(lane, connections-spareConnections)
		d.writes = d.reads
	} else {
		d.reads, d.writes = make(lane, 2*connections), make(lane, 2*maxGroup)
	}
}

// writeInLane leaves the lane before the calls of [Tx.AfterCommit], which may enter it.
func (d *DB) writeInLane(ctx context.Context, fn func(*Tx) error) error {
	in := d.writes.enter(ctx)
	leave := func() {
		in.leave()
		in = nil
	}
	defer leave()
	return d.write(ctx, func(tx *Tx) error {
		tx.AfterCommit(leave)
		return fn(tx)
	})
}
