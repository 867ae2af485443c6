package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"errand/internal/chat"
	"errand/internal/client"
	"errand/internal/event"
	"errand/internal/spec"
)

const chatHelp = `/agent [NAME]  lists the agents, or sends the next messages to one
/attach FILE   sends a file with the next message
/chats         lists your latest chats
/resume N|ID   goes on with one of them
/new           starts another chat
/reset         hides the earlier messages from the model
/exit          leaves
`

// slashCommand leaves out a message that starts with a path.
var slashCommand = regexp.MustCompile(`^/([a-z]+)(?:\s+(.*))?$`)

// handle deals with one line, and returns errLeft if it ends the chat.
func (c *chatter) handle(ctx context.Context, line string) error {
	match := slashCommand.FindStringSubmatch(strings.TrimSpace(line))
	if line = strings.TrimSpace(line); line == "" {
		return nil
	} else if match == nil {
		return c.send(ctx, line)
	}
	switch name, argument := match[1], match[2]; name {
	case "help":
		say(c.sys.Err, chatHelp)
	case "exit", "quit":
		return errLeft
	case "new":
		c.id, c.attachments = "", nil
		newRenderer(c.sys).note("This is a new chat.")
	case "reset":
		if c.id != "" {
			if err := c.server.Do(ctx, http.MethodPost, c.path("/reset"), nil, nil); err != nil {
				return err
			}
		}
		newRenderer(c.sys).note("The model no longer sees the earlier messages.")
	case "agent", "agents":
		if argument == "" {
			return c.listAgents(ctx)
		}
		return c.choose(ctx, argument)
	case "attach":
		return c.attach(ctx, strings.Trim(argument, `"'`))
	case "chats":
		return c.listChats(ctx)
	case "resume":
		if n, err := strconv.Atoi(argument); err == nil && n >= 1 && n <= len(c.listed) {
			argument = c.listed[n-1].ID
		}
		return c.resume(ctx, argument, true)
	default:
		return fmt.Errorf("there is no command /%s; /help lists them", name)
	}
	return nil
}

func (c *chatter) choose(ctx context.Context, agent string) error {
	if !spec.IsName(agent) {
		return fmt.Errorf(`%q is no agent's name; the agent comes first, as in: errand chat %s "message"`, oneLine(agent, 40), defaultChatAgent)
	}
	err := c.server.Do(ctx, http.MethodGet, "/agents/"+agent, nil, nil)
	// A token that may only run agents cannot look one up, and learns of a slip with its first message.
	if problem, ok := errors.AsType[*client.Problem](err); err != nil && (!ok || problem.Status != http.StatusForbidden) {
		return err
	}
	c.agent = agent
	return nil
}

func (c *chatter) listAgents(ctx context.Context) error {
	type entry struct{ Definition spec.Card }
	agents, err := list[entry](ctx, c.server, "/agents", url.Values{"built_in": {"true"}}, math.MaxInt)
	table := newTable(c.sys.Err)
	for _, agent := range agents {
		if card := agent.Definition; card.Active && (card.Chat == nil || *card.Chat) {
			say(table, "%s\t%s\n", card.Name, printable(oneLine(card.Description, 70)))
		}
	}
	return errors.Join(err, table.Flush())
}

func (c *chatter) listChats(ctx context.Context) (err error) {
	c.listed, err = list[chat.Chat](ctx, c.server, "/chats", url.Values{}, 20)
	table := newTable(c.sys.Err)
	for i, one := range c.listed {
		say(table, "%d\t%s\t%s\t%s\n", i+1, one.UpdatedAt.Local().Format(time.DateTime), one.Agent, printable(oneLine(one.Title, 60)))
	}
	if err == nil && len(c.listed) == 0 {
		say(table, "You have no chats yet.\n")
	}
	return errors.Join(err, table.Flush())
}

func (c *chatter) attach(ctx context.Context, path string) error {
	if path == "" {
		return errors.New("name a file: /attach FILE")
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	var stored struct{ ID, Path string }
	if err := c.server.Send(ctx, http.MethodPost, "/chats/attachments?name="+url.QueryEscape(filepath.Base(path)), "application/octet-stream", f, &stored); err != nil {
		return err
	}
	c.attachments = append(c.attachments, stored.ID)
	newRenderer(c.sys).note("%s goes with your next message.", stored.Path)
	return nil
}

// resume goes on with a chat or, if id is empty, the latest. With recap it shows
// how the chat ended, and follows an answer that is unfinished.
func (c *chatter) resume(ctx context.Context, id string, recap bool) error {
	if id == "" {
		latest, err := list[chat.Chat](ctx, c.server, "/chats", url.Values{}, 1)
		if err != nil || len(latest) == 0 {
			return cmp.Or(err, errors.New("you have no chat to go on with"))
		}
		id = latest[0].ID
	}
	found, err := fetch[chat.Chat](ctx, c.server, http.MethodGet, "/chats/"+url.PathEscape(id), nil)
	if err != nil {
		return err
	}
	if c.id, c.agent, c.attachments = found.ID, cmp.Or(found.Agent, c.agent), nil; !recap {
		return nil
	}
	entries, err := list[chat.TimelineEntry](ctx, c.server, c.path("/messages"), url.Values{}, 5)
	show := newRenderer(c.sys)
	for _, entry := range slices.Backward(entries) {
		m := entry.Message
		if m == nil {
			show.note("(%s)", entry.Kind)
			continue
		}
		say(c.sys.Err, "\n%s> %s\n", m.Agent, printable(m.Text))
		if m.Status == event.Queued || m.Status == event.Running || m.Status == event.Waiting {
			if err := c.follow(ctx, m.RunID); err != nil && !errors.Is(err, errReported) {
				return err
			}
			continue
		}
		for _, part := range m.Parts {
			if part.Tool != "" {
				show.note("→ %s %s", part.Tool, excerpt(part.Arguments))
			}
			show.write(part.Text)
			show.endTurn()
		}
		if m.Status != event.Succeeded {
			show.note("%s", m.Status)
		}
	}
	return err
}
