package world

import (
	"cmp"
	"slices"
)

const (
	// runway is how far a new snake goes in three seconds if nobody steers it.
	runway      = 3 * Dist(Second) * CruiseStep
	runwayStops = 4
	// headStart is how much nearer a head counts than a body, because it is on its way somewhere.
	headStart = 200 * Unit

	// With less room than this a snake waits for spawnRetry, rather than be born to die.
	leastSpawnRoom = 100 * Unit
	spawnRetry     = Second / 2

	// opening is how long a new arena keeps its nursery clear.
	opening = 30 * Second

	spawnTries   = 24
	shelterTries = 96
)

// No head is told of a spawn, so none may have looked as far as the nearest that one can be. This compiles only if so.
const _ = uint(leastSpawnRoom + headStart - dangerSight)

// site is where a snake might spawn.
type site struct {
	place   Point
	heading Angle
	room    Dist
}

// spawn puts a new snake at the first place tried that has the room it wants, or else at the roomiest.
func (w *World) spawn(seat Seat) (spawned bool) {
	best, wanted, tries := site{room: -1}, w.rules.SpawnRoom, spawnTries
	if w.seats[seat].Sheltered {
		wanted, tries = w.rules.ShelterRoom, shelterTries
		if best = w.quietestMeadow(); best.room >= w.rules.SpawnRoom {
			tries = 0
		}
	}
	nursery := w.outermostMeadow()
	for tries > 0 && best.room < wanted {
		place, limit := w.rand.Within(w.spawnRadius()), wanted
		if w.tick < opening && place.Sub(nursery).Squared() < w.rules.Nursery.Squared() {
			limit = leastSpawnRoom // a last resort
		}
		if w.consider(&best, place, Angle(w.rand.Uint64()), limit) {
			tries--
		}
	}
	if best.room < leastSpawnRoom {
		w.seats[seat].due = w.tick + spawnRetry
		return false
	}
	w.hatch(seat, best.place, best.heading, w.rules.StartLength)
	return true
}

// quietestMeadow returns the roomiest of some sites that lie in a meadow and face its centre.
func (w *World) quietestMeadow() site {
	best := site{room: -1}
	if w.rules.Nursery == 0 {
		return best
	}
	for range shelterTries {
		meadow, heading := w.meadows[w.rand.Below(w.rules.Meadows)], Angle(w.rand.Uint64())
		w.consider(&best, meadow.Sub(heading.Ray(w.rules.MeadowRadius*3/4)), heading, w.rules.ShelterRoom)
	}
	return best
}

// outermostMeadow is the nursery, because the fewest paths lead through it.
func (w *World) outermostMeadow() Point {
	return slices.MaxFunc(w.meadows, func(a, b Point) int { return cmp.Compare(a.Squared(), b.Squared()) })
}

func (w *World) spawnRadius() Dist { return w.rules.Radius * 4 / 5 }

// consider keeps a site if it is the roomiest so far. It refuses one whose runway does not end well short of the wall.
func (w *World) consider(best *site, place Point, heading Angle, wanted Dist) (usable bool) {
	if place.Add(heading.Ray(runway)).Squared() > w.spawnRadius().Squared() {
		return false
	}
	if room := w.roomAlong(place, heading, wanted); room > best.room {
		*best = site{place, heading, room}
	}
	return true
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
	w.lookouts[seat] = lookout{}
	w.bodies.fit(seat, s)
}
