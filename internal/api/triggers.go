package api

import (
	"context"
	"errors"
	"math"
	"net/http"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"errand/internal/app"
	"errand/internal/catalog"
	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/run"
	"errand/internal/spec"
	"errand/internal/trigger"
	"errand/internal/trigger/schedule"
	"errand/internal/trigger/webhook"
)

var triggersArea = area{name: "triggers", role: principal.Member}

func (s *server) addTriggers() {
	op := triggersArea.operation
	route(s, op("list-triggers", http.MethodGet, "/triggers", "List the triggers that act as me, or all for an administrator"), s.listTriggers)
	route(s, op("get-trigger", http.MethodGet, "/triggers/{id}", "Get a trigger and its health"), s.getTrigger)
	route(s, s.starting(runsArea, "run-schedule", "/triggers/{id}/run", "Run a schedule now"), s.runSchedule)
	route(s, op("rotate-webhook", http.MethodPost, "/triggers/{id}/rotate", "Give a webhook a new URL, and end the old one"), s.rotateWebhook)
	route(s, op("preview-schedule", http.MethodGet, "/schedules/preview", "Describe cron text, and list its next times"), s.previewSchedule)
}

// The values of a trigger's health.
const (
	healthy   = "healthy"
	unhealthy = "unhealthy"
)

// Trigger is a trigger and how it is doing.
type Trigger struct {
	ID       string          `json:"id"`
	Name     string          `json:"name"`
	Kind     string          `json:"kind"`
	Agent    string          `json:"agent,omitempty"`
	Workflow string          `json:"workflow,omitempty"`
	RunAs    principal.Party `json:"run_as"`
	Active   bool            `json:"active" doc:"Whether both it and its agent or workflow are."`
	Health   string          `json:"health" enum:"healthy,unhealthy"`
	trigger.State
	LastRunStatus *event.Status      `json:"last_run_status" nullable:"true"`
	Schedule      *schedule.Standing `json:"schedule,omitempty"`
	Watches       string             `json:"watches,omitempty" doc:"In words, the mail or the changes that it is for."`
	Backlog       int64              `json:"backlog,omitempty" doc:"How many changes it has yet to deal with."`
	URL           string             `json:"url,omitempty" doc:"A webhook's, or the one to give a channel's service. A webhook's starts runs, so a token needs the scope triggers:write to be shown it."`
	VerifyToken   string             `json:"verify_token,omitempty" doc:"What Meta asks for beside a WhatsApp trigger's URL."`
}

func (s *server) describeTrigger(ctx context.Context, t *trigger.Trigger) (*Trigger, error) {
	user, err := s.People.User(ctx, t.RunAs)
	if err != nil {
		return nil, err
	}
	view := &Trigger{
		ID: t.ID, Name: t.Name, Kind: t.Kind, Active: t.Active(), Health: healthy, Watches: t.Watches(),
		RunAs: principal.Party{Kind: principal.PartyUser, ID: user.ID, Name: user.Name, Email: user.Email},
	}
	view.Workflow, view.Agent = event.SplitRef(t.Target)
	if view.State, err = s.Triggers.State(ctx, t); err != nil {
		return nil, err
	}
	if view.Problem != nil {
		view.Health = unhealthy
	}
	if view.LastRunID != nil {
		if last, err := s.Engine.Get(ctx, *view.LastRunID); err == nil {
			view.LastRunStatus = &last.Status
		} else if !errors.Is(err, run.ErrNotFound) {
			return nil, err
		}
	}
	switch t.Kind {
	case schedule.Kind:
		view.Schedule, err = s.Schedules.Status(ctx, t)
	case webhook.Kind:
		view.URL, err = s.webhookURL(ctx, t)
	case spec.ChannelTelegram, spec.ChannelWhatsApp, spec.ChannelSlack:
		view.URL = s.Channels.URL(t)
		view.VerifyToken, err = s.Channels.VerifyToken(ctx, t)
	default:
		view.Backlog, err = s.Watches.Backlog(ctx, t)
	}
	return view, err
}

func (s *server) webhookURL(ctx context.Context, t *trigger.Trigger) (string, error) {
	if !callerOf(ctx).Allows(triggersArea.name + ":write") {
		return "", nil
	}
	token, err := s.Webhooks.Token(ctx, t)
	if token == "" {
		return "", err
	}
	return s.PublicURL() + webhook.Path + token, nil
}

