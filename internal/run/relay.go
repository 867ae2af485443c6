package run

import (
	"context"
	"strings"
	"sync"
	"time"

	"errand/internal/bus"
)

// A node that streams another's run says so, again and again. Whichever node has the run
// then sends what is written, and the first copies it into a feed of its own.

const (
	// topicWatch has a run's id, and then the letters wantsArguments and wantsAll if they apply.
	topicWatch bus.Topic = "watch"
	// topicDraft has a run's id and a sealed piece.
	topicDraft bus.Topic = "draft"

	wantsArguments = "a"
	// wantsAll is for a new watcher, or one that has missed something.
	wantsAll = "*"

	interestLease = 6 * time.Second
	relayInterval = 50 * time.Millisecond
)

// relay carries drafts between nodes. On SQLite it is nil.
type relay struct {
	bus   *bus.Bus
	feeds *feeds
	woken chan struct{}

	mu sync.Mutex
	// audiences are kept for all runs that others watch, since any may come here.
	audiences map[string]*audience
	lacking   map[*feed]bool
}

// audience is the watchers of one run on other nodes.
type audience struct {
	feed      *feed
	watcher   *watcher
	stop      func()
	until     time.Time
	arguments bool
	sent      progress
}

func newRelay(b *bus.Bus, fs *feeds) *relay {
	if b == nil {
		return nil
	}
	return &relay{bus: b, feeds: fs, woken: make(chan struct{}, 1), audiences: map[string]*audience{}, lacking: map[*feed]bool{}}
}

func (r *relay) listen() {
	r.bus.On(topicWatch, r.hearInterest)
	r.bus.On(topicJournaled, func(id string) {
		if f := r.feeds.find(id); f != nil && f.working.Load() == 0 {
			f.notify(journaled)
		}
	})
	r.bus.On(topicDraft, func(text string) {
		id, sealed, _ := strings.Cut(text, " ")
		if f := r.feeds.find(id); f != nil && f.working.Load() == 0 && !f.receive(sealed) {
			r.ask(f)
		}
	})
	r.bus.On(bus.Joined, func(string) {
		for _, f := range r.feeds.elsewhere(wroteText) {
			r.ask(f)
		}
	})
}

// ask has a run's whole draft sent here, if the run is streamed here and at work elsewhere.
func (r *relay) ask(f *feed) {
	if r == nil || !f.watchedFromAfar(wroteText) {
		return
	}
	r.mu.Lock()
	r.lacking[f] = true
	r.mu.Unlock()
	wake(r.woken)
}

func (r *relay) announce(f *feed, letters string) {
	if f.watchedFromAfar(wroteArguments) {
		letters += wantsArguments
	}
	if f.watchedFromAfar(wroteText) {
		r.bus.Post(topicWatch, f.runID+" "+letters)
	}
}

// renew keeps up this node's interest in runs, and forgets what others have not kept up.
func (r *relay) renew(context.Context) error {
	for _, f := range r.feeds.elsewhere(wroteText) {
		r.announce(f, "")
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for id, a := range r.audiences {
		if time.Now().After(a.until) {
			a.stop()
			delete(r.audiences, id)
		}
	}
	return nil
}

func (r *relay) hearInterest(text string) {
	id, letters, _ := strings.Cut(text, " ")
	r.mu.Lock()
	defer r.mu.Unlock()
	a := r.audiences[id]
	if a == nil {
		a = &audience{watcher: &watcher{wants: wroteArguments, woken: r.woken, remote: true}}
		a.feed, a.stop = r.feeds.attach(id, a.watcher)
		r.audiences[id], letters = a, letters+wantsAll
	}
	a.until, a.arguments = time.Now().Add(interestLease), a.arguments || strings.Contains(letters, wantsArguments)
	if strings.Contains(letters, wantsAll) {
		a.sent = progress{}
		a.watcher.stale.Store(true)
		wake(r.woken)
	}
}

// run sends what is new as soon as there is any, and then lets more gather.
func (r *relay) run(ctx context.Context) {
	for {
		select {
		case <-r.woken:
			r.send()
			time.Sleep(relayInterval)
		case <-ctx.Done():
			return
		}
	}
}

func (r *relay) send() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for f := range r.lacking {
		r.announce(f, wantsAll)
	}
	clear(r.lacking)
	for id, a := range r.audiences {
		if a.feed.working.Load() == 0 {
			continue
		}
		if a.watcher.stale.Swap(false) {
			r.bus.Post(topicJournaled, id)
		}
		for _, sealed := range a.feed.unsent(&a.sent, a.arguments) {
			r.bus.Post(topicDraft, id+" "+sealed)
		}
	}
}
