package run

import (
	"bytes"
	"encoding/json"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestAnEntryOfAnySizeUnpacksToItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		piece, err := json.Marshal(rapid.String().Draw(t, "text"))
		require.NoError(t, err)
		size := rapid.SampledFrom([]int{1, minPacked, 5000, maxPacked}).Draw(t, "size") + rapid.IntRange(-1, 1).Draw(t, "off by")
		plain := bytes.Repeat(piece, size/len(piece)+1)[:size]
		back, err := unpack(pack(plain))
		require.NoError(t, err)
		assert.True(t, bytes.Equal(plain, back))
	})
}

func TestAModelsTurnShrinksByMoreThanAThird(t *testing.T) {
	turn := []byte(`{"model":"anthropic/claude-sonnet-5","attempt":1,"duration_ms":1840,"input_tokens":912,"output_tokens":64,"cost_nano_usd":3696000,` +
		`"sent":{"sum":2871120344},"text":"` + strings.Repeat("I will look the order up. ", 12) + `","calls":[{"id":"toolu_01","name":"find_records","arguments":"{\"entity\":\"orders\"}"}],"finish":"stop"}`)
	assert.Less(t, len(pack(turn)), len(turn)*2/3)
}

func TestPackingTakesLittleMemoryOnManyCores(t *testing.T) {
	const cores = 64
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	entry, coder := bytes.Repeat([]byte("entry "), minPacked), newPacker()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range cores {
		coder.EncodeAll(entry, nil)
	}
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(12<<20))
}
