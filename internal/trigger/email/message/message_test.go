package message_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	netmail "net/mail"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"errand/internal/fault"
	"errand/internal/mail"
	"errand/internal/testenv"
	"errand/internal/trigger/email/message"
)

func parse(t require.TestingT, lines ...string) *message.Message {
	m, err := message.Parse([]byte(strings.Join(lines, "\n")))
	require.NoError(t, err)
	return m
}

const from = "From: billing@example.org"

func TestTheCorpusReadsAsExpectedWithEitherLineEnd(t *testing.T) {
	dir := testenv.Shared(t, "corpus/mail")
	var expected map[string]struct {
		Kind          message.Kind
		Subject, From string
		To            []string
		Contains      []string `json:"body_contains"`
		InReplyTo     string   `json:"in_reply_to"`
		Calendar      *message.Calendar
		Attachments   []struct {
			Filename, SHA256 string
			Type             string `json:"content_type"`
			InnerSubject     string `json:"inner_subject"`
		}
	}
	listing, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(listing, &expected))
	require.NotEmpty(t, expected)
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			raw, err := os.ReadFile(filepath.Join(dir, name))
			require.NoError(t, err)
			unix := strings.ReplaceAll(string(raw), "\r\n", "\n")
			for _, variant := range []string{string(raw), unix, strings.ReplaceAll(unix, "\n", "\r\n")} {
				m := parse(t, variant)
				assert.Equal(t, parse(t, unix).Fingerprint, m.Fingerprint)
				assert.Equal(t, []any{want.Kind, want.Subject, want.From, want.To, want.InReplyTo},
					[]any{m.Kind, m.Subject, m.From.Address, message.Bare(m.To), m.InReplyTo})
				for _, words := range want.Contains {
					assert.Contains(t, m.Text, words)
				}
				if want.Calendar != nil {
					require.NotNil(t, m.Calendar)
					assert.Equal(t, *want.Calendar, message.Calendar{Method: m.Calendar.Method, Summary: m.Calendar.Summary, Start: m.Calendar.Start})
				}
				require.Len(t, m.Files, len(want.Attachments))
				for i, file := range want.Attachments {
					got, sum := m.Files[i], sha256.Sum256(m.Files[i].Data)
					assert.Equal(t, []string{file.Filename, file.Type}, []string{got.Name, got.Type})
					if file.InnerSubject != "" {
						assert.Equal(t, file.InnerSubject, got.Mail.Subject)
					} else {
						assert.Equal(t, file.SHA256, hex.EncodeToString(sum[:]))
					}
				}
			}
		})
	}
}

func TestTextIsReadAsItsAuthorSawIt(t *testing.T) {
	for name, c := range map[string]struct{ header, body, want string }{
		"UTF-8 with no label":     {"Subject: x", "Grüße", "Grüße"},
		"UTF-8 labelled as ASCII": {"Content-Type: text/plain; charset=us-ascii", "Grüße", "Grüße"},
		"flowed":                  {"Content-Type: text/plain; format=flowed", "one \ntwo\n> a \n> b\n-- \nDesk", "one two\n> a b\n-- \nDesk"},
		"flowed without spaces":   {"Content-Type: text/plain; format=flowed; delsp=yes; charset=utf-8", "すみ \nません", "すみません"},
		"HTML": {
			"Content-Type: text/html", `<style>p{color:red}</style><div>Order &amp; sum</div><table><tr><td>A1</td><td>12</td></tr><tr><td>B2</td><td>7</td></tr></table>`,
			"Order & sum\n\nA1 12\nB2 7",
		},
		"a blank text beside HTML": {"Content-Type: multipart/alternative; boundary=b", "--b\n\n \n--b\nContent-Type: text/html\n\n<p>Here</p>\n--b--", "Here"},
		"text around an image": {
			"Content-Type: multipart/mixed; boundary=b", "--b\n\nBefore\n--b\nContent-Type: image/png\n\nx\n--b\nContent-Type: text/html\n\n<p>After</p>\n--b--", "Before\n\nAfter",
		},
	} {
		assert.Equal(t, c.want, parse(t, from, c.header, "", c.body).Text, name)
	}
}

