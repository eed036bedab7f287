package world

import (
	"bytes"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
	"slitherbloom/internal/wire"
)

func mustRestore(t rapid.TB, w *World) *World {
	t.Helper()
	restored, err := Restore(w.AppendSnapshot(nil))
	if err != nil {
		t.Fatal(err)
	}
	return restored
}

func (b *brawl) play(ticks Tick) (events []Event) {
	for range ticks {
		b.meddle()
		b.steer()
		events = append(events, b.Step(b.inputs)...)
	}
	return events
}

func TestARestoredSnapshotRunsOnToTheSameHash(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b := drawBrawl(t)
		b.play(Tick(rapid.IntRange(0, 200).Draw(t, "ticks")))
		twin := &brawl{scene{mustRestore(t, b.World), slices.Clone(b.inputs)}, b.dice}
		everywhere := Around(Point{}, MaxRadius)
		if !slices.Equal(twin.AppendPellets(nil, everywhere), b.AppendPellets(nil, everywhere)) {
			t.Fatal("the pellets come in another order")
		}
		if !slices.Equal(twin.play(2*Second), b.play(2*Second)) {
			t.Fatal("the events differ")
		}
		if twin.Hash() != b.Hash() || !bytes.Equal(twin.AppendSnapshot(nil), b.AppendSnapshot(nil)) {
			t.Fatal("the worlds differ")
		}
	})
}

func TestTheHashSeesTheSmallestChange(t *testing.T) {
	b := smallBrawl()
	for name, change := range map[string]func(*World){
		"a tail":   func(w *World) { w.snakes[0].body[w.snakes[0].segments-1].X++ },
		"a length": func(w *World) { w.snakes[1].Length++ },
		"a pellet": func(w *World) { w.food.slots[1].At.Y++ },
		"the dice": func(w *World) { w.rand++ },
		"a seat":   func(w *World) { w.seats[2].due++ },
	} {
		w := mustRestore(t, b.World)
		if change(w); w.Hash() == b.Hash() {
			t.Errorf("the hash misses %s", name)
		}
	}
}

func smallBrawl() *brawl {
	rules := DefaultRules().Resized(900 * Unit)
	rules.Seats, rules.Food = 4, 20
	b := newBrawl(rules, 1)
	for range 2 * Second {
		b.steer()
		b.Step(b.inputs)
	}
	b.Leave(3)
	return b
}

func TestASnapshotThatIsCutShortOrRunsOnIsRefused(t *testing.T) {
	snapshot := smallBrawl().AppendSnapshot(nil)
	for size := range snapshot {
		if _, err := Restore(snapshot[:size]); err == nil {
			t.Fatalf("%d of %d bytes were accepted", size, len(snapshot))
		}
	}
	if _, err := Restore(append(snapshot, 0)); err == nil {
		t.Error("an extra byte was accepted")
	}
}

func TestASnapshotWhosePelletsShareAnIDIsRefused(t *testing.T) {
	b := smallBrawl()
	b.food.lastID--
	b.Sow(Point{}, Pollen)
	if _, err := Restore(b.AppendSnapshot(nil)); err == nil {
		t.Error("it was accepted, though nothing says which of the two is older")
	}
}

func TestATinySnapshotCannotReserveAHugeArena(t *testing.T) {
	rules := DefaultRules().Resized(MaxRadius)
	rules.Seats, rules.Food = MaxSeats, MaxFood
	c := wire.Writer(nil)
	rules.Transcribe(c)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Restore(append(c.Data(), make([]byte, 1000)...))
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; err == nil || taken > 1<<20 {
		t.Errorf("it took %d bytes; error %v", taken, err)
	}
}

func TestAWarmWorldAllocatesNothing(t *testing.T) {
	b := newBrawl(DefaultRules(), 1)
	minute := func() {
		for range 60 * Second {
			b.steer()
			b.Step(b.inputs)
		}
		b.Hash()
	}
	// A death and a feast greater than any that follows stretch every buffer.
	b.put(0, 30_000, Point{}, east)
	b.Leave(0)
	b.put(1, 10, Point{}, west)
	for range 10 {
		minute()
	}
	if allocations := testing.AllocsPerRun(1, minute); allocations != 0 {
		t.Errorf("%g allocations in a minute", allocations)
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(smallBrawl().AppendSnapshot(nil))
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		w, err := Restore(snapshot)
		if err != nil {
			return
		}
		twin := mustRestore(t, w)
		for _, w := range []*World{w, twin} {
			b := brawl{scene{w, make([]Input, w.rules.Seats)}, 1}
			for range Second / 2 {
				b.steer()
				b.Step(b.inputs)
			}
		}
		if twin.Hash() != w.Hash() {
			t.Fatal("it does not run on to the same hash")
		}
	})
}

func BenchmarkStep(b *testing.B) {
	rules := DefaultRules()
	rules.StartLength = 450 * LengthUnit
	arena := newBrawl(rules, 1)
	for b.Loop() {
		arena.steer()
		arena.Step(arena.inputs)
	}
}
