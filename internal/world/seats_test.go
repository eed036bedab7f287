package world

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"slitherbloom/internal/seeded"
)

func TestANewWorldIsSafeToQueryAtOnce(t *testing.T) {
	w, everywhere := New(DefaultRules(), 1), Around(Point{}, 2*MaxRadius)
	if near, pellets := w.AppendNear(nil, everywhere, NoSeat), w.AppendPellets(nil, everywhere); len(near) != 0 || len(pellets) != 7000 {
		t.Fatalf("%d snakes and %d pellets", len(near), len(pellets))
	}
	seat := w.Join(Terms{})
	if near := w.AppendNear(nil, Around(w.snakes[seat].Head(), 0), NoSeat); len(near) != 1 {
		t.Errorf("the new snake is not found: %v", near)
	}
}

func TestJoiningTakesTheFirstVacancyAndLeavingMakesOne(t *testing.T) {
	s := newScene(func(r *Rules) { r.Seats, r.StartLength = 3, 30*LengthUnit })
	for _, want := range []Seat{0, 1, 2, NoSeat} {
		if got := s.Join(Terms{Respawns: true}); got != want {
			t.Fatalf("joined seat %d, want %d", got, want)
		}
	}
	s.Leave(1)
	s.Leave(1)
	s.Respawn(1)
	if spawns := s.run(s.rules.RespawnAfter+2, Spawned); len(spawns) != 0 || s.snakes[1].Alive || s.FoodCounts()[Remains] != 10 {
		t.Fatalf("after leaving: spawns %v, food %v", spawns, s.FoodCounts())
	}
	if seat := s.Join(Terms{}); seat != 1 || !s.snakes[1].Alive || s.snakes[1].Life != 4 || s.snakes[0].Kills+s.snakes[2].Kills != 0 {
		t.Errorf("rejoined seat %d as life %d", seat, s.snakes[1].Life)
	}
}

func TestASeatRespawnsByItsTermsOrWhenAsked(t *testing.T) {
	s := newScene()
	edge := units(s.rules.Radius)
	bot, person := s.add(100, at(edge-10, 0), east), s.add(100, at(10-edge, 0), west)
	s.seats[bot].Respawns = true
	s.Respawn(person) // too soon to count
	if spawns := s.run(s.rules.RespawnAfter, Spawned); len(spawns) != 0 {
		t.Fatalf("early spawns: %v", spawns)
	}
	if spawns := s.run(1, Spawned); len(spawns) != 1 || spawns[0].Seat != bot {
		t.Fatalf("spawns: %v", spawns)
	}
	if snake := &s.snakes[bot]; snake.Length != s.rules.StartLength || snake.Peak != snake.Length || snake.Born != s.tick {
		t.Errorf("the new life has length %d and peak %d", snake.Length, snake.Peak)
	}
	s.Respawn(person)
	if spawns := s.run(1, Spawned); len(spawns) != 1 || spawns[0].Seat != person {
		t.Errorf("spawns when asked: %v", spawns)
	}
}

func TestEverySpawnIsClearOfBodiesHeadsAndTheWall(t *testing.T) {
	spawns := 0
	seeded.Check(t, func(t *rapid.T) {
		b := drawBrawl(t)
		for range 3 * Second {
			b.steer()
			for _, e := range only(Spawned, b.Step(b.inputs)) {
				spawns++
				s := &b.snakes[e.Seat]
				if s.Head().Add(s.Heading.Ray(runway)).Len() > b.rules.Radius-50*Unit || s.Head().Len() > b.rules.Radius-50*Unit {
					t.Fatalf("a snake at %v is heading for the wall", s.Head())
				}
				for i := range b.snakes {
					if other := &b.snakes[i]; other.Alive && other != s {
						_, squared := slowNearest(other, s.Head())
						if squared < leastSpawnRoom.Squared() || other.Head().Sub(s.Head()).Len() < headStart {
							t.Fatalf("seat %d spawned %d from seat %d", e.Seat, Sqrt(squared), i)
						}
					}
				}
			}
		}
	})
	if spawns < 100 {
		t.Errorf("only %d spawns were tried", spawns)
	}
}

func TestInAPackedArenaASnakeWaitsForRoom(t *testing.T) {
	s := newScene(func(r *Rules) { *r = r.Resized(MinRadius) })
	for range s.rules.Seats {
		s.Join(Terms{})
	}
	waiting := len(s.snakes) - len(s.AppendNear(nil, Around(Point{}, MinRadius), NoSeat))
	if waiting == 0 {
		t.Fatal("the arena is not packed")
	}
	if spawns := s.run(3*60*Second, Spawned); len(spawns) != waiting {
		t.Errorf("%d of %d waiting snakes spawned", len(spawns), waiting)
	}
}

func TestCheckNamesTheValueThatIsOutOfRange(t *testing.T) {
	for i := range len(new(Rules).fields()) {
		for _, over := range []bool{false, true} {
			rules := DefaultRules()
			f := rules.fields()[i]
			if *f.value = f.lowest - 1; over {
				*f.value = f.highest + 1
			}
			if err := rules.Check(); err == nil || !strings.Contains(err.Error(), f.name) {
				t.Errorf("%s of %d gave %v", f.name, *f.value, err)
			}
		}
	}
	for _, radius := range []Dist{MinRadius, DefaultRules().Radius, MaxRadius} {
		if err := DefaultRules().Resized(radius).Check(); err != nil {
			t.Errorf("radius %d: %v", radius, err)
		}
	}
}
