// Package footprint keeps a server's memory in proportion to its work.
package footprint

import "runtime/debug"

// plentyOfFiles stands for no limit.
const plentyOfFiles = 1 << 20

// Trim lets go of what only starting up needed.
func Trim() {
	debug.FreeOSMemory()
	unmapProgram()
}
