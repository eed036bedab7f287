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
		if s := &w.snakes[i]; s.Alive {
			w.claimAround(Seat(i), s.Head(), s.Radius+w.rules.EatReach)
		}
	}
	for _, c := range w.claims {
		pellet, s := w.food.slots[c.slot].Pellet, &w.snakes[c.seat]
		w.food.remove(c.slot)
		s.resize(s.Length+w.rules.Value(pellet.Kind), &w.rules)
		w.events = append(w.events, Event{Kind: Ate, Seat: c.seat, Pellet: pellet})
	}
}

func (w *World) claimAround(seat Seat, head Point, reach Dist) {
	p, g := &w.food, &w.food.fine
	left, right := g.Line(head.X-reach), g.Line(head.X+reach)
	for row, last := g.Line(head.Y-reach), g.Line(head.Y+reach); row <= last; row++ {
		for _, i := range p.first[row*g.Side+left : row*g.Side+right+1] {
			for ; i != 0; i = p.slots[i].next {
				if squared := p.slots[i].At.Sub(head).Squared(); squared < reach.Squared() {
					w.bid(claim{i, seat, squared})
				}
			}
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
