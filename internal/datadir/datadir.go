// Package datadir is the directory in which one Errand process keeps its files.
package datadir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// The files by which commands find a server on the same machine.
const (
	TokenFile = "admin-token"
	URLFile   = "server-url"
)

const (
	lockFile     = "lock"
	lockPatience = 500 * time.Millisecond
)

// Dir is a data directory.
type Dir struct {
	path string
	lock *flock.Flock
}

// Default is the directory used when none is named.
func Default() string {
	home, _ := os.UserHomeDir() // Without a home, the working directory serves.
	return filepath.Join(home, ".errand")
}

// At returns the directory at path for reading, whoever is using it.
func At(path string) *Dir { return &Dir{path: path} }

// Lock makes the directory if need be, and keeps other processes out of it
// until Unlock or the end of this process.
func Lock(path string) (*Dir, error) {
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, fmt.Errorf("make the data directory: %w", err)
	}
	d := &Dir{path: path, lock: flock.New(filepath.Join(path, lockFile))}
	// A command holds the lock for an instant to see whether a server does.
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	_, err := d.lock.TryLockContext(ctx, lockPatience/50)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another Errand process is using %s; stop it, or choose another directory with --data", path)
	}
	if err != nil {
		return nil, fmt.Errorf("lock the data directory: %w", err)
	}
	// An address left by an earlier server must not pass for this process's.
	if err := os.Remove(d.Path(URLFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, errors.Join(err, d.Unlock())
	}
	return d, nil
}

// ServerURL returns the address of the server that is using the directory, or ""
// if there is none. A server that was killed leaves its address behind, and the
// token must not go to whatever listens there next.
func (d *Dir) ServerURL() string {
	probe := flock.New(d.Path(lockFile), flock.SetFlag(os.O_RDONLY))
	if free, err := probe.TryRLock(); free || err != nil {
		_ = probe.Unlock() // At worst the lock ends with this process.
		return ""
	}
	address, _ := d.Read(URLFile) // Without the file, the directory's user is not serving.
	return address
}

// Unlock ends Lock.
func (d *Dir) Unlock() error { return d.lock.Unlock() }

// Path returns the path of a file in the directory.
func (d *Dir) Path(name string) string { return filepath.Join(d.path, name) }

// Read returns the line of text in a file.
func (d *Dir) Read(name string) (string, error) {
	data, err := os.ReadFile(d.Path(name))
	return strings.TrimSpace(string(data)), err
}

// Write stores a line of text, readable by its owner alone. Once it returns,
// the file survives a loss of power.
func (d *Dir) Write(name, line string) error {
	if err := atomic.WriteFile(d.Path(name), strings.NewReader(line+"\n")); err != nil {
		return err
	}
	return Sync(d.path)
}

// Sync makes the names in a directory survive a loss of power.
func Sync(path string) error {
	if runtime.GOOS == "windows" {
		return nil // The rename has been written through, and directories cannot be synced.
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

// ReadOrMake returns the line in a file, first writing one if the file is
// missing or empty.
func (d *Dir) ReadOrMake(name string, generate func() string) (line string, made bool, err error) {
	line, err = d.Read(name)
	if line != "" || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return line, false, err
	}
	line = generate()
	return line, true, d.Write(name, line)
}
