package agent

import (
	"cmp"
	"context"
	"errors"

	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/memory"
	"errand/internal/run"
)

// Retry starts a run of a workflow that takes over the finished steps of an earlier one,
// and does the rest on the current definitions. A run is retried once, however often
// this is called.
func (r *Runner) Retry(ctx context.Context, earlier *run.Run) (string, error) {
	switch {
	case !event.IsWorkflow(earlier.Ref):
		return "", fault.Conflict("only a workflow's run has steps to retry; start the agent again")
	case earlier.ParentID != nil:
		return "", fault.Conflict("this run is a step of run %s; retry that", *earlier.ParentID)
	case !earlier.Status.Ended() || earlier.Status == event.Succeeded:
		return "", fault.Conflict("the run's status is %s, so there is nothing to retry", earlier.Status)
	}
	if id, err := r.engine.Earlier(ctx, run.RetryKey(earlier.ID), nil); !errors.Is(err, run.ErrNotFound) {
		return id, err
	}
	if err := r.engine.Room(ctx, ""); err != nil {
		return "", err
	}
	task, in, err := r.engine.Task(ctx, earlier.ID)
	if err == nil && task.Policy.Rehearsal != nil {
		return "", fault.Conflict("a dry run, a fork or an eval's run is not retried; start it again")
	}
	if err == nil && task.RetryOf != "" {
		// If that is gone, this run may not have taken all of it over.
		_, _, err = r.engine.Task(ctx, task.RetryOf)
	}
	if err != nil {
		return "", err
	}
	a, err := r.runnable(ctx, earlier.Ref, earlier.UserID)
	if err != nil {
		return "", badTask(err)
	}
	task.Policy.FirstRun, task.RetryOf = cmp.Or(task.Policy.FirstRun, earlier.ID), earlier.ID
	task.Policy.Held = r.engine.Held(earlier.ID, &task.Policy)
	if earlier.Status == event.PartialSuccess {
		task.Policy.Reply, task.Policy.Review = nil, nil // The sender has had their answer.
	}
	req, err := r.requestFor(ctx, a, *task, "")
	if err != nil {
		return "", err
	}
	req.Trigger, req.RunAs, req.DedupeKey = earlier.Trigger, earlier.UserID, run.RetryKey(earlier.ID)
	req.Also = func(tx *db.Tx, _ string) error { return run.Pin(ctx, tx, earlier.ID) }
	if err := r.join(ctx, a, &req, memory.Address{Caller: earlier.UserID, Channel: task.Policy.Channel, Key: task.MemoryKey}, in); err != nil {
		return "", err
	}
	if req.Blobs == nil {
		if err := r.copyAttachments(ctx, &req, in); err != nil {
			return "", err
		}
	}
	return r.engine.Start(ctx, &req)
}
