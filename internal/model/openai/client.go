// Package openai speaks OpenAI's two protocols: Responses, and Chat Completions
// as the many servers that copy it have varied it.
package openai

import (
	"context"
	"net/http"
	"net/url"

	"errand/internal/model/wire"
)

// client is what the two protocols share.
type client struct{ wire.Client }

func newClient(e *wire.Endpoint) client {
	header := http.Header{"Accept": {"application/json"}}
	if e.Key != "" {
		header.Set("Authorization", "Bearer "+e.Key)
	}
	return client{e.Client(header)}
}

// Probe fetches path and discards the answer.
func (c client) Probe(ctx context.Context, path string) error {
	_, err := c.Get(ctx, path, nil)
	return err
}

// Models implements [wire.API].
func (c client) Models(ctx context.Context, cursor string) ([]wire.Listing, string, error) {
	query := url.Values{}
	if cursor != "" {
		query.Set("after", cursor)
	}
	body, err := c.Get(ctx, "models", query)
	if err != nil {
		return nil, "", err
	}
	return wire.ModelPage(body)
}
