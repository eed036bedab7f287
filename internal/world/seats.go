package world

// Seat is a place in the arena, which one snake after another may take. The world does not know who drives it.
type Seat int32

// NoSeat stands for nobody.
const NoSeat Seat = -1

// Terms say how a seat gets its snakes.
type Terms struct {
	Respawns  bool // by itself after each death; otherwise only when Respawn is called
	Sheltered bool // in a quiet place, which is how a game is kind at first
}

type seat struct {
	Terms
	taken bool
	due   Tick // when the next snake spawns; 0 if none is coming
}

// Join takes the first vacant seat, and spawns its snake as soon as there is room: at once, unless
// the arena is packed. It returns NoSeat if there is no vacancy.
func (w *World) Join(terms Terms) Seat {
	for i := range w.seats {
		if !w.seats[i].taken {
			w.seats[i] = seat{Terms: terms, taken: true}
			w.spawn(Seat(i))
			return Seat(i)
		}
	}
	return NoSeat
}

// Leave makes a seat vacant. Its snake becomes remains, and nobody gains a kill.
func (w *World) Leave(s Seat) {
	if w.snakes[s].Alive {
		w.scatter(s)
	}
	w.seats[s] = seat{}
}

// Respawn gives a taken seat whose snake is dead a new one, at the end of the next Step.
func (w *World) Respawn(s Seat) {
	if w.seats[s].taken && !w.snakes[s].Alive {
		w.seats[s].due = w.tick + 1
	}
}

func (w *World) respawn() {
	for i := range w.seats {
		if w.seats[i].due == w.tick && w.spawn(Seat(i)) {
			w.events = append(w.events, Event{Kind: Spawned, Seat: Seat(i)})
		}
	}
}
