package bundle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"errand/internal/spec"
)

// ImportReach is something that a definition would get of the server that imports it.
type ImportReach struct {
	ID
	What  string `json:"what" doc:"It completes \"it would …\"."`
	Value string `json:"value"`
}

func (r ImportReach) String() string { return fmt.Sprintf("%s would %s: %s", r.ID, r.What, r.Value) }

// Ground is the server as an import finds it.
type Ground struct {
	// Known has a Builder, which says what is private and who imports.
	Known spec.Catalogue
	// Carried holds the paths of knowledge that came in the archive.
	Carried []string
}

// Survey notes in the plan all that saving docs would let them reach.
func (p *ImportPlan) Survey(docs []spec.Doc, g Ground) {
	// A check goes no further than a name that it does not know, so it must know the archive's too.
	brought, both := map[ID]spec.Definition{}, g.Known
	for _, doc := range docs {
		brought[IDOf(doc.Def)] = doc.Def
	}
	both.Exists = func(kind spec.Kind, name string) bool {
		return brought[ID{kind, name}] != nil || g.Known.Exists(kind, name)
	}
	both.Saved = func(kind spec.Kind, name string) spec.Definition {
		return cmp.Or(brought[ID{kind, name}], g.Known.Saved(kind, name))
	}
	for i, reaches := range spec.Reaches(docs, g.Known) {
		def, seen := docs[i].Def, map[spec.Reach]bool{}
		here := slices.DeleteFunc(References(def, both), func(id ID) bool { return brought[id] != nil })
		for _, r := range slices.Concat(reaches, g.ofItsKind(def), borrowed(here)) {
			if !seen[r] && (!strings.HasSuffix(r.What, "files") || !slices.Contains(g.Carried, r.Value)) {
				p.Reach, seen[r] = append(p.Reach, ImportReach{IDOf(def), r.What, r.Value}), true
			}
		}
	}
}

// ofItsKind is for what acts on the whole server, whoever refers to it.
func (g Ground) ofItsKind(def spec.Definition) (found []spec.Reach) {
	add := func(what, value string) {
		if value != "" {
			found = append(found, spec.Reach{What: what, Value: value})
		}
	}
	const readEnvironment = "read the server's environment"
	replaces := g.Known.Saved(def.Head().Kind, def.Head().Name) != nil
	switch def := def.(type) {
	case *spec.Secret:
		if def.FromEnv != "" {
			add(readEnvironment, def.FromEnv+", to send it to "+cmp.Or(strings.Join(def.Hosts, ", "), "no host"))
		}
	case *spec.Connection:
		add("get the conversations of agents that use it", cmp.Or(def.BaseURL, def.Provider))
		add(readEnvironment, def.APIKeyEnv)
	case *spec.Mailbox:
		add("handle the mail of an address", def.Address)
		if def.SMTP != nil {
			add("sign in to a mail server", def.SMTP.Host)
		}
		if def.IMAP != nil {
			add("sign in to a mail server", def.IMAP.Host)
		}
		if def.OAuth2 != nil {
			add("sign in to a mail server", def.OAuth2.TokenURL)
		}
	case *spec.Price:
		add("set the price that budgets count with", def.Model)
	case *spec.Variable:
		if replaces {
			add("change for all that read it", def.Value)
		}
	case *spec.Connector:
		if replaces {
			add("take over the sign-ins and agents of the one that is here", cmp.Or(def.Whole().Address(), def.Name))
		}
	case *spec.Entity:
		if replaces {
			add("drop the values of fields", strings.Join(def.Removed, ", "))
		}
	case *spec.Template:
		if slices.Contains(spec.BuiltInTemplates, def.Name) {
			add("replace a built-in template for everyone", def.Name)
		}
	}
	for _, use := range spec.ToolUses(def) {
		area, verb, _ := strings.Cut(use.Tool, "_")
		if slices.Contains(g.Known.Tools, use.Tool) && slices.Contains([]string{"user", "group", "definition"}, area) &&
			!slices.Contains([]string{"lookup", "list", "keys", "check", "read"}, verb) {
			add("change people or definitions", use.Tool)
		}
	}
	return found
}

// borrowed is for what is here already, and has a reach of its own to share.
func borrowed(here []ID) (found []spec.Reach) {
	for _, id := range here {
		if slices.Contains([]spec.Kind{spec.KindSecret, spec.KindConnector, spec.KindTool, spec.KindAgent, spec.KindWorkflow}, id.Kind) {
			found = append(found, spec.Reach{What: fmt.Sprintf("use this server's %s", id.Kind), Value: id.Name})
		}
	}
	return found
}
