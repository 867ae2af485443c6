package openai

import (
	"context"

	"github.com/go-json-experiment/json/jsontext"

	"errand/internal/model/wire"
)

type embedRequest struct {
	Model string   `json:"model"`
	Input []string `json:"input"`
}

type embedResponse struct {
	Data []struct {
		Index     *int      `json:"index"`
		Embedding []float32 `json:"embedding"`
	} `json:"data"`
	Error jsontext.Value `json:"error"`
}

// Embed implements [wire.Embedder].
func (c client) Embed(ctx context.Context, modelID string, texts []string) ([][]float32, error) {
	body, err := c.Post(ctx, "embeddings", embedRequest{Model: modelID, Input: texts})
	if err != nil {
		return nil, err
	}
	var res embedResponse
	if wire.Unmarshal(body, &res) != nil {
		return nil, wire.Rejected("the server's answer is not a list of embeddings; check that base_url ends in the API version, such as /v1")
	}
	if present(res.Error) {
		return nil, wire.StreamFailure(body)
	}
	// An index that is repeated or out of range leaves a gap for the caller to find.
	vectors := make([][]float32, len(res.Data))
	for i, entry := range res.Data {
		if entry.Index != nil {
			i = *entry.Index
		}
		if 0 <= i && i < len(vectors) {
			vectors[i] = entry.Embedding
		}
	}
	return vectors, nil
}
