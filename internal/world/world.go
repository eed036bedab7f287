// Package world is the game's rules. It uses only integers, and no clock or map order,
// so that the same seed and inputs give the same game on every machine.
package world

// Input is all that a person or a bot can tell a snake.
type Input struct {
	Heading Angle // the direction to turn toward
	Boost   bool
}

// World is one arena. What its methods return is for reading only, and valid until it next changes.
type World struct {
	rules   Rules
	tick    Tick
	rand    Rand
	lives   uint32 // snakes spawned so far
	seats   []seat
	snakes  []Snake
	meadows []Point
	food    pantry
	bodies  bodyIndex
	onDrop  func(Pellet)

	// These save work, and change no result.
	lookouts     []lookout
	longestFirst []Seat

	// Reused, so that a warm world allocates nothing.
	events  []Event
	chains  []chain
	fates   []fate
	claims  []claim
	mouths  []mouth
	cursors []cursor
	nearby  []Seat
	hashed  []byte
}

// New returns an arena full of food, with every seat vacant. It is safe to query at once. The rules must pass Check.
func New(rules Rules, seed uint64) *World {
	w := newEmpty(rules)
	w.rand = Rand(seed)
	w.plantMeadows()
	w.regrow()
	return w
}

func newEmpty(rules Rules) *World {
	w := &World{
		rules:    rules,
		seats:    make([]seat, rules.Seats),
		snakes:   make([]Snake, rules.Seats),
		meadows:  make([]Point, rules.Meadows),
		food:     newPantry(rules),
		bodies:   newBodyIndex(rules),
		fates:    make([]fate, rules.Seats),
		chains:   make([]chain, rules.Seats),
		lookouts: make([]lookout, rules.Seats),
	}
	for seat := range Seat(rules.Seats) {
		w.longestFirst = append(w.longestFirst, seat)
	}
	return w
}

// Step advances the world by one tick. inputs[i] steers seat i.
// The events are valid until the next call.
func (w *World) Step(inputs []Input) []Event {
	w.events = w.events[:0]
	w.move(inputs)
	if w.collide() { // only marks the dead, so the order of seats cannot decide a fight
		w.bury()
	}
	w.feed()
	w.wilt()
	w.regrow()
	w.tick++
	w.respawn()
	return w.events
}

// Rules returns the values that the world plays by.
func (w *World) Rules() *Rules { return &w.rules }

// Tick returns the number of steps taken.
func (w *World) Tick() Tick { return w.tick }

// Snakes returns every seat's snake. A dead one stays as it died until the seat spawns again.
func (w *World) Snakes() []Snake { return w.snakes }

// Meadows returns the meadows' centres.
func (w *World) Meadows() []Point { return w.meadows }
