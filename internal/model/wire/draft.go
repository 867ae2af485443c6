package wire

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"errand/internal/model"
)

const (
	// maxReply is several times what any model writes in one turn.
	maxReply = 8 << 20
	// maxExcerpt caps a citation's text, which from OpenRouter is most of a page.
	maxExcerpt = 500
	// maxParts bounds a reply's calls and blocks, and its citations, each of which is looked up among the others.
	maxParts = 10_000
)

// Draft is a reply in the making.
type Draft struct {
	// OnText and OnArguments may be nil.
	OnText      func(string)
	OnArguments func(call int, tool, piece string)

	Reasoning strings.Builder
	Calls     []model.Call
	// Finish stays empty until the provider has said that the reply is over.
	Finish model.Finish
	Detail string
	// Usage is kept current, so that a failure can report it.
	Usage model.Usage
	// Native is encoded as the message's native part, unless it is nil.
	Native any

	text      strings.Builder
	said      int
	argued    int
	citations []model.Citation
}

// Say adds visible text.
func (d *Draft) Say(text string) {
	if text == "" {
		return
	}
	// Text past the limit is dropped. It fails the reply in any case.
	if d.said += len(text); d.said > maxReply {
		return
	}
	d.text.WriteString(text)
	if d.OnText != nil {
		d.OnText(text)
	}
}

// Argue passes on a piece of a call's arguments. The adapter still puts the whole in Calls.
func (d *Draft) Argue(call int, tool, piece string) {
	if d.argued += len(piece); piece != "" && d.argued <= maxReply && d.OnArguments != nil {
		d.OnArguments(call, tool, piece)
	}
}

// CheckParts fails a reply that has begun too many calls or blocks.
func CheckParts(begun int) error {
	if begun > maxParts {
		return Rejected(fmt.Sprintf("the provider's reply has more than %d calls and blocks; set a limit on response tokens", maxParts))
	}
	return nil
}

// Cite adds a source, unless it is known already or is not a web page.
func (d *Draft) Cite(c model.Citation) {
	web := strings.HasPrefix(c.URL, "https://") || strings.HasPrefix(c.URL, "http://")
	if web && len(d.citations) < maxParts && !slices.ContainsFunc(d.citations, func(known model.Citation) bool { return known.URL == c.URL }) {
		c.Text = shorten(strings.TrimSpace(c.Text), maxExcerpt)
		d.citations = append(d.citations, c)
	}
}

// Spoke reports whether there is any visible text.
func (d *Draft) Spoke() bool { return d.said > 0 }

// Reply completes the draft of a reply by origin.
func (d *Draft) Reply(origin string) (*model.Reply, error) {
	if d.Finish == "" {
		return nil, Transient("the provider's stream ended before the reply was complete")
	}
	if err := CheckParts(len(d.Calls)); err != nil {
		return nil, err
	}
	reply := &model.Reply{
		Message:   model.Message{Role: model.RoleAssistant, Text: d.text.String(), Calls: d.Calls},
		Finish:    d.Finish,
		Detail:    d.Detail,
		Reasoning: d.Reasoning.String(),
		Citations: d.citations,
		Usage:     d.Usage,
	}
	if d.Finish == model.FinishRefused {
		reply.Detail = cmp.Or(d.Detail, "the model declined to answer")
	}
	size := d.said + d.Reasoning.Len()
	seen := make(map[string]bool, len(d.Calls))
	for i := range d.Calls {
		call := &d.Calls[i]
		if call.ID == "" || seen[call.ID] {
			call.ID = "call_" + rand.Text()
		}
		seen[call.ID] = true
		if strings.TrimSpace(call.Arguments) == "" {
			call.Arguments = "{}"
		}
		size += len(call.Arguments)
	}
	if size > maxReply {
		return nil, tooLarge(maxReply)
	}
	if d.Native != nil {
		data, err := Marshal(d.Native)
		if err != nil {
			return nil, fmt.Errorf("keep the reply's reasoning: %w", err)
		}
		reply.Message.Native = &model.Native{Origin: origin, Data: data}
	}
	return reply, nil
}

func tooLarge(limit int) *model.Error {
	return Rejected(fmt.Sprintf("the provider's reply is larger than %d MiB; set a limit on response tokens", limit>>20))
}
