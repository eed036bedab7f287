package botai

import (
	"slices"
	"testing"

	"slitherbloom/internal/referee"
	"slitherbloom/internal/world"
)

// A bot's timing is partly chance, so each scene is played on several seeds.
const takes = 20

// wantMostly fails unless a scene comes out right in at least some of its takes.
func wantMostly(t *testing.T, least int, play func(s *scene) bool) {
	t.Helper()
	right := 0
	for seed := range uint64(takes) {
		if play(newScene(seed)) {
			right++
		}
	}
	if right < least {
		t.Errorf("%d of %d takes, want at least %d", right, takes, least)
	}
}

// performs plays on until the referee sees one of the seats do a feat, and reports whether it did in time.
func (s *scene) performs(feat referee.Feat, within world.Tick, seats ...world.Seat) bool {
	watches := make([]referee.Watch, len(seats))
	for range within {
		events := s.step()
		for i, seat := range seats {
			watches[i].Seat = seat
			if slices.Contains(watches[i].Observe(s.World, events), feat) {
				return true
			}
		}
	}
	return false
}

// arcAround returns a path that goes back round the centre from a bearing, for a snake that travels toward +Y from +X.
func arcAround(radius int, from world.Angle, degrees int) (path []world.Point) {
	for d := 0; d <= degrees; d += 5 {
		path = append(path, (from - world.Angle(d*degree)).Ray(world.Dist(radius)*unit))
	}
	return path
}

// circling steers a snake with no brain round the centre.
func (s *scene) circling(seat world.Seat, radius int) {
	head := s.snake(seat).Head()
	s.inputs[seat].Heading = head.Angle() + world.QuarterTurn + world.Angle((head.Len()/unit-world.Dist(radius))*degree)
}

func TestEveryPersonalityForagesAWindingRowOfFood(t *testing.T) {
	for kind := Novice; kind <= Aggressor; kind++ {
		wantMostly(t, 18, func(s *scene) bool {
			s.place(kind, 10, at(0, 0), east)
			for i := range 40 {
				s.Sow(at(60+8*i, i*i/8), world.Pollen)
				s.Sow(at(64+8*i, i*i/8), world.Pollen)
			}
			s.run(6 * world.Second)
			return s.FoodCounts()[world.Pollen] < 40
		})
	}
}

func TestTheCollectorPassesPollenForABlossom(t *testing.T) {
	for kind, want := range map[Kind]world.Angle{Collector: north, Novice: south} {
		s := newScene(1)
		bot := s.place(kind, 10, at(0, 0), east)
		s.Sow(at(100, -220), world.Blossom)
		for i := range 30 {
			s.Sow(at(90+i, 200+i), world.Pollen)
		}
		wantHeading(t, s.decision(bot), want, 60*degree)
	}
}

func TestAPelletInsideTheTurningCircleIsNotOrbited(t *testing.T) {
	for kind := Novice; kind <= Aggressor; kind++ {
		for _, length := range []int{10, 300, 2000} {
			s := newScene(1)
			bot := s.place(kind, length, at(0, 0), east)
			pivot := south.Ray(world.CruiseStep * radian / world.Dist(s.snake(bot).Turn))
			s.Sow(pivot, world.Blossom)
			var turned int32
			for i := 0; i < 600 && s.FoodCounts()[world.Blossom] > 0; i++ {
				before := s.snake(bot).Head().Sub(pivot).Angle()
				s.step()
				turned += before.To(s.snake(bot).Head().Sub(pivot).Angle())
			}
			if abs(turned) > 2*world.FullTurn {
				t.Errorf("a %v of length %d went round it %d times", kind, length, abs(turned)/world.FullTurn)
			}
		}
	}
}

func TestHuntersRushToFreshRemains(t *testing.T) {
	for _, kind := range []Kind{Expert, Aggressor} {
		wantMostly(t, takes, func(s *scene) bool {
			bot := s.place(kind, 60, at(0, 0), east)
			s.Leave(s.place(Nobody, 400, at(330, 120), west))
			return s.performs(referee.Rush, 3*world.Second, bot)
		})
	}
}

func TestTheAggressorCutsOffASnakeThatHoldsItsCourse(t *testing.T) {
	wantMostly(t, 18, func(s *scene) bool {
		bot := s.place(Aggressor, 150, at(-200, 120), east)
		s.place(Nobody, 200, at(0, 0), east)
		return s.performs(referee.CutOff, 6*world.Second, bot)
	})
}

func TestALongSnakeCoilsRoundASmallerOneAndTightens(t *testing.T) {
	wantMostly(t, 10, func(s *scene) bool {
		bot := s.place(Aggressor, 900, at(-250, 150), east)
		s.place(Collector, 120, at(0, 0), east)
		return s.performs(referee.Coil, 15*world.Second, bot)
	})
}

