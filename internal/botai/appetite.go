package botai

import "slitherbloom/internal/world"

// appetite prices food: what it is worth to one bot, over the trouble of getting there.
type appetite struct {
	worth   [world.FoodKinds]int64
	from    world.Point
	bias    world.Point // trouble is less in this direction. It is shorter than one
	minimum int64       // trouble, so that what is nearest does not always win
}

func (m *mind) appetite(bias world.Point, minimum world.Dist) appetite {
	r := m.w.Rules()
	a := appetite{from: m.head, bias: bias, minimum: int64(minimum)}
	a.worth[world.Pollen], a.worth[world.Trail] = 4*int64(r.PollenValue), 4*int64(r.TrailValue)
	a.worth[world.Blossom], a.worth[world.Remains] = m.p.blossoms*int64(r.BlossomValue), m.p.remains*int64(r.RemainsValue)
	return a
}

func (a *appetite) trouble(at world.Point) int64 {
	dx, dy := int64(at.X-a.from.X), int64(at.Y-a.from.Y)
	x, y := max(dx, -dx), max(dy, -dy)
	return a.minimum + max(x, y) + min(x, y)>>1 - (dx*int64(a.bias.X)+dy*int64(a.bias.Y))>>world.TrigShift
}

// meal is a patch or a pellet. Its zero value is nothing to eat.
type meal struct {
	at             world.Point
	worth, trouble int64
}

func (f meal) beats(g meal) bool { return f.worth*(g.trouble+1) > g.worth*(f.trouble+1) }

// richest returns the best of the patches that touch box and have their centres within reach of eye.
func (a *appetite) richest(g *world.PatchGrid, box world.Box, eye world.Point, reach world.Dist) (best meal) {
	left, right, size := g.Line(box.Min.X), g.Line(box.Max.X), world.Dist(1)<<(g.Shift&31)
	for row, last := g.Line(box.Min.Y), g.Line(box.Max.Y); row <= last; row++ {
		at := world.Point{X: g.Middle(left), Y: g.Middle(row)}
		patches := g.Patches[row*g.Side+left : row*g.Side+right+1]
		for i := range patches {
			p := &patches[i]
			worth := a.worth[0]*int64(p[0]) + a.worth[1]*int64(p[1]) + a.worth[2]*int64(p[2]) + a.worth[3]*int64(p[3])
			if f := (meal{at, worth, a.trouble(at)}); f.beats(best) && at.Sub(eye).Squared() < reach.Squared() {
				best = f
			}
			at.X += size
		}
	}
	return best
}
