//go:build !release

package slitherbloom

import (
	"os"
	"testing"

	"slitherbloom/internal/server/site"
)

func TestAllOfThePageIsEmbeddedButNeverAStaleGame(t *testing.T) {
	onDisk, err := site.Load(os.DirFS("."), "web")
	if err != nil {
		t.Fatal(err)
	}
	onDisk["game.wasm"] = nil
	for name := range onDisk {
		_, err := source.ReadFile("web/" + name)
		if embedded := err == nil; embedded == (name == "game.wasm") && name[0] != '.' {
			t.Errorf("web/%s: embedded is %t", name, embedded)
		}
	}
}
