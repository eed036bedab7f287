package botai

import "slitherbloom/internal/world"

// appetite prices food: what it is worth to one bot, over the trouble of getting there.
type appetite struct {
	worth   [world.FoodKinds]int64
	from    world.Point
	bias    world.Point // trouble is less in this direction. It is shorter than one
	minimum int64       // trouble, so that what is nearest does not always win
}

// whet sets the appetite for the next choice of food.
func (m *mind) whet(bias world.Point, minimum world.Dist) {
	r, a := m.w.Rules(), &m.appetite
	a.from, a.bias, a.minimum = m.head, bias, int64(minimum)
	a.worth[world.Pollen], a.worth[world.Trail] = 4*int64(r.PollenValue), 4*int64(r.TrailValue)
	a.worth[world.Blossom], a.worth[world.Remains] = m.p.blossoms*int64(r.BlossomValue), m.p.remains*int64(r.RemainsValue)
}

func (a *appetite) worthOf(p *world.Patch) int64 {
	return a.worth[0]*int64(p[0]) + a.worth[1]*int64(p[1]) + a.worth[2]*int64(p[2]) + a.worth[3]*int64(p[3])
}

func (a *appetite) trouble(at world.Point) int64 {
	dx, dy := int64(at.X-a.from.X), int64(at.Y-a.from.Y)
	x, y := max(dx, -dx), max(dy, -dy)
	return a.minimum + max(x, y) + min(x, y)>>1 - (dx*int64(a.bias.X)+dy*int64(a.bias.Y))>>world.TrigShift
}

// meal is a patch or a pellet. Its zero value is nothing to eat.
type meal struct {
	at    world.Point
	worth int64
}

// best returns the meal that is worth most for its trouble.
func (a *appetite) best(meals []meal) (best meal) {
	bestTrouble := int64(1)
	for _, f := range meals {
		if trouble := 1 + a.trouble(f.at); f.worth*bestTrouble > best.worth*trouble {
			best, bestTrouble = f, trouble
		}
	}
	return best
}

// richest returns the best of the patches that touch box and have their centres within reach of the eye.
// Listing them before choosing lets the processor wait for many at once.
func (m *mind) richest(g *world.PatchGrid, box world.Box, reach world.Dist) meal {
	a, eye, meals := &m.appetite, m.self.Head(), m.meals[:0]
	left, right, size := g.Line(box.Min.X), g.Line(box.Max.X), world.Dist(1)<<(g.Shift&31)
	for row, last := g.Line(box.Min.Y), g.Line(box.Max.Y); row <= last; row++ {
		at := world.Point{X: g.Middle(left), Y: g.Middle(row)}
		patches := g.Patches[row*g.Side+left : row*g.Side+right+1]
		for i := range patches {
			if at.Sub(eye).Squared() < reach.Squared() {
				meals = append(meals, meal{at, a.worthOf(&patches[i])})
			}
			at.X += size
		}
	}
	m.meals = meals
	return a.best(meals)
}
