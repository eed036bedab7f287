package profile

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/profile/profiletest"
	"slitherbloom/internal/world"
)

func library(shelf *profiletest.Shelf) (*Library, *troubles) {
	var ts troubles
	l := NewLibrary(shelf, ts.note)
	l.Refresh(func() {})
	shelf.Settle()
	return l, &ts
}

// circling returns a run with no bots, in which the snake goes round and so never dies.
func circling() (*match.Run, *Run, func(ticks world.Tick)) {
	h := match.Practice(match.PlayerID{}, 1, botai.Normal, 0, 10*world.LengthUnit)
	run := match.NewRun(h)
	return run, NewRun(1, "secret", &h), func(ticks world.Tick) {
		for range ticks {
			run.Step(world.Input{Heading: run.Snake().Heading + 5000})
		}
	}
}

func resume(shelf *profiletest.Shelf) (run *match.Run, ts *troubles, err error) {
	l, ts := library(shelf)
	l.Resume(l.Saves[0], func(r *match.Run, e error) { run, err = r, e })
	shelf.Settle()
	return run, ts, err
}

func TestASaveCostsNoMoreAnHourIn(t *testing.T) {
	shelf := profiletest.NewShelf()
	l, _ := library(shelf)
	run, record, play := circling()
	saver := l.Saver(record)
	cost := func() int {
		before := shelf.Written
		saver.Save(run.Save(), func(bool) {})
		shelf.Settle()
		return shelf.Written - before
	}
	play(100)
	first := cost()
	play(match.MaxRankedTicks)
	cost()
	play(match.ChunkTicks)
	if last := cost(); last > first*5/4 {
		t.Errorf("a save wrote %d bytes at first, and %d an hour in", first, last)
	}
	if resumed, _, err := resume(shelf); err != nil || !bytes.Equal(resumed.Recording(), run.Recording()) {
		t.Errorf("the resumed run differs: %v", err)
	}
}

func TestPartsThatAFullDiskRefusedAreWrittenLater(t *testing.T) {
	shelf := profiletest.NewShelf()
	l, ts := library(shelf)
	run, record, play := circling()
	saver := l.Saver(record)
	for _, full := range []bool{false, true, false} {
		play(match.ChunkTicks + 7)
		shelf.Blocked = full
		saver.Save(run.Save(), func(bool) {})
		shelf.Settle()
	}
	if resumed, _, err := resume(shelf); err != nil || resumed.World().Hash() != run.World().Hash() || !slices.Contains(*ts, ErrUnsaved) {
		t.Errorf("resuming gave %v, after %v", err, *ts)
	}
}

func TestADamagedSaveIsSetAsideAndNotOfferedAgain(t *testing.T) {
	shelf := profiletest.NewShelf()
	l, _ := library(shelf)
	run, record, _ := circling()
	l.Saver(record).Save(run.Save(), func(bool) {})
	shelf.Settle()
	shelf.Entries[stateKey(record)][500]++

	_, ts, err := resume(shelf)
	if l, _ = library(shelf); !errors.Is(err, match.ErrDamaged) || !slices.Contains(*ts, ErrDamaged) || len(l.Saves) > 0 {
		t.Errorf("got %v and %v, with %d saves", err, *ts, len(l.Saves))
	}
	if shelf.Entries[asideKey+saveKey+record.ID] == nil || shelf.Entries[stateKey(record)] == nil {
		t.Error("it was erased")
	}
}

func TestARunFromANewerReleaseIsLeftWhereItIs(t *testing.T) {
	shelf := profiletest.NewShelf()
	shelf.Entries[runKey+"7"] = []byte(`{"version":2}`)
	if l, ts := library(shelf); len(l.Runs) > 0 || !slices.Contains(*ts, ErrNewer) || len(shelf.Entries) != 1 || shelf.Entries[runKey+"7"] == nil {
		t.Errorf("the shelf holds %v", shelf.Entries)
	}
}

func TestTheRecentTheBestAndTheUnsentAreKept(t *testing.T) {
	shelf := profiletest.NewShelf()
	l, _ := library(shelf)
	for i := range 100 {
		run := NewRun(uint64(i), "secret", new(match.Endless(match.PlayerID{}, 0, botai.Easy)))
		run.At, run.Tally.Score = int64(i), 1000-i
		if i == 50 {
			run.Post.Status = Waiting
		}
		l.Finish(run, []byte{byte(i)})
	}
	shelf.Settle()
	l, _ = library(shelf)
	var kept []int64
	for _, run := range l.Runs {
		kept = append(kept, run.At)
	}
	if len(kept) != keptRecent+4 || kept[0] != 99 || !slices.Equal(kept[keptRecent:], []int64{50, 2, 1, 0}) || len(shelf.Entries) != 2*len(kept) {
		t.Errorf("kept %v in %d entries", kept, len(shelf.Entries))
	}
}
