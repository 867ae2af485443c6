// Package app puts Errand's parts together.
package app

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"errand/internal/account"
	"errand/internal/agent"
	"errand/internal/budget"
	"errand/internal/catalog"
	"errand/internal/change"
	"errand/internal/connection"
	"errand/internal/datadir"
	"errand/internal/db"
	"errand/internal/document/doctool"
	"errand/internal/egress"
	"errand/internal/extract"
	"errand/internal/keyring"
	"errand/internal/knowledge"
	"errand/internal/memory"
	"errand/internal/principal"
	"errand/internal/prompt"
	"errand/internal/retention"
	"errand/internal/run"
	"errand/internal/secret"
	"errand/internal/session"
	"errand/internal/spec"
	"errand/internal/tool"
	"errand/internal/tool/builtin"
	"errand/internal/trigger"
	"errand/internal/workflow"
)

// Admin is the user that the administrator's token and the local commands act as.
const Admin = principal.FirstAdmin

// Config says where Errand keeps its data and finds its keys.
type Config struct {
	DataDir string
	// DatabaseURL names a PostgreSQL database. Without it, SQLite is used.
	DatabaseURL  string
	DefaultModel string
	// Version is the release, as metrics and traces name it.
	Version string
	// Env reads the process environment.
	Env func(string) string
	Log *slog.Logger
	// NodeTimeout is [run.Config.NodeTimeout].
	NodeTimeout time.Duration
	// MaxBacklog is [run.Config.MaxBacklog].
	MaxBacklog int
	// Retention is how long history is kept after its end. Zero is for good.
	Retention retention.Period
	// Now is the clock of schedules and webhooks. Nil is the system's.
	Now func() time.Time
}

// App is one running Errand.
type App struct {
	Dir         *datadir.Dir
	DB          *db.DB
	Catalog     *catalog.Catalog
	Connections *connection.Pool
	Engine      *run.Engine
	Agents      *agent.Runner
	People      *account.Directory
	Triggers    *trigger.Registry
	Changes     *change.Log
	Log         *slog.Logger

	telemetryParts
	clusterParts
	peopleParts
	recordParts
	documentParts
	conversionParts
	mailParts
	scheduleParts
	webhookParts
	watchParts
	mailInParts
	channelParts
	approvalParts
	dashboardParts
	templateParts
	connectorParts
	chatParts
	evalParts
	undoParts
	retentionParts

	// tools and chores are added to as the parts are wired.
	tools  []*tool.Tool
	chores []chore
	hooks  map[spec.Kind][]saveHook

	key       *keyring.Key
	env       func(string) string
	sessions  *session.Store
	vault     *secret.Vault
	memories  *memory.Builtin
	mongo     *memory.MongoPool
	egress    *egress.Client
	reader    *extract.Reader
	knowledge *knowledge.Library
	shelf     *knowledge.Shelf
	working   bool
}

