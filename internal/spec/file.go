package spec

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is YAML or JSON text, and the name under which its mistakes are reported.
type File struct {
	Name string
	Data []byte
	// Beside holds the files in its [BesideDir], by their [BesideKey] from its own directory.
	Beside map[string][]byte
}

// Read returns the file at path or, for a directory, every .yaml, .yml and
// .json file under it in lexical order. Below path it skips names that start
// with a dot and the directories that go with a file, and does not follow links to directories.
func Read(path string) ([]File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("read definitions: %w", err)
	}
	names := []string{path}
	if info.IsDir() {
		if names, err = definitionFiles(path); err != nil {
			return nil, fmt.Errorf("read definitions: %w", err)
		}
		if len(names) == 0 {
			return nil, fmt.Errorf("%s holds no .yaml, .yml or .json file; add one, or name another directory", path)
		}
	}
	files := make([]File, len(names))
	for i, name := range names {
		if files[i], err = readFile(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func definitionFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var names []string
	beside := map[string]bool{}
	for _, e := range entries {
		beside[BesideDir(e.Name())] = true
	}
	for _, e := range entries {
		switch name := filepath.Join(dir, e.Name()); {
		case strings.HasPrefix(e.Name(), "."):
			// Editors' lock files live here, and so does the second copy of
			// every file in a Kubernetes volume.
		case beside[e.Name()]:
		case e.IsDir():
			below, err := definitionFiles(name)
			if err != nil {
				return nil, err
			}
			names = append(names, below...)
		case slices.Contains(extensions, extension(name)):
			names = append(names, name)
		}
	}
	return names, nil
}

var extensions = []string{".yaml", ".yml", ".json"}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func readFile(name string) (File, error) {
	f, err := os.Open(name)
	if err != nil {
		return File{}, fmt.Errorf("read definitions: %w", err)
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, MaxConnectorFile+1))
	if err != nil {
		return File{}, fmt.Errorf("read definitions: %w", err)
	}
	file := File{Name: name, Data: data}
	if file.Beside, err = readBeside(name); err != nil {
		return File{}, fmt.Errorf("read the files beside %s: %w", name, err)
	}
	return file, file.tooLarge().Err()
}

var holdsLargeKind = regexp.MustCompile(`\bkind"?:\s*"?(connector|eval)\b`)

func (f File) tooLarge() Problems {
	limit := maxFileSize
	if len(f.Data) > limit && holdsLargeKind.Match(f.Data[:limit]) {
		limit = MaxConnectorFile
	}
	if len(f.Data) <= limit {
		return nil
	}
	return Problems{{File: f.Name, Message: fmt.Sprintf("the file is larger than %d MiB; split it into several", limit>>20)}}
}

// roots returns a node for each definition in f. A nil node stands for text
// that could not be read. It adds what it has read to read.
func (f File) roots(read *bulk) ([]*node, Problems) {
	if problems := f.tooLarge(); problems != nil {
		return []*node{nil}, problems
	}
	text, problems := f.text()
	if problems == nil {
		problems = tooDense(text)
	}
	if problems != nil {
		return []*node{nil}, problems
	}
	var documents []*node
	if extension(f.Name) == ".json" && strings.TrimSpace(text) != "" || json.Valid([]byte(text)) {
		documents = make([]*node, 1)
		documents[0], problems = readJSON(text)
	} else {
		documents, problems = readYAML(text)
	}
	var roots []*node
	for _, n := range documents {
		switch read.add(n); {
		case n != nil && n.shape == nullShape:
		case n != nil && n.shape == listShape:
			for _, item := range n.entries {
				roots = append(roots, item.value)
			}
		default:
			roots = append(roots, n)
		}
	}
	read.definitions += len(roots)
	return roots, problems
}

// JSON returns the first document of a file of any size, which need hold no definition.
// The error is Problems.
func (f File) JSON() (string, error) {
	text, problems := f.text()
	if problems == nil && json.Valid([]byte(text)) {
		return text, nil
	}
	if problems == nil {
		problems = tooDense(text)
	}
	var documents []*node
	if problems == nil {
		documents, problems = readYAML(text)
	}
	for i := range problems {
		problems[i].File = f.Name
	}
	if problems != nil || documents == nil {
		return "null", problems.Err()
	}
	return string(documents[0].appendJSON(nil)), nil
}

func decodeText(data []byte) (string, error) {
	// A UTF-8 mark would make the decoder replace bad bytes instead of keeping them.
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), strings.TrimPrefix(string(data), "\ufeff"))
	// Unlike a Replacer, these copy no text that they leave as it is.
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), err
}

// text returns f as UTF-8 with no byte order mark and Unix line endings.
func (f File) text() (string, Problems) {
	const remedy = "save the file as UTF-8"
	text, err := decodeText(f.Data)
	if err != nil {
		return "", position{}.fatal("the text cannot be decoded (%v); %s", err, remedy)
	}
	if strings.HasPrefix(strings.TrimSpace(text), "```") {
		return "", position{1, 1}.fatal("the file starts with a Markdown code fence; remove the lines with ```")
	}
	for offset, r := range text {
		switch {
		case r == 0, r == utf8.RuneError && !strings.HasPrefix(text[offset:], "\ufffd"):
			return "", newCursor(text).seek(offset).fatal("this is not UTF-8 text; %s", remedy)
		case r < ' ' && r != '\n' && r != '\t':
			return "", newCursor(text).seek(offset).fatal("there is an invisible control character (%U) here; delete it", r)
		}
	}
	return text, nil
}

// A cursor turns rising byte offsets into positions in one pass over text.
type cursor struct {
	text   string
	offset int
	at     position
}

func newCursor(text string) *cursor { return &cursor{text: text, at: position{1, 1}} }

func (c *cursor) seek(offset int) position {
	for _, r := range c.text[c.offset:offset] {
		if c.at.column++; r == '\n' {
			c.at = position{c.at.line + 1, 1}
		}
	}
	c.offset = offset
	return c.at
}
