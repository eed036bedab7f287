package world

import "pgregory.net/rapid"

// brawl is an arena of snakes that chase, brush past and circle one another.
type brawl struct {
	scene
	dice Rand
}

func newBrawl(rules Rules, seed uint64) *brawl {
	b := &brawl{scene{New(rules, seed), make([]Input, rules.Seats)}, Rand(^seed)}
	for range rules.Seats {
		b.Join(Terms{Respawns: true})
	}
	return b
}

// drawBrawl returns a crowded arena, under the standard tuning or the most extreme that Check allows.
func drawBrawl(t *rapid.T) *brawl {
	rules := DefaultRules().Resized(rapid.SampledFrom([]Dist{1400, 900, 2500, 500}).Draw(t, "radius") * Unit)
	rules.Seats = rapid.SampledFrom([]int32{23, 7, 70, 2}).Draw(t, "seats")
	rules.Food = rapid.Int32Range(0, 1000).Draw(t, "food")
	rules.StartLength = rapid.SampledFrom([]Length{1, 10, 60, 300, 1300}).Draw(t, "length") * LengthUnit
	rules.RespawnAfter, rules.WiltAfter = Second/2, Second
	if rapid.Bool().Draw(t, "extreme") {
		rules.TurnThin, rules.TurnThick = int32(QuarterTurn/4), int32(QuarterTurn/4)
		rules.BoostMinimum, rules.BoostCost, rules.TrailEvery = 2*LengthUnit, LengthUnit/6, 2
		rules.EatReach = rapid.SampledFrom([]Dist{0, 100 * Unit}).Draw(t, "reach")
	}
	if err := rules.Check(); err != nil {
		t.Fatal(err)
	}
	return newBrawl(rules, rapid.Uint64().Draw(t, "seed"))
}

func (b *brawl) anySeat() Seat { return Seat(b.dice.Below(b.rules.Seats)) }

func (b *brawl) steer() {
	for i := range b.snakes {
		s, in := &b.snakes[i], &b.inputs[i]
		if !s.Alive || !b.dice.Percent(6) {
			continue
		}
		in.Boost = b.dice.Percent(40)
		switch other := &b.snakes[b.anySeat()]; {
		case b.dice.Percent(90) && s.Head().Len() > b.rules.Radius-200*Unit:
			in.Heading = s.Head().Angle() + HalfTurn
		case other.Alive && b.dice.Percent(50):
			in.Heading = other.body[b.dice.Below(other.segments)].Add(b.dice.Within(60 * Unit)).Sub(s.Head()).Angle()
		default:
			in.Heading = Angle(b.dice.Uint64())
		}
	}
}

// meddle now and then does what is hardest on indexes and lookouts.
func (b *brawl) meddle() {
	seat := b.anySeat()
	s := &b.snakes[seat]
	switch roll := b.dice.Below(100); {
	case roll < 3 && s.Alive: // a growth spurt
		for range b.dice.Below(150) {
			b.Sow(s.Head().Add(b.dice.Within(MinBodyRadius)), Blossom)
		}
	case roll < 30 && s.Alive: // food just out of reach
		ahead := s.Head().Add(s.Heading.Ray(s.Radius + b.rules.EatReach + Dist(b.dice.Below(int32(30*Unit)))))
		if ahead.Len() <= b.outerReach() {
			b.Sow(ahead, Trail)
		}
	case roll == 30:
		b.Leave(seat)
	case roll == 31 || roll == 32:
		b.Join(Terms{Respawns: b.dice.Percent(80), Sheltered: b.dice.Percent(50)})
	case roll == 33:
		b.Respawn(seat)
	case roll < 42 && b.seats[seat].taken: // a body from nowhere
		inner := b.rules.Radius - 2*MaxBodyRadius
		b.Stage(seat, Length(1+b.dice.Below(2200))*LengthUnit, Angle(b.dice.Uint64()), b.dice.Within(inner), b.dice.Within(inner), b.dice.Within(inner))
	}
}
