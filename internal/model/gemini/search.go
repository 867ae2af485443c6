package gemini

import (
	"slices"

	"github.com/tidwall/gjson"

	"errand/internal/model"
)

// grounding gathers what a stream says about the model's web searches.
type grounding struct {
	// queries are distinct and not empty, which are the ones that Google bills.
	queries []string
	// sources has an entry for every chunk, because supports refer to chunks by
	// their place in the whole stream.
	sources []model.Citation
}

type groundingMetadata struct {
	Queries []string `json:"webSearchQueries"`
	Chunks  []struct {
		Web struct {
			URI   string `json:"uri"`
			Title string `json:"title"`
		} `json:"web"`
	} `json:"groundingChunks"`
	Supports []struct {
		Segment struct {
			Text string `json:"text"`
		} `json:"segment"`
		Chunks []int `json:"groundingChunkIndices"`
	} `json:"groundingSupports"`
}

func (g *grounding) add(metadata *groundingMetadata) {
	for _, query := range metadata.Queries {
		g.addQuery(query)
	}
	for _, chunk := range metadata.Chunks {
		g.sources = append(g.sources, model.Citation{URL: chunk.Web.URI, Title: chunk.Web.Title})
	}
	for _, support := range metadata.Supports {
		for _, i := range support.Chunks {
			if 0 <= i && i < len(g.sources) && g.sources[i].Text == "" {
				g.sources[i].Text = support.Segment.Text
			}
		}
	}
}

// addCall counts a search in a turn that may end in a function call, and so
// bring no metadata.
func (g *grounding) addCall(call gjson.Result) {
	for _, query := range call.Get("args.queries").Array() {
		g.addQuery(query.Str)
	}
}

func (g *grounding) addQuery(query string) {
	if query != "" && !slices.Contains(g.queries, query) {
		g.queries = append(g.queries, query)
	}
}
