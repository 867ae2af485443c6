package builtin

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"errand/internal/egress"
	"errand/internal/tool"
)

// maxText is how many characters the HTTP tools show of a body that is not JSON.
const maxText = 4000

// reply is a response as the model sees it. Body is last so that the rest
// survives when the run cuts a long result.
type reply struct {
	StatusCode  int    `json:"statusCode"`
	ContentType string `json:"contentType"`
	Location    string `json:"location,omitempty"`
	RetryAfter  string `json:"retryAfter,omitempty"`
	Truncated   string `json:"truncated,omitempty"`
	Body        any    `json:"body"`
}

func present(resp *egress.Response, uncut bool) (tool.Result, error) {
	result := tool.Result{IsError: resp.StatusCode >= http.StatusBadRequest}
	r := reply{
		StatusCode:  resp.StatusCode,
		ContentType: resp.Header.Get("Content-Type"),
		Location:    resp.Header.Get("Location"),
		RetryAfter:  resp.Header.Get("Retry-After"),
	}
	switch text, ok := decodeText(resp.Body, r.ContentType); {
	case !ok:
		r.Body = describeBinary(resp)
	case looksLikeJSON(text) || strings.Contains(r.ContentType, "json") && json.Valid(text):
		// Never decoded, so numbers and the order of keys stay as they came.
		r.Body = json.RawMessage(text)
	default:
		whole := string(text)
		r.Body = whole
		if shown := tool.FirstChars(whole, maxText); len(shown) < len(whole) && !uncut {
			r.Body = shown
			r.Truncated = fmt.Sprintf("body is the first %d of %d characters", maxText, utf8.RuneCountInString(whole))
			result.Whole, result.Shown = whole, maxText
		}
	}

	out, err := tool.Marshal(r)
	if err != nil {
		return tool.Result{}, err
	}
	result.Text = string(out)
	return result, nil
}

// BodyText returns a response's body as UTF-8 or, if it is not text, a note of what it is.
func BodyText(resp *egress.Response) []byte {
	if text, ok := decodeText(resp.Body, resp.Header.Get("Content-Type")); ok {
		return text
	}
	return []byte(describeBinary(resp))
}

// looksLikeJSON reports whether text is a JSON object or array, which many
// servers and models label as something else.
func looksLikeJSON(text []byte) bool {
	text = bytes.TrimSpace(text)
	return len(text) > 0 && (text[0] == '{' || text[0] == '[') && json.Valid(text)
}

// decodeText returns body as valid UTF-8, or false if it is not text.
func decodeText(body []byte, contentType string) ([]byte, bool) {
	// Undeclared UTF-8 is settled here, on the whole body. The library would
	// guess from the first kilobyte, and take ASCII for Windows-1252.
	_, declared, _ := strings.Cut(strings.ToLower(contentType), "charset=")
	if declared != "" && declared != "utf-8" || !utf8.Valid(body) {
		encoding, _, _ := charset.DetermineEncoding(body, contentType)
		decoded, err := encoding.NewDecoder().Bytes(body)
		if err != nil {
			return nil, false
		}
		body = bytes.ToValidUTF8(decoded, []byte("\uFFFD"))
	}
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	return body, !binary(body)
}

// binary goes by content, since servers often mislabel text as a byte stream.
func binary(decoded []byte) bool {
	sample := decoded[:min(len(decoded), 1024)]
	for _, c := range sample {
		// Text has no control codes below the bell. A PDF can start without any.
		if c < '\a' {
			return true
		}
	}
	return bytes.HasPrefix(sample, []byte("%PDF-"))
}

func describeBinary(resp *egress.Response) string {
	kind := cmp.Or(resp.Header.Get("Content-Type"), http.DetectContentType(resp.Body))
	return fmt.Sprintf("[%d bytes of binary data (%s), not shown]", len(resp.Body), kind)
}
