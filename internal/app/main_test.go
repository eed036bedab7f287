package app

import (
	"flag"
	"os"
	"testing"
)

// TestMain fixes the property tests' seed. -rapid.seed=0 tries new cases.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}
