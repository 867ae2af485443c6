package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers runs from the lowest to the highest. A package is in the layer that names it or,
// failing that, in the one that has its top folder followed by /*.
var layers = []struct{ name, packages string }{
	{"values", `answer cron event expr fault footprint intake lobby model principal redact schema subset
		connector/shipped pdf/content pdf/template record/column record/value`},
	{"foundations", `audit bus change datadir db egress extract extract/* fulltext keyring limit prompt renewal session spec tool`},
	{"workspace", `account builtins bundle catalog convert diagram document document/* knowledge mail memory notification
		pdf pdf/* record record/* scratch secret starter`},
	{"models and tools", `budget connection connector connector/* model/* tool/*`},
	{"engine", `run`},
	{"executors", `agent workflow`},
	{"services", `announce authoring backup chat dashboard doctor eval retention telemetry trigger trigger/* undo`},
	{"wiring", `app`},
	{"protocols", `api completion mcpserver site`},
	{"commands", `cli client`},
	{"test support", `apptest testenv db/dbtest mail/mailtest model/modeltest trigger/email/imaptest`},
}

// layerOf returns -1 for a package that has none.
func layerOf(pkg string) int {
	top, _, _ := strings.Cut(pkg, "/")
	for _, entry := range []string{pkg, top + "/*"} {
		for i, layer := range layers {
			if slices.Contains(strings.Fields(layer.packages), entry) {
				return i
			}
		}
	}
	return -1
}

func TestNoPackageImportsFromAHigherLayer(t *testing.T) {
	imports := 0
	require.NoError(t, filepath.WalkDir(".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		own := layerOf(path.Dir(filepath.ToSlash(file)))
		require.NotEqual(t, -1, own, "the package of %s is in no layer; add it to one", file)
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		require.NoError(t, err)
		for _, imported := range parsed.Imports {
			if pkg, ours := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), "errand/internal/"); ours {
				if imports++; layerOf(pkg) > own {
					t.Errorf("%s (%s) imports %s (%s); declare the interface that it needs, and wire it in package app",
						file, layers[own].name, pkg, layers[layerOf(pkg)].name)
				}
			}
		}
		return nil
	}))
	assert.NotZero(t, imports, "the module's name has changed")
}
