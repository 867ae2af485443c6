package app

import (
	"context"

	"errand/examples"
	"errand/internal/agent"
	"errand/internal/connection"
	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/spec"
)

// The demo's definitions are built in, under names that nobody can save.
const (
	demoConnection = "(replay)"
	demoAgent      = "Replayed demo"
)

func (a *App) wireSetup(context.Context, Config) error {
	a.onSave(spec.KindConnection, a.releaseConnection)
	docs, err := spec.Parse(spec.File{Name: "replay.yaml", Data: examples.Replay})
	if err != nil {
		return err
	}
	recording, player := docs[0].Def.(*spec.Connection), docs[1].Def.(*spec.Agent)
	_, recorded, _ := spec.SplitModel(player.Model)
	recording.Name, player.Name, player.Model = demoConnection, demoAgent, demoConnection+"/"+recorded
	a.Catalog.BuildIn(recording)
	a.Catalog.BuildIn(player)
	return nil
}

// StartDemo starts a run of the actor's that plays back a real model's turns, and returns its id.
func (a *App) StartDemo(ctx context.Context, actor principal.Actor) (string, error) {
	def, err := a.Connections.Current(ctx, demoConnection)
	if err != nil {
		return "", err
	}
	return a.Agents.Start(ctx, agent.Task{Agent: demoAgent, Message: def.Recording.Task, Trigger: "demo", Caller: actor.User.ID})
}

// SetDefaultModel stores the model of agents that name none or, if ref is empty, forgets it.
func (a *App) SetDefaultModel(ctx context.Context, actor principal.Actor, ref string) error {
	action := "default_model.set"
	if ref == "" {
		action = "default_model.clear"
	}
	return a.audited(ctx, actor, action, ref, func(tx *db.Tx) error { return a.Connections.SetDefault(ctx, tx, actor, ref) })
}

// releaseConnection deletes a connection's key with it, unless the default model needs it.
func (a *App) releaseConnection(ctx context.Context, tx *db.Tx, old, now spec.Definition) error {
	if now != nil {
		return nil
	}
	if err := connection.CheckDelete(ctx, tx, old.Head().Name); err != nil {
		return err
	}
	_, err := a.vault.PutKey(ctx, tx, old.(*spec.Connection), "")
	return err
}
