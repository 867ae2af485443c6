// Package knowledge gives an agent reference material: whole in its prompt
// while that is small, and otherwise through a search that cites its sections.
package knowledge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/singleflight"

	"errand/internal/egress"
	"errand/internal/extract"
)

const (
	// maxKnowledge bounds the text of one agent's sources together, in bytes.
	maxKnowledge = 128 << 20
	// maxMemory bounds the indexes that are kept between runs, apart from the
	// one used last.
	maxMemory = 256 << 20
	// maxChecks is how many sources one Load checks at a time.
	maxChecks = 8
	// maxRemembered is for how many paths, and how many links, the outcome of
	// the last check is kept in memory.
	maxRemembered = 1024
)

// Config is what a Library depends on.
type Config struct {
	Reader *extract.Reader
	Egress *egress.Client
	// Shelf, which may be nil, has the files that came with definitions.
	Shelf *Shelf
	// CacheDir keeps extracted text and vectors across restarts. If it is empty,
	// they are kept in memory.
	CacheDir string
	// Log is slog.Default if nil.
	Log *slog.Logger
}

// Library keeps the knowledge of all agents up to date. It is safe for
// concurrent use.
type Library struct {
	reader *extract.Reader
	egress *egress.Client
	log    *slog.Logger
	cache  *cache
	shelf  *Shelf

	// life bounds the work that runs share, which must outlast any one of them.
	life    context.Context
	end     context.CancelFunc
	flights singleflight.Group

	mu       sync.Mutex
	corpora  *simplelru.LRU[digest, *corpus]   // by list of sources and embedder
	listings *simplelru.LRU[string, listing]   // by path
	silent   *simplelru.LRU[digest, time.Time] // when a link last timed out
	budget   int64                             // bytes for corpora
}

// NewLibrary returns a library, which opens nothing until it is used.
func NewLibrary(c Config) *Library {
	l := &Library{
		reader:   c.Reader,
		egress:   c.Egress,
		shelf:    c.Shelf,
		log:      cmp.Or(c.Log, slog.Default()),
		cache:    &cache{dir: c.CacheDir},
		corpora:  newLRU[digest, *corpus](math.MaxInt),
		listings: newLRU[string, listing](maxRemembered),
		silent:   newLRU[digest, time.Time](maxRemembered),
		budget:   maxMemory,
	}
	l.life, l.end = context.WithCancel(context.Background())
	return l
}

func newLRU[K comparable, V any](size int) *simplelru.LRU[K, V] {
	lru, _ := simplelru.NewLRU[K, V](size, nil) // It fails only for a size below 1.
	return lru
}

// Locate is [Shelf.Locate].
func (l *Library) Locate(ctx context.Context, path string) (string, error) {
	return l.shelf.Locate(ctx, path)
}

// Close stops the work in the background and closes the cache. It leaves the
// Reader and the egress client open.
func (l *Library) Close() error {
	l.end()
	return l.cache.close()
}

// Load checks the sources for changes and returns what they hold now. It is
// cheap when nothing changed. Its error names the source at fault.
//
// A nil embedder limits search to full text. Otherwise sections are embedded in
// the background, so the embedder must stay usable after the caller's run ends.
func (l *Library) Load(ctx context.Context, sources []Source, embedder Embedder) (*Base, error) {
	entries, err := l.checkAll(ctx, sources)
	if err != nil {
		return nil, err
	}
	c, err := l.corpusOf(ctx, placeOf(sources, embedder), slices.Concat(entries...))
	if err != nil {
		return nil, err
	}
	if c.index == nil || embedder == nil {
		return &Base{corpus: c}, nil
	}
	return &Base{corpus: c, embedder: embedder, embedding: l.embed(c, embedder), log: l.log}, nil
}

func (l *Library) checkAll(ctx context.Context, sources []Source) ([][]entry, error) {
	entries := make([][]entry, len(sources))
	errs := make([]error, len(sources))
	var checks errgroup.Group
	checks.SetLimit(maxChecks)
	for i, s := range sources {
		check := func() error {
			entries[i], errs[i] = l.check(ctx, s)
			return nil
		}
		if s.URL == "" {
			_ = check() // Too quick to be worth a goroutine.
		} else {
			checks.Go(check)
		}
	}
	_ = checks.Wait()
	return entries, errors.Join(errs...)
}

// placeOf identifies a corpus by where its text comes from, so that each new
// version of a file or link takes the place of the last.
func placeOf(sources []Source, embedder Embedder) digest {
	var fields []string
	for _, s := range sources {
		fields = append(fields, s.Name, s.Text, s.File, s.URL)
	}
	if embedder != nil {
		fields = append(fields, embedder.Name())
	}
	return hash(fields...)
}

func versionOf(entries []entry) digest {
	fields := make([]string, 0, 3*len(entries))
	for _, e := range entries {
		fields = append(fields, e.name, e.version.key(), e.problem)
	}
	return hash(fields...)
}

// corpusOf returns the corpus of entries, and builds it unless it is the one
// kept at that place.
func (l *Library) corpusOf(ctx context.Context, place digest, entries []entry) (*corpus, error) {
	version := versionOf(entries)
	if c := l.kept(place, version); c != nil {
		return c, nil
	}
	return share(ctx, &l.flights, "corpus "+place.key()+version.key(), func() (*corpus, error) {
		// Another flight may have landed since the look above.
		if c := l.kept(place, version); c != nil {
			return c, nil
		}
		c, err := l.build(entries)
		if err == nil {
			l.keep(place, c)
		}
		return c, err
	})
}

func (l *Library) build(entries []entry) (*corpus, error) {
	var documents []document
	var unread []string
	size := 0
	for i := range entries {
		e := &entries[i]
		if e.problem != "" {
			unread = append(unread, e.name+" ("+e.problem+")")
			continue
		}
		doc, err := l.open(e)
		if err != nil {
			return nil, fmt.Errorf("knowledge source %q: %w", e.name, err)
		}
		if size += doc.Size(); size > maxKnowledge {
			return nil, fmt.Errorf("knowledge source %q takes the agent past %d MiB of text; divide the sources among several agents", e.name, maxKnowledge>>20)
		}
		if doc.Size() > 0 {
			documents = append(documents, document{name: e.name, Document: doc})
		}
	}
	return newCorpus(versionOf(entries), documents, unread), nil
}

func (l *Library) kept(place, version digest) *corpus {
	l.mu.Lock()
	defer l.mu.Unlock()
	if c, ok := l.corpora.Get(place); ok && c.version == version {
		return c
	}
	return nil
}

func (l *Library) keep(place digest, c *corpus) {
	l.mu.Lock()
	if old, ok := l.corpora.Peek(place); ok && old.embedding != nil {
		// The new version would pay to embed the same sections again.
		old.embedding.stop()
	}
	l.corpora.Add(place, c)
	l.mu.Unlock()
	l.trim()
}

// trim forgets the corpora used least recently, until the rest fit the budget.
// A run that holds one of them goes on using it.
func (l *Library) trim() {
	l.mu.Lock()
	defer l.mu.Unlock()
	total := int64(0)
	for _, c := range l.corpora.Values() {
		total += c.size.Load()
	}
	for total > l.budget && l.corpora.Len() > 1 {
		_, c, _ := l.corpora.RemoveOldest()
		total -= c.size.Load()
	}
}

// share lets callers with the same key wait for one call of work. A caller that
// gives up leaves it running for the others.
func share[T any](ctx context.Context, flights *singleflight.Group, key string, work func() (T, error)) (T, error) {
	select {
	case result := <-flights.DoChan(key, func() (any, error) { return work() }):
		return result.Val.(T), result.Err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}
