package tool

import (
	"bytes"
	"encoding/json"

	"errand/internal/db"
)

// JSON returns a result that holds value, unless there is an error.
func JSON(value any, err error) (Result, error) {
	if err != nil {
		return Result{}, err
	}
	text, err := Marshal(value)
	return Result{Text: string(text)}, err
}

// Marshal returns JSON for a model to read, in which <, > and & stay as they are.
func Marshal(value any) (json.RawMessage, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes()), err
}

// Changing returns a result whose Change is write, and whose text is the JSON of
// what write returns.
func Changing[T any](write func(*db.Tx) (T, error)) (Result, error) {
	return Result{Change: func(tx *db.Tx) (Result, error) { return JSON(write(tx)) }}, nil
}

// FirstChars returns up to n characters from the start of s.
func FirstChars(s string, n int) string {
	if len(s) <= n {
		return s
	}
	for i := range s {
		if n--; n < 0 {
			return s[:i]
		}
	}
	return s
}
