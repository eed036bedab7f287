package app

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"slitherbloom/internal/board/boardtest"
	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/netmgr"
	"slitherbloom/internal/seeded"
	"slitherbloom/internal/world"
)

func longRecording() []byte {
	return boardtest.Lasting(match.Endless(match.PlayerID{}, 3, botai.Normal), 100*world.Second).Recording
}

func TestHowDidIDieShowsTheLastSecondsSlowlyAtOnce(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	d.die()
	result, ticks := d.Result, d.Result.Run.Tally.Ticks
	d.ReviewDeath()
	d.frame(frame)
	if from := d.View.Tick; d.Screen != Replay || from < ticks-lastSeconds || from > max(0, ticks-lastSeconds)+1 {
		t.Fatalf("on %s at tick %d of %d", d.Screen, from, ticks)
	}
	if d.wait(7 * time.Second); ticks > lastSeconds && !d.View.Focus.Alive {
		t.Fatal("it was not slow")
	}
	if d.wait(2 * time.Second); d.View.Focus.Alive || d.View.Focus.Head != result.Death.At {
		t.Fatalf("it ended at %+v", d.View.Focus)
	}
	if d.Back(); d.Screen != Results || d.Result.Run != result.Run {
		t.Errorf("went back to %s", d.Screen)
	}
}

func TestSeekingEitherWayShowsWhatPlayingThroughWould(t *testing.T) {
	file := longRecording()
	recording, _ := match.Parse(file)
	var heads []world.Point
	for p := match.NewPlayback(recording); len(heads) <= int(recording.Ticks); _, _ = p.Step() {
		heads = append(heads, p.World().Snakes()[recording.Header.Seat()].Head())
	}
	d := newDevice(t)
	d.WatchFile(file)
	d.TogglePlaying()
	seeded.Check(t, func(t *rapid.T) {
		tick := world.Tick(rapid.IntRange(1, int(recording.Ticks)).Draw(t, "tick"))
		d.Seek(tick)
		d.StepReplay(-1)
		for d.frame(frame); d.Theatre.Replay.Seeking(); {
			d.frame(frame)
		}
		if d.View.Tick != tick-1 || d.View.Focus.Head != heads[tick-1] {
			t.Fatalf("is at %v on tick %d, want %v", d.View.Focus.Head, d.View.Tick, heads[tick-1])
		}
	})
	if x := d.Theatre.Replay.Index; x.Progress() != 1 || len(x.Lengths) != netmgr.CurvePoints || slices.Max(x.Lengths) > recording.Score {
		t.Errorf("the index is at %g with lengths %v", x.Progress(), x.Lengths)
	}
}

func TestEverySpeedRunsThatManyTicks(t *testing.T) {
	d := newDevice(t)
	d.WatchFile(longRecording())
	for _, speed := range Speeds {
		d.SetSpeed(speed)
		from := d.View.Tick
		for range 60 {
			d.frame(frame)
		}
		if off := d.View.Tick - from - world.Tick(60*speed); off < -1 || off > 1 {
			t.Errorf("at %g× a second ran %d ticks", speed, d.View.Tick-from)
		}
	}
	own := d.View.Focus.Seat
	if d.FollowNext(1); d.View.Focus.Seat == own || !d.View.Focus.Bot {
		t.Errorf("follows %+v", d.View.Focus)
	}
}

func TestAFileThatCannotBeWatchedSaysWhy(t *testing.T) {
	d, file := newDevice(t), longRecording()
	edited := func(at int) []byte {
		data := slices.Clone(file)
		data[at]++
		return data
	}
	for want, data := range map[string][]byte{
		"recording.foreign": []byte("\x89PNG"), "recording.truncated": file[:len(file)/2],
		"recording.newer": edited(6), "recording.damaged": edited(len(file) - 100),
	} {
		if d.WatchFile(data); d.Notice.Key != want || d.Screen != Start {
			t.Errorf("on %s with notice %q, want %q", d.Screen, d.Notice.Key, want)
		}
	}
}

func TestALeaderboardEntryCanBeWatched(t *testing.T) {
	d := newDevice(t)
	run := d.finishRun(Endless)
	d.submit(run, "Ada")
	entry := d.Boards.Page.Entries[0]
	d.reload()
	d.WatchEntry(entry.Recording, entry.Nickname)
	if d.frame(frame); d.Screen != Replay || d.Theatre.Replay.Recording.Ticks != run.Tally.Ticks || d.View.Focus.Nickname != "Ada" {
		t.Errorf("on %s, following %+v", d.Screen, d.View.Focus)
	}
}

func TestAfterDyingTheArenaCanBeWatched(t *testing.T) {
	d := newDevice(t)
	d.Play(Endless)
	d.die()
	d.Watch()
	if d.frame(frame); d.Screen != Watching || !d.View.Focus.Alive || d.View.Focus.Own {
		t.Fatalf("on %s, following %+v", d.Screen, d.View.Focus)
	}
	d.Back()
	d.wantScreen(Results)
}
