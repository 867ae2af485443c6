package record

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"errand/internal/change"
	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/record/value"
)

// Reverter takes back changes to records in one transaction. A commit packs whole blocks of
// every column anew, so it gathers neighbouring changes to one entity and commits them together.
type Reverter struct {
	store *Store
	tx    *db.Tx
	actor principal.Actor

	// The steps are all deletions or all writes, of different records of view. So what one is
	// checked against can only make it fail wrongly, apart from the unique values in taken.
	view  *view
	need  right
	steps []step
	taken map[claim]bool
}

var errGathered = errors.New("the change depends on one that has yet to be committed")

// Reverter returns one whose work is complete only after [Reverter.Flush].
func (s *Store) Reverter(tx *db.Tx, actor principal.Actor) *Reverter {
	return &Reverter{store: s, tx: tx, actor: actor, taken: map[claim]bool{}}
}

// Revert takes back a change to a record that is still as the change left it. A deleted
// record gets its id again. The reversal is named even if it fails.
func (r *Reverter) Revert(ctx context.Context, ch change.Change) (change.Reversal, error) {
	done, err := r.gather(ctx, ch)
	if len(r.steps) == 0 || !errors.Is(err, errGathered) && !fault.Lasting(err) {
		return done, err
	}
	if err := r.Flush(); err != nil {
		return done, err
	}
	return r.gather(ctx, ch)
}

// Flush commits what has been gathered.
func (r *Reverter) Flush() (err error) {
	if len(r.steps) > 0 {
		err = r.view.commit(r.tx, r.steps)
	}
	r.view, r.steps = nil, nil
	clear(r.taken)
	return err
}

func (r *Reverter) gather(ctx context.Context, ch change.Change) (done change.Reversal, err error) {
	done = change.Reversal{Kind: ch.Kind, ID: ch.Subject, Name: ch.Place + " " + ch.Subject}
	var before, after Values
	for state, values := range map[*json.RawMessage]*Values{&ch.Old: &before, &ch.New: &after} {
		if *state != nil {
			if err := json.Unmarshal(*state, values); err != nil {
				return done, err
			}
		}
	}
	need := writing
	if before == nil {
		need = deleting
	}
	if r.view == nil || r.view.name != ch.Place || r.need != need || len(r.steps) == rowsAtATime {
		if len(r.steps) > 0 {
			return done, errGathered
		}
		r.need = need
		if r.view, err = r.store.lock(ctx, r.tx, r.actor, ch.Place, need); err != nil {
			return done, err
		}
	}
	n, ok := r.view.number(ch.Subject)
	if !ok {
		return done, fault.Conflict("its entity has been deleted since")
	}
	if slices.ContainsFunc(r.steps, func(s step) bool { return s.number() == n }) {
		return done, errGathered
	}
	if title := r.view.title(after, before); title != "" {
		done.Name = ch.Place + " " + value.Quote(title)
	}
	var back step
	if back, done.Result, err = r.view.planBack(r.tx, n, before, after); err != nil {
		return done, err
	}
	for _, f := range r.view.fields {
		if text := back.next.get(f); f.def.Unique && text != "" {
			c := claim{f.slot, f.cell(text).Key()}
			if r.taken[c] {
				return done, errGathered
			}
			r.taken[c] = true
		}
	}
	r.steps = append(r.steps, back)
	return done, nil
}

// planBack returns the step that takes record n from after to before, and words for it.
func (v *view) planBack(tx *db.Tx, n int, before, after Values) (back step, result string, err error) {
	rows, err := v.rows(v.table, []int{n})
	now := rows[n]
	switch {
	case err != nil:
		return back, "", err
	case !v.holds(now, after):
		return back, "", fault.Conflict("it %w", change.ErrSince)
	case before == nil:
		return step{old: now}, "is deleted", v.checkUnreferenced(tx, []step{{old: now}})
	}
	if before, err = v.differing(before, after); err != nil {
		return back, "", err
	}
	if after == nil {
		back, err = v.revive(tx, n, before)
		return back, "comes back", err
	}
	back, err = v.planOne(v.idOf(n), before)
	return back, "gets back its earlier values", err
}

// title returns the first text that one of the states has.
func (v *view) title(states ...Values) string {
	for _, state := range states {
		for _, f := range v.visible {
			if text, _ := scalar(state[f.name]); text != "" && f.Type.Textual() {
				return text
			}
		}
	}
	return ""
}

// holds reports whether a row is in a logged state. Both are nil for no record. A field
// that has been added since must not have been filled in.
func (v *view) holds(r *row, state Values) bool {
	if r == nil || state == nil {
		return r == nil && state == nil
	}
	return !slices.ContainsFunc(v.fields, func(f *field) bool {
		if logged, known := state[f.name]; known {
			text, _ := scalar(logged)
			return text != r.get(f)
		}
		preset, _ := f.Parse(f.def.Default) // The definition has been checked.
		return r.get(f) != "" && r.get(f) != preset
	})
}

// differing returns the values to write to get from after, which may be nil, to before.
func (v *view) differing(before, after Values) (Values, error) {
	values := Values{}
	var gone []string
	for name, raw := range before {
		was, _ := scalar(raw)
		is, _ := scalar(after[name])
		switch f := named(v.fields, name); {
		case slices.Contains(v.visible, f) && (was != is || after == nil):
			values[name] = raw
		case was == is:
		case f == nil:
			gone = append(gone, name)
		default:
			return nil, v.hiddenRequired()
		}
	}
	if slices.Sort(gone); len(gone) > 0 {
		return nil, fault.Conflict("%s no longer has the field %s", v.name, strings.Join(gone, " or "))
	}
	return values, nil
}

// revive plans a record again under its old number, with a version that it has never had.
func (v *view) revive(tx *db.Tx, n int, values Values) (step, error) {
	made, err := v.planOne("", values)
	if errors.Is(err, fault.ErrInvalid) {
		return made, fault.Conflict("its values are no longer accepted: %v", err)
	} else if err != nil {
		return made, err
	}
	changes, created, err := change.Life(v.ctx, tx, v.idOf(n))
	if err != nil {
		return made, fmt.Errorf("read the record's history: %w", err)
	}
	made.revived, made.next.n, made.next.version, made.next.created = true, n, changes+1, created
	return made, nil
}
