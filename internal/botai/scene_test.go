package botai

import (
	"testing"

	"slitherbloom/internal/world"
)

const (
	east  world.Angle = 0
	south             = world.QuarterTurn
	west              = world.HalfTurn
	north             = 3 * world.QuarterTurn
)

func at(x, y int) world.Point { return world.Point{X: world.Dist(x) * unit, Y: world.Dist(y) * unit} }

// scene is an arena with no food, in which a test places snakes. One with no brain holds its input.
type scene struct {
	*world.World
	thinker Thinker
	brains  []Brain
	inputs  []world.Input
	seed    uint64
	script  func() // steers the snakes that have no brain, before each step
}

func newScene(seed uint64) *scene {
	rules := world.DefaultRules()
	rules.Food = 0
	return arenaOf(rules, seed, nil)
}

// fullScene is the standard arena.
func fullScene(seed uint64, roster []Kind) *scene { return arenaOf(world.DefaultRules(), seed, roster) }

func arenaOf(rules world.Rules, seed uint64, roster []Kind) *scene {
	s := &scene{World: world.New(rules, seed), brains: make([]Brain, rules.Seats), inputs: make([]world.Input, rules.Seats), seed: seed}
	for _, kind := range roster {
		s.join(kind, world.Terms{Respawns: true})
	}
	return s
}

func (s *scene) join(kind Kind, terms world.Terms) world.Seat {
	seat := s.Join(terms)
	s.brains[seat] = NewBrain(kind, s.seed<<8+uint64(seat))
	return seat
}

// place adds a snake with its body straight behind it.
func (s *scene) place(kind Kind, length int, head world.Point, heading world.Angle) world.Seat {
	return s.lay(kind, length, heading, head, head.Sub(heading.Ray(4000*unit)))
}

func (s *scene) lay(kind Kind, length int, heading world.Angle, path ...world.Point) world.Seat {
	seat := s.join(kind, world.Terms{})
	s.Stage(seat, world.Length(length)*world.LengthUnit, heading, path...)
	s.inputs[seat].Heading = heading
	return seat
}

func (s *scene) snake(seat world.Seat) *world.Snake { return &s.Snakes()[seat] }

func (s *scene) step() []world.Event {
	if s.script != nil {
		s.script()
	}
	s.thinker.Think(s.World, s.brains, s.inputs)
	return s.Step(s.inputs)
}

func (s *scene) run(ticks world.Tick) {
	for range ticks {
		s.step()
	}
}

// decision makes a bot decide now, and returns what it chose.
func (s *scene) decision(seat world.Seat) world.Input {
	b := &s.brains[seat]
	b.life = s.snake(seat).Life
	s.thinker.wake(s.World, seat, b, &s.inputs[seat])
	return b.intent
}

func wantHeading(t *testing.T, in world.Input, want, within world.Angle) {
	t.Helper()
	if off := want.To(in.Heading); max(off, -off) > int32(within) {
		t.Errorf("heading %d, want within %d of %d", in.Heading, within, want)
	}
}
