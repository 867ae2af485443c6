package sheet

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"errand/internal/fault"
)

// The records that a file gives are the same after they have been exported and read again.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"\uFEFFMarch\r\n\r\nCustomer;Amount (EUR);DUE\r\n007;1.234,50 €;31.01.2026\r\n;;\r\nB;1.000;1.2.2026\r\n",
		"customer\tamount\tdue\n'=A1\t(1,200)\t1/13/26\n\"a \"\"b\"\"\"\t3.5-\tMarch 3rd, 2026\n",
		"| customer | amount | due |\n|---|---|---|\n| A | 1 | 2026-01-31 |\n", "sep=,\ncustomer,amount,due\nA,1,\nB,2,\nTotal,3,\n",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		table, err := Read(t.Context(), file, bill, Options{})
		if err != nil {
			require.True(t, fault.Lasting(err), err)
			return
		}
		var fields []Field
		for _, c := range table.Columns {
			fields = append(fields, bill[c.Field])
		}
		var want, got [][]string
		for _, row := range table.Rows {
			// A row that is empty, the header or a total is left out on purpose.
			if all := strings.ToLower(strings.Join(row.Values, "")); all != "" && !strings.Contains(all, "customer") &&
				!slices.ContainsFunc(totalLabels, func(label string) bool { return strings.Contains(all, label) }) {
				want = append(want, row.Values)
			}
		}
		if table.Problems.Count > 0 || want == nil {
			return
		}
		var exported bytes.Buffer
		require.NoError(t, WriteCSV(&exported, fields, func(yield func([]string, error) bool) {
			for _, row := range want {
				yield(row, nil)
			}
		}))
		again, err := Read(t.Context(), exported.Bytes(), bill, Options{})
		require.NoError(t, err, exported.String())
		for _, row := range again.Rows {
			got = append(got, row.Values)
		}
		require.Equal(t, want, got, exported.String())
	})
}

// A cell gives only days that exist, and a day as time writes it is among its own readings.
func FuzzDate(f *testing.F) {
	for _, seed := range []string{"31.01.2026", "1/2/26 00:00", "Tue, March 3rd, 2026", "2026年3月4日", "20260229"} {
		f.Add(seed, uint16(20_000))
	}
	f.Fuzz(func(t *testing.T, cell string, days uint16) {
		if readings, err := dateReadings(cell); err == nil {
			for _, reading := range readings {
				_, err := time.Parse(time.DateOnly, reading)
				require.True(t, reading == "" || err == nil, reading)
			}
		}
		day := time.Unix(0, 0).UTC().AddDate(0, 0, int(days))
		for _, layout := range []string{time.DateOnly, "2.1.2006", "01/02/2006", "2 Jan 2006", "January 2, 2006"} {
			readings, err := dateReadings(day.Format(layout))
			require.NoError(t, err)
			require.Contains(t, readings, day.Format(time.DateOnly))
		}
	})
}
