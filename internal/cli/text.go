package cli

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"errand/internal/tool"
)

const excerptWidth = 160

func excerpt(text string) string { return oneLine(text, excerptWidth) }

func oneLine(text string, width int) string {
	chars := []rune(strings.Join(strings.Fields(text), " "))
	if len(chars) > width {
		return string(chars[:width-1]) + "…"
	}
	return string(chars)
}

// printable drops the characters by which text could steer a terminal.
func printable(text string) string {
	return strings.Map(func(c rune) rune {
		if c != '\n' && c != '\t' && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)) {
			return -1
		}
		return c
	}, text)
}

func count(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func milliseconds(ms int64) string {
	d := time.Duration(ms) * time.Millisecond
	if d >= time.Second {
		return d.Round(100 * time.Millisecond).String()
	}
	return fmt.Sprintf("%dms", ms)
}

// brief fits text into a table's last column.
func brief(text string) string {
	return printable(tool.FirstChars(strings.Join(strings.Fields(text), " "), 100))
}

func counted(n int64, thing string) string {
	return humanize.Comma(n) + " " + english.PluralWord(int(n), thing, "")
}
