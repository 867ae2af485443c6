package authoring

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"errand/internal/principal"
	"errand/internal/spec"
	"errand/internal/tool"
)

const (
	// mostListed is how many items a model is shown with their descriptions.
	mostListed = 25
	// mostNamed is how many it is shown at all.
	mostNamed = 400
)

type catalogueArgs struct {
	List   string `json:"list" enum:"tools,agents,workflows,models,triggers,entities,connectors" jsonschema:"what to list"`
	Search string `json:"search,omitempty" jsonschema:"a word or two, such as email; leave it out for all"`
}

// item is one line of the catalogue.
type item struct{ name, about string }

func (d Desk) catalogue() *tool.Tool {
	return tool.New("definition_list",
		"Finds the names of tools, models and agents, such as the tool that sends mail. Use only tools and models that it lists. The tools include connectors' actions.",
		func(ctx context.Context, call tool.Call, a catalogueArgs) (tool.Result, error) {
			items, err := d.items(ctx, call.User, a.List)
			return tool.Result{Text: listing(items, a)}, err
		})
}

func (d Desk) items(ctx context.Context, user *principal.User, list string) (items []item, err error) {
	switch list {
	case "tools":
		tools, err := d.ToolCatalogue(ctx, user)
		for _, t := range tools {
			if t.Source != "agent" && t.Source != "workflow" {
				arguments := spec.PropertyNames(t.InputSchema)
				items = append(items, item{t.Name, fmt.Sprintf("%s (%s)", firstSentence(t.Description), strings.Join(arguments, ", "))})
			}
		}
		return items, err
	case "models":
		overview, err := d.Connections.Overview(ctx, false)
		if err != nil {
			return nil, err
		}
		for _, m := range overview.Items {
			if m.ID == overview.Default {
				items = slices.Insert(items, 0, item{m.ID, "the default, which an agent with no model key uses"})
			} else if m.Tools {
				items = append(items, item{name: m.ID})
			}
		}
		return items, nil
	case "triggers":
		outline, err := spec.Outline("agent.triggers")
		for line := range strings.SplitSeq(outline, "\n") {
			name, about, _ := strings.Cut(line, " ")
			items = append(items, item{name, about})
		}
		return items, err
	}
	kinds := spec.Kinds()
	kind := kinds[slices.IndexFunc(kinds, func(k spec.Kind) bool { return k.Plural() == list })]
	entries, err := d.Catalog.ListWithBuiltIns(ctx, user, kind, "", math.MaxInt32)
	for _, entry := range entries {
		items = append(items, item{entry.Name, firstSentence(entry.Def.Head().Description)})
	}
	return items, err
}

func firstSentence(text string) string {
	first, _, _ := strings.Cut(strings.Join(strings.Fields(text), " "), ". ")
	return tool.FirstChars(first, 200)
}

// listing gives the items that have any of the search's words, those that have the most first.
func listing(all []item, a catalogueArgs) string {
	words := strings.Fields(strings.ToLower(a.Search))
	score := func(i item) (n int) {
		for _, word := range words {
			word = cmp.Or(strings.TrimSuffix(word, "s"), word)
			if strings.Contains(strings.ToLower(i.name), word) {
				n += 2
			} else if strings.Contains(strings.ToLower(i.about), word) {
				n++
			}
		}
		return n
	}
	found := slices.DeleteFunc(slices.Clone(all), func(i item) bool { return len(words) > 0 && score(i) == 0 })
	slices.SortStableFunc(found, func(x, y item) int { return score(y) - score(x) })
	var text strings.Builder
	if len(all) == 0 {
		return "There are no " + a.List + "."
	} else if len(found) == 0 {
		text.WriteString("None matches, so here are all.\n")
		found, words = all, nil
	}
	if len(words) > 0 || len(found) <= mostListed {
		shown := min(len(found), mostListed)
		for _, i := range found[:shown] {
			text.WriteString(strings.TrimSuffix(i.name+": "+i.about, ": ") + "\n")
		}
		found = found[shown:]
	}
	if len(found) > 0 {
		names := make([]string, min(len(found), mostNamed))
		for i := range names {
			names[i] = found[i].name
		}
		fmt.Fprintf(&text, "%d by name alone (search to see what one does, or to find one that is left out): %s", len(found), strings.Join(names, ", "))
	}
	return strings.TrimSpace(text.String())
}

type keysArgs struct {
	Of string `json:"of" jsonschema:"agent, workflow, entity or tool, or a part such as agent.triggers.schedule or workflow.steps"`
}

// examples go with the keys, since a small model follows one better than a list.
var examples = map[string]string{
	"workflow": `kind: workflow
name: order-notice
input: [{name: order, required: true}]
steps:
  - {name: Write, ai: "Write one line about order {{ $input.order }}."}
  - {name: Tell, tool: send_notification, args: {title: "{{ $nodes.Write.answer }}"}}`,
	"entity": `kind: entity
name: customer
fields: [{name: name, required: true}, {name: since, type: date}]`,
}

func keys() *tool.Tool {
	return tool.New("definition_keys", "Explains the YAML keys of a definition, or of a part of one. For the names of tools, use definition_list.",
		func(_ context.Context, _ tool.Call, a keysArgs) (tool.Result, error) {
			of := strings.ToLower(strings.TrimSpace(a.Of))
			outline, err := spec.Outline(of)
			if example := examples[of]; example != "" {
				outline += "\n\nExample:\n" + example
			}
			return tool.Result{Text: outline}, err
		})
}

type nameArgs struct {
	Name string    `json:"name" jsonschema:"its name"`
	Kind spec.Kind `json:"kind,omitempty" enum:"agent,workflow,tool,entity" jsonschema:"agent by default"`
}

func (a nameArgs) kind() spec.Kind { return cmp.Or(a.Kind, spec.KindAgent) }

func (d Desk) read() *tool.Tool {
	return tool.New("definition_read", "Gives a saved definition as YAML. Read one before you change it.",
		func(ctx context.Context, call tool.Call, a nameArgs) (tool.Result, error) {
			entry, err := d.Catalog.GetFor(ctx, call.User, a.kind(), a.Name)
			if err != nil {
				return tool.Result{}, fmt.Errorf("%w; definition_list lists the %s", err, a.kind().Plural())
			}
			text, err := spec.Brief(entry.Def)
			return tool.Result{Text: text}, err
		})
}
