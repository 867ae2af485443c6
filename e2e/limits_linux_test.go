package e2e

import (
	"cmp"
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
	// status is the one past the limit, if the table gives one.
	status int
	// row is the limit's name, value and outcome.
	row string
}

// statedLimits has each row by its name, and the further numbers of its value as NAME#2 and so on.
func statedLimits(t *testing.T) map[string]stated {
	page, err := os.ReadFile("../docs/limits.md")
	require.NoError(t, err)
	table, _, _ := strings.Cut(regexp.MustCompile(`\[(.*?)\]\(.*?\)`).ReplaceAllString(string(page), "$1"), "\n## ")
	limits, outcome := map[string]stated{}, ""
	for _, row := range regexp.MustCompile(`(?m)^\| ([^|*][^|]*) \| ([^|]+) \| ([^|]+) \|`).FindAllStringSubmatch(table, -1)[1:] {
		if !strings.HasPrefix(row[3], "The same") {
			outcome = row[3]
		}
		limit := stated{row: row[1] + " | " + row[2] + " | " + outcome}
		_, _ = fmt.Sscanf(outcome, "%d", &limit.status) // Many outcomes are no status.
		limits[row[1]] = limit
		for i, number := range regexp.MustCompile(`(\d[\d,]*)( [KMG]iB)?`).FindAllStringSubmatch(row[2], -1) {
			digits := strings.ReplaceAll(number[1], ",", "")
			n, err := strconv.Atoi(digits)
			require.NoError(t, err)
			limit.value = n << map[string]int{" KiB": 10, " MiB": 20, " GiB": 30}[number[2]]
			limit.named = `(than|than the|most|only|after|to|of|over|is|pass|past|reach|<=|and|or|have|holds|within|remembered) ` + digits + number[2] + `\b`
			limits[strings.TrimSuffix(fmt.Sprint(row[1], "#", i+1), "#1")] = limit
		}
	}
	return limits
}

// otherWords has what shows that a limit was passed, where that is not its value as the table writes it.
// A rate is not told to those whom it holds off.
var otherWords = map[string]string{
	"Turns":                 "limits.max_turns",
	"Tool calls":            "limits.max_tool_calls",
	"A `delay`":             "365d|a year",
	"SQL result":            "past 4 MiB",
	"Rows of an SQL result": "first 200 rows",
	"Triggers that set each other off in a row":                      "10 triggers had set",
	"Runs that are queued or running, on all nodes":                  fmt.Sprint("the limit is ", trialBacklog),
	"Webhook's runs in a minute, on all nodes":                       "too many requests",
	"Messages of one sender in an hour":                              "per_hour",
	"Replies in 24 hours":                                            "max_replies.per_thread",
	"Replies in 24 hours#2":                                          "max_replies.per_sender",
	"Scratch files of a run#2":                                       "may have 67108864",
	"Pixels of all images":                                           "32 million pixels",
	"Wrong passwords in 15 minutes, for one address from one source": "too many wrong passwords",
	"The same for one address":                                       "too many wrong passwords",
	"The same from one source: an IPv4 address or an IPv6 /64":       "too many wrong passwords",
}

// untried sorts the rows that no input passes at once, by their words.
var untried = []struct{ class, pattern string }{
	{"a time", `\| (\d+ (seconds?|minutes?))`},
	{"others wait", `\|.*\|.* waits?\b`},
	{"trimmed", `\|.*\|.*(is cut|are cut|left out|left for|passed o|only counted|are deleted|longest|is not read|as it is|reads on|asks for more|any value|partial)`},
	{"no fixed value", `\| (None|The provider's) \|`},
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

// serveCapped starts a server whose heap the kernel refuses more than mebibytes, which ends it.
func serveCapped(t *testing.T, mebibytes int) (*prober, *apptest.Process) {
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector takes more memory than the cap")
	}
	e := apptest.New(t, "")
	server := e.Serve("--trusted-proxies", "127.0.0.1", "--max-backlog", strconv.Itoa(trialBacklog))
	require.NoError(t, unix.Prlimit(server.ID(), unix.RLIMIT_DATA, &unix.Rlimit{Cur: uint64(mebibytes) << 20, Max: uint64(mebibytes) << 20}, nil))
	return newProber(t, e), server
}

func TestInputPastEachLimitIsRefusedUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	mebibytes := 384
	if *large {
		mebibytes = 2048
	}
	p, server := serveCapped(t, mebibytes)
	limits, classes := statedLimits(t), map[string]string{}
	for _, trial := range slices.Concat(p.sizeTrials(), p.fileTrials(), p.countTrials()) {
		limit := limits[trial.limit]
		require.NotZero(t, limit.value, "docs/limits.md has no row %q", trial.limit)
		if classes[limit.row] = "tried"; trial.cost&costly != 0 && !*large {
			continue
		}
		t.Run(trial.limit, func(t *testing.T) {
			try := func(size int) (status int, message string) {
				before, _ := spent(t, server)
				answer := trial.send(size)
				after, peak := spent(t, server)
				// A run's error is apart from its input.
				message = cmp.Or(answer.Get("error").String(), strings.ReplaceAll(answer.Body[:min(len(answer.Body), 4000)], `\u003c`, "<"))
				t.Logf("%d: %.2f s of CPU, %d MiB, status %d: %.300q", size, after-before, peak, answer.Status, message)
				assert.Less(t, peak, mebibytes)
				assert.Equal(t, answer.Status == http.StatusTooManyRequests, answer.Header.Get("Retry-After") != "")
				return answer.Status, message
			}
			refusal := cmp.Or(otherWords[trial.limit], limit.named)
			if *large && trial.cost&pastOnly == 0 {
				status, message := try(limit.value - max(limit.value/50, 1))
				assert.Less(t, status, 500)
				assert.NotRegexp(t, refusal, message)
			}
			status, message := try(limit.value + 1)
			assert.Regexp(t, refusal, message)
			if limit.status != 0 {
				assert.Equal(t, limit.status, status)
			} else {
				assert.Less(t, status, 500)
			}
		})
	}
	assert.Equal(t, "Still here.", p.Succeeded(p.Run("desk", "Hello")))
	assert.NotContains(t, p.Log.String(), "panic")

	for _, limit := range limits {
		for _, u := range untried {
			if classes[limit.row] == "" && regexp.MustCompile(u.pattern).MatchString(limit.row) {
				classes[limit.row] = u.class
				t.Logf("Not tried (%s): %s", u.class, limit.row)
			}
		}
		assert.NotEmpty(t, classes[limit.row], "this row needs a trial: %s", limit.row)
	}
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
	assert.Equal(t, "there are at least 400 more mistakes", mistaken.Get("errors.100.message").Str)
}
