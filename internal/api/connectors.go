package api

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"errand/internal/app"
	"errand/internal/connector"
	"errand/internal/connector/shipped"
	"errand/internal/fault"
	"errand/internal/spec"
)

func (s *server) addConnectors() {
	route(s, definitionsArea.operation("list-shipped-connectors", http.MethodGet, "/shipped-connectors", "List the connectors that come with Errand"), s.listShipped)
	route(s, definitionsArea.operation("list-connector-actions", http.MethodGet, "/connectors/{name}/actions", "List a connector's actions, with their schemas"), s.listActions)

	s.addOpenAPIImport()
	s.addMCPDiscovery()

	own := credentialsArea
	route(s, own.operation("list-connector-statuses", http.MethodGet, "/connector-statuses", "List connectors, and what each still needs of me"), s.listConnectorStatuses)
	route(s, own.operation("get-connector-status", http.MethodGet, "/connectors/{name}/status", "Say whether a connector is ready for my runs"), s.connectorStatus)
	route(s, own.operation("test-connector", http.MethodPost, "/connectors/{name}/test", "Try a connector with my credentials"), s.testConnector)
	route(s, own.operation("begin-connector-sign-in", http.MethodPost, "/connectors/{name}/sign-in", "Begin an OAuth2 sign-in"), s.beginConnectorSignIn)
	route(s, own.operation("end-connector-sign-in", http.MethodDelete, "/connectors/{name}/sign-in", "Forget an OAuth2 sign-in"), s.endConnectorSignIn)
	// Services add parameters of their own, which a described route would refuse.
	s.mux.HandleFunc("GET "+app.ConnectorCallback, s.connectorCallback)
}

// ConnectorAction is an action as a builder picks it.
type ConnectorAction struct {
	Name        string          `json:"name"`
	Use         string          `json:"use" doc:"What a binding's use, or a step's tool, says."`
	Description string          `json:"description,omitempty"`
	InputSchema json.RawMessage `json:"input_schema"`
	Writes      bool            `json:"writes" doc:"A call may change something at the service."`
	Safe        bool            `json:"safe" doc:"A call can be repeated without harm."`
	Destructive bool            `json:"destructive" doc:"A call needs approval, unless the binding says otherwise."`
}

func actionsOf(def *spec.Connector) []ConnectorAction {
	list := make([]ConnectorAction, len(def.Actions))
	for i, a := range def.Actions {
		list[i] = ConnectorAction{a.Name, def.Name + "/" + a.Name, a.Description, a.Schema(), !a.IsReadOnly(), a.IsSafe(), a.IsDestructive()}
	}
	return list
}

// ShippedConnector is what a definition's from can name.
type ShippedConnector struct {
	connector.ConnectorSetup
	Name        string            `json:"name"`
	Description string            `json:"description"`
	BaseURL     string            `json:"base_url,omitempty" doc:"Left out if the definition must give one."`
	Auth        *spec.Auth        `json:"auth,omitempty" doc:"The definition adds secret and, for OAuth2, client_id."`
	CallbackURL string            `json:"callback_url,omitempty" doc:"For oauth2, what to register with the service."`
	Actions     []ConnectorAction `json:"actions" nullable:"false"`
}

func (s *server) listShipped(context.Context, *struct{}) (*body[Page[ShippedConnector]], error) {
	var page Page[ShippedConnector]
	for _, name := range shipped.Names() {
		setup, err := connector.SetupOf(name)
		if err != nil {
			return nil, err
		}
		def := spec.Shipped(name)
		item := ShippedConnector{ConnectorSetup: setup, Name: name, Description: def.Description, BaseURL: def.BaseURL, Auth: def.Auth, Actions: actionsOf(def)}
		if def.Auth.Method() == spec.AuthOAuth2 {
			item.CallbackURL = s.PublicURL() + app.ConnectorCallback
		}
		page.Items = append(page.Items, item)
	}
	return respond(page, nil)
}

func (s *server) listActions(ctx context.Context, in *ByName) (*body[Page[ConnectorAction]], error) {
	entry, err := s.Catalog.GetFor(ctx, actorOf(ctx).User, spec.KindConnector, in.Name)
	if err != nil {
		return nil, err
	}
	return respond(Page[ConnectorAction]{Items: actionsOf(entry.Def.(*spec.Connector).Whole())}, nil)
}

func (s *server) listConnectorStatuses(ctx context.Context, in *Paging) (*body[Page[*connector.ConnectorStatus]], error) {
	return paged(*in, func(c *connector.ConnectorStatus) string { return c.Name },
		func(limit int) ([]*connector.ConnectorStatus, error) {
			return s.Connectors.Statuses(ctx, actorOf(ctx), in.Cursor, limit)
		})
}

func (s *server) connectorStatus(ctx context.Context, in *ByName) (*body[*connector.ConnectorStatus], error) {
	status, err := s.Connectors.Status(ctx, actorOf(ctx), in.Name)
	if err == nil && status.Auth == spec.AuthOAuth2 {
		status.CallbackURL = s.PublicURL() + app.ConnectorCallback
	}
	return respond(status, err)
}

func (s *server) testConnector(ctx context.Context, in *ByName) (*body[*connector.ConnectionTest], error) {
	return respond(s.Connectors.Test(ctx, actorOf(ctx), in.Name))
}

// ConnectorSignIn is a sign-in that has begun.
type ConnectorSignIn struct {
	URL string `json:"url" doc:"Open it within 15 minutes, in a browser that is signed in to Errand as the same user. It ends at connectors/NAME of the web app, with ?error=… if it failed."`
}

func (s *server) beginConnectorSignIn(ctx context.Context, in *ByName) (*body[ConnectorSignIn], error) {
	link, err := s.BeginConnectorSignIn(ctx, actorOf(ctx), in.Name)
	return respond(ConnectorSignIn{link}, err)
}

func (s *server) endConnectorSignIn(ctx context.Context, in *ByName) (*struct{}, error) {
	return nil, s.ConnectorSignOut(ctx, actorOf(ctx), in.Name)
}

func (s *server) connectorCallback(w http.ResponseWriter, r *http.Request) {
	ctx := r.Context()
	name, err := "", fault.Forbidden("this takes a token with the scope credentials:write")
	if callerOf(ctx).Allows("credentials:write") {
		name, err = s.FinishConnectorSignIn(ctx, actorOf(ctx), r.URL.Query())
	}
	page := s.PublicURL() + "/connectors/" + url.PathEscape(name)
	if err != nil {
		problem := s.explain("connector-callback", err)
		if name == "" {
			writeProblem(w, problem.GetStatus(), problem.Error())
			return
		}
		page += "?" + url.Values{"error": {problem.Error()}}.Encode()
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, page, http.StatusSeeOther)
}
