package e2e

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryLinkInTheDocsLeadsSomewhereAndTheREADMEListsEveryPage(t *testing.T) {
	t.Parallel()
	code, link := regexp.MustCompile("(?ms)^```.*?^```"), regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading, punctuation := regexp.MustCompile(`(?m)^#+ (.*)$`), regexp.MustCompile(`[^\w -]`)
	pages, err := filepath.Glob("../docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	prose, anchors := map[string]string{}, map[string]bool{}
	for _, page := range append(pages, "../README.md", "../CHANGELOG.md", "../bench/README.md") {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		prose[page] = code.ReplaceAllString(string(text), "")
		for _, title := range heading.FindAllStringSubmatch(prose[page], -1) {
			anchors[page+"#"+strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-")] = true
		}
	}

	for page, text := range prose {
		for _, to := range link.FindAllStringSubmatch(text, -1) {
			file := filepath.Join(filepath.Dir(page), cmp.Or(to[1], filepath.Base(page)))
			_, err := os.Stat(file)
			assert.True(t, err == nil && (to[2] == "" || anchors[file+"#"+to[2]]), "%s has the broken link %s", page, to[0])
		}
	}
	for _, page := range pages {
		assert.True(t, strings.Contains(prose["../README.md"], "("+strings.TrimPrefix(page, "../")+")"), "the README does not list %s", page)
	}
}
