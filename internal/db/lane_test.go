package db

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/testenv"
)

func TestAFloodOfWritesLeavesConnectionsForWhatGoesAhead(t *testing.T) {
	t.Parallel()
	d, err := Open(t.Context(), "", testenv.Postgres(t))
	require.NoError(t, err)
	defer func() { _ = d.Close() }()
	const flood = 100
	var writes sync.WaitGroup
	inside, release := make(chan struct{}, flood), make(chan struct{})
	defer writes.Wait()
	defer close(release)
	for range flood {
		writes.Go(func() {
			assert.NoError(t, d.Write(t.Context(), func(tx *Tx) error {
				inside <- struct{}{}
				<-release
				tx.AfterCommit(func() { assert.NoError(t, d.CheckFormat(t.Context())) })
				return nil
			}))
		})
	}
	for range cap(d.writes) {
		testenv.Receive(t, inside, "the lane to fill")
	}

	done := make(chan error, 1)
	go func() { done <- d.Write(Ahead(t.Context()), func(tx *Tx) error { return tx.Exec(`SELECT 1`) }) }()

	require.NoError(t, testenv.Receive(t, done, "the write that goes ahead"))
	assert.Empty(t, inside)
}
