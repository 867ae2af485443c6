package api

import (
	"context"
	"net/http"

	"errand/internal/undo"
)

func (s *server) addUndo() {
	route(s, runsArea.operation("preview-undo", http.MethodGet, "/runs/{id}/undo", "See what undoing a run would do"), s.previewUndo)
	route(s, runsArea.operation("undo-run", http.MethodPost, "/runs/{id}/undo", "Revert a run's changes to records and documents"), s.undoRun)
}

func (s *server) previewUndo(ctx context.Context, in *ByID) (*body[*undo.Undoing], error) {
	return respond(s.Undo.Preview(ctx, actorOf(ctx), in.ID))
}

// UndoRun is the body that undoes a run.
type UndoRun struct {
	FireTriggers bool `json:"fire_triggers,omitempty" doc:"Let record, file and folder triggers start runs for what the undo changes."`
}

type undoInput struct {
	ByID
	Body *UndoRun
}

func (s *server) undoRun(ctx context.Context, in *undoInput) (*body[*undo.Undoing], error) {
	return respond(s.Undo.Undo(ctx, actorOf(ctx), in.ID, orZero(in.Body).FireTriggers))
}
