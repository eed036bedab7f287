package botai

import "slitherbloom/internal/world"

// cutOff draws level with the prey on one side, 1 or −1, and hooks across its path once it is far enough ahead.
func (m *mind) cutOff(prey *rival, side int32) wish {
	const (
		tooLate, tooEarly = 12 * unit, 170 * unit // ahead of the prey
		tooWide           = 140 * unit
		hook              = 120 * degree
	)
	ahead, beside := prey.place(m.head)
	touch := world.HitReach(m.self.Radius, m.snake(prey).Radius)
	if ahead < touch+tooLate || ahead > tooEarly || abs(beside) > tooWide {
		return m.drawLevel(prey, side)
	}
	across := -sign(beside)
	if abs(beside) <= touch { // it is crossing already
		across = sign(prey.heading.To(m.heading))
	}
	return wish{heading: prey.heading + world.Angle(across*hook), boost: true, prey: prey.life}
}

// drawLevel makes for a place a little ahead of the prey, on one side of it.
func (m *mind) drawLevel(prey *rival, side int32) wish {
	const (
		inFront, alongside = 45 * unit, 30 * unit
		sprint             = 400 * unit // from further than this it saves its boost, if the prey is coming anyway
	)
	touch := world.HitReach(m.self.Radius, m.snake(prey).Radius)
	flank := (prey.heading + world.QuarterTurn).Ray(world.Dist(side) * (touch + alongside))
	ahead, _ := prey.place(m.head)
	return wish{
		heading: m.intercept(prey, prey.heading.Ray(touch+inFront).Add(flank)),
		boost:   prey.distance < sprint || ahead < 0,
		prey:    prey.life,
	}
}

// intercept returns the heading on which boost meets a point that keeps an offset from the prey.
func (m *mind) intercept(prey *rival, offset world.Point) world.Angle {
	const longestLead, guesses = 3 * world.Second / 2, 3
	meeting := prey.head.Add(offset)
	for range guesses {
		ticks := min(longestLead, world.Tick(roughly(meeting.Sub(m.head))/world.BoostStep))
		meeting = prey.ahead(ticks).Add(offset)
	}
	return m.toward(meeting)
}
