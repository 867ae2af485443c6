package service

import (
	"cmp"
	"context"
	"strings"

	"github.com/tidwall/gjson"
)

// Read implements [Service]. One request can bring several messages, for several of an app's numbers.
func (w *WhatsApp) Read(_ context.Context, body []byte) (batch Batch, err error) {
	parsed, err := parseBody(body)
	for _, change := range parsed.Get("entry.#.changes|@flatten").Array() {
		value := change.Get("value")
		if change.Get("field").Str != "messages" {
			continue
		}
		if id := value.Get("metadata.phone_number_id").Str; id != w.id {
			batch.Stray = id
			continue
		}
		for _, raw := range value.Get("messages").Array() {
			if m, ok := whatsAppArrival(raw, value.Get("contacts").Array()); ok {
				batch.Arrivals = append(batch.Arrivals, Arrival{
					Message: m, Key: m.ID, Conversation: w.id + " " + m.From, Answer: Address{Chat: m.From}, SentAt: raw.Get("timestamp").Int(),
				})
			}
		}
		for _, status := range value.Get(`statuses.#(status=="failed")#`).Array() {
			to := cmp.Or(status.Get("recipient_id").Str, status.Get("recipient_user_id").Str)
			batch.Undelivered = append(batch.Undelivered, Undelivered{to, whatsAppCause(status.Get("errors.0"))})
		}
	}
	return batch, err
}

// whatsAppArrival reports false for what asks for no answer, such as a reaction.
func whatsAppArrival(raw gjson.Result, contacts []gjson.Result) (m Message, ok bool) {
	m = Message{ID: raw.Get("id").Str, From: cmp.Or(raw.Get("from").Str, raw.Get("from_user_id").Str)}
	for _, c := range contacts {
		if id := cmp.Or(c.Get("wa_id").Str, c.Get("user_id").Str); id == m.From || len(contacts) == 1 {
			m.From, m.Name, m.Username = cmp.Or(m.From, id), c.Get("profile.name").Str, c.Get("profile.username").Str
		}
	}
	m.Chat, m.Forwarded = m.From, raw.Get("context.forwarded").Bool() || raw.Get("context.frequently_forwarded").Bool()
	if id := raw.Get("context.id").Str; id != "" {
		m.ReplyTo = &Quote{ID: id}
	}
	sort := raw.Get("type").Str
	switch content := raw.Get(gjson.Escape(sort)); sort {
	case "reaction", "system", "edit", "revoke", "request_welcome":
		return m, false
	case "text":
		m.Text = content.Get("body").Str
	case "button":
		m.Text = content.Get("text").Str
	case "interactive":
		if m.Text = content.Get("*_reply.title").Str; m.Text == "" {
			m.Unsupported = sort
		}
	case "image", "audio", "video", "document", "sticker":
		m.Text = content.Get("caption").Str
		m.Files = []File{{Ref: content.Get("id").Str, Name: cmp.Or(content.Get("filename").Str, sort), ContentType: content.Get("mime_type").Str}}
	case "location":
		m.Location = &Location{content.Get("latitude").Float(), content.Get("longitude").Float(), content.Get("name").Str, content.Get("address").Str}
	case "contacts":
		var cards []string
		for _, card := range content.Array() {
			var numbers []string
			for _, number := range card.Get("phones.#.phone").Array() {
				numbers = append(numbers, number.Str)
			}
			cards = append(cards, contactCard(card.Get("name.formatted_name").Str, numbers...))
		}
		m.Text = strings.Join(cards, "\n")
	default:
		m.Unsupported = sort
	}
	return m, m.ID != "" && m.From != "" && !raw.Get("group_id").Exists()
}
