package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"errand/internal/connector"
	"errand/internal/datadir"
	"errand/internal/db"
	"errand/internal/keyring"
	"errand/internal/mail"
	"errand/internal/retention"
	"errand/internal/run"
	"errand/internal/secret"
	"errand/internal/session"
	"errand/internal/trigger/channel"
	"errand/internal/trigger/webhook"
)

// NewKeyVar holds the key that RotateKey moves to.
const NewKeyVar = "ERRAND_NEW_SECRET_KEY"

// RotateKey encrypts every secret and session key under a new secret key.
func RotateKey(ctx context.Context, c Config) error {
	return offline(ctx, c, func(dir *datadir.Dir, d *db.DB) error {
		old, err := keyring.Load(ctx, d, dir, c.Env(keyring.EnvVar))
		if err != nil {
			return err
		}
		if c.Env(keyring.EnvVar) != "" && c.Env(NewKeyVar) == "" {
			return fmt.Errorf("the key comes from %s; put the new one in %s", keyring.EnvVar, NewKeyVar)
		}
		return keyring.Replace(ctx, d, dir, c.Env(NewKeyVar), func(tx *db.Tx, key *keyring.Key) error { return rekey(ctx, tx, old, key) })
	})
}

// ResetKey makes data whose key is lost usable again, at the price of all that
// was encrypted. It refuses if the key at hand is right.
func ResetKey(ctx context.Context, c Config) error {
	return offline(ctx, c, func(dir *datadir.Dir, d *db.DB) error {
		given := c.Env(keyring.EnvVar)
		if err := keyIsLost(ctx, d, dir, given); err != nil {
			return err
		}
		return keyring.Replace(ctx, d, dir, given, func(tx *db.Tx, key *keyring.Key) error {
			if err := run.AbandonAll(tx); err != nil {
				return err
			}
			if err := retention.DropUnreadable(tx); err != nil {
				return err
			}
			return rekey(ctx, tx, nil, key)
		})
	})
}

// keyIsLost says why the data's key may yet be at hand, or returns nil.
func keyIsLost(ctx context.Context, d *db.DB, dir *datadir.Dir, given string) error {
	_, err := keyring.Load(ctx, d, dir, given)
	if err == nil {
		return errors.New("the key fits the data, so there is nothing to reset; to change it, use `errand key rotate`")
	}
	if given != "" {
		if _, err = keyring.Load(ctx, d, dir, ""); err == nil {
			return fmt.Errorf("the key in %s fits the data, so there is nothing to reset; unset %s", dir.Path(keyring.FileName), keyring.EnvVar)
		}
	}
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return fmt.Errorf("the key file may still fit the data; make it readable, or remove it: %w", err)
	}
	return nil
}

func rekey(ctx context.Context, tx *db.Tx, from, to *keyring.Key) error {
	if err := secret.Rekey(ctx, tx, from, to); err != nil {
		return err
	}
	if err := mail.Rekey(ctx, tx, from, to); err != nil {
		return err
	}
	if err := connector.Rekey(ctx, tx, from, to); err != nil {
		return err
	}
	if err := channel.Rekey(ctx, tx, from, to); err != nil {
		return err
	}
	if err := webhook.Rekey(ctx, tx, from, to); err != nil {
		return err
	}
	return session.Rekey(ctx, tx, from, to)
}

// offline works on data that no server is using.
func offline(ctx context.Context, c Config, work func(*datadir.Dir, *db.DB) error) (err error) {
	dir, d, err := openData(ctx, c)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, d.Close(), dir.Unlock()) }()
	alive, err := d.LiveNodes(ctx)
	if err != nil {
		return err
	}
	if alive > 0 {
		return errors.New("a server is using this database; stop every node first")
	}
	used, err := keyring.HasKey(ctx, d)
	if err != nil {
		return err
	}
	if !used {
		return errors.New("no server has used this data, so it has no key; give the server's own --data and --database-url")
	}
	return work(dir, d)
}
