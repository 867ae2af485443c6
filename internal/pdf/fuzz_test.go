package pdf

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"errand/internal/fault"
	"errand/internal/spec"
)

// Any template and text give a whole PDF, or a mistake that their author can mend.
func FuzzTemplate(f *testing.F) {
	f.Add("body:\n  - heading: \"{{ $data.text }}\"\n  - text: \"**To** {{ $data.text }}\"\n", "Büro שלום مرحبا")
	f.Add("body:\n  - markdown: \"{{ $data.text }}\"\n", "# A\n\n1. *b* [c](https://example.com)\n   - `d`\n\n> e\n\n| f | g |\n|--|-:|\n| 1 | 2 |\n")
	f.Add("body:\n  - table: {rows: \"{{ $data.rows }}\", columns: [{title: N, value: \"{{ $item }}\", width: 2, align: right}]}\n", "")
	f.Add("body:\n  - chart: {type: bar, labels: \"{{ $data.rows }}\", series: [{name: A, values: \"{{ $data.rows }}\"}]}\n", "")
	f.Fuzz(func(t *testing.T, yaml, text string) {
		docs, err := spec.Parse(spec.File{Name: "t.yaml", Data: []byte(openTemplate + yaml)})
		if err != nil {
			return
		}
		data, err := json.Marshal(object{"text": text, "rows": []float64{0, -1.5, 1e6}})
		require.NoError(t, err)
		file, err := library.Render(t.Context(), docs[0].Def.(*spec.Template), data)
		if err != nil {
			require.True(t, fault.Lasting(err), err)
			return
		}
		require.Positive(t, file.Pages)
		require.True(t, bytes.HasPrefix(file.Data, []byte("%PDF-")) && bytes.HasSuffix(bytes.TrimSpace(file.Data), []byte("%%EOF")))
	})
}
