package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"errand/internal/agent"
	"errand/internal/egress"
	"errand/internal/fault"
	"errand/internal/secret"
	"errand/internal/tool"
)

// Login is what an account is reached with.
type Login struct {
	// BaseURL is empty for the service's own.
	BaseURL string
	// Token is the value of the secret named Secret. Hosts, if there are any, are that secret's.
	Token, Secret string
	Hosts         []string
	// Key is what the service's requests are verified with.
	Key string
}

// client makes a service's requests. They hold a placeholder, and egress asks it for the token at each hop.
type client struct {
	Login
	egress *egress.Client
	// own covers the service's hosts, and hosts, which may be nil, the secret's.
	own, hosts *egress.Allowlist
	// reach also has the public hosts that a download may be redirected to, without the token.
	reach *egress.Allowlist
	// inPath is set for a service that takes the token in its URLs, and not as a bearer.
	inPath bool
	// judge returns the error that an answer of the API stands for, if any.
	judge func(resp *egress.Response, body gjson.Result) error
}

// newClient takes the service's usual API, and the places where it keeps files.
func newClient(out *egress.Client, login Login, usual string, files ...string) (c *client, err error) {
	c = &client{Login: login, egress: out}
	c.BaseURL = strings.TrimRight(cmp.Or(login.BaseURL, usual), "/")
	base, err := url.Parse(c.BaseURL)
	if err != nil {
		return nil, err
	}
	own := append([]string{base.Scheme + "://" + base.Host}, files...)
	if c.own, err = egress.ParseAllowlist(own); err == nil {
		c.reach, err = egress.ParseAllowlist(append(own, "*"))
	}
	if err == nil && login.Hosts != nil {
		c.hosts, err = egress.ParseAllowlist(login.Hosts)
	}
	return c, err
}

func (c *client) placeholder() string { return secret.Placeholder(c.Secret) }

// Fill implements [egress.Secrets].
func (c *client) Fill(to egress.Destination, header http.Header, _ []byte) (*url.URL, http.Header, error) {
	u, inHeader := *to.URL(), header.Get("Authorization") != ""
	switch {
	case !inHeader && (!c.inPath || !strings.Contains(u.Path, c.placeholder())):
		return &u, header, nil
	case !to.Trusted(c.own):
		return nil, nil, fault.Forbidden("%s is not the service's own host, so it does not get the token", u.Host)
	case c.hosts != nil && !to.Trusted(c.hosts):
		return nil, nil, loginError("secret %s may not be sent to %s; add that to its hosts, or remove them all", c.Secret, u.Host)
	case inHeader:
		header = header.Clone()
		header.Set("Authorization", "Bearer "+c.Token)
	default:
		u.Path, u.RawPath = strings.Replace(u.Path, c.placeholder(), c.Token, 1), ""
	}
	return &u, header, nil
}

// Scrub implements [egress.Secrets]. A proxy that repeats a bot's URL may escape the token's colon.
func (c *client) Scrub(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, c.Token, c.placeholder()), url.QueryEscape(c.Token), c.placeholder())
}

func (c *client) do(ctx context.Context, req egress.Request) (*egress.Response, error) {
	req.Secrets, req.Header = c, http.Header{}
	if !c.inPath {
		req.Header.Set("Authorization", "Bearer "+c.placeholder())
	}
	if req.Body != nil {
		req.Header.Set("Content-Type", "application/json; charset=utf-8")
	}
	return c.egress.Do(ctx, req)
}

// call makes a GET or, with a body, a POST, and returns the answer of one that succeeded.
func (c *client) call(ctx context.Context, path string, body any) (answer gjson.Result, err error) {
	req := egress.Request{URL: c.BaseURL + path, Allow: c.own}
	if body != nil {
		req.Method = http.MethodPost
		if req.Body, err = json.Marshal(body); err != nil {
			return answer, err
		}
	}
	resp, err := c.do(ctx, req)
	if err != nil {
		return answer, err
	}
	answer = gjson.ParseBytes(resp.Body)
	switch status := resp.StatusCode; {
	case status == http.StatusTooManyRequests:
		seconds, _ := strconv.ParseInt(resp.Header.Get("Retry-After"), 10, 32)
		return answer, flood(cmp.Or(answer.Get("parameters.retry_after").Int(), seconds))
	case status == http.StatusServiceUnavailable:
		return answer, fault.Unavailable("the service is unavailable (503)")
	case status >= http.StatusInternalServerError, status < http.StatusMultipleChoices && !answer.IsObject():
		return answer, unclear(fmt.Sprintf("status %d", status))
	case !answer.IsObject():
		return answer, loginError("%s answered %d, and not as the service's API does", c.BaseURL, status)
	}
	return answer, c.judge(resp, answer)
}

// send is a call that has an effect. It returns the id at a path of the answer.
func (c *client) send(ctx context.Context, path string, body any, id string) (string, error) {
	answer, err := c.call(ctx, path, body)
	return answer.Get(id).String(), tool.AfterWrite(err)
}

// ErrTooLarge is for a file that no run can take.
var ErrTooLarge = fault.TooLarge("it is larger than %d MiB", agent.MaxAttachment>>20)

func (c *client) download(ctx context.Context, address string) (*egress.Response, error) {
	resp, err := c.do(ctx, egress.Request{URL: address, Allow: c.reach, MaxBody: agent.MaxAttachment})
	switch {
	case errors.Is(err, egress.ErrTooLarge):
		return nil, ErrTooLarge
	case errors.Is(err, egress.ErrBlocked):
		return nil, fault.Forbidden("%v", err)
	case err != nil:
		return nil, err
	case resp.StatusCode == http.StatusOK:
		return resp, nil
	case resp.StatusCode >= http.StatusInternalServerError, resp.StatusCode == http.StatusTooManyRequests:
		return nil, fault.Unavailable("its link answered %d", resp.StatusCode)
	}
	return nil, fault.NotFound("its link answered %d", resp.StatusCode)
}

func flood(seconds int64) error { return Flood{time.Duration(max(seconds, 1)) * time.Second} }

// unclear is for a failure after which the service may have acted all the same.
func unclear(what string) error {
	return fmt.Errorf("%w that says how it went: %s", egress.ErrNoAnswer, what)
}

func loginError(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrLogin, fmt.Sprintf(format, args...))
}

// parseBody refuses what no service sends.
func parseBody(body []byte) (gjson.Result, error) {
	if parsed := gjson.ParseBytes(body); json.Valid(body) && parsed.IsObject() {
		return parsed, nil
	}
	return gjson.Result{}, fault.Invalid("the body is not a JSON object")
}
