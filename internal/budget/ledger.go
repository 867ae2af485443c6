package budget

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"errand/internal/db"
	"errand/internal/principal"
)

var (
	// ErrExhausted means that what is left under a cap does not cover a call.
	ErrExhausted = errors.New("the budget is used up")
	// ErrBusy means that a call would fit but for others' reservations, which end
	// within moments.
	ErrBusy = errors.New("the budget is reserved by other calls")
)

// Exhausted is the form in which [ErrExhausted] is returned.
type Exhausted struct {
	error
	// Of is the agent, workflow or user whose budget it is.
	Of string
}

func (e Exhausted) Unwrap() error { return e.error }

// Account is one total of spending.
type Account struct {
	id string
	// of is the agent, workflow or user whose it is.
	of string
	// what words the cap for people.
	what string
	// Cap is zero for a total that is only kept.
	Cap int64
}

// OfRun returns the account of a run and its descendants.
func OfRun(runID, agent string, dollars float64) Account {
	return Account{"run/" + runID, agent, "budget.per_run of " + agent, FromDollars(dollars)}
}

// OfDay returns an agent's account for the day that t falls on in its location.
func OfDay(agent string, t time.Time, dollars float64) Account {
	return Account{"day/" + agent + "/" + t.Format(time.DateOnly), agent, "budget.per_day of " + agent, FromDollars(dollars)}
}

// OfMonth is like OfDay.
func OfMonth(agent string, t time.Time, dollars float64) Account {
	return Account{"month/" + agent + "/" + t.Format("2006-01"), agent, "budget.per_month of " + agent, FromDollars(dollars)}
}

// OfUser returns a user's accounts for the day and the month that t falls in.
func OfUser(u *principal.User, t time.Time) (day, month Account) {
	return Account{"user-day/" + u.ID + "/" + t.Format(time.DateOnly), "user:" + u.ID, "budget.per_day of " + u.Label(), FromDollars(u.Budget.PerDay)},
		Account{"user-month/" + u.ID + "/" + t.Format("2006-01"), "user:" + u.ID, "budget.per_month of " + u.Label(), FromDollars(u.Budget.PerMonth)}
}

// Ledger keeps the accounts.
type Ledger struct{ db *db.DB }

// NewLedger returns the ledger in d.
func NewLedger(d *db.DB) *Ledger { return &Ledger{d} }

// Charge is where one call's cost goes.
type Charge struct {
	// Guard, if set, can refuse a reservation that nobody would settle.
	Guard func(*db.Tx) error
	runID string
	// accounts is sorted, so that everyone locks them in the same order.
	accounts []Account
	// Reserved is what has been set aside for the call.
	Reserved int64
}

// NewCharge returns a charge for a run's next call, with nothing reserved.
func NewCharge(runID string, accounts []Account) *Charge {
	slices.SortFunc(accounts, func(a, b Account) int { return strings.Compare(a.id, b.id) })
	return &Charge{runID: runID, accounts: slices.CompactFunc(accounts, func(a, b Account) bool { return a.id == b.id })}
}

// Capped reports whether any of the accounts has a cap.
func (c *Charge) Capped() bool {
	return slices.ContainsFunc(c.accounts, func(a Account) bool { return a.Cap > 0 })
}

const addSpending = `
	INSERT INTO spending (account, spent) VALUES ($1, $2)
	ON CONFLICT (account) DO UPDATE SET spent = spending.spent + excluded.spent`

// Reserve sets aside most, or as much as is left under every cap if that is no
// less than least. It survives a crash, for [Ledger.Unsettled] to find.
func (l *Ledger) Reserve(ctx context.Context, c *Charge, least, most int64) error {
	return l.db.Write(ctx, func(tx *db.Tx) error {
		amount, free := most, most
		for _, a := range c.accounts {
			if a.Cap == 0 {
				continue
			}
			var spent, reserved int64
			if err := tx.Get(ctx, &spent, addSpending+` RETURNING spent`, a.id, 0); err != nil {
				return err
			}
			if a.Cap-spent < least {
				return Exhausted{fmt.Errorf("%w: %s is $%g, $%g is spent, and the next call needs $%g",
					ErrExhausted, a.what, Dollars(a.Cap), Dollars(spent), Dollars(least)), a.of}
			}
			err := tx.Get(ctx, &reserved, `
				SELECT CAST(coalesce(sum(amount), 0) AS BIGINT) FROM reservations WHERE account = $1 AND run_id <> $2`, a.id, c.runID)
			if err != nil {
				return err
			}
			amount, free = min(amount, a.Cap-spent), min(free, a.Cap-spent-reserved)
		}
		if free < amount {
			return ErrBusy
		}
		if amount == 0 {
			return nil // A free call leaves nothing to settle.
		}
		for _, a := range c.accounts {
			err := tx.Exec(`
				INSERT INTO reservations (run_id, account, amount) VALUES ($1, $2, $3)
				ON CONFLICT (run_id, account) DO UPDATE SET amount = excluded.amount`, c.runID, a.id, amount)
			if err != nil {
				return err
			}
		}
		tx.AfterCommit(func() { c.Reserved = amount })
		if c.Guard == nil {
			return nil
		}
		return c.Guard(tx)
	})
}

// Settle returns the write that replaces the reservation with the call's cost.
func (c *Charge) Settle(cost int64) func(*db.Tx) error {
	return func(tx *db.Tx) error {
		for _, a := range c.accounts {
			if cost == 0 {
				break
			}
			if err := tx.Exec(addSpending, a.id, cost); err != nil {
				return err
			}
		}
		if c.Reserved == 0 {
			return nil
		}
		return tx.Exec(`DELETE FROM reservations WHERE run_id = $1`, c.runID)
	}
}

// Unsettled returns the charge of a call that a crash interrupted, or nil.
func (l *Ledger) Unsettled(ctx context.Context, runID string) (*Charge, error) {
	var rows []struct {
		Account string `db:"account"`
		Amount  int64  `db:"amount"`
	}
	err := l.db.Select(ctx, &rows, `SELECT account, amount FROM reservations WHERE run_id = $1`, runID)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	accounts := make([]Account, len(rows))
	for i, row := range rows {
		accounts[i].id = row.Account
	}
	c := NewCharge(runID, accounts)
	c.Reserved = rows[0].Amount
	return c, nil
}

// Spent returns an account's total.
func (l *Ledger) Spent(ctx context.Context, a Account) (spent int64, err error) {
	if err = l.db.Get(ctx, &spent, `SELECT spent FROM spending WHERE account = $1`, a.id); db.NotFound(err) {
		return 0, nil
	}
	return spent, err
}

// Close returns the write that drops an account which is needed no more.
func (a Account) Close() func(*db.Tx) error {
	return func(tx *db.Tx) error { return tx.Exec(`DELETE FROM spending WHERE account = $1`, a.id) }
}
