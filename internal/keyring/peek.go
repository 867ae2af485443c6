package keyring

import (
	"errors"
	"fmt"
	"io/fs"

	"errand/internal/datadir"
)

// Why a key cannot be used.
var (
	ErrMissing = errors.New("there is no key")
	ErrWrong   = errors.New("the data was not encrypted with the key")
)

// Found is a secret key as text, and where that is kept.
type Found struct{ Text, Source string }

// Find returns the key that [Load] would try, and changes nothing. Its Text is empty if there is none.
func Find(dir *datadir.Dir, given string) (Found, error) {
	if given != "" {
		return Found{given, EnvVar}, nil
	}
	text, err := dir.Read(FileName)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return Found{text, dir.Path(FileName)}, err
}

// Fit returns the key, if it is that of the data whose key_check is given.
func (f Found) Fit(check []byte) (*Key, error) {
	if f.Text == "" {
		return nil, fmt.Errorf("%w in %s or %s", ErrMissing, f.Source, EnvVar)
	}
	key, err := Parse(f.Text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Source, err)
	}
	if _, err := key.Open(check, checkLabel); err != nil {
		return nil, fmt.Errorf("%w in %s", ErrWrong, f.Source)
	}
	return key, nil
}
