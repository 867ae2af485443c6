package api

import (
	"context"
	"net/http"

	"errand/internal/account"
	"errand/internal/db"
	"errand/internal/principal"
)

var (
	peopleArea = area{name: "people", role: principal.Member}
	// accountArea is a user's own ways of getting in.
	accountArea = area{name: "account", role: principal.Member}
	auditArea   = area{name: "audit", role: principal.Admin}
)

func (s *server) addPeople() {
	admins := peopleArea.as(principal.Admin)
	route(s, peopleArea.operation("list-users", http.MethodGet, "/users", "List users by address"), s.listUsers)
	route(s, answers(http.StatusCreated, admins.operation("create-user", http.MethodPost, "/users", "Add a user")), s.createUser)
	route(s, peopleArea.operation("get-user", http.MethodGet, "/users/{user}", "Get a user"), s.getUser)
	route(s, peopleArea.operation("update-user", http.MethodPatch, "/users/{user}", "Change a user"), s.updateUser)
	route(s, admins.operation("revoke-user", http.MethodPost, "/users/{user}/revoke", "Remove a user's password, sessions, tokens and links"), s.revokeUser)

	route(s, peopleArea.operation("list-groups", http.MethodGet, "/groups", "List groups by name"), s.listGroups)
	route(s, answers(http.StatusCreated, admins.operation("create-group", http.MethodPost, "/groups", "Add a group")), s.createGroup)
	route(s, admins.operation("rename-group", http.MethodPatch, "/groups/{group}", "Rename a group"), s.renameGroup)
	route(s, admins.operation("delete-group", http.MethodDelete, "/groups/{group}", "Delete a group"), s.deleteGroup)

	s.addPasses()
	s.addSignIn()
	route(s, auditArea.operation("list-audit", http.MethodGet, "/audit", "List the audit log, newest first"), s.listAudit)
}

// ByUser is the path of a user.
type ByUser struct {
	User string `path:"user" doc:"An address, an id, or me."`
}

type listUsersInput struct {
	Paging
	Text  string `query:"q" doc:"A part of the name or address."`
	Group string `query:"group" doc:"Only the members of this group."`
}

func (s *server) listUsers(ctx context.Context, in *listUsersInput) (*body[Page[account.Profile]], error) {
	return paged(in.Paging, account.Profile.Cursor, func(limit int) ([]account.Profile, error) {
		return s.Accounts.Profiles(ctx, actorOf(ctx), account.Filter{Text: in.Text, Group: in.Group, After: in.Cursor}, limit)
	})
}

func (s *server) getUser(ctx context.Context, in *ByUser) (*body[account.Profile], error) {
	return respond(s.Accounts.Profile(ctx, actorOf(ctx), in.User))
}

func (s *server) createUser(ctx context.Context, in *body[account.NewUser]) (*body[account.Profile], error) {
	if in.Body.Role == principal.Admin {
		if err := callerOf(ctx).NeedFullAccess("make an administrator"); err != nil {
			return nil, err
		}
	}
	return respondAfter(ctx, s, func(tx *db.Tx) (account.Profile, error) { return s.Accounts.Create(ctx, tx, actorOf(ctx), in.Body) })
}

type updateUserInput struct {
	ByUser
	Body account.UserChange
}

func (s *server) updateUser(ctx context.Context, in *updateUserInput) (*body[account.Profile], error) {
	// Whoever has the new address at the provider could sign in as this user.
	if c := in.Body; c.Email != nil || c.Role != nil && *c.Role == principal.Admin {
		if err := callerOf(ctx).NeedFullAccess("change an address or make an administrator"); err != nil {
			return nil, err
		}
	}
	return respondAfter(ctx, s, func(tx *db.Tx) (account.Profile, error) {
		return s.Accounts.Update(ctx, tx, actorOf(ctx), in.User, in.Body)
	})
}

func (s *server) revokeUser(ctx context.Context, in *ByUser) (*struct{}, error) {
	return nil, s.DB.Write(ctx, func(tx *db.Tx) error { return s.Accounts.Revoke(ctx, tx, actorOf(ctx), in.User) })
}

// ByGroup is the path of a group.
type ByGroup struct {
	Group string `path:"group" doc:"A name or an id."`
}

// GroupName is the body that makes or renames a group.
type GroupName struct {
	Name string `json:"name"`
}

func (s *server) listGroups(ctx context.Context, in *Paging) (*body[Page[account.GroupInfo]], error) {
	return paged(*in, func(g account.GroupInfo) string { return g.Name },
		func(limit int) ([]account.GroupInfo, error) {
			return s.Accounts.Groups(ctx, actorOf(ctx), in.Cursor, limit)
		})
}

func (s *server) createGroup(ctx context.Context, in *body[GroupName]) (*body[principal.Group], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (principal.Group, error) {
		return s.Accounts.CreateGroup(ctx, tx, actorOf(ctx), in.Body.Name)
	})
}

type renameGroupInput struct {
	ByGroup
	Body GroupName
}

func (s *server) renameGroup(ctx context.Context, in *renameGroupInput) (*body[principal.Group], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (principal.Group, error) {
		return s.Accounts.RenameGroup(ctx, tx, actorOf(ctx), in.Group, in.Body.Name)
	})
}

func (s *server) deleteGroup(ctx context.Context, in *ByGroup) (*struct{}, error) {
	return nil, s.DB.Write(ctx, func(tx *db.Tx) error { return s.Accounts.DeleteGroup(ctx, tx, actorOf(ctx), in.Group) })
}
