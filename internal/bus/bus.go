// Package bus passes short messages between the nodes of a cluster, over PostgreSQL's
// LISTEN and NOTIFY. A message is a hint that saves a wait: it may be lost or repeated,
// so whoever needs it also looks in the database now and then.
package bus

import (
	"context"
	"crypto/rand"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"errand/internal/db"
)

const (
	channel = "errand"
	// MaxText is the most bytes of one message.
	MaxText = db.MaxNotification - 100
	// maxWaiting bounds the bytes that wait to be sent. Later messages are dropped.
	maxWaiting = 32 << 20
	// sendPause lets messages gather, so that a busy node sends few and large batches.
	sendPause  = 5 * time.Millisecond
	retryPause = 250 * time.Millisecond
)

// Topic says what a message is about. It is one word.
type Topic string

// Joined is heard when this node or another begins to listen, and so may have missed messages.
const Joined Topic = "joined"

// here answers a node that has joined.
const here Topic = "here"

// Bus is safe for concurrent use. On SQLite it is nil, and its methods do nothing.
type Bus struct {
	db       *db.DB
	log      *slog.Logger
	id       string
	handlers map[Topic]func(string)
	// company is set once another node has been heard. A node that is alone sends nothing.
	company atomic.Bool

	mu      sync.Mutex
	waiting []string
	size    int
	posted  chan struct{}
}

// New returns a bus that is silent until [Bus.Run].
func New(d *db.DB, log *slog.Logger) *Bus {
	if !d.Shared() {
		return nil
	}
	return &Bus{db: d, log: log, id: rand.Text(), handlers: map[Topic]func(string){}, posted: make(chan struct{}, 1)}
}

// On says who hears other nodes' messages on a topic. It must precede Run, and hear must be quick.
func (b *Bus) On(topic Topic, hear func(text string)) {
	if b != nil {
		b.handlers[topic] = hear
	}
}

// Post sends the other nodes a line of up to [MaxText] bytes. It does not wait.
func (b *Bus) Post(topic Topic, text string) {
	if b != nil && b.company.Load() {
		b.post(topic, text)
	}
}

func (b *Bus) post(topic Topic, text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(text) <= MaxText && b.size < maxWaiting {
		b.waiting, b.size = append(b.waiting, string(topic)+" "+text), b.size+len(text)
	}
	select {
	case b.posted <- struct{}{}:
	default:
	}
}

// Run listens and sends until ctx ends, and then sends what is left.
func (b *Bus) Run(ctx context.Context) {
	if b == nil {
		return
	}
	var listening sync.WaitGroup
	defer listening.Wait()
	listening.Go(func() { b.listen(ctx) })
	for ctx.Err() == nil {
		select {
		case <-b.posted:
		case <-ctx.Done():
		}
		payloads := b.take()
		for len(payloads) > 0 && b.db.Notify(ctx, channel, payloads) != nil && rest(ctx, retryPause) {
			continue
		}
		rest(ctx, sendPause)
	}
	if payloads := b.take(); len(payloads) > 0 {
		_ = b.db.Notify(ctx, channel, payloads) // The others will look for themselves.
	}
}

// take packs the waiting messages into payloads, each of which starts with this node's id.
func (b *Bus) take() (payloads []string) {
	b.mu.Lock()
	lines := b.waiting
	b.waiting, b.size = nil, 0
	b.mu.Unlock()
	for len(lines) > 0 {
		n, size := 0, len(b.id)
		for ; n < len(lines) && size+1+len(lines[n]) <= db.MaxNotification; n++ {
			size += 1 + len(lines[n])
		}
		payloads, lines = append(payloads, b.id+"\n"+strings.Join(lines[:n], "\n")), lines[n:]
	}
	return payloads
}

func (b *Bus) listen(ctx context.Context) {
	for {
		connected := false
		err := b.db.Listen(ctx, channel, func() {
			connected = true
			b.post(Joined, "")
		}, b.hear)
		if connected && ctx.Err() == nil {
			b.log.Warn("lost the connection on which other nodes are heard, and will make another", "error", err)
		}
		if !rest(ctx, retryPause) {
			return
		}
	}
}

func (b *Bus) hear(payload string) {
	from, lines, _ := strings.Cut(payload, "\n")
	if from == b.id {
		return
	}
	b.company.Store(true)
	for line := range strings.SplitSeq(lines, "\n") {
		word, text, _ := strings.Cut(line, " ")
		topic := Topic(word)
		switch topic {
		case Joined:
			b.post(here, "")
		case here:
			topic = Joined
		}
		// A later release may have more topics.
		if hear := b.handlers[topic]; hear != nil {
			hear(text)
		}
	}
}

// rest reports whether ctx has outlasted a pause.
func rest(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}
