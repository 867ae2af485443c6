// Package diagram draws definitions in Mermaid.
package diagram

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// way is an arrow that has left a node and not yet arrived.
type way struct {
	from, label string
	// onError draws it dotted.
	onError bool
}

// flowchart is a diagram's text. Its ids are made up, and its labels escaped, so that nothing
// in a definition is read as Mermaid.
type flowchart struct {
	strings.Builder
	ids int
	// failures are the ways out of the steps drawn so far that nothing has caught.
	failures []way
}

func (c *flowchart) line(format string, args ...any) {
	c.WriteString("  " + fmt.Sprintf(format, args...) + "\n")
}

func (c *flowchart) id() string {
	c.ids++
	return fmt.Sprint("n", c.ids)
}

func (c *flowchart) node(open, shut string, in []way, lines ...string) string {
	id := c.id()
	c.line(`%s%s"%s"%s`, id, open, label(lines...), shut)
	c.arrive(in, id)
	return id
}

func (c *flowchart) arrive(in []way, to string) {
	for _, w := range in {
		arrow := "-->"
		if w.onError {
			arrow = "-.->"
		}
		if w.label != "" {
			arrow += `|"` + label(w.label) + `"|`
		}
		c.line("%s %s %s", w.from, arrow, to)
	}
}

const maxLabel = 60

// direction matches what Mermaid takes for a statement anywhere in a line, even in quotes.
var direction = regexp.MustCompile(`(?i)(direction) `)

// label writes all but letters, digits and spaces as Mermaid's entity codes.
func label(lines ...string) string {
	var out strings.Builder
	for _, line := range lines {
		chars := []rune(strings.Join(strings.Fields(line), " "))
		if len(chars) > maxLabel {
			chars = append(chars[:maxLabel-1], '…')
		}
		if out.Len() > 0 && len(chars) > 0 {
			out.WriteString("<br>")
		}
		for _, c := range chars {
			if c == ' ' || c == ',' || unicode.IsLetter(c) || unicode.IsDigit(c) {
				out.WriteRune(c)
			} else {
				fmt.Fprintf(&out, "#%d;", c)
			}
		}
	}
	return direction.ReplaceAllString(out.String(), "$1#32;")
}
