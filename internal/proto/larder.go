package proto

import (
	"math"
	"slices"

	"slitherbloom/internal/world"
)

// Hindsight is how far behind its Mirror a client may draw.
const Hindsight world.Tick = 32

// Morsel is a pellet in sight, with the ticks between which it lies there.
type Morsel struct {
	world.Pellet
	Until world.Tick // the first tick without it
	Eater uint32     // the life that ate it then, if any did

	// Taken is the tick at which the screen showed it eaten, rightly or not. Only the screen sets it.
	Taken world.Tick
}

// Larder is the food in sight, and what has gone within Hindsight.
type Larder struct {
	Sight   Sight
	Morsels []Morsel // oldest first
	lastID  uint32
}

func (l *Larder) sow(seeds Scatter, now, wiltAfter world.Tick, fresh bool) {
	for _, seed := range seeds {
		l.lastID++
		m := Morsel{At: seed.At.Middle(), ID: l.lastID, From: int16(world.NoSeat), Kind: seed.Kind, Until: math.MaxInt32}
		switch {
		case seed.Kind >= world.Remains:
			m.From, m.Born = int16(seed.From), now-seed.Age
			m.Until = m.Born + wiltAfter + 1
		case fresh:
			m.Born = now - 1
		}
		l.Morsels = append(l.Morsels, m)
	}
}

func (l *Larder) take(at Spot, kind world.FoodKind, eater uint32, now world.Tick) {
	middle := at.Middle()
	for i := range l.Morsels {
		if m := &l.Morsels[i]; m.At == middle && m.Kind == kind && m.Until >= now && m.Eater == 0 {
			m.Until, m.Eater = now, eater
			return
		}
	}
}

// tidy forgets what is outside a new sight, and now and then what is long gone.
func (l *Larder) tidy(sight *Sight, now world.Tick) {
	if sight != nil {
		l.Sight = *sight
	} else if now%Hindsight != 0 {
		return
	}
	box := l.Sight.Box()
	l.Morsels = slices.DeleteFunc(l.Morsels, func(m Morsel) bool { return !box.Contains(m.At) || m.Until < now-Hindsight })
}
