package referee

import (
	"slices"
	"testing"

	"slitherbloom/internal/world"
)

const (
	east  world.Angle = 0
	south             = world.QuarterTurn
	west              = world.HalfTurn
	north             = 3 * world.QuarterTurn
)

func at(x, y world.Dist) world.Point { return world.Point{X: x * world.Unit, Y: y * world.Unit} }

// scene is an arena with no food, whose first snake is watched. Each snake holds its input.
type scene struct {
	*world.World
	inputs []world.Input
	watch  Watch
	feats  []Feat
}

func newScene() *scene {
	rules := world.DefaultRules()
	rules.Food = 0
	return &scene{World: world.New(rules, 1), inputs: make([]world.Input, rules.Seats)}
}

func (s *scene) add(length world.Length, head world.Point, heading world.Angle, boost bool, behind ...world.Point) world.Seat {
	if behind == nil {
		behind = append(behind, head.Sub(heading.Ray(3000*world.Unit)))
	}
	seat := s.Join(world.Terms{})
	s.Stage(seat, length*world.LengthUnit, heading, append([]world.Point{head}, behind...)...)
	s.inputs[seat] = world.Input{Heading: heading, Boost: boost}
	return seat
}

// addLoop adds a long snake that goes some sixteenths of the way round the centre.
func (s *scene) addLoop(sixteenths int) world.Seat {
	var path []world.Point
	for i := range sixteenths {
		path = append(path, world.Angle(-4096*(i+1)).Ray(160*world.Unit))
	}
	return s.add(900, at(160, 0), south, false, path...)
}

func (s *scene) run(ticks world.Tick, steer func()) {
	for range ticks {
		if steer != nil {
			steer()
		}
		s.feats = append(s.feats, s.watch.Observe(s.World, s.Step(s.inputs))...)
	}
}

func (s *scene) circle(seat world.Seat) {
	head := s.Snakes()[seat].Head()
	s.inputs[seat].Heading = head.Angle() + world.QuarterTurn + world.Angle(head.Len()-160*world.Unit)
}

func (s *scene) spin(seat world.Seat) {
	s.inputs[seat].Heading = s.Snakes()[seat].Heading + world.QuarterTurn
}

func (s *scene) want(t *testing.T, feats ...Feat) {
	t.Helper()
	if !slices.Equal(s.feats, feats) {
		t.Errorf("the feats are %v, want %v", s.feats, feats)
	}
}

func TestCrossingJustInFrontIsACutOffOnlyWithBoost(t *testing.T) {
	for _, c := range []struct {
		from  world.Dist
		boost bool
		want  Feat
	}{{-100, true, CutOff}, {-30, false, Block}, {300, true, Block}} {
		s := newScene()
		s.add(900, at(0, c.from), south, c.boost)
		s.add(50, at(-120, 0), east, false)
		s.run(40, nil)
		s.want(t, c.want)
	}
}

func TestHeadsThatMeetAreACollision(t *testing.T) {
	s := newScene()
	s.add(50, at(0, 0), east, true)
	s.add(50, at(200, 0), west, false)
	s.run(world.Second, nil)
	s.want(t, Collision)
}

func TestADeathInsideALoopIsACoilAndInsideAHookIsNot(t *testing.T) {
	for sixteenths, want := range map[int]Feat{24: Coil, 8: Block} {
		s := newScene()
		coiler := s.addLoop(sixteenths)
		s.add(20, at(0, -60), north, false)
		s.run(30, func() { s.circle(coiler) })
		s.want(t, want)
	}
}

func TestAPincerNeedsASecondSnakeRunningAlongTheOtherSide(t *testing.T) {
	for name, c := range map[string]struct {
		beside  world.Dist
		heading world.Angle
		want    Feat
	}{
		"opposite":      {-80, east, Pincer},
		"the same side": {130, east, CutOff},
		"far off":       {-250, east, CutOff},
		"passing":       {-80, west, CutOff},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene()
			killer := s.add(200, at(20, 60), east, true)
			s.add(100, at(0, 0), east, false)
			s.add(100, at(0, c.beside), c.heading, false)
			s.inputs[killer].Heading = north
			for s.feats == nil && s.Tick() < world.Second {
				s.run(1, nil)
			}
			s.want(t, c.want)
		})
	}
}

func TestOutlastingACoilIsACurlAndThenAnEscape(t *testing.T) {
	s := newScene()
	s.add(20, at(0, -48), east, false)
	coiler := s.addLoop(24)
	s.run(4*world.Second, func() { s.spin(0); s.circle(coiler) })
	s.want(t, Curl)
	s.Leave(coiler)
	s.run(world.Second/2, nil)
	s.want(t, Curl)
	s.run(world.Second, nil)
	s.want(t, Curl, Escape)
}

func TestDyingInACoilIsNoEscape(t *testing.T) {
	s := newScene()
	s.add(20, at(0, -48), east, false)
	coiler := s.addLoop(24)
	s.run(world.Second, func() { s.spin(0); s.circle(coiler) })
	s.run(2*world.Second, func() { s.circle(coiler) })
	s.run(10*world.Second, nil)
	s.want(t)
}

func TestARushIsABoostToFreshRemainsAndCountsOnce(t *testing.T) {
	for _, c := range []struct {
		distance world.Dist
		boost    bool
		want     []Feat
	}{{300, true, []Feat{Rush}}, {300, false, nil}, {2500, true, nil}} {
		s := newScene()
		s.add(100, at(0, 0), east, c.boost)
		s.Leave(s.add(200, at(c.distance, 0), west, false))
		s.run(9*world.Second, nil)
		s.want(t, c.want...)
	}
}
