package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"errand/internal/datadir"
	"errand/internal/db"
	"errand/internal/keyring"
	"errand/internal/run"
)

// RestoreOptions are those of a restore.
type RestoreOptions struct {
	// KeyFile, if set, has the secret key. It is copied into the data directory.
	KeyFile string
	// WithoutKey goes ahead although there is no key.
	WithoutKey bool
	// Resume holds nothing back. It is right only if nothing has run since the backup was taken.
	Resume bool
}

// Restored describes a restore or a move.
type Restored struct {
	Header
	Manifest
	// KeySource is where a server will find the secret key. It is empty if there is none.
	KeySource string
	// Holds is nil if nothing was held back.
	Holds *Holds
	// Mended counts, by table, the texts in which bytes that PostgreSQL refuses became U+FFFD.
	Mended map[string]int
}

// Holds counts what may have been done after the backup, and so is not simply done again.
type Holds struct {
	run.Holds
	// Mails were queued, and are not sent.
	Mails int64
	// Messages from and to chat apps were queued. The runs of the former are held, and the latter are not sent.
	Messages int64
	// Schedules have had a time since the backup. The run that catches up is held.
	Schedules int64
	// Mailboxes counts the triggers that read their folder again from the backup on. Those runs are held.
	Mailboxes int64
}

// Restore fills an empty installation from an archive. If it fails, it leaves nothing behind.
func Restore(ctx context.Context, from io.Reader, to Installation, o RestoreOptions) (_ *Restored, err error) {
	r, header, err := openArchive(from)
	if err != nil {
		return nil, err
	}
	defer r.zstd.Close()
	if err := header.checkKnown(); err != nil {
		return nil, err
	}
	key, kept, err := keyFor(header, to, o)
	if err != nil {
		return nil, err
	}
	dir, unlock, err := datadir.Borrow(to.DataDir)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, unlock(err != nil)) }()
	t, err := claim(ctx, to)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, t.release(ctx)) }()

	done, err := t.fill(ctx, r, header)
	if err == nil && !o.Resume {
		done.Holds, err = hold(ctx, t.db, header.TakenAt)
	}
	if err != nil {
		return nil, err
	}
	if done.KeySource = key.Source; !kept {
		done.KeySource = dir.Path(keyring.FileName)
		if err := dir.Write(keyring.FileName, key.Text); err != nil {
			return nil, err
		}
	}
	return done, t.publish(ctx)
}

// Verify reads a whole archive, and checks it against its manifest.
func Verify(from io.Reader) (*Restored, error) {
	r, header, err := openArchive(from)
	if err != nil {
		return nil, err
	}
	defer r.zstd.Close()
	if err := header.checkKnown(); err != nil {
		return nil, err
	}
	for _, t := range header.Tables {
		for next := r.rows(t); ; {
			if row, err := next(); err != nil {
				return nil, err
			} else if row == nil {
				break
			}
		}
	}
	if err := r.readFiles(func(string, io.Reader) error { return nil }); err != nil {
		return nil, err
	}
	return &Restored{Header: *header, Manifest: r.seen}, r.finish()
}

func (h *Header) checkKnown() error {
	if h.Archive > archiveVersion || h.Format > db.Format() {
		return fmt.Errorf("the archive is from a later Errand (%s, format %d), and this one reads up to format %d; upgrade Errand", h.Errand, h.Format, db.Format())
	}
	return nil
}

// keyFor finds the archive's secret key. kept is false if that has yet to be put in the data directory.
func keyFor(h *Header, to Installation, o RestoreOptions) (key keyring.Found, kept bool, err error) {
	if key, err = keyring.Find(datadir.At(to.DataDir), to.Key); err != nil {
		return key, false, err
	}
	// A server will try the key that is in place, so no other can make up for it.
	switch kept = key.Text != ""; {
	case h.KeyCheck == nil:
		return key, true, nil
	case kept:
	case o.KeyFile != "":
		text, err := os.ReadFile(o.KeyFile)
		if err != nil {
			return key, false, err
		}
		key = keyring.Found{Text: strings.TrimSpace(string(text)), Source: o.KeyFile}
	case h.Key != "":
		key = keyring.Found{Text: h.Key, Source: "the archive"}
	case o.WithoutKey:
		return keyring.Found{}, true, nil
	default:
		return key, false, fmt.Errorf("the archive does not hold the secret key, and its data cannot be read without; give the original %s with --key-file, or set %s. "+
			"If the key is lost, add --without-key and then see `errand key reset --help`", keyring.FileName, keyring.EnvVar)
	}
	if _, err = key.Fit(h.KeyCheck); errors.Is(err, keyring.ErrWrong) {
		err = fmt.Errorf("%w; put in its place the key that was in use on %s, when the backup was taken", err, h.TakenAt.Format(time.DateOnly))
	}
	return key, kept, err
}

// fill loads the archive in its own format, and then migrates it as a server would.
func (t *target) fill(ctx context.Context, r *reader, h *Header) (*Restored, error) {
	if err := t.db.MigrateTo(ctx, h.Format); err != nil {
		return nil, err
	}
	if err := t.checkUnused(ctx); err != nil {
		return nil, err
	}
	mended, err := load(ctx, t.db, r, h.Tables)
	if err == nil {
		err = r.readFiles(func(name string, content io.Reader) error { return storeFile(filepath.Join(t.staging, name), content) })
	}
	if err != nil && ctx.Err() == nil {
		// A database may stumble over damage before a checksum shows it.
		err = cmp.Or(r.drain(), err)
	}
	if err == nil {
		err = r.finish()
	}
	if err != nil {
		return nil, err
	}
	return &Restored{Header: *h, Manifest: r.seen, Mended: mended}, t.db.MigrateTo(ctx, db.Format())
}

func hold(ctx context.Context, d *db.DB, taken time.Time) (*Holds, error) {
	h, now := &Holds{}, time.Now()
	if now.Before(taken) {
		now = taken // This machine's clock is behind.
	}
	return h, d.Write(ctx, func(tx *db.Tx) (err error) {
		if h.Holds, err = run.Hold(ctx, tx, now); err != nil {
			return err
		}
		// Their owners are told that they may not have gone.
		if err := tx.Exec(`UPDATE mail_outbox SET handing_over = TRUE`); err != nil {
			return err
		}
		// The next reply in their chats would take these along.
		if err := tx.Exec(`DELETE FROM channel_owed WHERE NOT EXISTS (SELECT 1 FROM runs WHERE id = run_id AND ended_at IS NULL)`); err != nil {
			return err
		}
		return tx.Get(ctx, h, `SELECT (SELECT count(*) FROM mail_outbox) AS mails, (SELECT count(*) FROM channel_queue) AS messages,
			(SELECT count(*) FROM schedules WHERE next_run_at < $1) AS schedules, (SELECT count(*) FROM mail_cursors) AS mailboxes`, now.UnixMilli())
	})
}
