package service

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"errand/internal/egress"
	"errand/internal/fault"
	"errand/internal/spec"
	"errand/internal/trigger/channel/markup"
	"errand/internal/trigger/webhook"
)

// Slack is an app's bot in one workspace. Its Key is the signing secret.
type Slack struct{ *client }

// NewSlack makes no request.
func NewSlack(out *egress.Client, login Login) (*Slack, error) {
	c, err := newClient(out, login, "https://slack.com/api", "https://files.slack.com")
	if err != nil {
		return nil, err
	}
	c.judge = func(_ *egress.Response, body gjson.Result) error {
		if body.Get("ok").Bool() {
			return nil
		}
		switch code := body.Get("error").Str; code {
		case "invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired", "not_allowed_token_type":
			return loginError("Slack says %s; put the app's Bot User OAuth Token in secret %s", code, login.Secret)
		case "missing_scope":
			return loginError("the Slack app lacks the scope %s; add it, and install the app again", body.Get("needed").Str)
		case "ratelimited", "rate_limited":
			return flood(1)
		case "service_unavailable":
			return fault.Unavailable("Slack says %s", code)
		case "internal_error", "fatal_error":
			return unclear("Slack says " + code)
		case "channel_not_found", "not_in_channel":
			return fault.NotFound("Slack says %s; check the channel's id, and invite the app to it", code)
		default:
			return fault.Invalid("Slack says %s", code)
		}
	}
	return &Slack{c}, nil
}

// Dialect implements [Service].
func (*Slack) Dialect() *markup.Dialect { return markup.Slack }

// Verify implements [Service].
func (s *Slack) Verify(header http.Header, body []byte, now time.Time) error {
	return webhook.Verify(spec.ServiceSlack, s.Key, header, body, now)
}

// Check implements [Service].
func (s *Slack) Check(ctx context.Context) error {
	_, err := s.call(ctx, "/auth.test", struct{}{})
	return err
}

// Read implements [Service].
func (s *Slack) Read(_ context.Context, body []byte) (batch Batch, err error) {
	parsed, err := parseBody(body)
	if parsed.Get("type").Str == "url_verification" {
		return Batch{Challenge: parsed.Get("challenge").Str}, nil
	}
	ev, self := parsed.Get("event"), parsed.Get("authorizations.#(is_bot==true).user_id").Str
	m := Message{
		ID: ev.Get("ts").Str, From: ev.Get("user").Str, Name: ev.Get("user_profile.real_name").Str,
		Chat: ev.Get("channel").Str, Thread: ev.Get("thread_ts").Str, Text: slackText(ev.Get("text").Str, self),
	}
	direct := ev.Get("type").Str == "message" && ev.Get("channel_type").Str == "im"
	if !direct && ev.Get("type").Str != "app_mention" || m.From == "" || m.From == self || m.From == "USLACKBOT" || ev.Get("bot_id").Str != "" ||
		!slices.Contains([]string{"", "file_share", "thread_broadcast", "me_message"}, ev.Get("subtype").Str) {
		return batch, err
	}
	for _, file := range ev.Get("files").Array() {
		m.Files = append(m.Files, File{
			Ref: file.Get("url_private_download").Str, Name: cmp.Or(file.Get("name").Str, "file"),
			ContentType: file.Get("mimetype").Str, Size: int(file.Get("size").Int()),
		})
	}
	conversation := parsed.Get("team_id").Str + " " + m.Chat
	if !direct {
		m.Thread = cmp.Or(m.Thread, m.ID)
		// Memory holds more than the thread shows, such as what a tool found for the sender alone.
		conversation += " " + m.Thread + " " + m.From
	}
	// One message can come as two events, so their ids do not tell repeats.
	batch.Arrivals = []Arrival{{
		Message: m, Key: m.Chat + " " + m.ID, Conversation: conversation,
		Answer: Address{Chat: m.Chat, Thread: m.Thread}, SentAt: int64(ev.Get("ts").Float()),
	}}
	return batch, nil
}

var (
	slackControl  = regexp.MustCompile(`<([^<>|]*)(?:\|([^<>]*))?>`)
	slackUnescape = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&")
)

// slackText returns a message as its writer saw it, without mentions of the user self.
func slackText(text, self string) string {
	return strings.TrimSpace(slackUnescape.Replace(slackControl.ReplaceAllStringFunc(text, func(control string) string {
		found := slackControl.FindStringSubmatch(control)
		switch target, label := found[1], found[2]; {
		case target == "@"+self:
			return ""
		case label == "":
			return target
		case strings.HasPrefix(target, "#"):
			return "#" + label
		case strings.Contains(target, "://") && !strings.HasSuffix(target, label):
			return label + " (" + target + ")"
		default:
			return label
		}
	})))
}

// Download implements [Service].
func (s *Slack) Download(ctx context.Context, file File) ([]byte, error) {
	if file.Ref == "" {
		return nil, fault.NotFound("Slack does not hold its content")
	}
	resp, err := s.download(ctx, file.Ref)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(resp.Header.Get("Content-Type"), "text/html") && !strings.HasPrefix(file.ContentType, "text/html") {
		return nil, fault.Forbidden("Slack sent its sign-in page instead; give the app the scope files:read, and install it again")
	}
	return resp.Body, nil
}

// Send implements [Service].
func (s *Slack) Send(ctx context.Context, to Address, message string) (string, error) {
	return s.send(ctx, "/chat.postMessage", struct {
		Channel     string `json:"channel"`
		Thread      string `json:"thread_ts,omitempty"`
		Text        string `json:"text"`
		LinkNames   bool   `json:"link_names"`
		UnfurlLinks bool   `json:"unfurl_links"`
		UnfurlMedia bool   `json:"unfurl_media"`
	}{Channel: to.Chat, Thread: to.Thread, Text: message}, "ts")
}
