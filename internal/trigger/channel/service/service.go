// Package service speaks to Telegram, WhatsApp and Slack: it reads what they post, fetches
// their files and sends messages. It stores nothing.
package service

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"errand/internal/trigger/channel/markup"
)

// Service is one account at one chat app. It is safe for concurrent use.
//
// Its errors never hold the token. One that is [errand/internal/fault.Lasting] concerns
// that call alone. Unless it is [errand/internal/tool.ErrOutcomeUnknown], nothing was sent.
type Service interface {
	// Verify says why a request is not the service's, or returns nil.
	Verify(header http.Header, body []byte, now time.Time) error
	// Read takes a verified body apart.
	Read(ctx context.Context, body []byte) (Batch, error)
	// Check tries the login.
	Check(ctx context.Context) error
	Download(ctx context.Context, file File) ([]byte, error)
	// Send takes one message in the service's Dialect, and returns its id.
	Send(ctx context.Context, to Address, message string) (string, error)
	Dialect() *markup.Dialect
}

// ErrLogin marks an error that every call will meet until the account's settings are mended.
var ErrLogin = errors.New("the login is refused")

// Flood is the service's word that calls come too fast.
type Flood struct{ Wait time.Duration }

func (f Flood) Error() string {
	return fmt.Sprintf("the service takes no more messages for %s", f.Wait)
}

// Batch is what one request brought.
type Batch struct {
	Arrivals []Arrival
	// Undelivered lists messages that the service accepted earlier and has given up.
	Undelivered []Undelivered
	// Stray names another account that there were messages for.
	Stray string
	// Challenge is to be sent back.
	Challenge string
}

// Undelivered says why a message did not reach someone.
type Undelivered struct{ To, Cause string }

// Arrival is a person's message, and what to do with it.
type Arrival struct {
	Message
	// Key is the same for each delivery of the message, and for no other.
	Key string `json:"key"`
	// Conversation is shared by the messages that are remembered together, and by no other account's.
	Conversation string  `json:"conversation"`
	Answer       Address `json:"answer"`
	// SentAt is in Unix seconds, by the service's clock, and 0 if that gave none.
	SentAt int64 `json:"sent_at,omitempty"`
}

// Message is a run's input.
type Message struct {
	ID string `json:"message_id"`
	// From is the sender's id, which the service vouches for. They choose Name themselves.
	From      string    `json:"from"`
	Name      string    `json:"name"`
	Username  string    `json:"username,omitempty"`
	Chat      string    `json:"chat"`
	Thread    string    `json:"thread,omitempty"`
	Text      string    `json:"text"`
	Forwarded bool      `json:"forwarded,omitempty"`
	ReplyTo   *Quote    `json:"reply_to,omitempty"`
	Location  *Location `json:"location,omitempty"`
	Files     []File    `json:"files,omitempty"`
	// Unsupported names a sort of content that is not passed on, such as a poll.
	Unsupported string `json:"unsupported,omitempty"`
}

// Quote is the message that another answers.
type Quote struct {
	ID   string `json:"message_id"`
	Text string `json:"text,omitempty"`
}

// Location is a place that someone shared.
type Location struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
	Name      string  `json:"name,omitempty"`
	Address   string  `json:"address,omitempty"`
}

// File is a message's photo, recording or document.
type File struct {
	// Ref is what the service hands it over for.
	Ref         string `json:"ref,omitempty"`
	Name        string `json:"name"`
	ContentType string `json:"content_type,omitempty"`
	Size        int    `json:"size,omitempty"`
	// LeftOut says why the run does not get its content.
	LeftOut string `json:"left_out,omitempty"`
}

// Address is where a message goes.
type Address struct {
	Chat   string `json:"chat"`
	Thread string `json:"thread,omitempty"`
	// Quoting is the id of a message to show as the one that is answered.
	Quoting string `json:"quoting,omitempty"`
}
