// Package gemini speaks Google's Gemini API.
package gemini

import (
	"context"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"errand/internal/model/wire"
)

var versionPattern = regexp.MustCompile(`^v\d`)

// API is the Gemini API.
type API struct {
	client wire.Client
	// version goes before each path, if the base URL lacks one.
	version string
}

// New returns the Gemini API at e.
func New(e *wire.Endpoint) *API {
	a := &API{client: e.Client(http.Header{"X-Goog-Api-Key": {e.Key}})}
	if !versionPattern.MatchString(path.Base(e.URL.Path)) {
		a.version = "v1beta/"
	}
	return a
}

// resource returns a model's full name.
func resource(modelID string) (string, error) {
	switch {
	case strings.Contains(modelID, ".."):
		return "", wire.Rejected("a model's name cannot hold two dots in a row")
	case strings.HasPrefix(modelID, "models/"), strings.HasPrefix(modelID, "tunedModels/"):
		return modelID, nil
	}
	return "models/" + modelID, nil
}

// Models implements [wire.API].
func (a *API) Models(ctx context.Context, cursor string) ([]wire.Listing, string, error) {
	query := url.Values{"pageSize": {"1000"}}
	if cursor != "" {
		query.Set("pageToken", cursor)
	}
	body, err := a.client.Get(ctx, a.version+"models", query)
	if err != nil {
		return nil, "", err
	}
	var page struct {
		Models []struct {
			Name    string   `json:"name"`
			Methods []string `json:"supportedGenerationMethods"`
		} `json:"models"`
		Next string `json:"nextPageToken"`
	}
	if err := wire.Unmarshal(body, &page); err != nil {
		return nil, "", err
	}
	listings := make([]wire.Listing, len(page.Models))
	for i, m := range page.Models {
		listings[i] = wire.Listing{
			ID:      strings.TrimPrefix(m.Name, "models/"),
			NoTools: len(m.Methods) > 0 && !slices.Contains(m.Methods, "generateContent"),
		}
	}
	return listings, page.Next, nil
}

// Stream implements [wire.API].
func (a *API) Stream(ctx context.Context, p *wire.Prompt, draft *wire.Draft) error {
	name, err := resource(p.Model)
	if err != nil {
		return err
	}
	body, err := a.client.Open(ctx, a.version+name+":streamGenerateContent", url.Values{"alt": {"sse"}}, p, newRequest)
	if err != nil {
		return err
	}
	s := stream{draft: draft, billedOnce: p.EarlySearch}
	if err := wire.ReadEvents(withBareErrors(body), s.handle); err != nil {
		return err
	}
	s.finish()
	return nil
}
