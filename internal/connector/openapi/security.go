package openapi

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"errand/internal/fault"
	"errand/internal/spec"
)

// SecurityScheme is one way in which the service takes credentials.
type SecurityScheme struct {
	Name string `json:"name"`
	Type string `json:"type,omitempty" doc:"The type of auth that it becomes. Left out if a connector has none for it."`

	auth spec.Auth
}

func (d *Description) readSecurity() {
	d.Security = []SecurityScheme{}
	for name, value := range d.root["components"].Get("securitySchemes").ForEach {
		value, _ := d.resolve(value) // One that cannot be read has no type.
		auth := authOf(value)
		d.Security = append(d.Security, SecurityScheme{name.Str, auth.Type, auth})
	}
}

func authOf(scheme gjson.Result) spec.Auth {
	name, flows := scheme.Get("name").Str, scheme.Get("flows")
	switch kind := scheme.Get("type").Str + " " + strings.ToLower(scheme.Get("scheme").Str) + scheme.Get("in").Str; {
	case kind == "http bearer":
		return spec.Auth{Type: spec.AuthBearer}
	case kind == "http basic":
		return spec.Auth{Type: spec.AuthBasic}
	case strings.HasPrefix(kind, "apiKey") && name == "":
	case kind == "apiKey header":
		return spec.Auth{Type: spec.AuthAPIKey, InHeader: name}
	case kind == "apiKey query":
		return spec.Auth{Type: spec.AuthAPIKey, Parameter: name}
	case kind == "apiKey cookie":
		return spec.Auth{Type: spec.AuthAPIKey, InHeader: "Cookie", Prefix: name + "="}
	case flows.Get("authorizationCode").Exists():
		return spec.Auth{Type: spec.AuthOAuth2, AuthorizeURL: flows.Get("authorizationCode.authorizationUrl").Str, TokenURL: flows.Get("authorizationCode.tokenUrl").Str}
	case flows.Get("clientCredentials").Exists():
		return spec.Auth{Type: spec.AuthClientCredentials, TokenURL: flows.Get("clientCredentials.tokenUrl").Str}
	case flows.Exists() || scheme.Get("openIdConnectUrl").Exists():
		return spec.Auth{Type: spec.AuthBearer} // With a token that was got elsewhere.
	}
	return spec.Auth{}
}

// carriesCredential reports whether a parameter only repeats a security scheme. No model is asked for it.
func (d *Description) carriesCredential(in, name string) bool {
	return slices.ContainsFunc(d.Security, func(s SecurityScheme) bool {
		return in == "header" && strings.EqualFold(s.auth.InHeader, name) || in == "query" && s.auth.Parameter == name
	})
}

// requirements lists an operation's alternatives, each the schemes that it takes together.
func (d *Description) requirements(op *Operation) []gjson.Result {
	if own := op.keys["security"]; own.Exists() {
		return own.Array()
	}
	return d.root["security"].Array()
}

// scheme returns the named one, or else the one that serves most of the operations, or nil.
func (d *Description) scheme(name string, chosen []*Operation) (*SecurityScheme, error) {
	served := map[string]int{}
	for _, op := range chosen {
		for _, requirement := range d.requirements(op) {
			for scheme := range requirement.ForEach {
				served[scheme.Str]++
			}
		}
	}
	var best *SecurityScheme
	var usable []string
	for i, s := range d.Security {
		if s.Type == "" {
			continue
		}
		if usable = append(usable, s.Name); s.Name == name {
			return &d.Security[i], nil
		}
		if served[s.Name] > 0 && (best == nil || served[s.Name] > served[best.Name]) {
			best = &d.Security[i]
		}
	}
	if name != "" {
		return nil, fault.Invalid("there is no security scheme %.100q that a connector can use; the description has %s", name, cmp.Or(strings.Join(usable, ", "), "none"))
	}
	return best, nil
}

// auth returns nil if the operations need none, and the choice names no secret.
func (d *Description) auth(choice Choice, chosen []*Operation, warn func(*Operation, string)) (*spec.Auth, error) {
	scheme, err := d.scheme(choice.Security, chosen)
	if err != nil {
		return nil, err
	}
	none := scheme == nil && choice.Secret == ""
	scheme = cmp.Or(scheme, &SecurityScheme{auth: spec.Auth{Type: spec.AuthBearer}})
	auth := scheme.auth
	scopes := map[string]bool{}
	for _, op := range chosen {
		requirements := d.requirements(op)
		i := slices.IndexFunc(requirements, func(r gjson.Result) bool { return len(r.Map()) == 1 && r.Map()[scheme.Name].Exists() })
		if i < 0 && len(requirements) > 0 && !slices.ContainsFunc(requirements, func(r gjson.Result) bool { return len(r.Map()) == 0 }) {
			warn(op, fmt.Sprintf("it asks for the security %.200s, which the connector's auth does not meet in full", requirements[0].Get("@keys").Raw))
		}
		if i >= 0 && auth.OAuth2() {
			for _, scope := range requirements[i].Map()[scheme.Name].Array() {
				if !scopes[scope.Str] {
					auth.Scopes, scopes[scope.Str] = append(auth.Scopes, scope.Str), true
				}
			}
		}
	}
	if none {
		return nil, nil
	}
	suffix := "_TOKEN"
	if auth.OAuth2() {
		auth.ClientID, suffix = choice.ClientID, "_CLIENT_SECRET"
		auth.AuthorizeURL, auth.TokenURL = absolute(choice.BaseURL, auth.AuthorizeURL), absolute(choice.BaseURL, auth.TokenURL)
	}
	auth.Secret = cmp.Or(choice.Secret, strings.TrimLeft(strings.ToUpper(snake(choice.Name)), "0123456789")+suffix)
	return &auth, nil
}

// secretFor returns the definition that a connector's auth needs.
func secretFor(auth *spec.Auth, baseURL string) *spec.Secret {
	s := &spec.Secret{Header: spec.Header{Kind: spec.KindSecret, Name: auth.Secret}, FromEnv: auth.Secret, InHeader: auth.InHeader, Parameter: auth.Parameter}
	if u, err := url.Parse(cmp.Or(auth.TokenURL, baseURL)); err == nil {
		s.Hosts = []string{u.Host}
	}
	return s
}
