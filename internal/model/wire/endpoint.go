package wire

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"
	"unicode"

	"errand/internal/footprint"
	"errand/internal/model"
)

const (
	maxRedirects = 5
	// maxMessage caps an error's text, which may be a whole web page.
	maxMessage = 2000
)

// pool serves every endpoint that brings no transport of its own. It keeps a
// connection for each concurrent run.
var pool = &http.Transport{
	Proxy:               http.ProxyFromEnvironment,
	DialContext:         (&net.Dialer{Timeout: 30 * time.Second}).DialContext,
	ForceAttemptHTTP2:   true,
	TLSHandshakeTimeout: 10 * time.Second,
	MaxIdleConnsPerHost: 1024,
	// Calls queue rather than use up the open files, of which their callers hold as many again.
	MaxConnsPerHost: footprint.OpenFiles() * 45 / 100,
	// Bodies pass these by, and there is a pair for each run in flight.
	ReadBufferSize: 2 << 10, WriteBufferSize: 1 << 10,
	IdleConnTimeout: 90 * time.Second,
}

// Endpoint is a provider's address and the key for it.
type Endpoint struct {
	// URL's path ends in a slash.
	URL *url.URL
	Key string

	http *http.Client
}

// NewEndpoint checks baseURL and key. Of client, which may be nil, it uses the
// transport and the timeout.
func NewEndpoint(baseURL, key string, client *http.Client) (*Endpoint, error) {
	base, err := url.Parse(baseURL)
	if err != nil || base.Hostname() == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("base_url must be an http or https URL, such as http://127.0.0.1:8000/v1")
	}
	if base.User != nil {
		return nil, errors.New("base_url must not hold credentials; give the key with api_key or api_key_env")
	}
	base.Path = strings.TrimRight(base.Path, "/") + "/"
	key = strings.TrimSpace(key)
	if strings.ContainsFunc(key, unicode.IsControl) {
		return nil, errors.New("the API key holds a line break or control character; copy it again")
	}

	e := &Endpoint{URL: base, Key: key}
	e.http = &http.Client{Transport: guard{pool}, CheckRedirect: e.checkRedirect}
	if client != nil {
		e.http.Timeout = client.Timeout
		if client.Transport != nil {
			e.http.Transport = guard{client.Transport}
		}
	}
	return e, nil
}

// checkRedirect keeps the key and the conversation under the base URL. Left to
// itself, net/http forwards vendors' key headers to any host.
func (e *Endpoint) checkRedirect(req *http.Request, via []*http.Request) error {
	to := req.URL
	if to.Scheme != e.URL.Scheme || !strings.EqualFold(to.Host, e.URL.Host) ||
		!strings.HasPrefix(path.Clean(to.Path)+"/", e.URL.Path) {
		return Rejected(fmt.Sprintf("the provider redirects to %s://%s%s, outside base_url; change base_url if you trust that address",
			to.Scheme, to.Host, to.Path))
	}
	if len(via) > maxRedirects {
		return Rejected("the provider redirects in a loop; check base_url")
	}
	return nil
}

// Do runs one exchange with the provider under the limits on silence and size.
// The failure, if any, is free of the key.
func (e *Endpoint) Do(ctx context.Context, exchange func(context.Context) error) *Failure {
	return e.do(ctx, exchange, false)
}

// Stream is [Endpoint.Do] for an exchange that expects server-sent events.
func (e *Endpoint) Stream(ctx context.Context, exchange func(context.Context) error) *Failure {
	return e.do(ctx, exchange, true)
}

func (e *Endpoint) do(ctx context.Context, exchange func(context.Context) error, streams bool) *Failure {
	watched, dog := watch(ctx)
	dog.streams = streams
	defer dog.stop()
	err := exchange(watched)
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		return &Failure{Reason: &model.Error{Cause: model.CauseRejected, Message: ctx.Err().Error(), Err: ctx.Err()}}
	}
	if limit := context.Cause(watched); limit != nil {
		err = limit
	} else if !dog.sent {
		err = Rejected("cannot make the request: " + err.Error())
	}
	failure := e.explain(err)
	failure.Reason.Message = shorten(redact(failure.Reason.Message, e.Key), maxMessage)
	return failure
}

func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

func (e *Endpoint) explain(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	if reason, ok := errors.AsType[*model.Error](err); ok {
		return &Failure{Reason: reason}
	}
	unsent, ok := errors.AsType[*url.Error](err)
	if !ok {
		return &Failure{Reason: Transient(fmt.Sprintf("cannot read the reply from %s: %v", e.URL.Host, err))}
	}
	reason := Transient(fmt.Sprintf("cannot reach %s: %v; check base_url and that the server is running", e.URL.Host, unsent.Err))
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted || errors.Is(err, http.ErrSchemeMismatch) {
		reason.Cause = model.CauseRejected
	}
	return &Failure{Reason: reason}
}
