package view

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"slitherbloom/internal/world"
)

const (
	east, south = world.Angle(0), world.QuarterTurn
	west        = world.HalfTurn
)

func at(x, y world.Dist) world.Point { return world.Point{X: x * world.Unit, Y: y * world.Unit} }

// scene is an arena of staged snakes that go straight, seen from the first.
type scene struct {
	Observer
	w      *world.World
	inputs []world.Input
}

func newScene(food int32) *scene {
	rules := world.DefaultRules()
	rules.Food = food
	s := &scene{w: world.New(rules, 1), inputs: make([]world.Input, rules.Seats)}
	for seat := range rules.Seats {
		s.Identities = append(s.Identities, Identity{Bot: seat > 0, BotName: uint16(seat)})
	}
	return s
}

func (s *scene) add(length world.Length, head world.Point, heading world.Angle) world.Seat {
	seat := s.w.Join(world.Terms{})
	s.w.Stage(seat, length*world.LengthUnit, heading, head, head.Sub(heading.Ray(5000*world.Unit)))
	s.inputs[seat].Heading = heading
	return seat
}

func (s *scene) step() []Event {
	s.Remember(s.w)
	return s.Witness(s.w, s.w.Step(s.inputs))
}

func (s *scene) look() *View { return s.Look(s.w, world.Around(world.Point{}, world.MaxRadius)) }

// firstDeaths steps until somebody dies.
func (s *scene) firstDeaths(t *testing.T) (deaths []*Death) {
	t.Helper()
	for len(deaths) == 0 {
		if s.w.Tick() > 2*world.Second {
			t.Fatal("nobody died")
		}
		for _, e := range s.step() {
			if e.Kind == Died {
				deaths = append(deaths, e.Death)
			}
		}
	}
	return deaths
}

func crowd(dice *world.Rand) *scene {
	s := newScene(7000)
	for range s.inputs {
		s.add(10*world.Length(1+dice.Below(12)*dice.Below(12)), dice.Within(1500*world.Unit), world.Angle(dice.Uint64()))
	}
	return s
}

func TestAViewHoldsExactlyWhatIsInBothItsWindowAndItsSight(t *testing.T) {
	dice := world.Rand(1)
	for range 200 {
		s := crowd(&dice)
		focus := &s.w.Snakes()[0]
		window := world.Around(focus.Head().Add(dice.Within(500*world.Unit)), world.Dist(dice.Below(2000))*world.Unit)
		sight := world.Around(focus.Head(), FarthestSight(focus.Radius))
		if !window.Contains(focus.Head()) {
			window = sight
		}
		var seats, gotSeats []world.Seat
		for i := range s.w.Snakes() {
			if slices.ContainsFunc(s.w.Snakes()[i].Body(), func(p world.Point) bool {
				return window.Padded(world.MaxBodyRadius).Contains(p) && sight.Padded(world.MaxBodyRadius).Contains(p)
			}) {
				seats = append(seats, world.Seat(i))
			}
		}
		pellets := slices.DeleteFunc(s.w.AppendPellets(nil, window), func(p world.Pellet) bool { return !sight.Contains(p.At) })

		v := s.Look(s.w, window)
		for _, snake := range v.Snakes {
			gotSeats = append(gotSeats, snake.Seat)
		}
		if !slices.Equal(gotSeats, seats) || !slices.Equal(v.Pellets, pellets) {
			t.Fatalf("seats %v and %d pellets, want %v and %d", gotSeats, len(v.Pellets), seats, len(pellets))
		}
	}
}

func TestAWindowThatHasLostTheSnakeGetsAllThatIsInSight(t *testing.T) {
	s := newScene(7000)
	s.add(10, at(2000, 0), east)
	want := len(s.look().Pellets)
	if v := s.Look(s.w, world.Box{}); len(v.Snakes) != 1 || len(v.Pellets) != want || want == 0 {
		t.Errorf("%d snakes and %d of %d pellets", len(v.Snakes), len(v.Pellets), want)
	}
}

func TestTheRankingIsByLengthAndThenByAge(t *testing.T) {
	dice := world.Rand(2)
	for range 100 {
		s := crowd(&dice)
		s.step()
		snakes := s.w.Snakes()
		var order []world.Seat
		for i := range snakes {
			if snakes[i].Alive {
				order = append(order, world.Seat(i))
			}
		}
		slices.SortFunc(order, func(a, b world.Seat) int {
			return cmp.Or(cmp.Compare(snakes[b].Length, snakes[a].Length), cmp.Compare(snakes[a].Life, snakes[b].Life))
		})
		s.Seat = order[dice.Below(int32(len(order)))]
		v := s.look()
		if v.Alive != len(order) || len(v.Blips) != len(order) || len(v.Top) != min(TopCount, len(order)) || order[v.Focus.Rank-1] != s.Seat {
			t.Fatalf("%d alive, %d on top and a rank of %d, for %v", v.Alive, len(v.Top), v.Focus.Rank, order)
		}
		for i, got := range v.Top {
			if seat := order[i]; got != (Standing{s.Identities[seat], seat, snakes[seat].Life, i + 1, snakes[seat].Length}) {
				t.Fatalf("place %d is %+v, want seat %d", i+1, got, seat)
			}
		}
		for _, snake := range v.Snakes {
			if snake.Leader != (snake.Seat == order[0]) {
				t.Fatalf("seat %d is wrong about leading", snake.Seat)
			}
		}
	}
}

