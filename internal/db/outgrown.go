package db

import (
	"context"
	"errors"
	"fmt"
)

// firstToStepDown is the first format whose nodes notice that they are outgrown while they run.
const firstToStepDown = 22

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

// checkAlone refuses an upgrade under nodes that would go on with data that they cannot read.
func (d *DB) checkAlone(ctx context.Context) error {
	n, err := d.LiveNodes(ctx)
	if err != nil || n == 0 {
		return err
	}
	return fmt.Errorf("nodes of an earlier release are using this database (%d), and could not read what this one writes; "+
		"stop them all first. One that was killed counts for %s more", n, NodeTimeout)
}
