package provider_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/model"
)

func TestGeminiErrorsOutsideAnEventEndTheStream(t *testing.T) {
	for _, tail := range []string{
		`{"error":{"code":503,"status":"UNAVAILABLE","message":"Overloaded"}}`,
		"{\r\n  \"error\": {\r\n    \"code\": 503,\r\n    \"message\": \"Overloaded\"\r\n  }\r\n}\r\n",
	} {
		stream := events(gemini.opening...)
		stream.body += tail
		_, err := serve(t, stream).connect(t, "gemini").Model("m").Generate(t.Context(), ask(), nil)
		assert.Equal(t, model.CauseTransient, failure(t, err).Cause, tail)
		assert.ErrorContains(t, err, "Overloaded")
	}
}

func TestGeminiFieldsThatAreNullAreNotSet(t *testing.T) {
	s := serve(t, events(`{"error":null,"candidates":[{"finishReason":"STOP","content":{"parts":[null,`+
		`{"text":"Hi","functionCall":null,"toolCall":null},{"text":null,"functionCall":{"id":"c","name":"lookup","args":null}}]}}]}`))
	reply := generate(t, s.connect(t, "gemini").Model("m"), ask())
	assert.Equal(t, "Hi", reply.Message.Text)
	require.Len(t, reply.Message.Calls, 1)
	assert.Equal(t, "{}", reply.Message.Calls[0].Arguments)
}
