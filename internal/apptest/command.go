package apptest

import (
	"cmp"
	"context"
	"flag"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"errand/internal/cli"
	"errand/internal/testenv"
)

// commandVar makes the test binary act as the errand command.
const commandVar = "ERRAND_TEST_AS_COMMAND"

// Main is the body of TestMain. It lets the test binary stand in for the errand
// command, which saves building that.
func Main(m *testing.M) {
	if os.Getenv(commandVar) != "" {
		go func() {
			// Standard input closes when the test binary dies, however it does.
			profileOnRequest(os.Stdin)
			os.Exit(1)
		}()
		os.Exit(cli.Main(context.Background(), os.Args[1:], cli.System{In: strings.NewReader(""), Out: os.Stdout, Err: os.Stderr, Env: os.Getenv}))
	}

	// The default data directory is in the home of the process, and may be a real one.
	home, err := os.MkdirTemp("", "errand-home-")
	must(err)
	must(os.Setenv("HOME", home))
	// These tests mostly wait, so more of them can run than there are cores. The
	// command line is parsed later, and overrides this.
	must(flag.Set("test.parallel", "8"))
	m.Run()
	must(os.RemoveAll(home))
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Result is how a command went.
type Result struct {
	Code     int
	Out, Err string
}

// Command runs errand in this process. If the node has been started, the command
// is pointed at it.
func (e *Errand) Command(args ...string) Result { return e.Pipe("", args...) }

// Pipe is like Command, with text on standard input.
func (e *Errand) Pipe(input string, args ...string) Result {
	var stdout, stderr Output
	env := func(name string) string {
		value, set := e.Env[name]
		if !set && e.URL != "" {
			return map[string]string{"ERRAND_URL": e.URL, "ERRAND_TOKEN": e.Token}[name]
		}
		return value
	}
	code := cli.Main(e.patiently(), args, cli.System{In: strings.NewReader(input), Out: &stdout, Err: &stderr, Env: env})
	return Result{Code: code, Out: stdout.String(), Err: stderr.String()}
}

// File writes a file in a new directory, and returns its path.
func (e *Errand) File(name, content string) string {
	e.t.Helper()
	path := filepath.Join(e.t.TempDir(), name)
	require.NoError(e.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// Process is errand in a process of its own. It is killed when the test ends.
type Process struct {
	// Out is its standard output. Its standard error goes to [Errand.Log].
	Out Output

	t     testing.TB
	cmd   *exec.Cmd
	in    io.Writer
	ended chan struct{}
}

// Launch starts errand as a process, with e.Env for its whole environment.
func (e *Errand) Launch(args ...string) *Process {
	e.t.Helper()
	return e.LaunchInto(nil, args...)
}

// LaunchInto is like Launch, with standard output going to out unless that is nil.
func (e *Errand) LaunchInto(out io.Writer, args ...string) *Process {
	e.t.Helper()
	self, err := os.Executable()
	require.NoError(e.t, err)
	p := &Process{t: e.t, cmd: exec.Command(self, args...), ended: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = cmp.Or[io.Writer](out, &p.Out), e.Log
	p.cmd.Env = []string{commandVar + "=1", "GORACE=atexit_sleep_ms=0 halt_on_error=1", "GOCOVERDIR=" + e.t.TempDir()}
	for name, value := range e.Env {
		p.cmd.Env = append(p.cmd.Env, name+"="+value)
	}
	p.in, err = p.cmd.StdinPipe()
	require.NoError(e.t, err)
	require.NoError(e.t, p.cmd.Start())
	go func() {
		defer close(p.ended)
		_ = p.cmd.Wait() // The outcome is in ProcessState.
	}()
	e.t.Cleanup(p.Kill)
	return p
}

var ready = regexp.MustCompile(`ready at (\S+)\n`)

// Serve runs the node as `errand serve`, and returns once it is ready.
func (e *Errand) Serve(flags ...string) *Process {
	e.t.Helper()
	p := e.Launch(append([]string{"serve", "--listen", "127.0.0.1:0", "--data", e.Config.DataDir,
		"--database-url", e.Config.DatabaseURL}, flags...)...)
	testenv.Until(e.t, "the server to be ready", func() bool {
		select {
		case <-p.ended:
			e.t.Fatal("the server ended as it started")
		default:
		}
		return ready.MatchString(p.Out.String())
	})
	e.URL = ready.FindStringSubmatch(p.Out.String())[1]
	e.moved()
	return p
}

// ID is the process's id.
func (p *Process) ID() int { return p.cmd.Process.Pid }

// Signal sends the process a signal.
func (p *Process) Signal(signal os.Signal) {
	p.t.Helper()
	require.NoError(p.t, p.cmd.Process.Signal(signal))
}

// Kill is kill -9. It returns once the process is gone.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // It may have ended already.
	p.Wait()
}

// Wait returns the exit status.
func (p *Process) Wait() int {
	p.t.Helper()
	testenv.Receive(p.t, p.ended, "the process to end")
	return p.cmd.ProcessState.ExitCode()
}
