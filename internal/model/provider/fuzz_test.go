package provider_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"

	"errand/internal/model"
)

// A stream gives the same reply whole and a byte at a time, and that reply's text is what was passed on.
func FuzzStream(f *testing.F) {
	protocols := []protocol{chat, responses, anthropic, gemini}
	for i, p := range protocols {
		f.Add(uint8(i), p.hello().body)
		f.Add(uint8(i), strings.ReplaceAll(p.signedCall("add").body, "\n", "\r\n"))
		f.Add(uint8(i), ": ping\n\nevent: error\ndata: {\"error\": {\"message\": \"Overloaded\"}}\n\n")
	}
	var body func() io.Reader
	var models []model.Model
	for _, p := range protocols {
		models = append(models, fromMemory(f, p, func(*http.Request) io.Reader { return body() }))
	}
	f.Fuzz(func(t *testing.T, which uint8, stream string) {
		read := func(through func(io.Reader) io.Reader) (said string, calls []model.Call) {
			body = func() io.Reader { return through(strings.NewReader(stream)) }
			reply, err := models[int(which)%len(models)].Generate(t.Context(), ask(), func(text string) { said += text })
			if err != nil {
				require.ErrorAs(t, err, new(*model.Error))
				return "failed after " + said, nil
			}
			require.Equal(t, reply.Message.Text, said)
			ids := map[string]bool{"": true}
			for _, call := range reply.Message.Calls {
				require.False(t, ids[call.ID], "the id %q is empty or taken", call.ID)
				ids[call.ID], call.ID = true, "" // It may have been made up.
				calls = append(calls, call)
			}
			return said, calls
		}
		said, calls := read(iotest.DataErrReader)
		saidSlowly, callsSlowly := read(iotest.OneByteReader)
		require.Equal(t, said, saidSlowly)
		require.Equal(t, calls, callsSlowly)
	})
}
