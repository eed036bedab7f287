package app

import (
	"testing"
	"time"

	"slitherbloom/internal/profile"
)

var phone = Display{Width: 390, Height: 844, PixelRatio: 3}

// runOn plays for a while on a 60 Hz screen where a frame costs cost × the pixel ratio squared,
// and returns how often the resolution changed and the share of late frames at the end.
func runOn(g *Governor, d time.Duration, cost, shortest time.Duration) (changes int, late float64) {
	const refresh = time.Second / 60
	ratio, behind := g.Ratio(phone), time.Duration(0)
	for ; d > 0; late *= 0.99 {
		behind += time.Duration(float64(cost) * ratio * ratio)
		interval := max(shortest, behind.Truncate(refresh), refresh)
		behind, d = max(0, behind-interval), d-interval
		if interval > slowFrame {
			late += 0.01
		}
		if g.Observe(interval); g.Ratio(phone) != ratio {
			ratio = g.Ratio(phone)
			changes++
		}
	}
	return changes, late
}

func TestSixtySlowFramesInAHundredAndTwentyTakeLowQuality(t *testing.T) {
	for slow, want := range map[int]bool{59: false, 60: true} {
		g := Governor{Choice: profile.QualityAuto}
		for i := range 120 + trialFrames {
			if i%2 == 1 && i < 2*slow {
				g.Observe(27 * ms)
			} else {
				g.Observe(16 * ms)
			}
		}
		if g.Plain() != want {
			t.Errorf("after %d slow frames, low quality is %v", slow, g.Plain())
		}
	}
}

func TestASlowDeviceSinksInStepsUntilItIsSmooth(t *testing.T) {
	for _, cost := range []time.Duration{5 * ms, 8 * ms, 15 * ms, 25 * ms} {
		g := Governor{Choice: profile.QualityAuto}
		runOn(&g, 15*time.Second, cost, 0)
		if changes, late := runOn(&g, 20*time.Minute, cost, 0); late > 0.02 || changes > 10 {
			t.Errorf("at %v a pixel, %.0f%% of frames are late, and it changed %d times in 20 minutes", cost, 100*late, changes)
		}
	}
}

func TestQualityRecoversWhenTheLoadHasPassed(t *testing.T) {
	g := Governor{Choice: profile.QualityAuto}
	best := g.Ratio(phone)
	if runOn(&g, 15*time.Second, 15*ms, 0); !g.Plain() {
		t.Fatal("it never sank")
	}
	if runOn(&g, 2*time.Minute, ms, 0); g.Plain() || g.Ratio(phone) != best {
		t.Errorf("it stayed at ratio %g", g.Ratio(phone))
	}
}

func TestACapOfThirtyFramesDoesNotSinkQuality(t *testing.T) {
	g := Governor{Choice: profile.QualityAuto}
	best := g.Ratio(phone)
	if changes, _ := runOn(&g, 10*time.Minute, ms, time.Second/30); g.Plain() || g.Ratio(phone) != best || changes > 2 {
		t.Errorf("it is at ratio %g after %d changes", g.Ratio(phone), changes)
	}
}

func TestAChosenQualityNeverChanges(t *testing.T) {
	for choice, plain := range map[profile.Quality]bool{profile.QualityHigh: false, profile.QualityLow: true} {
		g := Governor{Choice: choice}
		if changes, _ := runOn(&g, time.Minute, 20*ms, 0); changes > 0 || g.Plain() != plain {
			t.Errorf("%s changed %d times", choice, changes)
		}
	}
}

func TestADeviceThatCrawlsIsHelpedWithinSeconds(t *testing.T) {
	g := Governor{Choice: profile.QualityAuto}
	if runOn(&g, 4*time.Second, 40*ms, 0); g.level < lowLevel {
		t.Errorf("after four seconds it is at %+v", g)
	}
}
