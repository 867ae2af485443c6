package run

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/db"
	"errand/internal/db/dbtest"
	"errand/internal/event"
	"errand/internal/testenv"
)

func TestAWaiterKeepsItsRunOnlyOnceTheWaitIsOver(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, d *db.DB) {
		goOn, woken := make(chan struct{}), make(chan struct{}, 1)
		e := workingEngine(t, d, func(context.Context, *Journal) (*event.RunEnded, error) {
			<-goOn
			return event.Ended(event.StopCompleted, "Done.", ""), nil
		})
		w := e.NewWaiter(start(t, e), func() { wake(woken) })
		defer w.Stop()
		assert.False(t, w.Over(t.Context()))
		assert.Nil(t, w.Found)

		close(goOn)
		testenv.Receive(t, woken, "the waiter to be woken")

		require.True(t, w.Over(t.Context()))
		assert.Equal(t, new("Done."), w.Found.Output)
	})
}
