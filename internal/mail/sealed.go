package mail

import (
	"context"
	"encoding/json"
	"fmt"

	"errand/internal/db"
	"errand/internal/keyring"
)

// sealedTable is a table with the columns id and encrypted, which holds JSON
// under the secret key.
type sealedTable string

const (
	outboxTable sealedTable = "mail_outbox"
	tokenTable  sealedTable = "mailbox_tokens"
)

func (t sealedTable) label(id string) string { return string(t) + "/" + id }

func (t sealedTable) seal(key *keyring.Key, id string, value any) ([]byte, error) {
	plain, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return key.Seal(plain, t.label(id)), nil
}

func (t sealedTable) open(key *keyring.Key, id string, encrypted []byte, into any) error {
	plain, err := key.Open(encrypted, t.label(id))
	if err != nil {
		return fmt.Errorf("read %s: %w", t.label(id), err)
	}
	return json.Unmarshal(plain, into)
}

// Rekey encrypts queued mail and tokens under a new key or, with no old key, deletes them.
func Rekey(ctx context.Context, tx *db.Tx, from, to *keyring.Key) error {
	if from == nil {
		return tx.ExecAll(`DELETE FROM `+string(outboxTable), `DELETE FROM `+string(tokenTable))
	}
	for _, t := range []sealedTable{outboxTable, tokenTable} {
		if err := keyring.Reseal(ctx, tx, from, to, string(t), "id", t.label); err != nil {
			return err
		}
	}
	return nil
}
