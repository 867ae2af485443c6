// Package agent runs agents: it starts their runs, and is the executor that
// takes each through its turns and tool calls.
package agent

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"errand/internal/account"
	"errand/internal/budget"
	"errand/internal/catalog"
	"errand/internal/connection"
	"errand/internal/connector"
	"errand/internal/egress"
	"errand/internal/event"
	"errand/internal/expr"
	"errand/internal/extract"
	"errand/internal/knowledge"
	"errand/internal/limit"
	"errand/internal/memory"
	"errand/internal/model"
	"errand/internal/prompt"
	"errand/internal/run"
	"errand/internal/schema"
	"errand/internal/secret"
	"errand/internal/session"
	"errand/internal/spec"
	"errand/internal/tool"
)

const (
	cacheSize     = 512
	cachedScripts = 16
)

// Config is what a Runner needs.
type Config struct {
	Engine      *run.Engine
	Catalog     *catalog.Catalog
	Connections *connection.Pool
	Limits      *limit.Keeper
	People      *account.Directory
	Sessions    *session.Store
	Vault       *secret.Vault
	Ledger      *budget.Ledger
	Prompts     *prompt.Store
	Memory      memory.Store
	Mongo       *memory.MongoPool
	Knowledge   *knowledge.Library
	Documents   *extract.Reader
	ChatFiles   ChatFiles
	Connectors  *connector.Service
	Egress      *egress.Client
	Tools       []*tool.Tool
	Log         *slog.Logger
}

// Runner is safe for concurrent use.
type Runner struct {
	engine        *run.Engine
	catalog       *catalog.Catalog
	connections   *connection.Pool
	limits        *limit.Keeper
	people        *account.Directory
	sessions      *session.Store
	vault         *secret.Vault
	ledger        *budget.Ledger
	prompts       *prompt.Store
	prices        *catalog.Derived[budget.Prices]
	builtinMemory memory.Store
	mongo         *memory.MongoPool
	knowledge     *knowledge.Library
	documents     *extract.Reader
	chatFiles     ChatFiles
	connectors    *connector.Service
	egress        *egress.Client
	log           *slog.Logger

	tools   map[string]*tool.Tool
	reader  *boundTool
	agents  *lru.Cache[agentKey, *compiled]
	schemas *lru.Cache[string, *schema.Schema]
	scripts *lru.Cache[string, *Script]
}

// NewRunner returns a runner.
func NewRunner(c Config) (*Runner, error) {
	r := &Runner{
		engine: c.Engine, catalog: c.Catalog, connections: c.Connections, limits: c.Limits, people: c.People, sessions: c.Sessions, vault: c.Vault,
		ledger: c.Ledger, prompts: c.Prompts, prices: budget.NewPrices(c.Catalog), builtinMemory: c.Memory, mongo: c.Mongo,
		knowledge: c.Knowledge, documents: c.Documents, chatFiles: c.ChatFiles, egress: c.Egress, log: c.Log,
		connectors: c.Connectors,
		tools:      map[string]*tool.Tool{},
	}
	for _, t := range c.Tools {
		r.tools[t.Name] = t
	}
	r.tools[runWorkflow] = r.runWorkflowTool()
	reader := readResult(c.Sessions)
	readArguments, schemaErr := schema.Compile(reader.Schema)
	r.reader = supply(reader, readArguments)
	var agentsErr, schemasErr, scriptsErr error
	r.scripts, scriptsErr = lru.New[string, *Script](cachedScripts)
	r.agents, agentsErr = lru.New[agentKey, *compiled](cacheSize)
	r.schemas, schemasErr = lru.New[string, *schema.Schema](cacheSize)
	return r, errors.Join(schemaErr, agentsErr, schemasErr, scriptsErr)
}

// Ref returns the name that runs know an agent or a workflow by.
func Ref(def spec.Runnable) string {
	if def.Head().Kind == spec.KindWorkflow {
		return event.WorkflowRef(def.Head().Name, "")
	}
	return def.Head().Name
}

// ToolNames lists the built-in tools.
func (r *Runner) ToolNames() []string { return slices.Sorted(maps.Keys(r.tools)) }

// Tool returns a built-in tool.
func (r *Runner) Tool(name string) *tool.Tool { return r.tools[name] }

// Arguments lists the arguments of a built-in tool.
func (r *Runner) Arguments(name string) []string { return spec.PropertyNames(r.tools[name].Schema) }

// Offered returns an agent's tools as its model sees them.
func (r *Runner) Offered(ctx context.Context, name string) ([]model.Tool, error) {
	a, err := r.current(ctx, name)
	if err != nil {
		return nil, err
	}
	return a.offered, nil
}

// Scope returns a new scope with the $env and $now of an agent or a workflow.
func (r *Runner) Scope(ctx context.Context, ref string) (expr.Scope, error) {
	a, err := r.current(ctx, ref)
	if err != nil {
		return expr.Scope{}, badTask(err)
	}
	return a.scope("", &event.RunQueued{}), nil
}
