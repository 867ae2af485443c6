package undo

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"errand/internal/change"
	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/record"
)

// maxChanges bounds the one transaction that an undo is.
const maxChanges = 2000

// pass is one transaction's way back through a family's changes. It goes on past a
// conflict, to find the others.
type pass struct {
	*Service
	tx    *db.Tx
	actor principal.Actor
	keep  bool
	tally change.Tally

	records *record.Reverter

	done    []reversal
	blocked []blocked
}

type reversal struct {
	change.Reversal
	// aspect is what it puts back. Of several for one subject and aspect, the last counts.
	aspect string
}

type blocked struct {
	Conflict
	by principal.By
}

func (p *pass) run(ctx context.Context, family []string, now time.Time) error {
	ctx = change.WithTally(ctx, &p.tally)
	began := db.NewID()
	runs, err := p.claim(family, now)
	if err != nil {
		return err
	}
	var changes []change.Change
	for _, id := range runs {
		own, err := change.ByRun(ctx, p.tx, id, maxChanges+1)
		if err != nil {
			return err
		}
		if changes = append(changes, own...); len(changes) > maxChanges {
			return fault.TooLarge("the run made more than the %d changes that can be undone at once; undo the runs below it one by one", maxChanges)
		}
	}
	slices.SortFunc(changes, func(a, b change.Change) int { return strings.Compare(b.ID, a.ID) })

	// Shares go first, as a shared file is not removed, and again last, for what has left the trash.
	if err := p.revertShares(ctx, runs); err != nil {
		return err
	}
	p.records = p.Records.Reverter(p.tx, p.actor)
	for _, ch := range changes {
		if err := p.revert(ctx, ch, began); err != nil {
			return err
		}
	}
	if err := p.records.Flush(); err != nil {
		return err
	}
	return p.revertShares(ctx, runs)
}

// claim marks a family as undone, and returns those of it that were not. The first must be one.
func (p *pass) claim(family []string, now time.Time) (runs []string, _ error) {
	for i, id := range family {
		fresh, err := p.tx.Changed(`INSERT INTO undone_runs (run_id, at, by_user) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, now.UnixMilli(), p.actor.User.ID)
		switch {
		case err != nil:
			return nil, err
		case fresh:
			runs = append(runs, id)
		case i == 0:
			return nil, errUndone
		}
	}
	return runs, nil
}

func (p *pass) isBlocked(id string) bool {
	return slices.ContainsFunc(p.blocked, func(b blocked) bool { return b.ID == id })
}

// allowed checks a token's scope. A preview needs only to read.
func (p *pass) allowed(ctx context.Context, area string) error {
	if p.keep {
		return principal.NeedScopes(ctx, "undoing this run", area+":write")
	}
	return principal.NeedScopes(ctx, "previewing this undo", area+":read")
}

func (p *pass) revert(ctx context.Context, ch change.Change, began string) error {
	area, revert := "documents", func(ctx context.Context, ch change.Change) (change.Reversal, error) {
		return p.Documents.Revert(ctx, p.tx, p.actor, ch)
	}
	if ch.Kind == change.Record {
		area, revert = "records", p.records.Revert
	}
	if err := p.allowed(ctx, area); err != nil || p.isBlocked(ch.Subject) {
		return err
	}
	done, refusal := revert(ctx, ch)
	var by principal.By
	if errors.Is(refusal, change.ErrSince) {
		var err error
		if by, err = change.Follower(ctx, p.tx, ch, began); err != nil {
			return err
		}
	}
	aspect := ch.Action
	if aspect == change.Renamed {
		aspect = change.Moved
	}
	return p.note(reversal{done, string(aspect)}, refusal, by)
}

// revertShares goes on until none is left, since a share may have replaced another of the family's.
func (p *pass) revertShares(ctx context.Context, runs []string) error {
	for reverted := -1; reverted < len(p.done); {
		reverted = len(p.done)
		for _, id := range runs {
			shares, err := p.Documents.SharesBy(ctx, p.tx, id)
			if err != nil {
				return err
			}
			for _, share := range shares {
				if err := p.allowed(ctx, "documents"); err != nil {
					return err
				}
				if p.isBlocked(share.ID) {
					continue
				}
				done, refusal := p.Documents.RevertShare(ctx, p.tx, p.actor, share)
				if err := p.note(reversal{done, share.Party}, refusal, principal.By{}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// note returns only an error that is no refusal.
func (p *pass) note(r reversal, err error, by principal.By) error {
	switch {
	case err == nil:
		p.done = append(p.done, r)
	case fault.Lasting(err):
		p.blocked = append(p.blocked, blocked{Conflict{r.Kind, r.ID, r.Name, err.Error()}, by})
	default:
		return err
	}
	return nil
}

// reversals sums up the pass, in the order of the run's own changes. Of what the run made, only its removal is told.
func (p *pass) reversals() []change.Reversal {
	all, told := []change.Reversal{}, map[[2]string]bool{}
	for _, r := range slices.Backward(p.done) {
		key := [2]string{r.ID, r.aspect}
		if !told[key] && (r.Kind == change.Share || !told[[2]string{r.ID, string(change.Created)}]) && !p.isBlocked(r.ID) {
			all, told[key] = append(all, r.Reversal), true
		}
	}
	return all
}
