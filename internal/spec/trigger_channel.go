package spec

import (
	"regexp"
	"slices"
	"strings"

	"errand/internal/principal"
)

// The kinds of trigger that are chat apps.
const (
	ChannelTelegram = "telegram"
	ChannelWhatsApp = "whatsapp"
	ChannelSlack    = "slack"
)

// ReceiveByWebhook is the way to get Telegram's messages that is not polling.
const ReceiveByWebhook = "webhook"

// Channel holds the keys that the triggers for chat apps share.
type Channel struct {
	Senders   []string           `json:"senders,omitempty" spec:"single,format=line" doc:"The only people who are answered: Telegram ids or @usernames, WhatsApp numbers with their country code, or Slack member ids. Without it, anyone."`
	Grants    *Grants            `json:"grants,omitempty" doc:"What its runs may reach. Without it, nothing but the sender."`
	Reply     string             `json:"reply" spec:"default=send,enum=send|draft|none" doc:"Whether the run's answer goes back to the sender: at once, once a person has approved it, or not."`
	Approvers principal.Audience `json:"approvers,omitempty" spec:"single,format=audience" doc:"Who decides on a draft, besides administrators. Without it, the user that the run acts as."`
	PerHour   int                `json:"per_hour" spec:"default=200,min=1,max=100000" doc:"The most messages of one sender that start a run in an hour."`
	BaseURL   string             `json:"base_url,omitempty" spec:"format=base_url" doc:"The address of the service's API, if not the usual one. Only administrators set it."`
	// Notify hides that of TriggerSettings, for its default: a notification for each chat message would bury all others.
	Notify string `json:"notify" spec:"default=failure,enum=always|failure|never" doc:"When the user gets a notification that a run has ended."`
	TriggerSettings
}

// Telegram starts a run for each message to a bot.
type Telegram struct {
	Token   string `json:"token" spec:"required,format=secret" doc:"The bot's token from @BotFather, as a secret: {{ $env.NAME }}."`
	Receive string `json:"receive" spec:"default=polling,enum=polling|webhook" doc:"Polling works from anywhere. A webhook needs a public https address, and Errand registers it."`
	Channel
}

// WhatsApp starts a run for each message to a number on the WhatsApp Cloud API.
type WhatsApp struct {
	PhoneNumberID string `json:"phone_number_id" spec:"required,format=line" doc:"The Phone number ID under API Setup in the Meta app. It is not the number itself."`
	Token         string `json:"token" spec:"required,format=secret" doc:"A system user's access token, as a secret: {{ $env.NAME }}."`
	AppSecret     string `json:"app_secret" spec:"required,format=secret" doc:"The App secret under App settings, as a secret: {{ $env.NAME }}."`
	Channel
}

// Slack starts a run for each direct message to an app, and each mention of it.
type Slack struct {
	Token         string `json:"token" spec:"required,format=secret" doc:"The Bot User OAuth Token, which starts with xoxb-, as a secret: {{ $env.NAME }}."`
	SigningSecret string `json:"signing_secret" spec:"required,format=secret" doc:"The Signing Secret under Basic Information, as a secret: {{ $env.NAME }}."`
	Channel
}

// Channel returns nil for a trigger that is no chat app's.
func (t *Trigger) Channel() *Channel {
	switch {
	case t.Telegram != nil:
		return &t.Telegram.Channel
	case t.WhatsApp != nil:
		return &t.WhatsApp.Channel
	case t.Slack != nil:
		return &t.Slack.Channel
	}
	return nil
}

// Notifies returns the trigger's notify.
func (t *Trigger) Notifies() string {
	if ch := t.Channel(); ch != nil {
		return ch.Notify
	}
	return t.Settings().Notify
}

// validate gives an agent that chats a memory, unless it says otherwise.
func (a *Agent) validate(reporter) {
	if a.Memory == nil && slices.ContainsFunc(a.Triggers, func(t Trigger) bool { return t.Channel() != nil && t.Settings().Active }) {
		a.Memory = new(defaults[Memory]())
	}
}

var (
	telegramSender = regexp.MustCompile(`^(\d+|@[a-z]\w+)$`)
	whatsAppSender = regexp.MustCompile(`^([1-9]\d{5,14}|[A-Z]{2}(\.\w+)+)$`)
	slackSender    = regexp.MustCompile(`^[UW][A-Z0-9]+$`)
	phoneSpelling  = regexp.MustCompile(`^\s*(\+|00)|\(0\)|[\s\p{Zs}\p{Cf}\p{Pd}()./]`)
	allDigits      = regexp.MustCompile(`^\d+$`)
)

// WhatsAppID returns a phone number, however it was typed, as WhatsApp writes it, and
// whether it is one. The id of a user who hides their number also passes.
func WhatsAppID(typed string) (string, bool) {
	if !whatsAppSender.MatchString(typed) {
		typed = phoneSpelling.ReplaceAllString(typed, "")
	}
	return typed, whatsAppSender.MatchString(typed)
}

func (t *Telegram) validate(report reporter) {
	t.settle(report, "a user's id or @username", func(typed string) (string, bool) {
		if typed = strings.ToLower(typed); !telegramSender.MatchString(typed) {
			typed = "@" + typed
		}
		return typed, telegramSender.MatchString(typed)
	})
}

func (w *WhatsApp) validate(report reporter) {
	if w.Name == "" {
		w.Name = "WhatsApp"
	}
	if w.PhoneNumberID != "" && !allDigits.MatchString(w.PhoneNumberID) {
		report("phone_number_id", "this is not the phone number, but the digits that the Meta app shows as Phone number ID under API Setup")
	}
	w.settle(report, "a number with its country code, such as +44 7700 900123", WhatsAppID)
}

func (s *Slack) validate(report reporter) {
	s.settle(report, "a member id, such as U012AB3CD, from Copy member ID in their profile", func(typed string) (string, bool) {
		return typed, slackSender.MatchString(typed)
	})
}

// settle writes each sender as the service does.
func (ch *Channel) settle(report reporter, want string, sender func(typed string) (string, bool)) {
	validateApprovers(report, ch.Reply, ch.Approvers)
	for i, typed := range ch.Senders {
		var ok bool
		if ch.Senders[i], ok = sender(strings.TrimSpace(typed)); !ok {
			report(index("senders", i), "a sender %s", cannotBe(quote(typed), want))
		}
	}
}

func (*Channel) advise(key string) string {
	switch fold(key) {
	case "url", "webhookurl", "verifytoken", "secrettoken":
		return "Errand makes this, and `errand triggers` shows what the service must be given"
	case "bottoken", "accesstoken":
		return "write token"
	case "allow", "allowed", "allowedsenders", "users":
		return "write senders"
	}
	return ""
}

func (t *Telegram) check(c *checker) { t.checkLogin(c, t.Token) }

func (w *WhatsApp) check(c *checker) {
	w.checkLogin(c, w.Token)
	c.usableSecret("app_secret", w.AppSecret)
}

func (s *Slack) check(c *checker) {
	s.checkLogin(c, s.Token)
	c.usableSecret("signing_secret", s.SigningSecret)
}

func (ch *Channel) checkLogin(c *checker, token string) {
	c.usableSecret("token", token)
	if ch.BaseURL != "" {
		c.adminOnly("base_url", "choose where a channel's token is sent")
	}
}
