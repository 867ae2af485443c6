// Package record stores the records of entities, and checks who may use them.
//
// A record is a row. Each of its values is also packed into a column (see package
// column) by the same transaction, and every filter, sort, sum and check of
// uniqueness scans columns. So there are no indexes to declare or to build.
package record

import (
	"context"
	"encoding/json"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"errand/internal/change"
	"errand/internal/db"
	"errand/internal/fulltext"
	"errand/internal/principal"
	"errand/internal/spec"
)

// Record is one record, as its reader may see it.
type Record struct {
	ID        string          `json:"id"`
	Version   int64           `json:"version" doc:"It rises with each change."`
	Fields    json.RawMessage `json:"fields" doc:"The values by name. Money is a string, a reference is an id, and no value is null."`
	CreatedAt time.Time       `json:"created_at"`
	UpdatedAt time.Time       `json:"updated_at"`
}

// Tasks runs durable background work.
type Tasks interface {
	Handle(name string, do func(ctx context.Context, id string) error)
	Enqueue(ctx context.Context, tx *db.Tx, name, id string) error
}

// People gives a user's rights as they are now.
type People interface {
	User(ctx context.Context, id string) (*principal.User, error)
}

// Config is what a store works with.
type Config struct {
	DB      *db.DB
	Changes *change.Log
	Tasks   Tasks
	People  People
}

// Store is safe for concurrent use.
type Store struct {
	Config
	words   fulltext.Index
	layouts *lru.Cache[string, *layout]
	cache   cache
	// importing bounds the memory that files take while they are checked.
	importing chan struct{}
}

// New returns a store, and tells c.Tasks how to do its work.
func New(c Config) *Store {
	const layouts, importsAtOnce = 512, 2
	s := &Store{Config: c, words: fulltext.New(c.DB, "record_words"), importing: make(chan struct{}, importsAtOnce)}
	s.layouts, _ = lru.New[string, *layout](layouts) // Only a size below one fails.
	c.Tasks.Handle(importTask, s.runImport)
	c.Tasks.Handle(tidyTask, s.tidy)
	return s
}

// Entity is an entity as one actor may use it.
type Entity struct {
	Name        string             `json:"name"`
	Description string             `json:"description,omitempty"`
	Fields      []spec.EntityField `json:"fields" nullable:"false"`
	Records     int64              `json:"records"`
	MayWrite    bool               `json:"may_write"`
	MayDelete   bool               `json:"may_delete"`
}

// Entities lists, by name, the entities whose records the actor may read.
func (s *Store) Entities(ctx context.Context, actor principal.Actor) (entities []Entity, err error) {
	err = s.DB.Snapshot(ctx, func(from db.Reader) error {
		a := s.access(ctx, from, actor)
		tables, err := a.readable()
		if err != nil {
			return err
		}
		for _, t := range tables {
			v, err := a.open(t.name, reading)
			if err != nil {
				return err
			}
			e := Entity{Name: t.name, Description: t.Def.Description, Records: t.records, Fields: []spec.EntityField{}}
			for _, f := range v.visible {
				e.Fields = append(e.Fields, *f.def)
			}
			e.MayWrite, e.MayDelete = v.rights[writing], v.rights[deleting]
			entities = append(entities, e)
		}
		return nil
	})
	return entities, err
}

// read runs fn on an entity as it is at one moment.
func (s *Store) read(ctx context.Context, actor principal.Actor, entity string, need right, fn func(*view) error) error {
	return s.DB.Snapshot(ctx, func(from db.Reader) error {
		a := s.access(ctx, from, actor)
		a.frozen = true
		v, err := a.open(entity, need)
		if err != nil {
			return err
		}
		return fn(v)
	})
}

// Get returns one record.
func (s *Store) Get(ctx context.Context, actor principal.Actor, entity, id string) (*Record, error) {
	v, err := s.access(ctx, s.DB, actor).open(entity, reading)
	if err != nil {
		return nil, err
	}
	r, err := v.row(id)
	if err != nil {
		return nil, err
	}
	return v.record(r, v.visible), nil
}
