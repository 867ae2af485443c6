package backup

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"math"
	"strings"
)

// A row is its values, one after another. Each is a tag and, but for null, a varint: the number
// itself, or the length of the bytes that follow. A boolean is the number 0 or 1.
const (
	tagNull = iota
	tagInteger
	tagFloat
	tagText
	tagBytes
)

// piece collects rows. It is an [sql.Scanner] for every column, so no value is copied twice.
type piece []byte

func (p *piece) Scan(value any) error {
	switch v := value.(type) {
	case nil:
		*p = append(*p, tagNull)
	case bool:
		if v {
			return p.Scan(int64(1))
		}
		return p.Scan(int64(0))
	case int64:
		*p = binary.AppendVarint(append(*p, tagInteger), v)
	case float64:
		*p = binary.AppendVarint(append(*p, tagFloat), int64(math.Float64bits(v)))
	case string:
		*p = append(binary.AppendVarint(append(*p, tagText), int64(len(v))), v...)
	case []byte:
		*p = append(binary.AppendVarint(append(*p, tagBytes), int64(len(v))), v...)
	default:
		return fmt.Errorf("an archive cannot hold a value of type %T", value)
	}
	return nil
}

var errBadRow = errors.New("a row cannot be read")

// take removes the first value. Bytes share the piece's memory.
func (p *piece) take() (any, error) {
	if len(*p) == 0 {
		return nil, errBadRow
	}
	tag := (*p)[0]
	if *p = (*p)[1:]; tag == tagNull {
		return nil, nil
	}
	n, width := binary.Varint(*p)
	if width <= 0 {
		return nil, errBadRow
	}
	switch *p = (*p)[width:]; {
	case tag == tagInteger:
		return n, nil
	case tag == tagFloat:
		return math.Float64frombits(uint64(n)), nil
	case tag > tagBytes, n < 0, n > int64(len(*p)):
		return nil, errBadRow
	}
	content := []byte((*p)[:n])
	if *p = (*p)[n:]; tag == tagText {
		return string(content), nil
	}
	return content, nil
}

// summer makes a [Sum] of what is written to it.
type summer struct {
	hash        hash.Hash
	rows, bytes int64
}

func newSummer() *summer { return &summer{hash: sha256.New()} }

func (s *summer) Write(p []byte) (int, error) {
	s.bytes += int64(len(p))
	return s.hash.Write(p)
}

func (s *summer) sum() Sum { return Sum{s.rows, s.bytes, hex.EncodeToString(s.hash.Sum(nil))} }

// nextRow returns a table's next row, which lasts until the next call, or nil after the last.
type nextRow = func() ([]any, error)

// rows reads the table that comes next in the archive.
func (r *reader) rows(t Table) nextRow {
	var buffer bytes.Buffer
	var rest piece
	name, row, sum := tablesDir+t.Name, make([]any, len(t.Columns)), newSummer()
	return func() (_ []any, err error) {
		for len(rest) == 0 {
			if !strings.HasPrefix(r.name, name+"/") {
				r.seen[name] = sum.sum()
				return nil, nil
			}
			buffer.Reset()
			if _, err := buffer.ReadFrom(r.tar); err != nil {
				return nil, damaged(err)
			}
			rest = buffer.Bytes()
			_, _ = sum.Write(rest) // A hash takes everything.
			if err := r.next(); err != nil {
				return nil, err
			}
		}
		for i := range row {
			if row[i], err = rest.take(); err != nil {
				return nil, damaged(err)
			}
		}
		if sum.rows++; len(row) == 0 {
			return nil, damaged(errBadRow)
		}
		return row, nil
	}
}
