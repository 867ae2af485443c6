package app

import (
	"context"

	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/secret"
	"errand/internal/spec"
)

// Credentials lists the actor's own.
func (a *App) Credentials(ctx context.Context, actor principal.Actor) ([]secret.Credential, error) {
	return a.vault.Credentials(ctx, actor.User.ID)
}

// SetCredential stores the actor's value of a per-user secret.
func (a *App) SetCredential(ctx context.Context, actor principal.Actor, name, value string) error {
	write, err := a.vault.SetCredential(ctx, actor.User.ID, name, value)
	if err != nil {
		return err
	}
	return a.audited(ctx, actor, "credential.set", name, write)
}

// DeleteCredential removes it.
func (a *App) DeleteCredential(ctx context.Context, actor principal.Actor, name string) error {
	return a.audited(ctx, actor, "credential.delete", name, func(tx *db.Tx) error { return secret.DeleteCredential(tx, actor.User.ID, name) })
}

// dropCredentials keeps users' values from outliving the secret that they gave them for.
func dropCredentials(_ context.Context, tx *db.Tx, old, now spec.Definition) error {
	if was, ok := old.(*spec.Secret); ok && was.PerUser {
		if is, ok := now.(*spec.Secret); !ok || !is.PerUser {
			return secret.DropCredentials(tx, was.Name)
		}
	}
	return nil
}
