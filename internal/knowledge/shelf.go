package knowledge

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/singleflight"

	"errand/internal/db"
	"errand/internal/fault"
)

const (
	// ShelfDir is the name of the shelf's directory.
	ShelfDir = "knowledge"
	// chunkSize keeps each transaction short.
	chunkSize = 1 << 20
	maxName   = 255
)

// shelved matches the path of a set of files, or of something in one, on any node or system.
var shelved = regexp.MustCompile(`[/\\]` + ShelfDir + `[/\\]([0-9a-f]{32})([/\\].*)?$`)

// Shelf keeps the files that came with definitions in the database, in sets that are named by
// 32 hex digits. Its directory holds this node's copies, which are made when they are needed.
// It is safe for concurrent use.
type Shelf struct {
	db       *db.DB
	dir      string
	fetching singleflight.Group
}

// OpenShelf returns the shelf of a data directory, and stores the sets that only that has.
func OpenShelf(ctx context.Context, d *db.DB, dataDir string) (*Shelf, error) {
	dir, err := filepath.Abs(filepath.Join(dataDir, ShelfDir))
	if err != nil {
		return nil, err
	}
	s := &Shelf{db: d, dir: dir}
	copies, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err != nil {
		return nil, err
	}
	var stored []string
	if err := d.Select(ctx, &stored, `SELECT id FROM knowledge_sets`); err != nil {
		return nil, err
	}
	for _, entry := range copies {
		if id := entry.Name(); entry.IsDir() && shelved.MatchString("/"+ShelfDir+"/"+id) && !slices.Contains(stored, id) {
			if err := s.store(ctx, id); err != nil {
				return nil, fmt.Errorf("move the knowledge in %s to the database: %w", filepath.Join(dir, id), err)
			}
		}
	}
	return s, nil
}

// Dir returns the directory of this node's copies.
func (s *Shelf) Dir() string { return s.dir }

// Put stores files by their paths, each of which lies in a set's directory below Dir.
func (s *Shelf) Put(ctx context.Context, files map[string][]byte) error {
	for path := range files {
		if slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(name string) bool { return len(name) > maxName }) {
			return fault.Invalid("the knowledge file %.80q has a name or a folder of more than %d bytes; shorten it", filepath.Base(path), maxName)
		}
	}
	sets := map[string]bool{}
	for path, data := range files {
		id, _, _ := strings.Cut(strings.TrimPrefix(path, s.dir+string(filepath.Separator)), string(filepath.Separator))
		if !sets[id] {
			// A run must not find half a copy of a set that is in use.
			if _, err := s.Locate(ctx, filepath.Join(s.dir, id)); err != nil {
				return err
			}
			sets[id] = true
		}
		if there, err := os.ReadFile(path); err == nil && bytes.Equal(there, data) {
			continue
		}
		if err := s.write(path, data); err != nil {
			return err
		}
	}
	for id := range sets {
		if err := s.store(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// write goes by way of a short name, since the file's own may leave no room for a suffix.
func (s *Shelf) write(path string, data []byte) error {
	temporary := filepath.Join(s.dir, "."+db.NewID())
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	defer func() { _ = os.Remove(temporary) }()
	if err := os.WriteFile(temporary, data, 0o600); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

// store makes this node's copy of a set the stored one. Nobody sees it before it is whole.
func (s *Shelf) store(ctx context.Context, id string) error {
	var packed bytes.Buffer
	w, dir := zip.NewWriter(&packed), filepath.Join(s.dir, id)
	err := Walk(dir, func(name string, _ fs.FileInfo) error {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		file, err := w.Create(name)
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	archive := db.NewID()
	for part, chunk := range slices.Collect(slices.Chunk(packed.Bytes(), chunkSize)) {
		err := s.db.Write(ctx, func(tx *db.Tx) error {
			return tx.Exec(`INSERT INTO knowledge_chunks (archive, part, content) VALUES ($1, $2, $3)`, archive, part, chunk)
		})
		if err != nil {
			return err
		}
	}
	return s.db.Write(ctx, func(tx *db.Tx) error {
		if err := tx.Exec(`DELETE FROM knowledge_chunks WHERE archive = (SELECT archive FROM knowledge_sets WHERE id = $1)`, id); err != nil {
			return err
		}
		return tx.Exec(`INSERT INTO knowledge_sets (id, archive) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET archive = excluded.archive`, id, archive)
	})
}

// Locate returns where this node has what a source's path names. That is the path itself,
// unless it leads to a set on the shelf of some data directory. A nil shelf has no sets.
func (s *Shelf) Locate(ctx context.Context, path string) (string, error) {
	match := shelved.FindStringSubmatch(path)
	if s == nil || match == nil {
		return path, nil
	}
	id, rest := match[1], filepath.FromSlash(strings.ReplaceAll(match[2], `\`, "/"))
	found, err := share(ctx, &s.fetching, id, func() (bool, error) { return s.fetch(ctx, id) })
	if err != nil || !found {
		return path, err
	}
	return filepath.Join(s.dir, id, rest), nil
}

// fetch reports whether there is such a set, of which this node then has a copy.
func (s *Shelf) fetch(ctx context.Context, id string) (bool, error) {
	dir := filepath.Join(s.dir, id)
	if _, err := os.Stat(dir); err == nil {
		return true, nil
	}
	var chunks [][]byte
	err := s.db.Select(ctx, &chunks, `SELECT content FROM knowledge_chunks WHERE archive = (SELECT archive FROM knowledge_sets WHERE id = $1) ORDER BY part`, id)
	if err != nil || len(chunks) == 0 {
		return false, err
	}
	packed := bytes.Join(chunks, nil)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return false, err
	}
	temporary := filepath.Join(s.dir, "."+db.NewID())
	defer func() { _ = os.RemoveAll(temporary) }()
	if err := os.MkdirAll(temporary, 0o700); err != nil {
		return false, err
	}
	if err := os.CopyFS(temporary, archive); err != nil {
		return false, err
	}
	return true, os.Rename(temporary, dir)
}
