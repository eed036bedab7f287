package app

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/seeded"
	"slitherbloom/internal/world"
)

const ms = time.Millisecond

func countTicks(c *Clock, elapsed time.Duration) (ticks int) {
	c.Advance(elapsed, func() bool { ticks++; return true })
	return ticks
}

func TestEveryFrameRateAndSpeedGivesTheSameGame(t *testing.T) {
	const ticks = 1200
	hashes := map[uint64]bool{}
	for _, hertz := range []int{30, 60, 90, 120, 144, 165} {
		for _, speed := range []float64{1, 3} {
			run := match.NewRun(match.Endless(match.PlayerID{}, 1, botai.Normal))
			c, frames := Clock{Rate: 60, Speed: speed}, 0
			for ; run.World().Tick() < ticks; frames++ {
				c.Advance(time.Second/time.Duration(hertz), func() bool {
					tick := run.World().Tick()
					run.Step(world.Input{Heading: world.Angle(tick * 300), Boost: tick%90 < 20})
					return run.World().Tick() < ticks
				})
			}
			hashes[run.World().Hash()] = true
			if seconds := float64(frames) / float64(hertz); math.Abs(seconds-ticks/60/speed) > 0.04 {
				t.Errorf("at %d Hz and %g× the game took %.2f s", hertz, speed, seconds)
			}
		}
	}
	if len(hashes) != 1 {
		t.Errorf("got %d different games", len(hashes))
	}
}

func TestThePictureAdvancesEvenlyAtAnyFrameRate(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		frame := time.Second / time.Duration(rapid.IntRange(20, 240).Draw(t, "hertz"))
		c, ticks := Clock{Rate: 60, Speed: 1}, 0
		for n := 1; n <= 100; n++ {
			ticks += countTicks(&c, frame)
			if shown, want := float64(ticks)+c.Blend(), 60*frame.Seconds()*float64(n); math.Abs(shown-want) > 1e-6 {
				t.Fatalf("frame %d shows tick %f, want %f", n, shown, want)
			}
		}
	})
}

func TestTheRateIsAParameter(t *testing.T) {
	if got := countTicks(&Clock{Rate: 20, Speed: 1}, 260*ms); got != 5 {
		t.Errorf("260 ms at 20 Hz ran %d ticks", got)
	}
}

func TestALongFrameRunsAFewTicksAndDropsTheRest(t *testing.T) {
	for speed, want := range map[float64]int{0.25: 2, 0.5: 3, 1: 6, 3: 18} {
		c := Clock{Rate: 60, Speed: speed}
		if got, next := countTicks(&c, 10*time.Minute), countTicks(&c, 0); got != want || next != 0 {
			t.Errorf("at %g× it ran %d ticks and then %d, want %d and then none", speed, got, next, want)
		}
	}
}

// frozenFor requests stops in one tick, and returns how long the clock then stands still.
func frozenFor(c *Clock, requests ...time.Duration) time.Duration {
	before := c.Stopped
	for ticked := false; !ticked; {
		c.Advance(ms, func() bool {
			for _, d := range requests {
				c.RequestStop(d)
			}
			ticked = true
			return true
		})
	}
	for ticks := 0; ticks == 0; {
		ticks = countTicks(c, ms)
	}
	return c.Stopped - before
}

func TestStopsInOneTickCombineByTheirMaximumUpToTheCap(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		var requests []time.Duration
		for _, n := range rapid.SliceOfN(rapid.IntRange(1, 300), 1, 5).Draw(t, "ms") {
			requests = append(requests, time.Duration(n)*ms)
		}
		if got, want := frozenFor(&Clock{Rate: 60, Speed: 1}, requests...), min(slices.Max(requests), 160*ms); got != want {
			t.Fatalf("stood still for %v, want %v", got, want)
		}
	})
}

func TestAStopSoonAfterTheLastIsDropped(t *testing.T) {
	c := Clock{Rate: 60, Speed: 1}
	var starts []time.Duration
	for now := time.Duration(0); now < 2*time.Second; now += ms {
		stops := c.Stops
		c.Advance(ms, func() bool { c.RequestStop(50 * ms); return true })
		if c.Stops > stops {
			starts = append(starts, now)
		}
	}
	if len(starts) < 8 {
		t.Fatalf("stops began at %v", starts)
	}
	for i := 1; i < len(starts); i++ {
		if gap := starts[i] - starts[i-1]; gap < 220*ms || gap > 237*ms {
			t.Errorf("two stops began %v apart", gap)
		}
	}
}

func TestNothingJumpsOnThaw(t *testing.T) {
	c, ticks := Clock{Rate: 60, Speed: 1}, 0
	c.Advance(90*ms, func() bool { ticks++; c.RequestStop(100 * ms); return true })
	if thaw := countTicks(&c, 190*ms); ticks != 1 || thaw > 1 {
		t.Errorf("ran %d ticks in the frame that froze and %d on thaw", ticks, thaw)
	}
}
