package spec

import (
	"reflect"
	"slices"
	"strings"

	"errand/internal/expr"
	"errand/internal/principal"
)

// Triggering is what agents and workflows share about starting by themselves.
type Triggering struct {
	Triggers      []Trigger `json:"triggers,omitempty" doc:"What starts it, besides a request."`
	FallbackReply string    `json:"fallback_reply,omitempty" doc:"What an outsider is told when a run fails or hits a limit. Without it, nothing."`
	HoldingReply  string    `json:"holding_reply,omitempty" doc:"What an outsider is told who writes while their conversation waits for a person."`
}

// Triggered returns the struct itself, for the definitions that embed it.
func (t *Triggering) Triggered() *Triggering { return t }

// Disarm switches the triggers off and has them act as whoever saves them, for data that
// no server will ever have, and that lacks their users and folders.
func (t *Triggering) Disarm() {
	for i := range t.Triggers {
		s := t.Triggers[i].Settings()
		s.Active, s.RunAs = false, ""
	}
}

// Trigger has exactly one of its keys, which is its kind. Each is a pointer to a
// struct that embeds [TriggerSettings]. One with rules of its own is a checkable.
type Trigger struct {
	Schedule *Schedule      `json:"schedule,omitempty" doc:"Starts a run at set times."`
	Webhook  *Webhook       `json:"webhook,omitempty" doc:"Starts a run for each request to its URL."`
	Email    *Email         `json:"email,omitempty" doc:"Starts a run for each mail."`
	Telegram *Telegram      `json:"telegram,omitempty" doc:"Answers the messages to a Telegram bot."`
	WhatsApp *WhatsApp      `json:"whatsapp,omitempty" doc:"Answers the messages to a number on the WhatsApp Cloud API."`
	Slack    *Slack         `json:"slack,omitempty" doc:"Answers a Slack app's direct messages and mentions."`
	File     *FileChanged   `json:"file,omitempty" doc:"Starts a run when a document changes."`
	Folder   *FolderChanged `json:"folder,omitempty" doc:"Starts a run when anything below a folder changes."`
	Record   *RecordChanged `json:"record,omitempty" doc:"Starts a run when a record changes."`
}

// TriggerSettings are the keys of every kind of trigger.
type TriggerSettings struct {
	Name        string `json:"name,omitempty" spec:"format=line" doc:"Unique among its triggers; a workflow reads the event as $nodes['NAME']. Without it, the kind's own, such as Webhook."`
	Active      bool   `json:"active" spec:"default=true" doc:"An inactive trigger starts no runs."`
	RunAs       string `json:"run_as,omitempty" spec:"format=email" doc:"The user that its runs act as. Without it, whoever made the trigger. Only administrators name someone else."`
	Filter      string `json:"filter,omitempty" doc:"A condition. An event for which it does not hold starts no run."`
	Instruction string `json:"instruction,omitempty" doc:"The run's message."`
	MemoryKey   string `json:"memory_key,omitempty" doc:"Names the conversation."`
	Notify      string `json:"notify" spec:"default=always,enum=always|failure|never" doc:"When the user gets a notification that a run has ended."`

	PausedByImport bool `json:"paused_by_import,omitempty" doc:"Set by an import. The trigger stays inactive until it is saved with active: true written out."`
}

func (s *TriggerSettings) settings() *TriggerSettings { return s }

// TriggerVariables are for a trigger's filter, instruction and memory key. $input is
// what the run will get, and $event all that is known of the event.
var TriggerVariables = []string{"env", "input", "event", "now"}

// Grants is all that the runs of a trigger for outsiders may reach.
type Grants struct {
	Entities    []string `json:"entities,omitempty" spec:"single" doc:"The entities whose records they may use."`
	Folders     []string `json:"folders,omitempty" spec:"single" doc:"The folders, each with all that is below it."`
	Credentials []string `json:"credentials,omitempty" spec:"single" doc:"The user's own credentials, and the connectors that they sign in to."`
	Recipients  []string `json:"recipients,omitempty" spec:"single" doc:"Whom they may write to, besides the sender and fixed recipients: addresses, @domains, group:NAME, chats such as telegram:ID, or *."`
}

// Confinement returns the grants as a run holds them. g may be nil.
func (g *Grants) Confinement() *principal.Confinement {
	var c principal.Confinement
	if g != nil {
		c = principal.Confinement{Entities: g.Entities, Folders: g.Folders, Credentials: g.Credentials, Recipients: g.Recipients}
	}
	return &c
}

// What a trigger for mail or a chat app does with a run's answer.
const (
	ReplyNone  = "none"
	ReplySend  = "send"
	ReplyDraft = "draft"
)

func validateApprovers(report reporter, reply string, approvers principal.Audience) {
	if approvers != nil && reply != ReplyDraft {
		report("approvers", "only a draft has approvers; add reply: draft, or remove them")
	}
}

func (t *Trigger) given() (kinds []string, bodies []interface{ settings() *TriggerSettings }) {
	for _, f := range fieldsOf(reflect.TypeFor[Trigger]()) {
		if v := reflect.ValueOf(t).Elem().FieldByIndex(f.index); !v.IsNil() {
			kinds, bodies = append(kinds, f.key), append(bodies, v.Interface().(interface{ settings() *TriggerSettings }))
		}
	}
	return kinds, bodies
}

// Kind returns the trigger's one key.
func (t *Trigger) Kind() string {
	kinds, _ := t.given()
	return strings.Join(kinds, " and ")
}

// Settings returns nil only for a trigger that has failed to parse.
func (t *Trigger) Settings() *TriggerSettings {
	if _, bodies := t.given(); bodies != nil {
		return bodies[0].settings()
	}
	return nil
}

func (t *Trigger) validate(report reporter) {
	kinds, _ := t.given()
	if len(kinds) != 1 {
		report("", "a trigger has exactly one of %s, as in webhook: {}", strings.Join(keysOf(reflect.TypeFor[Trigger]()), ", "))
		return
	}
	s := t.Settings()
	if s.PausedByImport = s.PausedByImport && !s.Active; s.Name == "" {
		s.Name = strings.ToUpper(kinds[0][:1]) + kinds[0][1:]
	}
}

func (t *Triggering) check(c *checker) {
	var names []string
	for i, trigger := range t.Triggers {
		kinds, bodies := trigger.given()
		if len(kinds) != 1 {
			continue
		}
		c.within(child(index("triggers", i), kinds[0]), func() {
			s := bodies[0].settings()
			if s.Name != "" && slices.Contains(names, s.Name) {
				c.report("name", "two triggers are named %s; give each a name of its own", quote(s.Name))
			}
			names = append(names, s.Name)
			s.checkSettings(c)
			if own, ok := bodies[0].(checkable); ok {
				own.check(c)
			}
		})
	}
}

func (s *TriggerSettings) checkSettings(c *checker) {
	c.template("instruction", s.Instruction, TriggerVariables)
	c.memoryKey("memory_key", s.MemoryKey, TriggerVariables)
	if s.Filter != "" {
		if condition, err := expr.CompileCondition(s.Filter, TriggerVariables...); err != nil {
			c.report("filter", "%v", err)
		} else {
			c.env("filter", condition.EnvNames())
		}
	}
	if c.Builder != nil && s.RunAs != "" && strings.ToLower(s.RunAs) != c.Builder.Email {
		c.adminOnly("run_as", "have a trigger act as someone else")
	}
}
