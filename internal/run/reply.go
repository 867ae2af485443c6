package run

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/tidwall/gjson"

	"errand/internal/event"
)

// ReviewStep is the path, and the call id, of the request that reviews a reply. No step has it.
const ReviewStep = "%review"

// Draft is what a reviewer sees and may edit.
type Draft struct {
	Reply string `json:"reply"`
}

// reply works out what goes back to whoever a trigger heard from. If a person must see
// that first, the error is [ErrWaiting] until they have, and the executor is then asked
// for the same ending again.
func (j *Journal) reply(ctx context.Context, end *event.RunEnded) (*event.RunEnded, error) {
	policy := j.Task.Policy
	if end.Output == nil || policy.Reply == nil {
		return end, nil
	}
	text := *end.Output
	if field := gjson.GetBytes(end.OutputJSON, "reply"); field.Exists() {
		text = field.String() // The other fields are not for the sender, even if this one is null.
	}
	end.Reply = j.Redactor.String(text)
	end, err := j.review(ctx, ReviewStep, policy.Review, end)
	if err != nil {
		return nil, err
	}
	return j.reviewIfHeld(ctx, end)
}

// review returns the ending with its reply as a person has approved it. by may be nil.
func (j *Journal) review(ctx context.Context, step string, by *event.Review, end *event.RunEnded) (*event.RunEnded, error) {
	if by == nil || end.Reply == "" {
		return end, nil
	}
	if errors.Is(j.Interrupted(), ErrCancelled) {
		return event.Ended(event.StopCancelled, *end.Output, ""), nil
	}
	draft, err := json.Marshal(Draft{end.Reply})
	if err != nil {
		return nil, err
	}
	decided, err := j.Ask(ctx, step, event.RequestOpened{
		Kind: event.Approval, ToolCall: event.ToolCall{Tool: "reply", CallID: ReviewStep, Arguments: draft},
		Reason: by.Title, Approvers: by.Approvers,
	})
	switch {
	case err != nil:
		return nil, err
	case decided.Decision != event.Approve:
		end.Reply = ""
	case decided.Arguments != nil:
		end.Reply = gjson.GetBytes(decided.Arguments, "reply").Str
	}
	return end, nil
}
