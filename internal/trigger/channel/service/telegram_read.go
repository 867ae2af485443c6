package service

import (
	"cmp"
	"context"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

// Read implements [Service].
func (t *Telegram) Read(ctx context.Context, body []byte) (batch Batch, err error) {
	update, err := parseBody(body)
	if err == nil {
		err = t.read(ctx, update, &batch)
	}
	return batch, err
}

// read adds an update to a batch, if it is a person's new message to the bot.
func (t *Telegram) read(ctx context.Context, update gjson.Result, batch *Batch) error {
	raw := update.Get("message")
	from := raw.Get("from")
	// With sender_chat, from is a stand-in that many share.
	if !from.Exists() || from.Get("is_bot").Bool() || raw.Get("sender_chat").Exists() {
		return nil
	}
	m := Message{
		ID: raw.Get("message_id").String(), From: from.Get("id").String(), Username: from.Get("username").Str,
		Name: strings.TrimSpace(from.Get("first_name").Str + " " + from.Get("last_name").Str),
		Chat: raw.Get("chat.id").String(), Forwarded: raw.Get("forward_origin").Exists(),
	}
	if !telegramContent(raw, &m) {
		return nil
	}
	if raw.Get("is_topic_message").Bool() {
		m.Thread = raw.Get("message_thread_id").String()
	}
	// Every message in a topic counts as a reply to the one that opened it.
	quoted := raw.Get("reply_to_message")
	if quoted.Exists() && !quoted.Get("forum_topic_created").Exists() {
		m.ReplyTo = &Quote{quoted.Get("message_id").String(), cmp.Or(raw.Get("quote.text").Str, telegramText(quoted))}
	}
	a := Arrival{
		Message: m, Key: t.ID + " " + m.Chat + " " + m.ID, Conversation: t.ID + " " + m.Chat + " " + m.Thread + " " + m.From,
		Answer: Address{Chat: m.Chat, Thread: m.Thread}, SentAt: raw.Get("date").Int(),
	}
	if raw.Get("chat.type").Str != "private" {
		if a.Answer.Quoting = m.ID; m.ReplyTo == nil || quoted.Get("from.id").String() != t.ID {
			if called, err := t.called(ctx, m.Text); !called {
				return err
			}
		}
	}
	batch.Arrivals = append(batch.Arrivals, a)
	return nil
}

var (
	mention     = regexp.MustCompile(`(?:^/\w+|\B)@(\w+)`)
	openCommand = regexp.MustCompile(`^/\w+(\s|$)`)
)

// called reports whether text in a group mentions the bot, or is a command that names no other.
func (t *Telegram) called(ctx context.Context, text string) (bool, error) {
	for _, found := range mention.FindAllStringSubmatch(text, -1) {
		if t.username.Load() == nil {
			if err := t.Check(ctx); err != nil {
				return false, err
			}
		}
		if strings.EqualFold(found[1], *t.username.Load()) {
			return true, nil
		}
	}
	return openCommand.MatchString(text), nil
}

func telegramText(raw gjson.Result) string {
	return cmp.Or(raw.Get("text").Str, raw.Get("caption").Str)
}

// telegramContent fills in what a message says. It reports false for notices, such as that someone has joined.
func telegramContent(raw gjson.Result, m *Message) bool {
	m.Text = cmp.Or(telegramText(raw), raw.Get("sticker.emoji").Str)
	if card := raw.Get("contact"); card.Exists() {
		m.Text = contactCard(card.Get("first_name").Str+" "+card.Get("last_name").Str, card.Get("phone_number").Str)
	}
	if place := raw.Get("location"); place.Exists() {
		m.Location = &Location{place.Get("latitude").Num, place.Get("longitude").Num, raw.Get("venue.title").Str, raw.Get("venue.address").Str}
	}
	for _, sort := range []struct{ path, name, contentType string }{
		{"photo.@reverse.0", "photo.jpg", "image/jpeg"}, // The last size is the largest.
		{"voice", "voice.ogg", "audio/ogg"}, {"audio", "audio", ""}, {"video", "video.mp4", "video/mp4"},
		{"video_note", "video.mp4", "video/mp4"}, {"document", "document", ""},
	} {
		if file := raw.Get(sort.path); file.IsObject() {
			m.Files = append(m.Files, File{
				Ref: file.Get("file_id").Str, Name: cmp.Or(file.Get("file_name").Str, sort.name),
				ContentType: cmp.Or(file.Get("mime_type").Str, sort.contentType), Size: int(file.Get("file_size").Int()),
			})
		}
	}
	if m.Text != "" || m.Location != nil || m.Files != nil {
		return true
	}
	for _, sort := range []string{"sticker", "poll", "dice", "story", "checklist", "rich_message"} {
		if raw.Get(sort).Exists() {
			m.Unsupported = sort
		}
	}
	return m.Unsupported != ""
}

func contactCard(name string, numbers ...string) string {
	return "Contact card: " + strings.Join(append([]string{strings.TrimSpace(name)}, numbers...), ", ")
}
