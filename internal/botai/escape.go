package botai

import "slitherbloom/internal/world"

// escape notices a body going round the head. It runs for the gap while there is one, and otherwise curls up in the middle.
func (m *mind) escape() (wish, bool) {
	const (
		alarming, closed = 220 * degree, 335 * degree
		shortestLoop     = 650 * unit
	)
	for i := range m.rivals {
		r := &m.rivals[i]
		if !m.p.wary || r.distance > coilReach || span(m.snake(r)) < shortestLoop {
			continue
		}
		switch wrap := m.snake(r).Wrap(m.head, coilReach); {
		case wrap.Sweep >= closed:
			return m.curl(wrap.Centre), true
		case wrap.Sweep >= alarming:
			// The rival's head is closing one side of the gap, so aim nearer the other.
			return wish{heading: wrap.Gap + world.Angle(wrap.Spin*(world.FullTurn-wrap.Sweep)/4), boost: true}, true
		}
	}
	return wish{}, false
}

// curl circles a point as tightly as the snake can, which leaves the coiler the longest wait.
func (m *mind) curl(centre world.Point) wish {
	return wish{heading: m.orbit(centre, m.radius*3/4, sign(centre.Sub(m.head).Beside(m.heading)))}
}
