package api

import (
	"context"
	"net/http"

	"errand/internal/principal"
	"errand/internal/trigger/email"
	"errand/internal/trigger/email/message"
)

// mailArea has a scope of its own, so that a mail server's token can do nothing else.
var mailArea = area{name: "mail", role: principal.Member}

func (s *server) addMailIn() {
	deliver := mailArea.operation("deliver-mail", http.MethodPost, "/mail/deliver", "Offer a mail to the email triggers")
	deliver.Description = "An administrator's reaches every trigger, and anyone else's those that act as them. A repeat starts no second run."
	deliver.MaxBodyBytes = message.MaxSize
	route(s, deliver, s.deliverMail)
}

// MailDelivered is what became of a mail.
type MailDelivered struct {
	Triggers []email.MailOutcome `json:"triggers" nullable:"false" doc:"One for each active trigger that the mail is addressed to."`
}

type deliverMailInput struct {
	Mailbox   string `query:"mailbox" doc:"Only this mailbox's triggers."`
	Recipient string `query:"recipient" maxLength:"254" doc:"The envelope's recipient, where no header names it."`
	RawBody   []byte `contentType:"message/rfc822"`
}

func (s *server) deliverMail(ctx context.Context, in *deliverMailInput) (*body[MailDelivered], error) {
	outcomes, err := s.MailIn.Deliver(ctx, actorOf(ctx), email.Delivery{Raw: in.RawBody, Mailbox: in.Mailbox, Recipient: in.Recipient})
	return respond(MailDelivered{outcomes}, err)
}
