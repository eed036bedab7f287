// Package seeded runs property tests on the same cases every time. -rapid.seed=0 tries new ones.
package seeded

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// This runs before a test's flags are parsed, so they still have the last word.
func init() {
	_ = flag.Set("rapid.seed", "1") // the import declares it
}

// Check is rapid.Check.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}
