package wire

import (
	"context"
	"io"
	"net/http"
	"net/url"
)

// Client sends requests to paths below an endpoint's URL. It works only inside
// [Endpoint.Do] and [Endpoint.Stream].
type Client struct {
	endpoint *Endpoint
	// header is shared by all requests, none of which changes it.
	header http.Header
}

// Client returns a client that sends header, which holds the key in the vendor's way.
func (e *Endpoint) Client(header http.Header) Client {
	header.Set("Content-Type", "application/json")
	header.Set("User-Agent", "Errand")
	return Client{e, header}
}

// send adds query to the base URL's own, such as Azure's api-version.
func (c Client) send(ctx context.Context, method, path string, query url.Values, encode func() ([]byte, error)) (*http.Response, error) {
	to := *c.endpoint.URL
	to.Path, to.RawPath = to.Path+path, ""
	if len(query) > 0 {
		all := to.Query()
		for name := range query {
			all.Set(name, query.Get(name))
		}
		to.RawQuery = all.Encode()
	}
	req, err := http.NewRequestWithContext(ctx, method, to.String(), nil)
	if err == nil && encode != nil {
		err = withBody(req, encode)
	}
	if err != nil {
		return nil, err
	}
	req.Header = c.header
	return c.endpoint.http.Do(req)
}

func (c Client) whole(ctx context.Context, method, path string, query url.Values, encode func() ([]byte, error)) ([]byte, error) {
	res, err := c.send(ctx, method, path, query, encode)
	if err != nil {
		return nil, err
	}
	defer func() { _ = res.Body.Close() }()
	return io.ReadAll(res.Body)
}

// Get returns the whole answer at path.
func (c Client) Get(ctx context.Context, path string, query url.Values) ([]byte, error) {
	return c.whole(ctx, http.MethodGet, path, query, nil)
}

// Post sends request as JSON, and returns the whole answer.
func (c Client) Post(ctx context.Context, path string, request any) ([]byte, error) {
	return c.whole(ctx, http.MethodPost, path, nil, func() ([]byte, error) { return Marshal(request) })
}

// Format turns a prompt into a vendor's request. It may be called again, and must give the same.
type Format func(*Prompt) (any, error)

// Open posts p, and returns the stream that answers it.
func (c Client) Open(ctx context.Context, path string, query url.Values, p *Prompt, format Format) (io.ReadCloser, error) {
	res, err := c.send(ctx, http.MethodPost, path, query, func() ([]byte, error) {
		request, err := format(p)
		if err != nil {
			return nil, err
		}
		return p.Encode(request)
	})
	if err != nil {
		return nil, err
	}
	return res.Body, nil
}

// Exchange is [Client.Open] and then [ReadEvents].
func (c Client) Exchange(ctx context.Context, path string, p *Prompt, format Format, handle Handler) error {
	stream, err := c.Open(ctx, path, nil, p, format)
	if err != nil {
		return err
	}
	return ReadEvents(stream, handle)
}
