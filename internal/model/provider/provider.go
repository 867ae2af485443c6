// Package provider connects to the services that run language models.
package provider

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"sync"

	"errand/internal/model"
	"errand/internal/model/fit"
	"errand/internal/model/wire"
)

// maxPages stops a model list whose cursors never end.
const maxPages = 100

// Config describes a connection. No setting is taken from the environment.
type Config struct {
	// Name is the connection's name, the first half of a reply's origin.
	Name string
	// Provider is [Compatible] or one of [Named].
	Provider string
	// BaseURL ends in the API version. It is optional for named providers.
	BaseURL string
	APIKey  string
	// HTTP may supply a transport and a timeout. If it is nil, connections
	// share one pool, which honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
	HTTP *http.Client
}

// Client is one connection. It is safe for concurrent use, and worth keeping:
// it remembers fitted schemas and the parameters that its models reject.
type Client struct {
	name     string
	vendor   *vendor
	endpoint *wire.Endpoint
	api      wire.API
	fitter   fit.Fitter
	// learned maps a model's id to its habits.
	learned sync.Map
}

// New checks cfg without using the network.
func New(cfg Config) (*Client, error) {
	v := findVendor(cfg.Provider)
	if v.api == nil {
		return nil, fmt.Errorf("unknown provider %q; use one of %s", cfg.Provider, vendorNames(func(*vendor) bool { return true }))
	}
	endpoint, err := wire.NewEndpoint(cmp.Or(cfg.BaseURL, v.BaseURL), cfg.APIKey, cfg.HTTP)
	if err != nil {
		return nil, err
	}
	return &Client{name: cfg.Name, vendor: v, endpoint: endpoint, api: v.api(endpoint), fitter: fit.Fitter{Dialect: v.dialect}}, nil
}

// Model returns the model that the provider calls id.
func (c *Client) Model(id string) model.Model {
	return &remote{Client: c, id: id, origin: c.name + "/" + id}
}

// List returns the ids of all the provider's models, in the provider's order.
func (c *Client) List(ctx context.Context) ([]string, error) {
	listings, err := c.listings(ctx)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(listings))
	for i, listing := range listings {
		ids[i] = listing.ID
	}
	return ids, nil
}

func (c *Client) listings(ctx context.Context) ([]wire.Listing, error) {
	var all []wire.Listing
	err := c.do(ctx, func(ctx context.Context) error {
		cursor := ""
		for range maxPages {
			page, next, err := c.api.Models(ctx, cursor)
			if err != nil {
				return err
			}
			if next != "" && next == cursor {
				return nil // the server ignores the cursor
			}
			if all, cursor = append(all, page...), next; cursor == "" {
				return nil
			}
		}
		return wire.Rejected(fmt.Sprintf("the model list has more than %d pages; check base_url", maxPages))
	})
	return all, err
}

// prober is an API that can fetch any route.
type prober interface {
	Probe(ctx context.Context, path string) error
}

// Check asks the provider whether it accepts the key, and spends no tokens. A
// rejected key is a [*model.Error] with [model.CauseAuth].
func (c *Client) Check(ctx context.Context) error {
	return c.do(ctx, func(ctx context.Context) error {
		if api, ok := c.api.(prober); ok && c.vendor.keyPath != "" {
			return api.Probe(ctx, c.vendor.keyPath)
		}
		_, _, err := c.api.Models(ctx, "")
		return err
	})
}

func (c *Client) do(ctx context.Context, exchange func(context.Context) error) error {
	if failure := c.endpoint.Do(ctx, exchange); failure != nil {
		return reported(failure.Reason)
	}
	return nil
}

// reported keeps a cancellation from looking like the provider's failure,
// unless there are tokens to account for.
func reported(reason *model.Error) error {
	if reason.Err != nil && reason.Usage == (model.Usage{}) {
		return reason.Err
	}
	return reason
}
