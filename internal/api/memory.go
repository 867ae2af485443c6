package api

import (
	"context"
	"strconv"
	"time"

	"errand/internal/db"
	"errand/internal/memory"
	"errand/internal/redact"
)

// ByKey names one memory of one agent.
type ByKey struct {
	ByName
	Key      string `query:"key" required:"true" pattern:"\\S" patternDescription:"not blank" maxLength:"1000" doc:"The memory key."`
	Channel  string `query:"channel" maxLength:"1000" doc:"For an outsider's conversation, the trigger's channel."`
	Step     string `query:"step" doc:"In a workflow, the step that defines the agent. Without it, the memory shared with the workflow."`
	Workflow string `query:"workflow" doc:"For a saved agent that shares its memory with a workflow, that workflow."`
}

func (d definitions) memory(ctx context.Context, in ByKey) (m *memory.Memory, ref string, err error) {
	if ref, err = d.ref(ctx, in.Name, in.Step); err == nil {
		m, err = d.Agents.Memory(ctx, memory.Address{Caller: actorOf(ctx).User.ID, Channel: in.Channel, Agent: ref, Workflow: in.Workflow, Key: in.Key})
	}
	return m, ref, err
}

type listMemoryInput struct {
	ByKey
	Paging
}

// pagedMemory lists one of a memory's two parts.
func pagedMemory[T any](ctx context.Context, d definitions, in *listMemoryInput, seqOf func(T) int64,
	read func(*memory.Memory, context.Context, int64, int) ([]T, error), censor func(*T, *redact.Redactor),
) (*body[Page[T]], error) {
	m, ref, err := d.memory(ctx, in.ByKey)
	if err != nil {
		return nil, err
	}
	before, err := in.number(memory.Newest)
	if err != nil {
		return nil, err
	}
	redactor, err := d.Agents.Redactor(ctx, ref)
	if err != nil {
		return nil, err
	}
	return paged(in.Paging, func(item T) string { return strconv.FormatInt(seqOf(item), 10) }, func(limit int) ([]T, error) {
		items, err := read(m, ctx, before, limit)
		for i := range items {
			censor(&items[i], redactor)
		}
		return items, err
	})
}

func (d definitions) readMemory(ctx context.Context, in *listMemoryInput) (*body[Page[memory.Exchange]], error) {
	return pagedMemory(ctx, d, in, func(e memory.Exchange) int64 { return e.Seq }, (*memory.Memory).Exchanges, (*memory.Exchange).Censor)
}

func (d definitions) listFacts(ctx context.Context, in *listMemoryInput) (*body[Page[memory.Fact]], error) {
	return pagedMemory(ctx, d, in, func(f memory.Fact) int64 { return f.Seq }, (*memory.Memory).Facts, (*memory.Fact).Censor)
}

// NewExchange is the body that adds to a conversation.
type NewExchange struct {
	Message string `json:"message" pattern:"\\S" patternDescription:"not blank" doc:"What the person said."`
	Answer  string `json:"answer,omitempty" doc:"What they were told."`
}

type addMemoryInput struct {
	ByKey
	Body NewExchange
}

func (d definitions) addMemory(ctx context.Context, in *addMemoryInput) (*body[memory.Exchange], error) {
	m, _, err := d.memory(ctx, in.ByKey)
	if err != nil {
		return nil, err
	}
	added := memory.Exchange{ID: db.NewID(), At: time.Now().UTC()}
	added.Messages, err = d.Remember(ctx, actorOf(ctx).User.ID, m, added.ID, in.Body.Message, in.Body.Answer)
	return respond(added, err)
}

type clearMemoryInput struct {
	ByKey
	KeepFacts bool `query:"keep_facts" doc:"Keep the facts that the agent has remembered about this person."`
}

func (d definitions) clearMemory(ctx context.Context, in *clearMemoryInput) (*struct{}, error) {
	m, _, err := d.memory(ctx, in.ByKey)
	if err != nil {
		return nil, err
	}
	return nil, d.Forget(ctx, m, in.KeepFacts)
}