func TestBeforeIsTheBodyOneTickAgoEvenAsItGrows(t *testing.T) {
	s := newScene(0)
	s.add(10, at(0, 0), east)
	was := slices.Clone(s.look().Snakes[0].Body)
	for range 10 {
		s.w.Sow(at(0, 0), world.Blossom)
	}
	s.inputs[0].Heading = south
	s.step()
	got := s.look().Snakes[0]
	want := slices.Concat(was, slices.Repeat(was[len(was)-1:], len(got.Body)-len(was)))
	if len(got.Body) == len(was) || !slices.Equal(got.Before, want) || got.HeadingBefore != east || got.Heading == east {
		t.Errorf("before is %v, want %v", got.Before, want)
	}
}

func TestASnakeIsNotDrawnFromAnotherLifeOrAStaleTick(t *testing.T) {
	for name, change := range map[string]func(*scene){
		"a new life":   func(s *scene) { s.w.Stage(0, 600, west, at(90, 90)) },
		"a stale tick": func(s *scene) { s.w.Step(s.inputs) },
	} {
		s := newScene(0)
		s.add(10, at(0, 0), east)
		s.step()
		change(s)
		if got := s.look().Snakes[0]; !slices.Equal(got.Before, got.Body) {
			t.Errorf("after %s it is drawn from %v", name, got.Before[0])
		}
	}
}

func TestMealsAreSeenOnlyInSightAndDeathsFromAnywhere(t *testing.T) {
	s := newScene(0)
	s.add(10, at(0, 0), east)
	s.add(10, at(3000, 0), east)
	doomed := s.add(10, at(-3995, 0), west)
	s.w.Sow(at(0, 0), world.Blossom)
	s.w.Sow(at(3000, 0), world.Blossom)
	events := s.step()
	if len(events) != 2 || events[0].Seat != doomed || events[1].Kind != Ate || !events[1].Focused {
		t.Fatalf("the events are %+v", events)
	}
	if d := events[0].Death; d.Cause != world.HitWall || d.Body != nil || d.Severity != 0 || d.KillerSeat != world.NoSeat {
		t.Errorf("the death is %+v", d)
	}
}

func TestAKillIsFeltAtThreeTenthsOfYourLengthOrOneTenthFromTheTopThree(t *testing.T) {
	for _, c := range []struct {
		victim world.Length
		giants int // ahead of it, besides the killer
		felt   bool
	}{{300, 2, true}, {299, 2, false}, {100, 1, true}, {99, 1, false}, {100, 2, false}} {
		s := newScene(0)
		s.add(1000, at(500, 0), east)
		s.add(c.victim, at(0, -60), south)
		for i := range c.giants {
			s.add(2000, at(1500, world.Dist(1000+200*i)), east)
		}
		d := s.firstDeaths(t)[0]
		if !d.ByFocus || d.Victim.Rank != 2+c.giants || d.Body == nil || (d.Severity > 0) != c.felt || d.Severity >= 1 {
			t.Errorf("%+v: rank %d, severity %g", c, d.Victim.Rank, d.Severity)
		}
	}
}

func TestYourOwnDeathIsFeltMostAndKeepsTheRankThatYouHad(t *testing.T) {
	s := newScene(0)
	s.add(10, at(-50, 0), east)
	s.add(500, at(50, 0), west)
	deaths := s.firstDeaths(t)
	if own := deaths[0]; own.Severity != 1 || own.Victim.Rank != 2 || own.Killer != s.Identities[1] || deaths[1].Victim.Rank != 1 {
		t.Errorf("severity %g, rank %d, killer %+v", own.Severity, own.Victim.Rank, own.Killer)
	}
	if v := s.look(); v.Focus.Alive || v.Focus.Head != deaths[0].At || len(v.Top) != 0 {
		t.Errorf("afterwards the focus is %+v", v.Focus)
	}
}

func TestAnothersKillIsFeltOnlyNearbyAndLessThanYourOwn(t *testing.T) {
	for distance, felt := range map[world.Dist]bool{300: true, 600: false} {
		s := newScene(0)
		s.add(100, at(0, distance), east)
		s.add(1000, at(500, 0), east)
		s.add(900, at(0, -60), south)
		if d := s.firstDeaths(t)[0]; d.ByFocus || (d.Severity > 0) != felt || d.Severity >= killSeverity {
			t.Errorf("from %d away the severity is %g", distance, d.Severity)
		}
	}
}

func TestTheCameraZoomsOutByThreeHundredthsForEachUnitOfRadius(t *testing.T) {
	for radius, want := range map[world.Dist]float64{8: 1, 18: 1 / 1.3, 26: 1 / 1.54} {
		if got := Zoom(radius * world.Unit); math.Abs(got-want) > 1e-9 {
			t.Errorf("at radius %d the zoom is %g, want %g", radius, got, want)
		}
	}
}

func TestNoScreenShowsMoreOfTheArenaOrBeyondSight(t *testing.T) {
	for _, screen := range [][2]float64{{1280, 720}, {390, 844}, {3840, 2160}, {500, 500}, {5120, 1440}, {100, 2000}} {
		scale := PixelsPerUnit(screen[0], screen[1])
		width, height := screen[0]/scale, screen[1]/scale
		reach := max(width, height) / 2 / Zoom(world.MaxBodyRadius) * float64(world.Unit)
		if width*height > 1280*720+1 || reach > float64(FarthestSight(world.MaxBodyRadius)) {
			t.Errorf("%v shows %.0f by %.0f", screen, width, height)
		}
	}
}

func TestWatchingChangesNothingAndAllocatesNothingOnceWarm(t *testing.T) {
	dice := world.Rand(3)
	s := crowd(&dice)
	hash := s.w.Hash()
	allocations := testing.AllocsPerRun(10, func() {
		s.Remember(s.w)
		s.Witness(s.w, []world.Event{{Kind: world.Ate}})
		s.look()
	})
	if allocations != 0 || s.w.Hash() != hash {
		t.Errorf("%g allocations, and the hash went from %x to %x", allocations, hash, s.w.Hash())
	}
}
