package api

import (
	"context"
	"maps"
	"net/http"
	"slices"

	"errand/internal/account"
	"errand/internal/db"
)

func (s *server) addPasses() {
	route(s, answers(http.StatusCreated, accountArea.operation("create-token", http.MethodPost, "/users/{user}/tokens", "Make an API token")), s.createToken)
	route(s, accountArea.operation("list-scopes", http.MethodGet, "/scopes", "List the areas that a token's scopes can name"), s.listScopes)
	for _, kind := range []account.Kind{account.Token, account.Session} {
		p, one := passes{s, kind}, string(kind)
		path := "/users/{user}/" + one + "s"
		route(s, accountArea.operation("list-user-"+one+"s", http.MethodGet, path, "List a user's "+one+"s, newest first"), p.list)
		route(s, accountArea.operation("end-user-"+one, http.MethodDelete, path+"/{id}", "End a "+one), p.end)
	}
}

// ScopeArea is a set of routes.
type ScopeArea struct {
	Area string `json:"area" doc:"It makes the scopes AREA:read and AREA:write."`
}

func (s *server) listScopes(context.Context, *struct{}) (*body[Page[ScopeArea]], error) {
	var page Page[ScopeArea]
	for _, name := range slices.Sorted(maps.Keys(s.areas)) {
		page.Items = append(page.Items, ScopeArea{name})
	}
	return respond(page, nil)
}

type createTokenInput struct {
	ByUser
	Body account.NewToken
}

func (s *server) createToken(ctx context.Context, in *createTokenInput) (*body[account.Issued], error) {
	if err := s.checkScopes(in.Body.Scopes); err != nil {
		return nil, err
	}
	return respondAfter(ctx, s, func(tx *db.Tx) (account.Issued, error) {
		return s.Accounts.CreateToken(ctx, tx, callerOf(ctx), in.User, in.Body)
	})
}

// passes are the routes of one kind of pass.
type passes struct {
	*server
	kind account.Kind
}

type listPassesInput struct {
	ByUser
	Paging
}

func (p passes) list(ctx context.Context, in *listPassesInput) (*body[Page[account.Pass]], error) {
	return paged(in.Paging, func(pass account.Pass) string { return pass.ID }, func(limit int) ([]account.Pass, error) {
		return p.Accounts.Passes(ctx, callerOf(ctx), p.kind, in.User, in.Cursor, limit)
	})
}

type endPassInput struct {
	ByUser
	ByID
}

func (p passes) end(ctx context.Context, in *endPassInput) (*struct{}, error) {
	return nil, p.DB.Write(ctx, func(tx *db.Tx) error { return p.Accounts.EndPass(ctx, tx, actorOf(ctx), p.kind, in.User, in.ID) })
}
