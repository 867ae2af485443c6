package e2e

import (
	"bytes"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The figures in docs/limits.md come from this test.
func TestDenseRequestsAtOnceFitUnderAMemoryCap(t *testing.T) {
	if !*large {
		t.Skip("this takes minutes; add -large")
	}
	const mebibytes, atOnce = 2048, 5
	const runs, wide = "/agents/desk/runs", "/records/wide/imports?dry_run=true"
	repeat := strings.Repeat
	heading := numbered("f%d", ",", 10) + "\n"
	for _, c := range []struct {
		name, path string
		status     int
		body       func() any
	}{
		{"attachments", runs, 202, func() any {
			file := object{"data": append([]byte("\x89PNG\r\n\x1a\n"), bytes.Repeat([]byte{0}, 15<<20)...)}
			return object{"wait": false, "attachments": []object{file, file, file}}
		}},
		{"input", runs, 202, func() any { return `{"wait": false, "input": [0` + repeat(`,{"a":0}`, 500_000) + "]}" }},
		{"mistakes", runs, 422, func() any { return `{"attachments": [0` + repeat(",0", 1_960_000) + "]}" }},
		{"empty objects", runs, 422, func() any { return `{"attachments": [{}` + repeat(",{}", 1_960_000) + "]}" }},
		{"YAML list", "/apply", 422, func() any { return dryApply("kind: eval\ncases: [" + repeat("0,", 980_000) + "]") }},
		{"OpenAPI in YAML", "/openapi-operations", 200, func() any {
			return object{"content": "openapi: 3.1.0\nx:\n" + numbered("  k%d: "+filler(18), "\n", 980_000)}
		}},
		{"PDF", "/pdf-templates/list/render", 200, func() any { return object{"data": object{"rows": []string{repeat("a ", 6_000_000)}}} }},
		{"rows", wide, 200, func() any { return "f0\n" + repeat("1\n", 1_960_000) }},
		{"cells", wide, 200, func() any { return heading + repeat("12"+repeat(",12", 9)+"\n", 1_960_000) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, server := serveCapped(t, mebibytes)
			p.Apply("{kind: entity, name: wide, fields: [" + heading + "]}")
			body := c.body()
			before, _ := spent(t, server)
			p.Post(c.path, body).Expect(c.status)
			after, alone := spent(t, server)
			refused := 0
			for _, answer := range together(p.Errand, atOnce, c.path, body) {
				if answer.Status == http.StatusTooManyRequests {
					refused++
				} else {
					answer.Expect(c.status)
				}
			}
			_, peak := spent(t, server)
			t.Logf("one: %.1f s of CPU, %d MiB; %d at once: %d MiB, %d refused", after-before, alone, atOnce, peak, refused)
			assert.Less(t, peak, mebibytes)
		})
	}
}
