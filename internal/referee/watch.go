// Package referee recognises a snake's feats from what happened in the world, whoever drove it and whatever they meant.
package referee

import "slitherbloom/internal/world"

// Feat is something that a snake did. Every kill is exactly one of the first five.
type Feat uint8

// The feats.
const (
	CutOff    Feat = iota // it boosted across a path, and the victim hit what it had just laid
	Coil                  // the victim died inside its loop
	Pincer                // the victim hit what it had just laid, while another snake ran along the victim's other side
	Block                 // the victim ran into it in any other way
	Collision             // head-on
	Escape                // it was encircled, and is free and alive
	Curl                  // it has lived for three seconds inside a coil
	Rush                  // it boosted to the fresh remains of a snake that it did not kill
	Feats
)

func (f Feat) String() string {
	return [Feats]string{"cut-off", "coil", "pincer", "block", "head-on", "escape", "curl", "rush"}[f]
}

const (
	boostMemory  = world.Second
	freshRemains = 5 * world.Second

	lookEvery  = world.Second / 4 // for a coil
	caughtFor  = world.Second / 2 // less than this inside one is a near miss
	curledFor  = 3 * world.Second
	freeFor    = world.Second // an escape straight into death is none
	looseSweep = world.FullTurn / 2
)

// Watch follows one seat. Set Seat and leave the rest zero. It never changes the world, and allocates nothing once warm.
type Watch struct {
	Seat world.Seat

	life         uint32
	boostedUntil world.Tick
	claimed      world.Tick // remains dropped before this are its own kill's, or have been counted
	caught, free world.Tick // the time inside the current coil, and since
	feats        []Feat
	nearby       []world.Seat
}

// Observe takes the events of every step, and returns the seat's feats in that step. They are valid until the next call.
func (x *Watch) Observe(w *world.World, events []world.Event) []Feat {
	s := &w.Snakes()[x.Seat]
	if x.life != s.Life {
		*x = Watch{Seat: x.Seat, life: s.Life, feats: x.feats, nearby: x.nearby}
	}
	x.feats = x.feats[:0]
	if s.Boosting {
		x.boostedUntil = w.Tick() + boostMemory
	}
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == world.Died && e.Killer == x.Seat:
			x.feats, x.claimed = append(x.feats, x.judge(w, *e)), w.Tick()
		case e.Kind == world.Ate && e.Seat == x.Seat && x.rushed(w.Tick(), e.Pellet):
			x.feats, x.claimed = append(x.feats, Rush), w.Tick()
		}
	}
	if s.Alive && w.Tick()%lookEvery == 0 {
		x.followCoil(x.surrounded(w, s.Head()))
	}
	return x.feats
}

func (x *Watch) rushed(now world.Tick, p world.Pellet) bool {
	return p.Kind == world.Remains && p.Born >= x.claimed && now-p.Born < freshRemains && now < x.boostedUntil
}

// surrounded returns the widest sweep of any other body round a point.
func (x *Watch) surrounded(w *world.World, p world.Point) (sweep int32) {
	x.nearby = w.AppendNear(x.nearby[:0], world.Around(p, coilReach), x.Seat)
	for _, seat := range x.nearby {
		sweep = max(sweep, w.Snakes()[seat].Wrap(p, coilReach).Sweep)
	}
	return sweep
}

func (x *Watch) followCoil(sweep int32) {
	switch {
	case sweep >= coilSweep:
		if x.caught, x.free = x.caught+lookEvery, 0; x.caught == curledFor {
			x.feats = append(x.feats, Curl)
		}
	case sweep < looseSweep && x.caught > 0:
		if x.free += lookEvery; x.free == freeFor {
			if x.caught >= caughtFor {
				x.feats = append(x.feats, Escape)
			}
			x.caught, x.free = 0, 0
		}
	}
}
