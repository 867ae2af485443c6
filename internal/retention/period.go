package retention

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"errand/internal/spec"
)

const (
	day     = 24 * time.Hour
	longest = 100 * 365 * day
)

var (
	periodSyntax = regexp.MustCompile(`^([0-9]+) *([a-z]*)$`)
	periodUnits  = map[string]time.Duration{
		"h": time.Hour, "hour": time.Hour, "hours": time.Hour, "d": day, "day": day, "days": day,
		"w": 7 * day, "week": 7 * day, "weeks": 7 * day, "y": 365 * day, "year": 365 * day, "years": 365 * day,
	}
)

// Period is how long history is kept after its end. Zero is for good. It is a flag's value.
type Period time.Duration

// Set reads a period such as 90d, or off. What is pruned cannot be had back, so it refuses all
// that could have been meant as a longer one: 90 is not seconds, 6m is not minutes and 0 is not at once.
func (p *Period) Set(text string) error {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "off" {
		*p = 0
		return nil
	}
	parts := periodSyntax.FindStringSubmatch(text)
	if parts == nil {
		return errors.New("write a whole number of hours, days, weeks or years, such as 48h, 90d, 12w or 2y, or off")
	}
	count, err := strconv.ParseInt(parts[1], 10, 64)
	unit, known := periodUnits[parts[2]]
	switch {
	case count == 0:
		return errors.New("that would prune each run as it ends; to keep history for good, write off")
	case parts[2] == "":
		return fmt.Errorf("the number has no unit; for days, write %sd", parts[1])
	case parts[2] == "m":
		return errors.New("m could be minutes or months; write hours or days, such as 48h or 180d")
	case !known:
		return errors.New("the unit must be h, d, w or y, as in 90d")
	case err != nil || count > int64(longest/unit):
		return errors.New("that is over 100 years; to keep history for good, write off")
	}
	*p = Period(time.Duration(count) * unit)
	return nil
}

// String is empty for the zero period.
func (p *Period) String() string {
	if *p == 0 {
		return ""
	}
	return spec.Duration(*p).String()
}

// Type names the flag's value.
func (*Period) Type() string { return "period" }
