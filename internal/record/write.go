package record

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/record/column"
	"errand/internal/record/value"
)

// Values gives fields their values, by name. Null or empty text is no value. A
// reference takes a record's id, or the value of its first unique field.
type Values = map[string]json.RawMessage

// Create makes a record. Fields that are left out get their defaults.
func (s *Store) Create(ctx context.Context, tx *db.Tx, actor principal.Actor, entity string, values Values) (*Record, error) {
	v, err := s.lock(ctx, tx, actor, entity, writing)
	if err != nil {
		return nil, err
	}
	return v.write(tx, "", values)
}

// Update changes the fields that are given. Unless version is zero, the record
// must still have it.
func (s *Store) Update(ctx context.Context, tx *db.Tx, actor principal.Actor, entity, id string, version int64, values Values) (*Record, error) {
	v, err := s.lock(ctx, tx, actor, entity, writing)
	if err != nil {
		return nil, err
	}
	if _, err := v.rowAt(id, version); err != nil {
		return nil, err
	}
	return v.write(tx, id, values)
}

func (v *view) rowAt(id string, version int64) (*row, error) {
	r, err := v.row(id)
	if err == nil && version != 0 && r.version != version {
		return nil, fault.Conflict("record %s has changed: it is at version %d, not %d; read it again", id, r.version, version)
	}
	return r, err
}

var errNotScalar = errors.New("is a list or an object; give one plain value")

func (v *view) write(tx *db.Tx, id string, values Values) (*Record, error) {
	s, err := v.planOne(id, values)
	if err == nil {
		err = v.commit(tx, []step{s})
	}
	if err != nil {
		return nil, err
	}
	return v.record(s.next, v.visible), nil
}

// planOne checks the values for one record, which is new if id is empty.
func (v *view) planOne(id string, values Values) (step, error) {
	fields, e := []*field{idField}, edit{Values: []string{id}}
	var refusals []refusal
	for _, name := range slices.Sorted(maps.Keys(values)) {
		f, err := v.field(name)
		if err != nil {
			return step{}, err
		}
		if slices.Contains(fields, f) {
			return step{}, fault.Invalid("the field %s is given twice; give it once", f.name)
		}
		text, ok := scalar(values[name])
		accepted, err := f.Accept(text)
		if !ok {
			text, err = string(values[name]), errNotScalar
		}
		if err != nil {
			refusals, accepted = append(refusals, refusal{field: f, value: text, cause: err}), keep
		}
		fields, e.Values = append(fields, f), append(e.Values, accepted)
	}
	steps, more, err := newPlanner().plan(v, fields, []edit{e})
	if err != nil {
		return step{}, err
	}
	if refusals = append(refusals, more...); len(refusals) > 0 {
		return step{}, v.refuse(refusals)
	}
	return steps[0], nil
}

// refuse tells of the first thing that is wrong with each field.
func (v *view) refuse(refusals []refusal) error {
	var lines []string
	told, sort := map[*field]bool{}, fault.Conflict
	for _, r := range refusals {
		if !slices.Contains(v.visible, r.field) {
			return v.hiddenRequired()
		}
		if !told[r.field] {
			lines, told[r.field] = append(lines, r.String()), true
		}
		if !r.taken {
			sort = fault.Invalid
		}
	}
	return sort("%s", strings.Join(lines, ". "))
}

func (v *view) hiddenRequired() error {
	return fault.Forbidden("a record of %s needs a reference to an entity that you may not read; ask the owner of %[1]s", v.name)
}

// Delete removes a record that nothing refers to, and returns it as it was. Unless
// version is zero, the record must still have it.
func (s *Store) Delete(ctx context.Context, tx *db.Tx, actor principal.Actor, entity, id string, version int64) (*Record, error) {
	v, err := s.lock(ctx, tx, actor, entity, deleting)
	if err != nil {
		return nil, err
	}
	r, err := v.rowAt(id, version)
	if err != nil {
		return nil, err
	}
	return v.record(r, v.visible), v.remove(tx, []step{{old: r}})
}

// DeleteMatching removes up to 512 of the records that pass the filters, newest
// first, and returns how many that was and how many are left to do.
func (s *Store) DeleteMatching(ctx context.Context, tx *db.Tx, actor principal.Actor, entity string, filters []Filter) (deleted, left int, err error) {
	v, err := s.lock(ctx, tx, actor, entity, deleting)
	if err != nil {
		return 0, 0, err
	}
	selected, err := v.selection(Query{Filters: filters})
	if err != nil {
		return 0, 0, err
	}
	newest, _, err := v.order([]string{"-" + createdField.name})
	if err != nil {
		return 0, 0, err
	}
	var steps []step
	err = v.each(v.table, newest.First(selected, nil, rowsAtATime), func(r *row) error {
		steps = append(steps, step{old: r})
		return nil
	})
	if err != nil || len(steps) == 0 {
		return 0, 0, err
	}
	return len(steps), selected.Count() - len(steps), v.remove(tx, steps)
}

func (v *view) remove(tx *db.Tx, steps []step) error {
	if err := v.checkUnreferenced(tx, steps); err != nil {
		return err
	}
	return v.commit(tx, steps)
}

func (v *view) checkUnreferenced(tx *db.Tx, steps []step) error {
	keys := make([]column.Cell, len(steps))
	for i, s := range steps {
		keys[i] = column.Number(v.keyOf(s.old.n))
	}
	tables, err := v.tables(v.ctx, tx, unlocked, `name IS NOT NULL`)
	if err != nil {
		return err
	}
	for _, t := range tables {
		for _, f := range t.fields {
			if f.Type != value.Reference || f.def.Entity != v.name {
				continue
			}
			references, err := v.column(t, f)
			if err != nil {
				return err
			}
			holders := references.Present()
			holders.Keep(references, column.OneOf(keys...))
			for _, s := range steps {
				if t.id == v.id {
					holders.Remove(s.old.n)
				}
			}
			for n := range holders.All() {
				return v.referenced(f.text(references.At(n)), t, f, n, holders.Count())
			}
		}
	}
	return nil
}

// referenced names what refers to a record only if the actor may read it.
func (v *view) referenced(id string, by *table, f *field, n, count int) error {
	may, err := v.rightsTo(by)
	if err != nil {
		return err
	}
	if !may[reading] {
		return fault.Conflict("record %s is referred to from an entity that you may not read; ask an administrator", id)
	}
	return fault.Conflict("record %s is referred to by the %s of %d record(s) of %s, such as %s; change or delete those first", id, f.name, count, by.name, by.idOf(n))
}
