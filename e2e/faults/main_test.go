// Package faults tests Errand while its nodes, its database and its disk fail. See docs/faults.md.
package faults

import (
	"testing"

	"errand/internal/apptest"
)

func TestMain(m *testing.M) { apptest.Main(m) }
