package run

import (
	"bytes"
	"runtime"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Entries are compressed before they are sealed, since ciphertext cannot be.

const (
	// A shorter entry would save too few bytes for the CPU that a coder takes to begin.
	minPacked = 512
	// maxPacked bounds the memory of each coder, and what a short row can cost to read.
	maxPacked = 256 << 10
	// Each packer keeps a megabyte for good, and the library would make one for each core.
	maxPackers = 4
)

// vocabulary is what a lone entry has in common with all others. Stored entries
// refer to it, so it never changes; another one needs another number.
const (
	vocabularyNumber = 1
	vocabulary       = `{"name":"","kind":"agent","status":"succeeded","output":{"answer":"","child_id":"","input":{"started_at":"` +
		`{"message":"","memory_key":"","identity":{"policy":{"never_send":["trigger":"","background":true},"ancestors":[{"run_id":"","agent":"","session_id":"` +
		`{"status":"succeeded","stopped_by":"completed","output":"","output_json":{` +
		`,"reasoning":"","native":{"origin":"","data":{"cache_read_tokens":"wrote":true,` +
		`{"tool":"http_request","call_id":"call_","arguments":{"url":"https://"},"result":"{\"status\":200,\"content_type\":\"application/json\",\"body\":{\"id\":\"","is_error":false,"duration_ms":` +
		`{"model":"","attempt":1,"duration_ms":1,"input_tokens":1,"output_tokens":1,"cost_nano_usd":0,"unpriced":true,` +
		`"sent":{"frame":{"shared":"","context":""},"sum":1},"text":"","calls":[{"id":"call_","name":"","arguments":"{\"url\":\"https://\"}"}],"finish":"stop"}`
)

var zstdMagic = []byte{0x28, 0xb5, 0x2f, 0xfd}

var packer, unpacker = sync.OnceValue(newPacker), sync.OnceValue(newUnpacker)

// The coders' options are valid, so making them cannot fail.

func newPacker() *zstd.Encoder {
	e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderCRC(false),
		zstd.WithEncoderConcurrency(min(runtime.GOMAXPROCS(0), maxPackers)),
		zstd.WithWindowSize(64<<10), zstd.WithLowerEncoderMem(true), zstd.WithEncoderDictRaw(vocabularyNumber, []byte(vocabulary)))
	return e
}

func newUnpacker() *zstd.Decoder {
	d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxPacked), zstd.WithDecoderDictRaw(vocabularyNumber, []byte(vocabulary)))
	return d
}

// pack returns JSON as it is, or compressed.
func pack(plain []byte) []byte {
	if len(plain) < minPacked || len(plain) > maxPacked {
		return plain
	}
	return packer().EncodeAll(plain, make([]byte, 0, len(plain)/2))
}

func unpack(packed []byte) ([]byte, error) {
	if !bytes.HasPrefix(packed, zstdMagic) {
		return packed, nil
	}
	return unpacker().DecodeAll(packed, nil)
}
