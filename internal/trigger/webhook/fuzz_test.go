package webhook

import (
	"encoding/json"
	"net/http"
	"net/url"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

// A request is refused as its sender's mistake, or becomes JSON that does not hold the webhook's token.
func FuzzDecode(f *testing.F) {
	const token = "SECRETTOKEN"
	f.Add("application/json", "a=1&a=2&api_key=x", `{"url": "/hooks/`+token+`", "n": [1.10, {}]}`)
	f.Add("application/x-www-form-urlencoded; charset=iso-8859-1", "from="+token, "name=B%FCro;x&payload=%7B%7D")
	f.Add("multipart/form-data; boundary=b", "", "--b\r\nContent-Disposition: form-data; name=f; filename=a.txt\r\n\r\nhi\r\n--b--\r\n")
	f.Fuzz(func(t *testing.T, contentType, query, body string) {
		d, err := decode(&http.Request{URL: &url.URL{RawQuery: query}, Header: http.Header{"Content-Type": {contentType}}}, []byte(body), token)
		if err != nil {
			require.ErrorAs(t, err, new(*Refusal))
			return
		}
		event, err := json.Marshal(d)
		require.NoError(t, err)
		require.True(t, utf8.Valid(event))
		require.NotContains(t, string(d.Body), token)
	})
}
