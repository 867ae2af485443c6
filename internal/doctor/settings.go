package doctor

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"
	"sync"

	"errand/internal/catalog"
	"errand/internal/connection"
	"errand/internal/secret"
	"errand/internal/spec"
)

const sameEnvironment = "If the server has variables that this command lacks, run it with those."

func (e *exam) pool(ctx context.Context) (*connection.Pool, error) {
	definitions, err := catalog.Open(ctx, e.db)
	if err != nil {
		return nil, err
	}
	return connection.NewPool(connection.Config{
		DB: e.db, Catalog: definitions, Vault: secret.NewVault(e.db, e.key, definitions), Env: e.Env, DefaultModel: e.DefaultModel,
	}), nil
}

func (e *exam) connections(ctx context.Context) (Finding, error) {
	pool, err := e.pool(ctx)
	if err != nil {
		return Finding{}, err
	}
	defs, _, err := pool.Survey(ctx)
	if err != nil || defs == nil {
		return found(Warning, "none is set up").then("Add one in the web app's settings, or set a key such as ANTHROPIC_API_KEY. %s", sameEnvironment), err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	names, problems := make([]string, len(defs)), make([]string, len(defs))
	var checks sync.WaitGroup
	for i, def := range defs {
		names[i] = def.Name
		checks.Go(func() {
			if _, err := pool.Key(ctx, def); err != nil {
				problems[i] = err.Error()
			} else if !e.Dial {
				return
			} else if err := pool.Check(ctx, def); err != nil {
				problems[i] = fmt.Sprintf("%s: %v", def.Name, err)
			}
		})
	}
	checks.Wait()
	switch problems = slices.DeleteFunc(problems, func(problem string) bool { return problem == "" }); {
	case len(problems) > 0:
		return found(Failed, "%s", few(problems)).then("Mend its key or base_url. %s", sameEnvironment), nil
	case e.Dial:
		return found(OK, "each answers: %s", few(names)), nil
	default:
		return found(OK, "no key is missing, and --dial would try them: %s", few(names)), nil
	}
}

func (e *exam) defaultModel(ctx context.Context) (Finding, error) {
	const remedy = "Choose one in the web app's settings, or give --default-model CONNECTION/MODEL."
	pool, err := e.pool(ctx)
	if err != nil {
		return Finding{}, err
	}
	_, ref, err := pool.Survey(ctx)
	if err != nil || ref == "" {
		return found(Note, "none is chosen, so agents that name no model get what Errand picks").then(remedy), err
	}
	name, _, ok := spec.SplitModel(ref)
	if !ok {
		return found(Failed, "%q is not written as CONNECTION/MODEL", ref).then(remedy), nil
	}
	def, err := pool.Current(ctx, name)
	if err == nil {
		_, err = pool.Key(ctx, def)
	}
	if err != nil {
		return found(Failed, "%s cannot be used: %v", ref, err).then(remedy), nil
	}
	return found(OK, "%s", ref), nil
}

func loopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

func (e *exam) publicURL(ctx context.Context) (Finding, error) {
	const remedy = "Put a TLS proxy in front, and give its https address as --public-url."
	if e.PublicURL == "" {
		if host, _, _ := net.SplitHostPort(e.Listen); !loopback(host) {
			return found(Warning, "none is set though the server listens on %s, so links, webhooks and sign-ins will not work for others", e.Listen).then(remedy), nil
		}
		return found(OK, "none, so links work on this machine only"), nil
	}
	u, err := url.Parse(e.PublicURL)
	if err != nil {
		return Finding{}, err
	}
	if e.Dial {
		if err := healthy(ctx, strings.TrimRight(e.PublicURL, "/")); err != nil {
			return found(Failed, "%v", err).then("Check the name, the certificate, the proxy and that a server is running."), nil
		}
	}
	if u.Scheme != "https" && !loopback(u.Hostname()) {
		return found(Warning, "%s sends passwords and tokens in the clear", e.PublicURL).then(remedy), nil
	}
	return found(OK, "%s", e.PublicURL), nil
}
