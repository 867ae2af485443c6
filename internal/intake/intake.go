// Package intake bounds the memory that large requests take together.
//
// A large body goes to disk as it arrives, so a slow one costs nobody anything. Once it is
// whole, it waits for a share of a [Pool], and only then is it read into memory.
package intake

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// Small is the size of the largest body that needs no share.
	Small = 256 << 10
	// maxShare is the most that one body counts for. Dense input of this size meets the limits
	// on values and rows, so that a larger body takes little more memory.
	maxShare = 4 << 20
	// room is what the shares of a pool may add up to.
	room = 2 * maxShare
	// maxSpooled bounds the disk that a pool's bodies take while they arrive and wait.
	maxSpooled = 1 << 30
	// Patience is how long a body usually may wait. Proxies commonly give up after a minute.
	Patience = 30 * time.Second
)

// ErrBusy means that a request was refused because of others, and may be sent again.
var ErrBusy = errors.New("the server is busy with other large requests")

// Pool is the room that some callers share. It is safe for concurrent use.
type Pool struct {
	dir          string
	patience     time.Duration
	memory, disk *semaphore.Weighted
}

// NewPool returns a pool whose bodies wait in dir, for up to patience.
func NewPool(dir string, patience time.Duration) *Pool {
	return &Pool{dir, patience, semaphore.NewWeighted(room), semaphore.NewWeighted(maxSpooled)}
}

// share is what one request holds of a pool.
type share struct {
	pool *Pool
	held atomic.Int64
}

type shareKey struct{}

func shareOf(ctx context.Context) *share {
	s, _ := ctx.Value(shareKey{}).(*share)
	return s
}

// Join returns the context of a request that draws on p, unless it draws on a pool already.
// The request must end with [Release].
func (p *Pool) Join(ctx context.Context) context.Context {
	if shareOf(ctx) != nil {
		return ctx
	}
	return context.WithValue(ctx, shareKey{}, &share{pool: p})
}

// Hold waits in line until the request has the share for input of a size. Besides [Read], it is
// for input that is larger than the body, such as an archive's. Outside a pool it does nothing.
func Hold(ctx context.Context, size int64) error {
	s, wanted := shareOf(ctx), min(size, maxShare)
	if s == nil || size <= Small || wanted <= s.held.Load() {
		return nil
	}
	// Requests that kept a part while they waited for more could block each other.
	Release(ctx)
	waiting, cancel := context.WithTimeout(ctx, s.pool.patience)
	defer cancel()
	if s.pool.memory.Acquire(waiting, wanted) != nil {
		return fmt.Errorf("%w, and this one has waited %g seconds; send it again", ErrBusy, s.pool.patience.Seconds())
	}
	s.held.Store(wanted)
	return nil
}

// Release gives up the request's share, if it has one. A request calls it before it waits for a run.
func Release(ctx context.Context) {
	if s := shareOf(ctx); s != nil {
		s.pool.memory.Release(s.held.Swap(0))
	}
}