// Open locks the data directory and opens the database. No run makes progress
// until Work.
func Open(ctx context.Context, c Config) (*App, error) {
	if _, _, ok := spec.SplitModel(c.DefaultModel); c.DefaultModel != "" && !ok {
		return nil, fmt.Errorf("the default model %q is not written as CONNECTION/MODEL, such as ollama/qwen3", c.DefaultModel)
	}
	dir, database, err := openData(ctx, c)
	if err != nil {
		return nil, err
	}
	c.Log = run.Hushed(c.Log, database)
	a := &App{
		Dir: dir, DB: database, Log: c.Log, env: c.Env,
		mongo: memory.NewMongoPool(c.Env), egress: egress.New(egress.Options{}), reader: extract.New(dir.Path("cache")),
	}
	a.shelf, err = knowledge.OpenShelf(ctx, database, c.DataDir)
	a.knowledge = knowledge.NewLibrary(knowledge.Config{Reader: a.reader, Egress: a.egress, Shelf: a.shelf, CacheDir: dir.Path("cache"), Log: c.Log})
	if err == nil {
		err = a.wire(ctx, c)
	}
	if err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

func openData(ctx context.Context, c Config) (*datadir.Dir, *db.DB, error) {
	dir, err := datadir.Lock(c.DataDir)
	if err != nil {
		return nil, nil, err
	}
	database, err := db.Open(ctx, c.DataDir, c.DatabaseURL)
	if err != nil {
		return nil, nil, errors.Join(err, dir.Unlock())
	}
	return dir, database, nil
}

func (a *App) wire(ctx context.Context, c Config) error {
	key, err := keyring.Load(ctx, a.DB, a.Dir, c.Env(keyring.EnvVar))
	if err != nil {
		return err
	}
	node, _, err := a.Dir.ReadOrMake("node-id", rand.Text)
	if err != nil {
		return err
	}
	if a.Catalog, err = catalog.Open(ctx, a.DB); err != nil {
		return err
	}
	a.sessions, a.vault = session.NewStore(a.DB, key), secret.NewVault(a.DB, key, a.Catalog)
	a.Connections = connection.NewPool(connection.Config{DB: a.DB, Catalog: a.Catalog, Vault: a.vault, Env: c.Env, DefaultModel: c.DefaultModel})
	a.memories = memory.NewBuiltin(a.DB, a.sessions)
	a.Engine, err = run.New(run.Config{DB: a.DB, Sessions: a.sessions, Log: c.Log, Node: node, NodeTimeout: c.NodeTimeout, MaxBacklog: c.MaxBacklog})
	if err != nil {
		return err
	}
	a.wireCluster(c)
	a.key, a.People, a.Changes = key, account.NewDirectory(a.DB), change.NewLog(a.DB)
	a.tools = append(builtin.All(a.egress, c.Log), memory.Tools()...)
	a.hooks = map[spec.Kind][]saveHook{spec.KindSecret: {dropCredentials}}
	a.every(time.Second, "erase what has expired", a.sweep)
	for _, wire := range []func(context.Context, Config) error{
		a.wirePeople, a.wireRecords, a.wireDocuments, a.wireConversion, a.wireScratch, a.wireMail, a.wireTemplates,
		a.wireChannelTools,
		a.wireSetup,
		a.wireRestoration,
		a.wireConnectors,
		a.wireAuthoring,
		a.wireRetention,
	} {
		if err := wire(ctx, c); err != nil {
			return err
		}
	}
	a.Agents, err = agent.NewRunner(agent.Config{
		Engine: a.Engine, Catalog: a.Catalog, Connections: a.Connections, Sessions: a.sessions, Vault: a.vault, Prompts: prompt.NewStore(a.DB),
		Ledger: budget.NewLedger(a.DB), Memory: a.memories, Mongo: a.mongo, Knowledge: a.knowledge, Documents: a.reader, ChatFiles: doctool.ForChat(a.Documents),
		Connectors: a.Connectors, Limits: a.limits,
		Egress: a.egress, People: a.People, Tools: a.tools, Log: c.Log,
	})
	if err != nil {
		return err
	}
	a.Triggers = trigger.NewRegistry(trigger.Config{DB: a.DB, Catalog: a.Catalog, People: a.People, Engine: a.Engine, Agents: a.Agents, Log: c.Log})
	a.wireTelemetry(ctx, c, node)
	for _, wire := range []func(context.Context, Config) error{a.wireSchedules, a.wireWebhooks, a.wireWatches, a.wireMailIn, a.wireChannels, a.wireChats, a.wireUndo, a.wireApprovals, a.wireDashboard, a.wireEvals} {
		if err := wire(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

type chore struct {
	interval time.Duration
	what     string
	do       func(context.Context) error
}

// every adds a chore that each node does from Work on.
func (a *App) every(interval time.Duration, what string, do func(context.Context) error) {
	a.chores = append(a.chores, chore{interval, what, do})
}

// Work resumes interrupted runs and starts working on new ones.
func (a *App) Work(ctx context.Context) error {
	if err := a.Engine.Work(ctx, workflow.Executor{Runner: a.Agents}); err != nil {
		return err
	}
	a.working = true
	for _, c := range a.chores {
		a.Engine.Every(context.WithoutCancel(ctx), c.interval, c.what, c.do)
	}
	if a.PublicURL() == "" {
		return nil // A single run from the command line leaves mail and changes to a server.
	}
	a.folders.Start(ctx)
	a.Channels.Start(ctx)
	return a.Watches.Start(ctx)
}

// Drain brings every run to the end of its current step, and leaves it for the
// next start. The end of ctx cuts the steps short.
func (a *App) Drain(ctx context.Context) error {
	if !a.working {
		return nil
	}
	a.working = false
	a.Watches.Stop()
	return errors.Join(a.folders.Stop(ctx), a.Channels.Stop(ctx), a.Engine.Shutdown(ctx))
}

// Close drains, then releases the database and the data directory.
func (a *App) Close() error {
	err := a.Drain(context.Background())
	a.Tracer.Close()
	a.closeConnectors()
	a.egress.CloseIdleConnections()
	err = errors.Join(err, a.knowledge.Close(), a.mongo.Close(context.Background()))
	a.reader.Close()
	return errors.Join(err, a.DB.Close(), a.Dir.Unlock())
}
