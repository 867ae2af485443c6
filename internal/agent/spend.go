package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"time"

	"errand/internal/budget"
	"errand/internal/catalog"
	"errand/internal/event"
	"errand/internal/model"
	"errand/internal/run"
	"errand/internal/spec"
)

const (
	// budgetedReply caps a reply under a budget when the agent has no max_tokens,
	// since a call's cost must be bounded before it is made.
	budgetedReply = 8192
	// shortestReply is the least worth paying for.
	shortestReply = 256
	// Input is reserved at two bytes a token, about twice what prose takes, plus
	// what providers add of their own.
	bytesPerToken   = 2
	framingTokens   = 500
	reservationPoll = 100 * time.Millisecond
)

// bill is the account of one model call.
type bill struct {
	// price is nil if it is unknown, and then so is charge.
	price  *budget.Price
	charge *budget.Charge
	// shortened is set if the reply was capped to fit what is left.
	shortened bool
}

// reserve sets aside the most that req can cost, and caps its reply to match. If
// no call fits the budget, the error is a *halt.
func (w *work) reserve(ctx context.Context, via *spec.Connection, req *model.Request) (bill, error) {
	prices, err := w.prices.Get(ctx)
	if err != nil {
		return bill{}, err
	}
	accounts, err := w.accounts(ctx)
	if err != nil {
		return bill{}, err
	}
	if via.Provider == spec.ProviderReplay {
		accounts = nil // A recording costs nobody anything.
	}
	b := bill{price: prices.Of(w.model), charge: budget.NewCharge(w.journal.ID, accounts)}
	if !b.charge.Capped() {
		return b, nil
	}
	if b.price == nil {
		return b, &halt{by: event.StopBudget, problem: fmt.Sprintf("%s has no price, so the budget cannot be kept; add a definition with kind: price", w.model)}
	}

	b.charge.Guard = w.journal.Owned
	input, most := requestSize(req)/bytesPerToken+framingTokens, cmp.Or(req.MaxTokens, budgetedReply)
	for {
		err = w.ledger.Reserve(ctx, b.charge, b.price.AtMost(input, min(most, shortestReply)), b.price.AtMost(input, most))
		if !errors.Is(err, budget.ErrBusy) {
			break
		}
		if pause(ctx, reservationPoll+rand.N(reservationPoll)); ctx.Err() != nil {
			return b, ctx.Err()
		}
	}
	if exhausted, ok := errors.AsType[budget.Exhausted](err); ok {
		return b, &halt{by: event.StopBudget, problem: err.Error(), exhausted: exhausted.Of}
	}
	req.MaxTokens = max(b.price.OutputFor(b.charge.Reserved, input, most), 1)
	b.shortened = req.MaxTokens < most
	return b, err
}

// accounts lists all that a call is charged to: its user's, its own agent's, and
// those of every run that delegated to it.
func (w *work) accounts(ctx context.Context) ([]budget.Account, error) {
	family, err := w.family(ctx)
	if err != nil {
		return nil, err
	}
	user, err := w.activeUser(ctx, w.journal.RunAs)
	if err != nil {
		return nil, err
	}
	day, month := budget.OfUser(user, time.Now())
	accounts := []budget.Account{day, month}
	for _, member := range family {
		if caps := member.caps(); caps.PerRun > 0 {
			accounts = append(accounts, budget.OfRun(member.runID, member.ref, caps.PerRun))
		}
		// A cap that is lowered to stop spending must stop the runs under way too.
		current, err := w.current(ctx, member.ref)
		if errors.Is(err, catalog.ErrNotFound) {
			current = member.compiled
		} else if err != nil {
			return nil, err
		}
		day, month := current.periods()
		accounts = append(accounts, day, month)
	}
	return accounts, nil
}

func (a *compiled) caps() spec.Budget {
	if a.Budget == nil {
		return spec.Budget{}
	}
	return *a.Budget
}

func (a *compiled) periods() (day, month budget.Account) {
	now := time.Now().In(a.zone)
	return budget.OfDay(a.ref, now, a.caps().PerDay), budget.OfMonth(a.ref, now, a.caps().PerMonth)
}

// settle prices a call. One that was billed but did not say for how much is
// charged its reservation, or flagged if it had none.
func (b bill) settle(used model.Usage, billedInFull bool) (event.Spend, run.Effect) {
	spend := b.price.Spend(used)
	switch {
	case billedInFull:
	case b.charge.Reserved > 0:
		spend.Cost = max(spend.Cost, b.charge.Reserved)
	default:
		spend.Unpriced = true
	}
	return spend, b.charge.Settle(spend.Cost)
}

// mayHaveRun reports whether a provider may have worked on a call that failed.
func mayHaveRun(failure *model.Error) bool {
	if network, ok := errors.AsType[*net.OpError](failure); ok && network.Op == "dial" {
		return false
	}
	return failure.Cause == "" || failure.Cause == model.CauseTransient && failure.Status == 0
}

// chargeInterrupted settles the call that a crash cut off, if it was reserved for.
func (w *work) chargeInterrupted(ctx context.Context) error {
	j := w.journal
	if j.Untouched() {
		return nil
	}
	charge, err := w.ledger.Unsettled(context.WithoutCancel(ctx), j.ID)
	if err != nil || charge == nil {
		return err
	}
	turn := 1
	for run.Last[*event.ModelCall](j, turnStep(turn)) != nil {
		turn++
	}
	w.cutOff = turnStep(turn)
	lost := event.Attempt{Model: w.model, Attempt: w.pastAttempts(w.cutOff), Spend: event.Spend{Cost: charge.Reserved}}
	return j.Record(ctx, w.cutOff, &event.ModelFailed{Attempt: lost, Error: stoppedDuringCall}, charge.Settle(charge.Reserved))
}

// Spending is what a user's runs, or an agent and its sub-agents, have spent on models with a price.
type Spending struct {
	TodayUSD     float64 `json:"today_usd"`
	ThisMonthUSD float64 `json:"this_month_usd"`
}

// Spending returns an agent's totals.
func (r *Runner) Spending(ctx context.Context, name string) (Spending, error) {
	a, err := r.current(ctx, name)
	if err != nil {
		return Spending{}, err
	}
	day, month := a.periods()
	return r.spent(ctx, day, month)
}

// UserSpending returns a user's totals.
func (r *Runner) UserSpending(ctx context.Context, userID string) (Spending, error) {
	user, err := r.people.User(ctx, userID)
	if err != nil {
		return Spending{}, err
	}
	day, month := budget.OfUser(user, time.Now())
	return r.spent(ctx, day, month)
}

func (r *Runner) spent(ctx context.Context, day, month budget.Account) (Spending, error) {
	today, dayErr := r.ledger.Spent(ctx, day)
	thisMonth, monthErr := r.ledger.Spent(ctx, month)
	return Spending{budget.Dollars(today), budget.Dollars(thisMonth)}, errors.Join(dayErr, monthErr)
}

func (w *work) closeAccount() {
	if w.agent != nil && w.agent.caps().PerRun > 0 {
		w.journal.Do(budget.OfRun(w.journal.ID, w.journal.Agent, 0).Close())
	}
}
