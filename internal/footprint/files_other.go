//go:build !unix

package footprint

// OpenFiles returns how many files and sockets the process may have open.
func OpenFiles() int { return plentyOfFiles }
