package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"errand/internal/event"
	"errand/internal/model"
	"errand/internal/run"
)

// lastTurnTime is what the last turn gets after the run's own time is up.
const lastTurnTime = 30 * time.Second

func turnStep(turn int) string { return "turn/" + strconv.Itoa(turn) }

func callStep(turn, i int) string { return turnStep(turn) + "/call/" + strconv.Itoa(i) }

// asking is one turn's attempts to get a reply.
type asking struct {
	*work
	question
	step     string
	attempts int
	// failures counts those of the current model, and gaveUp words those before it.
	failures int
	gaveUp   []string
	// until is the active time at which the turn is cut off.
	until    time.Duration
	lastTurn bool
	// room is the size that the conversation is fitted to, and sent its last size.
	room, sent int
	// The size of media is a guess, so an overflow with media says nothing of other runs.
	sentMedia, overflowedWithMedia bool
}

// ask gets a turn from the model, trying again and then falling back as need be.
// The reply is staged, to be committed with whatever it leads to.
func (w *work) ask(ctx context.Context, q question) (response, error) {
	a := asking{work: w, question: q, step: turnStep(q.turn), until: time.Duration(w.agent.Limits.Timeout), room: w.knownRoom()}
	noted := run.Last[*event.LimitReached](w.journal, a.step)
	if noted != nil {
		a.limit = noted.Limit
	}
	if done := run.Last[*event.ModelCall](w.journal, a.step); done != nil {
		w.model = done.Model
		return response{done, a.limit}, nil
	}
	a.attempts = w.pastAttempts(a.step)

	for {
		if err := a.mayBegin(noted != nil); err != nil {
			return response{}, err
		}
		if turn, err := a.scriptedTurn(); turn != nil || err != nil {
			return response{turn, a.limit}, err
		}
		reply, err := a.attempt(ctx)
		failure, failed := errors.AsType[*model.Error](err)
		if !failed {
			if err == nil && a.room < w.knownRoom() && !a.overflowedWithMedia {
				w.agent.room.Store(w.model, a.room+len(w.system))
			}
			return response{reply, a.limit}, err
		}
		if err := a.recover(ctx, failure); err != nil {
			return response{}, err
		}
	}
}

// pastAttempts counts the calls that earlier stretches made for a turn in vain.
func (w *work) pastAttempts(step string) int {
	attempts := len(run.Past[*event.ModelFailed](w.journal, step))
	if step == w.cutOff {
		attempts++
	}
	return attempts
}

func (w *work) knownRoom() int {
	if room, ok := w.agent.room.Load(w.model); ok {
		return room.(int) - len(w.system)
	}
	return math.MaxInt
}

func (a *asking) left() time.Duration { return a.until - a.journal.Active() }

// mayBegin says why there can be no more attempts. It makes the turn the run's
// last once a limit is reached.
func (a *asking) mayBegin(limitNoted bool) error {
	if err := a.interrupted(); err != nil {
		return err
	}
	if a.left() <= 0 {
		if a.lastTurn {
			return reached(a.limit)
		}
		a.limit = cmp.Or(a.limit, event.StopTimeout)
	}
	if a.limit != "" && !a.lastTurn {
		a.lastTurn = true
		a.until = max(a.until, a.journal.Active()+min(lastTurnTime, a.until))
		if !limitNoted {
			a.journal.Stage(a.step, &event.LimitReached{Limit: a.limit})
		}
	}
	return nil
}

// recover prepares another attempt after a failure, or says why there is none.
func (a *asking) recover(ctx context.Context, failure *model.Error) error {
	switch {
	case failure.Cause == "":
		return nil // We ended the call, and mayBegin finds out why.
	case failure.Cause == model.CauseContext && sizeOf(fit(a.earlier, a.messages, a.sent*2/3)...) < a.sent:
		a.room = a.sent * 2 / 3
		a.overflowedWithMedia = a.overflowedWithMedia || a.sentMedia
		return nil
	case failure.Cause == model.CauseRejected && len(a.shown) > 0:
		a.blind = a.model // A tool's picture must not end the run of a model that reads only text.
		return nil
	case failure.Cause == model.CauseRejected && a.leaveOutEarlierMedia():
		return nil // What another model was once shown must not end the conversation.
	}

	a.failures++
	wait, retry := model.RetryIn(failure, a.failures)
	fallback := a.agent.FallbackModel
	canFallBack := fallback != "" && fallback != a.model && (a.rehearsal == nil || a.rehearsal.Model == "")
	switch {
	case retry && wait < a.left():
		err := a.journal.Commit(ctx)
		pause(ctx, wait)
		return err
	case retry && !canFallBack:
		// The provider may not be asked for a last turn any sooner.
		return &halt{by: cmp.Or(a.limit, event.StopTimeout), problem: fmt.Sprintf("the run's time would be up before %s could be tried again: %v", a.model, failure)}
	}
	a.gaveUp = append(a.gaveUp, fmt.Sprintf("%s: %v", a.model, failure))
	if !canFallBack {
		if failure.Cause == model.CauseRejected && a.withholdMore() {
			return nil
		}
		return &halt{by: cmp.Or(a.limit, event.StopError), problem: strings.Join(a.gaveUp, "; then ")}
	}
	a.model, a.failures = fallback, 0
	a.room = a.knownRoom()
	return nil
}
