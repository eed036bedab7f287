package world

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
)

func died(seat Seat, cause Cause, killer Seat) Event {
	return Event{Kind: Died, Seat: seat, Cause: cause, Killer: killer}
}

func wantDeaths(t *testing.T, got []Event, want ...Event) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("deaths %+v, want %+v", got, want)
	}
}

func TestAHeadDiesWithinSevenTenthsOfItsRadiusAndEightTenthsOfTheOthers(t *testing.T) {
	const reach = 0.7*13 + 0.8*23 // lengths 100 and 900
	for offset, dies := range map[float64]bool{reach - 0.05: true, reach + 0.05: false} {
		s := newScene()
		long := s.add(900, at(500, 0), east)
		abreast := s.snakes[long].body[40]
		short := s.add(100, abreast.Add(at(0, offset)), east)
		if deaths := s.run(1, Died); dies {
			wantDeaths(t, deaths, died(short, HitBody, long))
		} else {
			wantDeaths(t, deaths)
		}
	}
}

func TestABodyHitKillsTheHeadsSnakeWhateverItsSizeAndCreditsTheOther(t *testing.T) {
	s := newScene()
	short, long := s.add(60, at(0, 0), east), s.add(1800, at(-20, -80), south)
	wantDeaths(t, s.run(Second, Died), died(long, HitBody, short))
	if !s.snakes[short].Alive || s.snakes[short].Kills != 1 || s.snakes[long].Alive || s.snakes[long].Kills != 0 {
		t.Errorf("kills are %d and %d", s.snakes[short].Kills, s.snakes[long].Kills)
	}
}

func TestHeadOnKillsBothAndCreditsBoth(t *testing.T) {
	for _, length := range []Length{10, 80, 1800} {
		s := newScene()
		a, b := s.add(10, at(-100, 0), east), s.add(length, at(100, 0), west)
		wantDeaths(t, s.run(Second, Died), died(a, HeadOn, b), died(b, HeadOn, a))
		if s.snakes[a].Kills != 1 || s.snakes[b].Kills != 1 {
			t.Errorf("kills are %d and %d", s.snakes[a].Kills, s.snakes[b].Kills)
		}
	}
}

func TestItsOwnBodyIsHarmless(t *testing.T) {
	s := newScene()
	seat := s.add(1800, Point{}, east)
	for range 10 * Second {
		s.inputs[seat].Heading = s.snakes[seat].Heading + QuarterTurn
		wantDeaths(t, s.run(1, Died))
	}
}

func TestTouchingTheWallKillsAndCreditsNobody(t *testing.T) {
	for _, heading := range []Angle{east, south, west, north, 9000} {
		s := newScene()
		seat := s.add(100, heading.Ray(s.rules.Radius-500*Unit), heading)
		wantDeaths(t, s.run(3*Second, Died), died(seat, HitWall, NoSeat))
		over := apart(s.snakes[seat].Head(), Point{}) + 13 - units(s.rules.Radius)
		wantNear(t, "how far it went into the wall", over, units(CruiseStep)/2, units(CruiseStep)/2)
	}
}

func TestASnakeThatTouchesTwoOthersDiesOnceAndCreditsTheNearer(t *testing.T) {
	s := newScene()
	far, near := s.add(100, at(100, -17), east), s.add(100, at(100, 12), east)
	victim := s.add(80, Point{}, east)
	wantDeaths(t, s.run(1, Died), died(victim, HitBody, near))
	if s.snakes[far].Kills != 0 || s.FoodCounts()[Remains] != 26 {
		t.Errorf("the further has %d kills, and the food is %v", s.snakes[far].Kills, s.FoodCounts())
	}
}

func TestASnakeThatDiesThisTickStillKills(t *testing.T) {
	s := newScene()
	edge := units(s.rules.Radius)
	first := s.add(100, at(edge-14, 0), east)
	second := s.add(100, at(edge-100, -20), south)
	wantDeaths(t, s.run(1, Died), died(first, HitWall, NoSeat), died(second, HitBody, first))
}

func TestASnakeThatDiedEarlierKillsNobody(t *testing.T) {
	s := newScene()
	edge := units(s.rules.Radius)
	first := s.add(100, at(edge-14, 0), east)
	s.add(100, at(edge-100, -26), south)
	wantDeaths(t, s.run(Second, Died), died(first, HitWall, NoSeat))
}

func TestTheOrderOfSeatsNeverDecidesAFight(t *testing.T) {
	type fighter struct {
		length  Length
		head    Point
		heading Angle
	}
	type outcome struct {
		tick   Tick
		cause  Cause
		killer int
		kills  int32
	}
	// A coarse lattice and few headings make exact ties common.
	fighters := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) fighter {
		line := rapid.IntRange(-6, 6)
		return fighter{
			rapid.SampledFrom([]Length{10, 10, 10, 80, 450}).Draw(t, "length"),
			at(20*float64(line.Draw(t, "x")), 20*float64(line.Draw(t, "y"))),
			QuarterTurn * Angle(rapid.IntRange(0, 3).Draw(t, "heading")),
		}
	}), 3, 10)
	fight := func(fighters []fighter, seats []Seat) []outcome {
		// Where remains fall is luck, so they are worth nothing here.
		s := newScene(func(r *Rules) { r.RemainsValue = 0 })
		for range seats {
			s.Join(Terms{})
		}
		for i, f := range fighters {
			s.put(seats[i], f.length, f.head, f.heading)
		}
		outcomes := make([]outcome, len(fighters))
		for range 2 * Second {
			for _, e := range s.run(1, Died) {
				outcomes[slices.Index(seats, e.Seat)] = outcome{s.tick, e.Cause, slices.Index(seats, e.Killer), 0}
			}
		}
		for i, seat := range seats {
			outcomes[i].kills = s.snakes[seat].Kills
		}
		return outcomes
	}
	seeded.Check(t, func(t *rapid.T) {
		fighters := fighters.Draw(t, "fighters")
		seats := []Seat{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}[:len(fighters)]
		want := fight(fighters, seats)
		for range 4 {
			if got := fight(fighters, rapid.Permutation(seats).Draw(t, "seats")); !slices.Equal(got, want) {
				t.Fatalf("outcomes %v, want %v", got, want)
			}
		}
	})
}

func TestTheFastestClosingHeadsDieOnTheTickThatTheyTouch(t *testing.T) {
	for start := 40.0; start < 400; start++ {
		s := newScene()
		a, b := s.add(1800, at(-start, 0), east), s.add(1800, Point{}, west)
		s.inputs[a].Boost, s.inputs[b].Boost = true, true
		touch := Tick((start-1.5*26)/units(2*BoostStep)) + 1
		wantDeaths(t, s.run(touch-1, Died))
		wantDeaths(t, s.run(1, Died), died(a, HeadOn, b), died(b, HeadOn, a))
	}
}
