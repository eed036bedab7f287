package netmgr

import (
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
)

func TestAnIndexKeepsToItsBudgetAndStillReachesEveryTick(t *testing.T) {
	run := match.StandIn(match.Practice(match.PlayerID{}, 1, botai.Normal, 0, 0), botai.Evader, 20*match.ChunkTicks)
	recording, err := match.Parse(run.Recording())
	if err != nil {
		t.Fatal(err)
	}
	replay := NewReplay(recording, "", nil)
	index := replay.Index
	index.budget = 6 * index.bytes()
	for index.Progress() < 1 {
		if replay.Work(); index.bytes() > index.budget {
			t.Fatalf("the index holds %d bytes of its %d", index.bytes(), index.budget)
		}
	}
	if index.every == match.ChunkTicks || len(index.keyframes) < 3 {
		t.Errorf("it keeps %d keyframes, %d ticks apart", len(index.keyframes), index.every)
	}
	for replay.Seek(recording.Ticks); replay.Seeking(); {
		replay.Work()
	}
	if got, want := replay.playback.World().Hash(), run.World().Hash(); got != want {
		t.Errorf("the replay ends on hash %x, and the run on %x", got, want)
	}
}
