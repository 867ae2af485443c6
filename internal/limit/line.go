package limit

// Class says who is waiting for a call.
type Class int

const (
	// Awaited is for a program or a person that waits for the answer.
	Awaited Class = iota
	// Chat has every other turn, at the least.
	Chat
	// Background has one turn for each time that the rest of the line has been served.
	Background
)

// Caller is whom a call is for. Within a class users take turns, and so do each user's agents.
type Caller struct {
	Class       Class
	User, Agent string
	// Stop, which may be nil, ends the wait with [ErrStopped].
	Stop <-chan struct{}
}

type waiter struct {
	Caller
	admitted chan func()
	// out is set once the waiter has been served or has given up.
	out bool
}

// line decides who is next.
type line struct {
	rings   [Background + 1]ring
	waiting [Background + 1]int
	last    Class
	// owed is how many others go before the next background call.
	owed int
}

func (l *line) foreground() int { return l.waiting[Chat] + l.waiting[Awaited] }

func (l *line) empty() bool { return l.foreground()+l.waiting[Background] == 0 }

func (l *line) push(w *waiter) {
	if w.Class == Background && l.waiting[Background] == 0 {
		l.owed = l.foreground()
	}
	l.waiting[w.Class]++
	l.rings[w.Class].push(w, w.User, w.Agent)
}

// remove reports whether w was still waiting.
func (l *line) remove(w *waiter) bool {
	if w.out {
		return false
	}
	w.out = true
	if l.waiting[w.Class]--; l.waiting[w.Class] == 0 {
		l.rings[w.Class] = ring{}
	}
	return true
}

// pop returns nil if the line is empty.
func (l *line) pop() *waiter {
	class := Awaited
	switch {
	case l.empty():
		return nil
	case l.waiting[Background] > 0 && (l.owed <= 0 || l.foreground() == 0):
		class = Background
	case l.waiting[Chat] > 0 && (l.last != Chat || l.waiting[Awaited] == 0):
		class = Chat
	}
	if class == Background {
		l.owed = l.foreground()
	} else {
		l.owed, l.last = l.owed-1, class
	}
	for {
		if w := l.rings[class].pop(); l.remove(w) {
			return w
		}
	}
}

// ring holds either waiters in order of arrival, or smaller rings that take turns.
type ring struct {
	waiters []*waiter
	turns   []string
	within  map[string]*ring
}

func (r *ring) push(w *waiter, path ...string) {
	if len(path) == 0 {
		r.waiters = append(r.waiters, w)
		return
	}
	if r.within == nil {
		r.within = map[string]*ring{}
	}
	if r.within[path[0]] == nil {
		r.within[path[0]], r.turns = &ring{}, append(r.turns, path[0])
	}
	r.within[path[0]].push(w, path[1:]...)
}

// pop is for a ring that is not empty.
func (r *ring) pop() (w *waiter) {
	if r.within == nil {
		w, r.waiters = r.waiters[0], r.waiters[1:]
		return w
	}
	key := r.turns[0]
	next := r.within[key]
	if w, r.turns = next.pop(), r.turns[1:]; len(next.waiters)+len(next.turns) == 0 {
		delete(r.within, key)
	} else {
		r.turns = append(r.turns, key)
	}
	return w
}
