package intake

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"

	"errand/internal/fault"
)

// MayBeLarge reports whether a request's body may need a share.
func MayBeLarge(r *http.Request) bool { return r.ContentLength > Small || r.ContentLength < 0 }

// Read returns a body of up to limit bytes. If it is large, the request then holds its share.
// An error is [ErrBusy], or from package fault: too large, invalid if the body did not arrive
// whole, or unavailable if the disk failed.
func Read(r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, tooLarge(limit)
	}
	ctx, body := r.Context(), io.LimitReader(r.Body, limit+1)
	inMemory := limit
	if shareOf(ctx) != nil {
		inMemory = Small
	}
	var head bytes.Buffer
	if r.ContentLength <= inMemory {
		// The length is the caller's claim, so it is trusted only so far.
		head.Grow(int(min(r.ContentLength, 64<<10)) + bytes.MinRead)
		switch size, err := head.ReadFrom(io.LimitReader(body, inMemory+1)); {
		case err != nil:
			return nil, brokenOff(err)
		case size > limit:
			return nil, tooLarge(limit)
		case size <= inMemory:
			return head.Bytes(), nil
		}
	}
	return readThroughDisk(ctx, io.MultiReader(&head, body), limit)
}

func readThroughDisk(ctx context.Context, body io.Reader, limit int64) ([]byte, error) {
	pool := shareOf(ctx).pool
	file, err := os.CreateTemp(pool.dir, "body-")
	if err != nil {
		return nil, diskFailed(err)
	}
	// Without a name, not even a crash leaves it behind. Windows allows that only after closing.
	if os.Remove(file.Name()) != nil {
		defer func() { _ = os.Remove(file.Name()) }()
	}
	defer func() { _ = file.Close() }()

	// Runs are encrypted at rest, and definitions may hold secrets. The key lives only here.
	key, start := make([]byte, 16), make([]byte, aes.BlockSize)
	_, _ = rand.Read(key)          // It never fails.
	block, _ := aes.NewCipher(key) // The size is right.
	body = cipher.StreamReader{S: cipher.NewCTR(block, start), R: body}

	var size int64
	defer func() { pool.disk.Release(size) }()
	for piece, ended := make([]byte, 32<<10), false; !ended; {
		n, err := body.Read(piece)
		switch ended = errors.Is(err, io.EOF); {
		case err != nil && !ended:
			return nil, brokenOff(err)
		case size+int64(n) > limit:
			return nil, tooLarge(limit)
		case !pool.disk.TryAcquire(int64(n)):
			return nil, fmt.Errorf("%w, of more than %d GiB together; send this one again", ErrBusy, maxSpooled>>30)
		}
		size += int64(n)
		if _, err := file.Write(piece[:n]); err != nil {
			return nil, diskFailed(err)
		}
	}
	if err := Hold(ctx, size); err != nil {
		return nil, err
	}
	data := make([]byte, size)
	if _, err := file.ReadAt(data, 0); err != nil {
		return nil, diskFailed(err)
	}
	cipher.NewCTR(block, start).XORKeyStream(data, data)
	return data, nil
}

func tooLarge(limit int64) error {
	if limit < 1<<20 {
		return fault.TooLarge("the body is larger than %d KiB; send less", limit>>10)
	}
	return fault.TooLarge("the body is larger than %d MiB; send less", limit>>20)
}

func brokenOff(err error) error { return fault.Invalid("the body did not arrive whole: %w", err) }

// diskFailed leaves out the path, which is no business of the caller's.
func diskFailed(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	return fault.Unavailable("the server's disk cannot take a large body now (%w); send it again later", err)
}
