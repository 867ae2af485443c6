package app

import (
	"context"
	"time"

	"errand/internal/retention"
)

type retentionParts struct {
	Pruner *retention.Pruner
}

func (a *App) wireRetention(_ context.Context, c Config) error {
	a.Pruner = retention.New(retention.Config{DB: a.DB, Dir: c.DataDir, Period: c.Retention, Log: c.Log})
	a.every(retention.TendInterval, "prune history and give its space back", func(context.Context) error {
		// A shutdown does not wait for a long pass, which the next start takes up.
		if err := a.Pruner.Tend(a.Engine.Working(), time.Now()); !a.Engine.Draining() {
			return err
		}
		return nil
	})
	return nil
}
