package world

const (
	// runway is how far a new snake goes in three seconds if nobody steers it.
	runway      = 3 * Dist(Second) * CruiseStep
	runwayStops = 4
	// headStart is how much nearer a head counts than a body, because it is on its way somewhere.
	headStart = 200 * Unit

	// With less room than this a snake waits for spawnRetry, rather than be born to die.
	leastSpawnRoom = 100 * Unit
	spawnRetry     = Second / 2

	spawnTries   = 24
	shelterTries = 96
)

// spawn puts a new snake at the first place tried that has the room it wants, or else at the roomiest.
func (w *World) spawn(seat Seat) (spawned bool) {
	wanted, tries := w.rules.SpawnRoom, spawnTries
	if w.seats[seat].Sheltered {
		wanted, tries = w.rules.ShelterRoom, shelterTries
	}
	var best Point
	var bestHeading Angle
	bestRoom := Dist(-1)
	for try := 0; try < tries && bestRoom < wanted; try++ {
		place, heading := w.proposeSpawn()
		if room := w.roomAlong(place, heading, wanted); room > bestRoom {
			best, bestHeading, bestRoom = place, heading, room
		}
	}
	if bestRoom < leastSpawnRoom {
		w.seats[seat].due = w.tick + spawnRetry
		return false
	}
	w.hatch(seat, best, bestHeading, w.rules.StartLength)
	return true
}

// proposeSpawn returns a place, and a heading whose runway ends well short of the wall.
func (w *World) proposeSpawn() (Point, Angle) {
	inner := w.rules.Radius * 4 / 5
	for {
		place, heading := w.rand.Within(inner), Angle(w.rand.Uint64())
		if place.Add(heading.Ray(runway)).Squared() <= inner.Squared() {
			return place, heading
		}
	}
}

// roomAlong returns how far the nearest snake is from a runway, up to limit.
func (w *World) roomAlong(start Point, heading Angle, limit Dist) Dist {
	room := limit
	for stop := range Dist(runwayStops) {
		p := start.Add(heading.Ray(runway * stop / (runwayStops - 1)))
		w.nearby = w.AppendNear(w.nearby[:0], Around(p, room+headStart), NoSeat)
		for _, seat := range w.nearby {
			other := &w.snakes[seat]
			room = max(0, min(room, other.Head().Sub(p).Len()-headStart))
			_, squared := other.Nearest(p, room)
			room = Dist(Sqrt(squared))
		}
	}
	return room
}

// hatch starts a life with the whole body stacked on the head, to unroll as it moves.
func (w *World) hatch(seat Seat, place Point, heading Angle, length Length) {
	w.lives++
	s := &w.snakes[seat]
	*s = Snake{Alive: true, Heading: heading, Aim: heading, Life: w.lives, Born: w.tick, segments: 1}
	s.body[0] = place
	s.resize(length, &w.rules)
	w.seats[seat].due = 0
	clear(w.lookouts) // they have not seen this snake
	w.bodies.fit(seat, s)
}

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
	w.bodies.fit(seat, s)
}
