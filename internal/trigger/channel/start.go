package channel

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"errand/internal/agent"
	"errand/internal/db"
	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/run"
	"errand/internal/spec"
	"errand/internal/trigger"
	"errand/internal/trigger/channel/service"
)

const (
	// fetchFor is how long a message's files are tried before its run starts without them.
	fetchFor     = 2 * time.Minute
	fetchTimeout = time.Minute
)

// start is the task that makes a message a run. Done again, it starts no second one.
func (d *Desk) start(ctx context.Context, id string) error {
	it, t, err := d.load(ctx, id)
	if t == nil {
		return err
	}
	a, def := it.Arrival, t.Def.Channel()
	ev := trigger.Event{
		ID: a.Key, Message: a.Text, MemoryKey: a.Chat, Channel: t.Kind + " " + a.Conversation, Confined: def.Grants.Confinement(),
		Awaited: true, At: time.UnixMilli(it.QueuedAt),
		// That messages arrive says nothing of whether they can be answered.
		Ailing: d.has(ctx, t, unreachable, unsent),
		Also: func(tx *db.Tx, runID string) error {
			return tx.Exec(`INSERT INTO channel_owed (run_id, trigger_id, lane) VALUES ($1, $2, $3)`, runID, t.ID, letter{Trigger: t.ID, To: a.Answer}.lane())
		},
	}
	if sent := time.Unix(a.SentAt, 0); a.SentAt != 0 && sent.Before(ev.At) {
		ev.At = sent // A service delivers again what an installation took just before it failed.
	}
	if def.Reply == spec.ReplyDraft {
		ev.Review = &event.Review{Approvers: def.Approvers, Title: fmt.Sprintf("A reply on %s to %s", t.Name, a.From)}
	}
	if ev.Attachments, err = d.fetch(ctx, t, it); err != nil {
		return later(err)
	}
	if ev.Input, err = json.Marshal(a.Message); err == nil {
		ev.Reply, err = json.Marshal(a.Answer)
	}
	if err != nil {
		return err
	}
	switch runID, err := d.Triggers.Fire(ctx, t, ev); {
	case errors.Is(err, trigger.ErrUnfit):
		return d.pop(ctx, it, func(tx *db.Tx) error { return d.say(ctx, tx, t, a.Answer, "", t.Of.Triggered().FallbackReply) })
	case errors.Is(err, trigger.ErrFiltered), errors.Is(err, trigger.ErrPaused):
	case err != nil && it.age() > waitingAfter:
		return errors.Join(err, d.Triggers.Report(ctx, t, trigger.Retrying))
	case err != nil:
		return err
	default:
		if err := d.Hold(ctx, t, runID); err != nil {
			return err
		}
	}
	return d.pop(ctx, it, nil)
}

// later has a task wait for as long as the service has asked.
func later(err error) error {
	if flood, ok := errors.AsType[service.Flood](err); ok {
		return run.Later(flood.Wait)
	}
	return err
}

// fetch downloads a message's files, and notes in it those that are left out.
func (d *Desk) fetch(ctx context.Context, t *trigger.Trigger, it *item) (files []agent.Attachment, err error) {
	for i := range it.Arrival.Files {
		file := &it.Arrival.Files[i]
		if len(files) == agent.MaxAttachments {
			file.Ref, file.LeftOut = "", fmt.Sprintf("only %d files of a message are read", agent.MaxAttachments)
			continue
		}
		data, err := d.download(ctx, t, *file)
		switch file.Ref = ""; {
		case err == nil:
			file.Size = len(data)
			files = append(files, agent.Attachment{Name: file.Name, ContentType: file.ContentType, Data: data, Unasked: true})
		case errors.Is(err, fault.ErrTooLarge):
			file.LeftOut = err.Error()
		case ctx.Err() != nil, !fault.Lasting(err) && !errors.Is(err, service.ErrLogin) && it.age() < fetchFor:
			return nil, cmp.Or(ctx.Err(), err)
		default:
			// The model might pass the cause on, so only the trigger's user gets it.
			file.LeftOut = "it could not be downloaded"
			err = d.db.Write(ctx, func(tx *db.Tx) error {
				return d.remark(ctx, tx, t, "a file could not be downloaded", "Cause: "+err.Error())
			})
			if err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

func (d *Desk) download(ctx context.Context, t *trigger.Trigger, file service.File) ([]byte, error) {
	if file.Size > agent.MaxAttachment {
		return nil, service.ErrTooLarge
	}
	a, err := d.open(ctx, t)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	return a.Download(ctx, file)
}
