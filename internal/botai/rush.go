package botai

// rush boosts to the remains of a dead snake, and along them. Only a coil is worth more.
func (m *mind) rush() (wish, bool) {
	if !m.p.rushes || !m.b.feast || m.b.spin != 0 {
		return wish{}, false
	}
	m.endHunt()
	m.interval = m.p.interval
	w := m.forage()
	w.boost = m.facing(w.heading)
	return w, true
}
