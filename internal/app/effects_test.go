package app

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/scene"
)

// An effect whose condition never comes true does not exist, and only real play shows that.
func TestEveryEffectAndSoundFiresInTenMinutesOfPlay(t *testing.T) {
	d := newDevice(t)
	var sounds [scene.Sounds]int
	feed, toasts := 0, 0
	listen := func() {
		for _, cue := range d.Cues() {
			sounds[cue.Sound]++
		}
		feed, toasts = feed+len(d.HUD.Feed), toasts+len(d.HUD.Toasts)
	}
	life := 0
	playUntil := func(end time.Duration) {
		for ; d.elapsed < end; life++ {
			d.PlayAgain()
			d.Pause()
			d.Resume()
			d.playAs([]botai.Kind{botai.Aggressor, botai.Expert}[life%2], min(3*time.Minute, end-d.elapsed), frame, listen)
			// Whoever outlives three minutes finds the wall, so that its warning and a death come too.
			for ; d.Screen != Results; listen() {
				d.steerOutward()
				d.frame(frame)
			}
		}
	}
	judgeStops := func() {
		t.Logf("in %v: hit-stop %d times, for %v", d.elapsed.Round(time.Second), d.Clock.Stops, d.Clock.Stopped)
		if perFive := float64(d.Clock.Stops) * 5 / d.elapsed.Minutes(); perFive < 3 || d.Clock.Stopped > d.elapsed*3/100 {
			t.Errorf("hit-stop fired %.1f times in five minutes, and took %v of %v", perFive, d.Clock.Stopped, d.elapsed)
		}
	}
	playUntil(10 * time.Minute)
	judgeStops()
	t.Log(d.Scene.Counts())
	for name, count := range d.Scene.Counts() {
		if count == 0 {
			t.Errorf("%s never fired", name)
		}
	}
	if slices.Contains(sounds[:], 0) || feed == 0 || toasts == 0 {
		t.Errorf("sounds %v, feed %d, toasts %d", sounds, feed, toasts)
	}
	// Ten minutes hold so few stops that luck could pass them.
	playUntil(time.Hour)
	judgeStops()
}

func TestAFrameOfPlayAllocatesNothing(t *testing.T) {
	d := newDevice(t)
	d.Visit(map[string][]string{"watch": nil, "skip": {"60"}})
	d.wait(20 * time.Second)
	// The mean rounds down, which forgives a death's few allocations and nothing that comes with every frame.
	if allocations := testing.AllocsPerRun(600, func() { d.frame(frame) }); allocations > 0 {
		t.Errorf("a frame makes %g allocations", allocations)
	}
}

func TestMemoryStaysFlatOverTwoHundredRestarts(t *testing.T) {
	d := newDevice(t)
	heapAfter := func(restarts int) int64 {
		for range restarts {
			d.PlayAgain()
			d.wait(time.Second / 2)
			d.Pause()
			d.Quit()
			d.ReviewDeath()
			d.frame(frame)
			d.Back()
		}
		d.frame(frame)
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the first only sets pooled buffers aside
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const allowance = 512 << 10 // about what one run holds
	warm := heapAfter(30)       // enough to fill the library
	grown := heapAfter(200) - warm
	if t.Logf("the heap grew by %d bytes from %d", grown, warm); grown > allowance || d.Keeper.Progress.Runs != 230 {
		t.Errorf("that is not flat, over %d runs", d.Keeper.Progress.Runs)
	}
}
