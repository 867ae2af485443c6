package keyring

import (
	"context"
	"fmt"

	"errand/internal/db"
)

// Reseal moves a table's column encrypted from one key to another. id names the column,
// of text, that tells rows apart, and label gives the label of a row's value.
// It holds one value at a time, since they may be large.
func Reseal(ctx context.Context, tx *db.Tx, from, to *Key, table, id string, label func(id string) string) error {
	var rows []string
	if err := tx.Select(ctx, &rows, `SELECT `+id+` FROM `+table+` WHERE encrypted IS NOT NULL`); err != nil {
		return err
	}
	for _, row := range rows {
		var sealed []byte
		if err := tx.Get(ctx, &sealed, `SELECT encrypted FROM `+table+` WHERE `+id+` = $1`, row); err != nil {
			return err
		}
		plain, err := from.Open(sealed, label(row))
		if err != nil {
			return fmt.Errorf("read %s: %w", label(row), err)
		}
		if err := tx.Exec(`UPDATE `+table+` SET encrypted = $2 WHERE `+id+` = $1`, row, to.Seal(plain, label(row))); err != nil {
			return err
		}
	}
	return nil
}
