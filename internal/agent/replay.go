package agent

import (
	"context"
	"errors"
	"math"
	"slices"

	"errand/internal/event"
	"errand/internal/model"
	"errand/internal/run"
)

var errReached = errors.New("the replay has reached its turn")

// replay is an [actor] that does nothing but read a journal. It takes the loop as far as
// one turn, to learn what that was asked.
type replay struct {
	journal *run.Journal
	step    string
	// messages are the run's own at that turn, and frame and sent the latest on record by then.
	messages []model.Message
	frame    *event.Frame
	sent     *event.Sent
}

func (p *replay) ask(_ context.Context, q question) (response, error) {
	step := turnStep(q.turn)
	for _, failed := range run.Past[*event.ModelFailed](p.journal, step) {
		p.saw(failed.Sent)
	}
	done := run.Last[*event.ModelCall](p.journal, step)
	if done != nil {
		p.saw(done.Sent)
	}
	if step == p.step || done == nil {
		p.messages = q.messages
		return response{}, errReached
	}
	return response{ModelCall: done}, nil
}

func (p *replay) saw(sent *event.Sent) {
	if p.sent = sent; sent != nil && sent.Frame != nil {
		p.frame = sent.Frame
	}
}

func (p *replay) call(_ context.Context, turn int, calls []model.Call, _ int) ([]model.Result, error) {
	results := make([]model.Result, len(calls))
	for i, call := range calls {
		results[i] = model.Result{CallID: call.ID, Name: call.Name}
		if done := run.Last[*event.ToolFinished](p.journal, callStep(turn, i)); done != nil {
			results[i] = resultOf(call, done)
		}
	}
	return results, nil
}

// replayTo returns the replay of a run up to a turn's last attempt in w's journal.
func (w *work) replayTo(ctx context.Context, step string) (*replay, error) {
	p := &replay{journal: w.journal, step: step}
	l, err := w.newLoop(ctx, p)
	if err != nil {
		return nil, err
	}
	if _, err := l.run(ctx); err != nil && !errors.Is(err, errReached) {
		return nil, err
	}
	return p, nil
}

// recallAgain loads the exchanges that a frame names, as far as memory still has them. They
// are not copied into the journal, where they would outlive their time.
func (w *work) recallAgain(ctx context.Context, frame *event.Frame) error {
	if frame.Recalled == 0 {
		return nil
	}
	recall := w.recallHistory
	if w.journal.Task.History == "" {
		recall = func(ctx context.Context) error { return w.recallThrough(ctx, frame) }
	}
	err := recall(ctx)
	if !frame.Media {
		w.leaveOutEarlierMedia()
	}
	return err
}

func (w *work) recallThrough(ctx context.Context, frame *event.Frame) error {
	if _, err := w.openMemory(); err != nil {
		return err
	}
	exchanges, err := w.memory.Exchanges(ctx, frame.Through+1, frame.Recalled)
	if err != nil {
		return err
	}
	if cleared, err := w.cleared(ctx); cleared || err != nil {
		return err
	}
	for _, e := range slices.Backward(exchanges) {
		w.earlier = append(w.earlier, e.Messages)
	}
	return w.loadEarlierMedia(ctx)
}

// fitted returns the messages as they were sent, and how many of them came from memory.
func (p *replay) fitted(earlier [][]model.Message) (messages []model.Message, recalled int) {
	room := math.MaxInt
	if p.frame.Room > 0 {
		room = p.frame.Room
	}
	if len(p.messages) > 0 {
		withhold(&p.messages[0], p.frame.Withheld)
	}
	messages = fit(earlier, p.messages, room)
	return messages, max(len(messages)-len(p.messages), 0)
}
