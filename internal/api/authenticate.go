package api

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"errand/internal/account"
	"errand/internal/audit"
	"errand/internal/db"
	"errand/internal/intake"
	"errand/internal/principal"
	"errand/internal/run"
)

const sessionCookie = "errand_session"

var errCrossOrigin = errors.New("cross-origin request")

const crossOriginRefusal = "A page of another site cannot act for a user who is signed in. Programs send a token instead."

// authenticated refuses before routing, so a new route is closed by default.
func (s *server) authenticated(next http.Handler) http.Handler {
	adminToken := sha256.Sum256([]byte(s.config.AdminToken))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if ctx, done := s.admit(w, r, adminToken[:]); ctx != nil {
			defer done()
			if intake.MayBeLarge(r) {
				ctx = s.withIntake(ctx)
				defer intake.Release(ctx)
			}
			serveAll(ctx, next, w, r)
		}
	})
}

// admit returns the context in which to serve a request, or answers it and returns nil.
func (s *server) admit(w http.ResponseWriter, r *http.Request, adminToken []byte) (_ context.Context, done func()) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	ctx := run.Refusable(audit.WithSource(r.Context(), s.source(r)))
	switch _, pattern := s.mux.Handler(r); {
	case s.open[pattern]:
		return ctx, func() {}
	case pattern == "/" && asksForPage(r):
		s.site.Page(w, r)
		return nil, nil
	}
	interactive := isInteractive(r)
	if interactive {
		r = r.WithContext(db.Ahead(r.Context()))
	}
	switch c, err := s.identify(r, adminToken); {
	case errors.Is(err, account.ErrUnauthenticated):
		w.Header().Set("WWW-Authenticate", "Bearer")
		refuse(w, r, http.StatusUnauthorized, "Send a valid token as the header Authorization: Bearer TOKEN, or sign in.")
	case errors.Is(err, errCrossOrigin):
		refuse(w, r, http.StatusForbidden, crossOriginRefusal)
	case err != nil:
		s.Log.Error("could not authenticate a request", "error", err)
		askToRetry(w.Header(), outageRetry)
		refuse(w, r, http.StatusServiceUnavailable, "The database cannot be reached.")
	default:
		// A shared cache would otherwise be free to keep what a cookie asked for.
		w.Header().Set("Cache-Control", "private")
		if interactive && !s.Engine.FloodsChat(c.User.ID) {
			ctx = db.Ahead(ctx)
		}
		return s.Accounts.While(context.WithValue(principal.WithScopes(ctx, c.Allows), callerKey{}, c), c)
	}
	return nil, nil
}

// isInteractive reports whether a request is a chat's or the web app's, and so has a person waiting.
func isInteractive(r *http.Request) bool {
	return strings.HasPrefix(r.URL.Path, prefix+"/chats") || strings.Contains(r.Header.Get("Cookie"), sessionCookie+"=")
}

func (s *server) identify(r *http.Request, adminToken []byte) (*account.Caller, error) {
	// Another scheme may be meant for a proxy in front, and leaves it to the cookie.
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		token = strings.TrimSpace(token)
		if hash := sha256.Sum256([]byte(token)); token != "" && subtle.ConstantTimeCompare(hash[:], adminToken) == 1 {
			return s.Accounts.Operator(r.Context())
		}
		return s.Accounts.Authenticate(r.Context(), account.Token, token)
	}
	cookie, err := r.Cookie(s.cookie(sessionCookie, "", 0).Name)
	if err != nil {
		return nil, account.ErrUnauthenticated
	}
	if !s.sameOrigin(r) {
		return nil, errCrossOrigin
	}
	return s.Accounts.Authenticate(r.Context(), account.Session, cookie.Value)
}

// sameOrigin is false for a write that a browser sends for another site's page.
func (s *server) sameOrigin(r *http.Request) bool {
	// Behind a proxy, Host need not be what the browser sees.
	origin := r.Header.Get("Origin")
	return origin != "" && strings.HasPrefix(s.PublicURL()+"/", origin+"/") || new(http.CrossOriginProtection).Check(r) == nil
}

// cookie returns one that lasts for some seconds. With fewer than none, it is deleted.
func (s *server) cookie(name, value string, seconds int) http.Cookie {
	secure := strings.HasPrefix(s.PublicURL(), "https:")
	if secure {
		// Browsers let no other subdomain set a cookie with this prefix.
		name = "__Host-" + name
	}
	return http.Cookie{Name: name, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, Secure: secure, SameSite: http.SameSiteLaxMode}
}

// source returns the nearest address that is not a trusted proxy's. Whatever comes
// before it in X-Forwarded-For is the client's own claim.
func (s *server) source(r *http.Request) netip.Addr {
	source := parseHop(r.RemoteAddr)
	if len(s.config.TrustedProxies) == 0 {
		return source
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		next := parseHop(strings.TrimSpace(hop))
		if !next.IsValid() || !slices.ContainsFunc(s.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(source) }) {
			break
		}
		source = next
	}
	return source
}

// parseHop takes an address with or without a port.
func parseHop(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	addr := withPort.Addr()
	if err != nil {
		addr, _ = netip.ParseAddr(text) // What is neither gives the zero address.
	}
	return addr.Unmap().WithZone("")
}
