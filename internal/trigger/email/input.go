package email

import (
	"fmt"
	"strings"
	"time"

	"errand/internal/agent"
	"errand/internal/event"
	"errand/internal/tool"
	"errand/internal/trigger"
	"errand/internal/trigger/email/message"
)

// The most that a run's input holds of a mail.
const (
	MaxText = 256 << 10
	maxHTML = 1 << 20
	// maxListed is of the addresses in one header.
	maxListed = 100
)

// input is a run's $input.
type input struct {
	From        string            `json:"from"`
	FromName    string            `json:"from_name"`
	Verified    bool              `json:"verified"`
	To          []string          `json:"to"`
	Cc          []string          `json:"cc"`
	ReplyTo     []string          `json:"reply_to"`
	Subject     string            `json:"subject"`
	Date        *time.Time        `json:"date"`
	Kind        message.Kind      `json:"kind"`
	MessageID   string            `json:"message_id"`
	InReplyTo   string            `json:"in_reply_to"`
	ThreadID    string            `json:"thread_id"`
	Text        string            `json:"text"`
	Attachments []listedFile      `json:"attachments"`
	Calendar    *message.Calendar `json:"calendar,omitempty"`
}

// whole is $event, and what a workflow reads under the trigger's name.
type whole struct {
	input
	HTML    string            `json:"html"`
	Headers map[string]string `json:"headers"`
}

// describe gives ev its input and its attachments.
func (a *arrival) describe(ev *trigger.Event, files *files, verified bool) (err error) {
	listed := func(list []message.Address) []string { return message.Bare(list[:min(len(list), maxListed)]) }
	in := input{
		From: a.From.Address, FromName: a.From.Name, Verified: verified, To: listed(a.To), Cc: listed(a.Cc), ReplyTo: listed(a.ReplyTo),
		Subject: a.Subject, Kind: a.Kind, MessageID: a.ID, InReplyTo: a.InReplyTo, ThreadID: a.Thread(),
		Text: cut(a.Text, MaxText), Calendar: a.Calendar,
	}
	// JSON has no way to write some of the dates that a header can hold.
	if date := a.Date.UTC(); !a.Date.IsZero() && date.Year() > 0 && date.Year() < 10000 {
		in.Date = &date
	}
	if len(in.Text) < len(a.Text) {
		const name = "whole text.txt"
		in.Text += fmt.Sprintf("\n[The text is cut here. All of it is in the attached file %q.]", name)
		ev.Attachments = []agent.Attachment{{Name: name, ContentType: "text/plain", Data: []byte(a.Text), Unasked: true}}
	}
	ev.Attachments = files.attach(ev.Attachments)
	in.Attachments = files.listed
	if ev.Input, err = tool.Marshal(in); err != nil {
		return err
	}
	if s := a.def.TriggerSettings; event.IsWorkflow(a.trigger.Target) || s.Filter+s.Instruction+s.MemoryKey != "" {
		ev.Whole, err = tool.Marshal(whole{in, cut(a.HTML, maxHTML), a.Headers()})
	}
	return err
}

func cut(text string, most int) string { return strings.ToValidUTF8(text[:min(len(text), most)], "") }
