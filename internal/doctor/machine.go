package doctor

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/dustin/go-humanize"

	"errand/internal/convert"
	"errand/internal/datadir"
	"errand/internal/db"
	"errand/internal/keyring"
)

const (
	diskLow, diskFull = 1 << 30, 100 << 20
	// A run at work holds a connection to its model, and often one from its caller.
	filesPerRun, enoughRuns = 2, 2000
)

func (e *exam) directory(context.Context) (Finding, error) {
	info, err := os.Stat(e.DataDir)
	switch {
	case errors.Is(err, fs.ErrNotExist) && e.DatabaseURL != "":
		return found(Note, "%s does not exist, so no node has used it", e.DataDir).then("To examine a node, give its --data."), nil
	case errors.Is(err, fs.ErrNotExist):
		return found(Failed, "%s does not exist", e.DataDir).then("Give the server's own --data, or start `errand serve`."), nil
	case err != nil:
		return Finding{}, err
	case !info.IsDir():
		return found(Failed, "%s is not a directory", e.DataDir).then("Give the server's own --data."), nil
	}
	if err := writable(e.DataDir); err != nil {
		return found(Failed, "this user cannot write to %s: %v", e.DataDir, err).then("Run as the server's user, or give that user the directory."), nil
	}
	// Modes say nothing on Windows, and none inside matters if only the owner gets in.
	var open []string
	if runtime.GOOS != "windows" && info.Mode()&0o077 != 0 {
		if info.Mode()&0o022 != 0 {
			open = append(open, "the directory")
		}
		for _, name := range []string{keyring.FileName, datadir.TokenFile, db.FileName, db.FileName + "-wal", "cache"} {
			if info, err := os.Stat(e.dir.Path(name)); err == nil && info.Mode()&0o066 != 0 {
				open = append(open, name)
			}
		}
	}
	if open != nil {
		return found(Warning, "other users can read or change %s", strings.Join(open, ", ")).then("Run: chmod -R go-rwx '%s'", e.DataDir), nil
	}
	return found(OK, "%s", e.DataDir), nil
}

func (e *exam) disk(context.Context) (Finding, error) {
	path := e.DataDir
	free, err := freeSpace(path)
	for errors.Is(err, fs.ErrNotExist) && path != filepath.Dir(path) {
		path = filepath.Dir(path)
		free, err = freeSpace(path)
	}
	if err != nil {
		return Finding{}, err
	}
	return judgeDisk(free, e.sqliteSize()), nil
}

func judgeDisk(free, database uint64) Finding {
	const remedy = "Make room, or set a retention."
	switch left := humanize.IBytes(free); {
	case free < diskFull:
		return found(Failed, "only %s is free", left).then(remedy)
	case free < diskLow:
		return found(Warning, "only %s is free", left).then(remedy)
	case free < database:
		return found(Warning, "%s is free, and an upgrade first copies the database's %s", left, humanize.IBytes(database)).then(remedy)
	default:
		return found(OK, "%s free", left)
	}
}

func converters(context.Context) (Finding, error) {
	there, missing := convert.Programs()
	if missing != nil {
		return found(Note, "not installed: %s", strings.Join(missing, ", ")).
			then("Only converting to and from DOCX and PDF needs them. On Debian: apt install pandoc libreoffice-writer chromium"), nil
	}
	return found(OK, "%s", strings.Join(there, ", ")), nil
}

func openFiles(context.Context) (Finding, error) {
	limit, err := fileLimit()
	switch {
	case err != nil:
		return Finding{}, err
	case limit == 0:
		return found(OK, "no limit"), nil
	case limit < filesPerRun*enoughRuns:
		return found(Warning, "the limit of %d is enough for only some %d runs at once", limit, limit/filesPerRun).
			then("Raise the hard limit: LimitNOFILE=65536 under systemd, or --ulimit nofile=65536 under Docker."), nil
	default:
		return found(OK, "the limit is %d", limit), nil
	}
}
