// Package api is Errand's HTTP interface.
package api

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"errand/internal/app"
	"errand/internal/db"
	"errand/internal/intake"
	"errand/internal/lobby"
	"errand/internal/site"
)

const (
	prefix      = "/api/v1"
	healthPath  = "/healthz"
	openAPIPath = prefix + "/openapi"
)

// Config is what the API needs besides the app.
type Config struct {
	// AdminToken is the administrator's bearer token.
	AdminToken string
	Version    string
	// Heartbeat is the longest silence on an event stream. Zero means 5 seconds.
	Heartbeat time.Duration
	// Patience is how long a large body waits for its turn. Zero means [intake.Patience].
	Patience time.Duration
	// TrustedProxies are believed when their X-Forwarded-For says whom they speak for.
	TrustedProxies []netip.Prefix
	// Lobby takes crowds of callers who wait for runs. It may be nil.
	Lobby *lobby.Lobby
}

type server struct {
	*app.App
	config Config
	api    huma.API
	mux    *http.ServeMux
	site   *site.Site
	// open holds the patterns of the public routes, and areas the names of all areas.
	open, areas map[string]bool
	// users and strangers bound the large requests of those with and without a token.
	users, strangers *intake.Pool
}

// New returns the handler for every route.
func New(a *app.App, c Config) http.Handler {
	c.Lobby = cmp.Or(c.Lobby, lobby.New(math.MaxInt, a.Log))
	s := newServer(a, c)
	dir, patience := a.Dir.Path(""), cmp.Or(c.Patience, intake.Patience)
	s.users, s.strangers = intake.NewPool(dir, patience), intake.NewPool(dir, patience)
	return s.observed(bounded(s.authenticated(textURLsOnly(problemsForUnrouted(s.mux)))))
}

func newServer(a *app.App, c Config) *server {
	description := huma.DefaultConfig("Errand", c.Version)
	// The docs page would load scripts from a CDN, and the hooks add a $schema key
	// to every body.
	description.OpenAPIPath, description.DocsPath, description.SchemasPath, description.CreateHooks = "", "", "", nil
	description.Transformers = []huma.Transformer{rewordRefusal}
	description.Formats = boundedJSON()
	description.RejectUnknownQueryParameters = true
	description.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token":   {Type: "http", Scheme: "bearer"},
		"session": {Type: "apiKey", In: "cookie", Name: sessionCookie, Description: "Set by signing in. Over HTTPS its name starts with __Host-."},
	}
	description.Security = []map[string][]string{{"token": {}}}

	mux := http.NewServeMux()
	s := &server{App: a, config: c, api: humago.New(mux, description), mux: mux, areas: map[string]bool{}}
	s.open = map[string]bool{"GET " + openAPIPath + ".json": true}
	s.api.UseMiddleware(s.authorize, s.takeBody)
	route(s, public("health", http.MethodGet, healthPath, "Check that the server is ready"), s.health)
	s.addDescription()
	s.addMetrics()
	s.addRuns()
	s.addHistory()
	s.addUndo()
	s.addDashboard()
	s.addEvents()
	s.addApprovals()
	s.addDefinitions()
	s.addAgents()
	s.addWorkflows()
	s.addTriggers()
	s.addHooks()
	s.addCredentials()
	s.addPeople()
	s.addRecords()
	s.addDocuments()
	s.addConversion()
	s.addMail()
	s.addMailIn()
	s.addTemplates()
	s.addConnectors()
	s.addBundles()
	s.addChats()
	s.addModels()
	s.addStarters()
	s.addEvals()
	s.addOpenAI()
	s.addMCP()
	s.addBuiltIns()
	s.addWebApp()
	leaveBase64ToTheDecoder(s.api.OpenAPI().Components.Schemas)
	return s
}

// route registers a handler whose errors come from the domain.
func route[In, Out any](s *server, op huma.Operation, handle func(context.Context, *In) (*Out, error)) {
	s.declare(&op)
	op.BodyReadTimeout = cmp.Or(op.BodyReadTimeout, uploadTimeout)
	huma.Register(&routeAPI{API: s.api}, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		intake.Release(ctx) // The answer may be a stream, or be read slowly.
		if err != nil {
			return nil, s.failure(ctx, op.OperationID, err)
		}
		return out, nil
	})
}

// textURLsOnly keeps from every route the bytes that PostgreSQL refuses in text.
func textURLsOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		query, err := url.QueryUnescape(r.URL.RawQuery)
		if text := r.URL.Path + "?" + query; err != nil || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			writeProblem(w, http.StatusBadRequest, "The URL must be percent-encoded UTF-8, with no NUL character.")
			return
		}
		next.ServeHTTP(w, r)
	})
}

// problemsForUnrouted replaces the mux's own plain-text errors.
func problemsForUnrouted(mux *http.ServeMux) http.Handler {
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		var allowed []string
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
			if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "/" {
				allowed = append(allowed, method)
			}
		}
		if allowed == nil {
			writeProblem(w, http.StatusNotFound, "There is no such route. They are listed at "+openAPIPath+".json.")
			return
		}
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		writeProblem(w, http.StatusMethodNotAllowed, "This route takes "+strings.Join(allowed, " or ")+".")
	})
	return mux
}

// body is the output of a route that answers with one JSON value.
type body[T any] struct{ Body T }

func respond[T any](value T, err error) (*body[T], error) { return &body[T]{value}, err }

// Health is the answer of a server that is ready.
type Health struct {
	Status string `json:"status"`
}

func (s *server) health(_ context.Context, _ *struct{}) (*body[Health], error) {
	if s.Engine.Draining() {
		return nil, huma.Error503ServiceUnavailable("The server is shutting down.")
	}
	// The database is watched anyway. A query would wait its turn among runs, and a busy node look dead.
	if outage := s.DB.Outage(); outage != nil {
		return nil, outage
	}
	return respond(Health{Status: "ok"}, nil)
}

// respondAfter answers with what a transaction returns, once it has committed.
func respondAfter[T any](ctx context.Context, s *server, write func(*db.Tx) (T, error)) (*body[T], error) {
	var value T
	err := s.DB.Write(ctx, func(tx *db.Tx) (err error) {
		value, err = write(tx)
		return err
	})
	return respond(value, err)
}

func orZero[T any](given *T) (value T) {
	if given != nil {
		return *given
	}
	return value
}

// answers gives op another status than 200 for success.
func answers(status int, op huma.Operation) huma.Operation {
	op.DefaultStatus = status
	return op
}
