package world

import "slices"

// foodMargin keeps grown food where a snake can eat it and still turn away from the wall.
const foodMargin = 60 * Unit

// Value returns what one pellet of a kind adds to a snake.
func (r *Rules) Value(kind FoodKind) Length {
	return [FoodKinds]Length{r.PollenValue, r.BlossomValue, r.RemainsValue, r.TrailValue}[kind]
}

// plantMeadows spreads the meadows out, by giving each the least crowded of a few places.
func (w *World) plantMeadows() {
	const tries = 3
	for i := range w.meadows {
		mostRoom := int64(-1)
		for range tries {
			place, room := w.rand.Within(w.rules.Radius*3/4), MaxRadius.Squared()
			for _, earlier := range w.meadows[:i] {
				room = min(room, earlier.Sub(place).Squared())
			}
			if room > mostRoom {
				w.meadows[i], mostRoom = place, room
			}
		}
	}
}

func (w *World) regrow() {
	for w.food.counts[Pollen]+w.food.counts[Blossom] < w.rules.Food {
		centre, spread := Point{}, w.rules.Radius-foodMargin
		if w.rand.Percent(w.rules.MeadowPercent) {
			centre, spread = w.meadows[w.rand.Below(w.rules.Meadows)], w.rules.MeadowRadius
		}
		kind := Pollen
		if w.rand.Percent(w.rules.BlossomPercent) {
			kind = Blossom
		}
		w.Sow(centre.Add(w.rand.Within(spread)), kind)
	}
}

// Sow adds a pellet that no snake dropped.
func (w *World) Sow(at Point, kind FoodKind) { w.drop(at, kind, NoSeat) }

func (w *World) drop(at Point, kind FoodKind, from Seat) {
	w.food.lastID = max(1, w.food.lastID+1) // zero marks a free slot
	w.noticeFood(at)
	pellet := Pellet{At: at, ID: w.food.lastID, Born: w.tick, From: int16(from), Kind: kind}
	w.food.add(pellet)
	if w.onDrop != nil {
		w.onDrop(pellet)
	}
}

func (w *World) wilt() {
	p := &w.food
	for ; p.wilted < len(p.wilting); p.wilted++ {
		if entry := p.wilting[p.wilted]; !p.gone(entry) {
			if w.tick-p.slots[entry.slot].Born < w.rules.WiltAfter {
				break
			}
			p.remove(entry.slot)
		}
	}
	// Once most entries are of pellets that have gone, so that the queue never outgrows the food.
	if len(p.wilting) > 2*int(p.dropped()) {
		p.wilting, p.wilted = slices.DeleteFunc(p.wilting, p.gone), 0
	}
}
