package app

import "context"

func (a *App) wireRestoration(ctx context.Context, _ Config) error {
	return a.Engine.ReadRestoration(ctx)
}
