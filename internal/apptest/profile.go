package apptest

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime/pprof"

	"github.com/stretchr/testify/require"

	"errand/internal/testenv"
)

// Profile samples the process's CPU until stop is called, which writes the profile to path.
func (p *Process) Profile(path string) (stop func()) {
	p.t.Helper()
	require.NoError(p.t, os.RemoveAll(path))
	_, err := fmt.Fprintln(p.in)
	require.NoError(p.t, err)
	return func() {
		_, err := fmt.Fprintln(p.in, path)
		require.NoError(p.t, err)
		testenv.Until(p.t, "the profile", func() bool {
			info, err := os.Stat(path)
			return err == nil && info.Size() > 0
		})
	}
}

// profileOnRequest is the process's side of [Process.Profile]. It returns when requests ends.
func profileOnRequest(requests io.Reader) {
	var profile bytes.Buffer
	for lines := bufio.NewScanner(requests); lines.Scan(); {
		if lines.Text() == "" {
			profile.Reset()
			must(pprof.StartCPUProfile(&profile))
		} else {
			pprof.StopCPUProfile()
			must(os.WriteFile(lines.Text(), profile.Bytes(), 0o600))
		}
	}
}
