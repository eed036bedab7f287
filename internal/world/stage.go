package world

// Stage gives a taken seat a new snake laid out along path, head first, for tests and staged scenes.
// Whatever does not fit on the path is stacked at its end.
func (w *World) Stage(seat Seat, length Length, heading Angle, path ...Point) {
	w.hatch(seat, path[0], heading, length)
	s := &w.snakes[seat]
	for i, at := 1, path[0]; i < int(s.segments); i++ {
		for len(path) > 1 && path[0].Sub(at).Len() < s.gap {
			path = path[1:]
		}
		ahead := path[0].Sub(at)
		at = at.Add(ahead.Angle().Ray(min(s.gap, ahead.Len())))
		s.body[i] = at
	}
	clear(w.lookouts) // it may lie where they saw room
	w.bodies.fit(seat, s)
}
