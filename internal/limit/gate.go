package limit

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
)

// lookAgain is the pause after a failure of the database, and the backstop for a lost message.
const lookAgain = 250 * time.Millisecond

// ErrStopped means that [Caller.Stop] has ended a wait.
var ErrStopped = errors.New("the wait for a turn was stopped")

// Rule limits the calls to something. A limit of zero is none, and other limits make another rule.
type Rule struct {
	Name string
	// PerMinute spaces calls evenly.
	Concurrent, PerMinute int
}

// gate lets a rule's calls through. While any waits, one goroutine gets the right to make a
// call, and only then picks whose it is. So nodes take turns, however long their lines are.
type gate struct {
	Rule
	keeper  *Keeper
	key     string
	stirred chan struct{}
	// booked is the time of the latest call, or of one that nobody stayed for. It belongs to serve.
	booked time.Time

	mu      sync.Mutex
	line    line
	serving bool
	// used counts the calls under way, where no other node makes any.
	used int
}

// Enter waits until a rule allows the caller's call. Call done when that has ended.
func (k *Keeper) Enter(ctx context.Context, rule Rule, caller Caller) (done func(), err error) {
	key := fmt.Sprint(rule.Name, " ", rule.Concurrent, " ", rule.PerMinute)
	known, ok := k.gates.Load(key)
	if !ok {
		known, _ = k.gates.LoadOrStore(key, &gate{Rule: rule, keeper: k, key: key, stirred: make(chan struct{}, 1)})
	}
	g, w := known.(*gate), &waiter{Caller: caller, admitted: make(chan func(), 1)}
	g.locked(func() {
		if g.line.push(w); !g.serving {
			g.serving = true
			go g.serve()
		}
	})
	select {
	case done = <-w.admitted:
		return done, nil
	case <-ctx.Done():
		err = ctx.Err()
	case <-caller.Stop:
		err = ErrStopped
	}
	var waiting bool
	if g.locked(func() { waiting = g.line.remove(w) }); waiting {
		g.stir()
	} else {
		(<-w.admitted)()
	}
	return nil, err
}

func (g *gate) locked(do func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	do()
}

// stir has serve look again.
func (g *gate) stir() {
	select {
	case g.stirred <- struct{}{}:
	default:
	}
}

// rest waits to be stirred or for alarm, which may be nil, and reports whether anyone still waits.
func (g *gate) rest(alarm <-chan time.Time) (wanted bool) {
	select {
	case <-g.stirred:
	case <-alarm:
	}
	g.locked(func() { wanted = !g.line.empty() })
	return wanted
}

func (g *gate) serve() {
	for failing := false; ; {
		var wanted bool
		g.locked(func() {
			wanted = !g.line.empty()
			g.serving = wanted
		})
		if !wanted {
			return
		}
		err := g.admitOne()
		if err != nil && !failing {
			g.keeper.log.Warn("calls wait until their limit can be checked", "limit", g.Name, "error", err)
		}
		if failing = err != nil; failing {
			time.Sleep(lookAgain)
		}
	}
}

// admitOne lets one call through, unless all give up first.
func (g *gate) admitOne() error {
	free, err := g.slot()
	if free == nil {
		return err
	}
	var next *waiter
	due, err := g.pace()
	if due {
		g.locked(func() { next = g.line.pop() })
	}
	if next == nil {
		free()
	} else {
		next.admitted <- free
	}
	return err
}

// slot returns what frees the slot that it has waited for, or nil if it got none.
func (g *gate) slot() (free func(), err error) {
	switch {
	case g.Concurrent == 0:
		return func() {}, nil
	case g.keeper.shared != nil:
		return g.sharedSlot()
	}
	for {
		g.locked(func() {
			if g.used < g.Concurrent {
				g.used++
				free = g.freeSlot
			}
		})
		if free != nil || !g.rest(nil) {
			return free, nil
		}
	}
}

func (g *gate) freeSlot() {
	g.locked(func() { g.used-- })
	g.stir()
}

// pace reports whether it has waited until the next call is due.
func (g *gate) pace() (due bool, err error) {
	if g.PerMinute == 0 {
		return true, nil
	}
	if !g.booked.After(time.Now()) {
		at, err := g.keeper.book(Rate{g.Name, g.PerMinute}, g.booked)
		if err != nil {
			return false, err
		}
		g.booked = at
	}
	for time.Now().Before(g.booked) {
		if !g.rest(time.After(time.Until(g.booked))) {
			return false, nil
		}
	}
	return true, nil
}
