package db

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"errand/internal/testenv"
)

func TestAConnectionIsReusedUntilItIsHungUp(t *testing.T) {
	d, err := Connect(t.Context(), "", testenv.Postgres(t))
	require.NoError(t, err)
	backend := func() (pid int) {
		require.NoError(t, d.Get(t.Context(), &pid, `SELECT pg_backend_pid()`))
		return pid
	}
	way, first := d.backend.(*postgresBackend).link, backend()
	assert.Equal(t, first, backend())

	way.each(hangUp)
	assert.NotEqual(t, first, backend())

	way.each(hangUp)
	assert.NoError(t, d.Close())
}
