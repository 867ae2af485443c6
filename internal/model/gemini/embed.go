package gemini

import (
	"context"

	"errand/internal/model/wire"
)

type embedRequest struct {
	Model   string  `json:"model"`
	Content content `json:"content"`
}

// Embed implements [wire.Embedder].
func (a *API) Embed(ctx context.Context, modelID string, texts []string) ([][]float32, error) {
	name, err := resource(modelID)
	if err != nil {
		return nil, err
	}
	var batch struct {
		Requests []embedRequest `json:"requests"`
	}
	for _, text := range texts {
		batch.Requests = append(batch.Requests, embedRequest{name, content{Role: "user", Parts: []any{part{Text: text}}}})
	}
	body, err := a.client.Post(ctx, a.version+name+":batchEmbedContents", batch)
	if err != nil {
		return nil, err
	}
	var res struct {
		Embeddings []struct {
			Values []float32 `json:"values"`
		} `json:"embeddings"`
	}
	if err := wire.Unmarshal(body, &res); err != nil {
		return nil, err
	}
	vectors := make([][]float32, len(res.Embeddings))
	for i, embedding := range res.Embeddings {
		vectors[i] = embedding.Values
	}
	return vectors, nil
}
