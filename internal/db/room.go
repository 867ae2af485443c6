package db

import (
	"errors"
	"os"
	"time"
)

const (
	// roomNeeded is the free space at which an outage of the disk counts as over.
	roomNeeded   = 1 << 20
	roomInterval = 500 * time.Millisecond
)

// noteFailure begins an outage if the disk is why a write failed.
func (g *groupCommitter) noteFailure(err error) {
	if o, ok := errors.AsType[*Outage](err); ok && g.fail(o) {
		go g.awaitRoom()
	}
}

// awaitRoom ends the outage once the disk takes writes. Small ones may fit sooner, and are let through.
func (g *groupCommitter) awaitRoom() {
	defer g.mend()
	for {
		select {
		case <-time.After(roomInterval):
		case <-g.closing:
			return
		}
		if g.tryRoom() == nil {
			return
		}
	}
}

func (g *groupCommitter) tryRoom() error {
	log, err := os.Stat(g.path + "-wal")
	if err != nil {
		return err
	}
	file, err := os.OpenFile(g.path+".probe", os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	// As far out as the log would be written, in case it is a file's size that is limited.
	_, err = file.WriteAt(make([]byte, roomNeeded), log.Size())
	return errors.Join(err, file.Sync(), file.Close(), os.Remove(file.Name()))
}
