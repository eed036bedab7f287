package render

import (
	"math"

	"slitherbloom/internal/scene"
	"slitherbloom/internal/world"
)

const (
	edgeGlowReach = 190 // units
	briarStep     = 13  // units between ribs
	briarPattern  = 0   // unseen, since a briar has one colour
)

// briar is one stem that winds round the arena.
type briar struct {
	beyond, sway, radius float32 // in units
	wave                 int     // ribs in one sway
	shade                float32 // how much of the edge's light it catches
	glows                bool
}

// briars run from the back to the front. The last two twine and glow, and their inner side is the line that kills.
var briars = [...]briar{
	{beyond: 92, sway: 28, radius: 10, wave: 32, shade: 0.14},
	{beyond: 52, sway: -24, radius: 8, wave: 24, shade: 0.32},
	{beyond: 13, sway: -9, radius: 4.5, wave: 16, shade: 0.5, glows: true},
	{beyond: 11, sway: 7, radius: 4, wave: 16, shade: 0.9, glows: true},
}

// briarLap is a multiple of every wave, so that each briar meets itself.
const briarLap = 96

// alarm is the scene's peril with a heartbeat.
func (p *painter) alarm() float32 {
	return p.scene.Peril * (0.8 + 0.2*scene.Sin(p.scene.Beat(1.8)))
}

func (p *painter) edgeColour() colour {
	return rgb(0.92, 0.2, 0.62).Toward(rgb(1, 0.2, 0.16), p.scene.Peril)
}

func (p *painter) drawEdge() {
	const thicket = 180 // units that briars reach beyond the edge
	centre, radius := p.scene.Camera.Centre, scene.Units(p.scene.Frame.View.Radius)
	sight := p.scene.Camera.Reach().Len() + thicket
	if centre.Len()+sight < radius {
		return
	}
	ribs := briarLap * (1 + int(2*math.Pi*radius/briarStep/briarLap))
	step := 2 * math.Pi / float64(ribs)
	nearest := int(math.Atan2(float64(centre.Y), float64(centre.X)) / step)
	span := min(ribs/2+1, int(1.6*float64(sight/radius)/step))
	sin, cos := math.Sincos(float64(nearest-span) * step)
	turnSin, turnCos := math.Sincos(step)
	for n := range briars {
		x, y := cos, sin
		for i := nearest - span; i <= nearest+span; i++ {
			p.growBriar(&briars[n], (i+2*ribs)%ribs, xy(float32(x), float32(y)), radius)
			x, y = x*turnCos-y*turnSin, x*turnSin+y*turnCos
		}
		p.bodies.open = false
	}
}

// growBriar adds a briar's ith rib, and any thorn or leaf that grows there.
func (p *painter) growBriar(b *briar, i int, outward vec, arenaRadius float32) {
	scale := p.arena.scale
	wave := scene.Direction(world.Angle(i % b.wave << 16 / b.wave))
	at := p.arena.at(outward.Times(arenaRadius + b.beyond + b.sway*wave.Y))
	if !p.shows(at, 60*scale) {
		p.bodies.open = false
		return
	}
	forward := outward.Right().Add(outward.Times(b.sway * wave.X * 2 * math.Pi / float32(b.wave*briarStep)))
	forward = forward.Times(1 / forward.Len())
	light, alarm := p.edgeColour(), p.alarm()
	bark := rgb(0.13, 0.06, 0.19).Toward(light, b.shade)
	r := rib{at: at, forward: forward, radius: b.radius * scale, base: bark, accent: bark, pattern: briarPattern}
	if b.glows {
		r.glow = 0.65 + 0.34*alarm
	}
	p.bodies.extend(&r)

	hash := uint32(i+b.wave) * 0x9E3779B1
	side, size := float32(i&2-1), 0.8+0.4*float32(hash>>24)/255
	lean := between(forward.Right().Times(side), forward.Right().Times(side).Add(forward.Times(0.9)))
	switch {
	case i%2 == 0:
		size *= (9 + 0.6*b.radius) * (1 + 0.25*alarm) * scale
		p.plants.stamp(shapeThorn, at.Add(lean.Times(0.3*r.radius+0.75*size)), lean, size, bark.Toward(light, 0.6), bark, 1)
	case b.glows || p.plain:
	case hash>>20&15 == 0: // a dark flower, which nobody could take for food
		p.air.stamp(shapeLily, at, lean, 24*size*scale, bark.Toward(light, 0.2), night, 1)
	case hash>>20&15 < 7:
		size *= 22 * scale
		p.plants.stamp(shapeLeaf, at.Add(lean.Times(size)), lean, size, bark.Toward(light, 0.14), bark.Times(0.7), 1)
	}
}
