package wire

import (
	"bytes"
	"net/http"
	"runtime"
	"testing"
	"testing/iotest"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARequestLetsGoOfItsBodyOnceThatIsSent(t *testing.T) {
	want := bytes.Repeat([]byte("body"), 1000)
	var encoded weak.Pointer[byte]
	req := &http.Request{}
	require.NoError(t, withBody(req, func() ([]byte, error) {
		body := bytes.Clone(want)
		encoded = weak.Make(&body[0])
		return body, nil
	}))

	require.NoError(t, iotest.TestReader(req.Body, want))

	runtime.GC()
	assert.Nil(t, encoded.Value())
	again, err := req.GetBody()
	require.NoError(t, err)
	assert.NoError(t, iotest.TestReader(again, want))
}
