package api

import (
	"context"
	"net/http"

	"errand/internal/mail"
	"errand/internal/principal"
	"errand/internal/trigger/email/folder"
)

func (s *server) addMail() {
	s.addNotifications()
	route(s, definitionsArea.as(principal.Admin).operation("test-mailbox", http.MethodPost, "/mailboxes/{name}/test",
		"Connect to a mailbox's server and sign in"), s.testMailbox)
}

// TestMessage is the body that asks for a test message.
type TestMessage struct {
	To string `json:"to,omitempty" maxLength:"500" doc:"Also send a message to this address."`
}

type testMailboxInput struct {
	ByName
	Body *TestMessage
}

func (s *server) testMailbox(ctx context.Context, in *testMailboxInput) (*body[*mail.MailboxTest], error) {
	report, err := s.Mail.Test(ctx, actorOf(ctx), in.Name, orZero(in.Body).To)
	if err == nil {
		report.IMAPServer, err = folder.Test(ctx, s.Mail, in.Name)
	}
	return respond(report, err)
}