// withWebhooks answers a save, adding those of its definitions' webhooks that the caller may see.
func (s *server) withWebhooks(ctx context.Context, applied *app.Applied, err error) (*body[*app.Applied], error) {
	if err != nil || !slices.ContainsFunc(applied.Changes, func(c catalog.Change) bool { return c.Kind.Runs() }) {
		return respond(applied, err)
	}
	saved := map[catalog.Change]bool{}
	for _, c := range applied.Changes {
		saved[catalog.Change{Kind: c.Kind, Name: c.Name}] = true
	}
	hooks, err := s.Triggers.List(ctx, actorOf(ctx), trigger.Filter{Kind: webhook.Kind}, math.MaxInt)
	for _, t := range hooks {
		if head := t.Of.Head(); err == nil && saved[catalog.Change{Kind: head.Kind, Name: head.Name}] {
			hook := app.WebhookURL{TriggerID: t.ID, Of: head.Name, Name: t.Name}
			hook.URL, err = s.webhookURL(ctx, t)
			applied.Webhooks = append(applied.Webhooks, hook)
		}
	}
	return respond(applied, err)
}

type listTriggersInput struct {
	Paging
	Agent    string `query:"agent" pattern:"^[^:]*$" patternDescription:"an agent's name"`
	Workflow string `query:"workflow"`
	Kind     string `query:"kind" enum:"schedule,webhook,email,telegram,whatsapp,slack,file,folder,record"`
	Health   string `query:"health" enum:"healthy,unhealthy"`
}

func (s *server) listTriggers(ctx context.Context, in *listTriggersInput) (*body[Page[*Trigger]], error) {
	filter := trigger.Filter{Target: in.Agent, Kind: in.Kind, After: in.Cursor}
	if in.Workflow != "" {
		if filter.Target = event.WorkflowRef(in.Workflow, ""); in.Agent != "" {
			return nil, fault.Invalid("a trigger belongs to an agent or a workflow; give one of the two")
		}
	}
	if in.Health != "" {
		filter.Healthy = new(in.Health == healthy)
	}
	return paged(in.Paging, func(t *Trigger) string { return t.ID }, func(limit int) ([]*Trigger, error) {
		found, err := s.Triggers.List(ctx, actorOf(ctx), filter, limit)
		views := make([]*Trigger, 0, len(found))
		for _, t := range found {
			// One may have been deleted just now.
			if view, err := s.describeTrigger(ctx, t); err == nil {
				views = append(views, view)
			} else if !errors.Is(err, fault.ErrNotFound) {
				return nil, err
			}
		}
		return views, err
	})
}

func (s *server) getTrigger(ctx context.Context, in *ByID) (*body[*Trigger], error) {
	t, err := s.Triggers.GetFor(ctx, actorOf(ctx), in.ID)
	if err != nil {
		return nil, err
	}
	return respond(s.describeTrigger(ctx, t))
}

func (s *server) rotateWebhook(ctx context.Context, in *ByID) (*body[*Trigger], error) {
	t, err := s.RotateWebhook(ctx, actorOf(ctx), in.ID)
	if err != nil {
		return nil, err
	}
	return respond(s.describeTrigger(ctx, t))
}

type runScheduleInput struct {
	ByID
	IdempotencyKey string `header:"Idempotency-Key" maxLength:"255" doc:"Requests that share a key share one run."`
	Answering
	Body *Waiting
}

func (s *server) runSchedule(ctx context.Context, in *runScheduleInput) (*huma.StreamResponse, error) {
	if err := in.refuseRepeat(in.IdempotencyKey); err != nil {
		return nil, err
	}
	id, err := s.RunSchedule(ctx, actorOf(ctx), in.ID, in.IdempotencyKey)
	if err != nil {
		return nil, err
	}
	return s.answer(ctx, id, in.Answering, orZero(in.Body))
}

type previewScheduleInput struct {
	Cron     string    `query:"cron" required:"true" doc:"Minute, hour, day of month, month and day of week."`
	Timezone string    `query:"timezone" doc:"Without it, the server's."`
	After    time.Time `query:"after" doc:"Without it, now."`
	Count    int       `query:"count" default:"3" minimum:"1" maximum:"100"`
}

func (s *server) previewSchedule(_ context.Context, in *previewScheduleInput) (*body[*schedule.Timetable], error) {
	if in.After.Year() > 3000 {
		return nil, fault.Invalid("after is too far ahead; use a time up to the year 3000")
	}
	return respond(s.Schedules.Preview(in.Cron, in.Timezone, in.After, in.Count))
}
