package botai

import "slitherbloom/internal/world"

const (
	coilReach    = 300 * unit // the radius of the widest loop that is worth making
	shortestCoil = 800 * unit // of body, to close a loop with the tail still across it
)

func (m *mind) canCoil(prey *rival) bool {
	return span(m.self) >= shortestCoil && 2*m.snake(prey).Length < m.self.Length
}

// coil races round a smaller snake until the loop has all but closed, and then tightens it.
func (m *mind) coil(prey *rival) wish {
	const (
		lead, wide = world.Second / 4, 105 * unit
		closing    = 300 * degree
		squeeze    = 22 * unit
	)
	b := m.b
	if b.spin == 0 {
		_, beside := prey.place(m.head)
		b.spin = -sign(beside)
	}
	wrap := m.self.Wrap(prey.head, coilReach)
	if wrap.Sweep < closing {
		return wish{heading: m.orbit(prey.ahead(lead), wide, b.spin), boost: true, prey: prey.life}
	}
	b.spin, b.huntUntil = wrap.Spin, max(b.huntUntil, m.now+2*world.Second)
	radius := max(m.radius, roughly(m.head.Sub(wrap.Centre))-squeeze)
	return wish{heading: m.orbit(wrap.Centre, radius, b.spin), boost: wrap.Sweep < world.FullTurn, prey: prey.life}
}

// orbit returns the heading that joins a circle and follows it one way round, 1 or −1.
func (m *mind) orbit(centre world.Point, radius world.Dist, spin int32) world.Angle {
	offset := m.head.Sub(centre)
	distance := roughly(offset)
	// From the tangent, it turns in by how far outside it is, and by how much the circle bends before it decides again.
	inward := int64(world.QuarterTurn) * int64(distance-radius)
	bend := int64(world.StepOf(m.self.Boosting)) * int64(m.p.interval) * radian * 5 / 4
	turn := min(100*degree, int32((inward+bend)/int64(max(distance, radius))))
	return offset.Angle() + world.Angle(spin*(int32(world.QuarterTurn)+turn))
}
