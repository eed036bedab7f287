package world

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
)

func slowNearest(s *Snake, p Point) (segment int, squared int64) {
	segment, squared = -1, math.MaxInt64
	for i, q := range s.Body() {
		if d := q.Sub(p).Squared(); d < squared {
			segment, squared = i, d
		}
	}
	return segment, squared
}

// slowDeaths measures every head against every segment, of snakes that have moved.
func slowDeaths(snakes []Snake, rules *Rules) (deaths []Event) {
	type hit struct {
		Event
		squared int64
		life    uint32
	}
	for i := range snakes {
		s := &snakes[i]
		if !s.Alive {
			continue
		}
		var hits []hit
		if s.Head().Len()+s.Radius >= rules.Radius {
			hits = append(hits, hit{Event: died(Seat(i), HitWall, NoSeat)})
		}
		for j := range snakes {
			other := &snakes[j]
			if j == i || !other.Alive {
				continue
			}
			reach, theirReach := HitReach(s.Radius, other.Radius).Squared(), HitReach(other.Radius, s.Radius).Squared()
			if d := s.Head().Sub(other.Head()).Squared(); d < reach || d < theirReach {
				hits = append(hits, hit{died(Seat(i), HeadOn, Seat(j)), d, other.Life})
			}
			if _, d := slowNearest(other, s.Head()); d < reach {
				hits = append(hits, hit{died(Seat(i), HitBody, Seat(j)), d, other.Life})
			}
		}
		if len(hits) > 0 {
			deaths = append(deaths, slices.MinFunc(hits, func(a, b hit) int {
				return cmp.Or(cmp.Compare(b.Cause, a.Cause), cmp.Compare(a.squared, b.squared), cmp.Compare(a.life, b.life))
			}).Event)
		}
	}
	return deaths
}

// slowMeals measures every pellet against every head, and returns who eats each.
func slowMeals(snakes []Snake, pellets []Pellet, rules *Rules) map[uint32]Seat {
	meals, nearest := map[uint32]Seat{}, map[uint32]int64{}
	for i := range snakes {
		s := &snakes[i]
		if !s.Alive {
			continue
		}
		for _, p := range pellets {
			if d := p.At.Sub(s.Head()).Squared(); d < (s.Radius + rules.EatReach).Squared() {
				if rival, claimed := meals[p.ID]; !claimed || d < nearest[p.ID] || d == nearest[p.ID] && s.Life < snakes[rival].Life {
					meals[p.ID], nearest[p.ID] = Seat(i), d
				}
			}
		}
	}
	return meals
}

func TestStepEqualsMovingEachSnakeAloneAndMeasuringEverything(t *testing.T) {
	seen := map[Cause]int{}
	seeded.Check(t, func(t *rapid.T) {
		b := drawBrawl(t)
		var pellets []Pellet
		b.OnDrop(func(p Pellet) {
			if p.Kind >= Remains { // what grows, grows after the meal
				pellets = append(pellets, p)
			}
		})
		snakes := make([]Snake, len(b.snakes))
		for range 3 * Second {
			b.meddle()
			b.steer()
			pellets = allPellets(b.World)
			copy(snakes, b.snakes)
			for i := range snakes {
				if snakes[i].Alive {
					snakes[i].Move(b.inputs[i], &b.rules)
				}
			}
			events, deaths := b.Step(b.inputs), slowDeaths(snakes, &b.rules)
			if got := only(Died, events); !slices.Equal(got, deaths) {
				t.Fatalf("tick %d: deaths %+v, want %+v", b.tick, got, deaths)
			}
			for _, e := range deaths {
				seen[e.Cause]++
				snakes[e.Seat].Alive, snakes[e.Seat].Boosting = false, false
				if e.Killer != NoSeat {
					snakes[e.Killer].Kills++
				}
			}
			checkMeals(t, b.World, snakes, pellets, only(Ate, events))
			for i := range snakes {
				if got := &b.snakes[i]; got.Life == snakes[i].Life && *got != snakes[i] {
					t.Fatalf("tick %d: seat %d is not as Move and Eat leave it", b.tick, i)
				}
			}
		}
	})
	if seen[HitWall] < 50 || seen[HitBody] < 500 || seen[HeadOn] < 100 {
		t.Errorf("too few deaths were tried: %v", seen)
	}
}

