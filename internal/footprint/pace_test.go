package footprint

import (
	"runtime"
	"runtime/metrics"
	"testing"

	"github.com/stretchr/testify/assert"

	"errand/internal/testenv"
)

func TestHeadroomShrinksAsTheHeapGrows(t *testing.T) {
	assert.Equal(t, 900, percent(0, true))
	assert.Equal(t, 400, percent(8<<20, true))
	assert.Equal(t, 25, percent(48<<20, true))
	assert.Equal(t, leastPercent, percent(1<<30, true))
	assert.Equal(t, defaultPercent, percent(8<<20, false))
}

func TestFrequentCollectionsRaiseTheTarget(t *testing.T) {
	Pace()
	testenv.Until(t, "the target to rise", func() bool {
		runtime.GC()
		target := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(target)
		return target[0].Value.Uint64() > defaultPercent
	})
}
