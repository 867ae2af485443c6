package bundle

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/require"
)

// Every path of an archive that is accepted stays inside it, and packing it again loses nothing.
func FuzzArchive(f *testing.F) {
	small, err := (&Export{Files: Files{"agents/a.yaml": []byte("kind: agent"), "agents/a.files/p.md": nil}}).Zip()
	require.NoError(f, err)
	f.Add(small, "agents/b.yaml", `agents\b.files\é.md`)
	f.Add([]byte("PK"), "./a//b.yml", "__MACOSX/../c")
	f.Fuzz(func(t *testing.T, damaged []byte, first, second string) {
		named, _ := (&Export{Files: Files{first: []byte("1"), second: []byte("2")}}).Zip()
		for _, archive := range [][]byte{damaged, named} {
			e, err := Unzip(archive, false)
			if err != nil {
				continue
			}
			for name := range e.Files {
				require.True(t, fs.ValidPath(name) && name != ".", "%q", name)
				require.NoError(t, checkPath(name))
			}
			require.LessOrEqual(t, len(e.Files.Definitions()), len(e.Files))
			packed, err := e.Zip()
			require.NoError(t, err)
			again, err := Unzip(packed, false)
			require.NoError(t, err)
			require.Equal(t, e.Files, again.Files)
		}
	})
}
