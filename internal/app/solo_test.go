package app

import (
	"net/url"
	"slices"
	"testing"
	"time"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/controls"
	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/profile"
	"slitherbloom/internal/world"
)

func TestNineBotsPlayBehindTheStartScreen(t *testing.T) {
	d := newDevice(t)
	seats, tick := map[world.Seat]bool{}, d.View.Tick
	for range 200 {
		d.frame(frame)
		for _, blip := range d.View.Blips {
			seats[blip.Seat] = !blip.Person
		}
	}
	if d.wantScreen(Start); len(seats) != 9 || d.View.Tick < tick+199 {
		t.Errorf("saw %v by tick %d", seats, d.View.Tick)
	}
}

func TestSoloPlayIsOfflineWithOnePlayerAndTwentyTwoBots(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	if d.Status() != (netmgr.Status{State: "offline", Players: 1}) || d.View.Alive != 23 {
		t.Errorf("got %+v with %d snakes", d.Status(), d.View.Alive)
	}
}

func TestNoQualityChangesTheRules(t *testing.T) {
	d := newDevice(t)
	d.Set("quality", "low")
	if d.Play(Endless); d.solo.run.Header().Rules != world.DefaultRules() || !d.Governor.Plain() {
		t.Errorf("low quality plays by %+v", d.solo.run.Header().Rules)
	}
}

func TestPauseStopsTheWorldAndResumesAfterACountdown(t *testing.T) {
	for _, key := range []string{"Escape", "KeyP"} {
		d := newDevice(t)
		d.Play(Endless)
		d.play(time.Second)
		d.Shortcut(key)
		tick := d.View.Tick
		d.wait(time.Second)
		d.wantScreen(Paused)

		d.Shortcut(key)
		var beats []int
		for d.frame(frame); d.View.Tick == tick; d.frame(frame) {
			beats = append(beats, d.HUD.Countdown)
		}
		if d.wantScreen(Playing); !slices.Equal(slices.Compact(beats)[:3], []int{3, 2, 1}) || d.View.Tick > tick+2 {
			t.Errorf("counted %v, and went from tick %d to %d", slices.Compact(beats), tick, d.View.Tick)
		}
	}
}

func TestAHiddenTabIsPausedAndSilentWithNoBurstOnReturn(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	d.play(time.Second)
	d.Controls.Key("Space", true)
	tick := d.View.Tick
	d.SetHidden(true)
	if music, effects := d.Volumes(); music+effects != 0 {
		t.Errorf("hidden, the volumes are %g and %g", music, effects)
	}
	d.SetHidden(false)
	d.frame(10 * time.Minute)
	d.wantScreen(Paused)
	d.Resume()
	for d.View.Tick == tick {
		d.frame(frame)
	}
	if d.View.Tick > tick+2 || d.Input.Boost {
		t.Errorf("went from tick %d to %d, with boost %v", tick, d.View.Tick, d.Input.Boost)
	}
}

func TestRRestartsOnlyOnceTheRunHasStopped(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	first := d.solo
	if d.Shortcut("KeyR"); d.solo != first {
		t.Fatal("R threw away a run in play")
	}
	d.die()
	if d.Shortcut("KeyR"); d.solo == first || d.solo.run.Header().Seed == first.run.Header().Seed {
		t.Fatal("R did not start a new arena")
	}
	d.wantScreen(Playing)
}

func TestTheResultIgnoresAPlayerWhoIsStillTapping(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	d.die()
	for range 6 {
		d.Pressed()
		if d.wait(200 * ms); d.Result.Armed {
			t.Fatal("a tap could have left the result")
		}
	}
	if d.wait(calm); !d.Result.Armed || d.Result.Death == nil || d.buzzes == 0 {
		t.Errorf("got %+v after %d buzzes", d.Result, d.buzzes)
	}
}

func TestContinueResumesExactlyAndTheRunIsStillRanked(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	d.play(3 * time.Second)
	d.SetHidden(true)
	hash, tally := d.solo.run.World().Hash(), d.solo.record.Tally
	d.reload()
	d.Continue()
	d.frame(frame)
	if d.wantScreen(Playing); d.solo.run.World().Hash() != hash || d.solo.record.Tally != tally {
		t.Fatal("it resumed somewhere else")
	}
	d.die()
	d.Submit(d.Result.Run, "Ada")
	d.wait(5 * frame)
	if d.reload(); len(d.Library.Saves) != 0 || len(d.Library.Runs) != 1 || d.Library.Runs[0].Post.Status != profile.Ranked {
		t.Errorf("the device has saves %v and runs %v", d.Library.Saves, d.Library.Runs)
	}
}

