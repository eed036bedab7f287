package botai

import "slitherbloom/internal/world"

// escape notices a body going round the head. It runs for the gap while there is one, and otherwise curls up in the middle.
func (m *mind) escape() (wish, bool) {
	const (
		alarming, closed = 220 * degree, 335 * degree
		boltTime         = 2 * world.Second / 3 // a gap looks wide from near, well before the snake is through it
		noticed          = 420 * unit           // more than coilReach, because it is seldom in the middle of the loop
	)
	for i := range m.rivals {
		r := &m.rivals[i]
		if !m.p.wary || r.distance > company || span(m.snake(r)) < shortestCoil {
			continue
		}
		switch wrap := m.snake(r).Wrap(m.head, noticed); {
		case wrap.Sweep >= closed:
			m.b.boltUntil = 0
			return m.curl(wrap.Centre), true
		case wrap.Sweep >= alarming:
			// The rival's head is closing one side of the gap, so aim nearer the other.
			way := wrap.Gap + world.Angle(wrap.Spin*(world.FullTurn-wrap.Sweep)/4)
			m.b.goal, m.b.boltUntil, m.b.surveyAt = m.head.Add(way.Ray(2*coilReach)), m.now+boltTime, 0
			return wish{heading: way, boost: m.facing(way), prey: r.life}, true
		}
	}
	if m.now < m.b.boltUntil {
		way := m.toward(m.b.goal)
		return wish{heading: way, boost: m.facing(way)}, true
	}
	return wish{}, false
}

// curl circles a point as tightly as the snake can, which leaves the coiler the longest wait.
func (m *mind) curl(centre world.Point) wish {
	return wish{heading: m.orbit(centre, m.radius*3/4, sign(centre.Sub(m.head).Beside(m.heading)))}
}
