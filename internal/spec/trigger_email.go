package spec

import (
	"strings"

	"errand/internal/principal"
)

// The sorts of mail that start no run unless a trigger includes them.
const (
	IncludeBounces     = "bounces"
	IncludeAutoReplies = "auto_replies"
	IncludeOwnAddress  = "own_address"
)

// Inbox is the folder that every IMAP account has, under this name in any case.
const Inbox = "INBOX"

// Email starts a run for each mail.
type Email struct {
	TriggerSettings
	Mailbox           string             `json:"mailbox,omitempty" spec:"format=name" doc:"The mailbox that is read and that replies. Without it, the default one."`
	Folder            string             `json:"folder" spec:"default=INBOX,format=line" doc:"The IMAP folder that is read."`
	RecipientContains string             `json:"recipient_contains,omitempty" spec:"format=line" doc:"Part of an address that the mail went to."`
	SenderContains    string             `json:"sender_contains,omitempty" spec:"format=line" doc:"Part of the address that it came from."`
	Include           []string           `json:"include,omitempty" spec:"single,enum=bounces|auto_replies|own_address" doc:"Mail that otherwise starts no run. It never gets a reply."`
	SaveAttachments   string             `json:"save_attachments,omitempty" spec:"format=line" doc:"A folder in the user's documents, in which each mail's attachments are kept."`
	Grants            *Grants            `json:"grants,omitempty" doc:"What its runs may reach. Without it, nothing but the sender."`
	Reply             string             `json:"reply" spec:"default=none,enum=none|send|draft" doc:"Whether the run's answer goes back to the sender: at once, or once a person has approved it."`
	Approvers         principal.Audience `json:"approvers,omitempty" spec:"single,format=audience" doc:"Who decides on a draft, besides administrators. Without it, the user that the run acts as."`
	MaxReplies        MaxReplies         `json:"max_replies" doc:"Stops an exchange with a program that answers every mail."`
}

// MaxReplies caps the mails that are answered in any 24 hours.
type MaxReplies struct {
	PerThread int `json:"per_thread" spec:"default=10,min=1,max=10000" doc:"The most mails of one sender in one thread that are answered in 24 hours."`
	PerSender int `json:"per_sender" spec:"default=30,min=1,max=10000" doc:"The most in all that sender's threads."`
}

func (e *Email) validate(report reporter) {
	if strings.EqualFold(e.Folder, Inbox) {
		e.Folder = Inbox
	}
	validateApprovers(report, e.Reply, e.Approvers)
	for _, filter := range [][2]string{{"recipient_contains", e.RecipientContains}, {"sender_contains", e.SenderContains}} {
		if strings.ContainsAny(filter[1], "*,;<> ") {
			report(filter[0], "is looked for in addresses as it stands, so it takes no name, list or wildcard; write it like support@ or \"@example.com\"")
		}
	}
}

func (*Email) advise(key string) string {
	switch fold(key) {
	case "to", "recipient", "address":
		return "write recipient_contains"
	case "from", "sender":
		return "write sender_contains"
	case "subject", "subjectcontains":
		return `use a filter, such as filter: $input.subject contains "Invoice"`
	case "imap", "host", "username", "password":
		return "the server goes in a definition of kind: mailbox, under imap"
	}
	return ""
}

func (e *Email) check(c *checker) {
	if e.Mailbox != "" {
		c.reference("mailbox", KindMailbox, e.Mailbox, "an administrator must define it, with kind: mailbox")
	}
}
