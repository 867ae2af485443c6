package spec

import (
	"cmp"
	"net/url"
	"strings"
)

// The types of [Auth].
const (
	AuthBearer            = "bearer"
	AuthAPIKey            = "api_key"
	AuthBasic             = "basic"
	AuthOAuth2            = "oauth2"
	AuthClientCredentials = "client_credentials"
)

// Auth says how a connector's calls prove who makes them.
type Auth struct {
	Type      string `json:"type,omitempty" spec:"enum=bearer|api_key|basic|oauth2|client_credentials" doc:"Without it, the shipped connector's, or bearer."`
	Secret    string `json:"secret,omitempty" spec:"shorthand,format=secret_name" doc:"The name of the secret that holds the token, key, password or OAuth2 client secret."`
	InHeader  string `json:"header,omitempty" doc:"For api_key, the header that carries it."`
	Parameter string `json:"parameter,omitempty" doc:"For api_key, the query parameter that carries it instead."`
	Prefix    string `json:"prefix,omitempty" spec:"format=line" doc:"For api_key, text before the key, such as \"Token \"."`
	Username  string `json:"username,omitempty" spec:"format=line" doc:"For basic. Without it, the secret holds USER:PASSWORD."`

	ClientID     string            `json:"client_id,omitempty" doc:"The OAuth2 client, as registered with the service."`
	AuthorizeURL string            `json:"authorize_url,omitempty" spec:"format=token_url" doc:"For oauth2, where a person gives consent."`
	TokenURL     string            `json:"token_url,omitempty" spec:"format=token_url" doc:"Where OAuth2 tokens come from."`
	Scopes       []string          `json:"scopes,omitempty" spec:"single" doc:"What the tokens may do."`
	Params       map[string]string `json:"params,omitempty" doc:"More parameters for authorize_url or, with client_credentials, for token_url."`
	Resource     string            `json:"resource,omitempty" doc:"What the tokens are for, where the service asks (RFC 8707)."`
	Issuer       string            `json:"issuer,omitempty" doc:"For oauth2: a sign-in that names another issuer as it comes back is refused (RFC 9207)."`
	ClientAuth   string            `json:"client_auth,omitempty" spec:"enum=header|body" doc:"Where token_url takes the client's secret. Without it, header."`
	NoPKCE       bool              `json:"no_pkce,omitempty" doc:"For oauth2: leaves out PKCE, for a service that refuses it. The client then needs a secret."`
	PerUser      bool              `json:"per_user,omitempty" doc:"For oauth2: each user signs in, and a run acts with the sign-in of its user."`
}

// Method is the type with its default, or "" if a is nil.
func (a *Auth) Method() string {
	if a == nil {
		return ""
	}
	return cmp.Or(a.Type, AuthBearer)
}

// OAuth2 reports whether calls carry a token that Errand gets for itself. a may be nil.
func (a *Auth) OAuth2() bool { return a.Method() == AuthOAuth2 || a.Method() == AuthClientCredentials }

// over returns a with base's keys where it has none. Another type takes nothing of base.
func (a *Auth) over(base *Auth) *Auth {
	if a == nil || base == nil || a.Type != "" && a.Type != base.Method() {
		return cmp.Or(a, base)
	}
	both := *a
	both.Type, both.Prefix, both.Username = base.Type, cmp.Or(a.Prefix, base.Prefix), cmp.Or(a.Username, base.Username)
	both.AuthorizeURL, both.TokenURL = cmp.Or(a.AuthorizeURL, base.AuthorizeURL), cmp.Or(a.TokenURL, base.TokenURL)
	both.Resource, both.ClientAuth = cmp.Or(a.Resource, base.Resource), cmp.Or(a.ClientAuth, base.ClientAuth)
	both.NoPKCE = a.NoPKCE || base.NoPKCE
	both.Params = overlay(base.Params, a.Params)
	if a.InHeader == "" && a.Parameter == "" {
		both.InHeader, both.Parameter = base.InHeader, base.Parameter
	}
	if a.Scopes == nil {
		both.Scopes = base.Scopes
	}
	return &both
}

func (a *Auth) check(c *checker) {
	method := a.Method()
	for _, key := range []struct {
		name                string
		given, fits, needed bool
	}{
		{"secret", a.Secret != "", true, method != AuthOAuth2 || a.NoPKCE},
		{"header", a.InHeader != "", method == AuthAPIKey, a.Parameter == ""},
		{"parameter", a.Parameter != "", method == AuthAPIKey && a.InHeader == "", false},
		{"prefix", a.Prefix != "", method == AuthAPIKey, false},
		{"username", a.Username != "", method == AuthBasic, false},
		{"client_id", a.ClientID != "", a.OAuth2(), true},
		{"token_url", a.TokenURL != "", a.OAuth2(), true},
		{"authorize_url", a.AuthorizeURL != "", method == AuthOAuth2, true},
		{"scopes", a.Scopes != nil, a.OAuth2(), false},
		{"no_pkce", a.NoPKCE, method == AuthOAuth2, false},
		{"per_user", a.PerUser, method == AuthOAuth2, false},
	} {
		switch {
		case key.given && !key.fits && key.name == "per_user":
			c.report(key.name, "only oauth2 takes per_user here; for a personal key, give the secret per_user: true")
		case key.given && !key.fits:
			c.report(key.name, "this auth, of type %s, takes no %s; remove it, or change the type", method, key.name)
		case !key.given && key.fits && key.needed:
			c.report(key.name, "auth of type %s needs %s; add it", method, key.name)
		}
	}
	if a.InHeader != "" {
		c.headerName("header", a.InHeader)
	}
	if a.PerUser {
		c.adminOnly("per_user", "ask users for their own sign-ins")
	}
	if u, err := url.Parse(a.TokenURL); err == nil && u.Host != "" {
		c.address("token_url", u.Scheme+"://"+u.Host)
	}
	if a.Secret != "" {
		a.checkSecret(c)
	}
}

// checkSecret finds on saving what would otherwise have every call refused.
func (a *Auth) checkSecret(c *checker) {
	if c.reference("secret", KindSecret, a.Secret, "an administrator defines it with kind: secret"); !c.defined(KindSecret, a.Secret) {
		return
	}
	c.env("secret", []string{a.Secret})
	s, ok := c.definition(KindSecret, a.Secret).(*Secret)
	switch header := cmp.Or(a.InHeader, "Authorization"); {
	case !ok:
	case s.PerUser && a.OAuth2():
		c.report("secret", "an OAuth2 client has one secret for everyone; remove per_user from %s", s.Name)
	case a.Parameter != "":
		if s.Parameter != a.Parameter {
			c.report("secret", "secret %s may not go in the query; give it parameter: %s", s.Name, a.Parameter)
		}
	case !strings.EqualFold(cmp.Or(s.InHeader, s.Parameter, "Authorization"), header):
		c.report("secret", "secret %s may not go in that header; give it header: %s", s.Name, header)
	}
}
