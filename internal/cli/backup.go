package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"errand/internal/app"
	"errand/internal/backup"
	"errand/internal/datadir"
	"errand/internal/keyring"
)

// onStorage makes cmd one that works on an installation's data rather than through a server.
// An interrupt ends its context, so that it can clear up.
func onStorage(cmd *cobra.Command, sys System, do func(ctx context.Context, in backup.Installation, args []string) error) {
	var c app.Config
	addStorage(cmd, &c)
	withEnvironment(cmd, sys.Env)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		defer context.AfterFunc(ctx, stop)() // A second one ends the process.
		return do(ctx, backup.Installation{DataDir: c.DataDir, DatabaseURL: c.DatabaseURL, Key: sys.Env(keyring.EnvVar)}, args)
	}
}

func backupCommand(sys System) *cobra.Command {
	o := backup.Options{Version: version()}
	cmd := &cobra.Command{
		Use:   "backup [FILE]",
		Short: "Write all data to one archive, while servers go on working",
		Long: "Write all data, as it is at one moment, to one archive. Servers go on working.\n" +
			"FILE may be a directory, or - for standard output. Without it, the archive is named after the time.\n" +
			"The secret key is left out unless you ask for it.",
		Args: cobra.MaximumNArgs(1),
	}
	onStorage(cmd, sys, func(ctx context.Context, in backup.Installation, args []string) (err error) {
		var done *backup.Written
		write := func(w io.Writer) (err error) {
			done, err = backup.Write(ctx, in, w, o)
			return err
		}
		report, where := sys.Out, append(args, ".")[0]
		if info, err := os.Stat(where); err == nil && info.IsDir() {
			where = filepath.Join(where, time.Now().UTC().Format("errand-20060102-150405.tar.zst"))
		}
		switch {
		case where != "-":
			var size int64
			size, err = writeWhole(where, write)
			where += " (" + humanize.IBytes(uint64(size)) + ")"
		case isTerminal(sys.Out):
			err = errors.New("standard output is a terminal; redirect it, or name a file")
		default:
			report, where, err = sys.Err, "standard output", write(sys.Out)
		}
		if err == nil {
			reportBackup(report, done, where)
		}
		return err
	})
	cmd.Flags().BoolVar(&o.IncludeKey, "include-key", false, "put the secret key in the archive, so that whoever has it can read everything")
	return cmd
}

// writeWhole gives a file, readable by its owner alone, its name only once all of it is on disk.
func writeWhole(path string, write func(io.Writer) error) (size int64, err error) {
	if info, err := os.Lstat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0 && !backup.IsArchive(path)) {
		return 0, fmt.Errorf("%s exists and is not an earlier backup; name another file, or - for standard output", path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.part")
	if err != nil {
		return 0, fmt.Errorf("%s cannot be written: %w", path, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(file.Name()) }() // It is gone, unless the backup failed.
	if err = write(file); err == nil {
		size, err = file.Seek(0, io.SeekCurrent)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return 0, err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return 0, err
	}
	return size, datadir.Sync(filepath.Dir(path))
}

func reportBackup(w io.Writer, done *backup.Written, where string) {
	say(w, "Backed up %s from %s to %s.\n", contents(done.Manifest), done.Database, where)
	switch {
	case done.Key != "":
		say(w, "The archive holds the secret key, so whoever has it can read everything.\n")
	case done.KeyProblem != nil:
		say(w, "The secret key is not in the archive, and a restore needs it. It is not at hand here: %v. Make sure that you have the servers' key.\n", done.KeyProblem)
	default:
		say(w, "The secret key is not in the archive, and a restore needs it. It is in %s: keep a copy elsewhere, or add --include-key.\n", done.KeySource)
	}
	for _, table := range done.Foreign {
		say(w, "The table %q is not Errand's, and was left out.\n", table)
	}
}

func contents(m backup.Manifest) string {
	var rows int64
	for _, sum := range m {
		rows += sum.Rows
	}
	return fmt.Sprintf("%s (%s in all)", counted(m.Rows("runs"), "run"), counted(rows, "row"))
}
