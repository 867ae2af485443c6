package app

import (
	"cmp"
	"context"
	"errors"
	"time"

	"errand/internal/db"
	"errand/internal/limit"
)

type clusterParts struct {
	limits *limit.Keeper
	// outgrown gets the first [db.ErrOutgrown].
	outgrown chan error
}

func (a *App) wireCluster(c Config) {
	lease := cmp.Or(c.NodeTimeout, db.NodeTimeout)
	a.limits, a.outgrown = limit.New(a.DB, a.Engine.Bus(), lease, c.Log), make(chan error, 1)
	a.every(time.Hour, "forget old counts of limits", func(ctx context.Context) error { return a.limits.Sweep(ctx, c.clock()()) })
	if !a.DB.Shared() {
		return
	}
	a.every(lease/5, "keep this node's share of limits", a.limits.Renew)
	a.every(time.Second, "check the storage format", func(ctx context.Context) error {
		err := a.DB.CheckFormat(ctx)
		if !errors.Is(err, db.ErrOutgrown) {
			return err
		}
		select {
		case a.outgrown <- err:
		default:
		}
		return nil
	})
}

// Outgrown says when another node has upgraded the data past what this one can use. It must then stop.
func (a *App) Outgrown() <-chan error { return a.outgrown }
