// Package egress is the one way out for requests made on behalf of an agent.
// It checks each URL against an allowlist and each address before dialling it,
// bounds the response, and tells a request that was not sent from one that may
// have been.
package egress

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"

	"errand/internal/footprint"
)

var (
	// ErrBlocked marks a request or redirect that policy refused to send.
	ErrBlocked = errors.New("blocked")
	// ErrNoAnswer marks a request that may have reached the server and got no
	// complete answer.
	ErrNoAnswer = errors.New("no answer")
	// ErrTooLarge marks an answer with a body longer than MaxBody.
	ErrTooLarge = errors.New("response too large")
)

const (
	// MaxBody is the most bytes that a response may hold once decompressed.
	MaxBody = 16 << 20

	maxRedirects   = 10
	defaultTimeout = 2 * time.Minute
)

// Options replaces the network in tests. The zero value uses the real one.
type Options struct {
	Resolver Resolver
	Dialer   Dialer
}

// Client makes requests. It is safe for concurrent use, and meant to be shared.
type Client struct {
	reads, writes *http.Transport
	guard         guard
}

// New returns a client that ignores any proxy in the environment, since a proxy
// would resolve names out of sight of the address check.
func New(opts Options) *Client {
	g := guard{
		resolver: cmp.Or[Resolver](opts.Resolver, net.DefaultResolver),
		dialer:   cmp.Or[Dialer](opts.Dialer, &net.Dialer{}),
	}
	transport := func() *http.Transport {
		return &http.Transport{
			DialContext: g.dial, TLSHandshakeTimeout: connectTimeout, MaxResponseHeaderBytes: 256 << 10,
			// A burst queues rather than use up the open files.
			MaxConnsPerHost: max(footprint.OpenFiles()/40, 256),
			ReadBufferSize:  2 << 10, WriteBufferSize: 1 << 10,
		}
	}

	reads := transport()
	reads.ForceAttemptHTTP2 = true
	reads.MaxIdleConns, reads.MaxIdleConnsPerHost = 1024, 256
	reads.IdleConnTimeout = time.Minute

	// Each write gets a new HTTP/1.1 connection. net/http resends a request
	// with an Idempotency-Key when a reused connection breaks, and any request
	// after some HTTP/2 resets. A kept connection could also be closed just as
	// it is used, which would leave a person to settle a write that never left.
	writes := transport()
	writes.DisableKeepAlives = true

	return &Client{reads: reads, writes: writes, guard: g}
}

// CloseIdleConnections closes the connections kept for reuse.
func (c *Client) CloseIdleConnections() { c.reads.CloseIdleConnections() }

// Request is what to send. Any method but GET and HEAD is a write.
type Request struct {
	// Method is GET if empty.
	Method string
	URL    string
	Header http.Header
	Body   []byte
	// Allow must cover the URL and each redirect.
	Allow *Allowlist
	// Secrets may be nil.
	Secrets Secrets
	// MaxBody replaces the package's [MaxBody], if it is not zero.
	MaxBody int
	// Stream asks for server-sent events as they come, in [Response.Events]. Only
	// ctx then limits the request's time.
	Stream bool
}

// Secrets keeps secret values out of everything but the request on the wire.
type Secrets interface {
	// Fill returns the URL and header with values in place of placeholders, and
	// changes neither. It fails if a placeholder is where it may not be.
	Fill(to Destination, header http.Header, body []byte) (*url.URL, http.Header, error)
	// Scrub puts placeholders in place of values.
	Scrub(text string) string
}

// Destination is where one hop of a request goes.
type Destination struct{ to target }

// DestinationOf lets a secret's hosts decide for a place that is not reached by HTTP.
func DestinationOf(link string) (Destination, error) {
	to, err := parseTarget(nil, link)
	return Destination{to}, err
}

// URL returns the hop's URL, which must not be changed.
func (d Destination) URL() *url.URL { return d.to.url }

// Trusted reports whether a credential for hosts may be sent there. Plain HTTP
// to a public host takes an entry that says http://.
func (d Destination) Trusted(hosts *Allowlist) bool {
	return slices.ContainsFunc(hosts.all(), func(r rule) bool {
		return r.matches(d.to) && (d.to.scheme == "https" || r.scheme == "http" || d.to.host.private())
	})
}

func (r Request) write() bool { return r.Method != http.MethodGet && r.Method != http.MethodHead }

// Response is a complete answer, of any status.
type Response struct {
	StatusCode int
	Header     http.Header
	Body       []byte
	// Events stands in for Body if the request has Stream and the answer is an event
	// stream. The caller closes it.
	Events io.ReadCloser
	// URL is where the answer came from, after redirects.
	URL *url.URL
}

// Do sends req and reads the whole answer, within two minutes if ctx has no
// deadline. Unless its error wraps ErrNoAnswer or ErrTooLarge, no server acted
// on a write.
//
// A read follows redirects, and loses its headers and body once it leaves its
// origin. A write follows only a 307 or 308 within its origin. Any other
// redirect is the write's answer: following it could hide whether the write
// happened, or hand the body to another party.
func (c *Client) Do(ctx context.Context, req Request) (*Response, error) {
	if _, ok := ctx.Deadline(); !ok && !req.Stream {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, defaultTimeout)
		defer cancel()
	}
	to, err := parseTarget(nil, req.URL)
	if err != nil {
		return nil, err
	}
	req.Method = cmp.Or(req.Method, http.MethodGet)
	req.Header = outgoingHeader(req.Header, to.url.User)

	for hops := 0; ; hops++ {
		to.url.User = nil
		resp, err := c.exchange(ctx, req, to)
		if err != nil {
			if hops > 0 {
				err = fmt.Errorf("after a redirect: %w", err)
			}
			return nil, err
		}
		next, ok := redirect(req, to, resp)
		if !ok {
			return resp, nil
		}
		if hops == maxRedirects {
			return nil, fmt.Errorf("%s still redirects after %d hops; use the final URL", to, maxRedirects)
		}
		if next.origin != to.origin {
			req.Header, req.Body = outgoingHeader(nil, nil), nil
		}
		to = next
	}
}

// redirect returns where resp sends req, if that is a redirect to follow.
func redirect(req Request, from target, resp *Response) (target, bool) {
	var resend bool
	switch resp.StatusCode {
	case http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther:
	case http.StatusTemporaryRedirect, http.StatusPermanentRedirect:
		resend = true
	default:
		return target{}, false
	}
	location := resp.Header.Get("Location")
	next, err := parseTarget(from.url, location)
	if location == "" || err != nil {
		return target{}, false
	}
	return next, !req.write() || resend && next.origin == from.origin
}

// outgoingHeader copies the caller's headers, without those that steer the
// connection, and adds the URL's credentials so that both are dropped together.
func outgoingHeader(given http.Header, user *url.Userinfo) http.Header {
	h := make(http.Header, len(given)+1)
	for name, values := range given {
		switch name = http.CanonicalHeaderKey(name); name {
		case "Host", "Connection", "Keep-Alive", "Upgrade", "Te", "Trailer", "Expect",
			"Transfer-Encoding", "Content-Length", "Accept-Encoding":
		default:
			h[name] = append(h[name], values...)
		}
	}
	if h.Get("User-Agent") == "" {
		h.Set("User-Agent", "Errand")
	}
	if user != nil && h.Get("Authorization") == "" {
		password, _ := user.Password()
		h.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password)))
	}
	return h
}
