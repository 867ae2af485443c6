package connection

import (
	"cmp"
	"context"

	"errand/internal/spec"
)

// Survey returns the connections that someone has set up, and the default model if someone
// has named one. It dials nothing.
func (p *Pool) Survey(ctx context.Context) (defs []*spec.Connection, defaultModel string, err error) {
	chosen, err := storedDefault(ctx, p.db)
	if err != nil {
		return nil, "", err
	}
	defaultModel = cmp.Or(p.flagged, chosen)
	defs, _, err = p.setUp(ctx, defaultModel)
	return defs, defaultModel, err
}
