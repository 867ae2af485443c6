//go:build unix

package testenv

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// The ways to stop PostgreSQL. After an immediate stop, it recovers from its log as after a crash.
const (
	StopFast      = syscall.SIGINT
	StopImmediate = syscall.SIGQUIT
)

// PrivatePostgres is a server that one test has to itself, and may stop.
type PrivatePostgres struct {
	URL string

	t   testing.TB
	dir string
}

// NewPrivatePostgres starts one that lasts as long as the test. If it cannot, see [Missing].
func NewPrivatePostgres(t testing.TB) *PrivatePostgres {
	t.Helper()
	if PostgresProgram("initdb") == "" {
		Missing(t, "this test restarts PostgreSQL; install its server")
	}
	p := &PrivatePostgres{t: t}
	s := postgresAt(`(
		trap 'kill -QUIT "$!"; wait; exit' TERM
		while :; do
			if [ -e stopped ]; then sleep 0.05; else ` + runPostgres + ` & wait "$!"; fi
		done
	) &`)
	address := s.address
	s.stopSignal, s.address = "TERM", func(dir string) string {
		p.dir = dir
		return address(dir)
	}
	var err error
	p.URL, err = s.start()
	require.NoError(t, err)
	t.Cleanup(func() {
		lifeline, _ := lifelines.LoadAndDelete(p.dir)
		require.NoError(t, lifeline.(io.Closer).Close())
	})
	return p
}

// Stop returns once the server has gone.
func (p *PrivatePostgres) Stop(how syscall.Signal) {
	p.t.Helper()
	status, err := os.ReadFile(filepath.Join(p.dir, "data", "postmaster.pid"))
	require.NoError(p.t, err)
	first, _, _ := strings.Cut(string(status), "\n")
	pid, err := strconv.Atoi(first)
	require.NoError(p.t, err)
	require.NoError(p.t, os.WriteFile(filepath.Join(p.dir, "stopped"), nil, 0o600))
	require.NoError(p.t, syscall.Kill(pid, how))
	Until(p.t, "PostgreSQL to stop", func() bool { return syscall.Kill(pid, 0) != nil })
}

// Start undoes Stop, and returns once the server answers.
func (p *PrivatePostgres) Start() {
	p.t.Helper()
	require.NoError(p.t, os.Remove(filepath.Join(p.dir, "stopped")))
	Until(p.t, "PostgreSQL to start", func() bool { return ExecPostgres(p.URL, "SELECT 1") == nil })
}
