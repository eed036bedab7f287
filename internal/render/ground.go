package render

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"slitherbloom/internal/scene"
)

// groundCell is the spacing of the mesh that carries light over the ground, in units.
const groundCell = 72

var (
	moonlight   = rgb(0.14, 0.64, 0.72)
	meadowLight = rgb(0.12, 0.64, 0.48)
	wildLight   = rgb(0.22, 0.1, 0.3) // beyond the edge
)

// ground is a mesh over the baked turf. Light is summed at its nodes, so a hundred lamps cost a pixel no more than one.
type ground struct {
	batch
	turf          turf
	corner        vec // of the mesh, in the arena
	columns, rows int
	lamplight     []colour // by node
	meadows       []vec    // those in sight
}

func newGround(shader, turfShader *ebiten.Shader) ground {
	g := ground{batch: newBatch(shader, nil), turf: turf{shader: turfShader}}
	g.options.Blend, g.options.Uniforms = ebiten.BlendCopy, nil
	return g
}

// layGround fits the mesh to the screen, unlit. Its nodes are fixed in the arena, or the light would crawl.
func (p *painter) layGround() {
	g, camera := &p.ground, &p.scene.Camera
	g.options.Images[0] = g.turf.bakedFor(p.arena.scale / camera.Zoom)
	reach := p.size.Times(0.5 / p.arena.scale)
	from, to := camera.Centre.Sub(reach), camera.Centre.Add(reach)
	g.corner = xy(floor(from.X/groundCell), floor(from.Y/groundCell)).Times(groundCell)
	g.columns, g.rows = int((to.X-g.corner.X)/groundCell)+2, int((to.Y-g.corner.Y)/groundCell)+2
	g.lamplight = slices.Grow(g.lamplight[:0], g.columns*g.rows)[:g.columns*g.rows]
	clear(g.lamplight)

	v := p.scene.Frame.View
	g.meadows = g.meadows[:0]
	for _, meadow := range v.Meadows {
		if at := scene.Place(meadow); camera.Sees(at, 1.3*scene.Units(v.MeadowRadius)+groundCell) {
			g.meadows = append(g.meadows, at)
		}
	}
}

// spill shares a small light among the four nodes around it.
func (g *ground) spill(at vec, light colour) {
	x, y := (at.X-g.corner.X)*(1.0/groundCell), (at.Y-g.corner.Y)*(1.0/groundCell)
	column, row := int(x), int(y)
	if x < 0 || y < 0 || column >= g.columns-1 || row >= g.rows-1 {
		return
	}
	x, y = x-float32(column), y-float32(row)
	above, below := g.lamplight[row*g.columns+column:], g.lamplight[(row+1)*g.columns+column:]
	above[0], above[1] = above[0].Add(light.Times((1-x)*(1-y))), above[1].Add(light.Times(x*(1-y)))
	below[0], below[1] = below[0].Add(light.Times((1-x)*y)), below[1].Add(light.Times(x*y))
}

// illuminate adds a pool of light that ends at reach.
func (g *ground) illuminate(at vec, reach float32, light colour) {
	at, reach = at.Sub(g.corner).Times(1.0/groundCell), reach/groundCell
	for row := max(0, int(at.Y-reach)); row < min(g.rows, int(at.Y+reach)+1); row++ {
		for column := max(0, int(at.X-reach)); column < min(g.columns, int(at.X+reach)+1); column++ {
			away := xy(float32(column), float32(row)).Sub(at)
			node := &g.lamplight[row*g.columns+column]
			*node = node.Add(light.Times(square(scene.Clamp(1 - away.Dot(away)/(reach*reach)))))
		}
	}
}

// finishGround builds the mesh, once everything has added its light.
func (p *painter) finishGround() {
	g, s := &p.ground, p.scene
	// The turf moves by whole pixels. Shaders can only fetch the nearest texel, and otherwise it would shimmer.
	tile := float64(tileUnits * p.arena.scale)
	start := func(origin float32) float32 { return float32(math.Mod(math.Floor(float64(origin)), tile) - tile) }
	turfOrigin, perPixel := xy(start(p.arena.origin.X), start(p.arena.origin.Y)), float32(1/tile)
	cloud, centre := s.Beat(0.035), p.size.Times(0.5)
	radius, meadowRadius := scene.Units(s.Frame.View.Radius), scene.Units(s.Frame.View.MeadowRadius)
	edgeLight := p.edgeColour().Times(0.7 + 0.5*p.alarm())

	nodes, _ := g.add(len(g.lamplight))
	for i := range nodes {
		place := g.corner.Add(xy(float32(i%g.columns), float32(i/g.columns)).Times(groundCell))
		// Two slow waves make the moonlight patchy and the meadows' outlines irregular, and hide the turf's repeat.
		east, south := scene.Turns(float64(place.X+0.4*place.Y)/830), scene.Turns(float64(place.Y-0.5*place.X)/610)
		lush := g.lushness(place, meadowRadius*(1+0.08*scene.Sin(east)*scene.Sin(south)))
		light := moonlight.Toward(meadowLight, lush).Times(1 + 0.2*scene.Sin(east+cloud)*scene.Sin(south-cloud))

		// Lamps add up toward a limit, so that a heap of remains does not burn the ground white.
		// They also drive out the moonlight, since red added to green is mud.
		lamp := g.lamplight[i]
		light = light.Add(lamp.Times(2)).Times(1 / (1 + 0.9*lamp.R + 0.5*(lamp.G+lamp.B)))
		if inside := radius - place.Len(); inside < edgeGlowReach {
			wild := scene.Smooth((50 - inside) / 110)
			light = light.Toward(wildLight, wild).Toward(edgeLight, scene.Smooth(1-abs(inside)/edgeGlowReach))
			lush += (1 - lush) * wild
		}

		at := p.arena.at(place)
		x, y := at.X/centre.X-1, at.Y/centre.Y-1
		vignette := scene.Clamp((x*x + y*y) / 2)
		light = light.Toward(edgeLight, s.Peril*scene.Smooth(1.7*vignette-0.35)).Times(s.Light * (1 - 0.45*vignette))
		v := &nodes[i]
		v.DstX, v.DstY, v.SrcX, v.SrcY = at.X, at.Y, (at.X-turfOrigin.X)*perPixel, (at.Y-turfOrigin.Y)*perPixel
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = light.R, light.G, light.B, lush
		if i >= g.columns && i%g.columns > 0 {
			g.join(uint32(i-1-g.columns), uint32(i-1))
		}
	}
}

// lushness is 1 inside a meadow, and fades to 0 around its rim.
func (g *ground) lushness(place vec, meadowRadius float32) (lush float32) {
	for _, meadow := range g.meadows {
		lush += scene.Smooth((1.2 - place.Sub(meadow).Len()/meadowRadius) / 0.4)
	}
	return scene.Clamp(lush)
}
