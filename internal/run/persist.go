package run

import (
	"context"
	"errors"
	"net/http/httptrace"
	"time"

	"errand/internal/db"
)

// commitPatience is how long a commit that fails for no known reason is tried again before
// the stretch is given up. Giving up can lose the result of a call that must not be repeated.
const commitPatience = 10 * time.Second

// persist tries a write until it goes through or there is no point. It sits out an outage
// of any length. stored is the number of the journal's last entry before the write.
func (j *Journal) persist(ctx context.Context, stored int64, write Effect) error {
	for wait := 100 * time.Millisecond; ; {
		err := j.engine.db.Write(ctx, write)
		_, refused := errors.AsType[Refused](err)
		switch {
		case db.Away(err):
			if landed, err := j.outlast(ctx, stored); landed || err != nil {
				return err
			}
		case err == nil || refused || errors.Is(err, errTakenOver) || errors.Is(err, errSignalled) || wait > commitPatience/2:
			return err
		default:
			time.Sleep(wait)
			wait *= 2
		}
	}
}

// outlast waits for the database, and reports whether the write that met the outage
// was committed after all. The wait does not count against the run's time.
func (j *Journal) outlast(ctx context.Context, stored int64) (landed bool, err error) {
	j.Idle(func() {
		for {
			if j.engine.sitOut(j.engine.lasting); j.engine.lasting.Err() != nil {
				err = errShutdown
				return
			}
			// A commit that is still on its way holds the run's row, so the answer is final.
			err = j.engine.db.Write(ctx, func(tx *db.Tx) error {
				last, err := j.lock(tx)
				landed = last > stored
				return err
			})
			if !db.Away(err) {
				return
			}
		}
	})
	return landed, err
}

// lock keeps the run from being taken over during tx, and returns its last entry's number.
// It fails if it is too late for that.
func (j *Journal) lock(tx *db.Tx) (last int64, err error) {
	query := `SELECT last_seq FROM runs WHERE id = $1 AND epoch = $2`
	if j.engine.db.Shared() {
		query += ` FOR SHARE`
	}
	if err = tx.Get(context.Background(), &last, query, j.ID, j.epoch); db.NotFound(err) {
		return 0, errTakenOver
	}
	if err == nil {
		j.prove()
	}
	return last, err
}

// Owned fails a write that is made outside the journal, if the run has been taken over.
// It comes last in the transaction.
func (j *Journal) Owned(tx *db.Tx) (err error) {
	if j.engine.db.Shared() {
		_, err = j.lock(tx)
	}
	return err
}

func (j *Journal) prove() { j.proven.Store(int64(time.Since(j.began))) }

// confirm returns nil only if the run was this job's a moment ago. That takes no
// query unless the node has stalled since its last commit.
func (j *Journal) confirm(ctx context.Context) error {
	for j.engine.db.Shared() && time.Since(j.began)-time.Duration(j.proven.Load()) > j.engine.node.timeout/5 {
		err := j.engine.db.Write(ctx, j.Owned)
		if db.Away(err) {
			_, err = j.outlast(ctx, 0)
		}
		if err != nil {
			j.stretch.cancelAll(err)
			return err
		}
	}
	return nil
}

// BeginEffect returns the context for a call that must not be repeated, whose intent has been
// committed. It lasts longer into a shutdown than the one given to Execute.
//
// A node may stall between that commit and the call, and a person settle the call meanwhile.
// So the right to act is confirmed now, and again when an HTTP request has its connection.
func (j *Journal) BeginEffect() (context.Context, error) {
	ctx := j.stretch.effects
	if !j.engine.db.Shared() {
		return ctx, nil
	}
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) {
		if j.confirm(ctx) != nil {
			_ = got.Conn.Close() // The end of ctx would race with the request.
		}
	}}), j.confirm(ctx)
}
