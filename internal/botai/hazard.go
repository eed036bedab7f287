package botai

import "slitherbloom/internal/world"

// hazard is a disc that the head must stay out of, placed relative to the head.
type hazard struct{ x, y, radius int64 }

// gather lists what is within the course's horizon once, so that each arc is tested against a short list.
func (m *mind) gather(prey uint32) {
	c := &m.course
	c.hazards, c.threats = c.hazards[:0], c.threats[:0]
	reach := world.Dist(c.horizon)
	if m.attentive() {
		m.nearby = m.w.AppendNear(m.nearby[:0], world.Around(m.head, reach+m.discFor(world.MaxBodyRadius)), m.seat)
		for _, seat := range m.nearby {
			m.addBody(&m.w.Snakes()[seat], reach)
		}
	}
	for i := range m.rivals {
		m.foresee(&m.rivals[i], m.rivals[i].life == prey)
	}
	if m.head.Squared() > max(0, m.w.Rules().Radius-reach).Squared() {
		m.addWall()
	}
	// A hazard that the head is already in forbids only going deeper.
	for i := range c.hazards {
		if h := &c.hazards[i]; h.x*h.x+h.y*h.y < h.radius*h.radius {
			h.radius = world.Sqrt(h.x*h.x + h.y*h.y)
		}
	}
}

func (c *course) add(offset world.Point, radius world.Dist) {
	c.hazards = append(c.hazards, hazard{int64(offset.X), int64(offset.Y), int64(radius)})
}

// discFor returns the radius of the discs that stand for a body. They are a little wide, to cover the segments between them.
func (m *mind) discFor(thickness world.Dist) world.Dist {
	return world.HitReach(m.self.Radius, thickness) + thickness/4 + m.p.margin
}

func (m *mind) addBody(s *world.Snake, reach world.Dist) {
	const stride = 4 // segments to a disc
	radius := m.discFor(s.Radius)
	// Sight is measured from where the head is now, and it may have moved this far.
	reach = min(reach+radius, m.sight-world.BoostStep*world.Dist(m.p.delay))
	body, lasts := s.Body(), s.Link()*3/2
	for i := 0; i < len(body); {
		offset := body[i].Sub(m.head)
		apart := max(abs(offset.X), abs(offset.Y))
		if offset.Squared() >= reach.Squared() {
			i += max(stride, s.Skip(apart-reach))
			continue
		}
		// The end of the tail will have gone before the head can get there.
		if world.Dist(len(body)-i)*lasts+radius > apart {
			m.course.add(offset, radius)
		}
		i += stride
	}
}

// addWall lines the nearest stretch of the wall with discs.
func (m *mind) addWall() {
	const (
		discs, spacing = 9, 130 * unit
		depth          = 200 * unit // of their centres, behind the wall
		margin         = 45 * unit
	)
	ring := m.w.Rules().Radius + depth
	apart := world.Angle(spacing * radian / ring)
	a := m.head.Angle() - discs/2*apart
	for range discs {
		m.course.add(a.Ray(ring).Sub(m.head), depth+margin+m.self.Radius)
		a += apart
	}
}

// offWall bends a heading that leads toward a near wall, so that no chase or flight ends with no room to turn.
func (m *mind) offWall(heading world.Angle) world.Angle {
	const shore = 300 * unit
	inland := m.w.Rules().Radius - shore
	if m.head.Squared() <= inland.Squared() {
		return heading
	}
	outward := m.head.Angle()
	least := 60*degree + 60*degree*int32(m.head.Len()-inland)/int32(shore)
	if abs(outward.To(heading)) < least {
		return outward + world.Angle(sign(outward.To(m.heading))*least)
	}
	return heading
}
