package agent

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/limit"
	"errand/internal/model"
	"errand/internal/spec"
)

const limitNotice = "\n\nThis run has reached its limit (%s), and you can call no more tools. " +
	"Say briefly what you found out, and what is still undone."

// attempt makes one call to the current model, and stages its record. A call
// that gave no reply is a *model.Error, with no Cause if it was ended from here.
func (a *asking) attempt(ctx context.Context) (*event.ModelCall, error) {
	if err := a.journal.CommitStaged(ctx); err != nil {
		return nil, err
	}
	name, id, _ := spec.SplitModel(a.model)
	def, err := a.connections.Definition(ctx, a.journal.Revision, name)
	if errors.Is(err, catalog.ErrNotFound) && a.rehearsal != nil {
		def, err = a.connections.Current(ctx, name) // An old version may be tried with a new model.
	}
	if errors.Is(err, catalog.ErrNotFound) {
		return nil, &model.Error{Cause: model.CauseRejected, Message: err.Error()}
	}
	if err != nil {
		return nil, err
	}
	done, err := a.awaitTurn(ctx, def)
	if err != nil {
		return nil, err
	}
	defer done()

	ctx, cancel := context.WithTimeoutCause(ctx, a.left(), errTimeUp)
	defer cancel()
	req := a.request()
	if err := a.showMedia(ctx, req.Messages); err != nil {
		return nil, err
	}
	if err := a.keepPrompt(ctx, req); err != nil {
		return nil, err
	}
	bill, err := a.reserve(ctx, def, req)
	if err != nil && ctx.Err() != nil {
		return nil, failureOf(ctx, err)
	}
	if err != nil {
		return nil, err
	}

	a.attempts++
	began := time.Now()
	record := func(used model.Usage, spend event.Spend) event.Attempt {
		return event.Attempt{
			Model: a.model, Attempt: a.attempts, DurationMS: time.Since(began).Milliseconds(),
			Spend: spend, CacheReadTokens: used.CacheRead, CacheWriteTokens: used.CacheWrite, Sent: a.note(req),
		}
	}
	reply, err := a.generate(ctx, def, id, req)
	if db.Away(err) { // The key could not be read, so nothing was sent.
		a.journal.Do(bill.charge.Settle(0))
		return nil, err
	}
	if err != nil {
		failure := failureOf(ctx, err)
		spend, charge := bill.settle(failure.Usage, !mayHaveRun(failure))
		failed := &event.ModelFailed{Attempt: record(failure.Usage, spend), Cause: failure.Cause, Error: failure.Error()}
		if failure.Cause == "" && a.journal.Task.Chat != nil {
			failed.Text = a.journal.Drafted()
		}
		a.journal.Stage(a.step, failed, charge)
		return nil, failure
	}
	spend, charge := bill.settle(reply.Usage, reply.Usage != model.Usage{})
	call := &event.ModelCall{
		Attempt: record(reply.Usage, spend), Text: reply.Message.Text, Calls: reply.Message.Calls, Native: reply.Message.Native,
		Finish: reply.Finish, Detail: reply.Detail, Reasoning: reply.Reasoning, Citations: reply.Citations,
	}
	if bill.shortened && reply.Finish == model.FinishMaxTokens {
		a.limit = event.StopBudget
		a.journal.Stage(a.step, &event.LimitReached{Limit: a.limit})
	}
	a.journal.Stage(a.step, call, charge)
	return call, nil
}

// awaitTurn waits until a connection's limits allow the call. A burst must queue rather than time out.
func (a *asking) awaitTurn(ctx context.Context, def *spec.Connection) (done func(), err error) {
	if def.MaxConcurrent == 0 && def.RequestsPerMinute == 0 {
		return func() {}, nil
	}
	// At a shutdown the run waits on another node instead.
	caller := limit.Caller{User: a.journal.RunAs, Agent: a.journal.Agent, Stop: a.engine.Working().Done()}
	if a.journal.Task.Policy.Background {
		caller.Class = limit.Background
	} else if a.journal.ForChat() {
		caller.Class = limit.Chat
	}
	// Providers enforce a minute's limit over shorter spans, so calls are evenly spaced.
	rule := limit.Rule{Name: "connection/" + def.Name, Concurrent: def.MaxConcurrent, PerMinute: def.RequestsPerMinute}
	if a.journal.Idle(func() { done, err = a.limits.Enter(ctx, rule, caller) }); db.Away(err) {
		return nil, err
	} else if err != nil {
		return nil, &model.Error{Message: err.Error()}
	}
	return done, nil
}

func (a *asking) generate(ctx context.Context, def *spec.Connection, id string, req *model.Request) (*model.Reply, error) {
	m, err := a.connections.Model(ctx, def, id)
	if err != nil {
		return nil, err
	}
	write := a.journal.Draft(a.step, a.attempts)
	req.OnArguments = a.journal.DraftArguments()
	return m.Generate(ctx, req, write)
}

func failureOf(ctx context.Context, err error) *model.Error {
	failure, ok := errors.AsType[*model.Error](err)
	if !ok {
		failure = &model.Error{Cause: model.CauseRejected, Message: err.Error()}
	}
	if cause := context.Cause(ctx); cause != nil {
		return &model.Error{Message: cause.Error(), Usage: failure.Usage}
	}
	return failure
}

func (a *asking) request() *model.Request {
	req := &model.Request{
		System: a.system, Context: a.clock, Messages: fit(a.earlier, a.messages, a.room), Tools: a.offered(),
		NoCalls: a.noCalls, WebSearch: a.agent.WebSearch, Temperature: &a.agent.Temperature, MaxTokens: a.agent.MaxTokens,
	}
	a.sent = sizeOf(req.Messages...)
	a.sentMedia = slices.ContainsFunc(req.Messages, func(m model.Message) bool { return countMedia(m) > 0 })
	if a.limit != "" {
		req.NoCalls = true
		req.Context += fmt.Sprintf(limitNotice, a.limit)
	}
	return req
}