func TestAnAttachedTextKeepsItsBytes(t *testing.T) {
	m := parse(t, from, "Content-Type: multipart/mixed; boundary=b", "", "--b", "", "See the file.",
		"--b", "Content-Type: text/csv; charset=iso-8859-1", "Content-Disposition: attachment; filename=a.csv", "Content-Transfer-Encoding: quoted-printable", "", "M=E4rz", "--b--")
	require.Len(t, m.Files, 1)
	assert.Equal(t, message.File{Name: "a.csv", Type: "text/csv", Data: []byte("M\xe4rz"), Charset: "iso-8859-1"}, m.Files[0])
}

func TestAddressesAreReadAsPeopleWriteThemAndNeverFromNames(t *testing.T) {
	for header, want := range map[string][]string{
		`Sales <SALES@Example.com>, b@example.com`:       {"sales@example.com", "b@example.com"},
		`a@example.com; b@example.com`:                   {"a@example.com", "b@example.com"},
		`Desk, Billing <b@example.com>`:                  {"b@example.com"},
		`"a@example.com" <b@example.com>`:                {"b@example.com"},
		`a@example.com <b@example.com>`:                  {"b@example.com"},
		`=?x-unknown?q?Desk?= <b@example.com>`:           {"b@example.com"},
		`"a@example.com"@example.org`:                    {},
		`undisclosed-recipients:;`:                       {},
		`=?utf-8?q?a?=@example.com, ` + "\u212A@example": {"=?utf-8?q?a?=@example.com", "\u212A@example"},
	} {
		assert.Equal(t, want, message.Bare(parse(t, from, "To: "+header).To), header)
	}
}

func TestProgramsAreToldFromPeople(t *testing.T) {
	for header, want := range map[string]struct {
		kind      message.Kind
		automated bool
	}{
		"Auto-Submitted: no":                                           {message.Normal, false},
		"Subject: Out of office next week?":                            {message.Normal, false},
		"Auto-Submitted: auto-generated":                               {message.Normal, true},
		"List-Id: <news.example.org>":                                  {message.Normal, true},
		"Precedence: Bulk":                                             {message.Normal, true},
		"Auto-Submitted: Auto-Replied (vacation)":                      {message.AutoReply, true},
		"X-Autoreply: yes":                                             {message.AutoReply, true},
		"Auto-Submitted: auto-generated\nSubject: Automatic reply: Hi": {message.AutoReply, true},
		"X-Failed-Recipients: a@example.com":                           {message.Bounce, true},
		"From: MAILER-DAEMON":                                          {message.Bounce, true},
	} {
		m := parse(t, header, from)
		assert.Equal(t, []any{want.kind, want.automated}, []any{m.Kind, m.Automated}, header)
	}
}

