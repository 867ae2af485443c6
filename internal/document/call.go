package document

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"errand/internal/db"
	"errand/internal/fault"
	"errand/internal/principal"
)

// call is one use of the store by one actor. In a write it reads only through
// the transaction, which also keeps it from waiting for a second connection.
type call struct {
	*Store
	ctx   context.Context
	actor principal.Actor
	q     db.Reader
	tx    *db.Tx
	now   int64

	// trees has the first name in the paths of other users' trees, by user.
	trees  map[string]string
	locked map[string]bool
	// granted is a confined actor's folders, as places, once they have been read.
	granted []string
	// analyzed counts the bytes of text that were indexed inside the transaction.
	analyzed int64
}

func (s *Store) reading(ctx context.Context, actor principal.Actor) *call {
	return &call{Store: s, ctx: ctx, actor: actor, q: s.db, now: time.Now().UnixMilli(), trees: map[string]string{}}
}

func (s *Store) writing(ctx context.Context, tx *db.Tx, actor principal.Actor) *call {
	c := s.reading(ctx, actor)
	c.q, c.tx, c.locked = tx, tx, map[string]bool{}
	return c
}

// lock makes the writes to one tree take turns, as all writes do on SQLite. It
// reports whether what was read of the tree before may be out of date.
func (c *call) lock(owner string) (stale bool, err error) {
	if c.tx == nil || !c.db.Postgres() || c.locked[owner] {
		return false, nil
	}
	c.locked[owner] = true
	return true, c.tx.Lock(rootOf(owner))
}

// place returns where a path points, in the case that it was written in.
func (c *call) place(path string) (string, error) {
	tree, names, err := splitPath(path)
	if err != nil {
		return "", err
	}
	owner := c.actor.User.ID
	if tree != "" {
		if err := c.q.Get(c.ctx, &owner, `SELECT id FROM users WHERE email = $1 OR id = $1`, tree); db.NotFound(err) {
			return "", errMissing(path)
		} else if err != nil {
			return "", err
		}
	}
	return strings.Join(append([]string{rootOf(owner)}, names...), "/"), nil
}

func errMissing(ref string) error {
	return fault.NotFound("there is no file or folder %q that you may see; list its folder or search for it", ref)
}

// display returns a place as the actor would write it.
func (c *call) display(place string) (string, error) {
	owner := ownerOf(place)
	rest := place[len(rootOf(owner)):]
	if owner == c.actor.User.ID {
		return cmp.Or(strings.TrimPrefix(rest, "/"), "/"), nil
	}
	tree, err := c.treeName(owner)
	return tree + rest, err
}

// treeName is how the paths in a user's tree start for others.
func (c *call) treeName(owner string) (string, error) {
	tree, known := c.trees[owner]
	if !known {
		if err := c.q.Get(c.ctx, &tree, `SELECT email FROM users WHERE id = $1`, owner); err != nil && !db.NotFound(err) {
			return "", err
		}
		if tree == "" || strings.ContainsFunc(tree, unfit) {
			tree = owner
		}
		c.trees[owner] = tree
	}
	return treeMark + tree, nil
}

// params collects a query's arguments while its text is put together.
type params struct {
	store  *Store
	values []any
}

func (s *Store) params() *params { return &params{store: s} }

// add returns the placeholder for value.
func (p *params) add(value any) string {
	p.values = append(p.values, value)
	return fmt.Sprint("$", len(p.values))
}

// in returns the condition that column is one of numbers.
func (p *params) in(column string, numbers []int64) string {
	condition, list := p.store.names.In(column, len(p.values)+1, numbers)
	p.add(list)
	return condition
}

// texts returns a table l with the one column value.
func (p *params) texts(values []string) string {
	if p.store.db.Postgres() {
		return `unnest(` + p.add(values) + `::text[]) AS l (value)`
	}
	list, _ := json.Marshal(append([]string{}, values...)) // Strings always encode.
	return `json_each(` + p.add(string(list)) + `) l`
}

// among returns the condition that column is one of values.
func (p *params) among(column string, values []string) string {
	return column + ` IN (SELECT l.value FROM ` + p.texts(values) + `)`
}

func (c *call) nodes(where string, args ...any) (nodes []*node, err error) {
	err = c.q.Select(c.ctx, &nodes, selectNodes+where, args...)
	return nodes, err
}

// node returns nil if there is none.
func (c *call) node(where string, args ...any) (*node, error) {
	nodes, err := c.nodes(where, args...)
	if len(nodes) == 0 {
		return nil, err
	}
	return nodes[0], err
}
