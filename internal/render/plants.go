package render

import (
	"slitherbloom/internal/scene"
	"slitherbloom/internal/world"
)

// The plants of the turf. Each is a few leaves around a place.

// skyward is the way that grass leans: up the screen, and a little with the wind.
const skyward = 3*world.QuarterTurn + world.QuarterTurn/8

func turn(share float32) world.Angle { return scene.Turns(float64(share)) }

func (g *garden) moss(at vec, heights colour) {
	for range 2 {
		blade := frond{length: g.between(18, 34), width: g.between(3.2, 5), bend: g.between(-0.14, 0.14)}
		g.leaf(g.near(at, 12), skyward+turn(g.between(-0.13, 0.13)), blade, heights)
	}
}

func (g *garden) tuft(at vec, heights colour) {
	const blades = 6
	size := g.between(30, 48) * (1 + heights.G)
	for i := range blades {
		spread := (float32(i)+g.between(0, 1))/blades - 0.5
		blade := frond{length: size * g.between(0.7, 1.1) * (1 - abs(spread)/2), width: size / 9, bend: -0.36 * spread}
		g.leaf(at.Add(xy(9*spread, 0)), skyward+turn(0.34*spread), blade, heights.Times(g.between(0.88, 1.08)))
	}
}

func (g *garden) clovers(at vec, heights colour) {
	for range 2 + g.dice.IntN(4) {
		size := g.between(10, 15)
		g.whorl(g.near(at, 42), 3, frond{length: size, width: 0.95 * size, round: 1, vein: 0.6}, heights.Times(g.between(0.84, 1.05)))
	}
}

func (g *garden) fallenLeaf(at vec, heights colour) {
	size := g.between(28, 44)
	g.leaf(at, g.angle(), frond{size, 0.48 * size, g.between(-0.08, 0.08), 0.15, 1}, heights)
}

func (g *garden) rosette(at vec, heights colour) {
	size := g.between(42, 66)
	g.whorl(at, 6, frond{size, 0.44 * size, 0.05, 0.2, 1}, heights.Times(0.86))
	g.whorl(at, 5, frond{0.6 * size, 0.28 * size, 0.05, 0.2, 1}, heights.Times(1.08))
}

func (g *garden) speedwell(at vec, heights colour) {
	for range 3 {
		size := g.between(4, 6)
		g.whorl(g.near(at, 26), 5, frond{length: size, width: 0.66 * size, round: 0.8}, heights)
	}
}

// whorl spreads leaves evenly around a stem.
func (g *garden) whorl(at vec, leaves int, f frond, heights colour) {
	first := g.angle()
	for i := range leaves {
		g.leaf(at, first+turn((float32(i)+g.between(-0.1, 0.1))/float32(leaves)), f, heights.Times(g.between(0.93, 1.05)))
	}
}

func (g *garden) fern(root vec, heights colour) {
	const fronds, pairs = 3, 11
	first := g.angle()
	for i := range fronds {
		at, angle := root, first+turn(0.19*float32(i))
		step, curl := g.between(8, 11), turn(g.between(-0.012, 0.012))
		for pair := range pairs {
			out := float32(pair) / pairs
			at, angle = at.Add(scene.Direction(angle).Times(step)), angle+curl
			leaflet := frond{length: 3 * step * scene.Sin(turn(0.1+0.39*out)), width: step * (0.85 - 0.35*out)}
			for _, side := range [2]float32{-1, 1} {
				g.leaf(at, angle+turn(side*(0.19-0.07*out)), leaflet, heights.Times(0.85+0.2*out))
			}
		}
	}
}
