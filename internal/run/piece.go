package run

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"unicode/utf8"
)

const (
	// maxPiece leaves room in a message for the header, the seal and base64.
	maxPiece = 4096
	// maxToolName is far above that of any real tool. The model may write another.
	maxToolName = 128
)

// piece heads a part of a draft on its way to another node. Text is redacted before it enters
// a feed, and arguments by whoever watches, so a copied feed shows what its original does.
type piece struct {
	After   int64  `json:"after"`
	Step    string `json:"step"`
	Attempt int    `json:"attempt"`
	// Part is 0 for the text, and counts the calls from 1.
	Part   int    `json:"part"`
	Tool   string `json:"tool,omitempty"`
	Offset int    `json:"offset"`
}

// progress is how many bytes of each of a draft's parts have been sent.
type progress struct {
	after int64
	parts []int
}

func draftLabel(runID string) string { return runID + "/draft" }

// unsent returns what the draft has beyond sent, sealed under the session's key, and moves sent on.
func (f *feed) unsent(sent *progress, arguments bool) (pieces []string) {
	d, key := f.currentDraft(), f.key.Load()
	if d.after == 0 || key == nil {
		return nil
	}
	if sent.after != d.after {
		*sent = progress{after: d.after}
	}
	parts := []draftCall{{arguments: d.text}}
	if arguments {
		parts = append(parts, d.calls...)
	}
	for i, part := range parts {
		if i == len(sent.parts) {
			sent.parts = append(sent.parts, 0)
		}
		for text := part.arguments; sent.parts[i] < len(text); {
			from := sent.parts[i]
			to := min(from+maxPiece, len(text))
			for back := 1; back < utf8.UTFMax && to < len(text) && !utf8.RuneStart(text[to]); back++ {
				to-- // A watcher may be shown each piece as it comes.
			}
			head, _ := json.Marshal(piece{d.after, d.step, d.attempt, i, fmt.Sprintf("%.*s", maxToolName, part.tool), from}) // Numbers and text.
			sealed := key.Seal(append(append(head, '\n'), text[from:to]...), draftLabel(f.runID))
			pieces, sent.parts[i] = append(pieces, base64.RawStdEncoding.EncodeToString(sealed)), to
		}
	}
	return pieces
}

// receive adds a piece to the draft. A repeat changes nothing. It returns false if an earlier piece is missing.
func (f *feed) receive(text string) (whole bool) {
	key := f.key.Load()
	sealed, err := base64.RawStdEncoding.DecodeString(text)
	if key == nil || err != nil {
		return true // Nobody streams the run here.
	}
	plain, err := key.Open(sealed, draftLabel(f.runID))
	head, content, _ := bytes.Cut(plain, []byte("\n"))
	var p piece
	if err != nil || json.Unmarshal(head, &p) != nil {
		return true
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	if p.After < f.draft.after {
		return true
	}
	if p.After > f.draft.after {
		f.reset(draft{after: p.After, step: p.Step, attempt: p.Attempt})
		f.notifyLocked(journaled)
	}
	into, wrote := &f.text, wroteText
	if p.Part > 0 {
		into, wrote = f.argumentsOf(p.Part-1, p.Tool), wroteArguments
	}
	if p.Offset > into.Len() {
		return false
	}
	into.Write(content[min(into.Len()-p.Offset, len(content)):])
	f.notifyLocked(wrote)
	return true
}
