package app

import (
	"context"
	"io"
	"time"

	"errand/internal/mail"
	"errand/internal/notification"
	"errand/internal/principal"
)

type mailParts struct {
	Inbox *notification.Inbox
	Mail  *mail.Office
}

func (a *App) wireMail(_ context.Context, c Config) error {
	a.Inbox = notification.NewInbox(a.DB)
	a.Mail = mail.New(mail.Config{
		DB: a.DB, Key: a.key, Catalog: a.Catalog, Vault: a.vault, People: a.People, Inbox: a.Inbox, Tasks: a.Engine, Limits: a.limits, Log: c.Log,
	})
	a.every(time.Hour, "delete old notifications", func(ctx context.Context) error { return a.Inbox.Expire(ctx, time.Now()) })
	a.every(time.Hour, "delete unused mail tokens", a.Mail.ForgetDeleted)
	a.tools = append(a.tools, a.Inbox.Tool(a.People), a.Mail.Tool(a.attachment))
	return nil
}

// attachment is a [mail.Attach].
func (a *App) attachment(ctx context.Context, actor principal.Actor, ref string, limit int64) (mail.Attachment, error) {
	info, content, err := a.Documents.Open(ctx, actor, ref)
	if err != nil {
		return mail.Attachment{}, err
	}
	defer func() { _ = content.Close() }()
	data := make([]byte, min(info.Size, limit+1))
	_, err = io.ReadFull(content, data)
	return mail.Attachment{Name: info.Name, Type: info.Type, Data: data}, err
}
