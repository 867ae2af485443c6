package api

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// worthOutlining is the size from which a body's whole tree could take megabytes.
const worthOutlining = 32 << 10

// outline decodes as much of a body as its schema looks at. Validating the result finds the same
// mistakes as validating the whole, whose tree can be a hundred times as large as its text.
type outline struct {
	schemas huma.Registry
	root    *huma.Schema
	tree    *any

	tokens *jsontext.Decoder
	// hopeless is set once a list or an object has been cut short for its many mistakes.
	hopeless bool
}

// unread stands for a list or an object. It fits a schema only if that takes any value.
type unread struct{}

func (o *outline) decode(data []byte) error {
	o.tokens = lenientTokens(data)
	tree, err := o.value(o.root)
	if _, end := o.tokens.ReadToken(); err != nil || !errors.Is(end, io.EOF) {
		return jsonv1.Unmarshal(data, o.tree) // It words the mistake as for a small body.
	}
	if *o.tree = tree; o.hopeless {
		// A key that is repeated may have replaced the mistakes.
		var found huma.ValidateResult
		if huma.Validate(o.schemas, o.root, huma.NewPathBuffer(nil, 0), huma.ModeWriteToServer, tree, &found); len(found.Errors) > 0 {
			clear(data) // The router would go on to decode all of it into the route's type, only to drop that.
		}
	}
	return nil
}

func lenientTokens(data []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

func (o *outline) value(s *huma.Schema) (value any, err error) {
	for s.Ref != "" {
		s = o.schemas.SchemaFromRef(s.Ref)
	}
	switch kind := o.tokens.PeekKind(); {
	case s.OneOf != nil || s.AnyOf != nil || s.AllOf != nil || s.Not != nil || s.Enum != nil || s.Const != nil || s.UniqueItems:
	case kind == '{' && s.Type == huma.TypeObject:
		return o.object(s)
	case kind == '[' && s.Type == huma.TypeArray:
		return o.list(s)
	case kind == '{' || kind == '[':
		return unread{}, o.skip()
	case kind == '"' && s.MinLength == nil && s.MaxLength == nil && s.Pattern == "" && s.Format == "" && s.ContentEncoding == "":
		return "", o.tokens.SkipValue()
	}
	text, err := o.tokens.ReadValue()
	if err == nil {
		err = jsonv1.Unmarshal(text, &value)
	}
	return value, err
}

func (o *outline) list(s *huma.Schema) (any, error) {
	items, found := []any{}, &huma.ValidateResult{}
	_, err := o.tokens.ReadToken()
	for path := huma.NewPathBuffer(nil, 0); err == nil && o.tokens.PeekKind() != ']'; {
		if len(found.Errors) > maxMistakes {
			o.hopeless, err = true, o.tokens.SkipValue()
			continue
		}
		var item any
		item, err = o.value(s.Items)
		items = append(items, item)
		huma.Validate(o.schemas, s.Items, path, huma.ModeWriteToServer, item, found)
	}
	return items, o.end(err)
}

func (o *outline) object(s *huma.Schema) (any, error) {
	members, unexpected := map[string]any{}, 0
	_, err := o.tokens.ReadToken()
	for err == nil && o.tokens.PeekKind() != '}' {
		var token jsontext.Token
		if token, err = o.tokens.ReadToken(); err != nil {
			break
		}
		key := token.String()
		switch member := memberOf(s, key); {
		case member != nil:
			members[key], err = o.value(member)
		case s.AdditionalProperties == false && unexpected > maxMistakes:
			o.hopeless, err = true, o.tokens.SkipValue()
		default:
			members[key], err = unread{}, o.skip()
			unexpected++
		}
	}
	return members, o.end(err)
}

// skip passes over a value. Like decoding it, that fails at a number too large for a float64.
func (o *outline) skip() (err error) {
	for depth := o.tokens.StackDepth(); ; {
		var number jsontext.Value
		if o.tokens.PeekKind() != '0' {
			_, err = o.tokens.ReadToken()
		} else if number, err = o.tokens.ReadValue(); err == nil {
			_, err = strconv.ParseFloat(string(number), 64)
		}
		if err != nil || o.tokens.StackDepth() <= depth {
			return err
		}
	}
}

// end reads the closing bracket, unless reading has failed.
func (o *outline) end(err error) error {
	if err == nil {
		_, err = o.tokens.ReadToken()
	}
	return err
}

// memberOf returns the schema of an object's key, if it has one. The router ignores case.
func memberOf(s *huma.Schema, key string) *huma.Schema {
	for name, member := range s.Properties {
		if strings.EqualFold(name, key) {
			return member
		}
	}
	others, _ := s.AdditionalProperties.(*huma.Schema)
	return others
}
