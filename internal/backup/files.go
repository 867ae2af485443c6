package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/natefinch/atomic"
)

// knowledgeDir, in the data directory, has a directory for each set of knowledge files that came
// with a definition. A set's name is made from its content, so it needs no snapshot. Up to
// format 21, and until a server has started on that data, they are stored nowhere else.
const knowledgeDir = "knowledge"

// storedSets lists the sets that the database has, of which the directory holds mere copies.
func storedSets(ctx context.Context, tx *sqlx.Tx, m Manifest) (ids []string, err error) {
	if m.Rows("knowledge_sets") > 0 {
		err = tx.SelectContext(ctx, &ids, `SELECT id FROM knowledge_sets`)
	}
	return ids, err
}

// eachFile calls do with the name of each knowledge file below a data directory, but for some sets'.
func eachFile(dir string, except []string, do func(name string) error) error {
	return fs.WalkDir(os.DirFS(dir), knowledgeDir, func(name string, entry fs.DirEntry, err error) error {
		// What begins with a dot there is being written, and is about to be renamed.
		if parent, set := path.Split(name); parent == knowledgeDir+"/" && (set[0] == '.' || slices.Contains(except, set)) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		return do(name)
	})
}

func writeFiles(w *writer, dir string, except []string, m Manifest) error {
	return eachFile(dir, except, func(name string) error {
		file, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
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

func storeFile(name string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(name, content)
}

// placeFiles moves the files below one directory to the same places below another.
func placeFiles(from, to string) error {
	return eachFile(from, nil, func(name string) error {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(to, name)), 0o700); err != nil {
			return err
		}
		return os.Rename(filepath.Join(from, name), filepath.Join(to, name))
	})
}
