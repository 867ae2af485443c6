package expr

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/url"
	"strings"
	"unicode/utf8"
)

func fromJSON(text string) (any, error) { return load(json.RawMessage(text)) }

// urlencode writes a space as %20, which is right in a path as well as a query.
func urlencode(value any) (string, error) {
	text, err := toText(value)
	return strings.ReplaceAll(url.QueryEscape(text), "+", "%20"), err
}

func toBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func fromBase64(text string) (string, error) {
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil || !utf8.Valid(data) {
		return "", errors.New("expected text in standard base64")
	}
	return string(data), nil
}

func replace(arguments list) (any, error) {
	text, errText := as[string](arguments[0])
	old, errOld := as[string](arguments[1])
	with, errWith := as[string](arguments[2])
	if err := cmp.Or(errText, errOld, errWith); err != nil {
		return nil, err
	}
	if len(text)+strings.Count(text, old)*(len(with)-len(old)) > maxResult {
		return nil, errResultSize
	}
	return strings.ReplaceAll(text, old, with), nil
}

// markupEscaper leaves quotes alone, since Slack decodes only these three.
var markupEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// escape puts a backslash before each of the characters.
func escape(text, characters string) string {
	special := map[rune]bool{}
	for _, r := range characters {
		special[r] = true
	}
	var out strings.Builder
	for _, r := range text {
		if special[r] {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

func split(text, separator string) (list, error) {
	if strings.Count(text, separator) > maxResult/bytesPerStep {
		return nil, errResultSize
	}
	pieces := list{}
	for piece := range strings.SplitSeq(text, separator) {
		pieces = append(pieces, piece)
	}
	return pieces, nil
}

func join(items list, separator string) (string, error) {
	if len(items)*len(separator) > maxResult {
		return "", errResultSize
	}
	pieces := make([]string, len(items))
	for i, item := range items {
		var err error
		if pieces[i], err = toText(item); err != nil {
			return "", err
		}
	}
	return strings.Join(pieces, separator), nil
}