func TestOnlyAnAlignedPassFromATrustedReceiverVerifies(t *testing.T) {
	const results, pass = "Authentication-Results: ", "dmarc=pass (p=REJECT; dis=NONE) header.from=example.org"
	for header, want := range map[string]bool{
		results + "mx.example.com;\n\tspf=pass smtp.mailfrom=a@example.org;\n\t" + pass:              true,
		results + `MX.example.com 1; dkim=pass header.b="a/b"; dmarc=pass header.from="Example.org"`: true,
		results + "filter.example.com; none\n" + results + "mx.example.com; " + pass:                 true,
		"Subject: none":                     false,
		results + "mx.example.net; " + pass: false,
		results + "spf=pass; " + pass:       false,
		results + "mx.example.com; dmarc=fail header.from=example.org":                             false,
		results + "mx.example.com; dmarc=pass header.from=example.org.example.net":                 false,
		results + "mx.example.com; dkim=pass header.d=example.org":                                 false,
		results + "mx.example.com; spf=none\n" + results + "mx.example.com; " + pass:               false,
		results + `mx.example.com; spf=pass smtp.mailfrom="; ` + pass + ` "@example.net`:           false,
		results + `mx.example.com; spf=pass (of "a); dmarc=pass header.from=example.org ("@b.net)`: false,
		results + "mx.example.com; spf=pass (; " + pass + ")":                                      false,
		results + "mx.example.com; " + pass + "; dmarc=fail header.from=example.org":               false,
		results + "mx.example.com; " + pass + "\nFrom: sales@example.org":                          false,
	} {
		assert.Equal(t, want, parse(t, header, from).Verified([]string{"mx.example.com"}), header)
	}
	assert.True(t, parse(t, results+"spf=pass (sender IP is 192.0.2.1); "+pass, from).Verified([]string{message.Unnamed}))
	assert.False(t, parse(t, results+"mx.example.com; "+pass, from).Verified(nil))
}

func TestDeliveriesOfOneMailShareAFingerprintAndOtherMailsDoNot(t *testing.T) {
	const id = "Message-ID: <1@example.org>"
	first := parse(t, from, id, "", "Hello", "From here on").Fingerprint
	assert.Equal(t, first, parse(t, "From billing@example.org Mon Jan  4 09:00:00 2027", "Received: by mx", from, id, "", "Hello", ">From here on", "", "").Fingerprint)
	seen := map[string]bool{first: true}
	for _, other := range [][]string{
		{from, id, "", "Hello"},
		{"From: sales@example.org", id, "", "Hello"},
		{from, id, "Subject: Again", "", "Hello"},
		{from, "Message-ID: <2@example.org>", "", "Hello"},
		{from, "Date: Mon, 4 Jan 2027 09:00:00 +0000", "", "Hello"},
		{from, "Date: Mon, 4 Jan 2027 09:00:01 +0000", "", "Hello"},
		{"Received: by mx id 1", from, "", "Hello"},
		{"Received: by mx id 2", from, "", "Hello"},
	} {
		fingerprint := parse(t, other...).Fingerprint
		assert.False(t, seen[fingerprint], other)
		seen[fingerprint] = true
	}
}

// nested opens so many multipart sections, one inside another.
func nested(levels int) (start string) {
	for i := range levels {
		start += fmt.Sprintf("Content-Type: multipart/mixed; boundary=b%d.\n\n--b%[1]d.\n", i)
	}
	return start
}

func TestOnlyTheDepthOfSectionsIsLimited(t *testing.T) {
	assert.Equal(t, "x", parse(t, from, nested(10), "x").Text)

	// Apple Mail can give each file a section of its own.
	lines := []string{from, "Content-Type: multipart/mixed; boundary=all", ""}
	for i := range 40 {
		lines = append(lines, fmt.Sprintf("--all\nContent-Type: multipart/appledouble; boundary=f%d.\n\n--f%[1]d.\nContent-Type: image/png\n\nx\n--f%[1]d.--", i))
	}
	assert.Len(t, parse(t, append(lines, "--all--")...).Files, 40)
}

func TestOnlyTheStartOfALongLabelIsRead(t *testing.T) {
	m := parse(t, from, "Content-Type: text/plain"+strings.Repeat(";aaaaa=b", 5000)+"; name=late.txt", "", "x")
	assert.Equal(t, "x", m.Text)
	assert.Empty(t, m.Files)
}

func TestADomainWithAnEmptyLabelIsNoAddress(t *testing.T) {
	for _, address := range []string{"a@.example.com", "a@example..com", "a@example.com."} {
		assert.Empty(t, parse(t, "From: <"+address+">", "", "x").From.Address)
	}
}

