package db

import (
	"errors"

	"github.com/jmoiron/sqlx"
)

// maxGroup bounds how long the first write of a group waits for the rest.
const maxGroup = 256

var errClosed = errors.New("the database is closed")

// groupCommitter commits the writes that arrive during one commit together in
// the next, so that many runs share each wait for the disk.
type groupCommitter struct {
	*health
	path    string
	pool    *sqlx.DB
	writes  chan *groupedWrite
	closing chan struct{}
	closed  chan struct{}
}

type groupedWrite struct {
	fn   func(*Tx) error
	tx   Tx
	err  error
	done chan struct{}
}

func newGroupCommitter(pool *sqlx.DB, path string) *groupCommitter {
	g := &groupCommitter{
		health:  &health{},
		path:    path,
		pool:    pool,
		writes:  make(chan *groupedWrite),
		closing: make(chan struct{}),
		closed:  make(chan struct{}),
	}
	go g.serve()
	return g
}

func (g *groupCommitter) write(fn func(*Tx) error) error {
	w := &groupedWrite{fn: fn, done: make(chan struct{})}
	select {
	case g.writes <- w:
	case <-g.closing:
		return errClosed
	}
	<-w.done
	if w.err == nil {
		w.tx.committed()
	}
	return w.err
}

func (g *groupCommitter) close() {
	close(g.closing)
	<-g.closed
}

func (g *groupCommitter) serve() {
	defer close(g.closed)
	for {
		select {
		case first := <-g.writes:
			group, err := g.commit(first)
			for _, w := range group {
				if w.err == nil {
					w.err = sorted(err)
				}
				g.noteFailure(w.err)
				close(w.done)
			}
		case <-g.closing:
			return
		}
	}
}

// commit runs first and every write that is waiting behind it. The error
// concerns them all.
func (g *groupCommitter) commit(first *groupedWrite) ([]*groupedWrite, error) {
	group := []*groupedWrite{first}
	tx, err := g.pool.Beginx()
	if err != nil {
		return group, err
	}
	// The first write needs no savepoint: it has no neighbours yet.
	first.tx.tx = tx
	if first.err = first.tx.run(first.fn); first.err != nil {
		return group, tx.Rollback()
	}
	for len(group) < maxGroup {
		select {
		case w := <-g.writes:
			group = append(group, w)
			if err := w.isolated(tx); err != nil {
				_ = tx.Rollback() // SQLite has most likely done that.
				if Away(w.err) {
					err = w.err
				}
				return group, err
			}
		default:
			return group, tx.Commit()
		}
	}
	return group, tx.Commit()
}

// isolated runs the write so that its failure undoes only its own changes. An
// error means that the whole transaction is lost, as on a full disk.
func (w *groupedWrite) isolated(tx *sqlx.Tx) error {
	w.tx.tx = tx
	if err := w.tx.Exec(`SAVEPOINT write`); err != nil {
		return err
	}
	if w.err = w.tx.run(w.fn); w.err != nil {
		if err := w.tx.Exec(`ROLLBACK TO write`); err != nil {
			return err
		}
	}
	return w.tx.Exec(`RELEASE write`)
}
