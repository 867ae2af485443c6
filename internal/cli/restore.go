package cli

import (
	"context"
	"errors"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"errand/internal/backup"
	"errand/internal/db"
	"errand/internal/keyring"
)

func restoreCommand(sys System) *cobra.Command {
	var o backup.RestoreOptions
	var check bool
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Fill an empty data directory or database from a backup",
		Long: "Fill an empty data directory or PostgreSQL database from a backup of either kind. FILE may be - for standard input.\n" +
			"Stop the installation that was backed up first. What it may have done since the backup is held for a person to decide.",
		Args: exactly("FILE"),
	}
	onStorage(cmd, sys, func(ctx context.Context, in backup.Installation, args []string) error {
		from, err := openInput(sys, args[0])
		if err != nil {
			return err
		}
		defer func() { _ = from.Close() }() // It was only read.
		if check {
			done, err := backup.Verify(from)
			if err == nil {
				say(sys.Out, "The archive is whole: %s, as of %s, in format %d.\n", contents(done.Manifest), done.TakenAt.Format(time.RFC3339), done.Format)
			}
			return err
		}
		done, err := backup.Restore(ctx, from, in, o)
		if err == nil {
			reportRestore(sys.Out, done, in)
		}
		return err
	})
	flags := cmd.Flags()
	flags.StringVar(&o.KeyFile, "key-file", "", "a `file` with the secret key, which is copied into the data directory")
	flags.BoolVar(&o.WithoutKey, "without-key", false, "restore although the secret key is not at hand")
	flags.BoolVar(&o.Resume, "resume", false, "hold nothing back; only if no server has run on the original since before the backup")
	flags.BoolVar(&check, "check", false, "only check that the archive is whole")
	return cmd
}

func reportRestore(w io.Writer, done *backup.Restored, in backup.Installation) {
	into := in.DataDir
	if in.DatabaseURL != "" {
		into = "PostgreSQL"
	}
	say(w, "Restored %s, as of %s, into %s.\n", contents(done.Manifest), done.TakenAt.Format(time.RFC3339), into)
	if done.KeySource == "" {
		say(w, "No server will start without the secret key. Put it in %s or %s, or see `errand key reset --help`.\n",
			filepath.Join(in.DataDir, keyring.FileName), keyring.EnvVar)
	} else {
		say(w, "The secret key is in %s.\n", done.KeySource)
	}
	reportMended(w, done)
	h := done.Holds
	if h == nil {
		say(w, "Nothing is held: unfinished runs go on when a server starts.\n")
		return
	}
	say(w, "\nThe original may have gone on after the backup. So that nothing is done twice:\n")
	nothing := true
	for _, held := range []struct {
		n          int64
		what, fate string
	}{
		{h.Runs, "unfinished run", "will ask a person before each call that is not safe to repeat, and before a reply"},
		{h.Requests, "open request", "may have been decided since; an approved call is asked about once more"},
		{h.Schedules, "schedule", "may have run since; a run that catches up will ask too"},
		{h.Mailboxes, "mail trigger", "will read again what has arrived since; those runs will ask too"},
		{h.Mails, "queued mail", "will not be sent; the owner is told"},
		{h.Messages, "queued chat message", "may have been dealt with; a reply is not sent, and a new run will ask"},
		{h.Endings, "run", "had just ended; a reply or failure notice is not sent"},
	} {
		if held.n > 0 {
			say(w, "  %s %s\n", counted(held.n, held.what), held.fate)
			nothing = false
		}
	}
	if nothing {
		say(w, "  nothing was under way, so nothing is held\n")
	}
	if h.Sleeping > 0 {
		say(w, "Not held, since the delay has yet to end: %s.\n", counted(h.Sleeping, "run"))
	}
	say(w, "Tokens, sign-ins and erased conversations are as they were at the backup. Never serve the original again.\n")
}

func reportMended(w io.Writer, done *backup.Restored) {
	for _, table := range slices.Sorted(maps.Keys(done.Mended)) {
		say(w, "In %s of %s, bytes that PostgreSQL cannot store as text became U+FFFD.\n", counted(int64(done.Mended[table]), "value"), table)
	}
}

func moveCommand(sys System) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "move",
		Short: "Move all data from SQLite to PostgreSQL",
		Long: "Move all data from SQLite, in the data directory, to the empty PostgreSQL database at --database-url.\n" +
			"Stop the server first. Unfinished runs go on when it starts again, with the same --data and --database-url.",
		Args: exactly(),
	}
	onStorage(cmd, sys, func(ctx context.Context, in backup.Installation, _ []string) error {
		if in.DatabaseURL == "" {
			return errors.New("--database-url is missing; it names the empty PostgreSQL database to move to")
		}
		done, err := backup.Move(ctx, in)
		if err != nil {
			return err
		}
		say(sys.Out, "Moved %s to PostgreSQL. Serve with the same --data and --database-url; further nodes need the secret key in %s.\n",
			contents(done.Manifest), keyring.EnvVar)
		reportMended(sys.Out, done)
		say(sys.Out, "The SQLite files are out of use, in %s. Delete them once all is well, and keep that directory.\n", filepath.Join(in.DataDir, db.MovedDir))
		return nil
	})
	return cmd
}