func TestTheFirstOfTwoHuntersWaitsForTheOtherToCloseAPincer(t *testing.T) {
	wantMostly(t, 15, func(s *scene) bool {
		first, second := s.place(Aggressor, 90, at(-120, 100), east), s.place(Aggressor, 90, at(-300, -100), east)
		s.place(Nobody, 130, at(0, 0), east)
		return s.performs(referee.Pincer, 8*world.Second, first, second)
	})
}

func TestAHunterTakesTheFlankThatItsPartnerLeaves(t *testing.T) {
	for _, side := range []int{1, -1} {
		s := newScene(1)
		bot := s.place(Aggressor, 90, at(-400, 5*side), east)
		s.place(Nobody, 120, at(50, 0), east)
		s.snake(s.place(Nobody, 60, at(0, 100*side), east)).Boosting = true
		if in := s.decision(bot); int(sign(east.To(in.Heading))) != -side || s.brains[bot].prey == 0 {
			t.Errorf("with a partner on side %d, it heads %d", side, east.To(in.Heading))
		}
	}
}

func TestAWaryBotLeavesItsMealToBreakOutThroughTheGapInACoil(t *testing.T) {
	for _, kind := range []Kind{Evader, Expert, Aggressor} {
		wantMostly(t, 14, func(s *scene) bool {
			bot := s.place(kind, 40, at(0, 0), south)
			for x := range 40 {
				s.Sow(at(-60-x, -20), world.Blossom)
			}
			coiler := s.lay(Nobody, 900, south, arcAround(230, east, 250)...)
			s.script = func() { s.circling(coiler, 230) }
			s.run(3 * world.Second)
			return s.snake(bot).Alive && s.snake(bot).Head().Len() > 260*unit
		})
	}
}

func TestAWaryBotCurlsUpInAClosedCoilAndLeavesWhenItOpens(t *testing.T) {
	wantMostly(t, 18, func(s *scene) bool {
		bot := s.place(Expert, 40, at(0, 40), west)
		coiler := s.lay(Nobody, 900, south, arcAround(230, east, 720)...)
		s.script = func() {
			if s.Tick() < 6*world.Second {
				s.circling(coiler, 230)
			}
		}
		return s.performs(referee.Curl, 4*world.Second, bot) && s.performs(referee.Escape, 20*world.Second, bot)
	})
}

func TestAHunterWeighsItsTargets(t *testing.T) {
	type target struct {
		length   int
		head     world.Point
		heading  world.Angle
		boosting bool
	}
	for name, c := range map[string]struct{ passed, chosen target }{
		"a meal over a morsel":      {target{20, at(150, -100), east, false}, target{200, at(200, 250), east, false}},
		"the richer of two":         {target{120, at(200, -200), east, false}, target{600, at(200, 230), east, false}},
		"the nearer of two":         {target{200, at(250, -300), east, false}, target{200, at(100, 150), east, false}},
		"one coming over one going": {target{200, at(200, -150), east, false}, target{200, at(350, 150), west, false}},
		"one that it can overtake":  {target{200, at(100, -150), north, true}, target{200, at(200, 200), south, false}},
	} {
		s := newScene(1)
		bot := s.place(Aggressor, 150, at(0, 0), east)
		var last *world.Snake
		for _, other := range []target{c.passed, c.chosen} {
			last = s.snake(s.place(Nobody, other.length, other.head, other.heading))
			last.Boosting = other.boosting
		}
		if s.decision(bot); s.brains[bot].prey != last.Life {
			t.Errorf("%s: it hunts life %d, want %d", name, s.brains[bot].prey, last.Life)
		}
	}
}

func TestAThirdHunterDoesNotPileOn(t *testing.T) {
	for chasers, wantHunt := range []bool{true, true, false} {
		s := newScene(1)
		bot := s.place(Aggressor, 150, at(-200, 200), east)
		victim := s.place(Nobody, 200, at(0, 0), east)
		for i := range chasers {
			s.snake(s.place(Nobody, 60, at(-50, 160*i-80), east)).Boosting = true
		}
		if s.decision(bot); (s.brains[bot].prey == s.snake(victim).Life) != wantHunt {
			t.Errorf("with %d chasers already, hunting is not %v", chasers, wantHunt)
		}
	}
}

func TestTheEvaderLeavesBeforeAHunterIsNear(t *testing.T) {
	wantMostly(t, 19, func(s *scene) bool {
		bot := s.place(Evader, 200, at(0, 0), east)
		s.place(Aggressor, 150, at(400, 100), west)
		s.run(10 * world.Second)
		return s.snake(bot).Alive
	})
}
