package footprint

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// A busy server's heap may grow to freeHeap between collections, and by leastHeadroom beyond it.
	freeHeap      = 40 << 20
	leastHeadroom = 12 << 20
	// leastPercent keeps the collector's work in proportion for a large heap.
	leastPercent = 10
	// A server is busy while collections come closer together than this.
	busyInterval   = 10 * time.Second
	defaultPercent = 100
)

// Pace sets the garbage collector's target anew after each collection, for the
// life of the process.
//
// By default the heap may double between collections. For Errand's small heap
// that means collecting every few runs, which is a quarter of their CPU. With a
// thousand runs in flight it means memory for another thousand.
func Pace() { afterCollection(time.Time{}) }

func afterCollection(previous time.Time) {
	// An object this large is allocated by itself, so the next collection frees it.
	runtime.AddCleanup(new([64]byte), func(previous time.Time) {
		debug.SetGCPercent(percent(scanned(), time.Since(previous) < busyInterval))
		afterCollection(time.Now())
	}, previous)
}

// percent returns the GOGC that allows headroom above live bytes. An idle server
// gets no more than the default, so that its memory stays low.
func percent(live int64, busy bool) int {
	// The runtime never aims below 4 MiB times the percentage.
	live = max(live, 4<<20)
	fitted := max(max(freeHeap-live, leastHeadroom)*100/live, leastPercent)
	if busy {
		return int(fitted)
	}
	return int(min(fitted, defaultPercent))
}

// scanned returns the size to which the runtime applies the percentage.
func scanned() (bytes int64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/scan/globals:bytes"}}
	metrics.Read(samples)
	for _, sample := range samples {
		bytes += int64(sample.Value.Uint64())
	}
	return bytes
}
