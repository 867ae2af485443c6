package cli

import (
	"fmt"
	"io"
	"os"

	"errand/internal/extract"
	"errand/internal/spec"
)

// openInput takes - for standard input.
func openInput(sys System, name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(sys.In), nil
	}
	return os.Open(name)
}

// readUpTo returns the first bytes of what [openInput] opens.
func readUpTo(sys System, name string, size int64) ([]byte, error) {
	in, err := openInput(sys, name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }() // It was only read.
	return io.ReadAll(io.LimitReader(in, size))
}

// readSheet returns a CSV file or a workbook that is to be imported.
func readSheet(sys System, name string) ([]byte, error) {
	data, err := readUpTo(sys, name, extract.MaxSize+1)
	if err != nil {
		return nil, err
	}
	if len(data) == 0 {
		return nil, fmt.Errorf("%s: the file is empty", name)
	}
	if err := extract.CheckSize(int64(len(data))); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

func readFiles(paths []string) ([]spec.File, error) {
	var all []spec.File
	for _, path := range paths {
		files, err := spec.Read(path)
		if err != nil {
			return nil, err
		}
		all = append(all, files...)
	}
	return all, nil
}
