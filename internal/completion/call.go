package completion

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"errand/internal/agent"
	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/spec"
)

const (
	// owedFor is how long after its end a run answers a repeat of its request. Any later, the
	// same words are more likely a new task.
	owedFor = 15 * time.Minute
	// retriedWithin replaces owedFor for a run that had no effects and may have been answered.
	retriedWithin = time.Minute
)

// Service starts the runs behind completions.
type Service struct {
	Agents *agent.Runner
	Engine *run.Engine
	Log    *slog.Logger
	// PublicURL forms the links to runs.
	PublicURL func() string
}

// Sending is a request as it arrived.
type Sending struct {
	Caller *principal.User
	// Pass names the caller's token. A user's tokens serve different programs and people.
	Pass           string
	Body           []byte
	IdempotencyKey string
	// Retry is set if the client says that it has sent this before.
	Retry bool
}

// Call is a request that has its run.
type Call struct {
	*Request
	RunID string

	service *Service
	offer   agent.Offer
	// fingerprint is nil if the caller has a key of their own to come back with.
	fingerprint []byte
	// repeat is set if an earlier request started the run.
	repeat bool
}

// Begin starts a run, or finds the one that the request is a repeat of.
func (s *Service) Begin(ctx context.Context, in Sending) (c *Call, err error) {
	c = &Call{service: s}
	if c.Request, err = Parse(in.Body); err != nil {
		return nil, err
	}
	if c.offer, err = s.Agents.Offer(ctx, in.Caller, spec.KindAgent, c.Model); err != nil {
		return nil, err
	}
	task, err := c.Task(c.offer)
	if err != nil {
		return nil, err
	}
	c.Messages = nil // The call outlasts its share of memory.
	if in.IdempotencyKey == "" {
		c.fingerprint = db.Hash("completion", in.Caller.ID, in.Pass, string(in.Body))
		if c.RunID, err = s.earlier(ctx, in, c.fingerprint); !errors.Is(err, run.ErrNotFound) {
			c.repeat = true
			return c, err
		}
	}
	task.Caller, task.IdempotencyKey, task.Fingerprint = in.Caller.ID, in.IdempotencyKey, c.fingerprint
	c.RunID, err = s.Agents.Start(ctx, task)
	return c, err
}

// earlier finds the run of an equal request whose answer did not arrive. The server knows that
// if it saw the client leave. After a crash, or behind a proxy, only the client does.
func (s *Service) earlier(ctx context.Context, in Sending, fingerprint []byte) (string, error) {
	id, err := s.Engine.Earlier(ctx, fingerprint, fingerprint)
	owed := err == nil
	if in.Retry {
		// A later run may have been started since the one that is owed.
		if latest, failed := s.Engine.Latest(ctx, in.Caller.ID, fingerprint); !errors.Is(failed, run.ErrNotFound) {
			owed, id, err = owed && latest == id, latest, failed
		}
	}
	if err != nil {
		return "", err
	}
	r, err := s.Engine.Get(ctx, id)
	if err != nil {
		return "", err
	}
	window := retriedWithin
	if owed || r.Ending.Unrepeatable {
		window = owedFor
	}
	if r.EndedAt != nil && time.Since(*r.EndedAt) > window {
		return "", run.ErrNotFound
	}
	return id, nil
}

// account notes whether the caller has been told how the run ended.
func (c *Call) account(ctx context.Context, told bool) {
	var err error
	switch ctx = context.WithoutCancel(ctx); {
	case c.fingerprint == nil:
	case !told:
		err = c.service.Engine.Owe(ctx, c.RunID, c.fingerprint)
	case c.repeat:
		err = c.service.Engine.Settle(ctx, c.fingerprint)
	}
	if err != nil {
		c.service.Log.Warn("could not note whether a completion was delivered", "run", c.RunID, "error", err)
	}
}

func (c *Call) link() string { return c.service.PublicURL() + "/runs/" + c.RunID }

func (c *Call) completion(object string, choices ...choice) Completion {
	return Completion{
		ID: "chatcmpl-" + c.RunID, Object: object, Created: db.TimeOf(c.RunID) / 1000, Model: c.Model, Choices: append([]choice{}, choices...),
	}
}

// Answer waits until the run ends or needs a person. If there is no answer then, the
// error is an [*Error].
func (c *Call) Answer(ctx context.Context) (Completion, error) {
	r, err := c.service.Engine.Wait(ctx, c.RunID)
	err = cmp.Or(err, ctx.Err())
	if c.account(ctx, err == nil && r.Status.Ended()); err != nil {
		return Completion{}, err
	}
	if lack := shortfall(r, c.link()); lack != nil {
		return Completion{}, lack
	}
	whole := c.completion("chat.completion", choice{Message: &words{"assistant", new(answerOf(r))}, FinishReason: new("stop")})
	whole.Usage = usageOf(r)
	return whole, nil
}
