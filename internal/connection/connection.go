// Package connection turns CONNECTION/MODEL into a model that can be called.
// Connections come from definitions, or from a provider's key in the environment.
package connection

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/singleflight"

	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/model"
	"errand/internal/model/provider"
	"errand/internal/model/replay"
	"errand/internal/secret"
	"errand/internal/spec"
)

// Config is what a Pool needs.
type Config struct {
	DB      *db.DB
	Catalog *catalog.Catalog
	Vault   *secret.Vault
	// Env reads the process environment.
	Env func(string) string
	// DefaultModel, unless it is empty, overrides the one that is stored.
	DefaultModel string
}

// Pool keeps one client for each connection. It is safe for concurrent use.
type Pool struct {
	db      *db.DB
	catalog *catalog.Catalog
	vault   *secret.Vault
	env     func(string) string
	flagged string

	mu       sync.Mutex
	clients  map[provider.Config]*provider.Client
	listings map[string]*listing
	// suggested is the default that was picked for want of any other.
	suggested string

	suggesting singleflight.Group
}

// NewPool returns a pool.
func NewPool(c Config) *Pool {
	return &Pool{
		db: c.DB, catalog: c.Catalog, vault: c.Vault, env: c.Env, flagged: c.DefaultModel,
		clients: map[provider.Config]*provider.Client{}, listings: map[string]*listing{},
	}
}

// Providers lists the values that a connection's provider may take.
func Providers() []string {
	names := []string{spec.ProviderCompatible, spec.ProviderReplay}
	for _, known := range knownProviders {
		names = append(names, known.Name)
	}
	return names
}

// Definition returns the connection with that name at a revision of the catalog.
// A provider's own name needs no definition.
func (p *Pool) Definition(ctx context.Context, revision int64, name string) (*spec.Connection, error) {
	entry, err := p.catalog.At(ctx, revision, spec.KindConnection, name)
	if err == nil {
		return p.followKey(ctx, entry.Def.(*spec.Connection)), nil
	}
	if implied := p.Implied(name); implied != nil && errors.Is(err, catalog.ErrNotFound) {
		return implied, nil
	}
	return nil, err
}

// Current is like Definition, at the current revision.
func (p *Pool) Current(ctx context.Context, name string) (*spec.Connection, error) {
	revision, err := p.catalog.Revision(ctx)
	if err != nil {
		return nil, err
	}
	return p.Definition(ctx, revision, name)
}

// Model returns one of a connection's models.
func (p *Pool) Model(ctx context.Context, def *spec.Connection, id string) (model.Model, error) {
	if def.Provider == spec.ProviderReplay {
		return replay.Model{Recording: *def.Recording}, nil
	}
	client, err := p.client(ctx, def)
	if err != nil {
		return nil, err
	}
	return client.Model(id), nil
}

// Embedder embeds texts with one model.
type Embedder struct {
	pool *Pool
	def  *spec.Connection
	id   string
}

// Embedder returns one of a connection's embedding models or, if id is empty, its
// provider's usual one. It returns nil if there is none.
func (p *Pool) Embedder(def *spec.Connection, id string) *Embedder {
	if id = cmp.Or(id, provider.DefaultEmbedding(def.Provider)); id == "" {
		return nil
	}
	return &Embedder{p, def, id}
}

// Name returns CONNECTION/MODEL.
func (e *Embedder) Name() string { return e.def.Name + "/" + e.id }

// Embed returns a vector for each text.
func (e *Embedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	client, err := e.pool.client(ctx, e.def)
	if err != nil {
		return nil, err
	}
	return client.Embed(ctx, e.id, texts)
}

// List returns the ids of a connection's models.
func (p *Pool) List(ctx context.Context, def *spec.Connection) ([]string, error) {
	if def.Provider == spec.ProviderReplay {
		return nil, nil
	}
	client, err := p.client(ctx, def)
	if err != nil {
		return nil, err
	}
	return client.List(ctx)
}

// Check asks the provider whether it accepts the connection's key. A key that is
// missing or rejected is a [model.Error] with [model.CauseAuth].
func (p *Pool) Check(ctx context.Context, def *spec.Connection) error {
	if def.Provider == spec.ProviderReplay {
		return nil
	}
	client, err := p.client(ctx, def)
	if err != nil {
		return err
	}
	return client.Check(ctx)
}

func (p *Pool) client(ctx context.Context, def *spec.Connection) (*provider.Client, error) {
	key, err := p.Key(ctx, def)
	if err != nil {
		return nil, err
	}
	config := provider.Config{Name: def.Name, Provider: def.Provider, BaseURL: def.BaseURL, APIKey: key}
	p.mu.Lock()
	defer p.mu.Unlock()
	client := p.clients[config]
	if client == nil {
		if client, err = provider.New(config); err != nil {
			return nil, &model.Error{Cause: model.CauseRejected, Message: err.Error()}
		}
		// A key that is only being tried out is not kept.
		if def.APIKey == "" || def.APIKey == spec.Stored {
			p.clients[config] = client
		}
	}
	return client, nil
}
