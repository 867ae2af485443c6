package run

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"errand/internal/keyring"
)

// change is what a watcher can be woken for. Each implies those before it.
type change int

const (
	wroteArguments change = iota
	wroteText
	journaled
	settled
)

// feeds holds a feed for each run that is at work or watched in this process, and for
// each session in whose line a caller waits.
type feeds struct {
	mu    sync.Mutex
	byRun map[string]*feed
	// left is called when a stretch has ended, after which the run may go on elsewhere.
	left func(*feed)
}

// feed wakes a run's watchers. They fetch what is new for themselves, so a slow
// one holds up nobody and needs no buffer.
type feed struct {
	runID string
	users int // guarded by feeds.mu
	// working counts the run's stretches here. With none, the draft is a copy of another node's.
	working atomic.Int32
	// key is the session's, once the run has drafted or been streamed here.
	key atomic.Pointer[keyring.Key]
	// polled is the last event that the backstop saw.
	polled int64

	mu       sync.Mutex
	watchers []*watcher
	draft    draft
	text     strings.Builder
	calls    []*growingCall
}

type growingCall struct {
	tool      string
	arguments strings.Builder
}

// draft is the text of the model call under way.
type draft struct {
	// after is the last event before the call began. It is zero with no call.
	after   int64
	step    string
	attempt int
	text    string
	// calls have not been redacted.
	calls []draftCall
}

type draftCall struct{ tool, arguments string }

type watcher struct {
	wants change
	woken chan struct{}
	// onWake stands in for woken, if it is set.
	onWake func()
	// remote is set for the one that stands for other nodes' watchers.
	remote bool
	// stale is set when the database has more than the watcher has read.
	stale atomic.Bool
}

// open returns a run's feed to the stretch that works on it.
func (fs *feeds) open(runID string) *feed {
	f := fs.hold(runID)
	f.working.Add(1)
	return f
}

func (fs *feeds) release(f *feed) {
	f.working.Add(-1)
	fs.left(f)
	fs.drop(f)
}

func (fs *feeds) hold(runID string) *feed {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	f := fs.byRun[runID]
	if f == nil {
		f = &feed{runID: runID}
		fs.byRun[runID] = f
	}
	f.users++
	return f
}

func (fs *feeds) drop(f *feed) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	if f.users--; f.users == 0 {
		delete(fs.byRun, f.runID)
	}
}

// find returns nil for a run that is neither at work nor watched here.
func (fs *feeds) find(runID string) *feed {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	return fs.byRun[runID]
}

func (fs *feeds) notify(runID string, c change) {
	if f := fs.find(runID); f != nil {
		f.notify(c)
	}
}

// elsewhere returns the feeds that are [feed.watchedFromAfar].
func (fs *feeds) elsewhere(c change) []*feed {
	fs.mu.Lock()
	all := slices.Collect(maps.Values(fs.byRun))
	fs.mu.Unlock()
	return slices.DeleteFunc(all, func(f *feed) bool { return !f.watchedFromAfar(c) })
}

func (fs *feeds) watch(runID string, wants change) (f *feed, w *watcher, stop func()) {
	w = &watcher{wants: wants, woken: make(chan struct{}, 1)}
	w.stale.Store(true)
	f, stop = fs.attach(runID, w)
	return f, w, stop
}

func (fs *feeds) attach(runID string, w *watcher) (f *feed, stop func()) {
	f = fs.hold(runID)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.watchers = append(f.watchers, w)
	return f, func() {
		f.mu.Lock()
		f.watchers = slices.DeleteFunc(f.watchers, func(other *watcher) bool { return other == w })
		f.mu.Unlock()
		fs.drop(f)
	}
}

// watchedFromAfar reports whether someone here wants to hear of c, while the run is not at work here.
func (f *feed) watchedFromAfar(c change) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.working.Load() == 0 && slices.ContainsFunc(f.watchers, func(w *watcher) bool { return !w.remote && w.wants <= c })
}

// wake leaves a sign in a channel that has room for one.
func wake(woken chan struct{}) {
	select {
	case woken <- struct{}{}:
	default:
	}
}

func (f *feed) notify(c change) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.notifyLocked(c)
}

func (f *feed) notifyLocked(c change) {
	for _, w := range f.watchers {
		if c < w.wants {
			continue
		}
		if c >= journaled {
			w.stale.Store(true)
		}
		if w.onWake != nil {
			w.onWake()
		} else {
			wake(w.woken)
		}
	}
}

func (f *feed) begin(after int64, step string, attempt int) (write func(string)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.reset(draft{after: after, step: step, attempt: attempt})
	return func(text string) {
		f.mu.Lock()
		defer f.mu.Unlock()
		if f.draft.after == after {
			f.text.WriteString(text)
			f.notifyLocked(wroteText)
		}
	}
}

func (f *feed) arguing() (write func(call int, tool, piece string)) {
	after := f.currentDraft().after
	return func(call int, tool, piece string) {
		f.mu.Lock()
		defer f.mu.Unlock()
		if f.draft.after != after {
			return
		}
		f.argumentsOf(call, tool).WriteString(piece)
		f.notifyLocked(wroteArguments)
	}
}

// reset and argumentsOf need f.mu.
func (f *feed) reset(to draft) {
	f.draft, f.calls = to, nil
	f.text.Reset()
}

func (f *feed) argumentsOf(call int, tool string) *strings.Builder {
	for len(f.calls) <= call {
		f.calls = append(f.calls, &growingCall{})
	}
	f.calls[call].tool = tool
	return &f.calls[call].arguments
}

// committed ends the draft if the journal, now at seq, supersedes it.
func (f *feed) committed(seq int64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if seq > f.draft.after {
		f.reset(draft{})
	}
	f.notifyLocked(journaled)
}

func (f *feed) currentDraft() draft {
	f.mu.Lock()
	defer f.mu.Unlock()
	d := f.draft
	d.text = f.text.String()
	for _, c := range f.calls {
		d.calls = append(d.calls, draftCall{c.tool, c.arguments.String()})
	}
	return d
}