func checkMeals(t *rapid.T, w *World, snakes []Snake, pellets []Pellet, meals []Event) {
	want, got := slowMeals(snakes, pellets, &w.rules), map[uint32]Seat{}
	for _, e := range meals {
		got[e.Pellet.ID] = e.Seat
		snakes[e.Seat].Eat(e.Pellet.Kind, &w.rules)
	}
	if len(meals) != len(want) || !maps.Equal(got, want) {
		t.Fatalf("tick %d: meals %v, want %v", w.tick, got, want)
	}
}

func TestSearchesEqualLookingAtEverything(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		b := drawBrawl(t)
		for range 2 * Second {
			b.meddle()
			b.steer()
			b.Step(b.inputs)
			p, reach := b.dice.Within(b.rules.Radius*3/2), Dist(b.dice.Below(int32(400*Unit)))
			checkSearches(t, b.World, p, reach, b.anySeat())
			checkBodies(t, b.World)
		}
		checkPatches(t, b.World)
	})
}

func checkSearches(t *rapid.T, w *World, p Point, reach Dist, except Seat) {
	box := Around(p, reach)
	near := w.AppendNear(nil, box, except)
	for i := range w.snakes {
		s, listed := &w.snakes[i], slices.Contains(near, Seat(i))
		if wanted := s.Alive && Seat(i) != except; listed && !wanted || !listed && wanted && slices.ContainsFunc(s.Body(), box.Contains) {
			t.Fatalf("near %v lists %v, which is wrong about seat %d", box, near, i)
		}
		want, wantSquared := slowNearest(s, p)
		if free := s.clearance(p, reach); free > reach || max(0, free).Squared() > wantSquared {
			t.Fatalf("%v is said to be %d clear of seat %d, and is %d", p, free, i, Sqrt(wantSquared))
		}
		if wantSquared >= reach.Squared() {
			want, wantSquared = -1, reach.Squared()
		}
		if got, squared := s.Nearest(p, reach); got != want || squared != wantSquared {
			t.Fatalf("the segment nearest to %v is %d, want %d", p, got, want)
		}
	}
	byID := func(a, b Pellet) int { return cmp.Compare(a.ID, b.ID) }
	got, want := w.AppendPellets(nil, box), slices.DeleteFunc(allPellets(w), func(p Pellet) bool { return !box.Contains(p.At) })
	slices.SortFunc(got, byID)
	slices.SortFunc(want, byID)
	if !slices.Equal(got, want) || !slices.IsSorted(near) {
		t.Fatalf("in %v: seats %v and pellets %v, want %v", box, near, got, want)
	}
}

// checkBodies checks what searches rely on: that links are short, and that the index holds each body's extremes.
func checkBodies(t *rapid.T, w *World) {
	var near []Seat
	for i := range w.snakes {
		s := &w.snakes[i]
		if !s.Alive {
			continue
		}
		box := Around(s.Head(), 0)
		for k, p := range s.Body()[1:] {
			if box = box.including(p); p.Sub(s.body[k]).Squared() >= s.Link().Squared() {
				t.Fatalf("tick %d: seat %d is torn at segment %d", w.tick, i, k)
			}
		}
		for _, corner := range []Point{box.Min, box.Max} {
			if near = w.AppendNear(near[:0], Around(corner, 0), NoSeat); !slices.Contains(near, Seat(i)) {
				t.Fatalf("tick %d: the index has lost part of seat %d", w.tick, i)
			}
		}
	}
}

func checkPatches(t *rapid.T, w *World) {
	for _, grid := range []*PatchGrid{w.FinePatches(), w.CoarsePatches()} {
		want, total := make([]Patch, len(grid.Patches)), Patch{}
		for _, p := range allPellets(w) {
			want[grid.Line(p.At.Y)*grid.Side+grid.Line(p.At.X)][p.Kind]++
			total[p.Kind]++
			if p.At.Len() < w.rules.Radius && abs(int64(grid.Middle(grid.Line(p.At.X))-p.At.X)) > 1<<(grid.Shift-1) {
				t.Fatalf("%v is not in its column", p)
			}
		}
		if !slices.Equal(grid.Patches, want) || total != w.FoodCounts() {
			t.Fatalf("the patches of shift %d have miscounted", grid.Shift)
		}
	}
}
