package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"errand/internal/catalog"
	"errand/internal/db"
	"errand/internal/knowledge"
	"errand/internal/secret"
	"errand/internal/spec"
)

const knowledgeGone = "Your knowledge cannot be read at the moment. Where you would need it, say so and do not guess."

// known returns the knowledge's part of the prompt.
func (w *work) known(ctx context.Context) (string, error) {
	prompt, err := w.loadKnowledge(ctx)
	if err == nil {
		return prompt, nil
	}
	if verdict := w.unavailable(err); !errors.Is(verdict, err) || db.Away(verdict) {
		return "", verdict
	}
	// A run is pinned to its sources, so waiting for one that has gone could hold
	// up its conversation for ever.
	w.log.Warn("a run goes on without its knowledge", "run", w.journal.ID, "error", err)
	return knowledgeGone, nil
}

// loadKnowledge checks the agent's sources for changes.
func (w *work) loadKnowledge(ctx context.Context) (string, error) {
	name, id, named := spec.SplitModel(w.agent.EmbeddingModel)
	if !named {
		name, _, _ = spec.SplitModel(cmp.Or(w.agent.Model, w.journal.Model))
	}
	var embedder knowledge.Embedder
	def, err := w.connections.Definition(ctx, w.journal.Revision, name)
	if err != nil && !errors.Is(err, catalog.ErrNotFound) {
		return "", err
	}
	if def != nil && (w.rehearsal == nil || !w.rehearsal.Replayed) {
		if e := w.connections.Embedder(def, id); e != nil {
			embedder = scrubbingEmbedder{e, w.vault}
		}
	}
	ctx, cancel := context.WithTimeoutCause(ctx, max(w.timeLeft(), lastTurnTime), errTimeUp)
	defer cancel()
	base, err := w.knowledge.Load(ctx, w.agent.sources, embedder)
	if err != nil {
		return "", fmt.Errorf("the agent's knowledge: %w", err)
	}
	if t := base.Tool(); t != nil && w.agent.tools[t.Name] == nil {
		arguments, err := w.schemaOf(t.Schema)
		if err != nil {
			return "", err
		}
		w.search = supply(t, arguments)
	}
	return base.Prompt(), nil
}

// scrubbingEmbedder keeps a secret that stands in a document from the provider.
type scrubbingEmbedder struct {
	knowledge.Embedder
	vault *secret.Vault
}

func (e scrubbingEmbedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	secrets, err := e.vault.Get(ctx)
	if err != nil {
		return nil, err
	}
	scrubbed := make([]string, len(texts))
	for i, text := range texts {
		scrubbed[i] = secrets.Scrub(text)
	}
	return e.Embedder.Embed(ctx, scrubbed)
}
