package botai

// chasers counts the other snakes that are gaining on the prey, and returns one of them.
// Bots pass no messages: each takes its cue from what it sees the other do.
func (m *mind) chasers(prey *rival) (count int, partner *rival) {
	const near, sameWay = 340 * unit, 70 * degree
	for i := range m.rivals {
		r := &m.rivals[i]
		if r.step > prey.step && r.head.Sub(prey.head).Squared() < near.Squared() && abs(prey.heading.To(r.heading)) < sameWay {
			count, partner = count+1, r
		}
	}
	return count, partner
}

// pincer takes the flank opposite a partner's, so that the prey can turn away from neither.
func (m *mind) pincer(prey *rival) (wish, bool) {
	const roomToCross, trailing, holding = 100 * unit, -20 * unit, 40 * unit
	count, partner := m.chasers(prey)
	if count != 1 || m.b.spin != 0 {
		return wish{}, false
	}
	ahead, beside := prey.place(m.head)
	partnerAhead, partnerBeside := prey.place(partner.head)
	side := -sign(partnerBeside)
	switch {
	case sign(beside) != side && ahead > -span(m.snake(prey)) && ahead < roomToCross:
		return wish{}, false // the prey's body is in the way
	case ahead > 0 && partnerAhead < trailing:
		// It is there first, so it holds its flank until the partner draws level.
		w := m.drawLevel(prey, side)
		w.boost = ahead < holding
		return w, true
	}
	return m.cutOff(prey, side), true
}
