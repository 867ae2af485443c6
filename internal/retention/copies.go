package retention

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"errand/internal/db"
)

// CopiesStay is the life of the copy that SQLite's upgrade makes first. It is long enough to
// find that an upgrade has to be taken back, and the copy holds all that has been erased since.
const CopiesStay = 14 * day

var copyName = regexp.MustCompile(`^` + regexp.QuoteMeta(db.FileName) + `\.format-[0-9]+$`)

func (p *Pruner) dropCopies(now time.Time) error {
	entries, err := os.ReadDir(p.Dir)
	for _, entry := range entries {
		if !copyName.MatchString(entry.Name()) {
			continue
		}
		info, failed := entry.Info()
		if failed == nil && info.Mode().IsRegular() && now.Sub(info.ModTime()) > CopiesStay {
			if failed = os.Remove(filepath.Join(p.Dir, entry.Name())); failed == nil {
				p.Log.Info("deleted the copy that was made before an upgrade", "file", entry.Name())
			}
		}
		err = errors.Join(err, failed)
	}
	return err
}
