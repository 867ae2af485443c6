// Package email turns mail into runs, whether it was read from a folder or handed over.
// Below it, message parses, folder speaks IMAP, monitor keeps folders read, and reply answers.
package email

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"errand/internal/document"
	"errand/internal/fault"
	"errand/internal/mail"
	"errand/internal/principal"
	"errand/internal/spec"
	"errand/internal/trigger"
	"errand/internal/trigger/email/message"
	"errand/internal/trigger/email/reply"
)

// Kind is the trigger's key in definitions.
const Kind = "email"

// Intake is safe for concurrent use.
type Intake struct {
	Triggers  *trigger.Registry
	Mail      *mail.Office
	Documents *document.Store
	Replies   *reply.Desk
	Log       *slog.Logger
}

// Status is what a trigger made of a mail that is addressed to it.
type Status string

// The statuses.
const (
	// Started is also for a mail whose run was started by an earlier delivery.
	Started Status = "started"
	Ignored Status = "ignored"
	// Declined is for a mail that is somebody else's to deal with.
	Declined Status = "declined"
	// Failed is for a mail that should have started a run.
	Failed Status = "failed"
)

// MailOutcome is what one trigger did with a mail.
type MailOutcome struct {
	TriggerID string `json:"trigger_id"`
	Target    string `json:"target" doc:"The agent or workflow."`
	Status    Status `json:"status" enum:"started,ignored,declined,failed" doc:"Bounces, auto-replies and Errand's own mail are ignored. A filter declines. After failed, deliver the mail again later."`
	RunID     string `json:"run_id,omitempty"`
	Reason    string `json:"reason,omitempty"`
}

// arrival is a mail as one trigger gets it.
type arrival struct {
	*message.Message
	trigger *trigger.Trigger
	def     *spec.Email
	user    *principal.User
	// box is nil where no mailbox is defined.
	box *spec.Mailbox
	// vouched is set if the headers are as a mail server wrote them.
	vouched bool
	// at is when it reached its folder, if it was read from one.
	at time.Time
}

// Delivery is a mail that is handed over.
type Delivery struct {
	Raw []byte
	// Mailbox, if set, leaves out the triggers of other mailboxes.
	Mailbox string
	// Recipient is the envelope's, and may be empty.
	Recipient string
}

// Deliver offers a mail to every trigger or, for someone who is no administrator, to
// those that act as them. Delivering it again starts no second run.
func (in *Intake) Deliver(ctx context.Context, actor principal.Actor, d Delivery) ([]MailOutcome, error) {
	m, err := message.Parse(d.Raw)
	if err != nil {
		return nil, err
	}
	if d.Recipient != "" {
		m.Header.Add("Delivered-To", d.Recipient)
	}
	if d.Mailbox != "" {
		if _, err := in.Mail.Mailbox(ctx, d.Mailbox); err != nil {
			return nil, err
		}
	}
	set, err := in.Triggers.Current(ctx)
	if err != nil {
		return nil, err
	}
	outcomes := []MailOutcome{}
	for _, t := range set.ByKind[Kind] {
		if !t.Active() || !actor.User.IsAdmin() && t.RunAs != actor.User.ID {
			continue
		}
		box, err := in.MailboxOf(ctx, t)
		if d.Mailbox != "" && (box == nil || box.Name != d.Mailbox) && err == nil {
			continue
		}
		outcome, err := in.offer(ctx, t, m, actor.User.IsAdmin())
		if err != nil {
			// The other triggers need not wait for this one.
			in.Log.Error("a mail started no run", "trigger", t.ID, "error", err)
			outcome = &MailOutcome{TriggerID: t.ID, Target: t.Of.Head().Name, Status: Failed, Reason: "something went wrong; the server's log has the cause"}
		}
		if outcome != nil {
			outcomes = append(outcomes, *outcome)
		}
	}
	return outcomes, nil
}

// Take offers a trigger a mail from its folder. If the mail could not be read, flaw says
// why, and m is its header or nil. After an error the mail is to be offered again.
// Otherwise it is done with, and the trigger's user has been told if it failed.
func (in *Intake) Take(ctx context.Context, t *trigger.Trigger, m *message.Message, arrived time.Time, flaw error) error {
	a, err := in.admit(ctx, t, m)
	switch {
	case err != nil:
		return err
	case m == nil && !a.user.IsAdmin(), m != nil && !a.addressed():
		// Only an administrator may hear of a mail that could be anyone's.
		return nil
	case flaw != nil:
		return in.Replies.Missed(ctx, t, m, flaw.Error())
	}
	a.vouched, a.at = true, arrived
	runID, err := in.start(ctx, a)
	outcome, err := in.outcome(t, runID, err)
	if err != nil || outcome.Status != Failed {
		return err
	}
	return in.Replies.Missed(ctx, t, m, outcome.Reason)
}

// offer returns nil for a mail that is not addressed to the trigger.
func (in *Intake) offer(ctx context.Context, t *trigger.Trigger, m *message.Message, vouched bool) (*MailOutcome, error) {
	a, err := in.admit(ctx, t, m)
	if err = in.unfit(ctx, t, err); err != nil && !errors.Is(err, trigger.ErrUnfit) {
		return nil, err
	}
	if a == nil || !a.addressed() {
		return nil, nil
	}
	var runID string
	if a.vouched = vouched; err == nil {
		runID, err = in.start(ctx, a)
	}
	return in.outcome(t, runID, err)
}

// outcome sorts the result of a start. It returns only the errors that may pass.
func (in *Intake) outcome(t *trigger.Trigger, runID string, err error) (*MailOutcome, error) {
	outcome := &MailOutcome{TriggerID: t.ID, Target: t.Of.Head().Name, Status: Started, RunID: runID}
	switch _, isUnwanted := errors.AsType[unwanted](err); {
	case err == nil:
		return outcome, nil
	case isUnwanted:
		outcome.Status = Ignored
	case errors.Is(err, trigger.ErrFiltered), errors.Is(err, trigger.ErrPaused):
		outcome.Status = Declined
	case errors.Is(err, trigger.ErrUnfit):
		outcome.Status = Failed
	default:
		return nil, err
	}
	outcome.Reason = err.Error()
	in.Log.Info("a mail started no run", "trigger", t.ID, "target", t.Target, "status", outcome.Status, "reason", outcome.Reason)
	return outcome, nil
}

// unfit marks a trigger as unhealthy, if err is its user's or an administrator's to mend.
func (in *Intake) unfit(ctx context.Context, t *trigger.Trigger, err error) error {
	if !fault.Lasting(err) {
		return err
	}
	if err := in.Triggers.Report(ctx, t, "Mail starts no run: "+err.Error()); err != nil {
		return err
	}
	return fmt.Errorf("%w: %w", trigger.ErrUnfit, err)
}
