package extract

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// builtInFormats is how many number formats bareWorkbook has a style for, numbered alike.
const builtInFormats = 50

// bareWorkbook wraps a sheet's XML in the least that makes a workbook. One that excelize
// writes, with its theme and compression, is too slow to make and to open for fuzzing.
func bareWorkbook(t *testing.T, sheet string) []byte {
	const link = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
		`<Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s" Target="%s"/></Relationships>`
	const main = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	var styles strings.Builder
	for format := range builtInFormats {
		fmt.Fprintf(&styles, `<xf numFmtId="%d"/>`, format)
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, part := range [][2]string{
		{"[Content_Types].xml", `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>`},
		{"_rels/.rels", fmt.Sprintf(link, "officeDocument", "xl/workbook.xml")},
		{"xl/_rels/workbook.xml.rels", fmt.Sprintf(link, "worksheet", "worksheets/sheet1.xml")},
		{"xl/workbook.xml", "<workbook " + main + ` xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">` +
			`<sheets><sheet name="Sheet1" sheetId="1" r:id="a"/></sheets></workbook>`},
		{"xl/styles.xml", "<styleSheet " + main + "><cellXfs>" + styles.String() + "</cellXfs></styleSheet>"},
		{"xl/sharedStrings.xml", "<sst " + main + "><si><t>shared</t></si></sst>"},
		{"xl/worksheets/sheet1.xml", "<worksheet " + main + ">" + sheet + "</worksheet>"},
	} {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: part[0]})
		require.NoError(t, err)
		_, err = w.Write([]byte(part[1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return file.Bytes()
}

// However a sheet's cells repeat, each is shown as excelize shows it when it reads the sheet itself.
// Each byte of layout is a cell of some kind, or starts a row.
func FuzzWorkbook(f *testing.F) {
	f.Add("a <b> & _x000D_\r\n c ", 1.234, uint8(4), []byte{0, 1, 2, 7, 3, 4, 5, 15, 6, 1, 0})
	f.Add("1.234", 46053.5, uint8(22), []byte{1, 9, 2, 7, 9, 1})
	f.Fuzz(func(t *testing.T, text string, number float64, format uint8, layout []byte) {
		assertReadAsExcelizeDoes(t, sheetOf(t, text, number, format, layout[:min(len(layout), 32)]))
	})
}

func sheetOf(t *testing.T, text string, number float64, format uint8, layout []byte) string {
	var escaped, sheet strings.Builder
	require.NoError(t, xml.EscapeText(&escaped, []byte(text)))
	row := 1
	for _, b := range layout {
		kind, variety := b%8, int(b/8)
		if kind == 7 {
			row += 1 + variety
			fmt.Fprintf(&sheet, `</row><row r="%d">`, row)
			continue
		}
		fmt.Fprintf(&sheet, `<c s="%d" %s</c>`, format%builtInFormats, []string{
			fmt.Sprintf("><v>%d</v>", variety), fmt.Sprintf("><v>%v</v>", number+float64(variety)), `t="inlineStr"><is><t>` + escaped.String() + "</t></is>",
			`t="str"><f>A1</f><v>=` + escaped.String() + "</v>", `t="s"><v>0</v>`, fmt.Sprintf(`t="b"><v>%d</v>`, variety%2), ">",
		}[kind])
	}
	return `<row r="1">` + sheet.String() + "</row>"
}

func assertReadAsExcelizeDoes(t *testing.T, rows string) {
	file := bareWorkbook(t, "<sheetData>"+rows+"</sheetData>")
	sheets, err := Sheets(t.Context(), "", file)
	require.NoError(t, err)
	book, err := openWorkbook(file)
	require.NoError(t, err)
	want, err := book.GetRows("Sheet1")
	require.NoError(t, err)
	got := map[int][]string{}
	for _, row := range sheets[0].Rows {
		got[row.Number-1] = row.Cells
	}
	for number, cells := range want {
		for i, cell := range cells {
			// A value that a format hides is given as it is held, and no format fills an empty cell.
			if strings.TrimSpace(cell) != "" {
				require.Equal(t, cell, padded(got[number], i+1)[i], "row %d, column %d", number+1, i+1)
			}
		}
	}
}

func TestASheetOfMoreDistinctCellsThanFitInARowIsReadWhole(t *testing.T) {
	var rows strings.Builder
	for i := range cellsInRow + 2 {
		fmt.Fprintf(&rows, `<row r="%d"><c s="4"><v>%d</v></c><c><v>1</v></c></row>`, 2*i+1, i)
	}
	assertReadAsExcelizeDoes(t, rows.String())
}

func TestACellOutsideAnyRowIsDamage(t *testing.T) {
	_, err := Sheets(t.Context(), "", bareWorkbook(t, "<sheetData><c><v>3</v></c></sheetData>"))
	require.ErrorIs(t, err, ErrDamaged)
}

// Whatever a sheet's XML is, it is refused with a cause, or gives rows that are in order and whole.
func FuzzSheetXML(f *testing.F) {
	f.Add(`<sheetData><row r="2"><c r="B2" s="14"><v>46053</v></c><c t="s"><v>0</v></c></row><row><c t="inlineStr"><is><r><t>a</t></r></is></c></row></sheetData>`)
	f.Add(`<sheetData><row><c><f>1+1</f></c><c><v>1.234</v></c></row><row><c><v>2</v></c></row></sheetData><mergeCells><mergeCell ref="B1:B2"/></mergeCells>`)
	f.Fuzz(func(t *testing.T, sheet string) {
		_, _ = scanCells(t.Context(), []byte(sheet)) // Sheets would take its panic for the file's fault.
		sheets, err := Sheets(t.Context(), "", bareWorkbook(t, sheet))
		if err != nil {
			require.ErrorAs(t, err, new(Cause))
			return
		}
		last := 0
		for _, row := range sheets[0].Rows {
			require.Greater(t, row.Number, last)
			require.Len(t, row.Exact, len(row.Cells))
			for _, at := range slices.Concat(row.Merged, row.Uncalculated) {
				require.Less(t, at, len(row.Cells))
			}
			last = row.Number
		}
	})
}
