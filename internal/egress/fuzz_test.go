package egress

import (
	"io"
	"net/url"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"
)

// A URL that an allowlist lets through names a listed host, as net/http will read it. Nothing is dialled.
func FuzzAllowlist(f *testing.F) {
	for _, seed := range []string{"https://API.example.com./v1/a?b=é c", "http://user:pw@a.example.org:80/%2e%2e/x", "https://api.example.com@example.net/", "https://ａpi.example.com/v1/../v2"} {
		f.Add(seed)
	}
	list, err := ParseAllowlist([]string{"https://api.example.com/v1", "*.example.org"})
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, raw string) {
		to, err := parseTarget(nil, raw)
		if err != nil || list.check(to) != nil {
			return
		}
		sent, err := url.Parse(to.url.String())
		require.NoError(t, err)
		if !strings.HasSuffix(sent.Hostname(), ".example.org") {
			require.Equal(t, "https://api.example.com", sent.Scheme+"://"+sent.Hostname())
			require.True(t, strings.HasPrefix(sent.JoinPath().Path+"/", "/v1/"), sent.Path)
		}
	})
}

// An event stream is passed on up to its last whole line, however it arrives.
func FuzzEvents(f *testing.F) {
	f.Add("event: message\r\ndata: {}\r\n\r\n: ping\ndata: cut")
	f.Fuzz(func(t *testing.T, stream string) {
		got, err := io.ReadAll(iotest.HalfReader(newEvents(io.NopCloser(iotest.OneByteReader(strings.NewReader(stream))), 100, nil)))
		if len(stream) > 100 {
			require.ErrorIs(t, err, ErrTooLarge)
			return
		}
		require.NoError(t, err)
		require.Equal(t, stream[:strings.LastIndex(stream, "\n")+1], string(got))
	})
}
