// Package prompt keeps the system prompts and tools that models were sent, each once.
//
// A prompt is sealed under its own hash, which is kept only in the journals of the runs that used
// it. So it needs no key of its own, and can be read for just as long as one of them can.
// Whoever guesses a whole prompt can confirm the guess, and only retention deletes one, so what belongs to
// one conversation must stay out of it.
package prompt

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"errand/internal/db"
	"errand/internal/keyring"
	"errand/internal/model"
)

// maxKnown bounds the memory of what has been stored. Forgetting costs one write.
const maxKnown = 4096

// lease is how long a prompt may be sent after one write has said that it is in use.
const lease = time.Hour

// Prompt is the part of a request that many runs share.
type Prompt struct {
	System string        `json:"system"`
	Tools  []OfferedTool `json:"tools"`
}

// OfferedTool is a tool as a model is shown it.
type OfferedTool struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	InputSchema json.RawMessage `json:"input_schema"`
}

// New returns the prompt of a request.
func New(system string, tools []model.Tool) Prompt {
	p := Prompt{System: system, Tools: make([]OfferedTool, len(tools))}
	for i, t := range tools {
		p.Tools[i] = OfferedTool{t.Name, t.Description, t.Schema}
	}
	return p
}

// Store is safe for concurrent use.
type Store struct {
	db    *db.DB
	mu    sync.Mutex
	known map[string]time.Time
}

// NewStore returns the store in d.
func NewStore(d *db.DB) *Store { return &Store{db: d, known: map[string]time.Time{}} }

// Keep stores a prompt, unless that has been done, and returns its key.
func (s *Store) Keep(ctx context.Context, p Prompt) (string, error) {
	parts := append(make([]string, 0, 1+3*len(p.Tools)), p.System)
	for _, t := range p.Tools {
		parts = append(parts, t.Name, t.Description, string(t.InputSchema))
	}
	hash := db.Hash(parts...)
	key := base64.RawStdEncoding.EncodeToString(hash)
	s.mu.Lock()
	known := time.Now().Before(s.known[key])
	s.mu.Unlock()
	if known {
		return key, nil
	}

	plain, encodeErr := json.Marshal(p)
	cipher, keyErr := keyring.FromHash(hash)
	if err := errors.Join(encodeErr, keyErr); err != nil {
		return "", err
	}
	id, sealed := sha256.Sum256(hash), cipher.Seal(plain, "prompt")
	until := time.Now().Add(lease).Round(0) // By the wall clock, which goes on while the machine sleeps.
	err := s.db.Write(ctx, func(tx *db.Tx) error {
		return tx.Exec(`INSERT INTO prompts (id, sealed, used_until) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET used_until = $3`,
			id[:], sealed, until.UnixMilli())
	})
	if err != nil {
		return "", err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.known) == maxKnown {
		clear(s.known)
	}
	s.known[key] = until
	return key, nil
}

// Get returns the prompt that Keep gave a key for.
func (s *Store) Get(ctx context.Context, key string) (p Prompt, err error) {
	hash, decodeErr := base64.RawStdEncoding.DecodeString(key)
	cipher, keyErr := keyring.FromHash(hash)
	id := sha256.Sum256(hash)
	var sealed []byte
	if err := errors.Join(decodeErr, keyErr, s.db.Get(ctx, &sealed, `SELECT sealed FROM prompts WHERE id = $1`, id[:])); err != nil {
		return p, err
	}
	plain, err := cipher.Open(sealed, "prompt")
	if err != nil {
		return p, err
	}
	err = json.Unmarshal(plain, &p)
	return p, err
}
