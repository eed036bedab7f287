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
	slots, sight := w.food.slots, reach+foodSight
	eaten, nearestLeft := reach.Squared(), sight.Squared()
	// Walking all the patches' lists abreast, in one loop, spares a mispredicted branch at the end of each.
	for front, back := uint(0), w.food.queueLists(&w.queue, Around(head, sight)); front < back; front++ {
		i := w.queue[front%queueSize]
		s := &slots[i]
		back = w.queue.push(back, s.next)
		squared := s.At.Sub(head).Squared()
		if squared < eaten {
			w.bid(claim{i, seat, squared})
			squared = nearestLeft
		}
		nearestLeft = min(nearestLeft, squared)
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

// queueSize is more than the patches that a head can see under any rules.
const queueSize = 64

// slotQueue is a ring that holds the next slot of each list being walked.
type slotQueue [queueSize]int32

// push adds a slot, unless it is 0, and returns the queue's new back.
func (q *slotQueue) push(back uint, slot int32) uint {
	q[back%queueSize] = slot
	return back + min(1, uint(slot))
}

// queueLists starts a queue with the first slot of each fine patch that meets box.
func (p *pantry) queueLists(q *slotQueue, box Box) (back uint) {
	g := &p.fine
	left, right := g.Line(box.Min.X), g.Line(box.Max.X)
	for row, last := g.Line(box.Min.Y), g.Line(box.Max.Y); row <= last; row++ {
		for _, slot := range p.first[row*g.Side+left : row*g.Side+right+1] {
			back = q.push(back, slot)
		}
	}
	return back
}
