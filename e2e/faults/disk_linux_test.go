package faults

import (
	"database/sql"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"errand/internal/apptest"
	"errand/internal/db"
	"errand/internal/event"
)

func TestAFullDiskLosesNothingAndWorkGoesOnOnceSpaceIsFreed(t *testing.T) {
	t.Parallel()
	if !inOwnMounts(t) {
		return
	}
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=24m"); err != nil {
		t.Skip("this test may not mount a small file system: ", err)
	}
	t.Cleanup(func() { assert.NoError(t, syscall.Unmount(disk, syscall.MNT_DETACH)) })
	e, ballast := apptest.New(t, ""), filepath.Join(disk, "ballast")
	e.Config.DataDir = filepath.Join(disk, "data")

	outlastTheDisk(t, e, e.Serve(), "disk is full",
		func() { require.ErrorIs(t, os.WriteFile(ballast, make([]byte, 24<<20), 0o600), syscall.ENOSPC) },
		func() { require.NoError(t, os.Remove(ballast)) })
}

func TestADiskThatRefusesWritesLosesNothingAndWorkGoesOnOnceItTakesThem(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "")
	server := e.Serve()
	var usual unix.Rlimit
	require.NoError(t, unix.Prlimit(server.ID(), unix.RLIMIT_FSIZE, nil, &usual))
	limit := func(to uint64) {
		require.NoError(t, unix.Prlimit(server.ID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: to, Max: usual.Max}, nil))
	}

	outlastTheDisk(t, e, server, "disk refuses writes", func() {
		log, err := os.Stat(filepath.Join(e.Config.DataDir, db.FileName+"-wal"))
		require.NoError(t, err)
		limit(uint64(log.Size()) + 300_000) // It is met in the middle of a commit.
	}, func() { limit(usual.Cur) })
}

// outlastTheDisk has a disk fail while calls that must not be repeated are under way.
func outlastTheDisk(t *testing.T, e *apptest.Errand, server *apptest.Process, cause string, fill, free func()) {
	paying := holdPayment(e)
	var accepted []string
	for range 10 {
		accepted = append(accepted, e.Begin("desk", "Pay."))
		paying.Reached(t)
	}

	fill()
	paying.Release()
	for refusals := 0; refusals < 100; {
		require.Less(t, len(accepted), 1000, "the disk takes writes for ever")
		answer := e.Post("/agents/desk/runs", apptest.Object{"message": "Pay.", "wait": false})
		if answer.Status == http.StatusAccepted {
			accepted = append(accepted, answer.Get("id").Str)
			continue
		}
		refusals++
		require.Contains(t, answer.Expect(http.StatusServiceUnavailable).Get("detail").Str, cause)
		require.NotEmpty(t, answer.Header.Get("Retry-After"))
	}
	assert.Equal(t, http.StatusServiceUnavailable, health(e))
	for _, path := range []string{"/runs", "/runs/" + accepted[0] + "/steps", "/agents/desk", "/agents/desk/activity", "/dashboard", "/approvals"} {
		e.Get(path)
	}
	e.Log.Await(t, cause)

	free()
	awaitReady(t, e)

	for _, id := range append(accepted, e.Begin("desk", "Pay.")) {
		assert.Equal(t, "Paid.", e.Succeeded(e.Ended(id)))
		assert.Len(t, apptest.Steps[*event.ToolStarted](e, id), 1)
	}
	assert.Len(t, e.Runs(), len(accepted)+1, "no run came of a refusal")
	assert.Equal(t, len(accepted)+1, e.Tools.Count("/pay"))
	assert.Less(t, strings.Count(e.Log.String(), "\n"), 15, "the log is not flooded")
	server.Kill()
	file, err := sql.Open("sqlite", filepath.Join(e.Config.DataDir, db.FileName))
	require.NoError(t, err)
	var verdict string
	require.NoError(t, errors.Join(file.QueryRow(`PRAGMA integrity_check`).Scan(&verdict), file.Close()))
	assert.Equal(t, "ok", verdict)
}

// inOwnMounts reports whether the test has a mount namespace to itself. If not, it runs the
// test again in one, and the caller has nothing more to do.
func inOwnMounts(t *testing.T) bool {
	const marker = "ERRAND_TEST_OWN_MOUNTS"
	if os.Getenv(marker) != "" {
		return true
	}
	self, err := os.Executable()
	require.NoError(t, err)
	again := exec.CommandContext(t.Context(), self, "-test.v", "-test.run", "^"+t.Name()+"$")
	again.Env = append(os.Environ(), marker+"=1")
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := again.CombinedOutput()
	if again.Process == nil || strings.Contains(string(output), "--- SKIP") {
		t.Skipf("this test needs a mount namespace of its own: %v\n%s", err, output)
	}
	require.NoError(t, err, "%s", output)
	return false
}
