package botai

import (
	"testing"

	"slitherbloom/internal/world"
)

func TestClassicChoosesOneOfSixteenDirectionsAroundItsHeading(t *testing.T) {
	const heading = 1234
	for k := range world.Angle(16) {
		s := newScene(1)
		bot := s.place(ClassicCollector, 10, at(0, 0), heading)
		s.Sow((heading + k*4096 + 1000).Ray(200*unit), world.Blossom)
		wantHeading(t, s.decision(bot), heading+k*4096, 0)
	}
}

func TestClassicWeighsFoodByValueOverDistanceAndRareFoodByPersonality(t *testing.T) {
	for kind, want := range map[Kind]world.Angle{ClassicNovice: south, ClassicCollector: north} {
		s := newScene(1)
		bot := s.place(kind, 10, at(0, 0), east)
		s.Sow(at(0, -400), world.Blossom)
		for range 5 {
			s.Sow(at(0, 80), world.Pollen)
		}
		wantHeading(t, s.decision(bot), want, 0)
	}
}

func TestClassicSeesNothingBeyondItsSight(t *testing.T) {
	for distance, want := range map[int]world.Angle{550: south, 570: east} {
		s := newScene(1)
		bot := s.place(ClassicCollector, 10, at(0, 0), east)
		s.Sow(at(0, distance), world.Blossom)
		wantHeading(t, s.decision(bot), want, 0)
	}
}

func TestClassicAimsAheadOfItsPrey(t *testing.T) {
	s := newScene(1)
	bot := s.place(ClassicExpert, 50, at(0, 0), south)
	s.place(Nobody, 20, at(0, 300), east)
	wantHeading(t, s.decision(bot), south-4096, 0)
}

func TestClassicFleesLargerHeads(t *testing.T) {
	s := newScene(1)
	bot := s.place(ClassicEvader, 10, at(0, 0), east)
	s.place(Nobody, 100, at(0, 250), north)
	wantHeading(t, s.decision(bot), north, 4096)
}

func TestClassicTurnsFromBodiesAndTheWall(t *testing.T) {
	body, wall := newScene(1), newScene(1)
	body.place(ClassicNovice, 10, at(0, 0), east)
	body.place(Nobody, 1000, at(100, 900), south)
	wall.place(ClassicNovice, 10, at(3750, 0), east)
	for _, s := range []*scene{body, wall} {
		wantHeading(t, s.decision(0), west, world.QuarterTurn)
	}
}

func TestClassicFeelsForDangerAsFarAsItsThirdPointAndNoFurther(t *testing.T) {
	for x, turns := range map[int]bool{225: true, 300: false} {
		s := newScene(1)
		bot := s.place(ClassicNovice, 10, at(0, 0), east)
		s.place(Nobody, 1000, at(x, 900), south)
		if in := s.decision(bot); (in.Heading != east) != turns {
			t.Errorf("with a body %d ahead, its heading is %d", x, in.Heading)
		}
	}
}

// Under the baseline's own tuning, its seeds give 71 to 103 deaths in 300 s, three on bodies for each head-on.
func TestAClassicArenaIsAsDeadlyAsTheBaseline(t *testing.T) {
	const seeds = 4
	rules := world.DefaultRules()
	rules.TurnThin, rules.TurnThick, rules.RemainsValue = 487, 487, 45
	deaths := map[world.Cause]int{}
	for seed := range uint64(seeds) {
		s := arenaOf(rules, seed, Classic.Roster(22))
		for range 300 * world.Second {
			for _, e := range s.step() {
				deaths[e.Cause]++
			}
		}
	}
	body, headOn := deaths[world.HitBody], deaths[world.HeadOn]
	if mean := (body + headOn) / seeds; mean < 71 || mean > 103 || body < 2*headOn || deaths[world.HitWall] > 0 {
		t.Errorf("%d deaths on bodies, %d head-on and %d at the wall in %d runs", body, headOn, deaths[world.HitWall], seeds)
	}
}
