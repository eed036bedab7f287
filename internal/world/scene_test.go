package world

import (
	"math"
	"testing"
)

const (
	east  Angle = 0
	south       = QuarterTurn
	west        = HalfTurn
	north       = HalfTurn + QuarterTurn
)

func at(x, y float64) Point {
	return Point{Dist(math.Round(x * float64(Unit))), Dist(math.Round(y * float64(Unit)))}
}

func units(d Dist) float64 { return float64(d) / float64(Unit) }

func apart(p, q Point) float64 { return math.Hypot(units(p.X-q.X), units(p.Y-q.Y)) }

func radians(a Angle) float64 { return float64(a) * 2 * math.Pi / (1 << 16) }

// scene is a standard arena with no food, in which staged snakes go straight until they are steered.
type scene struct {
	*World
	inputs []Input
}

func newScene(changes ...func(*Rules)) *scene {
	rules := DefaultRules()
	rules.Food = 0
	for _, change := range changes {
		change(&rules)
	}
	return &scene{New(rules, 1), make([]Input, rules.Seats)}
}

// add stages a snake with its body straight behind its head.
func (s *scene) add(length Length, head Point, heading Angle) Seat {
	seat := s.Join(Terms{})
	s.put(seat, length, head, heading)
	return seat
}

func (s *scene) put(seat Seat, length Length, head Point, heading Angle) {
	s.Stage(seat, length*LengthUnit, heading, head, head.Sub(heading.Ray(5000*Unit)))
	s.inputs[seat] = Input{Heading: heading}
}

// run steps the world, and returns the events of one kind.
func (s *scene) run(ticks Tick, kind EventKind) (events []Event) {
	for range ticks {
		events = append(events, only(kind, s.Step(s.inputs))...)
	}
	return events
}

func only(kind EventKind, events []Event) (kept []Event) {
	for _, e := range events {
		if e.Kind == kind {
			kept = append(kept, e)
		}
	}
	return kept
}

// allPellets reads the slots, and so relies on no index.
func allPellets(w *World) (pellets []Pellet) {
	for _, s := range w.food.slots {
		if s.ID != 0 {
			pellets = append(pellets, s.Pellet)
		}
	}
	return pellets
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Fatalf("%s is %.4f, want %.4f ± %g", what, got, want, tolerance)
	}
}
