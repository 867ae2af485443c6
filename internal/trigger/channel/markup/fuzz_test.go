package markup

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

// Every message fits, is well formed, and mentions nobody.
func FuzzMessages(f *testing.F) {
	for _, seed := range []string{
		"# Title\n\n**bold _both_** ~~gone~~ `a<b` <!here> @someone &amp; 😀", "1. [a|b](https://example.com/?a=1&b=2)\n   - two\n\n> quote\n> ```go\n> x := 1\n> ```",
		"| a | b |\n|---|--:|\n| <https://example.com> | ![i](x) |\n\n---\n<div>&#64;a</div>", "**" + strings.Repeat("A long sentence. ", 40) + "End.**",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, markdown string) {
		if !utf8.ValidString(markdown) {
			return
		}
		for _, full := range []*Dialect{Telegram, WhatsApp, Slack} {
			parts, _ := full.Messages(markdown)
			short := *full
			short.limit = 300
			split, _ := short.Messages(strings.Repeat("x", short.limit-20) + " " + markdown)
			for i, part := range append(split, parts...) {
				require.True(t, length(part) <= short.limit || i >= len(split) && length(part) <= full.limit, part)
				require.True(t, utf8.ValidString(part))
				require.NotEmpty(t, strings.TrimSpace(part))
				if full == Slack {
					require.NotRegexp(t, `<[!@#]`, part)
				}
				// XML, unlike Telegram's HTML, has no place for some characters.
				printable := strings.Map(func(r rune) rune { return map[bool]rune{true: r, false: ' '}[unicode.IsPrint(r)] }, part)
				var err error
				for decoder := xml.NewDecoder(strings.NewReader(printable)); full == Telegram && !errors.Is(err, io.EOF); _, err = decoder.Token() {
					require.NoError(t, err, part)
				}
			}
		}
	})
}
