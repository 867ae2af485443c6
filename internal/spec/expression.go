package spec

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"errand/internal/expr"
)

// The variables that expressions may use, by where they stand.
var (
	// SettingVariables are for what does not depend on a run, such as an allowlist.
	SettingVariables = []string{"env"}
	// KeyVariables are for the memory key.
	KeyVariables = []string{"env", "input", "message", "now"}
	// RunVariables are for instructions.
	RunVariables = []string{"env", "input", "message", "now", "memory_key", "run"}
	// CallVariables are for fixed arguments and approval conditions.
	CallVariables = append(slices.Clone(RunVariables), "args")
)

// template checks text with expressions in it, and returns nil if it is wrong.
func (c *checker) template(path, text string, variables []string) *expr.Template {
	t, err := expr.Compile(text, c.variables(variables)...)
	if err != nil {
		c.report(path, "%v", err)
		return nil
	}
	c.nodes(path, t, c.place)
	if !c.env(path, t.EnvNames()) {
		return nil
	}
	return t
}

func hasExpression(setting string) bool {
	t, err := expr.Compile(setting, SettingVariables...)
	return err == nil && !t.Static()
}

// env checks that each name is a variable or a secret.
func (c *checker) env(path string, names []string) bool {
	known := true
	for _, name := range names {
		if c.Builder != nil && c.defined(KindSecret, name) && !c.Builder.MayUse(name) {
			c.report(path, "you may not use secret %s; an administrator can add you to its usable_by", name)
		}
		if c.defined(KindVariable, name) || c.defined(KindSecret, name) {
			continue
		}
		remedy := "define it with kind: variable or kind: secret, since $env does not read the process's environment"
		if defined := slices.Concat(c.names[KindVariable], c.names[KindSecret]); Nearest(name, defined) != "" {
			remedy = suggest(name, defined)
		}
		c.report(path, "$env.%s is not defined; %s", name, remedy)
		known = false
	}
	return known
}

var errNotAtHand = errors.New("the value is not at hand")

// secretMark stands for any secret in settled text.
const secretMark = "~secret~"

// settled returns text with its variables filled in, so that it can be checked.
func (c *checker) settled(path, text string, secretsToo bool) (string, bool) {
	t := c.template(path, text, SettingVariables)
	if t == nil {
		return "", false
	}
	filled, err := t.Render(expr.Scope{Env: func(name string) (string, error) {
		if value, ok := c.variable(name); ok {
			return value, nil
		}
		switch {
		case c.defined(KindVariable, name):
			return "", errNotAtHand
		case secretsToo:
			return secretMark, nil
		}
		return "", fmt.Errorf("%s is a secret, which cannot be used here; use a variable", name)
	}})
	if err != nil && !errors.Is(err, errNotAtHand) {
		c.report(path, "%v", err)
	}
	return filled, err == nil
}

// url checks an address that may be left out. It never repeats one, since it may
// hold a credential.
func (c *checker) url(path, text string, secretsToo bool) {
	text, ok := c.settled(path, text, secretsToo)
	if !ok || text == "" {
		return
	}
	if beforeQuery, _, _ := strings.Cut(text, "?"); strings.Contains(beforeQuery, secretMark) {
		c.report(path, "a secret can stand only in a URL's query; write ?key={{ $env.NAME }} and give the secret parameter: key, or use a variable")
	} else if u, err := url.Parse(text); err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		c.report(path, "%s is not an http or https URL; write it like https://example.com/hook", path)
	} else {
		c.address(path, u.Scheme+"://"+u.Host)
	}
}

func (c *checker) variable(name string) (string, bool) {
	if v, ok := c.definition(KindVariable, name).(*Variable); ok {
		return v.Value, true
	}
	return "", false
}
