package convert

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"errand/internal/fault"
)

// program is an outside converter.
type program struct {
	name string
	// commands are looked for on PATH, and then the places for this system, which
	// may refer to environment variables.
	commands []string
	places   map[string][]string
}

// find returns the program's path, or "". It looks each time, so that a program
// can be installed without a restart.
func (p *program) find() string {
	for _, candidates := range [][]string{p.commands, p.places[runtime.GOOS]} {
		for _, candidate := range candidates {
			if path, err := exec.LookPath(os.ExpandEnv(candidate)); err == nil {
				return path
			}
		}
	}
	return ""
}

// Programs names the optional programs that conversions use, by whether they are installed.
func Programs() (found, missing []string) {
	for _, p := range []*program{pandoc, libreOffice, chromium} {
		if p.find() != "" {
			found = append(found, p.name)
		} else {
			missing = append(missing, p.name)
		}
	}
	return found, missing
}

func (j *job) has(p *program) bool { return j.find(p) != "" }

// workDir is a directory that holds one program's input, and serves as its home.
type workDir string

func (w workDir) path(name string) string { return filepath.Join(string(w), filepath.FromSlash(name)) }

// invocation is one run of a program. Every name in it is a constant of this package.
type invocation struct {
	program *program
	files   map[string][]byte
	args    func(workDir) []string
	output  string
}

// run starts a program in a directory of its own, and returns the file that it wrote.
func (j *job) run(ctx context.Context, in invocation) (_ []byte, err error) {
	dir, err := j.newWorkDir()
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(string(dir)) }() // What stays goes at the next start.
	if j.to == PDF && in.program != pandoc {
		if err := lendFonts(in.files); err != nil {
			return nil, err
		}
	}
	for name, data := range in.files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(dir.path(name)), 0o700), os.WriteFile(dir.path(name), data, 0o600)); err != nil {
			return nil, err
		}
	}

	var said lastWords
	cmd := exec.CommandContext(ctx, j.find(in.program), in.args(dir)...)
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = string(dir), environment(dir, cmd.Path), &said, time.Second
	if in.program != chromium {
		// Chromium makes a socket there, whose path may have only about 100 bytes.
		cmd.Env = append(cmd.Env, "TMPDIR="+string(dir))
	}
	err = runGroup(cmd)
	if errors.Is(err, exec.ErrWaitDelay) {
		err = nil // It succeeded, though a child outlived it.
	}
	out, missing := os.Open(dir.path(in.output))
	if missing == nil {
		defer func() { _ = out.Close() }()
	}
	if err != nil || missing != nil {
		reason := cmp.Or(said.line(), cmp.Or(err, errors.New("it wrote no file")).Error())
		return nil, fault.Unavailable("%s failed (%s); check that the document opens, and that the server's user can run %[1]s",
			in.program.name, strings.ReplaceAll(reason, string(dir), "."))
	}
	data, err := io.ReadAll(io.LimitReader(out, MaxSize+1))
	if len(data) > MaxSize {
		return nil, errResultTooLarge
	}
	return data, err
}

func (c *Converter) newWorkDir() (workDir, error) {
	parent, err := filepath.Abs(c.dir)
	if err == nil {
		err = os.MkdirAll(parent, 0o700)
	}
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(parent, "")
	return workDir(dir), err
}

// lastWords keeps the end of what a program says.
type lastWords struct{ text []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	const keep = 400
	w.text = append(w.text, p...)
	w.text = w.text[max(0, len(w.text)-keep):]
	return len(p), nil
}

func (w *lastWords) line() string {
	text := strings.TrimSpace(strings.ToValidUTF8(string(w.text), ""))
	return strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:])
}
