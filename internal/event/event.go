// Package event is what a run's journal holds and its watchers see.
//
// The JSON form of these types is both stored and public. Add fields freely;
// any other change needs a new Format.
package event

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
)

// Format is the version of the events written now. Format 1 is the same, but never compressed.
const Format = 2

// Event is one thing that happened in a run.
type Event struct {
	RunID string `json:"run_id"`
	Seq   int64  `json:"seq,omitempty" doc:"Counts a run's journaled events from 1. Deltas and snapshots have none."`
	Type  string `json:"type"`
	// Step is a path, so it does not depend on the order in which calls finish.
	Step string    `json:"step,omitempty" doc:"Where in the run it happened, such as turn/2/call/0."`
	At   time.Time `json:"at,omitzero"`
	Data Data      `json:"data" doc:"Depends on the type. Null once the session's content has been erased."`
}

// Data is a pointer to one of this package's types.
type Data interface{ Type() string }

// New returns an event that has no place in a journal yet.
func New(runID, step string, data Data) Event {
	return Event{RunID: runID, Type: data.Type(), Step: step, Data: data}
}

// Ends reports whether this is a run's last event.
func (e *Event) Ends() bool { return e.Type == (*RunEnded)(nil).Type() }

var makers = map[string]func() Data{}

func register[T any, P interface {
	*T
	Data
}]() {
	makers[P(nil).Type()] = func() Data { return P(new(T)) }
}

func init() {
	register[RunQueued]()
	register[RunStarted]()
	register[RunWaiting]()
	register[RunEnded]()
	register[LimitReached]()
	register[ModelCall]()
	register[ModelFailed]()
	register[ToolStarted]()
	register[ToolFinished]()
	register[ChildStarted]()
	register[RequestOpened]()
	register[RequestDecided]()
	register[StepStarted]()
	register[StepFinished]()
	register[StepRetrying]()
	register[StepStopping]()
	register[ItemStarted]()
	register[ItemFinished]()
	register[Reusing]()
	register[Delta]()
	register[Snapshot]()
	register[ArgumentsDelta]()
	register[ArgumentsSnapshot]()
}

// All returns empty data of every type, in the order of their names.
func All() (all []Data) {
	for _, name := range slices.Sorted(maps.Keys(makers)) {
		all = append(all, makers[name]())
	}
	return all
}

// Empty returns the data of an event of the given type, to be decoded into.
func Empty(eventType string) (Data, error) {
	maker, ok := makers[eventType]
	if !ok {
		return nil, fmt.Errorf("event type %q is from a later Errand; upgrade this one", eventType)
	}
	return maker(), nil
}

// UnmarshalJSON picks the type of Data by Type.
func (e *Event) UnmarshalJSON(text []byte) error {
	type plain Event
	wire := struct {
		*plain
		Data *json.RawMessage `json:"data"`
	}{plain: (*plain)(e)}
	err := json.Unmarshal(text, &wire)
	if err != nil || wire.Data == nil {
		return err
	}
	if e.Data, err = Empty(e.Type); err != nil {
		return err
	}
	return json.Unmarshal(*wire.Data, e.Data)
}
