package api

import (
	"context"
	"net/http"

	"errand/internal/convert"
)

func (s *server) addConversion() {
	op := documentsArea.operation("convert-file", http.MethodPost, "/files/{id}/convert", "Save a file in another format")
	route(s, answers(http.StatusCreated, op), s.convertFile)
}

func (s *server) convertFile(ctx context.Context, in *struct {
	ID   string `path:"id"`
	Body convert.Conversion
},
) (*body[convert.Converted], error) {
	save, err := s.Conversion.Prepare(ctx, actorOf(ctx), in.ID, in.Body)
	if err != nil {
		return nil, err
	}
	return respondAfter(ctx, s, save)
}
