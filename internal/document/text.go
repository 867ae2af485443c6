package document

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"errand/internal/db"
	"errand/internal/extract"
	"errand/internal/fault"
	"errand/internal/fulltext"
	"errand/internal/principal"
)

// TextState says whether a file's text can be read and searched.
type TextState string

// The states.
const (
	Ready TextState = "ready"
	// Pending text can be read, after a wait, but not yet searched.
	Pending TextState = "pending"
	// Partial text can all be read, but only its start is searched.
	Partial    TextState = "partial"
	Unreadable TextState = "unreadable"
)

// Text returns a file's text, in any format that package extract reads.
func (s *Store) Text(ctx context.Context, actor principal.Actor, ref string) (Info, string, error) {
	for {
		c := s.reading(ctx, actor)
		at, err := c.file(ref, View)
		if err != nil {
			return Info{}, "", err
		}
		n := at.node
		if n.unread() {
			if err := s.indexNow(ctx, n.ID); err != nil {
				return Info{}, "", err
			}
			continue
		}
		if n.TextState == Unreadable {
			return Info{}, "", fault.Invalid("%q cannot be read as text: %s", ref, n.TextProblem)
		}
		text, err := readContent(ctx, s.db, n.TextContent)
		if err != nil {
			return Info{}, "", err
		}
		info, err := c.info(n, at.right)
		return info, strings.TrimPrefix(string(text), byteOrderMark), err
	}
}

const byteOrderMark = "\uFEFF"

// indexNow shares the work among those who wait for the same file.
func (s *Store) indexNow(ctx context.Context, id string) error {
	select {
	case result := <-s.indexing.DoChan(id, func() (any, error) { return nil, s.index(ctx, id) }):
		if result.Shared && ctx.Err() == nil && (errors.Is(result.Err, context.Canceled) || errors.Is(result.Err, context.DeadlineExceeded)) {
			return nil // Whoever began it has left, and the caller comes round again.
		}
		return result.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Index makes a file's text searchable. It is the task that [Config.Later] asks for.
func (s *Store) Index(ctx context.Context, id string) error {
	if err := s.indexNow(ctx, id); err != nil {
		return err
	}
	// What was joined may have begun before the write that asked for this.
	return s.index(ctx, id)
}

// unread reports whether the text has yet to be extracted, by this release.
func (n *node) unread() bool { return n.TextState == Pending || n.TextRevision < extract.Revision }

// describe sets what follows from a file's name and content.
func (n *node) describe(content *Content) {
	n.Type, n.TextContent, n.TextState, n.TextProblem, n.TextRevision = typeOf(n.Name, content.sniffed), "", Pending, "", extract.Revision
	switch tooLarge := extract.CheckSize(n.Size); {
	case content.terms != nil && plain(n.Type):
		n.TextContent, n.TextState = n.Content, Ready
	case isMedia(n.Type):
		n.TextState, n.TextProblem = Unreadable, "no text is read from pictures, sound or video"
	case tooLarge != nil:
		n.TextState, n.TextProblem = Unreadable, tooLarge.Error()
	}
}

func nameTerms(name string) fulltext.Terms { return new(fulltext.Analyzer).Terms(name) }

func (c *call) indexName(n *node) error {
	return c.names.Put(c.tx, fulltext.Entry{Key: n.Seq, Terms: nameTerms(n.Name)})
}

func (s *Store) unindex(tx *db.Tx, seqs ...int64) error {
	return errors.Join(s.names.Delete(tx, seqs...), s.words.Delete(tx, seqs...))
}

// indexText makes a small text file searchable at once, and leaves the rest to
// [Store.Index]. terms, if known, are those of the file's bytes.
func (c *call) indexText(n *node, terms *fulltext.Terms) error {
	if n.isFolder() {
		return nil
	}
	if n.TextState == Unreadable {
		return c.words.Put(c.tx, fulltext.Entry{Key: n.Seq, Terms: nameTerms(n.Name)})
	}
	if terms != nil && textual(n.Type) {
		// For a page or a table these stand in until the text has been extracted.
		err := c.words.Put(c.tx, fulltext.Entry{Key: n.Seq, Terms: nameTerms(n.Name).With(*terms)})
		if err != nil || n.TextContent == n.Content {
			return err
		}
	}
	if err := c.tx.Exec(`UPDATE documents SET text_state = $2 WHERE n = $1`, n.N, Pending); err != nil {
		return err
	}
	n.TextState = Pending
	return c.config.Later(c.ctx, c.tx, n.ID)
}

// index settles a file that is unread, unless it is changed meanwhile.
func (s *Store) index(ctx context.Context, id string) error {
	n, err := s.reading(ctx, principal.Actor{}).node(`d.id = $1`, id)
	if err != nil || n == nil || !n.unread() {
		return err
	}
	if n.Size > smallSize {
		select {
		case s.large <- struct{}{}:
			defer func() { <-s.large }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	text, fresh, err := s.textOf(ctx, n)
	terms := new(fulltext.Analyzer).Terms(n.Name, text)
	n.TextState, n.TextProblem = Ready, ""
	if _, unreadable := errors.AsType[extract.Cause](err); unreadable {
		n.TextState, n.TextProblem = Unreadable, printable(strings.TrimPrefix(err.Error(), n.Name+": "))
	} else if err != nil {
		return err
	} else if terms.Partial {
		n.TextState, n.TextProblem = Partial, "it has so many different words that only its start is searched"
	}
	return s.db.Write(ctx, func(tx *db.Tx) error {
		current, err := tx.Changed(`UPDATE documents SET text_content = $4, text_state = $5, text_problem = $6, text_revision = $7
			WHERE id = $1 AND seq = $2 AND name = $3`, n.ID, n.Seq, n.Name, n.TextContent, n.TextState, n.TextProblem, extract.Revision)
		if err == nil && current && fresh != nil {
			err = fresh.claim(tx, n.Content)
		}
		if err != nil || !current {
			return err
		}
		return s.words.Put(tx, fulltext.Entry{Key: n.Seq, Terms: terms})
	})
}

// textOf returns a file's text and sets its TextContent. fresh is that content,
// if it is new.
func (s *Store) textOf(ctx context.Context, n *node) (text string, fresh *Content, err error) {
	if n.TextContent != "" && n.TextRevision >= extract.Revision {
		data, err := readContent(ctx, s.db, n.TextContent)
		return string(data), nil, err
	}
	if err := extract.CheckSize(n.Size); err != nil {
		return "", nil, err
	}
	if n.Size > chunkSize && !plain(n.Type) {
		var start []byte
		if err := s.db.Get(ctx, &start, `SELECT data FROM document_chunks WHERE content = $1 AND n = 0`, n.Content); err != nil {
			return "", nil, err
		}
		if err := extract.CheckStart(n.Name, n.Type, start); err != nil {
			return "", nil, fmt.Errorf("%s: %w", n.Name, err)
		}
	}
	data, err := readContent(ctx, s.db, n.Content)
	if err != nil {
		return "", nil, err
	}
	if plain(n.Type) && len(data) <= extract.MaxText && isText(data) {
		n.TextContent = n.Content
		return string(data), nil, nil
	}
	doc, err := s.config.Reader.Read(ctx, n.Name, n.Type, data)
	if err != nil {
		return "", nil, err
	}
	text = doc.Text()
	if fresh, err = s.Stage(ctx, strings.NewReader(text)); err != nil {
		return "", nil, err
	}
	n.TextContent = fresh.id
	return text, fresh, nil
}

// printable keeps what a parser quoted from a file fit for the database.
func printable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, ""), "\x00", "")
}
