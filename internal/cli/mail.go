package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/client"
	"errand/internal/trigger/email"
	"errand/internal/trigger/email/message"
)

// The exit statuses that mail servers act on, from sysexits.h.
const (
	exitBadMail   = 65
	exitNoTaker   = 67
	exitTryAgain  = 75
	deliveryLimit = 10 * time.Minute
)

func mailCommand(sys System) *cobra.Command {
	deliver := &cobra.Command{
		Use: "deliver", Short: "Offer the mail on standard input to the server's email triggers",
		Long: `Offer the mail on standard input to the server's email triggers. It is for procmail,
aliases and a mail server's pipe transport. Delivering a mail again starts no second run.

Exit status:
   0  it has started its runs, or is a bounce or an auto-reply that starts none
  65  it is not a mail, or is too large
  67  no trigger takes it
  75  try again later`,
		Example: "  errand mail deliver < message.eml",
	}
	mailbox := deliver.Flags().String("mailbox", "", "only the triggers of the mailbox with this `name`")
	recipient := deliver.Flags().String("recipient", "", "the envelope's `address`, where no header names it")
	// A mistake in the set-up must not bounce the mail.
	deliver.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return exitError{err, exitTryAgain} })
	deliver.RunE = func(cmd *cobra.Command, args []string) error {
		err := exactly()(cmd, args)
		if err == nil {
			err = deliverMail(cmd.Context(), sys, url.Values{"mailbox": {*mailbox}, "recipient": {*recipient}})
		}
		if _, own := errors.AsType[exitError](err); err != nil && !own {
			return exitError{err, exitTryAgain}
		}
		return err
	}
	cmd := &cobra.Command{Use: "mail", Short: "Hand mail to the server", Args: exactly(), RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(deliver)
	return cmd
}

func deliverMail(ctx context.Context, sys System, query url.Values) error {
	if isTerminal(sys.In) {
		return errors.New("the mail comes on standard input, as in `errand mail deliver < message.eml`")
	}
	raw, err := io.ReadAll(io.LimitReader(sys.In, message.MaxSize+1))
	switch {
	case err != nil:
		return fmt.Errorf("read the mail: %w", err)
	case len(raw) == 0:
		return exitError{errors.New("standard input is empty; pipe a mail into it"), exitBadMail}
	case len(raw) > message.MaxSize:
		return exitError{message.ErrTooLarge, exitBadMail}
	}
	server, err := connect(sys)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, deliveryLimit)
	defer cancel()
	var answer api.MailDelivered
	err = server.Send(ctx, http.MethodPost, "/mail/deliver?"+query.Encode(), "message/rfc822", bytes.NewReader(raw), &answer)
	if problem, ok := errors.AsType[*client.Problem](err); ok && problem.Status == http.StatusUnprocessableEntity {
		return exitError{err, exitBadMail}
	}
	if err != nil {
		return err
	}
	for _, o := range answer.Triggers {
		say(sys.Out, "%s: %s: %s\n", o.Target, o.Status, printable(cmp.Or(o.RunID, o.Reason)))
	}
	some := func(status email.Status) bool {
		return slices.ContainsFunc(answer.Triggers, func(o email.MailOutcome) bool { return o.Status == status })
	}
	switch {
	case some(email.Failed):
		return errors.New("a trigger could not take the mail; deliver it again once that is put right")
	case !some(email.Started) && !some(email.Ignored):
		return exitError{errors.New("no active email trigger takes this mail"), exitNoTaker}
	}
	return nil
}