func TestWhatIsNoMailOrPastALimitIsRefused(t *testing.T) {
	for raw, want := range map[string]error{
		from + "\n" + nested(11) + "\nx": fault.ErrInvalid,
		"":                               fault.ErrInvalid,
		"Just some words.":               fault.ErrInvalid,
		from + "\nContent-Type: multipart/mixed; boundary=b\n\n" + strings.Repeat("--b\n\nx\n", message.MaxParts+1): fault.ErrInvalid,
	} {
		_, err := message.Parse([]byte(raw))
		assert.ErrorIs(t, err, want)
	}
	_, err := message.Parse(make([]byte, message.MaxSize+1))
	assert.ErrorIs(t, err, fault.ErrTooLarge)
}

func TestWhatErrandWritesReadsBackAndSurvivesBeingCut(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	words := rapid.StringMatching(`[\pL\pN]{1,12}( [\pL\pN]{1,12}){0,8}`)
	rapid.Check(t, func(t *rapid.T) {
		sent := mail.Message{
			From: netmail.Address{Address: "desk@example.com"}, To: []string{"billing@example.org"}, Format: mail.Text,
			Subject: words.Draw(t, "subject"), Body: words.Draw(t, "body"),
			Attachments: []mail.Attachment{{Name: words.Draw(t, "name"), Type: "text/plain", Data: rapid.SliceOfN(rapid.Byte(), 1, 200).Draw(t, "data")}},
		}
		composed, err := mail.Compose(sent)
		require.NoError(t, err)
		m := parse(t, string(composed.Data))
		require.Len(t, m.Files, 1)
		require.Equal(t, []any{sent.Subject, sent.Body, sent.Attachments[0].Name, sent.Attachments[0].Data, composed.MessageID},
			[]any{m.Subject, m.Text, m.Files[0].Name, m.Files[0].Data, m.ID})

		if m, err := message.Parse(composed.Data[:rapid.IntRange(0, len(composed.Data)).Draw(t, "cut")]); err != nil {
			require.ErrorIs(t, err, fault.ErrInvalid)
		} else {
			require.True(t, utf8.ValidString(m.Subject+m.Text))
		}
	})
}

func BenchmarkParse(b *testing.B) {
	line := base64.StdEncoding.EncodeToString(bytes.Repeat([]byte{7, 200, 90}, 19)) + "\r\n"
	for _, c := range [][2]string{
		{"short", "Content-Type: text/plain; charset=utf-8\r\n\r\n" + strings.Repeat("Where is my order?\r\n", 100)},
		{"html", "Content-Type: text/html; charset=utf-8\r\n\r\n<table>" + strings.Repeat("<tr><td><b>A1</b></td><td>12 pieces</td></tr>\r\n", 20_000)},
		{"nested html", "Content-Type: text/html; charset=utf-8\r\n\r\n" + strings.Repeat("<b><blockquote>", 200) + strings.Repeat("Where is my order? ", 50_000)},
		{"deep", nested(10) + strings.Repeat("\nWhere is my order?", 50_000) + strings.Repeat("\n--b9.\n\nx", 480)},
		{"deep sections", nested(9) + strings.Repeat("Content-Type: multipart/mixed; boundary=c\n\n--c\n\nx\n--c--\n--b8.\n", 240)},
		{"broken addresses", "To: " + strings.Repeat(`a""\"(`, 100_000) + "\r\n\r\n"},
		{"unlabelled", "\r\n" + strings.Repeat("Where is my order?\r\n", 500_000)},
		{"attachment", "Content-Type: application/pdf\r\nContent-Transfer-Encoding: base64\r\n\r\n" + strings.Repeat(line, 20<<20/57)},
	} {
		raw := fmt.Appendf(nil, "%s\r\nSubject: Order\r\n%s", from, c[1])
		b.Run(c[0], func(b *testing.B) {
			b.SetBytes(int64(len(raw)))
			for b.Loop() {
				_, err := message.Parse(raw)
				require.NoError(b, err)
			}
		})
	}
}
