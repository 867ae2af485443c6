package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"errand/internal/apptest"
	"errand/internal/testenv"
)

var (
	profiles     = flag.String("profiles", "", "a `directory` for the CPU profile of each tenfold server of BenchmarkTimings")
	timePostgres = flag.Bool("postgres", false, "give the servers of BenchmarkTimings PostgreSQL, whose CPU shows only in the elapsed time")
)

// timing is one thing that a user does. Its size is [stage.n], and its action checks the answer.
type timing struct {
	feature, via string
	usual        int
	setUp, act   func(*stage)
}

const (
	viaAPI = "API"
	viaCLI = "CLI"
)

// BenchmarkTimings times each feature on two servers, one at the usual size and one at ten times
// that. They take turns, so that other load weighs on both alike. See docs/timings.md.
func BenchmarkTimings(b *testing.B) {
	for _, row := range slices.Concat(runTimings(), workspaceTimings) {
		b.Run(fmt.Sprintf("%s/%s/%d", row.via, row.feature, row.usual), func(b *testing.B) {
			usual, tenfold := newStage(b, row, row.usual), newStage(b, row, 10*row.usual)
			if *profiles != "" && !tenfold.restarted {
				defer tenfold.server.Profile(filepath.Join(*profiles, strings.ReplaceAll(b.Name(), "/", "-")+".pprof"))()
			}
			// A server's CPU is counted throughout, since some of its work follows the answer.
			usual.cpu, tenfold.cpu = -usual.serverCPU(), -tenfold.serverCPU()
			for b.Loop() {
				usual.time(row.act)
				tenfold.time(row.act)
			}
			b.ReportMetric(0, "ns/op")
			small, large := usual.report("1x"), tenfold.report("10x")
			b.ReportMetric(float64(large)/float64(small), "ratio")
		})
	}
}

// stage is a server that has been set up for one timing, and what has been spent there.
type stage struct {
	*apptest.Errand
	b      *testing.B
	server *apptest.Process
	// restarted is set if the action starts the server anew, so that no profile can span it.
	restarted bool
	models    *vendors
	// n is the size, and round counts the actions so far.
	n, round int
	// id and content are what a set-up leaves for its action.
	id, content string

	cpu, commandCPU time.Duration
	began           time.Time
	elapsed         []time.Duration
}

func newStage(b *testing.B, row timing, n int) *stage {
	var databaseURL string
	if *timePostgres {
		databaseURL = testenv.Postgres(b)
	}
	s := &stage{Errand: apptest.New(b, databaseURL), b: b, n: n, models: newVendors(b)}
	s.serve()
	s.Apply(s.models.connections())
	row.setUp(s)
	row.act(s) // The first fills the caches.
	s.commandCPU = 0
	return s
}

func (s *stage) serve() {
	s.server = s.Serve()
	s.Env["ERRAND_URL"], s.Env["ERRAND_TOKEN"] = s.URL, s.Token
}

func (s *stage) restart() {
	s.server.Kill()
	s.serve()
	s.restarted = true
	s.Get("/users/me") // The first request of any kind costs more.
}

func (s *stage) time(act func(*stage)) {
	s.round++
	s.began = time.Now()
	act(s)
	s.elapsed = append(s.elapsed, time.Since(s.began))
}

// first does something at the start of an action that is not to count.
func (s *stage) first(prepare func()) {
	s.cpu += s.serverCPU()
	prepare()
	s.cpu -= s.serverCPU()
	s.began = time.Now()
}

// report returns the CPU of the server and the command together.
func (s *stage) report(size string) time.Duration {
	s.cpu += s.serverCPU()
	s.b.ReportMetric(s.cpu.Seconds()*1000/float64(s.round), size+"-cpu-ms")
	if s.commandCPU > 0 {
		s.b.ReportMetric(s.commandCPU.Seconds()*1000/float64(s.round), size+"-command-ms")
	}
	slices.Sort(s.elapsed)
	s.b.ReportMetric(s.elapsed[s.round/2].Seconds()*1000, size+"-elapsed-ms")
	return s.cpu + s.commandCPU
}

// serverCPU is the sum that /proc/PID/stat has, in nanoseconds rather than hundredths of a second.
func (s *stage) serverCPU() time.Duration {
	var used unix.Timespec
	require.NoError(s.b, unix.ClockGettime(int32(^s.server.ID()<<3|2), &used)) // The id is clock_getcpuclockid's.
	return time.Duration(used.Nano())
}

// command runs errand as a process, which must succeed and print want.
func (s *stage) command(want string, args ...string) {
	ended := func() time.Duration {
		var usage unix.Rusage
		require.NoError(s.b, unix.Getrusage(unix.RUSAGE_CHILDREN, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := ended()
	p := s.Launch(args...)
	require.Zero(s.b, p.Wait(), s.Log)
	s.commandCPU += ended() - before
	s.has(p.Out.String(), want)
}

func (s *stage) has(text, want string) {
	if !strings.Contains(text, want) {
		s.b.Fatalf("%q is not in: %.2000s\n%s", want, text, s.Log)
	}
}

// await asks for path until the value at field is the one wanted.
func (s *stage) await(path, field, want string) *apptest.Response {
	// Each question costs the server some CPU, so they grow rarer.
	for began := time.Now(); ; time.Sleep(max(2*time.Millisecond, time.Since(began)/8)) {
		answer := s.Get(path)
		if answer.Get(field).String() == want {
			return answer
		}
		require.Less(s.b, time.Since(began), 2*time.Minute, answer.Body)
	}
}

// prose returns words that are about as varied as a language's, of 7 bytes with their spaces.
func prose(seed, words int) string {
	const consonants, vowels = "bcdfghklmnprstvz", "aeiou"
	rank := rand.NewZipf(rand.New(rand.NewPCG(uint64(seed), 0)), 1.1, 2, 50_000)
	text := make([]byte, 0, 7*words)
	for range words {
		for n, syllable := rank.Uint64(), 0; syllable < 3; n, syllable = n/80, syllable+1 {
			text = append(text, consonants[n%16], vowels[n/16%5])
		}
		text = append(text, ' ')
	}
	return string(text)
}

// times joins what part gives for 0 to n-1.
func times(n int, part func(i int) string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(part(i))
	}
	return all.String()
}
