package intake

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"errand/internal/fault"
)

const unstated = -1

func read(ctx context.Context, body io.Reader, length, limit int) ([]byte, error) {
	return Read((&http.Request{Body: io.NopCloser(body), ContentLength: int64(length)}).WithContext(ctx), int64(limit))
}

func large() io.Reader { return bytes.NewReader(make([]byte, Small+1)) }

// holding returns a request that has the share for a size.
func holding(t *testing.T, p *Pool, size int64) context.Context {
	ctx := p.Join(t.Context())
	require.NoError(t, Hold(ctx, size))
	return ctx
}

func assertIdle(t require.TestingT, p *Pool) {
	require.True(t, p.memory.TryAcquire(room), "a share was kept")
	require.True(t, p.disk.TryAcquire(maxSpooled), "room on the disk was kept")
	left, err := os.ReadDir(p.dir)
	require.NoError(t, err)
	require.Empty(t, left)
}

func TestABodyComesWholeOrIsRefusedAndLeavesNothingBehind(t *testing.T) {
	dir, sizes := t.TempDir(), rapid.SampledFrom([]int{0, 1, Small - 1, Small, Small + 1, Small + 2, 2 * Small})
	text := bytes.Repeat([]byte("0123456789a"), Small/4)
	rapid.Check(t, func(t *rapid.T) {
		p, sent, limit := NewPool(dir, Patience), text[:sizes.Draw(t, "size")], sizes.Draw(t, "limit")
		ctx, body, breaks := p.Join(t.Context()), io.Reader(bytes.NewReader(sent)), rapid.Bool().Draw(t, "breaks")
		if breaks {
			body = io.MultiReader(body, iotest.ErrReader(io.ErrUnexpectedEOF))
		}
		switch got, err := read(ctx, body, rapid.SampledFrom([]int{len(sent), unstated}).Draw(t, "length"), limit); {
		case len(sent) > limit:
			require.ErrorIs(t, err, fault.ErrTooLarge)
		case breaks:
			require.ErrorIs(t, err, fault.ErrInvalid)
		default:
			require.NoError(t, err)
			require.True(t, bytes.Equal(sent, got))
			require.Equal(t, len(sent) > Small, shareOf(ctx).held.Load() > 0)
		}
		Release(ctx)
		Release(ctx)
		assertIdle(t, p)
	})
}

func TestALargeBodyWaitsItsTurnAndASmallOneDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, start := NewPool(t.TempDir(), Patience), time.Now()
		first := holding(t, p, 64<<20)
		holding(t, p, 64<<20)

		_, err := read(p.Join(t.Context()), strings.NewReader("{}"), unstated, 1<<20)
		require.NoError(t, err)
		assert.Zero(t, time.Since(start))

		_, err = read(p.Join(t.Context()), large(), unstated, 1<<20)
		require.ErrorIs(t, err, ErrBusy)
		assert.Equal(t, Patience, time.Since(start))

		time.AfterFunc(time.Second, func() { Release(first) })
		_, err = read(p.Join(t.Context()), large(), unstated, 1<<20)
		require.NoError(t, err)
	})
}

func TestRequestsThatNeedMoreDoNotBlockEachOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(t.TempDir(), Patience)
		for _, ctx := range []context.Context{holding(t, p, 3<<20), holding(t, p, 3<<20), holding(t, p, 2<<20)} {
			go func() {
				assert.NoError(t, Hold(ctx, 64<<20))
				Release(ctx)
			}()
		}
		synctest.Wait()
		assertIdle(t, p)
	})
}

func TestAStalledBodyHoldsNoShareAndCannotBeReadOnDisk(t *testing.T) {
	p := NewPool(t.TempDir(), Patience)
	body, sender := io.Pipe()
	failed := make(chan error)
	go func() {
		_, err := read(p.Join(t.Context()), body, 64<<20, 64<<20)
		failed <- err
	}()
	_, err := sender.Write(bytes.Repeat([]byte("secret"), Small))
	require.NoError(t, err)

	require.True(t, p.memory.TryAcquire(room))
	p.memory.Release(room)
	open, _ := filepath.Glob("/proc/self/fd/*") // Only Linux shows a file that has no name.
	for _, path := range open {
		if name, _ := os.Readlink(path); strings.HasPrefix(name, p.dir) {
			stored, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.Greater(t, len(stored), Small)
			assert.False(t, bytes.Contains(stored, []byte("secret")))
		}
	}

	sender.CloseWithError(os.ErrDeadlineExceeded)
	require.ErrorIs(t, <-failed, os.ErrDeadlineExceeded)
	assertIdle(t, p)
}

func TestBodiesTakeOnlySoMuchDisk(t *testing.T) {
	p := NewPool(t.TempDir(), Patience)
	require.True(t, p.disk.TryAcquire(maxSpooled-Small))
	_, err := read(p.Join(t.Context()), large(), unstated, 1<<20)
	require.ErrorIs(t, err, ErrBusy)
	p.disk.Release(maxSpooled - Small)
	assertIdle(t, p)

	p.dir = filepath.Join(p.dir, "gone")
	_, err = read(p.Join(t.Context()), large(), unstated, 1<<20)
	require.ErrorIs(t, err, fault.ErrUnavailable)
	assert.NotContains(t, err.Error(), p.dir)
}
