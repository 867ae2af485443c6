package agent

import (
	"context"
	"slices"

	"errand/internal/model"
	"errand/internal/run"
)

// Conversation returns the exchanges that an agent's ended run was shown, oldest first, and
// then its own. They are the model's exact words, so they are not for showing, and have no media.
func (r *Runner) Conversation(ctx context.Context, of *run.Run) (earlier [][]model.Message, own []model.Message, err error) {
	w := &work{Runner: r}
	if w.journal, err = r.engine.Review(ctx, of, of.LastSeq()); err != nil {
		return nil, nil, err
	}
	if w.agent, err = r.at(ctx, w.journal.Revision, of.Ref); err != nil {
		return nil, nil, badTask(err)
	}
	p := &replay{journal: w.journal}
	l, err := w.newLoop(ctx, p)
	if err != nil {
		return nil, nil, err
	}
	_, _ = l.run(ctx) // It fails only on reaching the turn at which the run was stopped.

	if w.journal.Task.History != "" {
		err = w.recallHistory(ctx)
	} else if p.frame != nil {
		err = w.recallAgain(ctx, p.frame)
	}
	for _, exchange := range append(slices.Clip(w.earlier), l.messages) {
		leaveOutMedia(&exchange[0], func(model.Media) bool { return true })
	}
	return w.earlier, l.messages, err
}
