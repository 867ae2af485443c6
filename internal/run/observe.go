package run

import (
	"time"

	"errand/internal/event"
)

// Entry is an event that a journal has just committed. Its data is not censored, and must not be changed.
type Entry struct {
	Seq  int64
	Step string
	At   time.Time
	Data event.Data
}

// Observe has see told of every entry after a run's first, by the node that wrote it, once it is
// on disk. Reading an entry back tells nobody, so none is seen twice. The run waits for see, which
// may read the journal but not write to it. Call Observe before [Engine.Work].
func (e *Engine) Observe(see func(*Journal, Entry)) { e.observers = append(e.observers, see) }

func (j *Journal) tellObservers(entries []Entry) {
	for _, entry := range entries {
		for _, see := range j.engine.observers {
			see(j, entry)
		}
	}
}
