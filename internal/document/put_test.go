package document_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/document"
	"errand/internal/fault"
)

func TestAFileIsFoundHoweverItsPathIsTyped(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		info := w.put(w.billing, "Re\u0301sume\u0301s/Q1.md", "one")
		assert.Equal(t, "Résumés/Q1.md", info.Path)
		for _, ref := range []string{info.ID, "RÉSUMÉS/q1.MD", ` /./Résumés\\ Q1.md `, "~/Résumés/Q1.md", "~Billing@example.com/Résumés/Q1.md"} {
			assert.Equal(t, "one", w.bytes(w.billing, ref), ref)
		}
		assert.Equal(t, "Résumés/new/b.txt", w.put(w.billing, "résumés/new/b.txt", "").Path)
		assert.Equal(t, "~billing@example.com/Résumés/Q1.md", must(w.Stat(w.ctx, w.admin, info.ID)).Path)
		_, err := w.Stat(w.ctx, w.admin, "Résumés/Q1.md")
		assert.ErrorIs(t, err, fault.ErrNotFound, "a plain path stays in one's own tree")
	})
}

func TestBadPathsAreRefused(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.put(w.billing, "Docs/a.txt", "a")
		for path, want := range map[string]error{
			"": fault.ErrInvalid, "a/../b": fault.ErrInvalid, "a\x00b": fault.ErrInvalid, "a\xffb": fault.ErrInvalid, "*.txt": fault.ErrInvalid,
			"~/~a": fault.ErrInvalid, "fdp\u202e.exe": fault.ErrInvalid, strings.Repeat("a", 256): fault.ErrInvalid,
			strings.Repeat("a/", 33) + "b": fault.ErrInvalid, strings.Repeat(strings.Repeat("a", 250)+"/", 5) + "b": fault.ErrInvalid,
			"Docs": fault.ErrConflict, "docs/A.txt": document.ErrExists, "Docs/a.txt/b": fault.ErrConflict,
			"~sales@example.com/a": fault.ErrNotFound, "~nobody@example.com/a": fault.ErrNotFound,
		} {
			_, err := w.tryPut(w.billing, path, "b", document.PutOptions{})
			assert.ErrorIs(t, err, want, path)
		}
		assert.Len(t, w.changes, 2)
	})
}

func TestSafeNameStaysOneName(t *testing.T) {
	for text, want := range map[string]string{
		"../../a.pdf": "_.._a.pdf", "~$b.docx": "$b.docx", "..": "file", "a\r\n*.txt": "a___.txt",
		strings.Repeat("é", 200) + ".pdf": strings.Repeat("é", 125) + ".pdf",
	} {
		assert.Equal(t, want, document.SafeName(text))
	}
}

func TestWritersAtOnceEachGetAFreeName(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		var wg sync.WaitGroup
		got, want := make([]string, 9), []string{"In/a.txt"}
		for i := range got {
			wg.Go(func() {
				got[i] = must(w.tryPut(w.billing, "In/a.txt", "a", document.PutOptions{Existing: document.FreeName})).Path
			})
			want = append(want, fmt.Sprintf("In/a (%d).txt", i+2))
		}
		wg.Wait()
		assert.ElementsMatch(t, want[:len(got)], got)
	})
}

func TestLargeContentIsReadFromAnyOffset(t *testing.T) {
	data := make([]byte, 2<<20+5)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	each(t, func(t *testing.T, w *world) {
		for _, size := range []int{0, 1 << 20, len(data)} {
			w.put(w.billing, "a.bin", string(data[:size]))
			assert.True(t, string(data[:size]) == w.bytes(w.billing, "a.bin"), size)
		}
		_, r, err := w.Open(w.ctx, w.billing, "a.bin")
		require.NoError(t, err)
		w.put(w.billing, "a.bin", "replaced while it is open")
		must(r.Seek(1<<20-3, io.SeekStart))
		assert.Equal(t, data[1<<20-3:1<<20+3], must(io.ReadAll(io.LimitReader(r, 6))))
	})
}

func TestTextIsExtractedOrSaysWhyNot(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		assert.Equal(t, document.Pending, w.put(w.billing, "a.csv", "item;price\ntea;3\n").Text)
		_, text, err := w.Text(w.ctx, w.billing, "a.csv")
		require.NoError(t, err, "reading does not wait for the task")
		assert.Contains(t, text, "| tea | 3 |")

		w.put(w.billing, "b.docx", "not a Word file")
		w.settle()
		info := must(w.Stat(w.ctx, w.billing, "b.docx"))
		assert.Equal(t, document.Unreadable, info.Text)
		assert.Contains(t, info.TextProblem, "not what its extension says")

		w.put(w.billing, "film.bin", strings.Repeat("\x00\x01", 1<<20))
		w.put(w.billing, "long.html", "<p>Tea<!--"+strings.Repeat(" ", 1<<20)+"--> and biscuits")
		w.settle()
		assert.Contains(t, must(w.Stat(w.ctx, w.billing, "film.bin")).TextProblem, "no document that Errand knows")
		_, text, err = w.Text(w.ctx, w.billing, "long.html")
		require.NoError(t, err)
		assert.Contains(t, text, "Tea and biscuits")
	})
}
