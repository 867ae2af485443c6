package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"errand/internal/event"
	"errand/internal/memory"
	"errand/internal/model"
	"errand/internal/principal"
	"errand/internal/run"
)

var errTimeUp = errors.New("the run's time is up")

// work is one stretch of one run. It is the loop's [actor].
type work struct {
	*Runner
	journal *run.Journal
	agent   *compiled
	// model changes to the fallback for the rest of the run once that is needed.
	model string
	// system and clock are fixed for the stretch, so that its turns can share a
	// cached prompt.
	system, clock string
	// search is nil unless the agent's knowledge is too large for the prompt.
	search *boundTool
	// files is nil unless the run is in a chat that has documents.
	files *boundTool
	// memory is nil if nothing is remembered. earlier is its window, oldest first.
	memory  *memory.Memory
	earlier [][]model.Message
	// cutOff is the step of a model call that a crash interrupted, if this stretch
	// has charged for one.
	cutOff string

	// shown holds the results' media that the last request had, by its blob. blind is a
	// model that has refused such a request.
	shown map[string][]byte
	blind string

	sending sending

	rehearsal *rehearsal

	// use is set if this makes one call for a workflow.
	use *ToolUse

	mu           sync.Mutex
	wrote        bool
	hasCutResult bool
	// unanswered are the calls whose outcome the model was told is unknown.
	unanswered []event.ToolCall
}

// Execute implements [run.Executor].
func (r *Runner) Execute(ctx context.Context, j *run.Journal) (*event.RunEnded, error) {
	w := &work{Runner: r, journal: j, model: j.Model}
	// This comes first, since a reservation holds up other runs even if this one cannot go on.
	if err := w.chargeInterrupted(ctx); err != nil {
		return nil, err
	}
	defer w.release()
	end, err := w.converse(ctx)
	if err == nil {
		end.Unrepeatable = w.wrote
		w.closeAccount()
	}
	return end, err
}

func (w *work) converse(ctx context.Context) (*event.RunEnded, error) {
	l, err := w.prepare(ctx)
	if stop, ok := errors.AsType[*halt](err); ok {
		return event.Ended(stop.by, "", stop.problem), nil
	}
	if err != nil {
		return nil, err
	}
	end, err := l.run(ctx)
	if err != nil {
		return nil, err
	}
	return end, w.remember(ctx, l.messages, end)
}

// prepare gathers all that the model is told before its first turn.
func (w *work) prepare(ctx context.Context) (l *loop, err error) {
	j := w.journal
	// A cancelled run still reads its past, to end in good order.
	reading := context.WithoutCancel(ctx)
	if w.agent, err = w.at(reading, j.Revision, j.Agent); err != nil {
		return nil, err
	}
	a := w.agent
	if err := w.openRehearsal(reading); err != nil {
		return nil, err
	}
	var instructions string
	template, err := w.instructions()
	if err == nil {
		instructions, err = template.Render(a.scope(j.ID, j.Task))
	}
	if err != nil {
		return nil, &halt{by: event.StopError, problem: "the agent's instructions: " + err.Error()}
	}
	system := []string{instructions}
	if name := a.Identity.FullName(); name != "" {
		system = append(system, "Your name is "+name+".")
	}
	if a.sources != nil {
		known, err := w.known(ctx)
		if err != nil {
			return nil, err
		}
		system = append(system, known)
	}
	if system, err = w.withBriefs(reading, system); err != nil {
		return nil, err
	}
	files, err := w.offerChatFiles(reading)
	if err != nil {
		return nil, err
	}
	if a.format != nil {
		system = append(system, a.format.Instructions())
	}
	secrets, err := w.vault.For(reading, j.RunAs)
	if err != nil {
		return nil, err
	}
	w.system, w.clock = secrets.Scrub(strings.Join(system, "\n\n")), describeTime(now(j.Task).In(a.zone))
	if files != "" {
		// Not in the system prompt, which is cached, and is stored where it outlasts the chat.
		w.clock = secrets.Scrub(files) + "\n\n" + w.clock
	}
	if !template.Static() {
		w.sending.own = secrets.Scrub(instructions)
	}
	if err := w.recall(ctx); err != nil {
		return nil, err
	}
	return w.newLoop(reading, w)
}

// newLoop returns the run's loop before its first turn.
func (w *work) newLoop(ctx context.Context, through actor) (*loop, error) {
	task, err := w.taskMessage(ctx)
	return &loop{actor: through, limits: w.agent.Limits, format: w.agent.format, messages: []model.Message{task}}, err
}

// withBriefs adds what the tools have to tell the model.
func (w *work) withBriefs(ctx context.Context, system []string) (_ []string, err error) {
	var actor principal.Actor
	for _, offer := range w.agent.offered {
		t := w.agent.tools[offer.Name]
		if t.Brief == nil {
			continue
		}
		if actor.User == nil { // Most agents have no such tool, and need no lookup.
			if actor, err = w.actor(ctx); err != nil {
				return nil, err
			}
		}
		if may, err := w.mayBrief(ctx, t, actor); err != nil {
			return nil, err
		} else if !may {
			continue
		}
		brief, err := t.Brief(ctx, actor, t.binding.Fixed)
		if err != nil {
			return nil, err
		}
		if brief != "" && !slices.Contains(system, brief) {
			system = append(system, brief)
		}
	}
	return system, nil
}

func (w *work) release() {
	if w.agent == nil {
		return
	}
	for _, t := range w.agent.tools {
		if t.Release != nil {
			t.Release(w.journal.ID)
		}
	}
}

// lookUp returns nil if the run has no tool of that name.
func (w *work) lookUp(call event.ToolCall) *boundTool {
	for _, supplied := range []*boundTool{w.reader, w.search, w.files} {
		if supplied != nil && supplied.Name == call.Tool && w.use == nil {
			return supplied
		}
	}
	return w.agent.toolFor(call)
}

// offered returns the tools that the model is shown. It gets read_result only once
// it has a use for it.
func (w *work) offered() []model.Tool {
	w.mu.Lock()
	defer w.mu.Unlock()
	offered := slices.Clip(w.agent.offered)
	if w.search != nil {
		offered = append(offered, w.search.offer)
	}
	if w.files != nil {
		offered = append(offered, w.files.offer)
	}
	if w.hasCutResult {
		offered = append(offered, w.reader.offer)
	}
	return offered
}

func (w *work) timeLeft() time.Duration {
	return time.Duration(w.agent.Limits.Timeout) - w.journal.Active()
}

// interrupted says why the next turn may not begin, or returns nil.
func (w *work) interrupted() error {
	err := w.journal.Interrupted()
	if errors.Is(err, run.ErrCancelled) {
		return &halt{by: event.StopCancelled}
	}
	return err
}

// describeTime words the time for a model, to the minute.
func describeTime(t time.Time) string {
	zone := t.Location().String()
	if t.Location() == time.Local {
		zone, _ = t.Zone()
	}
	return fmt.Sprintf("It is now %s, time zone %s (UTC%s).", t.Format("Monday 2006-01-02 15:04"), zone, t.Format("-07:00"))
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
