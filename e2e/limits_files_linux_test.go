package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"errand/internal/apptest"
)

// fileTrials are those of files that are stored, read, converted or made.
func (p *prober) fileTrials() []limitTrial {
	repeat := strings.Repeat
	lines := func(n int) string { return repeat(filler(63)+"\n", n/64+1)[:n] }
	word := func(body string) string {
		return zipOf(p.t, 2, func(i int) (string, string) {
			return []string{"_rels/.rels", "word/document.xml"}[i], []string{
				`<Relationships><Relationship Id="a" Type="x/officeDocument" Target="word/document.xml"/></Relationships>`,
				"<document><body><p><r><t>a</t></r></p>" + body + "</body></document>",
			}[i]
		})
	}
	know := func(count int, content string) reply {
		dir := p.t.TempDir()
		for i := range count {
			require.NoError(p.t, os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".txt")), []byte(fmt.Sprint(i, content)), 0o600))
		}
		saved := p.TryApply(p.Definitions("scholar", "knowledge: [{file: '"+dir+"'}]"))
		if saved.Status != http.StatusOK {
			return saved
		}
		return p.Post("/agents/scholar/runs", runBody)
	}

	return []limitTrial{
		{"Directory beside a file", costly, func(n int) reply {
			file := p.File("a.yaml", "{kind: variable, name: A, value: a}")
			beside := strings.TrimSuffix(file, "yaml") + "files"
			require.NoError(p.t, os.Mkdir(beside, 0o700))
			require.NoError(p.t, os.WriteFile(filepath.Join(beside, "a.txt"), make([]byte, n), 0o600))
			return &apptest.Response{Body: p.Command("apply", "--dry-run", file).Err}
		}},
		{"Merged ranges of a sheet", costly, p.load(func(n int) any {
			book := excelize.NewFile()
			sheet, err := book.NewStreamWriter("Sheet1")
			require.NoError(p.t, err)
			require.NoError(p.t, sheet.SetRow("A1", []any{"text"}))
			for i := range n {
				require.NoError(p.t, sheet.MergeCell(fmt.Sprint("A", 2*i+2), fmt.Sprint("A", 2*i+3)))
			}
			require.NoError(p.t, sheet.Flush())
			file, err := book.WriteToBuffer()
			require.NoError(p.t, err)
			return file.String()
		})},

		{"Document", cheap | pastOnly, p.announceBy(http.MethodPut, "/documents/large.bin")},
		{"Document that is edited", costly, p.call("document_edit", func(n int) string {
			return "mode: append, text: a, path: " + p.files(1, "txt", lines(n))
		})},
		{"Bytes of a folder's path", cheap, p.put(func(n int) string { return repeat(filler(99)+"/", n/100) + filler(n%100+1) + "/a.txt" })},
		{"Scratch files of a run#2", costly, func(n int) reply {
			return p.each(8, "tool: scratch_from_document, args: {path: '{{ $item }}.bin', document: "+p.files(1, "bin", filler(n/8+1))+"}")
		}},
		{"Bytes of a scratch file's path", cheap, p.call("scratch_write", func(n int) string { return "content: a, path: " + filler(n) })},

		{"File that is read or drawn", costly, p.read("txt", lines)},
		{"Word or Excel file, unpacked", costly, p.read("docx", func(n int) string { return word(repeat(" ", n)) })},
		{"XML of a Word file", costly, p.read("docx", func(n int) string { return word(repeat("<p/>", n)) })},
		{"XML of a Word file#2", cheap, p.read("docx", func(n int) string { return word(repeat("<a>", n-2) + repeat("</a>", n-2)) })},
		{"Text in one file", costly, p.read("txt", lines)},
		{"Text in one file#2", costly, p.read("pdf", func(n int) string {
			return fmt.Sprintf("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj\n"+
				"3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>> endobj\ntrailer <</Root 1 0 R>>\n%%%%EOF", n, repeat("3 0 R ", n))
		})},
		{"Text in one file#3", costly, p.read("csv", func(n int) string { return repeat("a"+repeat(",a", 9)+"\n", n/10+1) })},
		{"Files in a directory of knowledge", costly, func(n int) reply { return know(n, " is a number.") }},
		{"Text in all of an agent's knowledge", costly, func(n int) reply { return know(8, lines(n/8+1<<17)) }},

		{"File that is converted, and the result", costly, p.convert("md", "html", lines)},
		{"Markdown that is read, besides pictures", costly, p.convert("md", "html", lines)},
		{"`*`, `_` and `~` in one paragraph", cheap, p.convert("md", "html", func(n int) string { return repeat("a*", n) })},
		{"Cells of Markdown tables", cheap, p.convert("md", "html", func(n int) string {
			return repeat("a|", 100) + "\n" + repeat("-|", 100) + "\n" + repeat("a\n", n/100)
		})},
		{"Tags that are written as Markdown", costly, p.convert("html", "markdown", func(n int) string { return repeat("<p>a</p>", n/2+1) })},

		{"PDF's text", costly, p.post("/pdf-templates/list/render", func(n int) any { return object{"data": object{"rows": []string{repeat("a ", n/2+1)}}} })},
		{"Pages of a PDF", cheap, func(n int) reply {
			p.Apply(`{kind: template, name: pages, schema: {type: object}, sample: {rows: [1]}, body: [{each: "{{ $data.rows }}", blocks: [{page_break: true}, a]}]}`)
			return p.Post("/pdf-templates/pages/render", object{"data": object{"rows": upTo(n)}})
		}},
		{"Columns of a PDF", cheap, p.preview(func(n int) string { return "{columns: [" + numbered("{text: '%d'}", ",", n) + "]}" })},
		{"Series or pie slices", cheap, p.preview(func(n int) string {
			return "{chart: {type: bar, labels: '{{ $data.one }}', series: [" + numbered("{name: s%d, values: '{{ $data.one }}'}", ",", n) + "]}}"
		})},
		{"Pixels of all images", costly, p.preview(func(n int) string {
			var file bytes.Buffer
			require.NoError(p.t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 8000, n/8000+1))))
			return "{image: 'data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()) + "'}"
		})},
	}
}

// files stores n files in a new folder, and returns their paths with commas between them.
func (p *prober) files(n int, extension, content string) string {
	paths := numbered(p.fresh()+"/%d."+extension, ",", n)
	for path := range strings.SplitSeq(paths, ",") {
		putDocument(p.Errand, path, content)
	}
	return paths
}
