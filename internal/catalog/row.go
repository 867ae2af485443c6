package catalog

import (
	"context"
	"fmt"
	"time"

	"errand/internal/db"
	"errand/internal/spec"
)

// row is a version as it is stored. Once committed, it never changes.
type row struct {
	Name      string  `db:"name"`
	Version   int64   `db:"version"`
	Body      *string `db:"body"`
	CreatedBy string  `db:"created_by"`
	CreatedAt int64   `db:"created_at"`
	Owner     string  `db:"owner"`
	ByAdmin   bool    `db:"by_admin"`
	BuiltIn   bool    `db:"built_in"`
	Shipped   *string `db:"shipped"`
}

func stored(ctx context.Context, from db.Reader, kind spec.Kind, rest string, args ...any) (rows []row, err error) {
	query := `SELECT name, version, body, created_by, created_at, owner, by_admin, built_in, shipped FROM definitions d WHERE kind = $1 ` + rest
	err = from.Select(ctx, &rows, query, append([]any{kind}, args...)...)
	return rows, err
}

func entries(ctx context.Context, from db.Reader, kind spec.Kind, rest string, args ...any) ([]*Entry, error) {
	rows, err := stored(ctx, from, kind, rest, args...)
	if err != nil {
		return nil, err
	}
	found := make([]*Entry, len(rows))
	for i, row := range rows {
		if found[i], err = row.entry(kind); err != nil {
			return nil, err
		}
	}
	return found, nil
}

func (r row) entry(kind spec.Kind) (e *Entry, err error) {
	e = &Entry{
		Name: r.Name, Version: r.Version, CreatedBy: r.CreatedBy, CreatedAt: time.UnixMilli(r.CreatedAt).UTC(),
		Owner: r.Owner, ByAdmin: r.ByAdmin,
	}
	if r.Shipped != nil {
		e.BuiltIn, r.Body = Shipped, r.Shipped
	} else if r.BuiltIn {
		e.BuiltIn = Edited
	}
	if r.Body != nil {
		if e.Def, err = spec.Decode(kind, []byte(*r.Body)); err != nil {
			return nil, fmt.Errorf("read %s %q, version %d: %w", kind, r.Name, r.Version, err)
		}
	}
	return e, nil
}
