package agent

import (
	"context"

	"errand/internal/event"
)

// settleHeld keeps a run that was restored from a backup from repeating a call that it made
// after the backup was taken. No result means that the call is to be sent.
func (w *work) settleHeld(ctx context.Context, c *toolCall) (*event.ToolFinished, error) {
	if !w.journal.Held() || c.safe() {
		return nil, nil
	}
	if w.journal.Task.Policy.Rehearsal.Unattended() {
		return c.skipped("the run was restored from a backup, and may have made it already"), nil
	}
	decided, err := w.journal.AskAsHeld(ctx, c.step, c.ToolCall)
	switch {
	case err != nil || decided.Decision == event.Retry:
		return nil, err
	case decided.Decision == event.CountDone:
		done := c.finished(withReason("A person has confirmed that this call has been made, and succeeded. Its response is lost.", decided), false)
		done.Wrote = true
		return done, nil
	default:
		return c.finished(withReason("This call was not sent: a person has said that it is to count as failed.", decided), true), nil
	}
}
