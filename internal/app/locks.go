package app

import (
	"context"
	"slices"

	"errand/internal/catalog"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/spec"
)

type definitionID struct {
	kind spec.Kind
	name string
}

// locks holds, for each definition that its owner may not change, what depends on it.
type locks map[definitionID]*catalog.Entry

func (l locks) check(head *spec.Header, by *principal.User) error {
	if head.Kind == spec.KindTemplate && slices.Contains(spec.BuiltInTemplates, head.Name) && !by.IsAdmin() {
		return fault.Forbidden("replacing the built-in template %q changes everyone's PDFs, so only an administrator can; use another name", head.Name)
	}
	dependent := l[definitionID{head.Kind, head.Name}]
	if dependent == nil {
		return nil
	}
	return fault.Forbidden("%s %q is used by %s, which acts for someone else, so only an administrator can change it; ask one, or save it under another name",
		head.Kind, head.Name, dependent.NameFor(by))
}

// locksFor finds the definitions by which a builder could steer what they have no say in: all
// that another user's trigger leads to, and the templates that an administrator's definition names.
func (a *App) locksFor(ctx context.Context, user *principal.User) (locks, error) {
	if user.IsAdmin() {
		return nil, nil
	}
	entries := map[definitionID]*catalog.Entry{}
	for _, kind := range []spec.Kind{spec.KindAgent, spec.KindWorkflow, spec.KindTool} {
		all, err := a.Catalog.All(ctx, kind)
		if err != nil {
			return nil, err
		}
		for _, entry := range all {
			entries[definitionID{kind, entry.Name}] = entry
		}
	}
	triggers, err := a.Triggers.Current(ctx)
	if err != nil {
		return nil, err
	}
	found, tools := locks{}, a.Agents.ToolNames()
	var follow func(from, root *catalog.Entry)
	follow = func(from, root *catalog.Entry) {
		for _, id := range namedBy(from.Def, tools) {
			if found[id] == nil {
				if found[id] = root; entries[id] != nil {
					follow(entries[id], root)
				}
			}
		}
	}
	for _, t := range triggers.All {
		if root := entries[definitionID{t.Of.Head().Kind, t.Of.Head().Name}]; root != nil && t.RunAs != user.ID {
			follow(root, root)
		}
	}
	for _, entry := range entries {
		if !entry.ByAdmin {
			continue
		}
		for _, id := range namedBy(entry.Def, tools) {
			if id.kind == spec.KindTemplate {
				found[id] = entry
			}
		}
	}
	return found, nil
}

// namedBy lists the agents, workflows, saved tools, templates and connectors that a sound definition names.
// They are those that checking it asks about.
func namedBy(def spec.Definition, builtInTools []string) (named []definitionID) {
	_ = spec.Check([]spec.Doc{{Def: def}}, spec.Catalogue{Tools: builtInTools, Exists: func(kind spec.Kind, name string) bool {
		if slices.Contains([]spec.Kind{spec.KindAgent, spec.KindWorkflow, spec.KindTool, spec.KindTemplate, spec.KindConnector}, kind) {
			named = append(named, definitionID{kind, name})
		}
		return true
	}})
	return named
}
