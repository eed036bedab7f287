package app

import (
	"testing"
	"time"

	"slitherbloom/internal/profile"
)

// continuedElsewhere pauses a run, and has a second tab take it further and pause it too.
func continuedElsewhere(t *testing.T) (first, second *device) {
	t.Helper()
	first = newDevice(t)
	first.Play(Endless)
	first.play(time.Second / 2)
	first.Pause()
	second = first.secondTab()
	second.Continue()
	second.until(func() bool { return second.Screen == Playing && second.HUD.Countdown == 0 })
	second.play(2 * time.Second)
	second.Pause()
	second.frame(frame)
	return first, second
}

func TestAStaleTabDoesNotOverwriteASaveThatAnotherHasTakenFurther(t *testing.T) {
	first, second := continuedElsewhere(t)
	hash := second.solo.run.World().Hash()
	first.Home()
	first.reload()
	if len(first.Library.Saves) != 1 {
		t.Fatalf("there are %d saves", len(first.Library.Saves))
	}
	first.Continue()
	if first.frame(frame); first.Screen != Playing || first.solo.run.World().Hash() != hash {
		t.Errorf("on %s at tick %d, with notice %q", first.Screen, first.View.Tick, first.Notice.Key)
	}
}

func TestAStaleTabDoesNotOverwriteARunThatAnotherHasFinished(t *testing.T) {
	first, second := continuedElsewhere(t)
	second.Quit()
	first.Quit()
	first.reload()
	for _, run := range first.Library.Runs {
		if run.Tally == second.Result.Run.Tally {
			return
		}
	}
	t.Error("the longer run is gone")
}

func TestResumingStoresTheWholeRunBeforePlayGoesOn(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	d.play(time.Second)
	d.Pause()
	d.frame(frame)
	clear(d.shelf.Entries)
	d.Resume()
	if d.reload(); len(d.Library.Saves) != 1 {
		t.Error("the costly save was left for a frame of play")
	}
}

func TestARunThatCannotBeSavedEndsWhenItIsLeft(t *testing.T) {
	d := newDevice(t)
	d.shelf.Blocked = true
	d.Play(Endless)
	d.play(time.Second)
	d.Pause()
	d.Home()
	if d.frame(frame); len(d.Library.Runs) != 1 || d.Keeper.Progress.Runs != 1 {
		t.Fatalf("the device has runs %v", d.Library.Runs)
	}
	d.submit(d.Library.Runs[0], "Ada")
	d.wantPost(d.Library.Runs[0], profile.Ranked, "")
}

func TestAnOldSaveIsCountedOnceHoweverSlowStorageIs(t *testing.T) {
	d := newDevice(t)
	for range keptSaves + 1 {
		d.Play(Endless)
		d.Home()
		d.frame(frame)
	}
	d.Play(Endless)
	d.Play(Endless)
	if d.frame(frame); d.Keeper.Progress.Runs != 1 {
		t.Errorf("counted %d runs", d.Keeper.Progress.Runs)
	}
}

func TestARunStartsWithTheControlsThatAnotherTabChose(t *testing.T) {
	d := newDevice(t)
	d.secondTab().Set("keys", "turning")
	if d.Play(Endless); d.Controls.KeyScheme != "turning" {
		t.Errorf("the keys steer by %s", d.Controls.KeyScheme)
	}
}
