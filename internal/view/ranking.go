package view

import (
	"slices"

	"slitherbloom/internal/world"
)

// ahead orders snakes by length, and equals by age, so that ranks do not flicker.
func ahead(length world.Length, life uint32, of *world.Snake) bool {
	return length > of.Length || length == of.Length && life < of.Life
}

func (o *Observer) standing(w *world.World, seat world.Seat) Standing {
	snakes := w.Snakes()
	s := &snakes[seat]
	rank := 1
	for i := range snakes {
		if other := &snakes[i]; other.Alive && ahead(other.Length, other.Life, s) {
			rank++
		}
	}
	return Standing{o.Identities[seat], seat, s.Life, rank, s.Length}
}

// rank fills in the top ten and the minimap.
func (o *Observer) rank(w *world.World) {
	v, snakes := &o.view, w.Snakes()
	v.Blips, v.Top = v.Blips[:0], v.Top[:0]
	top := make([]world.Seat, 0, TopCount)
	for i := range snakes {
		s := &snakes[i]
		if !s.Alive {
			continue
		}
		v.Blips = append(v.Blips, Blip{world.Seat(i), s.Head(), s.Radius, !o.Identities[i].Bot})
		place := len(top)
		for place > 0 && ahead(s.Length, s.Life, &snakes[top[place-1]]) {
			place--
		}
		if place < TopCount {
			top = slices.Insert(top[:min(len(top), TopCount-1)], place, world.Seat(i))
		}
	}
	v.Alive = len(v.Blips)
	for i, seat := range top {
		v.Top = append(v.Top, Standing{o.Identities[seat], seat, snakes[seat].Life, i + 1, snakes[seat].Length})
	}
}
