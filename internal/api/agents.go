package api

import (
	"context"
	"net/http"
	"slices"

	"errand/internal/agent"
	"errand/internal/event"
	"errand/internal/fault"
	"errand/internal/prompt"
	"errand/internal/spec"
)

func (s *server) addAgents() {
	route(s, definitionsArea.operation("list-agent-tools", http.MethodGet, "/agents/{name}/tools", "List an agent's tools as its model sees them"), s.listTools)
	route(s, definitionsArea.operation("list-tool-catalogue", http.MethodGet, "/tool-catalogue", "List all that I can give an agent as a tool"), s.listToolCatalogue)
	route(s, runsArea.operation("get-user-spending", http.MethodGet, "/users/{user}/spending", "Get what a user's runs have spent"), s.getUserSpending)
	for _, kind := range []spec.Kind{spec.KindAgent, spec.KindWorkflow} {
		d, of, at := definitions{s, kind}, string(kind), "/"+kind.Plural()+"/{name}"
		route(s, definitionsArea.operation("get-"+of+"-spending", http.MethodGet, at+"/spending", "Get what its runs have spent"), d.getSpending)
		route(s, definitionsArea.operation("get-"+of+"-diagram", http.MethodGet, at+"/diagram", "Draw it in Mermaid"), d.getDiagram)
		route(s, runsArea.operation("read-"+of+"-memory", http.MethodGet, at+"/memory", "List a conversation's exchanges, newest first"), d.readMemory)
		route(s, runsArea.operation("add-"+of+"-memory", http.MethodPost, at+"/memory", "Add an exchange to a conversation"), d.addMemory)
		route(s, runsArea.operation("clear-"+of+"-memory", http.MethodDelete, at+"/memory", "Erase a conversation and the content of its runs"), d.clearMemory)
		route(s, runsArea.operation("list-"+of+"-facts", http.MethodGet, at+"/facts", "List the facts under a memory key, newest first"), d.listFacts)
	}
}

// ref returns the name that runs know an agent or a workflow by, if the caller may see it.
func (d definitions) ref(ctx context.Context, name, step string) (string, error) {
	_, err := d.Catalog.GetFor(ctx, actorOf(ctx).User, d.kind, name)
	if d.kind == spec.KindWorkflow {
		name = event.WorkflowRef(name, step)
	}
	return name, err
}

func (s *server) listTools(ctx context.Context, in *ByName) (*body[Page[prompt.OfferedTool]], error) {
	if _, err := s.Catalog.GetFor(ctx, actorOf(ctx).User, spec.KindAgent, in.Name); err != nil {
		return nil, err
	}
	offered, err := s.Agents.Offered(ctx, in.Name)
	return respond(Page[prompt.OfferedTool]{Items: prompt.New("", offered).Tools}, err)
}

type catalogueInput struct {
	Brief bool `query:"brief" doc:"Leave out connectors' actions, of which there may be thousands, and all schemas."`
}

func (s *server) listToolCatalogue(ctx context.Context, in *catalogueInput) (*body[Page[agent.CatalogueTool]], error) {
	tools, err := s.Agents.Catalogue(ctx, actorOf(ctx).User)
	if in.Brief {
		tools = slices.DeleteFunc(tools, func(t agent.CatalogueTool) bool { return t.Source == "connector" })
		for i := range tools {
			tools[i].InputSchema = nil
		}
	}
	return respond(Page[agent.CatalogueTool]{Items: tools}, err)
}

func (d definitions) getSpending(ctx context.Context, in *ByName) (*body[agent.Spending], error) {
	ref, err := d.ref(ctx, in.Name, "")
	if err != nil {
		return nil, err
	}
	return respond(d.Agents.Spending(ctx, ref))
}

// Diagram is a definition, drawn.
type Diagram struct {
	Mermaid string `json:"mermaid"`
}

func (d definitions) getDiagram(ctx context.Context, in *ByName) (*body[Diagram], error) {
	ref, err := d.ref(ctx, in.Name, "")
	if err != nil {
		return nil, err
	}
	text, err := d.Agents.Diagram(ctx, ref)
	return respond(Diagram{text}, err)
}

func (s *server) getUserSpending(ctx context.Context, in *ByUser) (*body[agent.Spending], error) {
	actor := actorOf(ctx)
	user, err := s.Accounts.Profile(ctx, actor, in.User)
	if err != nil {
		return nil, err
	}
	if user.ID != actor.User.ID && !actor.User.IsAdmin() {
		return nil, fault.Forbidden("only administrators see what others have spent")
	}
	return respond(s.Agents.UserSpending(ctx, user.ID))
}
