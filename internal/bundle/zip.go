package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"errand/internal/fault"
	"errand/internal/spec"
)

const (
	maxPath = 1024
	// maxName is what file systems take.
	maxName = 255
	// maxComment is what the format has room for.
	maxComment = 1<<16 - 1
)

// Zip packs the export. Its warnings are the archive's comment, one to a line.
func (e *Export) Zip() ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range e.Files.Names() {
		// A fixed time keeps the bytes the same.
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		f, err := w.CreateHeader(header)
		if err == nil {
			_, err = f.Write(e.Files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	comment := strings.Join(e.Warnings, "\n")
	err := errors.Join(w.SetComment(comment[:min(len(comment), maxComment)]), w.Close())
	return archive.Bytes(), err
}

var errTooLarge = fault.TooLarge("the archive holds more than %d MiB or %d files; export agents and workflows one by one", MaxSize>>20, maxFiles)

func openZip(archive []byte) (*zip.Reader, error) {
	// The reader makes room for every entry before any can be counted. Those of zips inside,
	// such as Word files, and the shadows that macOS adds, have the same mark.
	if len(archive) > MaxSize || bytes.Count(archive, []byte("PK\x01\x02")) > 10*maxFiles {
		return nil, errTooLarge
	}
	r, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fault.Invalid("this is not a whole zip archive; download or export it again")
	}
	return r, nil
}

// UnpackedSize returns at least the bytes that [Unzip] would unpack.
func UnpackedSize(archive []byte) (size int64) {
	if r, err := openZip(archive); err == nil {
		for _, f := range r.File {
			size += int64(min(f.UncompressedSize64, MaxSize))
		}
	}
	return size
}

// Unzip reads an archive in memory, and refuses it whole if any part is damaged or unsafe.
// It drops hidden files and what a desktop leaves in a folder, unless own asks for an export's hidden ones.
func Unzip(archive []byte, own bool) (*Export, error) {
	r, err := openZip(archive)
	if err != nil {
		return nil, err
	}
	e, room := &Export{Files: Files{}}, uint64(MaxSize)
	if r.Comment != "" {
		e.Warnings = strings.Split(r.Comment, "\n")
	}
	wanted := map[string]*zip.File{}
	for _, f := range r.File {
		name, err := nameOf(f)
		switch {
		case err != nil:
			return nil, fault.Invalid("the archive is refused: %v", err)
		case name == "" || hidden(name) && (!own || path.Dir(name) != ownDir):
		case wanted[name] != nil:
			return nil, fault.Invalid("the archive holds %q twice; unpack it and zip it again", name)
		case f.UncompressedSize64 > room || len(wanted) == maxFiles:
			return nil, errTooLarge
		default:
			wanted[name], room = f, room-f.UncompressedSize64
		}
	}
	for name, f := range wanted {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if wanted[dir] != nil {
				return nil, fault.Invalid("the archive holds %q as both a file and a directory; unpack it and zip it again", dir)
			}
		}
		if e.Files[name], err = unpack(f); err != nil {
			return nil, fault.Invalid("%q in the archive cannot be read: %v", name, err)
		}
	}
	return e, nil
}

// nameOf returns an entry's path in its plain form, or "" for a directory.
func nameOf(f *zip.File) (string, error) {
	name := f.Name
	if !utf8.ValidString(name) {
		// The format's own code page, which Windows Explorer uses.
		name, _ = charmap.CodePage437.NewDecoder().String(name)
	}
	// Some of Windows' tools write backslashes.
	name = strings.ReplaceAll(name, `\`, "/")
	switch err := checkPath(name); {
	case err != nil:
		return "", err
	case strings.HasSuffix(name, "/") || f.Mode().IsDir():
		return "", nil
	case slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return len(part) > maxName }):
		return "", fmt.Errorf("%.200q has a name of more than %d bytes; shorten it", name, maxName)
	case f.Mode().Type() != 0 && !hidden(name):
		return "", fmt.Errorf("%q is a link or a device; put the file itself there", name)
	}
	return spec.BesideKey(name), nil
}

var drive = regexp.MustCompile(`^[A-Za-z]:`)

func checkPath(name string) error {
	switch {
	case path.IsAbs(name) || drive.MatchString(name) || strings.Contains(name, `\`) || slices.Contains(strings.Split(name, "/"), ".."):
		return fmt.Errorf("the path %.200q leaves it", name)
	case name == "" || len(name) > maxPath || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("%.200q is no file's name", name)
	}
	return nil
}

func hidden(name string) bool {
	return slices.ContainsFunc(strings.Split(path.Clean(name), "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, part)
	})
}

// unpack relies on the reader, which fails on a wrong checksum and on more bytes than were declared.
func unpack(f *zip.File) ([]byte, error) {
	const encrypted = 1
	if f.Flags&encrypted != 0 {
		return nil, errors.New("it has a password; zip it again without one")
	}
	r, err := f.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("its compression is unusual; zip it again with Deflate")
	}
	if err == nil {
		data := bytes.NewBuffer(make([]byte, 0, f.UncompressedSize64+bytes.MinRead))
		if _, err = io.Copy(data, r); err == nil {
			return data.Bytes(), r.Close()
		}
	}
	return nil, fmt.Errorf("it is damaged (%w); download or export it again", err)
}
