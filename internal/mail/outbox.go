package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"errand/internal/db"
	"errand/internal/notification"
	"errand/internal/principal"
	"errand/internal/tool"
)

const (
	outboxTask = "send mail"
	// RetryFor is how long a queued message is tried before its owner is told.
	RetryFor = 24 * time.Hour
	// outboxPatience keeps mail for a stalled server from holding every worker that tasks share.
	outboxPatience = 5 * time.Second
	// answerGrace is how long a shutdown waits for the answer to a final dot.
	answerGrace = 10 * time.Second
)

var errWasHandedOver = &failure{text: "Errand stopped, or was restored from a backup, while the message was on its way to the mail server", unknown: true}

// Queue sends m once tx has committed, and never twice. A message that cannot be
// sent, or may not have been, is reported to its Owner. It goes to all its recipients
// or none, so queue one for each of those who do not depend on each other.
//
// A mistake in m is returned here. Whether there is a mailbox is not: ask
// [Office.Mailbox] first where mail is optional.
func (o *Office) Queue(ctx context.Context, tx *db.Tx, m Message) error {
	if _, err := m.headers(); err != nil {
		return err
	}
	id := db.NewID()
	m.Key = cmp.Or(m.Key, id)
	encrypted, err := outboxTable.seal(o.c.Key, id, m)
	if err != nil {
		return err
	}
	err = tx.Exec(`INSERT INTO mail_outbox (id, encrypted, handing_over, queued_at) VALUES ($1, $2, FALSE, $3)`, id, encrypted, time.Now().UnixMilli())
	if err != nil {
		return err
	}
	return o.c.Tasks.Enqueue(ctx, tx, outboxTask, id)
}

func (o *Office) sendQueued(ctx context.Context, id string) error {
	var row struct {
		Encrypted   []byte `db:"encrypted"`
		HandingOver bool   `db:"handing_over"`
		QueuedAt    int64  `db:"queued_at"`
	}
	err := o.c.DB.Get(ctx, &row, `SELECT encrypted, handing_over, queued_at FROM mail_outbox WHERE id = $1`, id)
	if db.NotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}
	var m Message
	if err := outboxTable.open(o.c.Key, id, row.Encrypted, &m); err != nil {
		return err
	}
	if row.HandingOver {
		return o.settle(ctx, id, m, errWasHandedOver)
	}
	claimed, err := o.attempt(ctx, id, m)
	if err == nil || !mayMend(err) || ctx.Err() == nil && time.Since(time.UnixMilli(row.QueuedAt)) > RetryFor {
		return o.settle(ctx, id, m, err)
	}
	if claimed {
		// The server turned the message down, so nobody has it.
		err = errors.Join(err, o.c.DB.Write(ctx, func(tx *db.Tx) error {
			return tx.Exec(`UPDATE mail_outbox SET handing_over = FALSE WHERE id = $1`, id)
		}))
	}
	return err
}

// attempt sends the final dot only after it has put that on record, which one
// attempt at most can do. It reports whether it did.
func (o *Office) attempt(ctx context.Context, id string, m Message) (claimed bool, err error) {
	sending, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	stop := context.AfterFunc(ctx, cancel)
	defer func() { stop() }()
	claim := func() error {
		if !stop() {
			return ctx.Err()
		}
		stop = context.AfterFunc(ctx, func() { time.AfterFunc(answerGrace, cancel) })
		var ours bool
		err := o.c.DB.Write(ctx, func(tx *db.Tx) (err error) {
			ours, err = tx.Changed(`UPDATE mail_outbox SET handing_over = TRUE WHERE id = $1 AND NOT handing_over`, id)
			return err
		})
		if claimed = ours && err == nil; !claimed {
			return cmp.Or[error](err, temporary("another node has taken the message"))
		}
		return nil
	}
	_, err = o.sendMessage(sending, m, sendOptions{patience: outboxPatience, beforeDot: claim})
	return claimed, err
}

// settle deletes a message and, unless it was sent, tells its owner why.
func (o *Office) settle(ctx context.Context, id string, m Message, cause error) error {
	if cause != nil {
		o.c.Log.Warn("a queued mail was given up", "id", id, "error", cause)
	}
	return o.c.DB.Write(ctx, func(tx *db.Tx) error {
		found, err := tx.Changed(`DELETE FROM mail_outbox WHERE id = $1`, id)
		if err != nil || !found || cause == nil {
			return err
		}
		n := notification.Notification{
			Title: "A mail could not be sent: " + m.Subject,
			Body:  fmt.Sprintf("To: %s\nCause: %v", strings.Join(slices.Concat(m.To, m.Cc, m.Bcc), ", "), cause),
		}
		if errors.Is(cause, tool.ErrOutcomeUnknown) {
			n.Title = "A mail may not have been sent: " + m.Subject
			n.Body += "\nIt will not be sent again. Ask whether it arrived."
		}
		return o.c.Inbox.Send(ctx, tx, principal.Actor{}, []string{cmp.Or(m.Owner, principal.FirstAdmin)}, n)
	})
}
