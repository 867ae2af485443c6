package e2e

import (
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"errand/internal/apptest"
)

var large = flag.Bool("large", false, "also try the limits that are costly to reach, and input just below each limit")

// stated is a limit as docs/limits.md gives it.
type stated struct {
	value int
	// named matches the value in a message.
	named string
}

func statedLimits(t *testing.T) map[string]stated {
	page, err := os.ReadFile("../docs/limits.md")
	require.NoError(t, err)
	limits := map[string]stated{}
	unlinked := regexp.MustCompile(`\[(.*?)\]\(.*?\)`).ReplaceAllString(string(page), "$1")
	for _, row := range regexp.MustCompile(`(?m)^\| ([^|]+) \| ([\d,]+)( [KMG]iB)? \|`).FindAllStringSubmatch(unlinked, -1) {
		digits := strings.ReplaceAll(row[2], ",", "")
		n, err := strconv.Atoi(digits)
		require.NoError(t, err)
		limits[row[1]] = stated{n << map[string]int{" KiB": 10, " MiB": 20, " GiB": 30}[row[3]], `(than|most|to|over|is|pass|reach|<=|and|or|have) ` + digits + row[3] + `\b`}
	}
	return limits
}

// procFile is the path of a process's file under /proc.
func procFile(p *apptest.Process, name string) string {
	return fmt.Sprintf("/proc/%d/%s", p.ID(), name)
}

// spent returns a process's CPU time in seconds, and its peak resident size in MiB since the last call.
func spent(t *testing.T, p *apptest.Process) (cpu float64, peak int) {
	status, err := os.ReadFile(procFile(p, "status"))
	require.NoError(t, err)
	_, err = fmt.Sscan(strings.Split(string(status), "VmHWM:")[1], &peak)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(procFile(p, "clear_refs"), []byte("5"), 0))
	stat, err := os.ReadFile(procFile(p, "stat"))
	require.NoError(t, err)
	var user, system float64
	_, err = fmt.Sscan(strings.Join(strings.Fields(strings.Split(string(stat), ") ")[1])[11:13], " "), &user, &system)
	require.NoError(t, err)
	return (user + system) / 100, peak >> 10
}

func TestInputPastEachLimitIsRefusedUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector takes more memory than the cap")
	}
	e := apptest.New(t, "")
	server := e.Serve()
	mebibytes := 384
	if *large {
		mebibytes = 2048
	}
	// The kernel refuses the heap more than this, which ends the server.
	require.NoError(t, unix.Prlimit(server.ID(), unix.RLIMIT_DATA, &unix.Rlimit{Cur: uint64(mebibytes) << 20, Max: uint64(mebibytes) << 20}, nil))

	limits := statedLimits(t)
	for _, trial := range limitTrials(t, e) {
		if trial.costly && !*large {
			continue
		}
		t.Run(trial.limit, func(t *testing.T) {
			limit := limits[trial.limit]
			require.NotZero(t, limit, "docs/limits.md has no such row")
			try := func(size int) string {
				before, _ := spent(t, server)
				answer := trial.send(size)
				after, peak := spent(t, server)
				t.Logf("%d: %.2f s of CPU, %d MiB, status %d: %.200s", size, after-before, peak, answer.Status, answer.Body)
				assert.Less(t, answer.Status, 500)
				assert.Less(t, peak, mebibytes)
				// A run's error is apart from its input.
				if failure := answer.Get("error"); failure.Exists() {
					return failure.String()
				}
				return strings.ReplaceAll(answer.Body[:min(len(answer.Body), 2000)], `\u003c`, "<")
			}
			assert.Regexp(t, limit.named, try(limit.value+1))
			if *large {
				assert.NotRegexp(t, limit.named, try(limit.value-max(limit.value/50, 1)))
			}
		})
	}
	assert.Equal(t, "Still here.", e.Succeeded(e.Run("desk", "Hello")))
	assert.NotContains(t, e.Log.String(), "panic")
}

func TestABodyOfNoStatedLengthIsCutOffAtItsLimit(t *testing.T) {
	t.Parallel()
	e := apptest.New(t, "").Start()
	// Of a reader that is not a buffer, the client cannot know the length.
	answer, err := http.Post(e.URL+"/api/v1/sign-in", "application/json", io.MultiReader(strings.NewReader(strings.Repeat(" ", 20<<10))))
	require.NoError(t, err)
	defer func() { _ = answer.Body.Close() }()
	problem, err := io.ReadAll(answer.Body)
	require.NoError(t, err)
	assert.Equal(t, http.StatusRequestEntityTooLarge, answer.StatusCode)
	assert.Regexp(t, statedLimits(t)["Body that signs in"].named, string(problem))
}

func TestOnlyTheFirstMistakesOfABodyAreListed(t *testing.T) {
	t.Parallel()
	mistaken := apptest.New(t, "").Start().Post("/agents/desk/runs", `{"attachments": [0`+strings.Repeat(",0", 499)+"]}").Expect(http.StatusUnprocessableEntity)
	assert.Equal(t, "there are 400 more mistakes", mistaken.Get("errors.100.message").Str)
}
