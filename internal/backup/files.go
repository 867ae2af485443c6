package backup

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// knowledgeDir, in the data directory, is where releases up to format 21 put the knowledge files
// that came with definitions. A file's path is made from its content, so it needs no snapshot.
const knowledgeDir = "knowledge"

// eachFile calls do with the name of each knowledge file below a data directory.
func eachFile(dir string, do func(name string) error) error {
	return fs.WalkDir(os.DirFS(dir), knowledgeDir, func(name string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		return do(name)
	})
}

func writeFiles(w *writer, dir string, m Manifest) error {
	return eachFile(dir, func(name string) error {
		file, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return err
		}
		sum := newSummer()
		err = w.add(filesDir+name, info.Size(), io.TeeReader(file, sum))
		m[filesDir+name] = sum.sum()
		return err
	})
}

// readFiles hands each of the files that come next in the archive to store.
func (r *reader) readFiles(store func(name string, content io.Reader) error) error {
	for strings.HasPrefix(r.name, filesDir) {
		name, err := filepath.Localize(strings.TrimPrefix(r.name, filesDir))
		if err != nil || !strings.HasPrefix(r.name, filesDir+knowledgeDir+"/") {
			return damaged(fmt.Errorf("%q is out of place", r.name))
		}
		sum := newSummer()
		if err := store(name, io.TeeReader(r.tar, sum)); err != nil {
			return err
		}
		if _, err := io.Copy(sum, r.tar); err != nil {
			return damaged(err)
		}
		r.seen[r.name] = sum.sum()
		if err := r.next(); err != nil {
			return err
		}
	}
	return nil
}

func storeFile(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, content)
}

// placeFiles moves the files below one directory to the same places below another.
func placeFiles(from, to string) error {
	return eachFile(from, func(name string) error {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(to, name)), 0o700); err != nil {
			return err
		}
		return os.Rename(filepath.Join(from, name), filepath.Join(to, name))
	})
}
