package datadir

import (
	"errors"
	"io/fs"
	"os"
)

// Borrow is [Lock] for work that must leave no trace if it fails. With undo, unlock removes
// the lock's file and the directory, where it was Borrow that made them.
func Borrow(path string) (d *Dir, unlock func(undo bool) error, err error) {
	var made []string
	for _, name := range []string{At(path).Path(lockFile), path} {
		if _, err := os.Lstat(name); errors.Is(err, fs.ErrNotExist) {
			made = append(made, name)
		}
	}
	if d, err = Lock(path); err != nil {
		return nil, nil, err
	}
	return d, func(undo bool) error {
		err := d.Unlock()
		for i := 0; undo && i < len(made); i++ {
			_ = os.Remove(made[i]) // A directory that is not empty is to stay.
		}
		return err
	}, nil
}
