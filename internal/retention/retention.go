// Package retention prunes old history and gives its space back. What a run leaves behind lies
// in many packages' tables, and has to go in one order, so the statements for all of them are here.
package retention

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"time"

	"errand/internal/db"
)

const (
	// TendInterval is how often [Pruner.Tend] is to be called.
	TendInterval = 5 * time.Second

	// stepTime is what a transaction should take. The number of rows in one follows from it.
	stepTime = 8 * time.Millisecond
	// On a starved machine every step is slow, and smaller ones would only add commits.
	minStep, maxStep = 32, 256
)

// Config is what a Pruner needs.
type Config struct {
	DB *db.DB
	// Dir is the data directory.
	Dir    string
	Period Period
	Log    *slog.Logger
}

// Pruner is safe for concurrent use, also beside those of other nodes.
type Pruner struct {
	Config
	// listed follows a column, and holds if that is one of the texts that [Pruner.list] made $1 of.
	listed string

	mu       sync.Mutex
	nextPass time.Time
	// step is how many runs or rows a transaction takes.
	step int
	// logDue is set while SQLite's files are larger than their content.
	logDue, warned bool
}

// New returns a pruner.
func New(c Config) *Pruner {
	p := &Pruner{Config: c, listed: ` IN (SELECT value FROM json_each($1))`, step: minStep}
	if c.DB.Postgres() {
		p.listed = ` = ANY($1::text[])`
	}
	return p
}

// Tend makes a pass if one is due, and gives back the space of whatever has been deleted.
func (p *Pruner) Tend(ctx context.Context, now time.Time) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !now.Before(p.nextPass) {
		pause := time.Hour
		if p.Period > 0 {
			pause = min(max(time.Duration(p.Period)/100, time.Minute), pause)
		}
		p.nextPass, err = now.Add(pause), p.pass(ctx, now)
	}
	return errors.Join(err, p.shrink(ctx))
}

// Prune is like Tend, with a pass whether or not one is due.
func (p *Pruner) Prune(ctx context.Context, now time.Time) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return errors.Join(p.pass(ctx, now), p.shrink(ctx))
}

func (p *Pruner) pass(ctx context.Context, now time.Time) error {
	// These go on after a retention has been taken away.
	err := errors.Join(p.dropCopies(now), p.finishPruning(ctx, now), p.expire(ctx, now))
	if p.Period == 0 {
		return err
	}
	cutoff, began := now.Add(-time.Duration(p.Period)), time.Now()
	pruned, runsErr := p.pruneRuns(ctx, cutoff, now)
	if pruned > 0 {
		p.Log.Info("pruned history", "runs", pruned, "ended_before", cutoff.UTC().Format(time.RFC3339), "took", time.Since(began).Round(time.Millisecond))
	}
	return errors.Join(err, runsErr, p.pruneRest(ctx, cutoff, now))
}

func (p *Pruner) shrink(ctx context.Context) error {
	moved, err := p.DB.Reclaim(ctx)
	if errors.Is(err, db.ErrCannotShrink) {
		if !p.warned {
			p.Log.Warn(err.Error())
		}
		p.warned, err = true, nil
	}
	if p.logDue = p.logDue || moved; err != nil || !p.logDue {
		return err
	}
	done, err := p.DB.EmptyLog(ctx)
	p.logDue = !done
	return err
}

// repeat is [db.DB.Gently] for one node at a time, with steps that are sized to take stepTime.
func (p *Pruner) repeat(ctx context.Context, step func(*db.Tx) (more bool, err error)) error {
	target := stepTime
	if p.DB.Postgres() {
		target *= 10 // There, no run waits for a step.
	}
	return p.DB.Gently(ctx, func(tx *db.Tx) (bool, error) {
		if err := tx.Lock("prune"); err != nil {
			return false, err
		}
		began := time.Now()
		more, err := step(tx)
		if time.Since(began) > target {
			p.step = max(p.step*2/3, minStep)
		} else {
			p.step = min(p.step+p.step/4, maxStep)
		}
		return more, err
	})
}

func (p *Pruner) list(texts []string) any {
	if p.DB.Postgres() {
		return texts
	}
	list, _ := json.Marshal(texts) // Strings always encode.
	return string(list)
}

// exec runs statements whose $1 is a list.
func (p *Pruner) exec(tx *db.Tx, texts []string, statements ...string) error {
	if len(texts) == 0 {
		return nil
	}
	list := p.list(texts)
	for _, statement := range statements {
		if err := tx.Exec(statement, list); err != nil {
			return err
		}
	}
	return nil
}

// sweep passes remove, a step at a time, the keys that a query finds. The query runs outside
// any transaction, and must give the keys after $1, in order. args follow that.
func (p *Pruner) sweep(ctx context.Context, query string, args []any, remove func(tx *db.Tx, keys []string) error) error {
	for after := ""; ; {
		var keys []string
		if err := p.DB.Select(ctx, &keys, query+` LIMIT 1000`, append([]any{after}, args...)...); err != nil || len(keys) == 0 {
			return err
		}
		after, p.logDue = keys[len(keys)-1], true
		err := p.repeat(ctx, func(tx *db.Tx) (bool, error) {
			n := min(p.step, len(keys))
			rest := keys[n:]
			tx.AfterCommit(func() { keys = rest })
			return len(rest) > 0, remove(tx, keys[:n])
		})
		if err != nil {
			return err
		}
	}
}
