package app

import (
	"context"
	"net/http"

	"errand/internal/connector/openapi"
	"errand/internal/egress"
	"errand/internal/fault"
	"errand/internal/intake"
	"errand/internal/principal"
)

// ReadOpenAPI reads a description that is given, or else fetches it.
func (a *App) ReadOpenAPI(ctx context.Context, actor principal.Actor, content, link string) (*openapi.Description, error) {
	if (content == "") == (link == "") {
		return nil, fault.Invalid("give the description's content or its url, and not both")
	}
	if link == "" {
		return openapi.Read([]byte(content), "")
	}
	allow, err := egress.AllowConfigured(link)
	if err != nil {
		return nil, fault.Invalid("%v", err)
	}
	if allow.Private() && !actor.User.IsAdmin() {
		return nil, fault.Forbidden("only administrators may name a private address; give the description's content instead")
	}
	resp, err := a.egress.Do(ctx, egress.Request{URL: link, Allow: allow, MaxBody: openapi.MaxSize})
	if err != nil {
		return nil, fault.Invalid("the description could not be fetched: %v", err)
	}
	if resp.StatusCode != http.StatusOK {
		return nil, fault.Invalid("the description's url answered HTTP %d; download it yourself, and give its content", resp.StatusCode)
	}
	if err := intake.Hold(ctx, int64(len(resp.Body))); err != nil {
		return nil, err
	}
	return openapi.Read(resp.Body, resp.URL.String())
}
