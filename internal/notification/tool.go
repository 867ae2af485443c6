package notification

import (
	"context"
	"errors"
	"slices"

	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/tool"
)

// maxParties is how many users and groups one call may name.
const maxParties = 100

// Directory is all that the tool knows of people.
type Directory interface {
	Resolve(ctx context.Context, who string) (principal.Party, error)
	Members(ctx context.Context, partyID string) ([]string, error)
}

type sendArgs struct {
	To    []string `json:"to,omitempty" jsonschema:"Users by email address or name, groups as group:NAME, or everyone. Leave it out to tell the user you work for."`
	Title string   `json:"title" jsonschema:"One line that makes sense alone."`
	Body  string   `json:"body,omitempty" jsonschema:"The details, in plain text."`
}

type sent struct {
	Notified int `json:"users_notified"`
}

// Tool returns send_notification.
func (in *Inbox) Tool(people Directory) *tool.Tool {
	t := tool.New("send_notification",
		"Puts a short message in the Errand inbox of users or groups, who see it at once. "+
			"Use it to tell colleagues of a result or a problem. It sends no email, and reaches nobody outside Errand.",
		func(ctx context.Context, call tool.Call, args sendArgs) (tool.Result, error) {
			userIDs, err := recipients(ctx, people, call, args.To)
			if err != nil {
				return tool.Result{}, err
			}
			n := Notification{Title: args.Title, Body: args.Body}
			if call.RunID != "" {
				n.Link = Link{ToRun, call.RunID}
			}
			return tool.Changing(func(tx *db.Tx) (sent, error) { return sent{len(userIDs)}, in.Send(ctx, tx, call.Actor, userIDs, n) })
		})
	t.Safe = tool.Always
	t.Sends = func(argument string) bool { return argument != "to" }
	return t
}

// recipients returns the ids of the users whom a call names, each once.
func recipients(ctx context.Context, people Directory, call tool.Call, to []string) (userIDs []string, err error) {
	if len(to) == 0 {
		return []string{call.User.ID}, nil
	}
	if len(to) > maxParties {
		return nil, fault.TooLarge("a notification names at most %d users and groups; use a group", maxParties)
	}
	confined := call.Confined
	if slices.Contains(call.Fixed, "to") {
		confined = nil
	}
	for _, who := range to {
		party, err := people.Resolve(ctx, who)
		if err != nil && (confined == nil || !errors.Is(err, fault.ErrInvalid)) {
			return nil, err
		}
		// An outsider gets one answer for both, and so does not learn who has an account.
		if err != nil || party.ID != call.User.ID && !confined.AllowsRecipient(party.Address()) {
			return nil, fault.Forbidden("this run was started from outside, and may not notify %q; leave out to, or have the trigger grant that recipient", who)
		}
		members, err := people.Members(ctx, party.ID)
		if err != nil {
			return nil, err
		}
		userIDs = append(userIDs, members...)
	}
	if len(userIDs) == 0 {
		return nil, fault.Invalid("nobody was notified, since no active user is in %s; name someone else", to[0])
	}
	slices.Sort(userIDs)
	return slices.Compact(userIDs), nil
}
