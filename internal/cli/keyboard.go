package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"errand/internal/api"
	"errand/internal/event"
)

// keyboard reads lines without blocking an interrupt.
type keyboard struct {
	sys   System
	lines chan string
	// edit, if set, reads each line instead.
	edit func(prompt string) (string, error)
}

// choose reads a decision, or its first letter. A reason may follow it, or after
// approve new arguments.
func (k *keyboard) choose(ctx context.Context, choices []event.Decision) (api.Decision, error) {
	more := "a reason"
	if slices.Contains(choices, event.Approve) {
		more = "a reason to reject or edited JSON to approve"
	}
	for {
		line, err := k.line(ctx, fmt.Sprintf("Type one of %v, and %s if you like: ", choices, more))
		if err != nil {
			return api.Decision{}, err
		}
		word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		i := slices.IndexFunc(choices, func(d event.Decision) bool {
			return strings.EqualFold(word, string(d)) || strings.EqualFold(word, string(d[:1]))
		})
		switch rest = strings.TrimSpace(rest); {
		case i < 0:
		case choices[i] == event.Approve && strings.HasPrefix(rest, "{"):
			return api.Decision{Decision: event.Approve, Arguments: json.RawMessage(rest)}, nil
		case strings.EqualFold(word, "a") && rest != "":
			// "A refund that large is wrong" is not an approval.
		default:
			return api.Decision{Decision: choices[i], Reason: rest}, nil
		}
	}
}

func (k *keyboard) line(ctx context.Context, prompt string) (string, error) {
	if k.edit != nil {
		line, err := k.edit(prompt)
		if err != nil {
			err = errNobodyToAsk
		}
		return line, err
	}
	if k.lines == nil {
		k.lines = make(chan string)
		go func() {
			defer close(k.lines)
			for scanner := bufio.NewScanner(k.sys.In); scanner.Scan(); {
				k.lines <- scanner.Text()
			}
		}()
	}
	say(k.sys.Err, "%s", prompt)
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case line, open := <-k.lines:
		if !open {
			return "", errNobodyToAsk
		}
		return line, nil
	}
}
