package expr

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// Template is text with expressions in it.
type Template struct {
	references
	parts []part
	tail  string // The text after the last expression.
}

// part is an expression and the text before it.
type part struct {
	text       string
	expression *expression
}

// Compile reads a template that may use the given variables, named without the
// $. Even $env is available only if "env" is among them.
//
// Braces that hold no $ variable, such as {{name}}, are plain text. A quoted
// string that starts with two braces, as in {{ "{{" }}, gives that string.
func Compile(text string, variables ...string) (*Template, error) {
	if len(text) > maxTemplate {
		return nil, errTemplateSize
	}
	c := compiler{variables: variables}
	t, err := c.template(text)
	if err != nil {
		return nil, err
	}
	t.references = c.references
	return t, nil
}

// Static reports whether the template renders the same in every scope.
func (t *Template) Static() bool { return len(t.parts) == 0 }

// Render returns the text with each expression's value in its place: a list or
// an object as JSON. A missing or null value is an error. What a variable holds
// is never evaluated.
func (t *Template) Render(scope Scope) (string, error) {
	if t.Static() {
		return t.tail, nil
	}
	return t.render(&evaluator{scope: scope})
}

// RenderURL is like Render, but keeps each value within its part of a URL by
// percent-encoding it. It leaves alone an expression that is the whole template,
// a plain $env.NAME, and a call of urlencode.
func (t *Template) RenderURL(scope Scope) (string, error) {
	return t.render(&evaluator{scope: scope, inURL: t.sole() == nil})
}

var trustedInURL = regexp.MustCompile(`^\s*\$env\.\w+\s*$`)

func (x *expression) escapeForURL(text string) (string, error) {
	if trustedInURL.MatchString(x.source) {
		return text, nil
	}
	// No encoding keeps a server from reading these as a step between directories.
	if text == "." || text == ".." {
		return "", x.fault(fmt.Errorf("%q cannot be part of a URL", text))
	}
	if call, ok := x.root.(*ast.CallNode); ok && call.Callee.String() == "urlencode" {
		return text, nil
	}
	return urlencode(text)
}

func (t *Template) render(e *evaluator) (string, error) {
	var out strings.Builder
	for _, p := range t.parts {
		text, err := evaluate(e, p.expression, toText)
		if err == nil && e.inURL {
			text, err = p.expression.escapeForURL(text)
		}
		if err != nil {
			return "", err
		}
		if out.Len()+len(text) > maxResult {
			return "", errResultSize
		}
		out.WriteString(p.text)
		out.WriteString(text)
	}
	out.WriteString(t.tail)
	return out.String(), nil
}

// sole returns the expression that is all of the template, or nil. White space
// does not count, since a YAML block ends in a newline.
func (t *Template) sole() *expression {
	if len(t.parts) != 1 || strings.TrimSpace(t.parts[0].text+t.tail) != "" {
		return nil
	}
	return t.parts[0].expression
}

var bareReference = regexp.MustCompile(`^\s*(\$(\w+)(\.\w+)*)\s*$`)

func (c *compiler) template(text string) (*Template, error) {
	// A condition needs no braces, so they are easily forgotten elsewhere.
	if bare := bareReference.FindStringSubmatch(text); bare != nil && slices.Contains(c.variables, bare[2]) {
		return nil, fmt.Errorf(`%s is only text without braces; write "{{ %[1]s }}"`, excerpt(bare[1]))
	}
	t := new(Template)
	var literal strings.Builder
	for scanned := 0; ; {
		open := strings.Index(text, "{{")
		if open < 0 {
			t.tail = literal.String() + text
			return t, nil
		}
		b := scanBraces(text[open+2:])
		// Braces before a quote that never closes are each read to the end of the text.
		if scanned += len(b.source); scanned > 64*maxTemplate {
			return nil, errors.New(`too many {{ are followed by a quote that is not closed; write {{ "{{" }} for the braces themselves`)
		}
		if !b.variable && !b.escape() {
			literal.WriteString(text[:open+1])
			text = text[open+1:]
			continue
		}
		if !b.closed {
			return nil, fmt.Errorf(`{{ %s is not closed; check its quotes and end it with }}, or write {{ "{{" }} for the braces themselves`, excerpt(b.source))
		}
		x, err := c.expression(b.source)
		if err != nil {
			return nil, err
		}
		literal.WriteString(text[:open])
		text = text[open+2+len(b.source)+2:]
		if quoted, ok := x.root.(*ast.StringNode); ok {
			literal.WriteString(quoted.Value)
			continue
		}
		t.parts = append(t.parts, part{literal.String(), x})
		literal.Reset()
	}
}

// braces is what follows an opening {{.
type braces struct {
	source   string
	closed   bool
	variable bool // It names a $ variable outside quotes.
}

func (b braces) escape() bool {
	source := strings.TrimSpace(b.source)
	return b.closed && (strings.HasPrefix(source, `"{{`) || strings.HasPrefix(source, `'{{`))
}

// scanBraces reads up to the }} that is outside quotes and object literals. It
// gives up at anything that no expression holds.
func scanBraces(text string) braces {
	b := braces{source: text}
	depth, quote := 0, byte(0)
	for i := 0; i < len(text); i++ {
		ch, rest := text[i], text[i:]
		switch {
		case quote != 0:
			if ch == quote {
				quote = 0
			} else if ch == '\\' && quote != '`' {
				i++
			}
		case ch == '"', ch == '`', ch == '\'' && (i == 0 || !isLetter(text[i-1])): // Not {{user's name}}.
			quote = ch
		case depth == 0 && ch == '}', ch == '\\', ch == '{' && i == 0, strings.HasPrefix(rest, "{{"):
			b.source, b.closed = text[:i], strings.HasPrefix(rest, "}}")
			return b
		case ch == '{':
			depth++
		case ch == '}':
			depth--
		case ch == '$':
			b.variable = b.variable || len(rest) > 1 && isLetter(rest[1])
		}
	}
	return b
}

func isLetter(ch byte) bool { return 'a' <= ch && ch <= 'z' || 'A' <= ch && ch <= 'Z' }

// excerpt shortens source for a message.
func excerpt(source string) string {
	source = strings.TrimSpace(source)
	if short := fmt.Sprintf("%.80s", source); short != source {
		return short + "…"
	}
	return source
}
