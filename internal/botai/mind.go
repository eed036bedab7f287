package botai

import "slitherbloom/internal/world"

// mind is the scratch space of one decision by one of our bots.
type mind struct {
	w    *world.World
	self *world.Snake
	b    *Brain
	p    *personality
	seat world.Seat
	now  world.Tick

	interval world.Tick // until the next decision
	sight    world.Dist
	head     world.Point // where the snake will be when the decision takes effect
	heading  world.Angle
	radius   world.Dist // of its turning circle, at cruise

	nearby   []world.Seat
	rivals   []rival
	meals    []meal
	appetite appetite
	course   course
}

// wish is what a tactic wants. Steering grants as much of it as is safe.
type wish struct {
	heading world.Angle
	boost   bool
	prey    uint32 // the Life of a snake whose head it means to pass close to
}

func (m *mind) decide(current world.Input) world.Input {
	m.anticipate(current)
	m.look()
	in := m.steer(m.choose())
	if m.p.wobble > 0 {
		in.Heading += world.Angle(m.b.rand.Below(2*m.p.wobble) - m.p.wobble)
	}
	// A change too small to see would only lengthen the recording.
	if abs(current.Heading.To(in.Heading)) < 2*degree {
		in.Heading = current.Heading
	}
	return in
}

// choose asks the tactics, most urgent first.
func (m *mind) choose() wish {
	if w, ok := m.escape(); ok {
		return w
	}
	if w, ok := m.evade(); ok {
		return w
	}
	m.survey()
	if w, ok := m.rush(); ok {
		return w
	}
	if w, ok := m.hunt(); ok {
		return w
	}
	return m.forage()
}

// anticipate works out where the current input will have taken the snake by the end of its delay.
func (m *mind) anticipate(current world.Input) {
	s := m.self
	most := int32(s.Turn) * int32(m.p.delay)
	turn := max(-most, min(most, s.Heading.To(current.Heading)))
	average := turn - turn*abs(turn)/(2*most)
	m.head = s.Head().Add((s.Heading + world.Angle(average)).Ray(world.StepOf(s.Boosting) * world.Dist(m.p.delay)))
	m.heading = s.Heading + world.Angle(turn)
	m.radius = min(farthestSight, world.CruiseStep*radian/world.Dist(s.Turn))
}

// canBoost leaves a reserve, so that boost does not cut out in the middle of a move.
func (m *mind) canBoost() bool { return m.self.Length > m.w.Rules().BoostMinimum+3*world.LengthUnit }

// facing reports whether it is time to boost toward a heading. Boost would only widen a sharper turn.
func (m *mind) facing(heading world.Angle) bool { return abs(m.heading.To(heading)) < 50*degree }

func (m *mind) toward(p world.Point) world.Angle { return p.Sub(m.head).Angle() }
