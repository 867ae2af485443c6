// Package backup copies a whole installation out of one database and into another, of either kind.
//
// An archive is a tar file, compressed with Zstandard. It holds header.json, then each table's
// rows in pieces, then files, and last manifest.json. It is stored data: every later release
// must read it.
package backup

import (
	"archive/tar"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/klauspost/compress/zstd"
)

const (
	// archiveVersion is that of the layout, and of how rows are written.
	archiveVersion = 1

	headerName   = "header.json"
	manifestName = "manifest.json"
	tablesDir    = "tables/"
	filesDir     = "files/"

	// pieceSize is where a piece of a table ends, after a whole row.
	pieceSize = 1 << 20
	window    = 1 << 20
)

// Header is what must be known before the first row.
type Header struct {
	Archive  int       `json:"archive"`
	Format   int64     `json:"format"`
	Errand   string    `json:"errand"`
	Database string    `json:"database"`
	TakenAt  time.Time `json:"taken_at"`
	// KeyCheck tells the right secret key from others. Key is that key, if it was asked for.
	KeyCheck []byte  `json:"key_check"`
	Key      string  `json:"key,omitempty"`
	Tables   []Table `json:"tables"`
}

// Manifest sums up each table and file, by its name in the archive.
type Manifest map[string]Sum

// Sum is a table's or a file's size and checksum.
type Sum struct {
	Rows   int64  `json:"rows"`
	Bytes  int64  `json:"bytes"`
	SHA256 string `json:"sha256"`
}

// Rows returns how many rows a table has.
func (m Manifest) Rows(table string) int64 { return m[tablesDir+table].Rows }

// ErrDamaged means that an archive is not as it was written.
var ErrDamaged = errors.New("the archive is cut short or damaged")

func damaged(cause error) error {
	return fmt.Errorf("%w (%w); copy it again, or use another backup", ErrDamaged, cause)
}

type writer struct {
	zstd *zstd.Encoder
	tar  *tar.Writer
	at   time.Time
}

func newWriter(w io.Writer, at time.Time) (*writer, error) {
	// Most of the bytes are encrypted, so more effort gains little.
	z, err := zstd.NewWriter(w, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(window), zstd.WithEncoderConcurrency(1))
	return &writer{z, tar.NewWriter(z), at}, err
}

func (w *writer) add(name string, size int64, content io.Reader) error {
	err := w.tar.WriteHeader(&tar.Header{Name: name, Size: size, Mode: 0o600, ModTime: w.at.Truncate(time.Second)})
	if err == nil {
		_, err = io.Copy(w.tar, content)
	}
	return err
}

func (w *writer) addJSON(name string, value any) error {
	text, err := json.MarshalIndent(value, "", " ")
	if err != nil {
		return err
	}
	return w.add(name, int64(len(text)), bytes.NewReader(text))
}

func (w *writer) close() error {
	if err := w.tar.Close(); err != nil {
		return err
	}
	return w.zstd.Close()
}

// reader is always at the start of an entry's content, and name is that entry's.
type reader struct {
	zstd *zstd.Decoder
	tar  *tar.Reader
	name string
	// seen sums up what has been read.
	seen Manifest
}

// openArchive reads the header. The reader is to be closed.
func openArchive(from io.Reader) (*reader, *Header, error) {
	z, err := zstd.NewReader(from, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(128<<20))
	if err != nil {
		return nil, nil, err
	}
	r, header := &reader{zstd: z, tar: tar.NewReader(z), seen: Manifest{}}, &Header{}
	if err = r.next(); errors.Is(err, zstd.ErrMagicMismatch) || errors.Is(err, io.EOF) || err == nil && r.name != headerName {
		err = errors.New("this is not an archive that `errand backup` wrote")
	}
	if err == nil {
		err = r.readJSON(header)
	}
	if err == nil {
		err = r.next()
	}
	if err != nil {
		z.Close()
		return nil, nil, err
	}
	return r, header, nil
}

// IsArchive reports whether a file begins as an archive does.
func IsArchive(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	r, _, err := openArchive(file)
	if err == nil {
		r.zstd.Close()
	}
	return err == nil
}

func (r *reader) next() error {
	entry, err := r.tar.Next()
	if err != nil {
		return damaged(err)
	}
	r.name = entry.Name
	return nil
}

func (r *reader) readJSON(into any) error {
	if err := json.NewDecoder(r.tar).Decode(into); err != nil {
		return damaged(err)
	}
	return nil
}

// drain reads to the end, where Zstandard checks all that came before.
func (r *reader) drain() error {
	if _, err := io.Copy(io.Discard, r.zstd); err != nil {
		return damaged(err)
	}
	return nil
}

// finish checks all that has been read against the manifest.
func (r *reader) finish() error {
	if r.name != manifestName {
		return damaged(fmt.Errorf("%q is out of place", r.name))
	}
	var stated Manifest
	if err := r.readJSON(&stated); err != nil {
		return err
	}
	for _, names := range []Manifest{stated, r.seen} {
		for name := range names {
			if stated[name] != r.seen[name] {
				return damaged(fmt.Errorf("%s does not match its checksum", name))
			}
		}
	}
	return r.drain()
}
