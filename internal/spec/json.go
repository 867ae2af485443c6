package spec

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// readJSON returns the one value in text. The YAML parser would read most
// JSON, but more slowly and with YAML's wording for mistakes.
func readJSON(text string) (*node, Problems) {
	data, lenient := []byte(text), []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}
	r := jsonReader{cursor: newCursor(text), tokens: jsontext.NewDecoder(bytes.NewBuffer(data), lenient...)}
	if !jsontext.Value(data).IsValid(lenient...) {
		// The remedies go by this decoder's wording.
		if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
			return nil, r.syntaxProblem(err)
		}
	}
	root, fatal := r.value(0)
	if fatal != nil {
		return nil, fatal
	}
	return root, r.problems
}

type jsonReader struct {
	*cursor
	tokens   *jsontext.Decoder
	problems Problems
}

func (r *jsonReader) next() (jsontext.Token, position, Problems) {
	rest := strings.TrimLeft(r.text[r.tokens.InputOffset():], " \t\r\n,:")
	at := r.seek(len(r.text) - len(rest))
	token, err := r.tokens.ReadToken()
	if err != nil {
		return token, at, at.fatal("invalid JSON: %v", err)
	}
	return token, at, nil
}

func (r *jsonReader) value(depth int) (*node, Problems) {
	token, at, fatal := r.next()
	if fatal != nil {
		return nil, fatal
	}
	if depth > maxDepth {
		return nil, tooDeep(at)
	}
	switch token.Kind() {
	case 'n':
		return &node{at: at}, nil
	case '"':
		return &node{shape: textShape, at: at, text: token.String()}, nil
	case '[', '{':
		n := &node{shape: listShape, at: at}
		if token.Kind() == '{' {
			n.shape = mapShape
		}
		return n, r.fill(n, depth)
	default:
		return &node{shape: literalShape, at: at, text: token.String()}, nil
	}
}

// fill reads n's entries and its closing bracket.
func (r *jsonReader) fill(n *node, depth int) Problems {
	seen := keySet{}
	for r.tokens.PeekKind() != ']' && r.tokens.PeekKind() != '}' {
		value, fatal := r.value(depth + 1)
		if fatal != nil {
			return fatal
		}
		e := entry{at: value.at, value: value}
		if n.shape == mapShape {
			if e.key = value.text; len(e.key) > maxKeyLength {
				return keyTooLong(e.at)
			}
			if e.value, fatal = r.value(depth + 1); fatal != nil {
				return fatal
			}
			if !seen.admit(e, &r.problems) {
				continue
			}
		}
		n.add(e)
	}
	_, _, fatal := r.next()
	return fatal
}

func (r *jsonReader) syntaxProblem(err error) Problems {
	offset := 0
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = max(0, int(syntax.Offset)-1)
	}
	before, rest := strings.TrimSpace(r.text[:offset]), r.text[offset:]
	cause, remedy := err.Error(), "check the quotes, commas and brackets here"
	switch {
	case strings.Contains(cause, "max depth"):
		return tooDeep(r.seek(offset))
	case strings.Contains(cause, "unexpected end"):
		remedy = "close every quote and bracket"
	case strings.Contains(cause, "after top-level value"):
		remedy = "put several definitions in one array"
	case strings.Contains(cause, "in string"):
		remedy = `inside a string, write a line break as \n, a tab as \t and a backslash as \\`
	case strings.HasSuffix(before, ",") && strings.IndexAny(rest, "]}") == 0:
		cause, remedy = "a comma before the closing bracket", "remove the comma"
	case strings.IndexAny(rest, "/#") == 0:
		cause, remedy = "a comment", "remove it, or write the file as YAML"
	case strings.IndexAny(rest, "'“”‘’") == 0:
		cause, remedy = "the wrong kind of quote", `use straight double quotes (")`
	}
	return r.seek(offset).fatal("invalid JSON: %s; %s", cause, remedy)
}
