package event

import (
	"encoding/json"

	"errand/internal/model"
	"errand/internal/principal"
)

// Status is where a run stands.
type Status string

// The statuses. The last five are final.
const (
	Queued         Status = "queued"
	Running        Status = "running"
	Waiting        Status = "waiting"
	Succeeded      Status = "succeeded"
	PartialSuccess Status = "partial_success"
	Limited        Status = "limited"
	Failed         Status = "failed"
	Cancelled      Status = "cancelled"
)

// Ended reports whether the status is final.
func (s Status) Ended() bool { return s != Queued && s != Running && s != Waiting }

// Answered reports whether a run with this status has an output.
func (s Status) Answered() bool { return s == Succeeded || s == PartialSuccess }

// Stop says why a run ended.
type Stop string

// The reasons.
const (
	StopCompleted     Stop = "completed"
	StopMaxTurns      Stop = "max_turns"
	StopMaxToolCalls  Stop = "max_tool_calls"
	StopMaxTokens     Stop = "max_tokens"
	StopBudget        Stop = "budget"
	StopTimeout       Stop = "timeout"
	StopInvalidOutput Stop = "invalid_output"
	StopRefused       Stop = "refused"
	StopCancelled     Stop = "cancelled"
	StopError         Stop = "error"
)

// Status returns the status of a run that stopped for this reason. It is the
// one place that decides it, so that a limit never looks like an answer.
func (s Stop) Status() Status {
	switch s {
	case StopCompleted:
		return Succeeded
	case StopMaxTurns, StopMaxToolCalls, StopMaxTokens, StopBudget, StopTimeout:
		return Limited
	case StopCancelled:
		return Cancelled
	default:
		return Failed
	}
}

// RunQueued is a run's first event: what it was asked.
type RunQueued struct {
	Message string          `json:"message"`
	Input   json.RawMessage `json:"input,omitempty"`
	// MemoryKey names a conversation only if the agent has memory.
	MemoryKey   string       `json:"memory_key,omitempty"`
	Attachments []Attachment `json:"attachments,omitempty"`
	// History names the blob that holds the conversation so far, if the caller sent that.
	History string `json:"history,omitempty" hidden:"true"`
	// Chat is set for a message in a chat, which remembers without a key.
	Chat *Chat `json:"chat,omitempty"`
	// Identity is the agent's when the run was started.
	Identity *principal.Identity `json:"identity,omitempty"`
	// Source is the trigger that started the run, if one did.
	Source *Source `json:"source,omitempty"`
	// Vars are what expressions read besides the usual: for an agent that a workflow's step
	// defines, its parts of $nodes, $item, $index and $input, and for a test, sample data.
	Vars map[string]json.RawMessage `json:"vars,omitempty"`
	// Only names the one step that a test of a workflow runs.
	Only string `json:"only,omitempty"`
	// RetryOf is the run of a workflow whose finished steps this one takes over.
	RetryOf string `json:"retry_of,omitempty"`
	// Policy is stored, and never shown.
	Policy Policy `json:"policy,omitzero" hidden:"true"`
	// Ancestors are the runs that led to this one, outermost first.
	Ancestors []Ancestor `json:"ancestors,omitempty"`
}

// Source is an event as a trigger saw it.
type Source struct {
	// Name is the trigger's.
	Name string `json:"name"`
	// Event is what a workflow reads under that name. Without it, that is the run's input.
	Event json.RawMessage `json:"event,omitempty"`
}

// Attachment is a file that came with a task.
type Attachment struct {
	Name string `json:"name"`
	// ContentType is that of an image, audio or video. Of any other file only the
	// text is kept, and it is empty.
	ContentType string `json:"content_type,omitempty"`
	Size        int    `json:"size"`
	// Blob names the content in the run's session.
	Blob string `json:"blob"`
}

