package message_test

import (
	"net/mail"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"errand/internal/trigger/email/message"
)

// A mail gives text that can be stored and headers that can be answered, and is the same after one more hop.
func FuzzParse(f *testing.F) {
	const head = "From: =?utf-8?q?B=C3=BCro?= <billing@example.com>\r\nTo: a@example.com, Team: b@example.com;\r\nMessage-ID: <1@example.com>\r\nReferences: <0@example.com>\r\n"
	f.Add(head + "Subject: =?iso-8859-1?b?5A==?=\r\nAuthentication-Results: mx.example.com; dmarc=pass (a) header.from=example.com\r\n\r\nHello\r\n> quoted\r\n")
	f.Add(head + "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\nContent-Type: text/html; charset=windows-1252\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n" +
		"<ul><li><a href=3D\"https://example.com\">=E4</a></ul>\r\n--b\r\nContent-Disposition: attachment; filename*=utf-8''a%20b.txt\r\nContent-Transfer-Encoding: base64\r\n\r\naGk=\r\n" +
		"--b\r\nContent-Type: message/rfc822\r\n\r\nSubject: Inner\r\n\r\nx\r\n--b--\r\n")
	f.Add(head + "Content-Type: text/calendar; method=REQUEST\r\n\r\nBEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nSUMMARY:A\\, b\r\nDTSTART;TZID=UTC:20260131T090000\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n")
	f.Fuzz(func(t *testing.T, raw string) {
		m, err := message.Parse([]byte(raw))
		if err != nil {
			return
		}
		m.Verified([]string{"mx.example.com"})
		lines := append([]string{m.Subject, m.ID, m.InReplyTo, m.From.Name, m.From.Address}, m.References...)
		for _, file := range m.Files {
			lines = append(lines, file.Name)
		}
		for _, line := range lines {
			require.False(t, strings.ContainsAny(line, "\r\n\x00") || !utf8.ValidString(line), "%q", line)
		}
		require.True(t, utf8.ValidString(m.Text+m.HTML+m.AsText()))
		if m.From.Address != "" {
			_, err := mail.ParseAddress((&mail.Address{Address: m.From.Address}).String())
			require.NoError(t, err)
		}
		// Without an id or a date, the first server's header does count.
		if strings.HasPrefix(raw, "From:") && (m.ID != "" || !m.Date.IsZero()) {
			relayed, err := message.Parse([]byte("Received: by mx.example.com\r\n" + raw))
			require.NoError(t, err)
			require.Equal(t, m.Fingerprint, relayed.Fingerprint)
		}
	})
}
