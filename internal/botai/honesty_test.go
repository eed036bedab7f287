package botai

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
	"slitherbloom/internal/view"
	"slitherbloom/internal/wire"
	"slitherbloom/internal/world"
)

// twin returns a copy of the scene, by way of its saved form.
func (s *scene) twin(t interface{ Fatal(...any) }) *scene {
	w, err := world.Restore(s.AppendSnapshot(nil))
	if err != nil {
		t.Fatal(err)
	}
	twin := &scene{World: w, brains: make([]Brain, len(s.brains)), inputs: slices.Clone(s.inputs)}
	for i := range s.brains {
		saved := wire.Writer(nil)
		s.brains[i].Transcribe(saved, s.World)
		read := wire.Reader(saved.Data())
		if twin.brains[i].Transcribe(read, w); saved.Err() != nil || read.Finish() != nil {
			t.Fatal(saved.Err(), read.Err())
		}
	}
	return twin
}

func screenReach(s *world.Snake) world.Dist {
	return world.Dist(640 / view.Zoom(s.Radius) * float64(unit))
}

// crowd is a small arena of long snakes, in which every tactic soon comes into play.
func crowd(seed uint64) *scene {
	rules := world.DefaultRules().Resized(2200 * unit)
	rules.Food, rules.StartLength = 2000, 150*world.LengthUnit
	return arenaOf(rules, seed, Normal.Roster(22))
}

func TestWhatIsOffTheScreenNeverChangesADecision(t *testing.T) {
	s, dice := crowd(1), world.Rand(1)
	for round := range 200 {
		s.run(20)
		seat := world.Seat(round % 22)
		blind, self := s.twin(t), s.snake(seat)
		if !self.Alive {
			continue
		}
		unseen := func(p world.Point) bool { return p.Sub(self.Head()).Len() > screenReach(self) }
		for other := range world.Seat(22) {
			if !slices.ContainsFunc(s.snake(other).Body(), func(p world.Point) bool { return !unseen(p) }) {
				blind.Stage(other, 500*world.LengthUnit, 0, self.Head().Add(world.Angle(dice.Uint64()).Ray(screenReach(self)+unit)))
			}
		}
		for range 500 {
			if p := self.Head().Add(dice.Within(1200 * unit)); unseen(p) && p.Len() < s.Rules().Radius {
				blind.Sow(p, world.Blossom)
			}
		}
		seeing := s.twin(t)
		seeing.brains[seat].surveyAt, blind.brains[seat].surveyAt = 0, 0
		seeing.decision(seat)
		if blind.decision(seat); blind.brains[seat] != seeing.brains[seat] {
			t.Fatalf("round %d: %+v, and with the unseen changed %+v", round, seeing.brains[seat], blind.brains[seat])
		}
	}
}

func TestABotCannotTellWhoDrivesAnotherSnakeOrWhatTheyMean(t *testing.T) {
	s := crowd(2)
	for round := range 200 {
		s.run(20)
		seat := world.Seat(round % 22)
		among, alone := s.twin(t), s.twin(t)
		for other := range world.Seat(22) {
			if other != seat {
				alone.brains[other], alone.inputs[other] = Brain{}, world.Input{}
				alone.snake(other).Aim += world.QuarterTurn
			}
		}
		among.decision(seat)
		if alone.decision(seat); alone.brains[seat] != among.brains[seat] {
			t.Fatalf("round %d: %+v among bots, %+v among people", round, among.brains[seat], alone.brains[seat])
		}
	}
}

func TestABotActsOnlyAfterItsDelay(t *testing.T) {
	for kind := Novice; kind <= Aggressor; kind++ {
		s := newScene(1)
		bot := s.place(kind, 10, at(3800, 0), east)
		intent := s.decision(bot)
		for s.inputs[bot].Heading == east {
			s.step()
		}
		if waited := s.Tick() - 1; waited < 4 || waited != ourPersonalities[kind].delay || s.inputs[bot] != intent {
			t.Errorf("the %v acted after %d ticks", kind, waited)
		}
	}
}

func TestRestoredBrainsPlayOnTheSame(t *testing.T) {
	s := crowd(3)
	for range 30 {
		s.run(37)
		twin := s.twin(t)
		s.run(3 * world.Second)
		if twin.run(3 * world.Second); twin.Hash() != s.Hash() || !slices.Equal(twin.brains, s.brains) {
			t.Fatalf("they differ by tick %d", s.Tick())
		}
	}
}

func TestAnyRulesAndAnyMemoryAreSafeToThinkWith(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		rules := world.DefaultRules().Resized(rapid.SampledFrom([]world.Dist{500, 1200, 9000}).Draw(t, "radius") * unit)
		rules.Food = rapid.Int32Range(0, 500).Draw(t, "food")
		rules.StartLength = rapid.SampledFrom([]world.Length{1, 150, 1000, 1_000_000}).Draw(t, "length") * world.LengthUnit
		turns := rapid.SampledFrom([]int32{1, 600, 4096})
		rules.TurnThin, rules.TurnThick = turns.Draw(t, "thin"), turns.Draw(t, "thick")
		s := arenaOf(rules, rapid.Uint64().Draw(t, "seed"), everyKind())
		places := rapid.SampledFrom([]world.Dist{-3 * rules.Radius, 0, 3 * rules.Radius})
		for i := range everyKind() {
			b := &s.brains[i]
			b.life, b.prey = s.Snakes()[i].Life, rapid.Uint32Range(0, 11).Draw(t, "prey")
			b.goal, b.feast = world.Point{X: places.Draw(t, "x"), Y: places.Draw(t, "y")}, rapid.Bool().Draw(t, "feast")
			b.surveyAt, b.huntUntil = 60*world.Second, 60*world.Second
			b.meadow, b.spin = rapid.Int32Range(0, rules.Meadows).Draw(t, "meadow"), rapid.Int32Range(-1, 1).Draw(t, "spin")
		}
		s.run(world.Second / 2)
		if twin := s.twin(t); !slices.Equal(twin.brains, s.brains) {
			t.Fatal("the brains do not survive saving")
		}
	})
}

func FuzzRestoredBrain(f *testing.F) {
	s := crowd(4)
	s.run(5 * world.Second)
	for i := range 4 {
		c := wire.Writer(nil)
		s.brains[i].Transcribe(c, s.World)
		f.Add(c.Data())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		twin, c := s.twin(t), wire.Reader(data)
		if twin.brains[0].Transcribe(c, twin.World); c.Finish() == nil {
			twin.run(world.Second)
			twin.twin(t)
		}
	})
}

func TestThinkingAllocatesNothingOnceWarm(t *testing.T) {
	s := crowd(5)
	s.run(60 * world.Second)
	if n := testing.AllocsPerRun(600, func() { s.step() }); n > 0 {
		t.Errorf("%v allocations a tick", n)
	}
}

func TestABotThatTakesOverInMidLifeDecidesAtOnce(t *testing.T) {
	wantMostly(t, takes, func(s *scene) bool {
		seat := s.place(Nobody, 10, at(0, 0), east)
		s.run(world.Second)
		s.brains[seat] = NewBrain(Evader, s.seed)
		s.step()
		return s.thinker.Decisions == 1
	})
}
