package db

import (
	"context"
	"errors"
	"fmt"
)

// ErrOutgrown means that a later release has migrated the data past what this binary can use.
var ErrOutgrown = errors.New("a later Errand has upgraded the database")

// CheckFormat returns [ErrOutgrown] if that has happened since Open.
func (d *DB) CheckFormat(ctx context.Context) error {
	var oldest int64
	if err := d.Get(ctx, &oldest, `SELECT oldest_reader FROM installation`); err != nil || oldest <= Format() {
		return err
	}
	return fmt.Errorf("%w: it needs format %d, and this one reads up to format %d; upgrade Errand on this node", ErrOutgrown, oldest, Format())
}
