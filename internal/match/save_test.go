package match

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/seeded"
	"slitherbloom/internal/world"
)

func TestARunSavedAtAnyTicksAndResumedRecordsTheSameBytes(t *testing.T) {
	const length = 2*ChunkTicks + 100
	anyTick := rapid.OneOf(rapid.SampledFrom([]int{0, 1, int(ChunkTicks) - 1, int(ChunkTicks), int(ChunkTicks) + 1}), rapid.IntRange(0, int(length)))
	seeded.Check(t, func(t *rapid.T) {
		difficulty := botai.Difficulty(rapid.IntRange(0, int(botai.Difficulties)-1).Draw(t, "difficulty"))
		h := Endless(player, rapid.Uint64().Draw(t, "number"), difficulty)
		saves := rapid.SliceOfN(anyTick, 2, 12).Draw(t, "saves")
		whole, broken, pilot := NewRun(h), NewRun(h), NewPilot(h.Seat(), botai.Evader, 1)
		for tick := 0; tick < int(length) && !whole.Over(); tick++ {
			if slices.Contains(saves, tick) {
				broken = mustResume(t, broken.Save())
			}
			in := pilot.Steer(whole.World())
			whole.Step(in)
			broken.Step(in)
		}
		if !bytes.Equal(broken.Recording(), whole.Recording()) || broken.World().Hash() != whole.World().Hash() {
			t.Fatal("the resumed run differs")
		}
	})
}

func TestASaveIsUntouchedByTheRunsThatGoOnFromIt(t *testing.T) {
	run := survivor(t, ChunkTicks-20, small)
	save := run.Save()
	state, parts := slices.Clone(save.State), bytes.Join(save.Parts, nil)
	for _, r := range []*Run{run, mustResume(t, save)} {
		for range 200 {
			r.record(world.Input{Heading: r.Snake().Heading + world.QuarterTurn})
		}
	}
	if !bytes.Equal(save.State, state) || !bytes.Equal(bytes.Join(save.Parts, nil), parts) {
		t.Error("the save has changed")
	}
	if later := run.Save().Parts; len(later) != 2 || !bytes.Equal(later[0], save.Parts[0]) {
		t.Error("a part that was stored has changed")
	}
}

func TestASaveThatCannotBeResumedSaysWhy(t *testing.T) {
	run := survivor(t, ChunkTicks+50, small)
	good, stranger := run.Save(), survivor(t, ChunkTicks+50, ranked).Save()
	flipped := slices.Clone(good.State)
	flipped[len(flipped)/2] ^= 1
	newer := small(1)
	newer.RulesVersion++
	run.World().Leave(run.header.Seat())

	for name, c := range map[string]struct {
		save Save
		want error
	}{
		"no state":            {Save{good.Parts, nil}, ErrTruncated},
		"half a state":        {Save{good.Parts, good.State[:len(good.State)/2]}, ErrTruncated},
		"a flipped bit":       {Save{good.Parts, flipped}, ErrDamaged},
		"an extra byte":       {Save{good.Parts, append(slices.Clone(good.State), 0)}, ErrDamaged},
		"a missing part":      {Save{good.Parts[:1], good.State}, ErrDamaged},
		"no parts":            {Save{nil, good.State}, ErrForeign},
		"another run's state": {Save{good.Parts, stranger.State}, ErrDamaged},
		"a later format":      {Save{good.Parts, []byte{saveVersion + 1}}, ErrNewer},
		"later rules":         {NewRun(newer).Save(), ErrNewer},
		"a dead snake":        {run.Save(), ErrDamaged},
	} {
		_, err := Resume(c.save)
		wantError(t, name, err, c.want)
	}
}

func TestASaveFromOlderRulesResumesWithFreshBrainsAndUnranked(t *testing.T) {
	old := survivor(t, ChunkTicks+50, func(number uint64) Header {
		h := ranked(number)
		h.RulesVersion--
		return h
	})
	state := savedState{old.World().AppendSnapshot(nil), []byte("brains of another shape"), old.recorder, old.arena.inputs}
	run := mustResume(t, Save{old.parts, appendFrame([]byte{saveVersion}, state.transcribe)})
	if run.World().Hash() != old.World().Hash() {
		t.Fatal("the arena differs")
	}
	for range world.Second {
		run.Step(world.Input{Heading: run.Snake().Heading})
	}
	if run.arena.Decisions() < RankedBots || run.arena.Driver(run.header.Seat()) != Person {
		t.Errorf("the bots decided %d times", run.arena.Decisions())
	}
	if run.End(); !run.Snake().Alive || playAll(t, run.Recording()) != run.World().Hash() {
		t.Error("its recording does not play to the same arena")
	}
	wantError(t, "ranking it", run.Header().CheckRanked(), ErrOutdated)
}

func FuzzResume(f *testing.F) {
	for _, ticks := range []world.Tick{0, 200, ChunkTicks + 20} {
		save := survivor(f, ticks, small).Save()
		f.Add(bytes.Join(save.Parts, nil), save.State)
	}
	f.Fuzz(func(t *testing.T, parts, state []byte) {
		run, err := Resume(Save{[][]byte{reseal(parts, len(magic)+1)}, reseal(state, 1)})
		if err != nil {
			return
		}
		mustResume(t, run.Save())
		for range world.Second {
			run.Step(world.Input{Boost: true})
		}
		mustParse(t, run.Recording())
	})
}

func BenchmarkSave(b *testing.B) {
	for name, ticks := range map[string]world.Tick{"a minute in": 60 * world.Second, "an hour in": MaxRankedTicks} {
		b.Run(name, func(b *testing.B) {
			run := NewRun(ranked(1))
			for range ticks - 1 { // with the open chunk at its fullest
				run.record(world.Input{})
			}
			b.ReportAllocs()
			var save Save
			for b.Loop() {
				save = run.Save()
			}
			b.ReportMetric(float64(len(save.State)), "state-bytes")
		})
	}
}
