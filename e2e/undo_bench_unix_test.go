//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"errand/internal/agent"
	"errand/internal/app"
	"errand/internal/db"
	"errand/internal/principal"
	"errand/internal/record"
	"errand/internal/testenv"
)

// BenchmarkUndo times the preview, which does all the work, of a run that has made records, of one
// entity or of two by turns.
func BenchmarkUndo(b *testing.B) {
	a, ctx := openWith(b, nil, "---\n[{kind: entity, name: orders, fields: [title]}, {kind: entity, name: notes, fields: [title]}, {kind: workflow, name: idle, steps: [{name: a, set: 1}]}]"), b.Context()
	require.NoError(b, a.Work(ctx))
	user, err := a.People.User(ctx, app.Admin)
	require.NoError(b, err)
	for _, size := range [][2]int{{10, 1}, {2000, 1}, {2000, 2}} {
		changes, entities := size[0], []string{"orders", "notes"}[:size[1]]
		id, err := a.Agents.Start(ctx, agent.Task{Agent: "workflow:idle", Caller: app.Admin, Trigger: "api"})
		require.NoError(b, err)
		_, err = a.Engine.WaitEnd(ctx, id)
		require.NoError(b, err)
		require.NoError(b, a.DB.Write(ctx, func(tx *db.Tx) (err error) {
			for i := 0; i < changes && err == nil; i++ {
				_, err = a.Records.Create(ctx, tx, principal.Actor{User: user, RunID: id}, entities[i%len(entities)], record.Values{"title": json.RawMessage(fmt.Sprint(i))})
			}
			return err
		}))
		b.Run(fmt.Sprintf("%d-in-%d", changes, len(entities)), func(b *testing.B) {
			before := testenv.CPU(b)
			for b.Loop() {
				u, err := a.Undo.Preview(ctx, principal.Actor{User: user}, id)
				require.NoError(b, err)
				require.Len(b, u.Changes, changes)
			}
			b.ReportMetric((testenv.CPU(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}
