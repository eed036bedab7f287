//go:build !js

package store_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

// Local workerd takes any SQL that SQLite does. D1 itself splits a migration with a simpler parser, which is reported
// to fail on "begin" in lower case and on the END of a CASE, in the tracker of cloudflare/workers-sdk.
func TestMigrationsAreNumberedAndAvoidWhatRemoteD1Misreads(t *testing.T) {
	files, err := os.ReadDir("migrations")
	must(t, err)
	risky := regexp.MustCompile(`(?m)\bbegin\b|\bend\b|(?i:\bcase\b)|--.*[;'"]`)
	for i, file := range files {
		script, err := os.ReadFile("migrations/" + file.Name())
		must(t, err)
		if !strings.HasPrefix(file.Name(), fmt.Sprintf("%04d_", i+1)) || risky.Match(script) {
			t.Errorf("%s is out of order, or has %q", file.Name(), risky.Find(script))
		}
	}
}
