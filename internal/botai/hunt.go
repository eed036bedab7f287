package botai

import "slitherbloom/internal/world"

// hunt chooses a prey, and a way to kill it.
func (m *mind) hunt() (wish, bool) {
	const patience = 9 * world.Second
	b := m.b
	if m.p.huntRange == 0 || b.prey == 0 && (m.now < b.huntUntil || m.self.Length < m.p.huntsFrom) {
		return wish{}, false
	}
	prey := m.weighTargets()
	if prey == nil || b.prey != 0 && (m.now >= b.huntUntil || m.self.Length < m.p.huntsFrom/3) {
		m.endHunt()
		return wish{}, false
	}
	if b.prey != prey.life {
		b.prey, b.spin, b.huntUntil = prey.life, 0, m.now+patience
	}
	m.interval = m.p.interval
	if w, ok := m.pincer(prey); ok {
		return w, true
	}
	if m.canCoil(prey) {
		return m.coil(prey), true
	}
	_, beside := prey.place(m.head)
	return m.cutOff(prey, sign(beside)), true
}

func (m *mind) endHunt() {
	if b := m.b; b.prey != 0 {
		b.prey, b.spin, b.huntUntil, b.surveyAt = 0, 0, m.now+m.p.rest, 0
	}
}

// weighTargets returns the rival that offers most for the chase, or nil if none is worth one.
func (m *mind) weighTargets() (best *rival) {
	var most int64
	for i := range m.rivals {
		if appeal := m.appeal(&m.rivals[i]); appeal > most {
			best, most = &m.rivals[i], appeal
		}
	}
	return best
}

// appeal returns what a rival is worth, over the chase that it would take.
func (m *mind) appeal(r *rival) int64 {
	const (
		leastPrey, richestPrey = 110 * world.LengthUnit, 600 * world.LengthUnit
		sport                  = 200 * world.LengthUnit // what any kill is worth
		shortestChase          = 100 * unit
		joinRange              = 200 * unit // it goes this much further to make a pincer
	)
	length, current := m.snake(r).Length, r.life == m.b.prey
	if length < leastPrey && !current {
		return 0
	}
	ahead, _ := r.place(m.head)
	chase, reach := r.distance-ahead*7/10, m.p.huntRange // a snake that is coming this way is nearer than it looks
	worth := int64(min(length, richestPrey)+sport) << 16
	if current { // so that it does not dither between two
		chase, worth = chase/2, worth*2
	}
	switch count, _ := m.chasers(r); {
	case count > 1 && !current: // no piling on
		return 0
	case count == 1:
		reach, worth = reach+joinRange, worth*8
	}
	if r.boosting() { // it cannot be overtaken
		worth = over(worth, 6)
	}
	if chase > reach {
		return 0
	}
	return over(worth, int64(chase+shortestChase))
}
