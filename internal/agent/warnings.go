package agent

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"errand/internal/catalog"
	"errand/internal/event"
	"errand/internal/memory"
	"errand/internal/model/provider"
	"errand/internal/principal"
	"errand/internal/spec"
)

// shortKeep is more than a year's days, read as seconds.
const shortKeep = 10 * time.Minute

// Warn reports what will not work in a saved agent as things stand, though its
// definition is sound.
func (r *Runner) Warn(ctx context.Context, name string, warn func(path, message string)) error {
	a, err := r.current(ctx, name)
	if stop, ok := errors.AsType[*halt](err); ok {
		warn("", stop.problem)
		return nil
	}
	if err != nil {
		return err
	}
	return r.warnOf(ctx, a, warn)
}

// WarnOfDraft is like Warn, for a checked definition that a user has yet to save. It says
// nothing of one that needs a tool which is unsaved too.
func (r *Runner) WarnOfDraft(ctx context.Context, def spec.Runnable, by *principal.User, warn func(path, message string)) error {
	revision, err := r.catalog.Revision(ctx)
	if err != nil {
		return err
	}
	a, err := r.compile(ctx, revision, Ref(def), &catalog.Entry{Name: def.Head().Name, Def: def, Owner: by.ID, CreatedBy: by.ID, ByAdmin: by.IsAdmin()})
	if _, unfit := errors.AsType[*halt](err); unfit {
		return nil
	} else if err != nil {
		return err
	}
	return r.warnOf(ctx, a, warn)
}

func (r *Runner) warnOf(ctx context.Context, a *compiled, warn func(path, message string)) error {
	if a.isWorkflow() {
		return r.warnOfSteps(ctx, a, warn)
	}
	for _, i := range a.unbound {
		warn(fmt.Sprintf("tools[%d]", i), fmt.Sprintf(
			"tool %s has no URL, so the model is not offered it; give it a url, or the agent a tool_webhook_url", a.Tools[i].Called()))
	}
	secrets, err := r.vault.Get(ctx)
	if err != nil {
		return err
	}
	usable, err := r.usable(ctx, a, secrets, nil)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(a.secrets, func(name string) bool { return !slices.Contains(usable, name) }); i >= 0 {
		warn("tools", fmt.Sprintf("a saved tool needs secret %s, so its calls will fail; an administrator can add you to its usable_by", a.secrets[i]))
	}
	usesMemory := slices.ContainsFunc(a.Tools, func(b spec.Binding) bool {
		return r.tools[b.Use] != nil && (strings.HasPrefix(b.Use, "memory_") || strings.HasPrefix(b.Use, "fact_"))
	})
	if !a.Memory.On() && usesMemory {
		warn("tools", "the memory tools have nothing to work on; add memory: builtin")
	} else if a.Memory.On() {
		if _, err := r.memoryOf(a, memory.Address{}); err != nil {
			warn("memory", err.Error())
		}
		if keep := min(a.Memory.Keep, a.Memory.KeepFacts); time.Duration(keep) < shortKeep {
			warn("memory", fmt.Sprintf("what is remembered is erased after %s; a number alone is seconds, so write days as in 30d", keep))
		}
	}
	for i, source := range a.Knowledge {
		path, err := r.knowledge.Locate(ctx, source.File)
		if err != nil {
			return err
		}
		if _, err := os.Stat(path); source.File != "" && errors.Is(err, fs.ErrNotExist) {
			warn(fmt.Sprintf("knowledge[%d].file", i), fmt.Sprintf("the server has no %s, so runs will fail; put it there, or correct the path", source.File))
		}
	}
	return errors.Join(r.warnOfModel(ctx, a, "model", a.Model, warn), r.warnOfModel(ctx, a, "fallback_model", a.FallbackModel, warn))
}

func (r *Runner) warnOfSteps(ctx context.Context, a *compiled, warn func(path, message string)) (err error) {
	for s := range spec.All(a.flow.Steps) {
		inStep := func(_, message string) { warn("steps", fmt.Sprintf("step %q: %s", s.Name, message)) }
		if s.Tool != "" && a.tools[s.Name] == nil {
			inStep("", "tool "+s.Tool+" has no url, so the step will fail")
		}
		if a.flow.AgentOf(s) != nil {
			inline, unfit := r.compile(ctx, a.revision, event.WorkflowRef(a.Name, s.Name), a.entry)
			if stop, ok := errors.AsType[*halt](unfit); ok {
				inStep("", stop.problem)
			} else if unfit != nil {
				return unfit
			} else {
				err = errors.Join(err, r.warnOf(ctx, inline, inStep))
			}
		}
	}
	return err
}

func (r *Runner) warnOfModel(ctx context.Context, a *compiled, path, ref string, warn func(path, message string)) error {
	name, _, ok := spec.SplitModel(ref)
	if !ok {
		return nil
	}
	def, err := r.connections.Definition(ctx, a.revision, name)
	if errors.Is(err, catalog.ErrNotFound) {
		warn(path, err.Error())
		return nil
	}
	if err != nil {
		return err
	}
	if _, err := r.connections.Key(ctx, def); err != nil {
		warn(path, err.Error())
	}
	if a.WebSearch && !provider.Searches(def.Provider) {
		warn("web_search", fmt.Sprintf("provider %s has no web search, so calls to %s will fail", def.Provider, ref))
	}
	prices, err := r.prices.Get(ctx)
	if err == nil && a.Budget != nil && prices.Of(ref) == nil {
		warn("budget", fmt.Sprintf("%s has no price, so it will not be called under a budget; add a definition with kind: price", ref))
	}
	return err
}
