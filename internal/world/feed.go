package world

// claim is the best bid for one pellet this tick.
type claim struct {
	slot    int32
	seat    Seat
	squared int64
}

// mouth is a head that searches for food this tick.
type mouth struct {
	seat      Seat
	at, ahead Point
	reach     int64 // squared
	bare      int64 // squared: from ahead to the nearest pellet that it leaves
}

// cursor is a mouth's place in one fine patch's list.
type cursor struct{ slot, mouth int32 }

// feed gives each pellet in reach to the nearest head, or to the elder of two that are as near.
func (w *World) feed() {
	w.claims, w.mouths, w.cursors = w.claims[:0], w.mouths[:0], w.cursors[:0]
	for i := range w.snakes {
		s := &w.snakes[i]
		if reach := s.Radius + w.rules.EatReach; s.Alive && !w.lookouts[i].bare(s.Head(), reach) {
			w.open(Seat(i), s, reach)
		}
	}
	// Pellets lie all over memory. Walking every list abreast lets the processor wait for many of them at once.
	for cursors := unfinished(w.cursors); len(cursors) > 0; cursors = unfinished(cursors) {
		w.measure(cursors)
	}
	for i := range w.mouths {
		m := &w.mouths[i]
		w.lookouts[m.seat].sawFood(m.ahead, Dist(Sqrt(m.bare)))
	}
	for _, c := range w.claims {
		pellet, s := w.food.slots[c.slot].Pellet, &w.snakes[c.seat]
		w.food.remove(c.slot)
		s.Eat(pellet.Kind, &w.rules)
		w.events = append(w.events, Event{Kind: Ate, Seat: c.seat, Pellet: pellet})
	}
}

// open adds a mouth, with a cursor for each fine patch in its sight.
func (w *World) open(seat Seat, s *Snake, reach Dist) {
	g, sight, ahead := &w.food.fine, reach+foodSight, s.Head().Add(s.Heading.Ray(foodLead))
	left, right := g.Line(ahead.X-sight), g.Line(ahead.X+sight)
	cursors, number := w.cursors, int32(len(w.mouths))
	for row, last := g.Line(ahead.Y-sight), g.Line(ahead.Y+sight); row <= last; row++ {
		for _, slot := range w.food.first[row*g.Side+left : row*g.Side+right+1] {
			cursors = append(cursors, cursor{slot, number})
		}
	}
	w.cursors, w.mouths = cursors, append(w.mouths, mouth{seat, s.Head(), ahead, reach.Squared(), sight.Squared()})
}

// unfinished leaves out the cursors whose lists have ended, with no branch to mispredict.
func unfinished(cursors []cursor) []cursor {
	kept := uint(0)
	for _, c := range cursors {
		cursors[kept] = c
		kept += min(1, uint(c.slot))
	}
	return cursors[:kept]
}

// measure bids for each cursor's pellet if it is in reach, and moves the cursor on.
func (w *World) measure(cursors []cursor) {
	slots, mouths := w.food.slots, w.mouths
	for i, c := range cursors {
		s, m := &slots[c.slot], &mouths[c.mouth]
		cursors[i].slot = s.next
		if squared := s.At.Sub(m.at).Squared(); squared < m.reach {
			w.bid(claim{c.slot, m.seat, squared})
		} else {
			m.bare = min(m.bare, s.At.Sub(m.ahead).Squared())
		}
	}
}

func (w *World) bid(c claim) {
	s := &w.food.slots[c.slot]
	if s.claim == 0 {
		w.claims = append(w.claims, c)
		s.claim = int32(len(w.claims))
		return
	}
	rival := &w.claims[s.claim-1]
	if c.squared < rival.squared || c.squared == rival.squared && w.snakes[c.seat].Life < w.snakes[rival.seat].Life {
		*rival = c
	}
}
