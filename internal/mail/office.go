package mail

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/mail"
	"slices"
	"strings"
	"time"

	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/keyring"
	"errand/internal/limit"
	"errand/internal/notification"
	"errand/internal/principal"
	"errand/internal/renewal"
	"errand/internal/secret"
	"errand/internal/spec"
)

const (
	ownName = "Errand"
	// sendTimeout bounds a send whose caller has set no deadline.
	sendTimeout = 5 * time.Minute
)

// Tasks is the queue that the outbox runs on.
type Tasks interface {
	Handle(name string, do func(ctx context.Context, id string) error)
	Enqueue(ctx context.Context, tx *db.Tx, name, id string) error
}

// Directory is all that mail knows of people.
type Directory interface {
	Resolve(ctx context.Context, who string) (principal.Party, error)
}

// Config is what an Office needs.
type Config struct {
	DB      *db.DB
	Key     *keyring.Key
	Catalog *catalog.Catalog
	Vault   *secret.Vault
	People  Directory
	Inbox   *notification.Inbox
	Tasks   Tasks
	Limits  *limit.Keeper
	Log     *slog.Logger
}

// Office sends mail. It is safe for concurrent use.
type Office struct {
	c         Config
	mailboxes *catalog.Derived[[]*spec.Mailbox]
	refreshes renewal.Group
}

// New returns an office, and registers the outbox's task.
func New(c Config) *Office {
	o := &Office{c: c}
	o.mailboxes = catalog.Derive(c.Catalog, func(ctx context.Context) (all []*spec.Mailbox, err error) {
		entries, err := c.Catalog.All(ctx, spec.KindMailbox)
		for _, entry := range entries {
			all = append(all, entry.Def.(*spec.Mailbox))
		}
		return all, err
	})
	c.Tasks.Handle(outboxTask, o.sendQueued)
	return o
}

// Mailbox returns the current definition of a mailbox or, with no name, of the
// default one. If there is none to use, the error is a [fault.ErrNotFound].
func (o *Office) Mailbox(ctx context.Context, name string) (*spec.Mailbox, error) {
	all, err := o.mailboxes.Get(ctx)
	if err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(slices.Clone(all), func(box *spec.Mailbox) bool {
		return name != "" && box.Name != name || name == "" && len(all) > 1 && !box.Default
	})
	switch {
	case len(found) == 1:
		return found[0], nil
	case name != "":
		return nil, fault.NotFound("there is no mailbox %q", name)
	case len(all) == 0:
		return nil, fault.NotFound("there is no mailbox to send from; an administrator must define one, with kind: mailbox")
	}
	return nil, fault.NotFound("there are several mailboxes; an administrator must mark exactly one with default: true")
}

// Sender returns the From of an agent's mail through box, if the actor may send any.
func (o *Office) Sender(ctx context.Context, actor principal.Actor, box *spec.Mailbox) (mail.Address, error) {
	if !box.UsableBy.Includes(actor.User) {
		return mail.Address{}, fault.Forbidden("%s may not send through mailbox %q; an administrator must add them to its usable_by", actor.User.Label(), box.Name)
	}
	from := mail.Address{Name: cmp.Or(actor.Identity.FullName(), actor.Agent, actor.User.Name), Address: box.Address}
	if actor.Identity != nil {
		from.Address = cmp.Or(actor.Identity.Email, box.Address)
	}
	if actor.Vetted {
		return from, nil
	}
	// A builder chose the name, and it could be anyone's. It is cut first, so that the mark always shows.
	name := []rune(label(from.Name))
	from.Name = string(name[:min(len(name), 40)]) + " via " + ownName
	listed := func(entry string) bool {
		return slices.ContainsFunc(box.Senders, func(s string) bool { return strings.EqualFold(s, entry) })
	}
	if strings.EqualFold(from.Address, box.Address) || listed(from.Address) {
		return from, nil
	}
	if listed("@" + domainOf(from.Address)) {
		// A whole domain does not include the addresses of the people who work here.
		if _, err := o.c.People.Resolve(ctx, from.Address); errors.Is(err, fault.ErrInvalid) {
			return from, nil
		} else if err != nil {
			return mail.Address{}, err
		}
	}
	return mail.Address{}, fault.Forbidden(
		"mailbox %q does not let this agent send from %s; remove the email from its identity, or have an administrator add that address to the mailbox's senders",
		box.Name, from.Address)
}

// Send hands m to its mailbox's server, for all its recipients or none. Unless the
// error wraps [tool.ErrOutcomeUnknown], nobody gets the message.
func (o *Office) Send(ctx context.Context, m Message) (*Composed, error) {
	return o.sendMessage(ctx, m, sendOptions{})
}

// sendOptions is what the outbox needs of a send.
type sendOptions struct {
	// patience, if set, is the longest wait for a connection.
	patience time.Duration
	// beforeDot is that of [session.deliver].
	beforeDot func() error
}

func (o *Office) sendMessage(ctx context.Context, m Message, options sendOptions) (*Composed, error) {
	box, err := o.Mailbox(ctx, m.Mailbox)
	if err != nil {
		return nil, err
	}
	return o.send(ctx, box, func() (Message, error) { return m, nil }, options)
}

// send calls write once it is the message's turn, so that those which wait hold no attachments.
func (o *Office) send(ctx context.Context, box *spec.Mailbox, write func() (Message, error), options sendOptions) (*Composed, error) {
	if box.SMTP == nil {
		return nil, fault.Invalid("nothing was sent: mailbox %q has no smtp; an administrator must add it", box.Name)
	}
	if _, ok := ctx.Deadline(); !ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, sendTimeout)
		defer cancel()
	}
	waiting, stop := context.WithTimeout(ctx, cmp.Or(options.patience, sendTimeout))
	defer stop()
	done, err := o.c.Limits.Enter(waiting, limit.Rule{Name: "mailbox/" + box.Name, Concurrent: box.SMTP.MaxConnections}, limit.Caller{})
	if err != nil {
		return nil, temporary("nothing was sent: mailbox %q was busy with other messages; try again, or raise its smtp.max_connections", box.Name)
	}
	defer done()

	m, err := write()
	if err != nil {
		return nil, err
	}
	if m.From.Address == "" {
		m.From = mail.Address{Name: cmp.Or(m.From.Name, ownName), Address: box.Address}
	}
	m.loopMark = LoopMark(box)
	composed, err := Compose(m)
	if err != nil {
		return nil, err
	}
	s, err := o.connect(ctx, box)
	if err != nil {
		return nil, nothingSent(err)
	}
	defer s.close()
	if err := s.deliver(composed, options.beforeDot); err != nil {
		return nil, nothingSent(err)
	}
	return composed, nil
}
