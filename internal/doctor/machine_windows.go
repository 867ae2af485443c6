package doctor

import (
	"os"

	"golang.org/x/sys/windows"
)

// writable can only tell whether the directory is readable: Windows has no way to ask but to write.
func writable(dir string) error {
	_, err := os.ReadDir(dir)
	return err
}

func freeSpace(dir string) (free uint64, err error) {
	path, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(path, &free, nil, nil)
	}
	return free, err
}

// fileLimit is 0, for none.
func fileLimit() (uint64, error) { return 0, nil }
