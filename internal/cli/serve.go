package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"errand/internal/api"
	"errand/internal/app"
	"errand/internal/datadir"
	"errand/internal/footprint"
	"errand/internal/lobby"
	"errand/internal/run"
	"errand/internal/spec"
)

const (
	defaultListen = "127.0.0.1:8080"
	adminTokenVar = "ERRAND_ADMIN_TOKEN"
	// closeGrace is how long answers get to reach their clients at shutdown.
	closeGrace = 3 * time.Second
	// seatedCallers wait for their runs on connections that stay open afterwards. More go to the lobby.
	seatedCallers = 64
)

type serveOptions struct {
	app.Config
	logs              logOptions
	listen, publicURL string
	apply, proxies    []string
}

func serveCommand(sys System) *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the server",
		Args:  exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return o.logs.logging(sys.Err, func(log *slog.Logger) error {
				o.Log = log
				return serve(cmd.Context(), sys, o)
			})
		},
	}
	flags := cmd.Flags()
	addStorage(cmd, &o.Config)
	o.logs.addTo(flags)
	flags.StringVar(&o.listen, "listen", defaultListen, "the `address` to listen on")
	flags.StringVar(&o.publicURL, "public-url", "", "the `URL` at which others reach this server")
	flags.StringSliceVar(&o.proxies, "trusted-proxies", nil, "the `addresses` or networks of proxies whose X-Forwarded-For is believed")
	flags.StringArrayVar(&o.apply, "apply", nil, "a `path` of definitions to load before the server is ready")
	flags.IntVar(&o.MaxBacklog, "max-backlog", run.DefaultMaxBacklog, "the `number` of queued and running runs at which callers get 429")
	flags.Var(&o.Retention, "retention", "prune the history that ended longer ago than this `period`, such as 90d; without it, history is kept for good")
	addDefaultModel(cmd, &o.DefaultModel)
	withEnvironment(cmd, sys.Env)
	readEnvironment := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if err := readEnvironment(cmd, args); err != nil {
			return o.logs.logging(sys.Err, func(*slog.Logger) error { return err })
		}
		return nil
	}
	return cmd
}

func addStorage(cmd *cobra.Command, c *app.Config) {
	cmd.Flags().StringVar(&c.DataDir, "data", datadir.Default(), "the data `directory`")
	cmd.Flags().StringVar(&c.DatabaseURL, "database-url", "", "a PostgreSQL `URL` to use instead of SQLite")
}

func addDefaultModel(cmd *cobra.Command, model *string) {
	cmd.Flags().StringVar(model, "default-model", "", "the `CONNECTION/MODEL` of agents that name none")
}

func serve(ctx context.Context, sys System, o serveOptions) (err error) {
	if o.publicURL, err = parsePublicURL(o.publicURL); err != nil {
		return err
	}
	if o.MaxBacklog < 1 {
		return errors.New("--max-backlog must be at least 1")
	}
	proxies, err := parseProxies(o.proxies)
	if err != nil {
		return err
	}
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(signals)

	o.Env, o.Version = sys.Env, version()
	a, err := app.Open(ctx, o.Config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	listener, err := net.Listen("tcp", o.listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()
	local := localURL(listener.Addr().(*net.TCPAddr))
	a.SetPublicURL(cmp.Or(o.publicURL, local))
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a.UpdateBuiltIns(ctx)
	if err := applyAtStart(ctx, a, o.apply); err != nil {
		return err
	}

	token, made := strings.TrimSpace(sys.Env(adminTokenVar)), false
	if token == "" {
		if token, made, err = a.Dir.ReadOrMake(datadir.TokenFile, func() string { return "errand_" + rand.Text() }); err != nil {
			return err
		}
	}
	if err := a.Dir.Write(datadir.URLFile, local); err != nil {
		return err
	}
	signUp, err := a.Accounts.SignUpLink(ctx)
	if err != nil {
		return err
	}
	if err := a.Work(ctx); err != nil {
		return err
	}
	crowd := lobby.New(seatedCallers, o.Log)
	server := &http.Server{
		Handler:           api.New(a, api.Config{AdminToken: token, Version: version(), TrustedProxies: proxies, Lobby: crowd}),
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(o.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	if o.logs.json() {
		logReady(a, signUp != nil)
		sys.Out = io.Discard
	}
	say(sys.Out, "Errand is ready at %s\n", a.PublicURL())
	if signUp != nil {
		say(sys.Out, invitation, api.LinkAt(a.PublicURL(), signUp).URL)
	}
	if made {
		say(sys.Out, welcome, a.Dir.Path(datadir.TokenFile), a.PublicURL())
	}

	footprint.Trim()
	if sys.Env("GOGC") == "" {
		footprint.Pace()
	}

	select {
	case err = <-failed:
	case err = <-a.Outgrown():
	case <-signals:
	case <-ctx.Done():
	}
	return errors.Join(err, shutDown(a, server, crowd, signals))
}

const invitation = `
Make the first administrator's account at this link. It works once, for an hour; "errand users link admin" prints another.

  %s
`

// The token itself is not shown, since a service's output ends up in logs.
const welcome = `
The administrator's token is in %[1]s. Commands on this machine find it by themselves:

  errand apply examples/assistant.yaml
  errand runs start assistant "What is 17.5%% of 2,340?"

Other programs send it as a bearer token:

  curl -H "Authorization: Bearer $(cat '%[1]s')" %[2]s/api/v1/runs

`

// shutDown keeps answering while runs finish their steps, so that callers who
// wait for one are told how it stands.
func shutDown(a *app.App, server *http.Server, crowd *lobby.Lobby, signals <-chan os.Signal) error {
	a.Log.Info("shutting down; a second signal cuts short the steps under way")
	hurry, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		select {
		case <-signals:
			cancel()
		case <-hurry.Done():
		}
	}()
	err := a.Drain(hurry)
	closing, stop := context.WithTimeout(context.Background(), closeGrace)
	defer stop()
	// In turn, one caller who does not read would use up the time of all the others.
	var emptying sync.WaitGroup
	defer emptying.Wait()
	emptying.Go(func() { crowd.Close(closing) })
	if server.Shutdown(closing) != nil {
		return errors.Join(err, server.Close())
	}
	return err
}

func applyAtStart(ctx context.Context, a *app.App, paths []string) error {
	if len(paths) == 0 {
		return nil
	}
	files, err := readFiles(paths)
	if err != nil {
		return err
	}
	docs, err := a.Load(ctx, files...)
	if err != nil {
		return err
	}
	applied, err := a.Save(ctx, docs, app.Admin, false)
	if err != nil {
		return err
	}
	warn := func(problems []spec.Problem) {
		for _, problem := range problems {
			a.Log.Warn(problem.String())
		}
	}
	warn(applied.Warnings)
	// A provider's outage must not keep the server, and its other agents, from starting.
	go func() {
		if rejected, unchecked := a.CheckKeys(ctx, docs); ctx.Err() == nil {
			warn(append(rejected, unchecked...))
		}
	}()
	return nil
}