func TestACrashLosesOnlyAFewSeconds(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	d.play(saveEvery + time.Second)
	tick := d.View.Tick
	d.reload()
	d.Continue()
	if d.frame(frame); d.Screen != Playing || tick-d.View.Tick > 2*world.Second {
		t.Errorf("crashed at tick %d, and is on %s at %d", tick, d.Screen, d.View.Tick)
	}
}

func TestASaveFromOlderRulesGoesOnUnrankedAndSaysSo(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	d.Pause()
	d.reload()
	d.Library.Resume(d.Library.Saves[0], func(run *match.Run, _ error) {
		run.Header().RulesVersion = match.RulesVersion - 1
		d.resume(run, d.Library.Saves[0])
	})
	if d.frame(frame); d.Screen != Playing || d.solo.record.Ranked || d.Notice.Key != "notice.saveOutdated" {
		t.Errorf("on %s, ranked %v, with notice %q", d.Screen, d.solo.record.Ranked, d.Notice.Key)
	}
}

func TestAbandonedSavesBecomeFinishedRuns(t *testing.T) {
	d := newDevice(t)
	for range keptSaves + 3 {
		d.Play(Endless)
		d.play(time.Second)
		d.Home()
		d.wait(2 * frame)
	}
	if d.reload(); len(d.Library.Saves) != keptSaves+1 || len(d.Library.Runs) != 2 {
		t.Errorf("there are %d saves and %d runs", len(d.Library.Saves), len(d.Library.Runs))
	}
}

func TestWithNoStorageTheGamePlaysSubmitsAndSaysSoOnce(t *testing.T) {
	d := newDevice(t)
	d.notes.Blocked, d.shelf.Blocked = true, true
	if d.reload(); d.Notice.Key != "notice.unsaved" {
		t.Fatalf("the notice is %q", d.Notice.Key)
	}
	d.DismissNotice()
	d.Play(Endless)
	d.die()
	d.Submit(d.Result.Run, "Ada")
	if d.wait(5 * frame); d.Result.Run.Post.Status != profile.Ranked || d.Notice.Key != "" {
		t.Errorf("got %+v, with notice %q", d.Result.Run.Post, d.Notice.Key)
	}
}

func TestPracticeUsesItsSettingsAndCountsForNothing(t *testing.T) {
	d := newDevice(t)
	for name, value := range map[string]any{"practiceSpeed": 3, "practiceBots": 2, "practiceLength": 1500} {
		d.Set(name, value)
	}
	d.Play(Practice)
	if d.play(time.Second); d.View.Tick < 179 || d.View.Tick > 184 || d.solo.run.World().Rules().Seats != 3 || d.View.Focus.Length.Whole() < 1480 {
		t.Errorf("after a second: tick %d, %+v", d.View.Tick, d.View.Focus)
	}
	if d.die(); d.Result.Run.Ranked || d.Keeper.Progress.Runs > 0 || len(d.Keeper.Progress.Achieved) > 0 {
		t.Errorf("practice gave %+v", d.Keeper.Progress)
	}
}

func TestHintsTeachEachLessonOnce(t *testing.T) {
	d := newDevice(t)
	var hints []string
	for len(d.Keeper.Progress.Learned) < 3 && d.elapsed < 10*time.Minute {
		d.PlayAgain()
		d.playAs(botai.Expert, 2*time.Minute, 2*frame, func() {
			if d.HUD.Hint != "" && !slices.Contains(hints, d.HUD.Hint) {
				hints = append(hints, d.HUD.Hint)
			}
		})
	}
	if want := []string{string(controls.Gamepad), "boost", "hunt"}; !slices.Equal(hints, want) {
		t.Fatalf("taught %v, want %v", hints, want)
	}
	d.reload()
	d.Play(Endless)
	if d.play(time.Second); d.HUD.Hint != "" {
		t.Errorf("taught %q again", d.HUD.Hint)
	}
}

func TestTheAddressCanAskForAnyArenaToWatch(t *testing.T) {
	d := newDevice(t)
	query, _ := url.ParseQuery("watch&seed=1&skip=2&bots=40&food=100&radius=9000&length=300&quality=high")
	d.Visit(query)
	if v := d.View; d.Screen != Watching || v.Tick != 120 || v.Alive != 40 || v.Radius != 9000*world.Unit || d.Governor.Choice != profile.QualityHigh {
		t.Errorf("on %s at tick %d with %d snakes", d.Screen, v.Tick, v.Alive)
	}
}
