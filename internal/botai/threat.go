package botai

import "slitherbloom/internal/world"

// A head can turn, so where it will be is a matter of odds. An arc is judged by how deep it goes,
// at a few moments ahead, into where a head may have been by then.
const (
	moments     = 4
	momentTicks = 10
	riskShift   = 24 // the fractional bits of a threat's weight
)

// urgency weighs the moments: there will be time to think again about the later ones.
var urgency = [moments]int64{200, 150, 100, 60}

// threat is where one rival's head may have got to by each moment: discs, relative to the bot's head.
type threat [moments]struct{ x, y, squared, weight int64 }

// foresee adds the body that a rival is about to lay as hazards, and where it may go after that as a threat.
func (m *mind) foresee(r *rival, isPrey bool) {
	const (
		strideTicks = 8
		neck        = 3  // the segment that shows how a head is turning
		progress    = 65 // percent of its travel: how far along the middle of a disc lies
	)
	c, berth, fear := &m.course, m.p.berth, m.p.fear
	if isPrey {
		berth, fear = berth*world.Dist(m.p.nerve)/100, over(fear*m.p.nerve, 100)
	}
	if r.distance > (world.Dist(c.step)+r.step)*moments*momentTicks+berth {
		return
	}
	s, offset := m.snake(r), r.head.Sub(m.head)
	touch := world.HitReach(m.self.Radius, s.Radius)
	bend := s.Head().Sub(s.Body()[neck]).Angle().To(s.Heading) / 2
	for k := range m.p.foresight {
		c.add(offset.Add((r.heading + world.Angle(bend*k)).Ray(r.step*strideTicks*world.Dist(k))), touch+m.p.margin)
	}
	c.threats = append(c.threats, threat{})
	t := &c.threats[len(c.threats)-1]
	for k := range t {
		travel := r.step * world.Dist(k+1) * momentTicks
		centre := offset.Add((r.heading + world.Angle(bend*int32(k+2))).Ray(travel * progress / 100))
		t[k].x, t[k].y, t[k].squared = int64(centre.X), int64(centre.Y), (touch + berth + travel*m.p.doubt/100).Squared()
		t[k].weight = over(fear*urgency[k]<<riskShift, t[k].squared)
	}
}

// risk returns the cost of passing where heads may be, for an arc that goes round one circle until end.
func (c *course) risk(round *circle, end pose) (risk int64) {
	cos, sin := end.heading.Cos(), end.heading.Sin()
	for k := range moments {
		x, y := round.at[k].x, round.at[k].y
		if straight := c.step*int64(k+1)*momentTicks - end.gone; straight > 0 {
			x, y = end.x+straight*cos>>world.TrigShift, end.y+straight*sin>>world.TrigShift
		}
		for i := range c.threats {
			t := &c.threats[i][k]
			risk += max(0, t.squared-(t.x-x)*(t.x-x)-(t.y-y)*(t.y-y)) * t.weight
		}
	}
	return risk >> riskShift
}
