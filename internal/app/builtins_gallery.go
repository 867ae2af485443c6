package app

import (
	"context"
	"slices"
	"strings"

	"errand/internal/builtins"
	"errand/internal/catalog"
	"errand/internal/fault"
	"errand/internal/principal"
	"errand/internal/spec"
)

// BuiltInSet is a built-in agent or a template, as it stands for one user.
type BuiltInSet struct {
	Name        string              `json:"name"`
	Title       string              `json:"title"`
	Description string              `json:"description"`
	Identity    *principal.Identity `json:"identity,omitempty"`
	Sort        builtins.Sort       `json:"sort" enum:"standard,optional,template" doc:"A standard set is there from the start, and an optional one once it is installed. A template is copied."`
	Parts       []BuiltInPart       `json:"parts" nullable:"false" doc:"Its definitions, the main one first."`
	Installed   bool                `json:"installed" doc:"A definition has its main one's name."`
	Missing     []builtins.Need     `json:"missing,omitempty" doc:"What must be set up before it can be installed."`
	Settings    []BuiltInSetting    `json:"settings,omitempty" doc:"The variables that installing it needs a value for."`
	MayInstall  bool                `json:"may_install" doc:"Whether the caller's role is enough."`
	MayOpen     bool                `json:"may_open" doc:"Whether it is installed, and the caller may see it."`

	// fresh holds the definitions that installing it saves.
	fresh []spec.Doc
}

// BuiltInPart is one definition of a set.
type BuiltInPart struct {
	Kind spec.Kind `json:"kind"`
	Name string    `json:"name"`
	Kept bool      `json:"kept,omitempty" doc:"It exists, and installing uses it as it is."`
}

// BuiltInSetting is a variable that a set brings.
type BuiltInSetting struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Example     string `json:"example"`
}

// BuiltInSets lists the built-in agents and the templates.
func (a *App) BuiltInSets(ctx context.Context, user *principal.User) ([]*BuiltInSet, error) {
	all := make([]*BuiltInSet, len(builtins.All()))
	for i, set := range builtins.All() {
		var err error
		if all[i], err = a.survey(ctx, user, set); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (a *App) survey(ctx context.Context, user *principal.User, set builtins.Set) (*BuiltInSet, error) {
	docs, err := set.Parse()
	if err != nil {
		return nil, err
	}
	card := docs[0].Def.(spec.Runnable).Card()
	s := &BuiltInSet{
		Name: set.Name, Title: set.Title, Description: card.Description, Identity: card.Identity, Sort: set.Sort,
		MayInstall: user.IsAdmin() || set.Sort == builtins.Template,
	}
	for i, doc := range docs {
		head := doc.Def.Head()
		entry, err := a.existing(ctx, head)
		if err != nil {
			return nil, err
		}
		if i == 0 && entry != nil {
			s.Installed, s.MayOpen = true, entry.RunsFor(user)
		}
		kept := entry != nil && (builtins.Setting(head.Kind) || entry.BuiltIn != "")
		if s.Parts = append(s.Parts, BuiltInPart{head.Kind, head.Name, kept}); kept {
			continue
		}
		doc.BasedOn = new(int64(0))
		s.fresh, s.MayInstall = append(s.fresh, doc), s.MayInstall && catalog.CheckRole(head.Kind, user) == nil
		if v, ok := doc.Def.(*spec.Variable); ok {
			s.Settings = append(s.Settings, BuiltInSetting{v.Name, v.Description, v.Value})
		}
	}
	for _, need := range builtins.Needs(docs) {
		names, err := a.Catalog.Names(ctx, need.Kind, "")
		if err != nil {
			return nil, err
		}
		if len(names) == 0 || need.Name != "" && !slices.Contains(names, need.Name) {
			s.Missing = append(s.Missing, need)
		}
	}
	return s, nil
}

// InstallBuiltIn saves a set's definitions, all or none, and replaces none that exists. settings
// has the values of its variables. A template's triggers are left switched off.
func (a *App) InstallBuiltIn(ctx context.Context, user *principal.User, name string, settings map[string]string) (*Applied, error) {
	i := slices.IndexFunc(builtins.All(), func(set builtins.Set) bool { return set.Name == name })
	if i < 0 {
		return nil, fault.NotFound("there is no built-in agent or template named %.100q", name)
	}
	s, err := a.survey(ctx, user, builtins.All()[i])
	switch {
	case err != nil:
		return nil, err
	case !s.MayInstall:
		return nil, fault.Forbidden("only an administrator can add %s", s.Title)
	case s.Missing != nil:
		return nil, fault.Conflict("%s needs %s; set that up first", s.Title, s.Missing[0])
	case s.fresh == nil:
		return &Applied{Changes: []catalog.Change{}, Warnings: []spec.Problem{}}, nil
	}
	for _, doc := range s.fresh {
		switch def := doc.Def.(type) {
		case *spec.Variable:
			if def.Value = strings.TrimSpace(settings[def.Name]); def.Value == "" {
				return nil, fault.Invalid("the setting %s needs a value. %s", def.Name, def.Description)
			}
		case spec.Runnable:
			if s.Sort == builtins.Template {
				def.Triggered().Disarm()
			}
		}
	}
	// What the main definition refers to is stored before it, as in the file.
	return a.saveParsed(ctx, user, slices.Concat(s.fresh[1:], s.fresh[:1]))
}
