package document

import (
	"context"
	"strings"

	"errand/internal/change"
	"errand/internal/db"
	"errand/internal/principal"
)

// Canonical returns the place of a path or an id. Nothing need be there yet, but
// the actor must be able to view what would be. Compare places with [Fold] and [Within].
func (s *Store) Canonical(ctx context.Context, actor principal.Actor, path string) (string, error) {
	c := s.reading(ctx, actor)
	at, err := c.existing(path, View)
	if err == nil {
		return at.place, nil
	}
	if at, err = c.locatePath(path); err != nil {
		return "", err
	}
	if err := c.require(at.right, View, path); err != nil {
		return "", err
	}
	return at.place, nil
}

// Shown returns a change as the actor may see it, if they may: with paths for
// places, and nothing of where it came from unless they may view it there.
func (s *Store) Shown(ctx context.Context, actor principal.Actor, ch change.Change) (_ change.Change, visible bool, err error) {
	c := s.reading(ctx, actor)
	if ch.Kind != change.File && ch.Kind != change.Folder {
		return change.Change{}, false, nil
	}
	subject, err := c.node(`d.id = $1`, ch.Subject)
	if err != nil {
		return change.Change{}, false, err
	}
	here, there := &node{Place: ch.Place}, &node{Place: ch.OldPlace}
	if subject != nil {
		here.N = subject.N
	}
	// A share of the subject itself shows its old name, but not its old folder.
	if ch.Action == change.Renamed {
		there.N = here.N
	}
	right, err := c.right(here)
	if err != nil || !right.Allows(View) {
		return change.Change{}, false, err
	}
	if ch.OldPlace != "" {
		if right, err = c.right(there); err == nil && right.Allows(View) {
			ch.OldPlace, err = c.display(ch.OldPlace)
		} else {
			ch.OldPlace, ch.Old = "", nil
		}
	}
	if err == nil {
		ch.Place, err = c.display(ch.Place)
	}
	return ch, err == nil, err
}

// History returns up to limit changes to a document that precede the id before, if
// that is not empty, newest first. Like versions, it takes the right to edit. A
// change that was made out of the actor's sight comes without its places and states.
func (s *Store) History(ctx context.Context, actor principal.Actor, ref, before string, limit int) ([]change.Change, error) {
	at, err := s.reading(ctx, actor).existing(ref, Edit)
	if err != nil {
		return nil, err
	}
	changes, err := s.config.Changes.Of(ctx, at.node.ID, before, limit)
	if err != nil {
		return nil, err
	}
	current := parentOf(at.place)
	for i, ch := range changes {
		shown, visible, err := s.Shown(ctx, actor, ch)
		if err != nil {
			return nil, err
		}
		if visible && parentOf(ch.Place) != current {
			// Its own share does not open the names of the folders that it was in before.
			if _, visible, err = s.Shown(ctx, actor, change.Change{Kind: change.Folder, Place: parentOf(ch.Place)}); err != nil {
				return nil, err
			}
		}
		if changes[i] = shown; !visible {
			changes[i] = change.Change{ID: ch.ID, Kind: ch.Kind, Action: ch.Action, Subject: ch.Subject, By: ch.By, At: ch.At}
		}
	}
	return changes, nil
}

// Inside returns what a folder's change, just made in tx, means for each file at any depth
// in it. It checks no right.
func (s *Store) Inside(ctx context.Context, tx *db.Tx, folder change.Change) ([]change.Change, error) {
	c := s.writing(ctx, tx, principal.Actor{})
	now := folder.Place
	if folder.Action == change.Deleted {
		now = trashMark + folder.Subject
	}
	from, to := keysBelow(now)
	nodes, err := c.nodes(`p.place_key >= $1 AND p.place_key < $2 AND d.type <> $3 ORDER BY p.place_key, d.name_key`, from, to, folderType)
	changes := make([]change.Change, len(nodes))
	for i, n := range nodes {
		ch, below := folder, strings.TrimPrefix(n.Place, now)
		ch.Kind, ch.Subject, ch.Place = change.File, n.ID, folder.Place+below
		if folder.OldPlace != "" {
			ch.Action, ch.OldPlace = change.Moved, folder.OldPlace+below
		}
		if folder.Old != nil {
			ch.Old = n.state()
		}
		if folder.New != nil {
			ch.New = n.state()
		}
		changes[i] = ch
	}
	return changes, err
}
