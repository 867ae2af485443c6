package run

import (
	"context"
	"time"

	"errand/internal/db"
)

// LiveNode is a process that has lately been working on the database.
type LiveNode struct {
	ID     string
	SeenAt time.Time
}

// LiveNodes lists a cluster's nodes by id. On SQLite there are none.
func LiveNodes(ctx context.Context, d *db.DB) ([]LiveNode, error) {
	if !d.Shared() {
		return nil, nil
	}
	var rows []struct {
		ID     string `db:"id"`
		SeenAt int64  `db:"seen_at"`
	}
	err := d.Select(ctx, &rows, `SELECT id, seen_at FROM nodes WHERE seen_at > `+databaseNow+` - $1 ORDER BY id`, defaultNodeTimeout.Milliseconds())
	nodes := make([]LiveNode, len(rows))
	for i, row := range rows {
		nodes[i] = LiveNode{row.ID, time.UnixMilli(row.SeenAt).UTC()}
	}
	return nodes, err
}
