package knowledge

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"errand/internal/extract"
)

const (
	maxFiles = 10_000
	// settleTime covers the coarsest clock that a file system stamps files with.
	settleTime = 2 * time.Second
)

// listing is what the last check of a path found, by the path of each file.
type listing map[string]sighting

// sighting is the outcome of reading a file.
type sighting struct {
	info fs.FileInfo
	// settled is false if the file was read so soon after a write that another
	// write could have left the same stamp.
	settled bool
	entry   entry
	fault   error // with an extract.Cause
}

func (s sighting) sameStamp(info fs.FileInfo) bool {
	return s.info != nil && os.SameFile(s.info, info) && s.info.Size() == info.Size() && s.info.ModTime().Equal(info.ModTime())
}

func (l *Library) checkPath(path string) ([]entry, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("%w; restore it, or correct the source's path", err)
	}
	l.mu.Lock()
	last, _ := l.listings.Get(path)
	l.mu.Unlock()
	next := make(listing, len(last))
	defer func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.listings.Add(path, next)
	}()

	if info.IsDir() {
		return l.checkDirectory(path, last, next)
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is a device, pipe or socket; name a file or a directory", path)
	}
	s, err := l.checkFile(path, info, last[path])
	if err != nil {
		return nil, err
	}
	next[path] = s
	return []entry{s.entry}, s.fault
}

// checkDirectory does not let one bad file stop every run, since anyone may
// drop one in a shared folder. The prompt tells the model of it instead.
func (l *Library) checkDirectory(dir string, last, next listing) ([]entry, error) {
	var entries []entry
	var readable bool
	var firstFault error
	err := Walk(dir, func(name string, info fs.FileInfo) error {
		path := filepath.Join(dir, name)
		s, err := l.checkFile(path, info, last[path])
		if err != nil {
			return err
		}
		next[path] = s
		s.entry.name = name
		if cause, bad := errors.AsType[extract.Cause](s.fault); bad {
			s.entry.problem = string(cause)
			firstFault = cmp.Or(firstFault, s.fault)
			if !last[path].sameStamp(info) {
				l.log.Warn("knowledge leaves out a file that it cannot read", "directory", dir, "error", s.fault)
			}
		} else {
			readable = true
		}
		entries = append(entries, s.entry)
		return nil
	})
	switch {
	case err != nil || readable:
		return entries, err
	case firstFault != nil:
		return nil, fmt.Errorf("no file in %s can be read; the first is %w", dir, firstFault)
	default:
		return nil, fmt.Errorf("%s has no files; add some, or correct the source's path", dir)
	}
}

// Walk visits the files below dir in lexical order, without hidden files and
// Office's lock files. It follows a symbolic link only to a file within dir, so
// that whoever can write there cannot publish the rest of the server.
func Walk(dir string, visit func(name string, info fs.FileInfo) error) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()

	count := 0
	return fs.WalkDir(root.FS(), ".", func(name string, d fs.DirEntry, err error) error {
		hidden := name != "." && (strings.HasPrefix(d.Name(), ".") || strings.HasPrefix(d.Name(), "~$"))
		switch {
		case err != nil:
			return fmt.Errorf("%w; let Errand's user read it, or move it out of %s", err, dir)
		case hidden && d.IsDir():
			return fs.SkipDir
		case hidden || d.IsDir():
			return nil
		}
		info, err := d.Info()
		// On Windows, a listing tells which file an entry is only on some file systems.
		if d.Type() == fs.ModeSymlink || runtime.GOOS == "windows" {
			info, err = root.Stat(name)
		}
		if err == nil && info.Mode().IsRegular() {
			if count++; count > maxFiles {
				return fmt.Errorf("%s has more than %d files; name the directories in it that matter", dir, maxFiles)
			}
			return visit(name, info)
		}
		return nil
	})
}

// checkFile reads a file unless its stamp shows that last still holds. What is
// wrong with its content is part of the sighting, and not an error.
func (l *Library) checkFile(path string, info fs.FileInfo, last sighting) (sighting, error) {
	if last.settled && last.sameStamp(info) {
		return last, nil
	}
	s := sighting{info: info, settled: time.Since(info.ModTime()).Abs() > settleTime}
	var err error
	s.entry, err = l.readFile(path, info)
	if _, bad := errors.AsType[extract.Cause](err); bad {
		s.fault, err = err, nil
	}
	return s, err
}

func (l *Library) readFile(path string, info fs.FileInfo) (entry, error) {
	name := filepath.Base(path)
	if err := extract.CheckSize(info.Size()); err != nil {
		return entry{}, fmt.Errorf("%s: %w", name, err)
	}
	f, err := os.Open(path)
	if err != nil {
		return entry{}, fmt.Errorf("%w; let Errand's user read it", err)
	}
	defer func() { _ = f.Close() }()
	if opened, err := f.Stat(); err != nil || !os.SameFile(info, opened) {
		// What took its place has not been through the checks on links and size.
		return entry{}, fmt.Errorf("%s was replaced while being read; try again", path)
	}
	data, err := io.ReadAll(io.LimitReader(f, extract.MaxSize+1))
	if err != nil {
		return entry{}, err
	}
	origin := hash("file", path)
	last, err := l.cache.record(l.life, origin)
	if err != nil {
		return entry{}, err
	}
	return l.admit(origin, last, download{name: name, data: data})
}
