// Package mcpserver offers agents and workflows as tools, over the Model Context Protocol.
// It keeps nothing between requests, so any node can answer any of them.
package mcpserver

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"errand/internal/agent"
	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/run"
)

const (
	sessionHeader = "Mcp-Session-Id"
	versionHeader = "Mcp-Protocol-Version"
	// sessionless is the first version of the protocol in which a client cancels a call by
	// closing its connection. Before it, that is an accident, and a notification cancels.
	sessionless = "2026-07-28"

	anyTool = "any"

	instructions = "Each tool starts a run of an agent or a workflow, which may act on other systems. " +
		"If a result says that a run has not ended, call " + getRun + " for it. Calling the first tool again would do the work twice."
)

// Config is what a Server needs.
type Config struct {
	Agents    *agent.Runner
	Engine    *run.Engine
	Version   string
	PublicURL func() string
	// Heartbeat is the longest silence for a client that asks for progress.
	Heartbeat time.Duration
	// Explain words an error for a caller.
	Explain func(error) string
}

// Server is safe for concurrent use.
type Server struct {
	Config
	handler http.Handler
}

// New returns a server.
func New(c Config) *Server {
	s := &Server{Config: c}
	sdk := mcp.NewServer(&mcp.Implementation{Name: "errand", Title: "Errand", Version: c.Version},
		&mcp.ServerOptions{Instructions: instructions, Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}}})
	sdk.AddTool(&mcp.Tool{Name: anyTool, InputSchema: json.RawMessage(`{"type":"object"}`)},
		func(ctx context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			req.Params.Name = ctx.Value(toolKey{}).(string)
			v := *ctx.Value(visitKey{}).(*visit)
			v.notify = func(progress *mcp.ProgressNotificationParams) { _ = req.Session.NotifyProgress(ctx, progress) }
			return s.call(ctx, &v, req)
		})
	sdk.AddReceivingMiddleware(s.withTools)
	s.handler = mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return sdk }, &mcp.StreamableHTTPOptions{
		Stateless: true, MaxRequestBodyBytes: -1,
		// That protects servers with no authentication, and would refuse a proxy on this machine.
		DisableLocalhostProtection: true,
	})
	return s
}

// visit is what the SDK does not tell a handler of its request.
type visit struct {
	user *principal.User
	wait time.Duration
	// connection ends with the HTTP request.
	connection context.Context
	// fingerprint is how a notification names the call. Without one, hangUpCancels may be set.
	fingerprint   []byte
	hangUpCancels bool
	// notify sends progress. It is not called concurrently.
	notify func(*mcp.ProgressNotificationParams)
}

type (
	visitKey struct{}
	toolKey  struct{}
)

// Serve answers a user's request, whose body has been read. A call waits for its run for up
// to wait. If there is an error, nothing has been written.
func (s *Server) Serve(w http.ResponseWriter, r *http.Request, body []byte, user *principal.User, wait time.Duration) error {
	ctx := r.Context()
	v := &visit{user: user, wait: wait, connection: ctx, hangUpCancels: r.Header.Get(versionHeader) >= sessionless}
	fingerprint := func(requestID string) []byte {
		if session, id := r.Header.Get(sessionHeader), gjson.GetBytes(body, requestID); session != "" && id.Exists() {
			return db.Hash("mcp", session, id.Raw)
		}
		return nil
	}
	w.Header().Set("X-Accel-Buffering", "no")
	switch gjson.GetBytes(body, "method").Str {
	case "initialize":
		// It is stored nowhere, and only keeps one client's request ids apart from another's.
		w.Header().Set(sessionHeader, rand.Text())
	case "tools/call":
		// Once the call is under way, a refusal can only be a tool's result.
		if name := gjson.GetBytes(body, "params.name").Str; name != getRun && name != cancelRun {
			if err := s.Engine.Room(ctx, ""); err != nil {
				return err
			}
		}
		if v.fingerprint = fingerprint("id"); s.serveDirectly(w, r, body, v) {
			return nil
		}
	case "notifications/cancelled":
		if err := s.cancelCall(ctx, user, fingerprint("params.requestId")); err != nil {
			return err
		}
	}
	r = r.WithContext(context.WithValue(ctx, visitKey{}, v))
	r.Body = io.NopCloser(bytes.NewReader(body))
	s.handler.ServeHTTP(w, r)
	return nil
}

func (s *Server) cancelCall(ctx context.Context, user *principal.User, fingerprint []byte) error {
	if fingerprint == nil {
		return nil
	}
	id, err := s.Engine.Latest(ctx, user.ID, fingerprint)
	if errors.Is(err, run.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return s.Engine.Cancel(context.WithoutCancel(ctx), id)
}

// withTools takes the place of the SDK's registry, since each caller has tools of their own.
// Calls still pass through it, as anyTool, for it fits a result to the protocol's version.
func (s *Server) withTools(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		switch req := req.(type) {
		case *mcp.ListToolsRequest:
			tools, err := s.list(ctx, ctx.Value(visitKey{}).(*visit).user)
			if err != nil {
				return nil, errors.New(s.Explain(err))
			}
			return &mcp.ListToolsResult{Tools: tools, Cacheable: mcp.Cacheable{CacheScope: "private"}}, nil
		case *mcp.CallToolRequest:
			ctx, req.Params.Name = context.WithValue(ctx, toolKey{}, req.Params.Name), anyTool
		}
		return next(ctx, method, req)
	}
}
