package match

import (
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/world"
)

func TestAGenuineRunVerifies(t *testing.T) {
	run := StandIn(Endless(PlayerOf("a"), 1, botai.Normal), botai.Evader, 100*world.Second)
	r, err := Parse(run.Recording())
	if err != nil {
		t.Fatal(err)
	}
	if err := Verify(r); err != nil || r.Score != run.Score() {
		t.Fatalf("score %d, want %d; error %v", r.Score, run.Score(), err)
	}
	t.Log(r.Ticks, r.Score, len(run.Recording()))
}
