package world

// claim is the best bid for one pellet this tick.
type claim struct {
	slot    int32
	seat    Seat
	squared int64
}

// feed gives each pellet in reach to the nearest head, or to the elder of two that are as near.
func (w *World) feed() {
	w.claims = w.claims[:0]
	for i := range w.snakes {
		s := &w.snakes[i]
		if reach := s.Radius + w.rules.EatReach; s.Alive && !w.lookouts[i].bare(s.Head(), reach) {
			w.claimAround(Seat(i), s.Head(), reach)
		}
	}
	for _, c := range w.claims {
		pellet, s := w.food.slots[c.slot].Pellet, &w.snakes[c.seat]
		w.food.remove(c.slot)
		s.Eat(pellet.Kind, &w.rules)
		w.events = append(w.events, Event{Kind: Ate, Seat: c.seat, Pellet: pellet})
	}
}

func (w *World) claimAround(seat Seat, head Point, reach Dist) {
	p, g, sight := &w.food, &w.food.fine, reach+foodSight
	eaten, nearestLeft := reach.Squared(), sight.Squared()
	left, right := g.Line(head.X-sight), g.Line(head.X+sight)
	for row, last := g.Line(head.Y-sight), g.Line(head.Y+sight); row <= last; row++ {
		for _, i := range p.first[row*g.Side+left : row*g.Side+right+1] {
			for ; i != 0; i = p.slots[i].next {
				squared := p.slots[i].At.Sub(head).Squared()
				if squared < eaten {
					w.bid(claim{i, seat, squared})
					continue
				}
				nearestLeft = min(nearestLeft, squared)
			}
		}
	}
	w.lookouts[seat].sawFood(head, Dist(Sqrt(nearestLeft)))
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
