package cli

import (
	"context"

	"errand/internal/api"
	"errand/internal/app"
	"errand/internal/event"
	"errand/internal/principal"
	"errand/internal/run"
)

// local is the [runs] of an app in this process.
type local struct {
	*app.App
	user *principal.User
}

func (l local) get(ctx context.Context, id string) (*run.Run, error) { return l.Engine.Get(ctx, id) }

func (l local) cancel(ctx context.Context, id string) error { return l.Engine.Cancel(ctx, id) }

func (l local) watch(ctx context.Context, id string, see func(event.Event) error) error {
	return l.Engine.Watch(ctx, id, 0, func(events []event.Event) error {
		for _, ev := range events {
			if err := see(ev); err != nil {
				return err
			}
		}
		return nil
	})
}

func (l local) pending(ctx context.Context, sessionID string) ([]*run.Question, error) {
	return l.Engine.Pending(ctx, l.user, sessionID, "", maxPage)
}

func (l local) decide(ctx context.Context, id string, decision api.Decision) error {
	_, err := l.Agents.Decide(ctx, l.user, id, decision.Event())
	return err
}