// Policy governs what leaves a run.
type Policy struct {
	// NeverSend is removed from every view of the run.
	NeverSend []string `json:"never_send,omitempty"`
	// Notify lists the types of event that are sent to a webhook.
	Notify []string `json:"notify,omitempty"`
	// Unvetted is set if a builder, not an administrator, saved a definition that
	// steers the run or one of its ancestors.
	Unvetted bool `json:"unvetted,omitempty"`
	// Confined is set for an outsider's run and its descendants.
	Confined *principal.Confinement `json:"confined,omitempty"`
	// Channel keeps the memory keys that outsiders choose apart from the user's own.
	Channel string `json:"channel,omitempty"`
	// SharesTurn is set for a child whose conversation is an ancestor's.
	SharesTurn bool `json:"shares_turn,omitempty"`
	// Trigger is the id of the trigger that started the run, and Reply is that trigger's
	// own note of where the answer goes.
	Trigger string          `json:"trigger,omitempty"`
	Reply   json.RawMessage `json:"reply,omitempty"`
	// Review, if set, has a person approve the reply before the run ends.
	Review *Review `json:"review,omitempty"`
	// Chain lists the ids of the triggers that led to the run, each set off by the run of the one before.
	Chain []string `json:"chain,omitempty"`
	// Background is set for a run that nobody is waiting for, and its descendants. They give way to others.
	Background bool `json:"background,omitempty"`
	// ForChat is set for the descendants of a chat message's run.
	ForChat bool `json:"for_chat,omitempty"`
	// FirstRun is the run that a series of retries began with. They all send its idempotency keys.
	FirstRun string `json:"first_run,omitempty"`
	// Held is set for a run that came of something older than a restore, and so may have been run before.
	Held bool `json:"held,omitempty"`
	// Rehearsal is nil for a run whose calls are simply made.
	Rehearsal *Rehearsal `json:"rehearsal,omitempty"`
	// Trace is that of the request which started the outermost run, and ParentStep is where its parent started this one.
	Trace      *Trace `json:"trace,omitempty"`
	ParentStep string `json:"parent_step,omitempty"`
}

// Review says who approves a reply.
type Review struct {
	// Approvers are as in [RequestOpened].
	Approvers principal.Audience `json:"approvers,omitempty"`
	// Title tells them what it is a reply to.
	Title string `json:"title"`
}

// Ancestor is a run that delegated work.
type Ancestor struct {
	RunID     string `json:"run_id"`
	Agent     string `json:"agent"`
	SessionID string `json:"session_id,omitempty"`
}

// RunStarted begins each stretch of work: the first, and one after each wait
// or restart.
type RunStarted struct {
	Resumed bool `json:"resumed"`
}

// RunWaiting means that nothing more happens until a person decides a request, or
// a delay is over.
type RunWaiting struct{}

// RunEnded is a run's last event.
type RunEnded struct {
	Status    Status `json:"status" enum:"succeeded,partial_success,limited,failed,cancelled"`
	StoppedBy Stop   `json:"stopped_by"`
	// Output and OutputJSON are set only if the run has an answer. Any other
	// text from the model is PartialOutput.
	Output        *string         `json:"output"`
	OutputJSON    json.RawMessage `json:"output_json,omitempty"`
	PartialOutput string          `json:"partial_output,omitempty"`
	Error         string          `json:"error,omitempty"`
	// Citations are those of every turn.
	Citations []model.Citation `json:"citations,omitempty"`
	// Reply is what goes back to whoever the trigger heard from. It is empty if a person rejected it.
	Reply string `json:"reply,omitempty"`
	// NoResponse marks a workflow whose output is merely its last step's result.
	NoResponse bool `json:"no_response,omitempty"`
	// Unrepeatable marks a run that has had effects which another attempt might repeat.
	Unrepeatable bool `json:"unrepeatable,omitempty"`
	// Exhausted is the agent, workflow or user whose budget ran out.
	Exhausted string `json:"exhausted,omitempty"`
	// ListedWrites are a dry run's, as people see them.
	ListedWrites []ListedWrite `json:"listed_writes,omitempty"`
}

// Ended describes a run that stopped for the given reason, with text as the
// model's last words. problem tells the user what went wrong, if anything did.
func Ended(by Stop, text, problem string) *RunEnded {
	end := &RunEnded{Status: by.Status(), StoppedBy: by, Error: problem}
	if end.Status.Answered() {
		end.Output = &text
	} else {
		end.PartialOutput = text
	}
	return end
}

// LimitReached makes the turn at its step the run's last.
type LimitReached struct {
	Limit Stop `json:"limit"`
}

// Type implements [Data].
func (*RunQueued) Type() string { return "run_queued" }

// Type implements [Data].
func (*RunStarted) Type() string { return "run_started" }

// Type implements [Data].
func (*RunWaiting) Type() string { return "run_waiting" }

// Type implements [Data].
func (*RunEnded) Type() string { return "run_ended" }

// Type implements [Data].
func (*LimitReached) Type() string { return "limit_reached" }
