package match

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"slitherbloom/internal/botai"
	"slitherbloom/internal/world"
)

var seeds = flag.Uint64("seeds", 4, "how many arenas TestPlayKeepsTheWorldsInvariants plays")

func TestPlayKeepsTheWorldsInvariants(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			rules := world.DefaultRules()
			arena := NewArena(rules, seed, botai.Difficulty(seed%uint64(botai.Difficulties)).Roster(int(rules.Seats)))
			w := arena.World()
			var before []world.Snake
			for w.Tick() < 120*world.Second {
				before = append(before[:0], w.Snakes()...)
				events := arena.Step()
				for seat := range before {
					if broken := brokenBySnake(w, world.Seat(seat), &before[seat], events); broken != "" {
						t.Fatalf("tick %d, seat %d: %s", w.Tick(), seat, broken)
					}
				}
				if counts := w.FoodCounts(); counts[world.Pollen]+counts[world.Blossom] != rules.Food {
					t.Fatalf("tick %d: the food has not grown back to %d: %v", w.Tick(), rules.Food, counts)
				}
				if w.Tick()%(5*world.Second) == 0 {
					checkWholeWorld(t, w)
				}
			}
		})
	}
}

// brokenBySnake returns the rule that a seat's snake broke in the last tick, or "".
func brokenBySnake(w *world.World, seat world.Seat, was *world.Snake, events []world.Event) string {
	s, rules := &w.Snakes()[seat], w.Rules()
	var eaten world.Length
	var died, spawned bool
	var kills int32
	for _, e := range events {
		switch {
		case e.Seat != seat && e.Kind == world.Died && e.Killer == seat:
			kills++
		case e.Seat != seat:
		case e.Kind == world.Ate:
			eaten += rules.Value(e.Pellet.Kind)
		case e.Kind == world.Spawned:
			spawned = true
		case e.Killer == seat || (e.Killer == world.NoSeat) != (e.Cause == world.HitWall):
			return "its killer does not fit the cause of its death"
		default:
			died = true
		}
	}
	spent, turned := was.Length+eaten-s.Length, was.Heading.To(s.Heading)
	switch {
	case died != (was.Alive && !s.Alive) || spawned != (!was.Alive && s.Alive) || spawned != (s.Life != was.Life):
		return "it came or went without its event"
	case spawned && (s.Length != rules.StartLength || s.Kills != 0):
		return "it did not start afresh"
	case !spawned && s.Kills != was.Kills+kills:
		return "its kills are not the deaths that it caused"
	case !s.Alive && eaten > 0:
		return "it ate while dead"
	case !s.Alive || spawned:
		return ""
	case s.Head().Len() > rules.Radius:
		return "it lives outside the wall"
	case spent != 0 && spent != rules.BoostCost || s.Boosting != (spent != 0):
		return "its length changed by something other than food and boost"
	case s.Peak < max(was.Peak, s.Length):
		return "its score fell, or is under its length"
	case s.Radius != world.RadiusAt(s.Length):
		return "its girth does not fit its length"
	case max(turned, -turned) > int32(max(was.Turn, s.Turn)):
		return "it turned too sharply"
	}
	return ""
}

func checkWholeWorld(t *testing.T, w *world.World) {
	t.Helper()
	// Restore refuses a torn body, and any value or place that is out of range.
	restored, err := world.Restore(w.AppendSnapshot(nil))
	if err != nil || restored.Hash() != w.Hash() {
		t.Fatalf("tick %d: a snapshot does not give the same world back: %v", w.Tick(), err)
	}

	var counts world.Patch
	var ids []uint32
	for _, p := range w.AppendPellets(nil, world.Around(world.Point{}, 2*w.Rules().Radius)) {
		counts[p.Kind]++
		ids = append(ids, p.ID)
		if p.Kind >= world.Remains && w.Tick()-p.Born > w.Rules().WiltAfter {
			t.Fatalf("tick %d: %+v should have wilted", w.Tick(), p)
		}
	}
	slices.Sort(ids)
	if all := len(ids); counts != w.FoodCounts() || len(slices.Compact(ids)) != all {
		t.Fatalf("tick %d: the pellets come to %v and are counted as %v, or two share an id", w.Tick(), counts, w.FoodCounts())
	}
}
