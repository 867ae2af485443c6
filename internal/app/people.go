package app

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	"errand/internal/account"
	"errand/internal/audit"
	"errand/internal/db"
	"errand/internal/principal"
)

type peopleParts struct {
	Accounts *account.Service
	Audit    *audit.Log
	// Provider is nil unless people sign in through OpenID Connect.
	Provider *account.Provider

	publicURL atomic.Value
}

func (a *App) wirePeople(_ context.Context, c Config) (err error) {
	a.Audit = audit.NewLog(a.DB)
	a.Accounts = account.NewService(a.People, a.Audit)
	a.every(time.Second, "end the requests of those who have lost access", a.Accounts.Recheck)
	a.every(10*time.Minute, "delete expired sessions and links", a.Accounts.Sweep)
	a.tools = append(a.tools, a.Accounts.Tools()...)
	a.Provider, err = account.NewProvider(c.Env, a.key)
	return err
}

// PublicURL is where others reach this server, with no slash at its end. It is
// known from just before [App.Work], and stays empty where there is no server.
func (a *App) PublicURL() string {
	address, _ := a.publicURL.Load().(string)
	return address
}

// SetPublicURL is for whoever has started to listen.
func (a *App) SetPublicURL(address string) { a.publicURL.Store(strings.TrimRight(address, "/")) }

func (a *App) audited(ctx context.Context, actor principal.Actor, action, subject string, write func(*db.Tx) error) error {
	return a.DB.Write(ctx, func(tx *db.Tx) error {
		if err := write(tx); err != nil {
			return err
		}
		return a.Audit.Add(ctx, tx, actor, action, subject, "")
	})
}
