package netmgr

import (
	"slices"

	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

const (
	// CurvePoints is the most samples that an Index takes of the player's length.
	CurvePoints = 240
	// keyframeBudget bounds an index's memory. It has room for every chunk of an hour in the standard arena.
	keyframeBudget = 24 << 20
)

// Index is what a second playback learns by running ahead: places to jump to, and the shape of the run.
type Index struct {
	Lengths []int        // the player's, at even steps through the whole recording
	Kills   []world.Tick // when the player gained each

	recording *match.Recording
	scout     *match.Playback // nil once it has finished
	keyframes []match.Keyframe
	every     world.Tick
	budget    int // in bytes, for the keyframes
}

func newIndex(r *match.Recording, known []match.Keyframe) *Index {
	x := &Index{recording: r, scout: match.NewPlayback(r), every: match.ChunkTicks, budget: keyframeBudget}
	x.keyframes = append([]match.Keyframe{x.scout.Keyframe()}, known...)
	return x
}

// Progress returns how much of the recording is indexed, from 0 to 1.
func (x *Index) Progress() float64 {
	if x.scout == nil {
		return 1
	}
	return float64(x.scout.World().Tick()) / float64(x.recording.Ticks+1)
}

func (x *Index) extend(ticks int) {
	for ; ticks > 0 && x.scout != nil; ticks-- {
		events, err := x.scout.Step()
		x.note(x.scout.World(), events)
		// The playback that is watched reports the damage, when it gets there.
		if err != nil || x.scout.Done() {
			x.scout = nil
		}
	}
}

func (x *Index) note(w *world.World, events []world.Event) {
	seat := x.recording.Header.Seat()
	for _, e := range events {
		if e.Kind == world.Died && e.Killer == seat {
			x.Kills = append(x.Kills, w.Tick())
		}
	}
	for len(x.Lengths) < CurvePoints && int64(len(x.Lengths))*int64(x.recording.Ticks) <= int64(w.Tick())*(CurvePoints-1) {
		x.Lengths = append(x.Lengths, w.Snakes()[seat].Length.Whole())
	}
	if w.Tick()%x.every == 0 {
		if i, known := x.search(w.Tick()); !known {
			x.keyframes = slices.Insert(x.keyframes, i, x.scout.Keyframe())
			x.thin()
		}
	}
}

// thin keeps every second keyframe, as often as it takes to fit the budget.
func (x *Index) thin() {
	for len(x.keyframes) > 1 && x.bytes() > x.budget {
		x.every *= 2
		x.keyframes = slices.DeleteFunc(x.keyframes, func(k match.Keyframe) bool { return k.Tick%x.every != 0 })
	}
}

func (x *Index) bytes() (sum int) {
	for _, k := range x.keyframes {
		sum += k.Bytes()
	}
	return sum
}

func (x *Index) search(tick world.Tick) (int, bool) {
	return slices.BinarySearchFunc(x.keyframes, tick, func(k match.Keyframe, t world.Tick) int { return int(k.Tick - t) })
}

// before returns the last keyframe at or before a tick.
func (x *Index) before(tick world.Tick) match.Keyframe {
	i, _ := x.search(tick + 1)
	return x.keyframes[i-1]
}
