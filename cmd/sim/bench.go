package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"time"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/match"
	"slitherbloom/internal/world"
)

// benchReport has the keys of bench/baseline/bench.mjs, and the hash.
type benchReport struct {
	Bots    int    `json:"bots"`
	Food    int    `json:"food"`
	Radius  int    `json:"radius"`
	Length  int    `json:"length"`
	Seconds int    `json:"seconds"`
	Seed    uint64 `json:"seed"`

	MeanTickUs         float64 `json:"meanTickUs"`
	P99TickUs          float64 `json:"p99TickUs"`
	MeanSegments       int     `json:"meanSegments"`
	SegmentsAt60s      *int    `json:"segmentsAt60s"`
	DecisionsPerSecond float64 `json:"decisionsPerSecond"` // of simulated time
	Deaths             deaths  `json:"deaths"`
	LeaderLength       int     `json:"leaderLength"`
	Hash               string  `json:"hash"`
}

type deaths struct {
	Body   int `json:"body"`
	HeadOn int `json:"headOn"`
	Wall   int `json:"wall"`
}

func bench(flags *flag.FlagSet) func(io.Writer) error {
	rules := world.DefaultRules()
	var (
		bots    = wholeFlag(flags, "bots", match.RankedBots, 1, world.MaxSeats, "the `number` of snakes")
		food    = wholeFlag(flags, "food", int(rules.Food), 0, world.MaxFood, "the `number` of pellets")
		radius  = wholeFlag(flags, "radius", int(rules.Radius/world.Unit), int(world.MinRadius/world.Unit), int(world.MaxRadius/world.Unit), "the arena's radius in `units`")
		length  = wholeFlag(flags, "length", rules.StartLength.Whole(), 1, world.MaxLength.Whole(), "the `length` of a new snake")
		seconds = wholeFlag(flags, "seconds", 300, 1, maxSeconds, "the `time` to simulate")
		seed    = seedFlag(flags, "seed", "the `number` that chooses the arena")
	)
	return func(out io.Writer) error {
		rules = rules.Resized(world.Dist(*radius) * world.Unit)
		rules.Seats, rules.Food, rules.StartLength = int32(*bots), int32(*food), world.Length(*length)*world.LengthUnit
		if err := rules.Check(); err != nil {
			return usageError{err}
		}
		report := benchReport{Bots: *bots, Food: *food, Radius: *radius, Length: *length, Seconds: *seconds, Seed: *seed}
		report.measure(match.NewArena(rules, *seed, botai.Normal.Roster(*bots)))
		return json.NewEncoder(out).Encode(report)
	}
}

func (r *benchReport) measure(arena *match.Arena) {
	w, ticks := arena.World(), ticksIn(r.Seconds)
	// Untimed, as in the baseline, while the compiler settles and bodies unroll.
	warmUp := min(10*world.Second, ticks/5)
	times := make([]time.Duration, 0, ticks-warmUp)
	var total, clockTotal time.Duration
	var segmentTicks int
	runtime.GC() // of what making the arena left behind

	// In wasm, time.Now is a slow call to JavaScript's Date, which time.Since avoids. Even that costs a few percent of
	// a tick, so an empty interval is timed beside every tick, and the mean of those is taken off.
	origin := time.Now()
	for tick := range ticks {
		before := time.Since(origin)
		start := time.Since(origin)
		events := arena.Step()
		elapsed := time.Since(origin) - start

		r.Deaths.count(events)
		segments := countSegments(w)
		if tick >= warmUp {
			times = append(times, elapsed)
			total, clockTotal, segmentTicks = total+elapsed, clockTotal+start-before, segmentTicks+segments
		}
		if w.Tick() == 60*world.Second {
			r.SegmentsAt60s = new(segments)
		}
	}

	timed := time.Duration(len(times))
	slices.Sort(times)
	r.MeanTickUs = microseconds((total - clockTotal) / timed)
	r.P99TickUs = microseconds(times[len(times)*99/100] - clockTotal/timed)
	r.MeanSegments = (segmentTicks + len(times)/2) / len(times)
	r.DecisionsPerSecond = math.Round(10*float64(arena.Decisions())/float64(r.Seconds)) / 10
	r.LeaderLength = leaderLength(w).Whole()
	r.Hash = fmt.Sprintf("%016x", w.Hash())
}

func microseconds(d time.Duration) float64 {
	return float64(d.Round(10*time.Nanosecond)) / float64(time.Microsecond)
}

func (d *deaths) count(events []world.Event) {
	for _, e := range events {
		switch e.Cause {
		case world.HitBody:
			d.Body++
		case world.HeadOn:
			d.HeadOn++
		case world.HitWall:
			d.Wall++
		}
	}
}

func countSegments(w *world.World) (segments int) {
	for i := range w.Snakes() {
		if s := &w.Snakes()[i]; s.Alive {
			segments += len(s.Body())
		}
	}
	return segments
}

func leaderLength(w *world.World) (length world.Length) {
	for i := range w.Snakes() {
		if s := &w.Snakes()[i]; s.Alive {
			length = max(length, s.Length)
		}
	}
	return length
}
