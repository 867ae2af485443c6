package template

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"errand/internal/pdf/content"
)

type locale = language.Tag

func rightToLeft(l locale) bool {
	script, _ := l.Script()
	return script.String() == "Arab" || script.String() == "Hebr"
}

// A color may depend on the accent. Nil is none.
type color func(accent content.Color) content.Color

var hexColor = regexp.MustCompile(`^#([0-9A-Fa-f]{3}){1,2}$`)

func parseColor(name string) (color, error) {
	fixed := content.Muted
	switch {
	case name == "accent":
		return func(accent content.Color) content.Color { return accent }, nil
	case name == "tint":
		return content.Color.Tint, nil
	case hexColor.MatchString(name):
		if len(name) == len("#abc") {
			name = string([]byte{'#', name[1], name[1], name[2], name[2], name[3], name[3]})
		}
		rgb, _ := strconv.ParseUint(name[1:], 16, 32) // It matched.
		fixed = content.Color(rgb)
	case name != "muted":
		return nil, errors.New(`unknown colour; use accent, muted, tint, or one in quotes such as "#2563eb"`)
	}
	return func(content.Color) content.Color { return fixed }, nil
}

// paper is in millimetres.
type paper struct{ width, height float64 }

func parsePaper(name string) (paper, error) {
	p, ok := map[string]paper{
		"a3": {297, 420}, "a4": {210, 297}, "a5": {148, 210}, "letter": {215.9, 279.4}, "legal": {215.9, 355.6},
	}[strings.ToLower(name)]
	if !ok {
		return p, errors.New("unknown paper size; use A3, A4, A5, letter or legal")
	}
	return p, nil
}

func oneOf[T ~string](what string, choices ...T) func(string) (T, error) {
	return func(name string) (T, error) {
		if !slices.Contains(choices, T(name)) {
			return "", fmt.Errorf("unknown %s; use %s, %s or %s", what, choices[0], choices[1], choices[2])
		}
		return T(name), nil
	}
}

func (c *compiler) align(path, source string) setting[content.Align] {
	return newSetting(c, path+".align", source, oneOf("alignment", content.Left, content.Center, content.Right))
}
