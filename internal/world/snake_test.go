package world

import (
	"math"
	"slices"
	"testing"
)

func loneSnake(length Length) *Snake {
	s, rules := &Snake{}, DefaultRules()
	s.Lay([]Point{{}}, length, &rules)
	return s
}

func TestSpeedIs190AndBoostMakesIt332AndAHalf(t *testing.T) {
	for _, c := range []struct {
		name   string
		length Length
		boost  bool
		want   float64
	}{
		{"cruising", 60, false, 190},
		{"boosting at length 60", 60, true, 332.5},
		{"asking for boost at length 11", 11, true, 190},
	} {
		for _, heading := range []Angle{east, south, west, north, 5000, 40_000} {
			s := newScene()
			seat := s.add(c.length, Point{}, heading)
			s.inputs[seat].Boost = c.boost
			s.run(60, Died)
			wantNear(t, "a second's travel "+c.name, apart(s.snakes[seat].Head(), Point{}), c.want, 0.2)
		}
	}
}

func TestBoostCostsLengthAndShedsLessThanItCosts(t *testing.T) {
	s := newScene()
	seat := s.add(60, Point{}, east)
	snake := &s.snakes[seat]
	s.inputs[seat].Boost = true
	s.run(Second, Died)
	cost, shed := 60*LengthUnit-snake.Length, Length(s.FoodCounts()[Trail])*s.rules.TrailValue
	if cost != Length(Second)*s.rules.BoostCost || shed == 0 || shed >= cost {
		t.Errorf("a second of boost cost %d and shed %d", cost, shed)
	}
	if snake.Peak != 60*LengthUnit {
		t.Errorf("the score fell to %d", snake.Peak)
	}
}

func TestBoostStopsAtItsMinimumLength(t *testing.T) {
	s := newScene()
	seat := s.add(14, Point{}, east)
	s.inputs[seat].Boost = true
	s.run(5*Second, Died)
	if snake := &s.snakes[seat]; snake.Boosting || snake.Length > s.rules.BoostMinimum || snake.Length <= s.rules.BoostMinimum-s.rules.BoostCost {
		t.Errorf("boosting is %v at length %d", snake.Boosting, snake.Length)
	}
}

func TestTurningIsLimitedAndSlowerWhenThick(t *testing.T) {
	rules, before := DefaultRules(), QuarterTurn
	for _, length := range []Length{1, 10, 100, 450, 1800} {
		right, left := loneSnake(length*LengthUnit), loneSnake(length*LengthUnit)
		right.Move(Input{Heading: south}, &rules)
		left.Move(Input{Heading: north, Boost: length > 1000}, &rules)
		turn := right.Heading
		if left.Heading != -turn || turn >= before || int32(turn) > rules.TurnThin || int32(turn) < rules.TurnThick {
			t.Errorf("length %d turned by %d and %d; a shorter snake turned by %d", length, turn, -left.Heading, before)
		}
		before = turn
	}
}

func TestSegmentsAndRadiusFollowTheirFormulasAtEveryLength(t *testing.T) {
	for length, want := range map[Length]int{10: 12, 100: 35, 450: 100, 1800: 289, 50_000: 320} {
		if got := len(loneSnake(length * LengthUnit).Body()); got != want {
			t.Errorf("length %d has %d segments, want %d", length, got, want)
		}
	}
	s, rules := loneSnake(LengthUnit), DefaultRules()
	check := func(length Length) {
		s.resize(length, &rules)
		l := float64(length) / float64(LengthUnit)
		if want := min(320, int(8+0.7*math.Pow(l, 0.8)+1e-9)); len(s.Body()) != want {
			t.Fatalf("length %.3f has %d segments, want %d", l, len(s.Body()), want)
		}
		wantNear(t, "the radius", units(s.Radius), 8+min(18, 0.5*math.Sqrt(l)), units(1))
	}
	const beyondBothCaps = 2200 * LengthUnit
	for length := LengthUnit; length < beyondBothCaps; length++ {
		check(length)
	}
	check(MaxLength)
	for length := beyondBothCaps; length >= LengthUnit; length-- {
		check(length)
	}
}

