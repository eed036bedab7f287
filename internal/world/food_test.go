package world

import (
	"slices"
	"testing"
)

func TestTheArenaHas7000PelletsDenserInMeadowsAndAFewRare(t *testing.T) {
	rules := DefaultRules()
	w := New(rules, 1)
	pellets, inMeadows := allPellets(w), 0
	for _, p := range pellets {
		if p.At.Len() > rules.Radius-MaxBodyRadius {
			t.Fatalf("%v is out of reach", p)
		}
		if slices.ContainsFunc(w.Meadows(), func(m Point) bool { return m.Sub(p.At).Len() <= rules.MeadowRadius }) {
			inMeadows++
		}
	}
	if len(pellets) != 7000 || rules.Seats != 22+1 {
		t.Fatalf("%d pellets for %d seats", len(pellets), rules.Seats)
	}
	meadowArea := float64(rules.Meadows) * float64(rules.MeadowRadius.Squared()) / float64(rules.Radius.Squared())
	if share := float64(inMeadows) / 7000; share < float64(rules.MeadowPercent-2)/100 || share < 2*meadowArea {
		t.Errorf("meadows are %.2f of the arena and have %.2f of its food", meadowArea, share)
	}
	wantNear(t, "the rare share in percent", float64(w.FoodCounts()[Blossom])/70, float64(rules.BlossomPercent), 0.6)
	if rules.Value(Blossom) <= rules.Value(Pollen) {
		t.Error("a rare pellet is worth no more")
	}
}

func TestAnArenaOf4200PelletsIsValid(t *testing.T) {
	s := newScene(func(r *Rules) { r.Food = 4200 })
	if err := s.rules.Check(); err != nil || len(allPellets(s.World)) != 4200 {
		t.Errorf("%d pellets; error %v", len(allPellets(s.World)), err)
	}
}

func TestAHeadEatsWhatIsInReachAndGrowsByItsValue(t *testing.T) {
	for kind := range FoodKinds {
		s := newScene()
		snake := &s.snakes[s.add(100, Point{-CruiseStep, 0}, east)]
		reach := snake.Radius + s.rules.EatReach
		s.Sow(Point{0, reach - 1}, kind)
		s.Sow(Point{0, -reach}, kind)
		if meals := s.run(1, Ate); len(meals) != 1 || snake.Length != 100*LengthUnit+s.rules.Value(kind) || snake.Peak != snake.Length {
			t.Errorf("meals %v gave a length of %d", meals, snake.Length)
		}
	}
}

func TestAPelletBetweenTwoHeadsIsEatenOnceByTheNearerOrElseTheElder(t *testing.T) {
	for y, want := range map[float64]Seat{-1: 0, 0: 0, 1: 1} {
		s := newScene()
		s.add(10, at(0, -15), east)
		s.add(10, at(0, 15), east)
		s.Sow(at(0, y), Pollen)
		if meals := s.run(Second, Ate); len(meals) != 1 || meals[0].Seat != want {
			t.Errorf("at %g the meals are %+v, want one for seat %d", y, meals, want)
		}
	}
}

func TestADeadSnakeDropsAThirdOfItsLengthInPelletsAlongItsBody(t *testing.T) {
	for length, want := range map[Length]int{2: 0, 10: 3, 80: 26, 1800: 600} {
		s := newScene()
		snake := &s.snakes[s.add(length, at(units(s.rules.Radius)-10, 0), east)]
		s.run(1, Died)
		remains, last := allPellets(s.World), 0
		if len(remains) != want {
			t.Fatalf("length %d left %d pellets, want %d", length, len(remains), want)
		}
		for _, p := range remains {
			segment, _ := snake.Nearest(p.At, snake.Radius+1)
			if last = max(last, segment); segment < 0 || p.Kind != Remains || p.From != 0 {
				t.Fatalf("%+v is not on the body", p)
			}
		}
		if want > 20 && last < len(snake.Body())*8/10 {
			t.Errorf("the remains stop at segment %d of %d", last, len(snake.Body()))
		}
	}
	if rules := DefaultRules(); 2*rules.RemainsValue <= lengthPerRemains {
		t.Error("remains do not return most of a snake")
	}
}

func TestDroppedFoodWiltsOnTimeAndGrownFoodDoesNot(t *testing.T) {
	s := newScene()
	for kind := range FoodKinds {
		s.Sow(Point{}, kind)
	}
	if s.run(s.rules.WiltAfter, Ate); s.FoodCounts() != (Patch{1, 1, 1, 1}) {
		t.Fatalf("too soon, the food is %v", s.FoodCounts())
	}
	if s.run(1, Ate); s.FoodCounts() != (Patch{Pollen: 1, Blossom: 1}) {
		t.Fatalf("the food is %v", s.FoodCounts())
	}
}

func TestFoodStaysBoundedThroughLongPlay(t *testing.T) {
	rules := DefaultRules().Resized(1500 * Unit)
	rules.Food, rules.StartLength = 1000, 100*LengthUnit
	b, deaths := newBrawl(rules, 1), 0
	for range 10 * 60 * Second {
		b.steer()
		deaths += len(only(Died, b.Step(b.inputs)))
		if counts := b.FoodCounts(); counts[Pollen]+counts[Blossom] != 1000 {
			t.Fatalf("at tick %d the food is %v", b.tick, counts)
		}
	}
	if slots, queue := len(b.food.slots), len(b.food.wilting); deaths < 500 || slots > 10_000 || queue > 30_000 {
		t.Errorf("%d deaths took %d slots and a queue of %d", deaths, slots, queue)
	}
}

func TestNoRulesCanFloodTheArenaWithRemains(t *testing.T) {
	s := newScene()
	for range 3 {
		s.Leave(s.add(Length(MaxLength.Whole()), Point{}, east))
	}
	if got := s.FoodCounts()[Remains]; got != maxDropped {
		t.Errorf("there are %d remains", got)
	}
}

func TestEatenRemainsDoNotQueueUpBehindOneThatIsLeft(t *testing.T) {
	s := newScene()
	s.Sow(at(0, 1000), Remains)
	eater := s.add(10, Point{}, east)
	for range 100 {
		for range 100 {
			s.Sow(s.snakes[eater].Head(), Remains)
		}
		s.Step(s.inputs)
	}
	if left, queue := s.FoodCounts()[Remains], len(s.food.wilting); left != 1 || queue > 100 {
		t.Errorf("%d wait to wilt, of which %d are left", queue, left)
	}
	s.Leave(eater)
	if s.run(s.rules.WiltAfter+1, Ate); s.FoodCounts() != (Patch{}) {
		t.Errorf("the food is %v", s.FoodCounts())
	}
}
