package world

// lengthPerRemains is how much of a dead snake makes one pellet.
const lengthPerRemains = 3 * LengthUnit

// HitReach returns how near a head of one radius may come to the centre of a segment of another before it dies.
func HitReach(head, segment Dist) Dist { return (7*head + 8*segment) / 10 }

// fate is what a head ran into this tick. Its zero value is nothing.
type fate struct {
	cause   Cause
	killer  Seat
	squared int64 // the distance to the segment that it touched
}

// collide finds every snake's fate, and reports whether any dies.
func (w *World) collide() (deaths bool) {
	for i := range w.snakes {
		s := &w.snakes[i]
		if s.Alive && !w.lookouts[i].safe(s) {
			w.fates[i] = w.fateOf(Seat(i), s)
			deaths = deaths || w.fates[i].cause != 0
		}
	}
	return deaths
}

func (w *World) fateOf(seat Seat, s *Snake) (f fate) {
	head := s.Head()
	if head.Squared() >= (w.rules.Radius - s.Radius).Squared() {
		f = fate{cause: HitWall, killer: NoSeat}
	}
	room := w.lookouts[seat].sight()
	if head.Squared() > (w.rules.Radius - room).Squared() {
		room = w.rules.Radius - head.Len()
	}
	w.nearby = w.AppendNear(w.nearby[:0], Around(head, max(room, farthestHit)), seat)
	for _, other := range w.nearby {
		free := w.snakes[other].clearance(head, max(room, farthestHit))
		if room = min(room, free); free >= farthestHit {
			continue
		}
		if g := s.contact(&w.snakes[other], other); g.cause != 0 && w.outranks(g, f) {
			f = g
		}
	}
	w.lookouts[seat].sawRoom(room)
	return f
}

func (s *Snake) contact(other *Snake, seat Seat) fate {
	// If either head touches the other, both do.
	apart := s.Head().Sub(other.Head()).Squared()
	if apart < HitReach(min(s.Radius, other.Radius), max(s.Radius, other.Radius)).Squared() {
		return fate{HeadOn, seat, apart}
	}
	if segment, squared := other.Nearest(s.Head(), HitReach(s.Radius, other.Radius)); segment >= 0 {
		return fate{HitBody, seat, squared}
	}
	return fate{}
}

// outranks chooses who is credited when a head touches two snakes at once: the nearer, then the elder.
func (w *World) outranks(f, g fate) bool {
	switch {
	case f.cause != g.cause:
		return f.cause > g.cause
	case f.squared != g.squared:
		return f.squared < g.squared
	default:
		return w.snakes[f.killer].Life < w.snakes[g.killer].Life
	}
}

func (w *World) bury() {
	for i, f := range w.fates {
		if f.cause == 0 {
			continue
		}
		w.fates[i] = fate{}
		if f.killer != NoSeat {
			w.snakes[f.killer].Kills++
		}
		w.scatter(Seat(i))
		if w.seats[i].Respawns {
			w.seats[i].due = w.tick + 1 + w.rules.RespawnAfter
		}
		w.events = append(w.events, Event{Kind: Died, Cause: f.cause, Seat: Seat(i), Killer: f.killer})
	}
}

// scatter turns a living snake into remains along its body.
func (w *World) scatter(seat Seat) {
	s := &w.snakes[seat]
	s.Alive, s.Boosting = false, false
	w.bodies.remove(seat)
	drops := int64(min(int32(s.Length/lengthPerRemains), w.food.roomToDrop()))
	for k := range drops {
		w.drop(s.body[k*int64(s.segments)/drops].Add(w.rand.Within(s.Radius)), Remains, seat)
	}
}
