package spec

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // Zones must resolve on a machine that has no zone database.
)

// A format is a rule for text, which a field names in its tag.
type format struct {
	pattern *regexp.Regexp // goes into the JSON Schema too
	want    string         // completes "use …"
	// refuse, if set, is asked before the pattern. It returns a cause and
	// remedy that follow the key's name, or "" to let the text pass.
	refuse func(s string) string
}

const (
	namePattern    = `[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}`
	emailPattern   = `[^\x00-\x20\x7f@<>(),;:"]+@[^\x00-\x20\x7f@<>(),;:"]+`
	exampleBaseURL = "http://127.0.0.1:8000/v1"
	keyRemedy      = "give the key as api_key, or put it in an environment variable and write that variable's name, as in api_key_env: MY_API_KEY"
)

var formats = map[string]format{
	"name": {
		pattern: regexp.MustCompile(`^` + namePattern + `$`),
		want:    "up to 64 of A-Z, a-z, 0-9, _, - and ., not starting with - or .",
	},
	// The names that every provider accepts for a function, once spaces are replaced.
	"tool": {
		pattern: regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_ -]{0,63}$`),
		want:    "up to 64 of A-Z, a-z, 0-9, _, - and spaces, starting with a letter or _",
	},
	"scope": {
		pattern: regexp.MustCompile(`^[a-z]+:(read|write)$`),
		want:    "a scope, such as documents:write",
	},
	"action": {
		pattern: regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}$`),
		want:    "up to 128 of A-Z, a-z, 0-9, _, - and ., not starting with - or .",
	},
	"secret_name": {want: "a secret's name", refuse: refuseSecretName},
	"model": {
		pattern: regexp.MustCompile(`^` + namePattern + `/\S+$`),
		want:    "CONNECTION/MODEL, such as ollama/qwen3",
	},
	"env": {
		pattern: envName,
		want:    "the name of an environment variable",
		refuse:  refuseEnv,
	},
	"base_url": {
		want:   "an http or https URL",
		refuse: refuseBaseURL,
	},
	"audience": {
		pattern: regexp.MustCompile(`^(everyone|builders|admins|group:.*\S.*|` + emailPattern + `)$`),
		want:    "everyone, builders, admins, group:NAME or an email address",
	},
	"email": {
		pattern: regexp.MustCompile(`^` + emailPattern + `$`),
		want:    "an email address, such as desk@example.com",
	},
	"sender": {
		pattern: regexp.MustCompile(`^(` + emailPattern + `|@[A-Za-z0-9.-]+)$`),
		want:    `an email address, or a domain in quotes, such as "@agents.example.com"`,
	},
	"api_key":     {want: "the key", refuse: refuseAPIKey},
	"secret":      {want: "{{ $env.NAME }}", refuse: refuseLiteral},
	"host":        {want: "a host name or IP address", refuse: refuseHost},
	"token_url":   {want: "an https URL", refuse: refuseTokenURL},
	"certificate": {want: "a certificate in PEM", refuse: refuseCertificate},
	"line": {
		pattern: regexp.MustCompile(`^[^\x00-\x1f\x7f]{1,200}$`),
		want:    "one line of up to 200 characters",
	},
	"color": {
		pattern: regexp.MustCompile(`^#([0-9A-Fa-f]{3}){1,2}$`),
		want:    `a colour in quotes, such as "#2563eb"`,
	},
	"avatar": {
		pattern: regexp.MustCompile(`^([^\x00-\x20/:<]{1,16}|data:image/(png|jpeg|webp|gif);base64,[A-Za-z0-9+/]+=*)$`),
		want:    "an emoji, or a data: URL of a PNG, JPEG, WebP or GIF image",
		refuse:  refuseAvatar,
	},
	"timezone": {
		want:   zoneWanted,
		refuse: CheckZone,
	},
}

// fault returns what is wrong with s, or "".
func (f format) fault(s string) string {
	if f.refuse != nil {
		if fault := f.refuse(s); fault != "" {
			return fault
		}
	}
	if f.pattern != nil && !f.pattern.MatchString(s) {
		return cannotBe(quote(s), f.want)
	}
	return ""
}

func cannotBe(got, want string) string { return fmt.Sprintf("cannot be %s; use %s", got, want) }

var envName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// refuseEnv never repeats s, which may be a key in a shape we do not know.
func refuseEnv(s string) string {
	switch {
	case strings.HasPrefix(s, "$"), strings.HasPrefix(s, "%"), strings.HasPrefix(s, "{{"):
		return "takes a variable's bare name; write MY_API_KEY, not $MY_API_KEY"
	case !envName.MatchString(s), looksLikeKey(s):
		return "seems to hold a key, not a variable's name; " + keyRemedy
	}
	return ""
}

// refuseBaseURL never repeats s, which may hold a password.
func refuseBaseURL(s string) string {
	u, err := url.Parse(s)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return "is not an http or https URL; write it like " + exampleBaseURL
	}
	if u.User != nil {
		return "holds credentials; remove them, " + keyRemedy
	}
	if strings.ContainsAny(s, "?#") {
		return "has a query or fragment; end it at the API version, as in " + exampleBaseURL
	}
	for _, endpoint := range []string{"/chat/completions", "/responses", "/messages"} {
		if strings.HasSuffix(strings.TrimRight(u.Path, "/"), endpoint) {
			return "names an endpoint; remove " + endpoint + " from its end"
		}
	}
	return ""
}

const zoneWanted = "an IANA zone name, such as Europe/Berlin or UTC"

// zoneName keeps out what only some machines would load: files such as
// "localtime", and names in the wrong case on a disk that ignores case.
var zoneName = regexp.MustCompile(`^[A-Z][\w+-]*(/[A-Z][\w+-]*)*$`)

// CheckZone says what is wrong with the name of a time zone.
func CheckZone(s string) string {
	if s != "Local" && zoneName.MatchString(s) {
		if _, err := time.LoadLocation(s); err == nil {
			return ""
		}
	}
	return cannotBe(quote(s), zoneWanted)
}

const maxAvatar = 64 << 10

func refuseAvatar(s string) string {
	if len(s) > maxAvatar {
		return fmt.Sprintf("is larger than %d KiB; use a smaller image", maxAvatar>>10)
	}
	return ""
}

// IsName reports whether a definition could have this name.
func IsName(s string) bool { return formats["name"].pattern.MatchString(s) }
