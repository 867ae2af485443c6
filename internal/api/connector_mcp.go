package api

import (
	"context"
	"net/http"

	"errand/internal/connector/mcp"
)

func (s *server) addMCPDiscovery() {
	route(s, definitionsArea.operation("discover-mcp-tools", http.MethodPost, "/connectors/{name}/discover",
		"List an MCP server's tools, and make a definition of some, without saving it"), s.discoverTools)
}

// ToolPicks says which of a server's tools are to be a connector's actions.
type ToolPicks struct {
	Tools []string `json:"tools,omitempty" doc:"Their names, or * for all. Without any, those that are saved or, if there are none, all."`
}

type discoverInput struct {
	ByName
	Body *ToolPicks
}

func (s *server) discoverTools(ctx context.Context, in *discoverInput) (*body[*mcp.Discovery], error) {
	return respond(s.DiscoverTools(ctx, actorOf(ctx), in.Name, orZero(in.Body).Tools))
}
