package extract

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

// However a sheet's cells repeat, each is shown as excelize shows it when it reads the sheet itself.
func FuzzWorkbook(f *testing.F) {
	f.Add("a <b> & _x000D_\r\n c ", 1.234, uint8(4), uint16(3))
	f.Add("1.234", 46053.5, uint8(22), uint16(cellsInRow+1))
	f.Fuzz(func(t *testing.T, text string, number float64, format uint8, count uint16) {
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{NumFmt: int(format % 50)})
		require.NoError(t, err)
		require.NoError(t, book.SetColStyle("Sheet1", "B:C", style))
		for i := range int(count % 300) {
			require.NoError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", 2*i+1), &[]any{i, number, text, nil, number, i%2 == 0}))
		}
		file, err := book.WriteToBuffer()
		require.NoError(t, err)

		sheets, err := Sheets(t.Context(), "", file.Bytes())
		require.NoError(t, err)
		require.Len(t, sheets[0].Rows, int(count%300))
		book, err = openWorkbook(file.Bytes())
		require.NoError(t, err)
		want, err := book.GetRows("Sheet1")
		require.NoError(t, err)
		for _, row := range sheets[0].Rows {
			for i, cell := range want[row.Number-1] {
				// A value that a format hides is given as it is held, and no format fills an empty cell.
				if cell != "" && (i != 2 || text != "") {
					require.Equal(t, cell, row.Cells[i])
				}
			}
		}
	})
}
