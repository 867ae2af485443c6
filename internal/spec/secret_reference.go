package spec

import "regexp"

var secretReference = regexp.MustCompile(`^\{\{\s*\$env\.([A-Za-z_][A-Za-z0-9_]*)\s*\}\}$`)

// SecretName returns the NAME in {{ $env.NAME }}, or "".
func SecretName(reference string) string {
	if match := secretReference.FindStringSubmatch(reference); match != nil {
		return match[1]
	}
	return ""
}

func (c *checker) secretReference(path, reference string) {
	if name := SecretName(reference); c.known(KindVariable, name) {
		c.report(path, "%s is a variable, which models may see; define it with kind: secret instead", name)
	} else if name != "" {
		c.reference(path, KindSecret, name, "define it with kind: secret")
	}
}

// refuseLiteral never repeats s, which may be a password.
func refuseLiteral(s string) string {
	if SecretName(s) == "" {
		return `must name a secret, since definitions are stored and shown as written; define one with kind: secret, and write "{{ $env.NAME }}" here`
	}
	return ""
}

// usableSecret checks that a reference names a secret that the saver may use.
func (c *checker) usableSecret(path, reference string) {
	c.secretReference(path, reference)
	if name := SecretName(reference); c.known(KindSecret, name) {
		c.env(path, []string{name})
	}
}

// refuseSecretName never repeats s, which may be the secret itself.
func refuseSecretName(s string) string {
	if !envName.MatchString(s) || looksLikeKey(s) {
		return "takes the bare name of a definition with kind: secret, such as SHOP_TOKEN"
	}
	return ""
}
