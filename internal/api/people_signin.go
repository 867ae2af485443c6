package api

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"errand/internal/account"
	"errand/internal/db"
	"errand/internal/principal"
)

// maxSignInBody is small because anyone can send one.
const maxSignInBody = 16 << 10

func (s *server) addSignIn() {
	route(s, s.forBrowsers("get-sign-in", http.MethodGet, "/sign-in", "Say how people sign in"), s.signInOptions)
	route(s, s.forBrowsers("sign-in", http.MethodPost, "/sign-in", "Sign in with a password"), s.signIn)
	route(s, s.forBrowsers("begin-oidc", http.MethodPost, "/sign-in/oidc", "Begin to sign in at the provider"), s.beginOIDC)
	route(s, s.forBrowsers("open-link", http.MethodPost, "/links/open", "Say whom a link is for"), s.openLink)
	route(s, s.forBrowsers("use-link", http.MethodPost, "/links/use", "Set a password by a link, and sign in"), s.useLink)
	route(s, accountArea.operation("sign-out", http.MethodPost, "/sign-out", "End this session"), s.signOut)
	route(s, accountArea.operation("change-password", http.MethodPost, "/password", "Change the caller's password"), s.changePassword)
	route(s, answers(http.StatusCreated, peopleArea.as(principal.Admin).operation("create-link", http.MethodPost, "/users/{user}/link",
		"Make a one-time link at which a user sets a password")), s.createLink)
	if s.Provider != nil {
		s.handlePublic("GET "+callbackPath, s.finishOIDC)
	}
}

// forBrowsers is a public route that no other site's page may call, since it could
// sign a visitor in to an account of its own.
func (s *server) forBrowsers(id, method, path, summary string) huma.Operation {
	op := public(id, method, prefix+path, summary)
	op.Tags, op.MaxBodyBytes = []string{accountArea.name}, maxSignInBody
	op.Middlewares = huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		if r, w := humago.Unwrap(ctx); !s.sameOrigin(r) {
			writeProblem(w, http.StatusForbidden, crossOriginRefusal)
			return
		}
		next(ctx)
	}}
	return op
}

// SignInOptions is what a sign-in page offers besides a password.
type SignInOptions struct {
	Provider string `json:"provider,omitempty" doc:"The name of the OpenID Connect provider, if there is one."`
}

func (s *server) signInOptions(context.Context, *struct{}) (*body[SignInOptions], error) {
	if s.Provider == nil {
		return respond(SignInOptions{}, nil)
	}
	return respond(SignInOptions{Provider: s.Provider.Name}, nil)
}

// SignIn is the body that signs in.
type SignIn struct {
	Email    string `json:"email"`
	Password string `json:"password"`
}

type fromBrowser[T any] struct {
	UserAgent string `header:"User-Agent" hidden:"true"`
	Body      T
}

type withCookie[T any] struct {
	Cookie http.Cookie `header:"Set-Cookie"`
	Body   T
}

func (s *server) sessionCookie(in account.SignedIn) http.Cookie {
	return s.cookie(sessionCookie, in.Secret, int(account.SessionLife.Seconds()))
}

func (s *server) signedIn(in account.SignedIn, err error) (*withCookie[account.Profile], error) {
	return &withCookie[account.Profile]{s.sessionCookie(in), in.Profile}, passwordProblem(err)
}

func passwordProblem(err error) error {
	if throttled, ok := errors.AsType[account.Throttled](err); ok {
		return retryLater(huma.Error429TooManyRequests(err.Error()), throttled.Wait)
	}
	if errors.Is(err, account.ErrWrongPassword) {
		return huma.Error401Unauthorized(err.Error())
	}
	return err
}

func (s *server) signIn(ctx context.Context, in *fromBrowser[SignIn]) (*withCookie[account.Profile], error) {
	return s.signedIn(s.Accounts.SignIn(ctx, in.Body.Email, in.Body.Password, in.UserAgent))
}

type signOutOutput struct {
	Cookie http.Cookie `header:"Set-Cookie"`
}

func (s *server) signOut(ctx context.Context, _ *struct{}) (*signOutOutput, error) {
	return &signOutOutput{s.cookie(sessionCookie, "", -1)},
		s.DB.Write(ctx, func(tx *db.Tx) error { return s.Accounts.SignOut(ctx, tx, callerOf(ctx)) })
}

// PasswordChange is the body that changes a password.
type PasswordChange struct {
	Current string `json:"current" maxLength:"256"`
	New     string `json:"new" doc:"12 to 256 characters."`
}

func (s *server) changePassword(ctx context.Context, in *body[PasswordChange]) (*struct{}, error) {
	return nil, passwordProblem(s.Accounts.ChangePassword(ctx, callerOf(ctx), in.Body.Current, in.Body.New))
}

// OneTimeLink is where a user sets a password.
type OneTimeLink struct {
	URL       string    `json:"url" doc:"Shown only this once. Whoever has it can take the account."`
	ExpiresAt time.Time `json:"expires_at"`
}

// LinkAt gives a link its URL. The secret is in the fragment, which browsers send
// to no server, so it reaches no access log and no Referer.
func LinkAt(publicURL string, link *account.Link) OneTimeLink {
	return OneTimeLink{URL: publicURL + welcomePath + "#" + link.Secret, ExpiresAt: link.ExpiresAt}
}

func (s *server) createLink(ctx context.Context, in *ByUser) (*body[OneTimeLink], error) {
	return respondAfter(ctx, s, func(tx *db.Tx) (OneTimeLink, error) {
		link, err := s.Accounts.CreateLink(ctx, tx, callerOf(ctx), in.User)
		if err != nil {
			return OneTimeLink{}, err
		}
		return LinkAt(s.PublicURL(), link), nil
	})
}

// LinkSecret is the body that opens a link.
type LinkSecret struct {
	Secret string `json:"secret" doc:"What follows the # of the link."`
}

func (s *server) openLink(ctx context.Context, in *body[LinkSecret]) (*body[account.Invitee], error) {
	return respond(s.Accounts.OpenLink(ctx, in.Body.Secret))
}

func (s *server) useLink(ctx context.Context, in *fromBrowser[account.LinkUse]) (*withCookie[account.Profile], error) {
	return s.signedIn(s.Accounts.UseLink(ctx, in.Body, in.UserAgent))
}