func TestNewSegmentsAppearOnTheTailAndUnroll(t *testing.T) {
	s := newScene()
	snake := &s.snakes[s.add(10, Point{}, east)]
	before := slices.Clone(snake.Body())
	snake.resize(100*LengthUnit, &s.rules)
	if want := slices.Concat(before, slices.Repeat(before[11:], 35-12)); !slices.Equal(snake.Body(), want) {
		t.Fatalf("the body is %v, want %v", snake.Body(), want)
	}
	s.run(2*Second, Died)
	for i, p := range snake.Body()[1:] {
		wantNear(t, "a link", apart(p, snake.body[i]), 0.52*13, 0.02)
	}
}

// pullExactly is the rule for bodies, in floating point.
func pullExactly(body []complex128, gap float64) {
	for i := 1; i < len(body); i++ {
		link := body[i] - body[i-1]
		if d := math.Hypot(real(link), imag(link)); d > gap {
			body[i] -= link * complex((d-gap)/d, 0)
		}
	}
}

func TestBodiesStayWithinAUnitOfFloatingPoint(t *testing.T) {
	rules := DefaultRules()
	for _, length := range []Length{1, 10, 100, 450, 1800, 50_000} {
		s, r, in, worst := loneSnake(length*LengthUnit), Rand(length), Input{}, 0.0
		exact := make([]complex128, len(s.Body()))
		for range 60 * Second {
			if r.Percent(4) {
				in = Input{Angle(r.Uint64()), r.Percent(20)}
			}
			s.Move(in, &rules)
			exact = exact[:len(s.Body())]
			exact[0] = complex(units(s.Head().X), units(s.Head().Y))
			pullExactly(exact, 0.52*units(s.Radius))
			for i, p := range s.Body() {
				worst = max(worst, apart(p, at(real(exact[i]), imag(exact[i]))))
			}
		}
		t.Logf("length %d: %.3f", length, worst)
		wantNear(t, "the worst error", worst, 0, 1)
	}
}

func TestNoPullLeavesALinkLongerThanLink(t *testing.T) {
	r := Rand(1)
	for range 2_000_000 {
		gap := MinBodyRadius/2 + Dist(r.Below(int32(MaxBodyRadius/2)))
		before := r.Within(10 * Unit)
		segment := before.Add(r.Within(gap + BoostStep + Unit))
		after := segment
		after.set(segment.pair().pull(before.pair(), stretchScale(gap)))
		was, is := apart(segment, before), apart(after, before)
		if math.Abs(is-min(was, units(gap))) >= units(pullRounding) || was < units(gap-pullRounding) && after != segment {
			t.Fatalf("with a gap of %d, %v was pulled toward %v to %v", gap, segment, before, after)
		}
	}
}

func TestLength50000PlaysAndDiesLikeAnyOther(t *testing.T) {
	s := newScene()
	seat := s.add(50_000, at(2000, 0), east)
	snake := &s.snakes[seat]
	if len(snake.Body()) != 320 || snake.Radius != 26*Unit {
		t.Fatalf("it has %d segments of radius %d", len(snake.Body()), snake.Radius)
	}
	if deaths := s.run(11*Second, Died); len(deaths) != 1 || s.FoodCounts()[Remains] != 16_666 {
		t.Fatalf("deaths %v left %v", deaths, s.FoodCounts())
	}
	eater := s.add(10, at(-1000, 0), east)
	s.run(25*Second, Died)
	if got := s.snakes[eater].Length.Whole(); got < 25_000 {
		t.Errorf("eating the remains gave a length of %d", got)
	}
	if restored := mustRestore(t, s.World); restored.Hash() != s.Hash() {
		t.Error("the snapshot differs")
	}
}

func TestGrowthStopsAtMaxLength(t *testing.T) {
	s, rules := loneSnake(MaxLength-1), DefaultRules()
	if s.Eat(Blossom, &rules); s.Length != MaxLength || s.Peak != MaxLength {
		t.Errorf("length %d, peak %d", s.Length, s.Peak)
	}
}
