package app

import (
	"context"
	"errors"
	"fmt"

	"errand/internal/catalog"
	"errand/internal/principal"
	"errand/internal/spec"
)

// ErrInUse means that other definitions refer to the one being deleted.
var ErrInUse = errors.New("is in use")

// Delete ends a definition that no other refers to.
func (a *App) Delete(ctx context.Context, kind spec.Kind, name string, by *principal.User) error {
	if _, err := a.deletable(ctx, kind, name, by); err != nil {
		return err
	}
	return a.Catalog.Delete(ctx, kind, name, by, a.changed(ctx, by, nil))
}

// deletable returns a definition if a user may delete it and no other refers to it.
func (a *App) deletable(ctx context.Context, kind spec.Kind, name string, by *principal.User) (*catalog.Entry, error) {
	entry, err := a.Catalog.GetFor(ctx, by, kind, name)
	if err == nil {
		err = entry.CheckChange(kind, by)
	}
	if err != nil {
		return nil, err
	}
	var lookupErr error
	with := a.catalogue(ctx, &lookupErr, nil)
	without := a.catalogue(ctx, &lookupErr, &spec.Header{Kind: kind, Name: name})
	for _, otherKind := range spec.Kinds() {
		others, err := a.Catalog.All(ctx, otherKind)
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			// The suite that came with a built-in agent waits for it to be installed again.
			if otherKind == kind && other.Name == name || otherKind == spec.KindEval && other.BuiltIn == catalog.Shipped {
				continue
			}
			alone := []spec.Doc{{Def: other.Def}}
			if spec.Check(alone, without) != nil && spec.Check(alone, with) == nil {
				return nil, fmt.Errorf("%s %q %w by %s; that must be changed first", kind, name, ErrInUse, other.NameFor(by))
			}
		}
	}
	return entry, lookupErr
}
