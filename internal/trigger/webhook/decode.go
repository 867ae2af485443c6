package webhook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/htmlindex"

	"errand/internal/agent"
	"errand/internal/tool"
)

const (
	maxDepth  = 100
	maxFields = 1000
	// hiddenToken stands where a request quotes its own URL, as GitHub's ping does.
	hiddenToken = "TOKEN"
)

// delivery is a request as a trigger's $event.
type delivery struct {
	Body    json.RawMessage   `json:"body"`
	Headers map[string]string `json:"headers"`
	Query   map[string]any    `json:"query"`

	files []agent.Attachment
}

// credential matches, in lower case, the names of headers and parameters that are kept from runs.
var credential = regexp.MustCompile(`authorization|cookie|secret|passw|signature|credential|hmac|jwt|token$|^key$|` +
	`(api|access|private|subscription|functions)[-_]?key|(^|[-_])(auth|sig|token)([-_]|$)`)

func malformed(format string, args ...any) error {
	return &Refusal{Status: http.StatusBadRequest, Detail: fmt.Sprintf(format, args...), cause: "their body cannot be read as the type that it claims"}
}

func decode(req *http.Request, raw []byte, token string) (d *delivery, err error) {
	d = &delivery{Headers: make(map[string]string, len(req.Header))}
	for name, values := range req.Header {
		if name = strings.ToLower(name); !credential.MatchString(name) {
			d.Headers[name] = strings.ReplaceAll(strings.Join(values, ", "), token, hiddenToken)
		}
	}
	query, err := parseForm(strings.ReplaceAll(req.URL.RawQuery, token, hiddenToken))
	if err != nil {
		return nil, malformed("The query cannot be read: %v.", err)
	}
	for name := range query {
		if credential.MatchString(strings.ToLower(name)) {
			delete(query, name)
		}
	}
	d.Query = fieldsOf(query)

	if coding := req.Header.Get("Content-Encoding"); coding != "" && !strings.EqualFold(coding, "identity") {
		return nil, &Refusal{Status: http.StatusUnsupportedMediaType, Detail: "Send the body uncompressed.", cause: "they are compressed"}
	}
	body, err := d.read(req.Header.Get("Content-Type"), raw)
	if err != nil {
		return nil, err
	}
	if body == nil {
		body = d.Query
	}
	encoded, err := tool.Marshal(body)
	if err != nil {
		return nil, err
	}
	d.Body = bytes.ReplaceAll(encoded, []byte(token), []byte(hiddenToken))
	return d, nil
}

// read returns what a body says, or nil if it says nothing, and keeps its files.
func (d *delivery) read(contentType string, raw []byte) (any, error) {
	kind, params, _ := mime.ParseMediaType(contentType) // A body with no readable type is taken by its look.
	isJSON, isForm := kind == "application/json" || strings.HasSuffix(kind, "+json"), kind == "application/x-www-form-urlencoded"
	if kind == "multipart/form-data" {
		return d.readParts(multipart.NewReader(bytes.NewReader(raw), params["boundary"]))
	}
	content, err := toText(raw, params["charset"])
	if err != nil && !isJSON && !isForm && !strings.HasPrefix(kind, "text/") {
		d.files = []agent.Attachment{{Data: raw, ContentType: kind, Unasked: true}}
		return nil, nil
	}
	trimmed := strings.TrimSpace(content)
	switch {
	case err != nil:
		return nil, err
	case trimmed == "" || isJSON && trimmed == "null":
		return nil, nil
	// curl calls JSON a form unless it is told otherwise, and some services call it text.
	case isJSON || isStructure(trimmed):
		return readJSON(trimmed)
	case !isForm || !strings.Contains(trimmed, "="):
		return content, nil
	}
	form, err := parseForm(trimmed)
	if err != nil {
		return nil, malformed("The form cannot be read: %v.", err)
	}
	// GitHub and Slack send JSON as a form with this one field.
	if payload := form.Get("payload"); len(form) == 1 && utf8.ValidString(payload) && isStructure(payload) {
		return readJSON(strings.TrimSpace(payload))
	}
	for _, values := range form {
		for i, value := range values {
			if !utf8.ValidString(value) {
				if values[i], err = toText([]byte(value), params["charset"]); err != nil {
					return nil, err
				}
			}
		}
	}
	return fieldsOf(form), nil
}

func (d *delivery) readParts(parts *multipart.Reader) (any, error) {
	form := url.Values{}
	for range maxFields + 1 {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A form that is cut short gives an error that wraps it.
			return fieldsOf(form), nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return nil, malformed("The form is cut short, or lacks the boundary that its Content-Type names.")
		}
		kind, params, _ := mime.ParseMediaType(part.Header.Get("Content-Type")) // Most fields have none.
		value := fmt.Sprintf("%.255s", part.FileName())
		switch {
		case value == "":
			if value, err = toText(data, params["charset"]); err != nil {
				return nil, err
			}
		case len(d.files) == agent.MaxAttachments:
			return nil, tooMany(agent.MaxAttachments, "files")
		case len(data) > 0:
			d.files = append(d.files, agent.Attachment{Name: value, ContentType: kind, Data: data, Unasked: true})
		}
		form.Add(part.FormName(), value)
	}
	return nil, tooMany(maxFields, "fields")
}

func tooMany(limit int, what string) error {
	return &Refusal{
		Status: http.StatusRequestEntityTooLarge, Detail: fmt.Sprintf("The form has more than %d %s.", limit, what),
		cause: "they have too many " + what,
	}
}

func toText(raw []byte, charset string) (string, error) {
	if encoding, err := htmlindex.Get(charset); err == nil && !strings.EqualFold(charset, "utf-8") {
		if decoded, err := encoding.NewDecoder().Bytes(raw); err == nil {
			raw = decoded
		}
	}
	if !utf8.Valid(raw) {
		return "", malformed("The text is not UTF-8. Send it as that, or name its charset in Content-Type.")
	}
	return strings.TrimPrefix(string(raw), "\uFEFF"), nil
}

func isStructure(text string) bool {
	return (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && json.Valid([]byte(text))
}

func readJSON(text string) (any, error) {
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for {
		if _, err := decoder.ReadToken(); err != nil {
			return nil, malformed("The body is not valid JSON, near byte %d.", decoder.InputOffset())
		}
		switch depth := decoder.StackDepth(); {
		case depth > maxDepth:
			return nil, malformed("The JSON is nested more than %d deep.", maxDepth)
		case depth > 0:
		case decoder.InputOffset() < int64(len(text)):
			return nil, malformed("The body goes on after its JSON, at byte %d. Send one value.", decoder.InputOffset())
		default:
			return json.RawMessage(text), nil
		}
	}
}

// parseForm takes a semicolon as text, as browsers do.
func parseForm(text string) (url.Values, error) {
	if strings.Count(text, "&") >= maxFields {
		return nil, fmt.Errorf("it has more than %d fields", maxFields)
	}
	form, err := url.ParseQuery(strings.ReplaceAll(text, ";", "%3B"))
	if err != nil {
		return nil, errors.New("a % in it must be written %25")
	}
	return form, nil
}

// fieldsOf gives a list for a name that is repeated, and otherwise text.
func fieldsOf(form url.Values) map[string]any {
	fields := make(map[string]any, len(form))
	for name, values := range form {
		if fields[name] = values; len(values) == 1 {
			fields[name] = values[0]
		}
	}
	return fields
}
