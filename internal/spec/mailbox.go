package spec

import (
	"crypto/x509"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"errand/internal/principal"
)

// Mailbox is an account on a mail server.
type Mailbox struct {
	Header
	Address string `json:"address" spec:"required,format=email" doc:"Its own address. Errand's mail comes from it, and so does that of an agent with no address."`
	Default bool   `json:"default,omitempty" doc:"Makes it the one to use when there are several."`
	SignIn
	SMTP     *MailServer        `json:"smtp,omitempty" doc:"The server that sends its mail. Without it, the mailbox only receives."`
	UsableBy principal.Audience `json:"usable_by" spec:"default=everyone,single,format=audience" doc:"The users whose runs may send through it, and whose triggers may read their own mail in it."`
	Senders  []string           `json:"senders,omitempty" spec:"single,format=sender" doc:"Other addresses and @domains that builders' agents may send from. Administrators' agents may use any."`

	IMAP             *IMAPServer `json:"imap,omitempty" doc:"The server on which email triggers read its mail."`
	TrustedReceivers []string    `json:"trusted_receivers,omitempty" spec:"single,format=line" doc:"The servers whose Authentication-Results are believed, by the name that header starts with. Without it, no sender is verified."`
}

// SignIn is what a mailbox's servers are shown. With no password and no OAuth2, they are shown nothing.
type SignIn struct {
	Username string  `json:"username,omitempty" spec:"format=line" doc:"The name to sign in with. Without it, the address."`
	Password string  `json:"password,omitempty" spec:"format=secret" doc:"A secret, written {{ $env.NAME }}."`
	OAuth2   *OAuth2 `json:"oauth2,omitempty" doc:"Signs in with an access token (XOAUTH2), instead of a password."`
}

// OAuth2 says how access tokens are obtained.
type OAuth2 struct {
	TokenURL     string `json:"token_url" spec:"required,format=token_url" doc:"The provider's token endpoint."`
	ClientID     string `json:"client_id" spec:"required,format=line" doc:"The id of the application registered there."`
	ClientSecret string `json:"client_secret,omitempty" spec:"format=secret" doc:"A secret, written {{ $env.NAME }}."`
	RefreshToken string `json:"refresh_token,omitempty" spec:"format=secret" doc:"A secret, written {{ $env.NAME }}. Without it, the client credentials grant is used."`
	Scope        string `json:"scope,omitempty" doc:"The scopes to ask for, separated by spaces."`
}

// The ways to secure a connection to a mail server.
const (
	SecurityTLS      = "tls"
	SecuritySTARTTLS = "starttls"
	SecurityNone     = "none"
)

// MailServer is where a mailbox's server is, and how it is reached.
type MailServer struct {
	Host           string `json:"host" spec:"required,shorthand,format=host" doc:"Its name or IP address."`
	Port           int    `json:"port,omitempty" spec:"min=1,max=65535" doc:"Without it, 465 for tls, 587 for starttls and 25 for none."`
	Security       string `json:"security,omitempty" spec:"enum=tls|starttls|none" doc:"Without it, tls on port 465, none on loopback, and starttls elsewhere."`
	Certificate    string `json:"certificate,omitempty" spec:"format=certificate" doc:"A private authority's certificate or the server's own, in PEM, to trust instead of the system's."`
	MaxConnections int    `json:"max_connections" spec:"default=3,min=1,max=100" doc:"The most connections at once, from all nodes together. Other messages queue."`
}

// SMTPEndpoint returns the port and the security, with defaults filled in.
func (s *MailServer) SMTPEndpoint() (port int, security string) {
	ports := map[string]int{SecurityTLS: 465, SecuritySTARTTLS: 587, SecurityNone: 25}
	switch port, security = s.Port, s.Security; {
	case security != "":
	case port == ports[SecurityTLS]:
		security = SecurityTLS
	case isLoopback(s.Host) && s.Certificate == "":
		security = SecurityNone
	default:
		security = SecuritySTARTTLS
	}
	if port == 0 {
		port = ports[security]
	}
	return port, security
}

func isLoopback(host string) bool {
	addr, _ := netip.ParseAddr(host) // The zero address is not loopback.
	return addr.IsLoopback() || strings.EqualFold(host, "localhost")
}

func (m *Mailbox) validate(report reporter) {
	if m.SMTP == nil && m.IMAP == nil && m.TrustedReceivers == nil {
		report("", "the mailbox has no server; add smtp to send its mail, imap to read it, or both")
	}
	if m.Password != "" && m.OAuth2 != nil {
		report("oauth2", "a mailbox signs in one way; remove password or oauth2")
	}
	if m.IMAP != nil && m.Password == "" && m.OAuth2 == nil {
		report("imap", "reading mail takes signing in; add password or oauth2 beside imap")
	}
	if m.Username != "" && m.Password == "" && m.OAuth2 == nil {
		report("username", "a username is of no use alone; add password or oauth2, or remove it")
	}
}

func (o *OAuth2) validate(report reporter) {
	if o.ClientSecret == "" && o.RefreshToken == "" {
		report("", "oauth2 has nothing to get a token with; add client_secret, refresh_token or both")
	}
}

func (*Mailbox) advise(key string) string {
	if slices.Contains([]string{"host", "port", "security", "tls", "ssl"}, fold(key)) {
		return "write the server as smtp: {host: smtp.example.com, port: 587, security: starttls}"
	}
	return ""
}

func (*MailServer) advise(key string) string {
	switch fold(key) {
	case "username", "user", "password", "oauth2":
		return "username, password and oauth2 go beside smtp, not inside it"
	case "tls", "ssl", "secure", "starttls":
		return "write security: tls, starttls or none"
	}
	return ""
}

func (m *Mailbox) check(c *checker) {
	c.secretReference("password", m.Password)
	if m.OAuth2 != nil {
		c.secretReference("oauth2.client_secret", m.OAuth2.ClientSecret)
		c.secretReference("oauth2.refresh_token", m.OAuth2.RefreshToken)
	}
}

func refuseTokenURL(s string) string {
	u, err := url.Parse(s)
	if err != nil || u.Hostname() == "" || u.User != nil || u.Scheme != "https" && (u.Scheme != "http" || !isLoopback(u.Hostname())) {
		return "is not an https URL without credentials; write it like https://oauth2.googleapis.com/token"
	}
	return ""
}

var hostName = regexp.MustCompile(`^[A-Za-z0-9_]([A-Za-z0-9_.-]{0,252})$`)

func refuseHost(s string) string {
	if _, err := netip.ParseAddr(s); err != nil && !hostName.MatchString(s) {
		return "is not a bare name or IP address; write it like smtp.example.com, and give the port as port"
	}
	return ""
}

func refuseCertificate(s string) string {
	if !x509.NewCertPool().AppendCertsFromPEM([]byte(s)) || strings.Contains(s, "PRIVATE KEY") {
		return "is not a certificate alone; paste the text from -----BEGIN CERTIFICATE----- to its END line"
	}
	return ""
}
