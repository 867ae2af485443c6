package api

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"errand/internal/fault"
)

// The limits of any request. Each route has its own on the size of a body.
const (
	// maxHead is below the HTTP server's own limit, whose refusal names none.
	maxHead       = 512 << 10
	uploadTimeout = 2 * time.Minute
	// maxBodyDepth leaves room for the journal to wrap a value and read it back.
	maxBodyDepth = 1000
	// maxBodyValues bounds memory, since two bytes of JSON can become a hundred once decoded.
	maxBodyValues = 2_000_000
	maxMistakes   = 100
)

// bounded applies the limits that hold before a caller or a route is known.
func bounded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The server waits even for a body that no route reads. It lifts the deadline at the
		// body's end, so with no body that would stay, and cut a long wait short.
		if r.ContentLength != 0 {
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTimeout)) // Only a test's recorder has none.
		}
		if headSize(r) > maxHead {
			refuse(w, r, http.StatusRequestHeaderFieldsTooLarge, headTooLarge)
			return
		}
		next.ServeHTTP(w, r)
	})
}

var headTooLarge = fmt.Sprintf("The URL and headers are larger than %d KiB; send less.", maxHead>>10)

func headSize(r *http.Request) int {
	size := len(r.RequestURI)
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value)
		}
	}
	return size
}

// boundedJSON is the router's JSON, which decodes only what has passed checkShape.
func boundedJSON() map[string]huma.Format {
	format := huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: func(data []byte, v any) error {
		if err := checkShape(data); err != nil {
			return err
		}
		switch v := v.(type) {
		case *outline:
			return v.decode(data)
		case *any:
			return jsonv1.Unmarshal(data, v) // The router reads a body twice, and here the faster decoder serves as well.
		}
		err := json.Unmarshal(data, v)
		if at, ok := errors.AsType[base64.CorruptInputError](err); ok {
			return fmt.Errorf("a file's content is not base64 from its byte %d on; use the standard alphabet, with padding", int64(at))
		}
		return err
	}}
	return map[string]huma.Format{"application/json": format, "json": format}
}

// leaveBase64ToTheDecoder keeps the encoding of files in the description, where the router no longer
// sees it. It would match each against a pattern, which takes longer than decoding and storing it.
func leaveBase64ToTheDecoder(schemas huma.Registry) {
	for _, schema := range schemas.Map() {
		for _, field := range schema.Properties {
			if values, ok := field.AdditionalProperties.(*huma.Schema); ok {
				field = values
			}
			if field.ContentEncoding == "base64" {
				field.ContentEncoding, field.Extensions = "", map[string]any{"contentEncoding": "base64"}
			}
		}
	}
}

// checkShape refuses JSON that is too deep or has too many values. It leaves syntax to the decoder.
func checkShape(data []byte) error {
	// Most bodies have too little punctuation to be near either limit.
	if bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) <= maxBodyDepth && bytes.Count(data, []byte(",")) < maxBodyValues-maxBodyDepth {
		return nil
	}
	tokens := lenientTokens(data)
	for values := 0; ; {
		within, read := tokens.StackIndex(tokens.StackDepth())
		token, _ := tokens.ReadToken() // Its kind is zero at the end, or at a mistake.
		switch kind := token.Kind(); {
		case kind == 0:
			return nil
		case tokens.StackDepth() > maxBodyDepth:
			return fault.TooLarge("the JSON is nested more than %d deep; flatten it", maxBodyDepth)
		case kind == ']', within == '{' && read%2 == 0: // An end, or a key.
		case values == maxBodyValues:
			return fault.TooLarge("the JSON has more than %d values; send less at a time", maxBodyValues)
		default:
			values++
		}
	}
}
